"""The orders for barrages and smoke (13.1, 13.2)."""

from functools import partial

from game.battle.choices import Choices
from game.battle.decisions import Agenda, FireTeams, Step
from game.battle.handlers.checked_order import (
    CheckedOrder,
    require_on_board,
    require_own,
    require_weapon,
)
from game.battle.orders import CallBarrage, CallSmoke, FireSmoke
from game.board.hexes import Hex
from game.rules import support, targeting
from game.rules.action_points import affords, pay, price
from game.rules.events import Acted, AnyEvent, BarrageCalled, Deed, SmokeLaid
from game.rules.refusal import Refusal, RefusedError, refuse_if, require
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

NO_SMOKE = Refusal("no_smoke", "Your side has no smoke left to call", "13.2")


def list_calls(tabletop: Tabletop, decision: FireTeams, choices: Choices) -> None:
    company, cost = tabletop.world.companies[decision.side], tabletop.rules.support.cost
    barrage = not support.why_no_barrage(tabletop, decision.side)
    if not (barrage or company.smoke):
        return
    for team in tabletop.occupancy.teams[decision.side]:
        if support.why_no_call(tabletop, team) or not affords(tabletop, team, cost):
            continue
        hexes = support.hexes_to_call_on(tabletop, team)
        for kind, offered in ((CallBarrage, barrage), (CallSmoke, company.smoke)):
            if offered:
                choices.add_each(kind, team, hexes, partial(kind, team))


def list_smoke_rounds(tabletop: Tabletop, decision: FireTeams, choices: Choices) -> None:
    shot = tabletop.rules.action_points.shot
    for team in tabletop.occupancy.teams[decision.side] if tabletop.world.smoke_rounds else ():
        for key in tabletop.world.teams[team].kind.weapons:
            if not _why_no_smoke(tabletop, team, key) and affords(tabletop, team, shot):
                hexes = support.hexes_to_smoke(tabletop, team, tabletop.rules.weapons[key])
                choices.add_each(FireSmoke, team, hexes, partial(FireSmoke, team, key))


def _why_no_smoke(tabletop: Tabletop, team: TeamId, key: str) -> Refusal | None:
    if not support.smoke_rounds_left(tabletop, team, key):
        return support.NO_SMOKE_ROUNDS
    return targeting.why_no_fire(tabletop, team) or targeting.why_not_set_up(tabletop, team, key)


def call(tabletop: Tabletop, decision: FireTeams, order: CallBarrage | CallSmoke) -> CheckedOrder:
    side, team, at, rules = decision.side, order.team, order.at, tabletop.rules.support
    require_own(tabletop, side, team)
    company, barrage = tabletop.world.companies[side], isinstance(order, CallBarrage)
    refuse_if(support.why_no_barrage(tabletop, side) if barrage else None)
    require(barrage or company.smoke, NO_SMOKE)
    refuse_if(support.why_no_call(tabletop, team))
    require_on_board(tabletop, at)
    here = tabletop.world.position[team]
    near = tabletop.board.distance(here, at) <= rules.range
    require(near, Refusal("out_of_range", f"Call it within {rules.range} hexes", "13.1"))
    _require_seen(tabletop, team, at, tabletop.occupancy.sight.sees(here, at))
    covered = tuple(tabletop.board.hexes(support.with_neighbours(tabletop, at)))
    event = BarrageCalled(side, team, at) if barrage else SmokeLaid(side, team, at, covered, None)
    return _as_its_shot(tabletop, decision, team, rules.cost, event)


def fire_smoke(tabletop: Tabletop, decision: FireTeams, order: FireSmoke) -> CheckedOrder:
    team, at = order.team, order.at
    require_own(tabletop, decision.side, team)
    weapon = require_weapon(tabletop, team, order.weapon)
    refuse_if(_why_no_smoke(tabletop, team, order.weapon))
    require_on_board(tabletop, at)
    if not tabletop.board.has(targeting.field_of_fire(tabletop, team, weapon), at):
        raise RefusedError(targeting.why_not_in_field(tabletop, team, weapon, at))
    in_sight = support.hexes_to_smoke(tabletop, team, weapon)
    _require_seen(tabletop, team, at, tabletop.board.has(in_sight, at))
    event = SmokeLaid(decision.side, team, at, (at,), order.weapon)
    return _as_its_shot(tabletop, decision, team, tabletop.rules.action_points.shot, event)


def _require_seen(tabletop: Tabletop, team: TeamId, at: Hex, seen: bool) -> None:
    if not seen:
        raise RefusedError(targeting.why_unseen(tabletop, team, at))


def _as_its_shot(
    tabletop: Tabletop, decision: FireTeams, team: TeamId, action: int, event: AnyEvent
) -> CheckedOrder:
    cost = price(tabletop, team, action)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, team, cost)
        tabletop.emit(Acted(team, Deed.FIRE))
        tabletop.emit(event)
        return (decision,)

    return CheckedOrder(cost, carry_out)
