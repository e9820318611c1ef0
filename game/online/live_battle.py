"""A battle while someone is connected to it. Nothing is told of a change until it is stored."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.ai import hints
from game.ai.roster import make_player
from game.battle.decisions import AnyOffer
from game.battle.orders import Concede
from game.files.problems import printable
from game.files.saves.read import match_from
from game.files.saves.write import Encoder
from game.online import messages as m
from game.online.error import OnlineError
from game.online.fair_dice import seed_of
from game.online.offer import Offer, battlefield_of, begun
from game.online.store import Store, StoreError, Wait
from game.referee.match import HUMAN, Match
from game.referee.referee import LocalConnection, Referee
from game.referee.updates import Update
from game.rules.refusal import RefusedError
from game.world.components import SIDES, Side
from game.world.force import Force

STAND_IN = "veteran"


class Wire(NamedTuple):
    """The wire to one player."""

    send: Callable[[m.Message], None]
    close: Callable[[], None]


@dataclass
class _Visit:
    wire: Wire
    shown: m.Shown
    connection: LocalConnection | None = None
    unanswered: int | None = None
    """The number of the last update that was sent, until a deed answers it."""


class LiveBattle:
    def __init__(self, store: Store, key: str, changed: Callable[["LiveBattle"], None]) -> None:
        """`changed` is called when the other side is awaited, at the end, and if it is `broken`."""
        self.key, self._store, self._changed = key, store, changed
        offer, self._secret = store.offer(key)
        self._offer = msgspec.json.decode(offer, type=Offer)
        self.visits: dict[Side, _Visit] = {}
        self.broken = False
        """Whether what is in memory may differ from the store, so that it must be loaded afresh."""
        self._referee: Referee | None = None
        self._kept: tuple[bytes, ...] | None = None
        self._wait = store.wait(key)
        self._loading = asyncio.Lock()
        self._timer: tuple[object, asyncio.TimerHandle] | None = None
        self._stand_in: asyncio.Task[None] | None = None

    async def arrive(self, side: Side, wire: Wire, shown: m.Shown) -> None:
        async with self._loading:
            if not self._referee and (match := await self._load()):
                self._encoder = Encoder(match)
                self._referee = Referee(match, hints, {}, lambda _: None, away=True)
        if self.broken:
            raise StoreError("The referee is loading the battle again.")
        if self._stands_in_for(side) and self._wait_side is not None:
            raise OnlineError("You were away too long, so the AI is finishing this battle for you.")
        if before := self.visits.get(side):
            before.wire.send(m.Denied("This seat has been opened somewhere else.", final=True))
            before.wire.close()
            self._hang_up(side)
        self.visits[side] = _Visit(wire, shown)
        welcome = partial(self._welcome, side, wire)
        if self._referee:
            with self._changing(welcome) as referee:
                self._seat_deputies(referee)
            self._tell_presence()
        else:
            welcome()

    def _welcome(self, side: Side, wire: Wire) -> None:
        wire.send(m.Seated(self._store.seats(self.key)[side].deeds))
        for speaker, text in self._store.notes(self.key):
            wire.send(m.Said(speaker, text))

    def leave(self, side: Side, wire: Wire) -> None:
        if side in self.visits and self.visits[side].wire is wire:
            self._hang_up(side)
            if self._referee and not self.broken:
                self._answer_for_the_absent()
                self._tell_presence()

    def close(self) -> None:
        for waiting in (self._timer and self._timer[1], self._stand_in):
            if waiting:
                waiting.cancel()

    def hear(self, side: Side, wire: Wire, request: m.Request) -> None:
        """Raises OnlineError to refuse it."""
        if self.broken or side not in self.visits or self.visits[side].wire is not wire:
            raise OnlineError("This connection is no longer the seat's.")
        if isinstance(request, m.Say):
            self._say(side, printable(" ".join(request.text.split()))[: m.NOTE_LENGTH])
        elif isinstance(request, m.Greeting):
            raise OnlineError("This connection has its seat already.")
        elif not self._referee:
            raise OnlineError("The battle hasn't begun: the other seat is still empty.")
        elif isinstance(request, m.SetStanding):
            own = self._referee.match.journal.first_world.teams_of(side)
            if not request.standing.teams.keys() <= set(own):
                raise OnlineError("Standing orders are for your own teams.")
            with self._changing() as referee:
                referee.set_standing(side, request.standing)
        else:
            with self._changing(partial(wire.send, m.Done())) as referee:
                self._do(referee, side, request)
                self._store.count_deed(self.key, side)
            if isinstance(request, m.Claim):
                self._tell_presence()

    async def _load(self) -> Match | None:
        """Off the event loop, so that other battles don't wait. None until both seats are taken."""
        if save := self._store.save(self.key):
            self._kept = save.entries
            return await asyncio.to_thread(
                match_from, save.sealed().decode(), self.key, battlefield_of
            )
        first, second = seats = self._store.seats(self.key)
        if not (first.key and second.key):
            return None
        forces = [msgspec.json.decode(seat.force or b"null", type=Force | None) for seat in seats]
        seed = seed_of(self._secret, (first.part, second.part))
        match = await asyncio.to_thread(begun, self._offer, forces, seed)
        match.key, match.names = self.key, (first.name, second.name)
        return match

    def _do(self, referee: Referee, side: Side, deed: m.Deed) -> None:
        visit = self.visits[side]
        if isinstance(deed, m.Claim):
            self._claim(referee, side, deed.against_ai)
        elif isinstance(deed, m.Give) and isinstance(deed.order, Concede):
            referee.give(side, deed.order)
        elif deed.answers != visit.unanswered:
            raise OnlineError("That came too late, or twice: the battle has moved on.")
        elif isinstance(deed, m.Give):
            referee.give(side, deed.order)
        elif isinstance(deed, m.Undo):
            referee.undo(side)
        else:
            referee.hold_fire_this_turn(side)
        visit.unanswered = None

    def _claim(self, referee: Referee, side: Side, against_ai: bool) -> None:
        match, left = referee.match, self._claim_in(side)
        if left is None or left > 0:
            raise OnlineError("The battle can't be claimed: the other player's time isn't up.")
        match.absent = absent = 1 - side
        if not against_ai:
            referee.give(absent, Concede())
            return
        match.sides = (HUMAN, STAND_IN) if absent else (STAND_IN, HUMAN)
        if visit := self.visits.get(absent):
            visit.wire.close()

    @property
    def _wait_side(self) -> Side | None:
        return self._wait.side if self._wait else None

    def _claim_in(self, side: Side) -> float | None:
        assert self._referee
        if not self._wait or self._wait.side != 1 - side or self._referee.match.absent is not None:
            return None
        return self._wait.since + self._offer.days * m.DAY - time.time()

    def _say(self, side: Side, text: str) -> None:
        if sum(speaker == side for speaker, _ in self._store.notes(self.key)) >= m.MOST_NOTES:
            raise OnlineError(f"You have sent the most messages in a battle, {m.MOST_NOTES}.")
        with self._store.whole():
            self._store.add_note(self.key, side, text)
        for visit in self.visits.values():
            visit.wire.send(m.Said(side, text))

    @contextmanager
    def _changing(self, answer: Callable[[], object] = lambda: None) -> Iterator[Referee]:
        """Store what is done inside, and only then tell the players of it."""
        assert self._referee
        referee, waited = self._referee, self._wait
        try:
            with self._store.whole():
                try:
                    yield referee
                except RefusedError as refused:
                    raise OnlineError(str(refused.refusal)) from None
                self._keep(referee.match)
        except Exception as error:
            if type(error) is not OnlineError:  # a plain refusal has changed nothing
                self._break(error)
            raise
        answer()
        self._tell(referee)
        if self._wait != waited:
            self._tell_presence()
            self._changed(self)
        self._await_answer(referee)

    def _break(self, error: Exception) -> None:
        self.broken = True
        cause = str(error) if isinstance(error, OnlineError) else "The referee has had a fault."
        for visit in self.visits.values():
            visit.wire.send(m.Denied(cause))
            visit.wire.close()
        self._changed(self)

    def _keep(self, match: Match) -> None:
        if self._wait and self._wait.side is None:
            return  # it is over, and may have been filed
        battle, save, same = match.journal.battle, self._encoder.draft(), None
        awaited = None if battle.result else battle.decision.side
        if not self._wait or self._wait.side != awaited:
            self._wait = Wait(awaited, time.time())
        if self._kept is not None:
            # Undo takes orders off the end, and others may have taken their places since.
            same = min(len(self._kept), len(save.entries))
            while same and self._kept[same - 1] != save.entries[same - 1]:
                same -= 1
        self._store.keep_save(self.key, save, self._wait, same)
        self._kept = save.entries

    def _tell(self, referee: Referee) -> None:
        journal = referee.match.journal
        news = {side: self._news(referee, side, visit) for side, visit in self.visits.items()}
        # An order can't be undone once the other side has been shown it.
        mover = journal.entries[-1].side if journal.can_undo else None
        if mover is not None and any(update.events for update in news.get(1 - mover, ())):
            journal.forget_undo()
        for side, updates in news.items():
            for update in updates:
                told = update if journal.can_undo else replace(update, to_undo=None)
                self.visits[side].wire.send(m.Told(replace(told, truth=None)))
                self.visits[side].unanswered = update.number
            if updates and journal.battle.result:
                first, second = self._store.seats(self.key)
                save = self._encoder.draft().sealed().decode()
                self.visits[side].wire.send(m.Ended(self._secret, (first.part, second.part), save))

    def _news(self, referee: Referee, side: Side, visit: _Visit) -> list[Update]:
        if visit.connection:
            return visit.connection.updates()
        visit.connection = referee.connect(side)
        terms = replace(visit.connection.terms, away=self._offer.fog)
        visit.wire.send(m.Opened(terms, referee.match.journal.battle.tabletop.board.map))
        # The first update has every event. Those that the player has already aren't sent again.
        (update,), has = visit.connection.updates(), visit.shown.events
        if m.Shown().after(update.events[:has]) == visit.shown:
            return [replace(update, events=update.events[has:])]
        return [replace(update, taken_back=has)]

    def _tell_presence(self) -> None:
        for side, visit in self.visits.items():
            there = 1 - side in self.visits or self._stands_in_for(1 - side)
            visit.wire.send(m.Presence(there, self._claim_in(side)))

    def _stands_in_for(self, side: Side) -> bool:
        return self._referee is not None and self._referee.match.sides[side] != HUMAN

    def _hang_up(self, side: Side) -> None:
        if (connection := self.visits.pop(side).connection) and self._referee:
            self._referee.disconnect(connection)

    def _seat_deputies(self, referee: Referee) -> None:
        """Under fog nobody is asked in the enemy's turn, since the wait would give him away."""
        for side in SIDES:
            referee.deputies[side].away = self._offer.fog or side not in self.visits

    def _answer_for_the_absent(self, slow: Side | None = None) -> None:
        assert self._referee
        self._seat_deputies(self._referee)
        battle = self._referee.match.journal.battle
        if battle.result or not isinstance(battle.decision, AnyOffer):
            return
        if battle.decision.side == slow or battle.decision.side not in self.visits:
            # If the store fails, both players have been told already.
            with suppress(StoreError), self._changing() as referee:
                referee.deputies[battle.decision.side].away = True
                referee.go_on()
                self._seat_deputies(referee)

    def _await_answer(self, referee: Referee) -> None:
        battle, loop = referee.match.journal.battle, asyncio.get_running_loop()
        if self._timer and self._timer[0] is not battle:
            self._timer[1].cancel()
            self._timer = None
        if battle.result:
            return
        side = battle.decision.side
        if referee.match.sides[side] != HUMAN:
            self._stand_in = self._stand_in or loop.create_task(self._play_for(referee, side))
        elif isinstance(battle.decision, AnyOffer) and not self._timer:
            self._timer = (
                battle,
                loop.call_later(m.SECONDS_TO_ANSWER, self._answer_for_the_absent, side),
            )

    async def _play_for(self, referee: Referee, side: Side) -> None:
        journal = referee.match.journal
        player = make_player(referee.match.sides[side], referee.match.players_seed)
        while self._wait_side == side and not self.broken:
            battle = journal.battle
            order = await asyncio.to_thread(player.choose, battle.view())
            if journal.battle is battle:
                with suppress(StoreError), self._changing():
                    referee.give(side, order)
        self._stand_in = None
