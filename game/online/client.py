"""A connection to a referee on another machine. No caller ever waits on the network."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from game.battle.orders import AnyOrder, Concede
from game.files.problems import FileError, printable
from game.files.rules.validate import tidy_name
from game.files.saves import validate
from game.files.saves.read import match_from
from game.online import messages as m
from game.online.audit import doubts
from game.online.calls import UnreachableError, calling, error_of
from game.online.error import OnlineError
from game.online.offer import battlefield_of, check_shared_rules
from game.online.tickets import Ticket
from game.referee.match import Match
from game.referee.standing_orders import StandingOrders
from game.referee.updates import Terms, Truth, Update
from game.rules.battlefield import Battlefield
from game.rules.events import AnyEvent, Identified
from game.rules.refusal import Refusal, require
from game.world.store import World

RETRIES = (0.2, 0.5, 1.0, 2.0, 4.0)
"""The seconds before each try to connect again. The last is repeated."""
ARRIVED = "Your last order reached the referee, and stands."
LOST = "Your last order didn't reach the referee, so nothing came of it."

_NOT_NOW = Refusal("not_connected", "The referee can't be reached just now", "")


class RemoteConnection:
    """Its fields are written by the thread that runs it, which then calls `heard`."""

    def __init__(
        self,
        ticket: Ticket,
        heard: Callable[[], object],
        trace: Callable[[str], object] | None = None,
    ) -> None:
        self.ticket, self._heard, self._trace = ticket, heard, trace
        self.terms: Terms
        self.battlefield: Battlefield
        self.begun = False
        """Whether `terms`, `battlefield` and the first update have come."""
        self.trouble = ""
        """Why there is no connection, while it is being tried again."""
        self.failure = ""
        """Why it has been given up."""
        self.record: Match | None = None
        """The whole battle, once it is over. `ticket.doubt` says whether it checked out."""
        self.calls = 0
        """How many updates have needed the player: each decision, and the end."""
        self.presence = False
        self.claim_at: float | None = None
        """When the battle may be claimed, by this machine's clock."""
        self.notes: list[m.Said] = []
        self.mentions: deque[str] = deque()
        """What the player should be told in passing."""
        self._inbox: deque[tuple[object, Update]] = deque()
        self._taken: tuple[object, Update] | None = None
        self._events: list[AnyEvent] = []
        self._shown = m.Shown()
        self._last: Update | None = None
        self._opened: m.Opened | None = None
        self._outbox: asyncio.Queue[m.Message] | None = None
        """Each connection has its own, so that nothing meant for one is sent over the next."""
        self._deeds = self._unanswered = self._tries = 0
        self._lost_at = 0.0
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    # For the player's thread

    def start(self, patience: float | None = None) -> None:
        Thread(target=lambda: asyncio.run(self.run(patience)), daemon=True).start()

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._soon(self._task.cancel)

    def done_with(self) -> None:
        """Call it once the record is safely kept."""
        self._note(stage="over")

    @property
    def connected(self) -> bool:
        """Whether the last update that was taken can be answered."""
        return (
            self._taken is not None and self._outbox is not None and self._taken[0] is self._outbox
        )

    @property
    def sending(self) -> bool:
        return self._unanswered > 0

    def updates(self) -> list[Update]:
        taken = [self._inbox.popleft() for _ in range(len(self._inbox))]
        self._taken = taken[-1] if taken else self._taken
        return [update for _, update in taken]

    def give(self, order: AnyOrder) -> None:
        if not isinstance(order, Concede):
            self._answering.battle_on(self.battlefield).checked(order)
        self._send(m.Give(self._answering.number, order))

    def undo(self) -> None:
        self._send(m.Undo(self._answering.number))

    def hold_fire_this_turn(self) -> None:
        self._send(m.HoldFire(self._answering.number))

    def set_standing(self, standing: StandingOrders) -> None:
        self._send(m.SetStanding(standing))

    def say(self, text: str) -> None:
        self._send(m.Say(text))

    def claim(self, *, against_ai: bool) -> None:
        self._send(m.Claim(against_ai))

    @property
    def _answering(self) -> Update:
        require(self.connected, _NOT_NOW)
        assert self._taken
        return self._taken[1]

    def _send(self, message: m.Message) -> None:
        """Raises RefusedError."""
        outbox = self._outbox
        require(outbox is not None, _NOT_NOW)
        self._soon(lambda: self._post(outbox, message))

    def _soon(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has ended
            if self._task:
                self._task.get_loop().call_soon_threadsafe(work)

    # On the network's thread

    async def run(self, patience: float | None = None) -> None:
        """Keep connected until the end, or until `patience` seconds pass with no connection."""
        self._task = asyncio.current_task()
        try:
            while not (self.record or self._closed):
                try:
                    await self._visit()
                except UnreachableError as error:
                    await self._wait_to_retry(error, patience)
        except (OnlineError, FileError) as error:
            self.failure = str(error)
            if self.ticket.stage == "open" and type(error) is OnlineError:
                with suppress(OSError):
                    self.ticket.path.unlink()  # the referee has refused it the seat
        except asyncio.CancelledError:
            return
        self._heard()

    async def _wait_to_retry(self, error: OnlineError, patience: float | None) -> None:
        self._lost_at = self._lost_at if self._tries else time.monotonic()
        if patience is not None and time.monotonic() - self._lost_at > patience:
            raise error
        self.trouble, self._tries = str(error), self._tries + 1
        self._heard()
        await asyncio.sleep(RETRIES[min(self._tries, len(RETRIES)) - 1])

    async def _visit(self) -> None:
        ticket, link = self.ticket, self.ticket.way_in
        async with calling(link) as socket:
            sit = m.Sit(
                secret=link.secret, key=ticket.key, name=ticket.name, force=ticket.force,
                shown=self._shown,
            )  # fmt: skip
            await socket.send(m.written(sit))
            outbox = asyncio.Queue[m.Message]()
            sender = asyncio.create_task(_send_all(socket, outbox))
            try:
                while not self.record:
                    answer = m.read_answer(await socket.recv())
                    if self._trace:
                        self._trace(m.written(answer))
                    self._hear(answer, outbox)
                    self._heard()
            finally:
                self._outbox = None
                sender.cancel()

    def _post(self, outbox: asyncio.Queue[m.Message] | None, message: m.Message) -> None:
        self._unanswered += isinstance(message, m.Deed)
        if outbox is self._outbox and outbox:
            outbox.put_nowait(message)
        elif self._outbox:
            self._settle(self._deeds)

    def _settle(self, deeds: int) -> None:
        """Say what became of a deed that had no answer."""
        if self._unanswered:
            self.mentions.append(ARRIVED if deeds > self._deeds else LOST)
        self._deeds, self._unanswered = deeds, 0

    def _hear(self, answer: m.Answer, outbox: asyncio.Queue[m.Message]) -> None:
        match answer:
            case m.Seated(deeds):
                self._outbox, self.trouble, self._tries, self.notes = outbox, "", 0, []
                self._settle(deeds)
                if self.ticket.stage == "open":
                    self._note(stage="waiting")
            case m.Denied() if answer.final or self._outbox is None:
                raise error_of(answer)
            case m.Denied(cause):
                self.mentions.append(printable(cause))
                if self._unanswered and self._last:  # the question stands, so it is asked again
                    self._inbox.append((outbox, replace(self._last, events=(), taken_back=0)))
                self._unanswered = max(0, self._unanswered - 1)
            case m.Done():
                self._deeds, self._unanswered = self._deeds + 1, max(0, self._unanswered - 1)
            case m.Said(side, text) if len(self.notes) < 2 * m.MOST_NOTES:
                self.notes.append(m.Said(side, printable(text)))
                self._note(notes_read=max(len(self.notes), self.ticket.notes_read))
            case m.Presence(there, claim_in):
                self.presence = there
                self.claim_at = None if claim_in is None else time.time() + claim_in
            case m.Opened():
                self._open(answer)
            case m.Told(update) if self._opened:
                self._take(update, outbox)
            case m.Ended() if self._opened and self._last and self._last.view.result:
                self._end(answer, self._opened, self._last)
            case _:
                raise OnlineError("The referee sent a message that makes no sense here.")

    def _open(self, opened: m.Opened) -> None:
        agreed, terms = self.ticket.agreed, opened.terms
        if self._opened:
            if (opened.map, terms.first_view) != (self._opened.map, self._opened.terms.first_view):
                raise OnlineError("The referee has changed the battle's map or its companies.")
            return
        with _checking():
            validate.check_map(opened.map, agreed.rules.terrain)
            self.battlefield = battlefield_of(agreed.rules, opened.map)
            self._names = validate.Names(opened.map, terms.first_view, agreed.rules)
            self._check(terms.first_view)
            if terms.side != agreed.side or bool(terms.first_view.fog) != agreed.fog:
                raise validate.InvalidSaveError("it isn't the battle that you agreed to")
        names = tidy_name(terms.names[0]), tidy_name(terms.names[1])
        self.terms = replace(terms, title=printable(agreed.title), names=names)
        self._opened = opened
        self._note(opponent=names[1 - agreed.side])

    def _check(self, view: World) -> None:
        kinds = self.ticket.agreed.rules.teams
        if any(team.kind != kinds[team.key] for team in view.teams.values()):
            raise validate.InvalidSaveError("a team isn't as the rules have it")
        validate.check_world(view, view, "the view", self.ticket.agreed.side)
        self._names.check(replace(view, plan=None, teams={}), "the view")

    def _learn_names(self, update: Update) -> None:
        """A secret list comes a platoon at a time, so the names that may be used grow."""
        view, rules = update.view, self.ticket.agreed.rules
        enemy = 1 - self.ticket.agreed.side
        if self._opened and self._opened.terms.first_view.list_is_secret(enemy):
            self._names = validate.Names(self._opened.map, view, rules)
        for event in update.events:
            if isinstance(event, Identified) and not event.listed.items() <= view.teams.items():
                raise validate.InvalidSaveError("it tells of a team that isn't in its view")

    def _take(self, update: Update, outbox: object) -> None:
        with _checking():
            self._learn_names(update)
            self._check(update.view)
            self._names.check((update.events, update.agenda), "an update")
            if not 0 <= update.taken_back <= len(self._events) or update.truth:
                raise validate.InvalidSaveError("it takes back more than it has told")
        self._events[len(self._events) - update.taken_back :] = update.events
        firm, doubt = self.ticket.firm, self.ticket.doubt
        if update.taken_back or not self._last:
            self._shown = m.Shown().after(self._events)
            if m.Shown().after(self._events[: firm.events]) != firm:
                doubt = (
                    doubt or f"the referee has changed the first {firm.events} events that he told"
                )
                self.mentions.append(f"Beware: {doubt}.")
        else:
            self._shown = self._shown.after(update.events)
        self._last, firm = update, firm if update.to_undo else self._shown
        if not update.view.result:
            self._note(stage="yours" if update.agenda else "theirs", firm=firm, doubt=doubt)
            self._inbox.append((outbox, update))
            self.calls += bool(update.agenda)
            self.begun = True
        else:
            self._note(firm=firm, doubt=doubt)

    def _end(self, ended: m.Ended, opened: m.Opened, last: Update) -> None:
        """The last update waits for this, so that a result is never shown unchecked."""
        record = match_from(ended.save, "The referee's record", battlefield_of)
        record.map_file = record.legend = record.campaign = None  # a peer names nothing of ours
        record.key, record.scenario, journal = self.ticket.agreed.battle, "", record.journal
        if not journal.battle.result:
            raise OnlineError("The referee's record doesn't reach the end of the battle.")
        check_shared_rules(journal.battle.tabletop.rules)
        with _checking():
            found = next(doubts(self.ticket, opened, self._events, ended, record), "")
        self._note(doubt=self.ticket.doubt or printable(found))
        truth = Truth(journal.first_world, tuple(journal.events())) if last.view.fog else None
        self.record, self.calls = record, self.calls + 1
        self._inbox.append((None, replace(last, truth=None if self.ticket.doubt else truth)))
        self.begun = True

    def _note(self, **changes: object) -> None:
        if (ticket := replace(self.ticket, **changes)) != self.ticket:
            self.ticket = ticket
            try:
                ticket.keep()
            except FileError as error:
                self.mentions.append(str(error))


@contextmanager
def _checking() -> Iterator[None]:
    try:
        with validate.trying("it can't be followed"):
            yield
    except validate.InvalidSaveError as error:
        raise OnlineError(printable(f"The referee sent nonsense: {str(error)[:300]}.")) from None


async def _send_all(socket: ClientConnection, outbox: asyncio.Queue[m.Message]) -> None:
    with suppress(ConnectionClosed):  # whoever is receiving finds that out too
        while True:
            await socket.send(m.written(await outbox.get()))
