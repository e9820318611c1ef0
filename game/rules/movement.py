"""Where a team may move by choice, and what its move costs (4, 9.1, 11.6)."""

from game.board.hexes import Hex, HexSet
from game.board.paths import Pace, Path, Reach
from game.board.terrain import Mobility
from game.rules.command import hand_over, in_command
from game.rules.concealment import hex_cover
from game.rules.events import DigInRolled, Gait, Left, PlatoonOrdered
from game.rules.features import hexes_where
from game.rules.missions import mission_of
from game.rules.refusal import PASSENGER, RETREATING, Refusal
from game.rules.tabletop import Tabletop
from game.world.components import Fate, Side, State, TeamId
from game.world.kinds import Armour

HAS_MOVED = Refusal("has_moved", "This team has had its move this turn", "4.2")
HAD_FREE_MOVE = Refusal("had_free_move", "This team has had its free move this turn", "8.4")
PINNED = Refusal("pinned", "Pinned: this team can't move closer to the enemy", "7.5")
IMMOBILE = Refusal("immobile", "This team can never move", "13.5")
NOT_MEN = Refusal("not_a_group", "Only men on foot and gun crews can dig in", "4.5")
BAD_SOIL = Refusal("cannot_dig_here", "A team can't dig in on this terrain", "4.5")
DUG_ALREADY = Refusal("dug_already", "This hex gives an entrenchment's cover already", "4.5")
NOT_FOOT = Refusal("not_foot", "Only a foot team can board a vehicle", "4.6")
NO_SEATS = Refusal("no_seats", "That isn't a friendly vehicle that takes passengers", "4.6")
FULL = Refusal("vehicle_full", "That vehicle has a passenger already", "4.6")
NOT_BESIDE = Refusal("not_beside", "The vehicle must be in a neighbouring hex", "4.6")
NEXT_TO_ENEMY = Refusal("next_to_enemy", "Only a charge may enter a hex next to an enemy", "4.3")

# Python 3.11 is slow to look a member up on its enum, and `reach` is the engine's busiest rule.
_DOUBLE, _CHARGE, _DODGE, _STEP_DOWN = Gait.DOUBLE, Gait.CHARGE, Gait.DODGE, Gait.STEP_DOWN


def why_no_move(tabletop: Tabletop, team: TeamId, *, free: bool = False) -> Refusal | None:
    """What stops a team from making any kind of move, cost aside."""
    world = tabletop.world
    if team in world.state and world.state[team] is State.RETREATING:
        return RETREATING
    if world.teams[team].kind.immobile:
        return IMMOBILE
    if (done := world.activity.get(team)) is None:
        return None
    if free:
        return HAD_FREE_MOVE if done.had_free_move else None
    return HAS_MOVED if done.had_move else None


def why_no_double(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    clearance = tabletop.rules.movement.double_clearance
    near = tabletop.near_enemy(tabletop.world.teams[team].side, clearance)
    too_close = tabletop.board.has(near, tabletop.world.where(team))
    return too_close_to_double(clearance) if too_close else None


def too_close_to_double(clearance: int) -> Refusal:
    reason = f"At the Double, a team must keep more than {clearance} hexes from every enemy"
    return Refusal("too_close_to_double", reason, "4.4")


def move_price(tabletop: Tabletop, team: TeamId) -> int:
    return 0 if tabletop.world.done(team).ordered else tabletop.rules.action_points.move


def order_platoon(tabletop: Tabletop, team: TeamId) -> None:
    """A move paid for by a team in command is paid for all of its platoon that are (4.2)."""
    world = tabletop.world
    key = world.teams[team].platoon
    if key is not None and not world.done(team).ordered and in_command(tabletop, team):
        teams = (mate for mate in world.present(world.platoons[key]) if in_command(tabletop, mate))
        tabletop.emit(PlatoonOrdered(key, tuple(teams)))


def allowance(tabletop: Tabletop, gait: Gait) -> int:
    movement = tabletop.rules.movement
    if gait is _DOUBLE:
        return movement.double_points
    return movement.charge_points if gait is _CHARGE else movement.points


def pace_and_limits(tabletop: Tabletop, team: TeamId, gait: Gait) -> tuple[Pace, HexSet]:
    """How a team crosses the ground at this gait, and the hexes that are closed to it."""
    listed = tabletop.world.teams[team]
    occupancy, battlefield = tabletop.occupancy, tabletop.battlefield
    moves, side = listed.kind.moves, listed.side
    if gait is _DOUBLE:
        near = tabletop.near_enemy(side, tabletop.rules.movement.double_clearance)
        return battlefield.double_pace[moves], occupancy.closed[side] | near
    if gait is _CHARGE:
        return battlefield.pace[moves], occupancy.held[1 - side] | occupancy.impassable
    paces = battlefield.step_pace if gait is _DODGE or gait is _STEP_DOWN else battlefield.pace
    return paces[moves], occupancy.closed[side]


def obstacles(tabletop: Tabletop, moves: Mobility) -> tuple[HexSet, HexSet]:
    """The works that bar this type of team, and those that stop it (13.3)."""
    return (
        hexes_where(tabletop.board, tabletop.world, lambda effects: moves in effects.bars),
        hexes_where(tabletop.board, tabletop.world, lambda effects: moves in effects.stops),
    )


def reach(
    tabletop: Tabletop,
    team: TeamId,
    gait: Gait = Gait.MOVE,
    points: int | None = None,
    *,
    round_mines: bool = False,
) -> Reach:
    """Every hex that the team can get to or pass through. For a dodge, `points` are steps.

    With `round_mines`, a path may end in mines, but not cross them.
    """
    world, listed, stops = tabletop.world, tabletop.world.teams[team], 0
    pace, closed = pace_and_limits(tabletop, team, gait)
    if listed.kind.immobile:
        points = 0
    elif points is None:
        points = 1 if gait is _STEP_DOWN else allowance(tabletop, gait)
    if tabletop.occupancy.works:
        barred, stops = obstacles(tabletop, listed.kind.moves)
        closed |= barred
        stops |= tabletop.board.set_of(world.mines) if round_mines else 0
    if team in world.state and world.state[team] is State.PINNED:
        enemy, at = tabletop.occupancy.held[1 - listed.side], world.where(team)
        return tabletop.battlefield.reach_no_closer[pace, at, points, closed, stops, enemy]
    return pace.reach(world.where(team), points, closed, stops)


def destinations(
    tabletop: Tabletop, team: TeamId, gait: Gait = Gait.MOVE, points: int | None = None
) -> HexSet:
    """A team may pass through friends, but not stop on them (4.3)."""
    return reach(tabletop, team, gait, points).hexes & ~tabletop.occupancy.occupied


def why_no_digging(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    world, shift = tabletop.world, tabletop.rules.shifts.cover
    if team in world.aboard:
        return PASSENGER
    if world.teams[team].kind.armour is not Armour.GROUP:
        return NOT_MEN
    at = world.position[team]
    if not tabletop.board.terrain[at].can_dig_in:
        return BAD_SOIL
    dug = tabletop.rules.terrain["entrenchment"].cover
    return DUG_ALREADY if shift[hex_cover(tabletop, at)] <= shift[dug] else None


def dig_in(tabletop: Tabletop, team: TeamId) -> None:
    listed, die = tabletop.world.teams[team], tabletop.dice.roll("digging in")
    at = tabletop.world.position[team]
    tabletop.emit(DigInRolled(listed.side, (die,), team, at, listed.quality, die <= listed.quality))


def why_no_boarding(tabletop: Tabletop, team: TeamId, vehicle: TeamId) -> Refusal | None:
    world, board = tabletop.world, tabletop.board
    listed, seats = world.teams[team], world.teams[vehicle].kind
    if team in world.aboard:
        return PASSENGER
    if listed.kind.moves is not Mobility.FOOT or world.passenger_of(team):
        return NOT_FOOT
    friendly = world.teams[vehicle].side == listed.side and vehicle in world.position
    if not (friendly and seats.takes_passengers):
        return NO_SEATS
    if world.passenger_of(vehicle):
        return FULL
    here, there = world.position[team], world.position[vehicle]
    if board.distance(here, there) != 1:
        return NOT_BESIDE
    if tabletop.engaged(vehicle):
        return NEXT_TO_ENEMY
    closer = distance_to_enemy(tabletop, team, there) < distance_to_enemy(tabletop, team, here)
    return PINNED if closer and world.state.get(team) is State.PINNED else None


def distance_to_enemy(tabletop: Tabletop, team: TeamId, at: Hex) -> int:
    """From a hex to the nearest of this team's enemies; 0 with none on the table."""
    bit = tabletop.board.bit(at)
    rings = tabletop.battlefield.rings[tabletop.occupancy.held[1 - tabletop.world.teams[team].side]]
    return next((distance for distance, ring in enumerate(rings) if ring & bit), 0)


def why_no_leaving(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    return mission_of(tabletop.world).why_no_leaving(tabletop, team)


def exit_hexes(tabletop: Tabletop, side: Side) -> HexSet:
    return mission_of(tabletop.world).exit_hexes(tabletop, side)


def leave(tabletop: Tabletop, team: TeamId, path: Path, gait: Gait) -> None:
    passenger = tabletop.world.passenger_of(team)
    fate = Fate.LEFT_AT_THE_DOUBLE if gait is Gait.DOUBLE else Fate.LEFT
    tabletop.emit(Left(team, path, fate, passenger))
    for gone in filter(None, (team, passenger)):
        hand_over(tabletop, gone)
        mission_of(tabletop.world).after_leaving(tabletop, gone, path[-1])


def points_to_edge(tabletop: Tabletop, team: TeamId, gait: Gait) -> int:
    """What is left of a move, once the open step off the table is set aside."""
    moves = tabletop.world.teams[team].kind.moves
    return allowance(tabletop, gait) - tabletop.rules.movement.steps[moves].open


def exits(tabletop: Tabletop, team: TeamId, gait: Gait) -> HexSet:
    """The hexes from which a team can leave the table with this move."""
    edge = exit_hexes(tabletop, tabletop.world.teams[team].side)
    points = points_to_edge(tabletop, team, gait)
    if points < 0 or not reach(tabletop, team, gait).hexes & edge:
        return 0
    return reach(tabletop, team, gait, points).hexes & edge
