"""Standing orders: what a player wants done when a counter is on offer, so as not to be asked."""

from enum import StrEnum

from msgspec import Struct

from game.battle.choices import Choices
from game.battle.decisions import OfferDodge
from game.battle.orders import Decline
from game.battle.state_machine import Battle
from game.world.components import TeamId


class Standing(StrEnum):
    ASK = "ask"
    WORTH_IT = "worth_it"
    """Ask, but only when a counter is well worth its AP."""
    AUTOMATIC = "automatic"
    HOLD_FIRE = "hold_fire"


class StandingOrders(Struct, forbid_unknown_fields=True):
    company: Standing = Standing.ASK
    teams: dict[TeamId, Standing] = {}
    """The teams that have a standing order of their own, in place of the company's."""

    def of(self, team: TeamId) -> Standing:
        return self.teams.get(team, self.company)

    def counters(self, battle: Battle, *standings: Standing) -> Choices:
        """The counters on offer to teams under these standing orders."""
        decision = battle.decision
        dodger = decision.order.target if isinstance(decision, OfferDodge) else ""
        groups = [
            group
            for group in battle.legal_orders().groups
            if group.kind is not Decline and self.of(group.team or dodger) in standings
        ]
        return Choices(battle.tabletop.board, groups)


def for_a_new_battle() -> tuple[StandingOrders, StandingOrders]:
    return StandingOrders(Standing.WORTH_IT), StandingOrders(Standing.WORTH_IT)
