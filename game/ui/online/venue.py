"""A battle that is refereed at the other end of a link."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from game.board.picture import Picture
from game.files.saves.service_record import keep_in_service_record
from game.online.audit import verdict
from game.online.client import RemoteConnection
from game.online.tickets import Ticket
from game.referee.connection import Connection
from game.rules.battlefield import Battlefield
from game.ui.online.lookout import lookout_of
from game.ui.shell import routes
from game.ui.shell.scene import Shell


class OnlineVenue:
    picture: Picture | None = None

    def __init__(self, app: Shell, ticket: Ticket) -> None:
        self._app, self._calls, self._recorded = app, 0, False
        self._notes_heard = ticket.notes_read
        self.remote = RemoteConnection(ticket, lambda: app.soon(self._heard))
        self.connections: Sequence[Connection] = [self.remote]
        lookout_of(app).opened(ticket)
        self.remote.start()

    @property
    def battlefield(self) -> Battlefield:
        return self.remote.battlefield

    @property
    def opponent(self) -> str:
        return self.remote.ticket.opponent or "Your opponent"

    @property
    def trouble(self) -> str:
        """Why there is no connection; empty if there is one."""
        remote = self.remote
        return remote.failure or (remote.trouble and f"{remote.trouble} Trying again…")

    def _heard(self) -> None:
        """This runs whichever scene is on top, so a player in the rulebook is called too."""
        app, remote = self._app, self.remote
        while remote.mentions:
            app.toast(remote.mentions.popleft())
        notes = remote.notes
        for note in notes[self._notes_heard :][-3:]:
            if note.side != remote.ticket.agreed.side:
                app.toast(f"{self.opponent}: {note.text}")
                app.flash()
        self._notes_heard = max(self._notes_heard, len(notes))
        if remote.calls > self._calls:
            self._calls = remote.calls
            app.flash()
        if remote.record and not self._recorded:
            self.flush()

    def run_opponents(self, go_on: Callable[[], bool]) -> None:
        return

    def to_result(self) -> routes.Route:
        assert self.remote.record
        record = replace(self.remote.record, own_side=self.remote.terms.side)
        return routes.ToResult(record, verdict(self.remote.ticket.doubt).removesuffix("."))

    def ask_to_save(self) -> None:
        self._app.toast("The referee keeps every order. You get the whole save at the end.")

    def flush(self) -> None:
        if record := self.remote.record:
            self._recorded = True
            keep_in_service_record(record)
            self.remote.done_with()

    def rescue(self) -> Path | None:
        return None

    def close(self) -> None:
        self.remote.close()
        lookout_of(self._app).closed(self.remote.ticket)
