"""When men ride, and when they get down (4.6)."""

from game.ai.distance_fields import distance_field
from game.ai.officer.assignments import Duty
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.orders import Embark
from game.board.terrain import Mobility
from game.rules import movement
from game.world.components import TeamId

WORTH_A_RIDE = 12
"""Men board only with every enemy farther off than this, in hexes."""
GET_DOWN = 7


def gives_a_lift(situation: Situation, vehicle: TeamId, team: TeamId) -> bool:
    """A platoon keeps its fighting vehicles for its own men; a mere truck takes anyone."""
    driver, rider = situation.world.teams[vehicle], situation.world.teams[team]
    carries = driver.kind.carrier or driver.kind.takes_riders
    if not (carries and rider.kind.moves is Mobility.FOOT):
        return False
    if driver.kind.recce != rider.kind.recce:
        return False
    return driver.platoon == rider.platoon or not driver.kind.weapons


def board(situation: Situation, team: TeamId) -> Hint | None:
    tabletop, world = situation.tabletop, situation.world
    if team in world.aboard or world.teams[team].kind.moves is not Mobility.FOOT:
        return None
    at = world.position[team]
    near_enemy = situation.board.has(tabletop.near_enemy(situation.side, WORTH_A_RIDE), at)
    if near_enemy and not _rides_out(situation, team):
        return None
    neighbours = map(tabletop.occupancy.occupant.get, situation.board.neighbours[at])
    for vehicle in filter(None, neighbours):
        if (
            gives_a_lift(situation, vehicle, team)
            and not movement.why_no_move(tabletop, vehicle)
            and _has_far_to_go(situation, vehicle)
            and not movement.why_no_boarding(tabletop, team, vehicle)
        ):
            deed = f"{situation.name(team)} boards {situation.name(vehicle)}"
            return Hint(Embark(team, vehicle), f"{deed}: it has a long way to go")
    return None


def _rides_out(situation: Situation, team: TeamId) -> bool:
    return situation.values.runs[team] or bool(
        (job := situation.job(team)) and job.duty is Duty.LEAVE
    )


def _has_far_to_go(situation: Situation, vehicle: TeamId) -> bool:
    """Whether a vehicle has far to go. If so men may board it, and stay on while it halts."""
    if _rides_out(situation, vehicle):
        return True
    if job := situation.job(vehicle):
        return situation.board.distance(situation.world.where(vehicle), job.at) > WORTH_A_RIDE
    tabletop, world = situation.tabletop, situation.world
    index, kind = situation.board.index[world.position[vehicle]], world.teams[vehicle].kind
    enemy = tabletop.near_enemy(situation.side, GET_DOWN)
    way = distance_field(
        tabletop.battlefield.pace[kind.moves], enemy, tabletop.occupancy.impassable
    )
    drive = (WORTH_A_RIDE - GET_DOWN) * situation.rules.movement.steps[kind.moves].open
    watched = situation.threats.overlooked >> index & 1
    return way.leads_from(index) and way.cost(index) >= drive and not watched


def why_step_down(situation: Situation, team: TeamId) -> str | None:
    world, vehicle = situation.world, situation.world.aboard[team]
    if _rides_out(situation, team) and _rides_out(situation, vehicle):
        return None
    near_enemy = situation.tabletop.near_enemy(situation.side, GET_DOWN)
    if situation.board.has(near_enemy, world.where(team)):
        return "the enemy is near enough to fight"
    if not (world.done(vehicle).moved or _has_far_to_go(situation, vehicle)):
        return "its vehicle is going no farther"
    return None
