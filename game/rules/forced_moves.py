"""Moves that nobody chooses: falling back, being driven or put down, stumbling, fleeing fire."""

from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.board.terrain import Mobility
from game.rules.concealment import hex_cover
from game.rules.events import FxRolled, Gait, Moved, Staggered
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId


def _steps_from(top: Tabletop, team: TeamId, at: Hex) -> HexSet:
    """The neighbouring hexes that a forced move could enter, but for other teams."""
    kind, occupancy = top.world.teams[team].kind, top.occupancy
    beside = top.battlefield.step_pace[kind.moves].reach(at, 1).hexes & ~top.board.bit(at)
    return 0 if kind.immobile else beside & ~(occupancy.impassable | occupancy.works)


def _open_beside(top: Tabletop, team: TeamId) -> HexSet:
    """The free neighbouring hexes that a team may enter."""
    occupancy = top.occupancy
    closed = occupancy.occupied | occupancy.closed[top.world.teams[team].side]
    return _steps_from(top, team, top.world.where(team)) & ~closed


def cut_off(top: Tabletop, team: TeamId, at: Hex | None = None) -> bool:
    """It could step somewhere but for the enemy, and can step nowhere (7.5)."""
    ways = _steps_from(top, team, at or top.world.where(team))
    return bool(ways) and not ways & ~top.occupancy.closed[top.world.teams[team].side]


def _break_tie(top: Tabletop, team: TeamId, hexes: HexSet) -> Hex:
    """Nearer the home edge, then better cover, then the lowest row and column (7.5)."""
    depth, shift = top.home(top.world.teams[team].side).depth, top.rules.shifts.cover
    return min(
        top.board.hexes(hexes),
        key=lambda at: (depth[at], shift[hex_cover(top, at)], at.row, at.col),
    )


def _farthest_from_enemy(top: Tabletop, team: TeamId, hexes: HexSet) -> Hex:
    rings = top.battlefield.rings[top.occupancy.held[1 - top.world.teams[team].side]]
    farthest = next((ring & hexes for ring in reversed(rings) if ring & hexes), hexes)
    return _break_tie(top, team, farthest)


def fall_back(top: Tabletop, team: TeamId) -> None:
    """7.5. A rider with nowhere to be put down stays aboard."""
    if team in top.world.aboard or top.world.teams[team].kind.immobile:
        return
    listed, here = top.world.teams[team], top.world.position[team]
    by, points = top.rules.movement, top.rules.movement.points
    if listed.kind.moves not in (Mobility.FOOT, Mobility.GUN):
        points = points * by.vehicle_fall_back_percent // 100
    pace = top.battlefield.pace[listed.kind.moves]
    reach = pace.reach(here, points, top.occupancy.closed[listed.side] | top.occupancy.works)
    ends = reach.hexes & ~top.occupancy.occupied | top.board.bit(here)
    if by.fall_back_homeward:
        depth = top.home(listed.side).depth
        ends = top.board.set_of(at for at in top.board.hexes(ends) if depth[at] <= depth[here])
    to = _farthest_from_enemy(top, team, ends)
    if to != here:
        top.emit(Moved(team, reach.path(to), Gait.FALL_BACK))


def leave_fire(top: Tabletop, team: TeamId) -> bool:
    """6.5. False if it has nowhere to go."""
    if not (ways := _open_beside(top, team)):
        return False
    path = (top.world.where(team), _farthest_from_enemy(top, team, ways))
    top.emit(Moved(team, path, Gait.LEAVE_FIRE))
    return True


def landing(top: Tabletop, team: TeamId) -> Hex | None:
    """Where a rider would be put down (4.6): next to an enemy only if it must be."""
    if team not in top.world.aboard:
        return None
    free = _steps_from(top, team, top.world.where(team)) & ~top.occupancy.occupied
    return _break_tie(top, team, _open_beside(top, team) or free) if free else None


def put_down(top: Tabletop, team: TeamId) -> None:
    if to := landing(top, team):
        top.emit(Moved(team, (top.world.where(team), to), Gait.PUT_DOWN))


def stagger(top: Tabletop, team: TeamId) -> None:
    """8.5: it stumbles where a die points, if it can."""
    here, die = top.world.where(team), top.dice.roll("the direction of the stagger")
    pointed = top.board.layout.neighbours(here)[die - 1]
    into = pointed if top.board.has(_open_beside(top, team), pointed) else None
    top.emit(Staggered(top.world.teams[team].side, (die,), team, into))
    if into:
        top.emit(Moved(team, (here, into), Gait.STAGGER))


def fx_roll(top: Tabletop, side: Side, team: TeamId, gait: Gait) -> int:
    """Half a die, rounded up (8.1), thrown by `side` for a move of `team`."""
    die = top.dice.roll("the FX roll")
    steps = (die + 1) // 2
    top.emit(FxRolled(side, (die,), team, steps, gait))
    return steps


def drive_back(top: Tabletop, team: TeamId, away_from: Hex, steps: int) -> None:
    if path := driven_path(top, team, away_from, steps):
        top.emit(Moved(team, path, Gait.DRIVEN))


def driven_path(top: Tabletop, team: TeamId, away_from: Hex, steps: int) -> Path:
    """8.7: each step is farther from the firer, and it goes as far as it can. Empty if nowhere."""
    board, here = top.board, top.world.where(team)
    closed = top.occupancy.closed[top.world.teams[team].side]
    paths: dict[Hex, Path] = {here: (here,)}
    farthest: Path = ()
    for _ in range(steps):
        ahead: dict[Hex, Path] = {}
        for at, path in paths.items():
            nearer = board.within(away_from, board.distance(away_from, at))
            for to in board.hexes(_steps_from(top, team, at) & ~closed & ~nearer):
                ahead.setdefault(to, (*path, to))
        if free := board.set_of(ahead) & ~top.occupancy.occupied:
            farthest = ahead[_break_tie(top, team, free)]
        paths = ahead
    return farthest
