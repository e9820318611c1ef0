"""A battle with its history: every order and its events, and undo back to the last roll."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain

import msgspec

from game.battle.decisions import Agenda
from game.battle.orders import AnyOrder, Concede
from game.battle.state_machine import Battle
from game.rules.battlefield import Battlefield
from game.rules.dice import Dice
from game.rules.events import Acted, AnyEvent, PlacingMoved, Roll, RolledOff, SmokeLifted
from game.world.components import Side
from game.world.store import World


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    side: Side
    order: AnyOrder
    events: tuple[AnyEvent, ...]


def dice_thrown(events: Iterable[AnyEvent]) -> Iterator[tuple[Side, int]]:
    """Every die in these events, with the side that threw it."""
    for event in events:
        if isinstance(event, RolledOff):
            yield from enumerate(event.dice)
        elif isinstance(event, Roll):
            yield from ((event.side, die) for die in event.dice)


def _reveals(event: AnyEvent) -> bool:
    """Whether an event may uncover a secret (14.3). All moves do, so a refused undo tells none."""
    return isinstance(event, Acted | SmokeLifted | PlacingMoved)


class Journal:
    def __init__(
        self,
        first_world: World,
        opening: Iterable[AnyEvent],
        entries: Iterable[Entry],
        battle: Battle,
        first_agenda: Agenda | None = None,
    ) -> None:
        self.first_world = first_world
        self.first_agenda = first_agenda
        """The agenda of a battle joined in mid-order, which its first world's phase can't give."""
        self.opening = tuple(opening)
        """What happened before the first order."""
        self.entries = list(entries)
        self.battle = battle
        self._before: list[Battle] = []
        self._undone: list[AnyOrder] = []

    @staticmethod
    def start(
        battlefield: Battlefield, world: World, dice: Dice, agenda: Agenda | None = None
    ) -> "Journal":
        battle = Battle.start(battlefield, world.copy(), dice, agenda)
        return Journal(world, battle.events, (), battle, agenda)

    @staticmethod
    def join(battle: Battle, dice: Dice) -> "Journal":
        """A journal that begins with a battle as it stands, at any decision."""
        return Journal.start(battle.tabletop.battlefield, battle.world.copy(), dice, battle.agenda)

    def events(self) -> Iterator[AnyEvent]:
        return chain(self.opening, *[entry.events for entry in self.entries])

    def digest(self) -> str:
        return sha256(msgspec.json.encode(list(self.events()))).hexdigest()

    def give(self, order: AnyOrder, side: Side | None = None) -> Entry:
        """Whatever this raises, the battle is as it was: the order is tried on a copy.

        `side` matters only to a concession, which needn't wait for its side's decision.
        """
        before, after = self.battle, self.battle.copy()
        if side is not None and isinstance(order, Concede):
            entry = Entry(side, order, events := tuple(after.concede(side)))
        else:
            events = tuple(after.give(order))
            entry = Entry(before.decision.side, order, events)
        # Dice and the enemy's choices can't be taken back, nor can anything before them.
        final = after.result or after.decision.side != entry.side or any(dice_thrown(events))
        final = final or (bool(after.world.fog) and any(map(_reveals, events)))
        self._before = [] if final else [*self._before, before]
        self._undone = self._undone[:-1] if self._undone[-1:] == [order] and not final else []
        self.battle = after
        self.entries.append(entry)
        return entry

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def redo_order(self) -> AnyOrder | None:
        """The order last undone; giving it again is a redo."""
        return self._undone[-1] if self._undone else None

    def count_dice(self) -> int:
        return sum(1 for _ in dice_thrown(self.events()))

    def forget_undo(self) -> None:
        self._before = []

    def undo(self) -> Entry:
        self.battle = self._before.pop()
        entry = self.entries.pop()
        self._undone.append(entry.order)
        return entry
