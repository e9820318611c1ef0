"""The world as one side knows it. It is built up from what is known, so a secret can't stay in."""

from typing import TypeVar

from msgspec.structs import replace

from game.rules.fog.secret_list import unidentified
from game.world.components import IDLE, Activity, Feature, Platoon, Posting, Side, TeamId
from game.world.fog import LEARNT_BY_SIGHT, Fog, Knowledge
from game.world.mission_plan import MissionPlan, SidePlan
from game.world.store import World

T = TypeVar("T")

ASSUMED_ACTION_POINTS = 6
"""The enemy's AP in a side's view: enough that any team of his might counter."""


def world_seen_by(world: World, side: Side | None) -> World:
    """A copy of what a side knows of the world. Without fog, or with no side, it is all of it."""
    if side is None or not world.umpired:
        return world.copy()
    knowledge, enemy = world.knowledge(side), 1 - side
    ours = [team for team, listed in world.teams.items() if listed.side == side]
    theirs = [team for team in world.teams if team in knowledge.known]
    teams, companies = ours + theirs, world.companies.copy()
    unheard_of = {team for unit in unidentified(world, side) for team in unit.listed}
    commander = companies[enemy].commander
    companies[enemy] = replace(
        companies[enemy], action_points=ASSUMED_ACTION_POINTS, set_up=0,
        commander=None if commander in unheard_of else commander,
    )  # fmt: skip
    activity = {team: world.activity[team] for team in ours if team in world.activity}
    activity |= {team: done for team in theirs if (done := visible_activity(world, team)) != IDLE}
    features = {key: hexes for key, hexes in world.features.items() if key not in LEARNT_BY_SIGHT}
    return World(
        companies=companies,
        platoons={
            key: platoon if platoon.side == side else _enemy_platoon(world, knowledge, platoon)
            for key, platoon in world.platoons.items()
            if platoon.command_team not in unheard_of
        },
        teams=_without(world.teams, unheard_of),
        position={team: world.position[team] for team in teams if team in world.position},
        aboard={team: world.aboard[team] for team in teams if team in world.aboard},
        baby_die={team: world.baby_die[team] for team in teams if team in world.baby_die},
        state={team: world.state[team] for team in teams if team in world.state},
        leader=_without(world.leader, unheard_of),
        activity=activity,
        fate=world.fate.copy(),
        located=(*(team for team in world.located if team in ours), *knowledge.located),
        features=features | knowledge.features,
        plan=world.plan and plan_known_to(world.plan, side),
        holders=world.holders,
        exits=world.exits,
        barrages=world.barrages,
        smoke=world.smoke,
        smoke_rounds=world.smoke_rounds,
        smoke_fired=world.smoke_fired,
        shots_fired=world.shots_fired,
        side=world.side,
        phase=world.phase,
        attacker=world.attacker,
        result=world.result,
        nightfall=world.nightfall,
        fog=Fog((Knowledge(), knowledge) if side else (knowledge, Knowledge()), side),
    )


def _without(component: dict[TeamId, T], teams: set[TeamId]) -> dict[TeamId, T]:
    if not teams:
        return component.copy()
    return {team: value for team, value in component.items() if team not in teams}


def visible_activity(world: World, team: TeamId) -> Activity:
    """What the enemy may see of a team's activity. `ordered` would tell of its platoon and AP."""
    done = world.done(team)
    return replace(done, ordered=False) if done.ordered else done


def _enemy_platoon(world: World, knowledge: Knowledge, platoon: Platoon) -> Platoon:
    if platoon.posting is Posting.SCORED:
        return platoon
    met = any(
        team in knowledge.known or team in knowledge.last_seen or team in world.fate
        for team in platoon.teams
    )
    return replace(platoon, posting=Posting.COMMITTED if met else Posting.UNKNOWN)


def plan_known_to(plan: MissionPlan, side: Side) -> MissionPlan:
    """The enemy's ground is no secret, nor where and when more may come. Who comes is."""
    theirs = plan.sides[1 - side]
    works = {
        feature: len(hexes) if feature is Feature.MINES and not isinstance(hexes, int) else hexes
        for feature, hexes in ({} if theirs.alternatives else theirs.works).items()
    }
    arrivals = sorted(theirs.arrivals, key=lambda each: (each.turn, each.hexes[:1], each.roll))
    unnamed = () if theirs.secret else tuple(replace(each, platoon="") for each in arrivals)
    theirs = SidePlan(
        theirs.edge, theirs.deploy, theirs.dug_in, {}, unnamed, works, theirs.barrages,
        theirs.smoke, secret=theirs.secret,
    )  # fmt: skip
    return replace(plan, sides=(theirs, plan.sides[1]) if side else (plan.sides[0], theirs))
