"""The orders for barrages and smoke (13.1, 13.2)."""

from functools import partial

from game.battle.choices import Choices
from game.battle.decisions import Agenda, FireTeams, Step
from game.battle.handlers.plan import Plan, require_on_board, require_own, require_weapon
from game.battle.orders import CallBarrage, CallSmoke, FireSmoke
from game.board.hexes import Hex
from game.rules import support, targeting
from game.rules.action_points import affords, pay, price
from game.rules.events import Acted, AnyEvent, BarrageCalled, Deed, SmokeLaid
from game.rules.refusal import Refusal, RefusedError, refuse_if, require
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

NO_SMOKE = Refusal("no_smoke", "Your side has no smoke left to call", "13.2")


def list_calls(top: Tabletop, decision: FireTeams, choices: Choices) -> None:
    company = top.world.companies[decision.side]
    barrage = not support.why_no_barrage(top, decision.side)
    if not (barrage or company.smoke):
        return
    for team in top.occupancy.teams[decision.side]:
        if support.why_no_call(top, team) or not affords(top, team, top.rules.support.cost):
            continue
        hexes = support.hexes_to_call_on(top, team)
        for kind, offered in ((CallBarrage, barrage), (CallSmoke, company.smoke)):
            if offered:
                choices.add_each(kind, team, hexes, partial(kind, team))


def list_smoke_rounds(top: Tabletop, decision: FireTeams, choices: Choices) -> None:
    for team in top.occupancy.teams[decision.side] if top.world.smoke_rounds else ():
        for key in top.world.teams[team].kind.weapons:
            if not _why_no_smoke(top, team, key) and affords(
                top, team, top.rules.action_points.shot
            ):
                hexes = support.hexes_to_smoke(top, team, top.rules.weapons[key])
                choices.add_each(FireSmoke, team, hexes, partial(FireSmoke, team, key))


def _why_no_smoke(top: Tabletop, team: TeamId, key: str) -> Refusal | None:
    if not support.smoke_rounds_left(top, team, key):
        return support.NO_SMOKE_ROUNDS
    return targeting.why_no_fire(top, team) or targeting.why_not_set_up(top, team, key)


def call(top: Tabletop, decision: FireTeams, order: CallBarrage | CallSmoke) -> Plan:
    side, team, at, rules = decision.side, order.team, order.at, top.rules.support
    require_own(top, side, team)
    company, barrage = top.world.companies[side], isinstance(order, CallBarrage)
    refuse_if(support.why_no_barrage(top, side) if barrage else None)
    require(barrage or company.smoke, NO_SMOKE)
    refuse_if(support.why_no_call(top, team))
    require_on_board(top, at)
    near = top.board.distance(top.world.position[team], at) <= rules.range
    require(near, Refusal("out_of_range", f"Call it within {rules.range} hexes", "13.1"))
    _require_seen(top, team, at, top.occupancy.sight.sees(top.world.position[team], at))
    covered = tuple(top.board.hexes(support.with_neighbours(top, at)))
    event = BarrageCalled(side, team, at) if barrage else SmokeLaid(side, team, at, covered, None)
    return _as_its_shot(top, decision, team, rules.cost, event)


def fire_smoke(top: Tabletop, decision: FireTeams, order: FireSmoke) -> Plan:
    team, at = order.team, order.at
    require_own(top, decision.side, team)
    weapon = require_weapon(top, team, order.weapon)
    refuse_if(_why_no_smoke(top, team, order.weapon))
    require_on_board(top, at)
    if not top.board.has(targeting.field_of_fire(top, team, weapon), at):
        raise RefusedError(targeting.why_not_in_field(top, team, weapon, at))
    _require_seen(top, team, at, top.board.has(support.hexes_to_smoke(top, team, weapon), at))
    event = SmokeLaid(decision.side, team, at, (at,), order.weapon)
    return _as_its_shot(top, decision, team, top.rules.action_points.shot, event)


def _require_seen(top: Tabletop, team: TeamId, at: Hex, seen: bool) -> None:
    if not seen:
        raise RefusedError(targeting.why_unseen(top, team, at))


def _as_its_shot(
    top: Tabletop, decision: FireTeams, team: TeamId, action: int, event: AnyEvent
) -> Plan:
    cost = price(top, team, action)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, team, cost)
        top.emit(Acted(team, Deed.FIRE))
        top.emit(event)
        return (decision,)

    return Plan(cost, carry_out)
