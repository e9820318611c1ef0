"""Rule 2.1: what makes a legal company, and what it costs."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.data import RulesData
from game.world.force import CommanderPlan, Force, PlatoonPlan

PLATOONS_IN_A_COMPANY = range(4, 11)
TEAMS_IN_A_PLATOON = range(2, 6)


class ForceFault(NamedTuple):
    cause: str
    """What is wrong, as a clause that follows the name of the platoon or the company."""
    mend: str
    """What the rule asks, as a sentence."""


def platoon_fault(
    rules: RulesData, kinds: Sequence[str], *, whole: bool = True
) -> ForceFault | None:
    """A position may show only part of a platoon or of a company, so it needn't be `whole`."""
    if fault := _size_fault("platoon", "team", len(kinds), TEAMS_IN_A_PLATOON, whole):
        return fault
    by_role = {rules.teams[kind].recce: kind for kind in kinds}
    if len(by_role) > 1:
        cause = f'is only partly recce: "{by_role[True]}" is, and "{by_role[False]}" is not'
        return ForceFault(cause, "A platoon's teams are all recce, or none is (2.1).")
    return None


def company_fault(platoons: int, *, whole: bool = True) -> ForceFault | None:
    return _size_fault("company", "platoon", platoons, PLATOONS_IN_A_COMPANY, whole)


def budget_fault(rules: RulesData, force: Force, budget: int) -> ForceFault | None:
    if (cost := force_cost(rules, force)) <= budget:
        return None
    return ForceFault(
        f"costs {cost} points, which is over the budget of {budget} (2.1)",
        f"Cut teams, quality or leaders worth {cost - budget}, or raise the budget.",
    )


def _size_fault(unit: str, part: str, count: int, allowed: range, whole: bool) -> ForceFault | None:
    if count in allowed or (count < allowed[0] and not whole):
        return None
    cause = f"has {count} {part}{'' if count == 1 else 's'}"
    return ForceFault(cause, f"A {unit} has {allowed[0]} to {allowed[-1]} {part}s (2.1).")


def team_cost(rules: RulesData, kind: str, quality: int) -> int:
    """Rounded to the nearest point, halves up."""
    return (rules.teams[kind].cost * rules.costs.quality[quality] + 50) // 100


def commander_cost(rules: RulesData, plan: CommanderPlan) -> int:
    return team_cost(rules, plan.team, plan.quality) + rules.costs.leader[plan.leader]


def platoon_cost(rules: RulesData, plan: PlatoonPlan) -> int:
    teams = zip(plan.teams, plan.qualities, strict=True)
    return sum(team_cost(rules, *team) for team in teams) + rules.costs.leader[plan.leader]


def force_cost(rules: RulesData, force: Force) -> int:
    platoons = sum(platoon_cost(rules, plan) for plan in force.platoons)
    return commander_cost(rules, force.commander) + platoons
