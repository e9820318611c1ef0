"""Orders that were legal for all that their side knew, but meet an unknown enemy (14.2)."""

from itertools import pairwise

from game.board.hexes import Hex, HexSet, reading_order
from game.board.paths import Path
from game.rules import movement
from game.rules.events import Gait, PlacingMoved, StoppedShort
from game.rules.fog.umpire import give_away
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId


def cut_short(
    tabletop: Tabletop, team: TeamId, path: Path, gait: Gait
) -> tuple[Path, TeamId | None]:
    """As much of a path as is truly legal, and the enemy that stops the rest."""
    if not tabletop.world.umpired:
        return path, None
    world, side = tabletop.world, tabletop.world.teams[team].side
    known = world.knowledge(side).known
    unknown = [each for each in tabletop.occupancy.teams[1 - side] if each not in known]
    steps = _legal_steps(tabletop, team, path, Gait.MOVE if gait is Gait.DOUBLE else gait)
    if gait is Gait.DOUBLE:
        in_the_way = {
            each: _steps_at_the_double(tabletop, path, world.where(each)) for each in unknown
        }
        if (least := min(in_the_way.values(), default=steps)) <= steps:
            steps = least
            if not tabletop.rules.movement.unseeing_enemy_stops_double:
                unknown = [each for each in unknown if in_the_way[each] == least]
    if steps == len(path) - 1:
        return path, None
    barred = path[steps + 1]
    enemy = min(unknown, key=lambda each: tabletop.board.distance(world.where(each), barred))
    while steps > 0 and path[steps] in tabletop.occupancy.occupant:
        steps -= 1
    return path[: max(0, steps) + 1], enemy


def _steps_at_the_double(tabletop: Tabletop, path: Path, enemy: Hex) -> int:
    """How many steps keep clear of an unknown enemy (4.4); -1 if the team may not even set off."""
    board, by = tabletop.board, tabletop.rules.movement
    near = board.within(enemy, by.double_clearance) & board.set_of(path)
    if near and (by.unseeing_enemy_stops_double or tabletop.occupancy.sight.seen_from(enemy, near)):
        return next(step for step, at in enumerate(path) if board.has(near, at)) - 1
    return len(path) - 1


def _legal_steps(tabletop: Tabletop, team: TeamId, path: Path, gait: Gait) -> int:
    closed = movement.pace_and_limits(tabletop, team, gait)[1]
    pinned = team in tabletop.world.state
    for step, (here, there) in enumerate(pairwise(path)):
        if tabletop.board.has(closed, there) or (pinned and _closer(tabletop, team, here, there)):
            return step
    return len(path) - 1


def _closer(tabletop: Tabletop, team: TeamId, here: Hex, there: Hex) -> bool:
    from_there = movement.distance_to_enemy(tabletop, team, there)
    return from_there < movement.distance_to_enemy(tabletop, team, here)


def stop_short(tabletop: Tabletop, team: TeamId, enemy: TeamId, gait: Gait) -> None:
    """Reveal the enemy that has stopped a move, unless either team was lost on the way."""
    if tabletop.world.on_table(team) and tabletop.world.on_table(enemy):
        give_away(tabletop, enemy)
        tabletop.emit(StoppedShort(team, enemy, gait))


def nearest_legal(tabletop: Tabletop, side: Side, wanted: Hex, room: HexSet) -> Hex:
    """The hex of `room` nearest to where a team or works were wanted. `room` mustn't be empty."""
    board = tabletop.board
    if board.has(room, wanted):
        return wanted
    at = min(board.hexes(room), key=lambda at: (board.distance(wanted, at), reading_order(at)))
    tabletop.emit(PlacingMoved(side, wanted, at))
    return at
