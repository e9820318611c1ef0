"""What a force costs (2.1)."""

from game.rules.data import RulesData
from game.world.force import CommanderPlan, Force, PlatoonPlan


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
