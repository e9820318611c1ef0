"""The orders of the Assault phase (9.1)."""

from functools import partial

from game.battle.choices import Choices
from game.battle.decisions import Agenda, ChargeTeams, OfferCounter, Step
from game.battle.handlers.plan import OCCUPIED, Plan, require_enemy, require_on_board, require_own
from game.battle.handlers.routes import route
from game.battle.orders import Charge
from game.rules import melee, targeting
from game.rules.action_points import affords, pay, price
from game.rules.events import Acted, Deed, Gait
from game.rules.fog.stopping import cut_short
from game.rules.refusal import Refusal, RefusedError, refuse_if, require
from game.rules.tabletop import Tabletop

NOT_BESIDE = Refusal("not_beside_target", "A charge must end next to its target", "9.1")


def list_charges(top: Tabletop, decision: ChargeTeams, choices: Choices) -> None:
    board, enemies = top.board, top.occupancy.held[1 - decision.side]
    for team in top.occupancy.teams[decision.side]:
        if melee.why_no_charge(top, team) or not affords(top, team, top.rules.action_points.charge):
            continue
        if not (ends := melee.charge_ends(top, team) & top.occupancy.zone[1 - decision.side]):
            continue
        for at in board.hexes(board.around(ends) & enemies):
            for target in targeting.exposed_in(top, at):
                if targeting.sees(top, team, target):
                    hexes = ends & board.within(at, 1)
                    choices.add_each(Charge, team, hexes, partial(Charge, team, target))


def charge(top: Tabletop, decision: ChargeTeams, order: Charge) -> Plan:
    team, target = order.team, order.target
    require_own(top, decision.side, team)
    require_enemy(top, decision.side, target)
    refuse_if(melee.why_no_charge(top, team))
    require(not top.world.inside_carrier(target), targeting.INSIDE)
    if not targeting.sees(top, team, target):
        raise RefusedError(targeting.why_unseen(top, team, top.world.where(target)))
    require_on_board(top, order.to)
    require(top.board.distance(order.to, top.world.where(target)) == 1, NOT_BESIDE)
    require(top.occupancy.occupant.get(order.to, team) == team, OCCUPIED)
    path = route(top, team, Gait.CHARGE, top.rules.movement.charge_points, order.to, order.via)
    cost = price(top, team, top.rules.action_points.charge)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, team, cost)
        top.emit(Acted(team, Deed.CHARGE))
        way, enemy = cut_short(top, team, path, Gait.CHARGE)
        return OfferCounter(1 - decision.side, order, way, Gait.CHARGE, enemy), decision

    return Plan(cost, carry_out, path)
