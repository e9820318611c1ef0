"""A battle as a run of moments, each with the chance of winning before it and after."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.ai.review.chance import chance_of_winning
from game.battle import orders as o
from game.battle.record.journal import Entry, Journal
from game.battle.record.statistics import turn_reached
from game.rules import effects
from game.rules.events import AnyEvent, TurnBegan
from game.rules.tabletop import Tabletop
from game.world.components import Phase, Side, TeamId

_ANSWERS = (o.Counter, o.Dodge, o.Decline)


class CoursePoint(NamedTuple):
    """An order, with the enemy's answer to it."""

    given: int
    """How many orders came before this moment."""
    entries: list[Entry]
    turn: int
    before: float
    after: float
    """`before` and `after` are the first side's chances of winning."""

    @property
    def side(self) -> Side:
        return self.entries[0].side

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def events(self) -> list[AnyEvent]:
        return [event for entry in self.entries for event in entry.events]


class TurnChance(NamedTuple):
    given: int
    turn: int
    side: Side
    chance: float


class Course:
    """The chance of winning through a battle. It uses only the events, so old saves work too."""

    def __init__(self, journal: Journal) -> None:
        self._tabletop, self._world = journal.battle.tabletop, journal.first_world.copy()
        self.turns: list[TurnChance] = []
        """The first side's chance of winning at the start of each side's turn."""
        self.moments: list[CoursePoint] = []
        """Every moment of the battle after set-up."""
        self._apply(0, journal.opening)
        chance, given = self._chance(), 0
        for entries in _with_answers(journal.entries):
            begun, turn = self._world.phase is not Phase.SET_UP, turn_reached(self._world)
            for entry in entries:
                given += 1
                self._apply(given, entry.events)
            before, chance = chance, self._chance()
            if begun:
                self.moments.append(
                    CoursePoint(given - len(entries), entries, turn, before, chance)
                )

    def _apply(self, given: int, events: tuple[AnyEvent, ...]) -> None:
        for event in events:
            effects.apply(self._world, event)
            if isinstance(event, TurnBegan):
                self.turns.append(TurnChance(given, event.turn, event.side, self._chance()))

    def _chance(self) -> float:
        if self._world.phase is Phase.SET_UP:
            return 0.5
        tabletop = Tabletop(self._tabletop.battlefield, self._world, self._tabletop.dice)
        return chance_of_winning(tabletop)

    def credits(self) -> Counter[TeamId]:
        """What each team's orders added to its side's chance. A counter counts only gains."""
        found: Counter[TeamId] = Counter()
        for moment in self.moments:
            for entry in moment.entries:
                order, gain = entry.order, -moment.change if entry.side else moment.change
                credited = gain > 0 or not isinstance(order, o.Counter)
                if credited and isinstance(order, o.TeamOrder) and not isinstance(order, o.Place):
                    found[order.team] += round(1000 * gain)
        return found


def _with_answers(entries: list[Entry]) -> Iterator[list[Entry]]:
    starts = [n for n, entry in enumerate(entries) if not (n and isinstance(entry.order, _ANSWERS))]
    for start, end in zip(starts, [*starts[1:], len(entries)], strict=False):
        yield entries[start:end]
