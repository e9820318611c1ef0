"""The areas that a picture of a mission marks, on the screen or on paper."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import NamedTuple

from game.board.hexes import Hex, Layout
from game.rules.battlefield import Battlefield
from game.rules.deployment import set_out
from game.rules.dice import ScriptedDice
from game.rules.fog.view import plan_known_to
from game.rules.missions import mission_of
from game.rules.missions.objectives import hexes_of
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Side
from game.world.store import World


class AreaKind(StrEnum):
    SET_UP = "set-up"
    ARRIVAL = "arrival"
    OBJECTIVE = "objective"


class MarkedArea(NamedTuple):
    kind: AreaKind
    side: Side | None
    label: str
    hexes: tuple[Hex, ...]


def as_set_out(battlefield: Battlefield, world: World, hidden: Collection[Side] = ()) -> Tabletop:
    """Put all that a mission fixes into a world that is yet to be set up, but for the secrets of
    the `hidden` sides."""
    tabletop = Tabletop(battlefield, world, ScriptedDice())
    for side in hidden:
        world.plan = world.plan and plan_known_to(world.plan, 1 - side)
    for side in SIDES if world.plan else ():
        set_out(tabletop, side)
    return tabletop


def marked_areas(tabletop: Tabletop) -> Iterator[MarkedArea]:
    """Of a table on which what is fixed has been set out. Objectives come first."""
    world, board = tabletop.world, tabletop.board
    if not world.plan:
        return
    for objective, owner, *_ in mission_of(world).objectives(tabletop):
        deadline = f" by turn {objective.deadline}" if objective.deadline else ""
        label = f"{objective.name}, worth {objective.points}{deadline}"
        if hexes := tuple(board.hexes(hexes_of(tabletop, objective))):
            yield MarkedArea(AreaKind.OBJECTIVE, owner, label, hexes)
    for side, own in zip(SIDES, world.plan.sides, strict=True):
        late = {arrival.platoon for arrival in own.arrivals}
        waiting = (team for team in world.teams_of(side) if not world.on_table(team))
        if world.secret(side) or any(world.teams[team].platoon not in late for team in waiting):
            yield MarkedArea(AreaKind.SET_UP, side, world.companies[side].name, own.deploy)
        for hexes in dict.fromkeys(arrival.hexes for arrival in own.arrivals):
            due = sorted({(it.turn, it.roll > 1) for it in own.arrivals if it.hexes == hexes})
            turns = ", ".join(f"{turn} or later" if by_die else str(turn) for turn, by_die in due)
            yield MarkedArea(AreaKind.ARRIVAL, side, f"More in turn {turns}", hexes)


def rim_of(hexes: Collection[Hex], layout: Layout) -> Iterator[tuple[Hex, int]]:
    """Each side of these hexes that faces none of the others, by its place among the six."""
    inside = set(hexes)
    for at in hexes:
        yield from (
            (at, n) for n, beyond in enumerate(layout.neighbours(at)) if beyond not in inside
        )
