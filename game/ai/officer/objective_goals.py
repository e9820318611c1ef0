"""Where a team goes under its platoon's assignment, and what claiming an objective is worth."""

from game.ai.officer.assignments import Assignment, Duty, goes_in_on_foot
from game.ai.officer.contacts import has_trait
from game.ai.officer.situation import Situation
from game.board.hexes import HexSet
from game.board.terrain import Mobility
from game.rules.missions.objectives import can_claim, claimants
from game.world.components import TeamId
from game.world.kinds import Armour, Trait
from game.world.objectives import in_a_sentence

GUARD_RADIUS = 2
"""How far from its objective a guard may stand, unless its weapon has the range for more."""
TURNS_TO_FIGHT = 2
MOST_HASTE = 6
COUNTER_ATTACK_REACH = 7
UNOPPOSED = 130
"""Vehicles go on ahead to an objective that needs no more strength than this."""
STAND_OFF = 9
RESERVE_RADIUS, COMMITTED_AT = 4, 3
"""A reserve waits this far from its objective, until an enemy comes this near to that."""


def fires_in_support(situation: Situation, team: TeamId) -> bool:
    """Whether a team belongs to the base of fire, and not to those who go in."""
    world, kind = situation.world, situation.world.teams[team].kind
    if not can_claim(world, team) or has_trait(situation.tabletop, team, Trait.SET_UP):
        return True
    if kind.moves is not Mobility.FOOT or kind.rat <= kind.cq:
        return False
    others = situation.tabletop.occupancy.teams[situation.side]
    return situation.turns_left > 2 and any(goes_in_on_foot(world, each) for each in others)


def in_reserve(situation: Situation, team: TeamId, job: Assignment) -> bool:
    """Whether a team's platoon is the last of several that guard one hex on foot, and can wait."""
    if not (situation.doctrine.keeps_a_reserve and job.duty is Duty.GUARD and job.claims):
        return False
    world, threatened = situation.world, situation.board.within(job.at, COMMITTED_AT)
    guards = [
        key
        for key, other in situation.assignments.items()
        if other.at == job.at and goes_in_on_foot(world, world.platoons[key].command_team)
    ]
    last = len(guards) > 1 and world.teams[team].platoon == max(guards)
    enemies = situation.tabletop.occupancy.held[1 - situation.side]
    return last and situation.turns_left > 2 and not threatened & enemies


def station(situation: Situation, team: TeamId, job: Assignment) -> tuple[int, str]:
    """How many hexes short of its assignment a team may stop, and why it goes there."""
    name = in_a_sentence(job.name)
    weapons = situation.world.teams[team].kind.weapons
    longest = max((situation.rules.weapons[key].range[1] for key in weapons), default=0)
    supports = fires_in_support(situation, team)
    if job.duty is Duty.LEAVE:
        if has_trait(situation.tabletop, team, Trait.SET_UP):
            return 99, "to cover the others' way out"
        return 0, "on the way off the table"
    if in_reserve(situation, team, job):
        return RESERVE_RADIUS, f"to wait in reserve behind {name}"
    if job.duty.defends:
        deed = f"to guard {name}" if job.duty is Duty.GUARD else "to stand in the enemy's way"
        return max(GUARD_RADIUS, longest // 2) if supports else GUARD_RADIUS, deed
    radius, deed = 0, f"to take {name}"
    if supports:
        radius, deed = longest * 3 // 5, f"to join the base of fire against {name}"
    elif job.duty is Duty.HUNT:
        radius, deed = 2, f"to close with {name}"
    if job.need > UNOPPOSED and situation.world.teams[team].kind.armour is not Armour.GROUP:
        radius = max(radius, min(STAND_OFF, _infantry_distance(situation, job) - 1))
    return radius, deed


def _infantry_distance(situation: Situation, job: Assignment) -> int:
    """How far the foremost men on foot have to go. Vehicles that outran them would be alone."""
    world = situation.world
    distances = sorted(
        situation.board.distance(world.position[team], job.at)
        for team in situation.tabletop.occupancy.teams[situation.side]
        if team in world.position and team not in world.state and goes_in_on_foot(world, team)
        and situation.job(team) == job
    )  # fmt: skip
    return distances[1] if len(distances) > 2 and situation.turns_until(job.deadline) > 3 else 0


def haste(situation: Situation, job: Assignment, moves_needed: float) -> float:
    """How hard to hurry to a job: more as the time to spare runs out, and less once it is gone."""
    if job.duty.defends:
        return 1
    spare = situation.turns_until(job.deadline) - moves_needed
    if spare < -1:
        return 0.5
    hurry = 1 + situation.weights.deadline / max(0.5, spare - TURNS_TO_FIGHT + 1)
    return min(MOST_HASTE, hurry) * min(1, job.worth)


def claims_worth(situation: Situation, team: TeamId) -> list[tuple[HexSet, float]]:
    """The hexes in which this team would claim an objective, and what that would add."""
    if not can_claim(situation.world, team) or team in situation.world.state:
        return []
    found = []
    for ground, stake in situation.ground_to_hold:
        friends = sum(
            situation.world.teams[each].side == situation.side and each != team
            for each in claimants(situation.tabletop, ground)
        )
        worth = stake / (1 + friends) ** 2
        found.append((situation.board.within(ground, situation.rules.ranges.claim), worth))
    return found


def unseating(situation: Situation, target: TeamId) -> float:
    """The worth of pinning or destroying an enemy who claims an objective that we are near."""
    world, worth = situation.world, 0.0
    for ground, stake in situation.ground_to_hold:
        claiming = claimants(situation.tabletop, ground)
        if target in claiming:
            near = situation.board.within(ground, COUNTER_ATTACK_REACH)
            ours = near & situation.tabletop.occupancy.held[situation.side]
            there = any(world.teams[each].side == situation.side for each in claiming)
            theirs = sum(world.teams[each].side != situation.side for each in claiming)
            worth += stake * (1 if there else 0.3 * bool(ours)) / theirs
    return worth
