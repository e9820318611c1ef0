"""The referee of a live battle. He alone has the journal, the dice and both sides' secrets."""

from collections.abc import Callable, Mapping
from copy import deepcopy

from game.battle.orders import AnyOrder, Concede
from game.battle.record.journal import Entry
from game.referee.connection import why_no_undo
from game.referee.deputy import Counsel, Deputy
from game.referee.feed import Feed
from game.referee.match import Match
from game.referee.seats import Seat, empty_seat, run
from game.referee.standing_orders import StandingOrders
from game.referee.updates import Terms, Update
from game.rules.fog.view import world_seen_by
from game.rules.refusal import Refusal, require
from game.world.components import SIDES, Side

NOT_YOUR_DECISION = Refusal("not_your_decision", "It isn't your decision", "3.1")


class Referee:
    def __init__(
        self,
        match: Match,
        advice: Counsel,
        ais: Mapping[Side, Seat],
        keep: Callable[[Entry], object],
        *,
        away: bool = False,
    ) -> None:
        """`keep` saves each order, and records a result, before any side is told of it."""
        self.match, self._keep, self._away = match, keep, away
        self._ais = [ais.get(side, empty_seat) for side in SIDES]
        self.deputies = {
            side: Deputy(match, side, advice, away) for side in SIDES if side not in ais
        }
        self._connections: list[LocalConnection] = []
        self._follow_standing_orders()

    def connect(self, side: Side | None) -> "LocalConnection":
        match, journal = self.match, self.match.journal
        terms = Terms(
            side, match.title, match.sides, match.names, match.briefings,
            world_seen_by(journal.first_world, side), self._away,
            has_played=any(side in (entry.side, None) for entry in journal.entries),
        )  # fmt: skip
        self._connections.append(connection := LocalConnection(self, terms))
        return connection

    def disconnect(self, connection: "LocalConnection") -> None:
        self._connections.remove(connection)

    def run_ais(self, go_on: Callable[[], bool]) -> None:
        """Take the AIs' orders until one has none yet, a person must decide, or `go_on` says no."""
        run(self.match.journal, self._ais, self._take, go_on)

    def give(self, side: Side | None, order: AnyOrder) -> None:
        battle = self.match.journal.battle
        may_give = battle.result or isinstance(order, Concede) or side == battle.decision.side
        require(side is not None and bool(may_give), NOT_YOUR_DECISION)
        self._take(order, side)

    def undo(self, side: Side | None) -> None:
        journal = self.match.journal
        own = journal.can_undo and journal.entries[-1].side == side
        require(own, why_no_undo(journal.battle.world))
        self.take_back()

    def take_back(self) -> None:
        """Undo the last order, whoever gave it."""
        entry = self.match.journal.undo()
        for connection in self._connections:
            connection.feed.take_back(entry)
            connection.post()

    def set_standing(self, side: Side | None, standing: StandingOrders) -> None:
        if side is not None:
            kept = self.match.standing[side]
            kept.company, kept.teams = standing.company, deepcopy(standing.teams)

    def hold_fire_this_turn(self, side: Side | None) -> None:
        if side is not None:
            self.deputies[side].hold_fire_this_turn()
            self.go_on()

    def tell_of(self, entry: Entry) -> None:
        """Save an order that the journal has just been given, and tell the sides of it."""
        self._note(entry)
        self.go_on()

    def _take(self, order: AnyOrder, side: Side | None = None) -> None:
        self.tell_of(self.match.journal.give(order, side))

    def _note(self, entry: Entry) -> None:
        self._keep(entry)
        for connection in self._connections:
            connection.feed.note(entry)

    def go_on(self) -> None:
        """Follow standing orders as far as they go, and then tell each side what it may know."""
        self._follow_standing_orders()
        for connection in self._connections:
            connection.post()

    def _follow_standing_orders(self) -> None:
        journal = self.match.journal
        seats: list[Seat] = [self.deputies.get(side, empty_seat) for side in SIDES]
        run(journal, seats, lambda order: self._note(journal.give(order)))


class LocalConnection:
    """A connection to a referee in the same process."""

    def __init__(self, referee: Referee, terms: Terms) -> None:
        self._referee, self.terms, self.feed = referee, terms, Feed(referee.match, terms.side)
        self._updates: list[Update] = []
        self.post()

    def post(self) -> None:
        if update := self.feed.next_update():
            self._updates.append(update)

    def updates(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def give(self, order: AnyOrder) -> None:
        self._referee.give(self.terms.side, order)

    def undo(self) -> None:
        self._referee.undo(self.terms.side)

    def set_standing(self, standing: StandingOrders) -> None:
        self._referee.set_standing(self.terms.side, standing)

    def hold_fire_this_turn(self) -> None:
        self._referee.hold_fire_this_turn(self.terms.side)
