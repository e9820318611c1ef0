"""The path that an order means, or why there is none (4.1, 4.3, 4.4, 7.5)."""

from game.battle.handlers.checked_order import BURNING, no_footing, require_on_board
from game.board.hexes import Hex
from game.board.paths import Path
from game.rules import movement
from game.rules.events import Gait
from game.rules.refusal import Refusal, RefusedError, require
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

BAD_PATH = Refusal("bad_path", "This team can't take that path", "4.1")
ROUGH = Refusal("rough_at_the_double", "At the Double, a team can take no rough step", "4.4")
WIRE_BARS = Refusal("wire", "Guns and wheels can't enter wire", "13.3")
WIRE_IN_THE_WAY = Refusal("wire", "There is wire in the way", "13.3")
NO_WAY = Refusal("no_way", "The enemy or a fire bars every way there", "4.3")


def route(
    tabletop: Tabletop, team: TeamId, gait: Gait, points: int, to: Hex, via: tuple[Hex, ...] = ()
) -> Path:
    require_on_board(tabletop, to, *via)
    reach = movement.reach(tabletop, team, gait, points)
    if not tabletop.board.has(reach.hexes, to):
        raise RefusedError(_why_unreachable(tabletop, team, gait, points, to))
    if not via:
        mines = tabletop.world.mines
        safe = mines and movement.reach(tabletop, team, gait, points, round_mines=True)
        return (safe if safe and tabletop.board.has(safe.hexes, to) else reach).path(to)
    path = (tabletop.world.where(team), *via, to)
    require(reach.allows(path, points), BAD_PATH)
    return path


def _why_unreachable(tabletop: Tabletop, team: TeamId, gait: Gait, points: int, to: Hex) -> Refusal:
    board, listed, start = tabletop.board, tabletop.world.teams[team], tabletop.world.where(team)
    pace, closed = movement.pace_and_limits(tabletop, team, gait)
    if to in tabletop.world.burning:
        return BURNING
    if not board.has(pace.footing, to):
        return no_footing(tabletop, team, to)
    if board.has(closed, to):
        if board.has(tabletop.occupancy.zone[1 - listed.side], to):
            return movement.NEXT_TO_ENEMY
        return movement.too_close_to_double(tabletop.rules.movement.double_clearance)
    barred, stops = movement.obstacles(tabletop, listed.kind.moves)
    if board.has(barred, to):
        return WIRE_BARS
    if board.has(pace.reach(start, points, closed | barred, stops).hexes, to):
        return movement.IMMOBILE if listed.kind.immobile else movement.PINNED
    if board.has(pace.reach(start, points, closed).hexes, to):
        return WIRE_IN_THE_WAY
    if board.has(pace.reach(start, points).hexes, to):
        return NO_WAY
    any_going = tabletop.battlefield.pace[listed.kind.moves]
    if gait is Gait.DOUBLE and board.has(any_going.reach(start, points).hexes, to):
        return ROUGH
    if gait is Gait.STEP_DOWN:
        return Refusal("too_far", "A passenger steps down into a neighbouring hex", "4.6")
    if gait is Gait.DODGE:
        return Refusal("too_far", f"Too far: the FX roll allows a dodge of {points}", "8.6")
    return Refusal("too_far", f"Too far: this move has {points} movement points", "4.1")
