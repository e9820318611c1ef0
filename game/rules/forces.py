"""Rule 2.1: what makes a legal company, and what it costs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.data import RulesData
from game.world.components import Platoon
from game.world.force import Force, ListedPlatoon
from game.world.store import World

PLATOONS_IN_A_COMPANY = range(4, 11)
TEAMS_IN_A_PLATOON = range(2, 6)
EXCELLENT = -2


class ForceFault(NamedTuple):
    cause: str
    """What is wrong, as a clause that follows the name of the platoon or the company."""
    mend: str
    """What to do about the fault, as a sentence."""


def platoon_fault(
    rules: RulesData, kinds: Sequence[str], *, whole: bool = True
) -> ForceFault | None:
    """What is wrong with a platoon, if anything. It may be too small unless it must be `whole`."""
    if fault := _size_fault("platoon", "team", len(kinds), TEAMS_IN_A_PLATOON, whole):
        return fault
    by_role = {rules.teams[kind].recce: kind for kind in kinds}
    if len(by_role) > 1:
        cause = f'is only partly recce: "{by_role[True]}" is, and "{by_role[False]}" is not'
        return ForceFault(cause, "A platoon's teams are all recce, or none is (2.1).")
    return None


def company_fault(platoons: int, *, whole: bool = True) -> ForceFault | None:
    return _size_fault("company", "platoon", platoons, PLATOONS_IN_A_COMPANY, whole)


def fielding_fault(rules: RulesData, force: Force, budget: int) -> ForceFault | None:
    """What keeps a company of the right shape from taking the field."""
    for platoon in force.platoons if rules.company.armed_platoons else ():
        if not any(rules.teams[kind].weapons for kind in platoon.teams):
            cause = f'has no armed team in "{platoon.name}" (2.1)'
            return ForceFault(cause, "Give that platoon one.")
    leaders = [force.commander.leader, *(platoon.leader for platoon in force.platoons)]
    excellent = leaders.count(EXCELLENT)
    if excellent > (most := rules.company.most_excellent_leaders):
        cause = f"has more excellent leaders than the {most} allowed (2.1)"
        return ForceFault(cause, f"Change {excellent - most} of them from −2.")
    return budget_fault(rules, force, budget)


def budget_fault(rules: RulesData, force: Force, budget: int) -> ForceFault | None:
    if (cost := force_cost(rules, force)) > budget:
        return ForceFault(
            f"costs {cost} points, which is over the budget of {budget} (2.1)",
            f"Cut teams, quality or leaders worth {cost - budget}, or raise the budget.",
        )
    return None


def odd_size_fault(unit: Literal["company", "platoon"], count: int) -> ForceFault | None:
    """A fault of size in a scenario's own sides, where one team or one platoon will do (12.5)."""
    part, usual = (
        ("team", TEAMS_IN_A_PLATOON) if unit == "platoon" else ("platoon", PLATOONS_IN_A_COMPANY)
    )
    return _size_fault(unit, part, count, range(1, usual.stop), whole=True, rule="12.5")


def _size_fault(
    unit: str, part: str, count: int, allowed: range, whole: bool, rule: str = "2.1"
) -> ForceFault | None:
    if count in allowed or (count < allowed[0] and not whole):
        return None
    cause = f"has {count} {part}{'' if count == 1 else 's'}"
    return ForceFault(cause, f"A {unit} has {allowed[0]} to {allowed[-1]} {part}s ({rule}).")


def _percent(cost: int, percent: int) -> int:
    """A percentage of a cost, rounded to the nearest point, halves up."""
    return (cost * percent + 50) // 100


def team_cost(rules: RulesData, kind: str, quality: int) -> int:
    return _percent(rules.teams[kind].cost, rules.costs.quality[quality])


def _teams_cost(rules: RulesData, platoon: ListedPlatoon) -> int:
    teams = zip(platoon.teams, platoon.qualities, strict=True)
    return sum(team_cost(rules, kind, quality) for kind, quality in teams)


def _led_cost(rules: RulesData, teams_cost: int, leader: int, recce: bool) -> int:
    costs = rules.costs
    leading = costs.leader[leader] + _percent(teams_cost, costs.leader_percent[leader])
    return costs.platoon + costs.recce_platoon * recce + teams_cost + leading


def platoon_cost(rules: RulesData, platoon: ListedPlatoon) -> int:
    recce = rules.teams[platoon.teams[0]].recce
    return _led_cost(rules, _teams_cost(rules, platoon), platoon.leader, recce)


def mustered_cost(rules: RulesData, world: World, platoon: Platoon) -> int:
    """`platoon_cost`, for a platoon in a battle that hasn't begun."""
    teams = (world.teams[team] for team in platoon.teams)
    teams_cost = sum(team_cost(rules, team.key, team.quality) for team in teams)
    return _led_cost(rules, teams_cost, world.leader[platoon.command_team], platoon.recce)


def commander_cost(rules: RulesData, force: Force) -> int:
    """The commander's cost. He may lead any team, so his percentage is of the whole company."""
    commander, costs = force.commander, rules.costs
    own = team_cost(rules, commander.team, commander.quality)
    led = own + sum(_teams_cost(rules, platoon) for platoon in force.platoons)
    share = _percent(led, costs.commander_percent[commander.leader])
    leading = costs.leader[commander.leader] + share
    return own + leading + costs.recce_platoon * rules.teams[commander.team].recce


def force_cost(rules: RulesData, force: Force) -> int:
    platoons = sum(platoon_cost(rules, platoon) for platoon in force.platoons)
    return commander_cost(rules, force) + platoons
