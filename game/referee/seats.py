"""Seats, and the one loop that asks them for orders, for a referee and a simulation alike."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.battle.orders import AnyOrder
from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.world.components import Side

Seat: TypeAlias = Callable[[Battle], AnyOrder | None]
"""Whoever plays a side: its order for the decision in hand, or None if it has none yet."""


def empty_seat(battle: Battle) -> None:
    """A seat that never has an order, for a side whose orders come some other way."""


def run(
    journal: Journal,
    seats: Sequence[Seat],
    give: Callable[[AnyOrder], object],
    go_on: Callable[[], bool] = lambda: True,
) -> Side | None:
    """Ask for orders, and pass each to `give`, which must give it to the journal.

    It stops when the battle ends, when `go_on` says so, or when a seat has no order yet. In that
    last case it returns the seat's side. A seat is given only its side's view.
    """
    while journal.battle.result is None and go_on():
        side = journal.battle.decision.side
        order = seats[side](journal.battle.view())
        if order is None:
            return side
        give(order)
    return None
