"""The orders of the Fire phase, and the dodge that may answer one (6, 8)."""

from functools import partial

from game.battle.choices import Choices
from game.battle.decisions import (
    Agenda,
    FireTeams,
    OfferDodge,
    OfferDodgeMove,
    OfferFreeMoves,
    Step,
)
from game.battle.handlers.checked_order import (
    CheckedOrder,
    require_enemy,
    require_on_board,
    require_own,
    require_weapon,
)
from game.battle.orders import AreaFire, Dodge, Drive, Fire, FireOrder, Suppress
from game.rules import area_fire, he_fire, suppressive_fire, targeting
from game.rules.action_points import Cost, affords, pay, price
from game.rules.aiming import aim, open_fire, would_surprise
from game.rules.concealment import hex_cover
from game.rules.events import Acted, Attack, Deed, FreeMovesGranted, Gait
from game.rules.forced_moves import fx_roll
from game.rules.refusal import PASSENGER, RETREATING, Refusal, RefusedError, refuse_if, require
from game.rules.skill_check import Check
from game.rules.tabletop import Tabletop
from game.world.components import Side, State, TeamId
from game.world.kinds import Trait, Weapon

NOT_CLOSEST = Refusal(
    "not_closest",
    "The target must be the closest enemy, apart from those that are engaged or suppressed",
    "8.2",
)
NO_HEAVY_FIRE = Refusal("no_heavy_fire", "Only a machine gun has heavy fire", "8.3")
NO_DRIVING = Refusal("no_driving_fire", "Only a machine gun has driving fire", "8.7")


def list_shots(tabletop: Tabletop, decision: FireTeams, choices: Choices) -> None:
    shot = tabletop.rules.action_points.shot
    enemies = tabletop.occupancy.held[1 - decision.side]
    for team in tabletop.occupancy.teams[decision.side]:
        if not targeting.may_reach(tabletop, team, enemies):
            continue
        if targeting.why_no_fire(tabletop, team) or not affords(tabletop, team, 0):
            continue
        for key in tabletop.world.teams[team].kind.weapons:
            weapon = tabletop.rules.weapons[key]
            if targeting.why_not_ready(tabletop, team, key):
                continue
            if valid := targeting.valid_targets(tabletop, team, weapon):
                _list_weapon(tabletop, team, key, valid, affords(tabletop, team, shot), choices)


def _list_weapon(
    tabletop: Tabletop,
    team: TeamId,
    key: str,
    valid: list[TeamId],
    one_shot: bool,
    choices: Choices,
) -> None:
    weapon = tabletop.rules.weapons[key]
    machine_gun = Trait.MACHINE_GUN in weapon.traits
    heavy = machine_gun and affords(tabletop, team, tabletop.rules.action_points.heavy_fire)
    for target in valid:
        if one_shot and he_fire.base_column(tabletop, weapon, target):
            choices.add(Fire(team, target, key))
    for target in targeting.closest_targets(tabletop, team, valid):
        if one_shot:
            choices.add(Suppress(team, target, key))
        if heavy:
            choices.add(Suppress(team, target, key, heavy=True))
        if one_shot and machine_gun and not _why_not_drivable(tabletop, target):
            choices.add(Drive(team, target, key))


def _why_not_drivable(tabletop: Tabletop, target: TeamId) -> Refusal | None:
    armour = tabletop.world.teams[target].kind.armour
    cover = hex_cover(tabletop, tabletop.world.where(target))
    return suppressive_fire.why_not_drivable(tabletop.rules, armour, cover)


def list_area_fire(tabletop: Tabletop, decision: FireTeams, choices: Choices) -> None:
    prices = tabletop.rules.action_points
    for team in tabletop.occupancy.teams[decision.side] if tabletop.rules.area_fire.allowed else ():
        if targeting.why_no_fire(tabletop, team):
            continue
        for key in tabletop.world.teams[team].kind.weapons:
            weapon = tabletop.rules.weapons[key]
            ways = [False] if affords(tabletop, team, prices.shot) else []
            if Trait.MACHINE_GUN in weapon.traits and affords(tabletop, team, prices.heavy_fire):
                ways.append(True)
            if ways and not targeting.why_not_ready(tabletop, team, key):
                hexes = area_fire.hexes_to_fire_on(tabletop, team, weapon)
                for heavy in ways:
                    make = partial(AreaFire, team, weapon=key, heavy=heavy)
                    choices.add_each(AreaFire, team, hexes, make)


def _require_shot(tabletop: Tabletop, decision: FireTeams, order: FireOrder) -> Weapon:
    require_own(tabletop, decision.side, order.team)
    require_enemy(tabletop, decision.side, order.target)
    weapon = require_weapon(tabletop, order.team, order.weapon)
    refuse_if(targeting.why_no_fire(tabletop, order.team))
    refuse_if(targeting.why_not_ready(tabletop, order.team, order.weapon))
    refuse_if(targeting.why_not_valid(tabletop, order.team, weapon, order.target))
    return weapon


def _pay_and_open_fire(tabletop: Tabletop, team: TeamId, cost: Cost) -> None:
    surprise = would_surprise(tabletop, team)  # points that it pays off now kept it in view (5.2)
    pay(tabletop, team, cost)
    open_fire(tabletop, team, Deed.FIRE, surprise)


def fire(tabletop: Tabletop, decision: FireTeams, order: Fire) -> CheckedOrder:
    weapon = _require_shot(tabletop, decision, order)
    if not he_fire.base_column(tabletop, weapon, order.target):
        raise RefusedError(he_fire.cannot_harm(tabletop, weapon, order.target, "2.5"))
    cost = price(tabletop, order.team, tabletop.rules.action_points.shot)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(tabletop, order.team, cost)
        he_fire.fire_for_effect(tabletop, aim(tabletop, order.team, order.target, order.weapon))
        return (decision,)

    return CheckedOrder(cost, carry_out)


def attack_of(order: Suppress | Drive | AreaFire) -> Attack:
    if isinstance(order, Drive):
        return Attack.DRIVE
    return Attack.HEAVY_FIRE if order.heavy else Attack.SUPPRESS


def price_of(tabletop: Tabletop, attack: Attack | None) -> int:
    """The price of a shot in AP. `attack` is None for fire for effect."""
    prices = tabletop.rules.action_points
    return prices.heavy_fire if attack is Attack.HEAVY_FIRE else prices.shot


def fire_at_hex(tabletop: Tabletop, decision: FireTeams, order: AreaFire) -> CheckedOrder:
    team, at, attack = order.team, order.at, attack_of(order)
    require_own(tabletop, decision.side, team)
    weapon = require_weapon(tabletop, team, order.weapon)
    refuse_if(targeting.why_no_fire(tabletop, team))
    refuse_if(targeting.why_not_ready(tabletop, team, order.weapon))
    require(not order.heavy or Trait.MACHINE_GUN in weapon.traits, NO_HEAVY_FIRE)
    require_on_board(tabletop, at)
    refuse_if(area_fire.why_not_at(tabletop, team, weapon, at))
    cost = price(tabletop, team, price_of(tabletop, attack))
    # Read from the side's view: foxholes that it doesn't know of would show in the sum.
    cover = hex_cover(tabletop, at)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(tabletop, team, cost)
        check = area_fire.fire_at_hex(tabletop, team, at, order.weapon, attack, cover)
        return *_free_moves(tabletop, 1 - decision.side, attack, check), decision

    return CheckedOrder(cost, carry_out)


def suppress_or_drive(
    tabletop: Tabletop, decision: FireTeams, order: Suppress | Drive
) -> CheckedOrder:
    weapon, attack = _require_shot(tabletop, decision, order), attack_of(order)
    if attack is not Attack.SUPPRESS:
        refusal = NO_DRIVING if attack is Attack.DRIVE else NO_HEAVY_FIRE
        require(Trait.MACHINE_GUN in weapon.traits, refusal)
    if attack is Attack.DRIVE:
        refuse_if(_why_not_drivable(tabletop, order.target))
    valid = targeting.valid_targets(tabletop, order.team, weapon)
    require(order.target in targeting.closest_targets(tabletop, order.team, valid), NOT_CLOSEST)
    cost = price(tabletop, order.team, price_of(tabletop, attack))

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(tabletop, order.team, cost)
        if isinstance(order, Suppress):
            return OfferDodge(1 - decision.side, order), decision
        return *_shoot(tabletop, order, dodged=False), decision

    return CheckedOrder(cost, carry_out)


def _shoot(tabletop: Tabletop, order: Suppress | Drive, *, dodged: bool) -> Agenda:
    """Resolve the shot, and give the moves that a failure offers the enemy."""
    enemy, attack = tabletop.world.teams[order.target].side, attack_of(order)
    shot = aim(tabletop, order.team, order.target, order.weapon)
    check = suppressive_fire.shoot(tabletop, shot, attack, dodged=dodged)
    offers: Agenda = ()
    dodger = order.target if check is Check.ROGUE_FAILURE else None
    if dodger:
        offers += (OfferDodgeMove(enemy, dodger, fx_roll(tabletop, enemy, dodger, Gait.DODGE)),)
    return offers + _free_moves(tabletop, enemy, attack, check, dodger)


def _free_moves(
    tabletop: Tabletop, side: Side, attack: Attack, check: Check, dodger: TeamId | None = None
) -> Agenda:
    if not (count := suppressive_fire.free_moves_earned(tabletop.rules, attack, check)):
        return ()
    tabletop.emit(FreeMovesGranted(side, count))
    return (OfferFreeMoves(side, count, dodger),)


def _why_no_dodge(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    if team in tabletop.world.aboard:
        return PASSENGER
    if tabletop.world.state.get(team) is State.RETREATING:
        return RETREATING
    return targeting.HAS_COUNTERED if tabletop.world.done(team).countered else None


def list_dodge(tabletop: Tabletop, decision: OfferDodge, choices: Choices) -> None:
    team, cost = decision.order.target, tabletop.rules.action_points.counter
    if not _why_no_dodge(tabletop, team) and affords(tabletop, team, cost):
        choices.add(Dodge())


def dodge(tabletop: Tabletop, decision: OfferDodge, order: Dodge) -> CheckedOrder:
    team = decision.order.target
    refuse_if(_why_no_dodge(tabletop, team))
    cost = price(tabletop, team, tabletop.rules.action_points.counter)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, team, cost)
        tabletop.emit(Acted(team, Deed.DODGE))
        return _shoot(tabletop, decision.order, dodged=True)

    return CheckedOrder(cost, carry_out)


def take_the_shot(tabletop: Tabletop, decision: OfferDodge) -> Agenda:
    return _shoot(tabletop, decision.order, dodged=False)
