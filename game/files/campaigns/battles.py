"""A campaign's battle: its scenario, with the player's company in the place of one side's."""

from pathlib import Path

from msgspec.structs import replace

from game.files.campaigns.read import Campaign, campaign_warnings, named_force
from game.files.catalogue import find
from game.files.forces import checked
from game.files.kinds import FileKind
from game.files.problems import Problem
from game.files.rules.read import standard_rules
from game.files.scenario import Scenario, load_scenario
from game.files.toml.typed import KeyPath
from game.rules.missions.stock import MissionName
from game.world.components import Side
from game.world.force import EDITION, Force
from game.world.mission_plan import MissionPlan
from game.world.objectives import AnyObjective
from game.world.store import World


def scenario_of(campaign: Campaign, path: Path, number: int, edition: int = EDITION) -> Scenario:
    """A battle's scenario, before the player's company is put into it. Raises FileError."""
    battle, place = campaign.battles[number], KeyPath(path) / "battles" / number
    if battle.mission is MissionName.OWN:
        raise (place / "mission").error('"own" is no stock mission', "Take the key out.")
    scenario = load_scenario(
        find(FileKind.SCENARIO, battle.scenario, place / "scenario"),
        map_file=find(FileKind.MAP, battle.map, place / "map") if battle.map else None,
        mission=battle.mission,
        any_cost=edition != EDITION,
        edition=edition,
    )
    if battle.enemy is not None:
        enemy = named_force(battle.enemy, scenario.rules, place / "enemy")
        scenario = with_company(scenario, 1 - battle.side, enemy)
    briefings = list(scenario.briefings)
    if battle.briefing and scenario.plan:
        briefings[battle.side != scenario.plan.first] = battle.briefing
    return scenario.changed(
        name=battle.name, key="", briefings=(briefings[0], briefings[1]), fog=campaign.fog
    )


def with_company(scenario: Scenario, side: Side, force: Force) -> Scenario:
    """Give a side this force, of any size and cost. Raises FileError if the rules lack a team."""
    force = checked(force, scenario.rules, KeyPath(force.name), whole=False)
    first, second = scenario.forces
    changed = scenario.changed(forces=(first, force) if side else (force, second), own_plan=None)
    if not scenario.own_plan:
        return changed
    plan = _refitted(scenario.own_plan, side, scenario.muster(), changed.muster())
    return changed.changed(own_plan=plan)


def _refitted(plan: MissionPlan, side: Side, was: World, now: World) -> MissionPlan:
    """Fit a plan to a side's new platoons: they deploy freely, and the last are the late ones."""
    keys, ours = list(now.platoons_of(side)), plan.sides[side]
    late = sorted(ours.arrivals, key=lambda arrival: arrival.turn)[: len(keys) - 1]
    ours = replace(
        ours,
        deploy=tuple(dict.fromkeys((*ours.deploy, *ours.position.values()))),
        position={},
        aboard={},
        suppressed={},
        alternatives=(),
        arrivals=tuple(
            replace(arrival, platoon=key)
            for arrival, key in zip(late, keys[len(keys) - len(late) :], strict=True)
        ),
    )

    def refitted(objective: AnyObjective) -> AnyObjective:
        if (quarry := was.platoons.get(objective.quarry or "")) and quarry.side == side:
            number = min(quarry.number, len(keys))
            return replace(objective, platoon=keys[number - 1])
        if objective.way_out and objective.seeker == side:
            teams = sum(listed.side == side for listed in now.teams.values())
            return replace(objective, teams=min(objective.leavers, teams))
        return objective

    sides = (plan.sides[0], ours) if side else (ours, plan.sides[1])
    return replace(plan, sides=sides, objectives=tuple(map(refitted, plan.objectives)))


def shipped_company(campaign: Campaign, path: Path) -> Force:
    return named_force(campaign.company, standard_rules(), KeyPath(path) / "company")


def check_battles(campaign: Campaign, path: Path) -> list[Problem]:
    """Open all that a campaign names, and give its warnings. Raises FileError."""
    company, warnings = shipped_company(campaign, path), list(campaign_warnings(campaign, path))
    for number, battle in enumerate(campaign.battles):
        warnings += with_company(scenario_of(campaign, path, number), battle.side, company).warnings
    return list(dict.fromkeys(warnings))
