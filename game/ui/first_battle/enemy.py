"""The course's enemy. It keeps to the rules and the dice, but stays where the lesson puts it."""

from game.ai.officer.doctrine import REGULAR
from game.ai.officer.officer import Officer
from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.rules.fog.sighting import hidden

_KEPT = 2
"""The AP that it keeps for counters."""


class Sparring:
    """Only its recce moves. Men who are hidden wait for a move to counter."""

    def __init__(self) -> None:
        self._officer = Officer(REGULAR)

    def __call__(self, battle: Battle) -> o.AnyOrder:
        if isinstance(battle.decision, d.ChargeTeams):
            return _steady(battle) or o.EndPhase()
        order, world = self._officer.choose(battle), battle.world
        moves = isinstance(order, o.Move | o.DigIn) and not world.teams[order.team].kind.recce
        shows = isinstance(order, o.FireOrder | o.AreaFire) and hidden(battle.tabletop, order.team)
        return battle.legal_orders().only(o.EndPhase, o.Decline)[0] if moves or shows else order


def _steady(battle: Battle) -> o.AnyOrder | None:
    """It shakes off what it can, so that only a charge in the same turn can use suppression."""
    orders = (
        order for order in battle.legal_orders().only(o.Steady) if isinstance(order, o.Steady)
    )
    spare = battle.world.companies[battle.decision.side].action_points - _KEPT
    return max((it for it in orders if it.points <= spare), key=lambda it: it.points, default=None)
