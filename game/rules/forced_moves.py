"""Moves that nobody chooses: falling back, being driven or put down, stumbling, fleeing fire."""

from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.board.terrain import Mobility
from game.rules.concealment import hex_cover
from game.rules.events import FxRolled, Gait, Moved, Staggered
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId


def _steps_from(tabletop: Tabletop, team: TeamId, at: Hex) -> HexSet:
    """The neighbouring hexes that a forced move could enter, but for other teams."""
    kind, occupancy = tabletop.world.teams[team].kind, tabletop.occupancy
    beside = tabletop.battlefield.step_pace[kind.moves].reach(at, 1).hexes & ~tabletop.board.bit(at)
    return 0 if kind.immobile else beside & ~(occupancy.impassable | occupancy.works)


def _open_beside(tabletop: Tabletop, team: TeamId) -> HexSet:
    """The free neighbouring hexes that a team may enter."""
    occupancy = tabletop.occupancy
    closed = occupancy.occupied | occupancy.closed[tabletop.world.teams[team].side]
    return _steps_from(tabletop, team, tabletop.world.where(team)) & ~closed


def cut_off(tabletop: Tabletop, team: TeamId, at: Hex | None = None) -> bool:
    """Whether the enemy closes every hex that a team could otherwise step into (7.5)."""
    ways = _steps_from(tabletop, team, at or tabletop.world.where(team))
    return bool(ways) and not ways & ~tabletop.occupancy.closed[tabletop.world.teams[team].side]


def _break_tie(tabletop: Tabletop, team: TeamId, hexes: HexSet) -> Hex:
    """Pick a hex: the nearest home, then the best cover, then the lowest row and column (7.5)."""
    depth, shift = tabletop.home(tabletop.world.teams[team].side).depth, tabletop.rules.shifts.cover
    return min(
        tabletop.board.hexes(hexes),
        key=lambda at: (depth[at], shift[hex_cover(tabletop, at)], at.row, at.col),
    )


def _farthest_from_enemy(tabletop: Tabletop, team: TeamId, hexes: HexSet) -> Hex:
    rings = tabletop.battlefield.rings[tabletop.occupancy.held[1 - tabletop.world.teams[team].side]]
    farthest = next((ring & hexes for ring in reversed(rings) if ring & hexes), hexes)
    return _break_tie(tabletop, team, farthest)


def fall_back(tabletop: Tabletop, team: TeamId) -> None:
    """Move a team away from the enemy (7.5). A rider with nowhere to be put down stays aboard."""
    if team in tabletop.world.aboard or tabletop.world.teams[team].kind.immobile:
        return
    listed, here = tabletop.world.teams[team], tabletop.world.position[team]
    by, points = tabletop.rules.movement, tabletop.rules.movement.points
    if listed.kind.moves not in (Mobility.FOOT, Mobility.GUN):
        points = points * by.vehicle_fall_back_percent // 100
    board, occupancy = tabletop.board, tabletop.occupancy
    pace = tabletop.battlefield.pace[listed.kind.moves]
    reach = pace.reach(here, points, occupancy.closed[listed.side] | occupancy.works)
    ends = reach.hexes & ~occupancy.occupied | board.bit(here)
    if by.fall_back_homeward:
        depth = tabletop.home(listed.side).depth
        ends = board.set_of(at for at in board.hexes(ends) if depth[at] <= depth[here])
    to = _farthest_from_enemy(tabletop, team, ends)
    if to != here:
        tabletop.emit(Moved(team, reach.path(to), Gait.FALL_BACK))


def leave_fire(tabletop: Tabletop, team: TeamId) -> bool:
    """Move a team out of a burning hex (6.5). False if it has nowhere to go."""
    if not (ways := _open_beside(tabletop, team)):
        return False
    path = (tabletop.world.where(team), _farthest_from_enemy(tabletop, team, ways))
    tabletop.emit(Moved(team, path, Gait.LEAVE_FIRE))
    return True


def landing(tabletop: Tabletop, team: TeamId) -> Hex | None:
    """Where a rider would be put down (4.6): next to an enemy only if it must be."""
    if team not in tabletop.world.aboard:
        return None
    free = _steps_from(tabletop, team, tabletop.world.where(team)) & ~tabletop.occupancy.occupied
    return _break_tie(tabletop, team, _open_beside(tabletop, team) or free) if free else None


def put_down(tabletop: Tabletop, team: TeamId) -> None:
    if to := landing(tabletop, team):
        tabletop.emit(Moved(team, (tabletop.world.where(team), to), Gait.PUT_DOWN))


def stagger(tabletop: Tabletop, team: TeamId) -> None:
    """Make a team stumble into the hex that a die points to, if it can (8.5)."""
    here, die = tabletop.world.where(team), tabletop.dice.roll("the direction of the stagger")
    pointed = tabletop.board.layout.neighbours(here)[die - 1]
    into = pointed if tabletop.board.has(_open_beside(tabletop, team), pointed) else None
    tabletop.emit(Staggered(tabletop.world.teams[team].side, (die,), team, into))
    if into:
        tabletop.emit(Moved(team, (here, into), Gait.STAGGER))


def fx_roll(tabletop: Tabletop, side: Side, team: TeamId, gait: Gait) -> int:
    """Half a die, rounded up (8.1), thrown by `side` for a move of `team`."""
    die = tabletop.dice.roll("the FX roll")
    steps = (die + 1) // 2
    tabletop.emit(FxRolled(side, (die,), team, steps, gait))
    return steps


def drive_back(tabletop: Tabletop, team: TeamId, away_from: Hex, steps: int) -> None:
    if path := driven_path(tabletop, team, away_from, steps):
        tabletop.emit(Moved(team, path, Gait.DRIVEN))


def driven_path(tabletop: Tabletop, team: TeamId, away_from: Hex, steps: int) -> Path:
    """A driven team's path, each step farther from the firer (8.7). Empty if it can't move."""
    board, here = tabletop.board, tabletop.world.where(team)
    closed = tabletop.occupancy.closed[tabletop.world.teams[team].side]
    paths: dict[Hex, Path] = {here: (here,)}
    farthest: Path = ()
    for _ in range(steps):
        ahead: dict[Hex, Path] = {}
        for at, path in paths.items():
            nearer = board.within(away_from, board.distance(away_from, at))
            for to in board.hexes(_steps_from(tabletop, team, at) & ~closed & ~nearer):
                ahead.setdefault(to, (*path, to))
        if free := board.set_of(ahead) & ~tabletop.occupancy.occupied:
            farthest = ahead[_break_tie(tabletop, team, free)]
        paths = ahead
    return farthest
