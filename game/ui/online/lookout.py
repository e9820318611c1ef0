"""Asking after a player's online battles while he is elsewhere in the game."""

import asyncio
import time
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Timer

from game.files.problems import FileError, printable
from game.online.calls import enquire
from game.online.error import OnlineError
from game.online.hosting import reachable
from game.online.messages import DAY, Conditions, Stage
from game.online.tickets import Ticket, read_ticket, ticket_files
from game.ui.shell.background import in_background
from game.ui.shell.scene import Shell

SECONDS_BETWEEN_LOOKS = 30.0
_CALLS: dict[Stage, str] = {"yours": "It is your turn in {}.", "over": "{} is over."}


class Lookout:
    """It also starts the player's own referee, if a battle that he hosts is unfinished."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self.news: dict[Path, Conditions | str] = {}
        """By ticket: how its battle stands, or why that isn't known."""
        self._told: dict[Path, Stage] = {}
        self._open: set[Path] = set()
        self._next: Timer | None = None

    def opened(self, ticket: Ticket) -> None:
        self._open.add(ticket.path)
        self.news.pop(ticket.path, None)
        self._look_later()

    def closed(self, ticket: Ticket) -> None:
        self._open.discard(ticket.path)
        self._told[ticket.path] = ticket.stage

    def look(self) -> None:
        for path in ticket_files():
            with suppress(FileError, OSError):  # the list shows what is wrong with a ticket
                ticket = read_ticket(path)
                if self._wanted(ticket) and path not in self._open:
                    asking = in_background(partial(self._ask, ticket))
                    asking.add_done_callback(partial(self._answered, ticket))
        self._look_later()

    def _wanted(self, ticket: Ticket) -> bool:
        """After a hosted battle is over, the guest may still need the referee for his copy."""
        if ticket.stage != "over":
            return True
        ended = time.time() - ticket.path.stat().st_mtime
        return bool(ticket.invitation) and ended < ticket.agreed.days * DAY

    def _look_later(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = Timer(SECONDS_BETWEEN_LOOKS, self._app.soon, [self.look])
        self._next.daemon = True
        self._next.start()

    def _ask(self, ticket: Ticket) -> Conditions | str:
        try:
            return asyncio.run(enquire(reachable(ticket, self._app.settings).way_in, ticket.key))
        except (OnlineError, FileError) as error:
            return str(error)

    def _answered(self, ticket: Ticket, asking: Future[Conditions | str]) -> None:
        self._app.soon(lambda: self._hear(ticket, asking.result()))

    def _hear(self, ticket: Ticket, news: Conditions | str) -> None:
        if ticket.path in self._open:
            return
        self.news[ticket.path] = news
        if isinstance(news, Conditions) and news.stage != self._told.get(ticket.path):
            self._told[ticket.path] = news.stage
            if news.stage in _CALLS and ticket.stage != "over":
                self._app.toast(_CALLS[news.stage].format(printable(ticket.agreed.title)))
                self._app.flash()


_LOOKOUTS: dict[Shell, Lookout] = {}


def lookout_of(app: Shell) -> Lookout:
    if app not in _LOOKOUTS:
        _LOOKOUTS[app] = Lookout(app)
    return _LOOKOUTS[app]
