"""Going over a battle again: from its events to watch it, or from its orders to take it over."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.battle.orders import Decline
from game.battle.record.journal import Entry, Journal, dice_thrown
from game.rules import effects
from game.rules.dice import Dice, OutOfDiceError, ScriptedDice, SeededDice
from game.rules.events import AnyEvent, TurnBegan
from game.rules.fog.witness import Witness
from game.rules.refusal import RefusedError
from game.world.components import Side
from game.world.store import World

KEYFRAME_EVERY = 32


class TurnMark(NamedTuple):
    place: int
    """How many orders had been given when the turn began."""
    side: Side
    turn: int


class Replay:
    """The world after any number of orders. No rule is asked, so it is true of an old save too."""

    def __init__(self, journal: Journal, viewer: Side | None = None) -> None:
        """Under fog, an order that the viewer doesn't notice is joined to the one before it."""
        self.opening = journal.opening
        self.entries: list[Entry] = []
        self.orders = [0]
        """For each place, how many of the journal's orders have been given."""
        self._gather(journal, viewer if journal.first_world.fog else None)
        self.turns: list[TurnMark] = []
        self._keyframes: list[World] = []
        world = journal.first_world.copy()
        for place, events in enumerate([self.opening, *(e.events for e in self.entries)]):
            for event in events:
                effects.apply(world, event)
                if isinstance(event, TurnBegan):
                    self.turns.append(TurnMark(place, event.side, event.turn))
            if place % KEYFRAME_EVERY == 0:
                self._keyframes.append(world.copy())

    def _gather(self, journal: Journal, viewer: Side | None) -> None:
        witness = Witness(journal.first_world, viewer)
        witness.sees(journal.opening)
        for given, entry in enumerate(journal.entries, 1):
            noticed = witness.sees(entry.events) and not isinstance(entry.order, Decline)
            if noticed or viewer in (None, entry.side):
                self.entries.append(entry)
                self.orders.append(given)
                continue
            self.orders[-1] = given
            if self.entries:
                last = self.entries[-1]
                self.entries[-1] = replace(last, events=last.events + entry.events)
            else:
                self.opening += entry.events

    @property
    def end(self) -> int:
        return len(self.entries)

    def world_after(self, orders: int) -> World:
        """A copy that the caller may change; `orders` runs from 0 to `end`."""
        frame = orders // KEYFRAME_EVERY
        world = self._keyframes[frame].copy()
        for entry in self.entries[frame * KEYFRAME_EVERY : orders]:
            for event in entry.events:
                effects.apply(world, event)
        return world


class DivergedError(Exception):
    """An order, given again, doesn't do what the record says."""

    def __init__(self, number: int, entry: Entry | None, how: str) -> None:
        super().__init__(number, entry, how)
        self.number = number
        """The order's number, from 1; 0 for what came before the first order."""
        self.entry = entry
        self.how = how


def cut(journal: Journal, orders: int) -> Journal:
    """A journal of the first so many orders, with the dice as they then stood.

    Events don't say who was to decide next, so the orders are given again. Raises DivergedError.
    """
    if orders == len(journal.entries):
        return _without_undo(journal)
    return _play_again(journal, orders)


def verify(journal: Journal) -> None:
    """Give every order again, and raise DivergedError at the first whose result differs."""
    last = len(journal.entries)
    again, recorded = _play_again(journal, last).battle, journal.battle
    if (again.world, again.agenda) != (recorded.world, recorded.agenda):
        entry = journal.entries[-1] if last else None
        raise DivergedError(last, entry, "the saved position isn't the one that it leads to")


class _Reseeded:
    """The dice of a battle that was given a new seed on the way: the old ones fall as they did."""

    def __init__(self, old: Sequence[int], new: SeededDice) -> None:
        self.old, self.new = ScriptedDice(old), new

    def roll(self, purpose: str) -> int:
        return (self.old if self.old.faces else self.new).roll(purpose)

    def copy(self) -> Dice:
        return _Reseeded(self.old.faces, self.new.copy()) if self.old.faces else self.new.copy()


def _first_dice(journal: Journal) -> Dice:
    """The dice as the battle began. Every die rolled is in an event, so they can be counted."""
    thrown, dice = [die for _, die in dice_thrown(journal.events())], journal.battle.tabletop.dice
    if isinstance(dice, SeededDice):
        if dice.rolled < len(thrown):
            return _Reseeded(thrown[: len(thrown) - dice.rolled], SeededDice(dice.seed))
        return SeededDice(dice.seed, dice.rolled - len(thrown))
    return ScriptedDice([*thrown, *(dice.faces if isinstance(dice, ScriptedDice) else ())])


def _play_again(journal: Journal, orders: int) -> Journal:
    number, entry = 0, None
    try:
        battlefield, dice = journal.battle.tabletop.battlefield, _first_dice(journal)
        again = Journal.start(battlefield, journal.first_world, dice, journal.first_agenda)
        how = next(_differences(journal.opening, again.opening), "")
        while not how and number < orders:
            number, entry = number + 1, journal.entries[number]
            given = again.give(entry.order, entry.side)
            how = next(_differences(entry.events, given.events), "")
            how = how or ("" if given.side == entry.side else "it is the other side's to give")
    except RefusedError as refused:
        how = f"it is refused: {refused.refusal.reason} ({refused.refusal.rule})"
    except OutOfDiceError as error:
        how = f"there is {error}"
    if how:
        raise DivergedError(number, entry, how)
    if isinstance(left := again.battle.tabletop.dice, _Reseeded):
        again.battle = again.battle.copy(left.new)  # the old dice don't go past the last old order
    return _without_undo(again)


def _without_undo(journal: Journal) -> Journal:
    """Whoever takes over can't undo the orders from before."""
    battle = journal.battle.copy()
    return Journal(
        journal.first_world, journal.opening, journal.entries, battle, journal.first_agenda
    )


def _differences(recorded: tuple[AnyEvent, ...], now: tuple[AnyEvent, ...]) -> Iterator[str]:
    for was, became in zip((*recorded, "nothing more"), (*now, "nothing more"), strict=False):
        if was != became:
            yield f"the record has {was}, but now there is {became}"
