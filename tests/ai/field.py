"""Small positions for the AI to look at. Side 0 is at the bottom, and must decide."""

from functools import cache

from game.battle.position import Position, SidePosition, TeamPosition, lay_out
from game.battle.state_machine import Battle
from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, Layout
from game.files.scenario import load_scenario
from game.rules.battlefield import Battlefield
from game.rules.dice import SeededDice
from game.world.components import Phase
from tests.notation import RULES

scenario = cache(load_scenario)


@cache
def battlefield(*features):
    """Open country 24 by 20, but for these (terrain, col, row)."""
    kinds = {(col, row): terrain for terrain, col, row in features}
    rows = tuple(
        tuple(Cell(kinds.get((col, row), "open")) for col in range(24)) for row in range(20)
    )
    return Battlefield(RULES, HexMap("Field", Layout.FLAT_ODD, rows))


def ours(kind, col=None, row=None, **more):
    return TeamPosition(kind, 0, None if col is None else Hex(col, row), **more)


def theirs(kind, col=None, row=None, **more):
    return TeamPosition(kind, 1, None if col is None else Hex(col, row), **more)


def field(
    *features,
    phase=Phase.MOVEMENT,
    side=0,
    turn=4,
    ap=(10, 3),
    scored=(0, 0),
    ambush=(),
    objectives=(),
    support=0,
    marked=(),
    **teams,
):
    sides = tuple(
        SidePosition(
            action_points=ap[each],
            turn=turn,
            recce_points=scored[each],
            barrages=support,
            barrages_at=marked * each,
        )
        for each in (0, 1)
    )
    world = lay_out(
        battlefield(*features), Position(teams, sides, side, phase, ambush, objectives=objectives)
    )
    return Battle.start(battlefield(*features), world, SeededDice(1))
