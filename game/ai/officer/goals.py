"""Where each team is heading, and what it is worth to get nearer."""

from typing import NamedTuple

from game.ai.distance_fields import DistanceField, distance_field, way_to
from game.ai.officer.assignments import Assignment, Duty, goes_in_on_foot, start_of
from game.ai.officer.contacts import has_trait
from game.ai.officer.covered_routes import extra_costs
from game.ai.officer.objective_goals import fires_in_support, haste, station
from game.ai.officer.situation import Situation
from game.board.hexes import HexSet
from game.board.terrain import Mobility
from game.rules.concealment import spotting_range
from game.rules.events import Gait
from game.rules.missions import mission_of
from game.rules.movement import points_to_edge
from game.world.components import TeamId
from game.world.kinds import Trait

CLOSE = 2
"""A march on the enemy ends this many hexes from him."""
LONG_RANGE = 12
"""A weapon of this range that has a target needn't get any closer to it."""
FOLLOWING = 1.5
"""This scales the commander's pull, which neither time nor success makes any stronger."""
BOLDNESS = (0.7, 2.5)
"""The pull grows with our strength against the enemy's, within these limits."""
TIME_TO_SHOOT = 4
"""With more turns than this to spare, a good shot comes before the march."""
SCOUTS_RANGE = 10
"""Scouts look for the enemy this near their objective."""
SCOUTS_HASTE = 1.5


class Goal(NamedTuple):
    way: DistanceField
    pull: float
    """The worth of being one movement point nearer."""
    near_enough: int
    """The movement points from the goal within which there is little hurry."""
    creep: float
    """The share of the pull that is left within `near_enough` of the goal."""
    purpose: str
    """Why the team goes there, in words that end a hint: "to close with the enemy"."""

    def distance_cost(self, points: int) -> float:
        beyond = max(0, points - self.near_enough)
        return self.pull * (beyond + self.creep * (points - beyond))


def goal_of(situation: Situation, team: TeamId) -> Goal:
    world, kind = situation.world, situation.world.teams[team].kind
    if situation.values.runs[team]:
        return _far_edge(situation, team)
    fighter = team if kind.weapons else world.passenger_of(team) or team
    step, ranges = situation.rules.movement.steps[kind.moves].open, _ranges(situation, fighter)
    commands, job = world.teams[team].platoon is None, situation.job(team)
    if job and situation.scouts(team) and (goal_of_a_scout := _scouting(situation, team, job)):
        return goal_of_a_scout
    if job and (
        job.duty is Duty.LEAVE or (ranges and not commands) or (commands and job.duty.defends)
    ):
        return _assigned(situation, team, fighter, job)
    hurry = FOLLOWING if commands else _urgency(situation) * _boldness(situation)
    hurry *= 1 + situation.weights.behind * situation.values.trails
    pull = situation.weights.advance * (kind.cost + situation.weights.eagerness) * hurry / step
    if commands and (troops := _main_body(situation)):
        goal, near_enough, purpose = troops, step, "to stay with the men that he leads"
    elif commands or not ranges:
        goal, near_enough, purpose, pull = 0, 0, "to keep out of harm's way", 0
    else:
        goal, purpose = _enemies_to_close_with(situation, fighter), "to close with the enemy"
        if not goal:
            purpose, pull = "to hold on to the lead", 0
        near_enough = step * max(0, max(ranges) // 2 - CLOSE)
        if has_trait(situation.tabletop, fighter, Trait.INDIRECT):
            near_enough, pull = near_enough + 4 * step, pull / 2
    goal = situation.tabletop.battlefield.around[goal, CLOSE]
    way = way_to(situation.tabletop, kind.moves, goal)
    settled = max(ranges, default=0) >= LONG_RANGE and _shot_from_here(situation, team) > 0
    creep = situation.weights.linger if settled else situation.weights.creep
    return Goal(way, pull, near_enough, creep, purpose)


def _assigned(situation: Situation, team: TeamId, fighter: TeamId, job: Assignment) -> Goal:
    """A vehicle with no weapon goes where its passenger, the `fighter`, would."""
    tabletop, weights = situation.tabletop, situation.weights
    kind, movement = situation.world.teams[team].kind, situation.rules.movement
    step, (radius, purpose) = movement.steps[kind.moves].open, station(situation, fighter, job)
    footing, goal = tabletop.battlefield.pace[kind.moves].footing, job.hexes
    if not goal & footing:
        goal = tabletop.battlefield.around[goal, CLOSE]
    way, at = way_to(tabletop, kind.moves, goal), tabletop.board.middle_of(start_of(tabletop, team))
    to_go = max(0, way.cost(situation.board.index[at]) - radius * step) / max(1, movement.points)
    press = weights.race if job.duty in (Duty.LEAVE, Duty.BLOCK) else weights.press
    pull = press * (kind.cost + weights.eagerness) * haste(situation, job, to_go) / step
    spare = situation.turns_until(job.deadline) - to_go
    has_time = job.duty is not Duty.LEAVE and spare > TIME_TO_SHOOT
    in_range = tabletop.board.distance(at, job.at) <= radius + CLOSE
    based = situation.doctrine.keeps_a_base and in_range and fires_in_support(situation, fighter)
    if (has_time or based) and _stands_to_fire(situation, team):
        pull *= weights.linger
    creep = 0 if job.duty.defends else weights.linger
    return Goal(way, pull, radius * step, creep, purpose)


def _stands_to_fire(situation: Situation, team: TeamId) -> bool:
    """Whether a team is a gun or a vehicle with a good shot from where it is."""
    far = max(_ranges(situation, team), default=0) >= LONG_RANGE
    stands_off = far and not goes_in_on_foot(situation.world, team)
    return stands_off and _shot_from_here(situation, team) > situation.weights.good_shot


def _scouting(situation: Situation, team: TeamId, job: Assignment) -> Goal | None:
    """A scout's goal: where it would pick out the enemies near its objective, and stay unseen."""
    tabletop, kind = situation.tabletop, situation.world.teams[team].kind
    enemies = situation.imagined.occupancy.held[1 - situation.side]
    if not (near := enemies & situation.board.within(job.at, SCOUTS_RANGE)):
        return None
    step, radius = situation.rules.movement.steps[kind.moves].open, spotting_range(tabletop, team)
    way = way_to(tabletop, kind.moves, tabletop.battlefield.around[near, radius - 1])
    pull = situation.weights.press * (kind.cost + situation.weights.eagerness) * SCOUTS_HASTE / step
    return Goal(way, pull, step, 0, "to find the enemy, and keep him in sight")


def _shot_from_here(situation: Situation, team: TeamId) -> float:
    at = situation.world.position.get(team)
    return situation.hex_values(team).at(situation.board.index[at]).fire if at else 0


def _ranges(situation: Situation, team: TeamId) -> list[int]:
    weapons = situation.rules.weapons
    return [weapons[key].range[1] for key in situation.world.teams[team].kind.weapons]


def _urgency(situation: Situation) -> float:
    return 1 + (situation.turn / situation.weights.patience) ** 2


def _boldness(situation: Situation) -> float:
    strength = situation.values.strength
    ours, theirs = strength[situation.side], strength[1 - situation.side]
    return max(BOLDNESS[0], min(BOLDNESS[1], (ours + 1) / (theirs + 1)))


def _far_edge(situation: Situation, team: TeamId) -> Goal:
    tabletop, moves = situation.tabletop, situation.world.teams[team].kind.moves
    movement, edge = situation.rules.movement, tabletop.home(1 - situation.side).edge_hexes
    step, covered = movement.steps[moves].open, situation.doctrine.covered_routes
    pull = situation.weights.dash * situation.values.of[team].worth * _urgency(situation) / step
    extra = extra_costs(situation, team) if covered else ()
    pace = tabletop.battlefield.pace[moves]
    way = distance_field(pace, edge, tabletop.occupancy.impassable, extra)
    purpose = f"on {'a covered route' if covered else 'the way'} to the enemy's edge"
    # There is no gain in reaching the edge before anyone may leave by it.
    wait = mission_of(situation.world).turns_before_exits(tabletop, situation.side)
    near_enough = points_to_edge(tabletop, team, Gait.MOVE) + max(0, wait - 1) * movement.points
    return Goal(way, pull, near_enough, situation.weights.linger, purpose)


def _main_body(situation: Situation) -> HexSet:
    """The hexes of the strongest platoon that fights on foot, or else of any that fights."""
    world = situation.world
    fighting = [
        teams
        for platoon in world.platoons_of(situation.side).values()
        if not platoon.recce and (teams := world.present(platoon))
    ]

    def strength(teams: list[TeamId]) -> tuple[bool, int]:
        kinds = [world.teams[team].kind for team in teams]
        return kinds[0].moves is Mobility.FOOT, sum(kind.cost for kind in kinds)

    return situation.board.set_of(map(world.where, max(fighting, key=strength, default=[])))


def _enemies_to_close_with(situation: Situation, team: TeamId) -> HexSet:
    """The hexes of the enemies that a team should march on: it can harm and catch them."""
    world, board = situation.imagined.world, situation.board
    weapons = [situation.rules.weapons[key] for key in world.teams[team].kind.weapons]
    harms = {armour for weapon in weapons for armour, column in weapon.columns.items() if column}
    standing = running = 0
    for enemy in situation.imagined.occupancy.teams[1 - situation.side]:
        if world.teams[enemy].kind.armour in harms:
            if situation.values.runs[enemy]:
                running |= board.bit(world.where(enemy))
            else:
                standing |= board.bit(world.where(enemy))
    home = situation.tabletop.home(situation.side).half
    lanes = (lane for lane in situation.lanes if world.teams[lane.team].kind.armour in harms)
    screen = home & board.set_of(at for lane in lanes for at in lane.halts)
    if situation.values.leads:
        return screen or running
    anyone = situation.imagined.occupancy.held[1 - situation.side]
    return standing | screen or running or anyone or _midfield(situation)


def _midfield(situation: Situation) -> HexSet:
    home, side = situation.tabletop.home, situation.side
    return situation.board.around(home(side).half, 2) & home(1 - side).half
