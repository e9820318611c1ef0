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


def gives_a_lift(now: Situation, vehicle: TeamId, team: TeamId) -> bool:
    """A platoon keeps its fighting vehicles for its own men; a mere truck takes anyone."""
    driver, rider = now.world.teams[vehicle], now.world.teams[team]
    if (
        not (driver.kind.carrier or driver.kind.takes_riders)
        or rider.kind.moves is not Mobility.FOOT
    ):
        return False
    if driver.kind.recce != rider.kind.recce:
        return False
    return driver.platoon == rider.platoon or not driver.kind.weapons


def board(now: Situation, team: TeamId) -> Hint | None:
    top, world = now.top, now.world
    if team in world.aboard or world.teams[team].kind.moves is not Mobility.FOOT:
        return None
    at = world.position[team]
    if now.board.has(top.near_enemy(now.side, WORTH_A_RIDE), at) and not _rides_out(now, team):
        return None
    for vehicle in filter(None, map(top.occupancy.occupant.get, now.board.neighbours[at])):
        willing = gives_a_lift(now, vehicle, team) and not movement.why_no_move(top, vehicle)
        if (
            willing
            and _has_far_to_go(now, vehicle)
            and not movement.why_no_boarding(top, team, vehicle)
        ):
            reason = f"{now.name(team)} boards {now.name(vehicle)}: it has a long way to go"
            return Hint(Embark(team, vehicle), reason)
    return None


def _rides_out(now: Situation, team: TeamId) -> bool:
    return now.values.runs[team] or bool((job := now.job(team)) and job.duty is Duty.LEAVE)


def _has_far_to_go(now: Situation, vehicle: TeamId) -> bool:
    """Men board only while this holds, and leave a halted vehicle only once it doesn't."""
    if _rides_out(now, vehicle):
        return True
    if job := now.job(vehicle):
        return now.board.distance(now.world.where(vehicle), job.at) > WORTH_A_RIDE
    index, kind = now.board.index[now.world.position[vehicle]], now.world.teams[vehicle].kind
    enemy = now.top.near_enemy(now.side, GET_DOWN)
    way = distance_field(now.top.battlefield.pace[kind.moves], enemy, now.top.occupancy.impassable)
    drive = (WORTH_A_RIDE - GET_DOWN) * now.rules.movement.steps[kind.moves].open
    watched = now.threats.overlooked >> index & 1
    return way.leads_from(index) and way.cost(index) >= drive and not watched


def why_step_down(now: Situation, team: TeamId) -> str | None:
    world, vehicle = now.world, now.world.aboard[team]
    if _rides_out(now, team) and _rides_out(now, vehicle):
        return None
    if now.board.has(now.top.near_enemy(now.side, GET_DOWN), world.where(team)):
        return "the enemy is near enough to fight"
    if not (world.done(vehicle).moved or _has_far_to_go(now, vehicle)):
        return "its vehicle is going no farther"
    return None
