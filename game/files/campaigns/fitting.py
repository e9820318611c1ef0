"""Fitting a scenario to forces that it wasn't written for (15.1)."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from game.files.campaigns.schema import BattleEffect
from game.files.forces import checked
from game.files.scenario import Scenario
from game.files.toml.typed import KeyPath
from game.rules.missions.stock import MissionName
from game.world.components import PlatoonId, Side
from game.world.force import Force, ListedPlatoon, relettered
from game.world.mission_plan import ARRIVAL_DEPTH, LateArrival, MissionPlan, SetUp, SidePlan
from game.world.objectives import AnyObjective

T = TypeVar("T")


def _with(pair: tuple[T, T], side: Side, value: T) -> tuple[T, T]:
    return (pair[0], value) if side else (value, pair[1])


def quarries(scenario: Scenario, side: Side) -> dict[PlatoonId, ListedPlatoon]:
    """The platoons of a side that an objective names."""
    named = {each.quarry for each in scenario.own_plan.objectives} if scenario.own_plan else set()
    keys = scenario.companies().platoons_of(side)
    platoons = zip(keys, scenario.forces[side].platoons, strict=True)
    return {key: platoon for key, platoon in platoons if key in named}


def with_force(
    scenario: Scenario, side: Side, force: Force, heirs: Mapping[PlatoonId, int] | None = None
) -> Scenario:
    """Give a side this force, of any size and cost. Raises FileError if the rules lack a team.

    `heirs` has the place in the force of the platoon that stands for each of the side's `quarries`.
    Without it, objectives shrink to fit the force, as they do in a campaign of format 2.
    """
    force = checked(force, scenario.rules, KeyPath(force.name), whole=False)
    changed = scenario.changed(forces=_with(scenario.forces, side, force), own_plan=None)
    if not (plan := scenario.own_plan):
        return changed
    was, now = scenario.companies(), changed.companies()
    keys = list(now.platoons_of(side))
    kept = {old: keys[place] for old, place in (heirs or {}).items()}

    def refitted(objective: AnyObjective) -> AnyObjective:
        if objective.quarry in kept:
            return replace(objective, platoon=kept[objective.quarry])
        if (quarry := was.platoons.get(objective.quarry or "")) and quarry.side == side:
            key = keys[min(quarry.number, len(keys)) - 1]
            return replace(objective, platoon=key, name=now.platoons[key].name)
        if heirs is None and objective.way_out and objective.seeker == side:
            return replace(objective, teams=min(objective.leavers, len(now.teams_of(side))))
        return objective

    sides = _with(plan.sides, side, _set_free(plan.sides[side], keys, kept))
    objectives = tuple(map(refitted, plan.objectives))
    return changed.changed(own_plan=replace(plan, sides=sides, objectives=objectives))


def _set_free(plan: SidePlan, keys: list[PlatoonId], kept: dict[PlatoonId, PlatoonId]) -> SidePlan:
    """A side's plan for new platoons: they deploy freely, and the last are the late ones."""
    free = [key for key in keys if key not in kept.values()]
    unclaimed = (arrival for arrival in plan.arrivals if arrival.platoon not in kept)
    late = sorted(unclaimed, key=lambda arrival: arrival.turn)[: max(0, len(free) - 1)]
    last = free[len(free) - len(late) :]
    new = kept | {arrival.platoon: key for arrival, key in zip(late, last, strict=True)}
    return replace(
        plan,
        deploy=tuple(dict.fromkeys((*plan.deploy, *plan.position.values()))),
        position={},
        aboard={},
        suppressed={},
        alternatives=(),
        arrivals=tuple(
            replace(it, platoon=new[it.platoon]) for it in plan.arrivals if it.platoon in new
        ),
    )


def with_plan(scenario: Scenario, plan: MissionPlan) -> Scenario:
    """The scenario with this plan, which a stock mission will no longer make afresh."""
    return scenario.changed(mission=MissionName.OWN, own_plan=plan)


def with_effect(scenario: Scenario, side: Side, effect: BattleEffect, place: KeyPath) -> Scenario:
    """The scenario with an effect on the company, which is this side. Raises FileError."""
    plan, enemy = scenario.plan, scenario.forces[1 - side]
    if effect.enemy_platoon:
        enemy = replace(enemy, platoons=(*enemy.platoons, effect.enemy_platoon))
        enemy = checked(enemy, scenario.rules, place, whole=False)
        scenario = scenario.changed(forces=_with(scenario.forces, 1 - side, enemy))
    if not plan:
        if effect.barrage or effect.smoke or effect.enemy_barrage or effect.enemy_turn:
            cause = "Probing Attack has no support, and no set turns for arrivals"
            raise place.error(cause, 'Keep to "text" and "enemy_platoon" here.')
        return scenario
    ours, theirs = plan.sides[side], plan.sides[1 - side]
    ours = replace(ours, barrages=ours.barrages + effect.barrage, smoke=ours.smoke + effect.smoke)
    theirs = replace(theirs, barrages=theirs.barrages + effect.enemy_barrage)
    if effect.enemy_turn:
        if not effect.enemy_platoon or effect.enemy_turn > plan.turns:
            mend = f'Give it an "enemy_platoon", and a turn from 1 to {plan.turns}.'
            raise (place / "enemy_turn").error("nobody would arrive", mend)
        *_, key = scenario.companies().platoons_of(1 - side)
        hexes = scenario.battlefield.homes[theirs.edge].strip(ARRIVAL_DEPTH)
        arrivals = (*theirs.arrivals, LateArrival(key, effect.enemy_turn, hexes))
        theirs = replace(theirs, arrivals=tuple(sorted(arrivals, key=lambda it: it.turn)))
    return with_plan(scenario, replace(plan, sides=_with((theirs, theirs), side, ours)))


def with_sides_swapped(scenario: Scenario) -> Scenario:
    """The same battle, in which each side has the other's number, and so the other's colour."""
    forces = scenario.forces[::-1]
    if not (plan := scenario.plan):
        return scenario.changed(forces=forces)
    sides = _with_other_letter(plan.sides[1]), _with_other_letter(plan.sides[0])
    plan = MissionPlan(plan.turns, 1 - plan.first, sides, tuple(map(_swapped, plan.objectives)))
    return with_plan(scenario.changed(forces=forces), plan)


def _with_other_letter(plan: SidePlan) -> SidePlan:
    def keyed(table: dict[str, T]) -> dict[str, T]:
        return {relettered(key): value for key, value in table.items()}

    return replace(
        plan,
        position=keyed(plan.position),
        suppressed=keyed(plan.suppressed),
        aboard={relettered(team): relettered(vehicle) for team, vehicle in plan.aboard.items()},
        arrivals=tuple(replace(it, platoon=relettered(it.platoon)) for it in plan.arrivals),
        alternatives=tuple(SetUp(keyed(it.position), it.works) for it in plan.alternatives),
    )


def _swapped(objective: AnyObjective) -> AnyObjective:
    changes = {
        field: relettered(value) if field == "platoon" else 1 - value
        for field in ("side", "held_by", "platoon")
        if (value := getattr(objective, field, None)) is not None
    }
    return replace(objective, **changes)
