"""The orders that all three phases share: steadying a team (3.4), and ending the phase."""

from game.battle.choices import Choices
from game.battle.decisions import Agenda, PhaseDecision, Step
from game.battle.handlers.checked_order import CheckedOrder, require_own
from game.battle.orders import EndPhase, Steady
from game.rules.action_points import FREE, pay, price
from game.rules.fog.umpire import look_around
from game.rules.refusal import Refusal, require
from game.rules.tabletop import Tabletop

NO_POINTS = Refusal("no_points", "This team hasn't that many suppression points to pay off", "3.4")


def list_shared(tabletop: Tabletop, decision: PhaseDecision, choices: Choices) -> None:
    world = tabletop.world
    left = world.companies[decision.side].action_points
    for team in tabletop.occupancy.teams[decision.side] if left else ():
        if die := world.baby_die.get(team):
            for points in range(1, min(die.points, left) + 1):
                choices.add(Steady(team, points))
    choices.add(EndPhase())


def steady(tabletop: Tabletop, decision: PhaseDecision, order: Steady) -> CheckedOrder:
    require_own(tabletop, decision.side, order.team)
    require(1 <= order.points <= tabletop.world.points(order.team), NO_POINTS)
    cost = price(tabletop, order.team, 0, order.points)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, order.team, cost)
        if not tabletop.rules.ranges.shaken_teams_hide:
            look_around(tabletop)  # it may now have gone to ground
        return (decision,)

    return CheckedOrder(cost, carry_out)


def end_phase(tabletop: Tabletop, decision: PhaseDecision, order: EndPhase) -> CheckedOrder:
    return CheckedOrder(FREE, lambda tabletop, _: ())
