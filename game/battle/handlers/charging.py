"""The orders of the Assault phase (9.1)."""

from functools import partial

from game.battle.choices import Choices
from game.battle.decisions import Agenda, ChargeTeams, OfferCounter, Step
from game.battle.handlers.checked_order import (
    OCCUPIED,
    CheckedOrder,
    require_enemy,
    require_on_board,
    require_own,
)
from game.battle.handlers.routes import route
from game.battle.orders import Charge
from game.rules import melee, targeting
from game.rules.action_points import affords, pay, price
from game.rules.events import Acted, Deed, Gait
from game.rules.fog.stopping import cut_short
from game.rules.refusal import Refusal, RefusedError, refuse_if, require
from game.rules.tabletop import Tabletop

NOT_BESIDE = Refusal("not_beside_target", "A charge must end next to its target", "9.1")


def list_charges(tabletop: Tabletop, decision: ChargeTeams, choices: Choices) -> None:
    board, enemies = tabletop.board, tabletop.occupancy.held[1 - decision.side]
    cost, beside = tabletop.rules.action_points.charge, tabletop.occupancy.zone[1 - decision.side]
    for team in tabletop.occupancy.teams[decision.side]:
        if melee.why_no_charge(tabletop, team) or not affords(tabletop, team, cost):
            continue
        if not (ends := melee.charge_ends(tabletop, team) & beside):
            continue
        for at in board.hexes(board.around(ends) & enemies):
            for target in targeting.exposed_in(tabletop, at):
                if targeting.sees(tabletop, team, target):
                    hexes = ends & board.within(at, 1)
                    choices.add_each(Charge, team, hexes, partial(Charge, team, target))


def charge(tabletop: Tabletop, decision: ChargeTeams, order: Charge) -> CheckedOrder:
    team, target = order.team, order.target
    require_own(tabletop, decision.side, team)
    require_enemy(tabletop, decision.side, target)
    refuse_if(melee.why_no_charge(tabletop, team))
    require(not tabletop.world.inside_carrier(target), targeting.INSIDE)
    if not targeting.sees(tabletop, team, target):
        raise RefusedError(targeting.why_unseen(tabletop, team, tabletop.world.where(target)))
    require_on_board(tabletop, order.to)
    require(tabletop.board.distance(order.to, tabletop.world.where(target)) == 1, NOT_BESIDE)
    require(tabletop.occupancy.occupant.get(order.to, team) == team, OCCUPIED)
    points = tabletop.rules.movement.charge_points
    path = route(tabletop, team, Gait.CHARGE, points, order.to, order.via)
    cost = price(tabletop, team, tabletop.rules.action_points.charge)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, team, cost)
        tabletop.emit(Acted(team, Deed.CHARGE))
        way, enemy = cut_short(tabletop, team, path, Gait.CHARGE)
        return OfferCounter(1 - decision.side, order, way, Gait.CHARGE, enemy), decision

    return CheckedOrder(cost, carry_out, path)
