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
from game.battle.handlers.plan import (
    Plan,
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


def list_shots(top: Tabletop, decision: FireTeams, choices: Choices) -> None:
    shot = top.rules.action_points.shot
    enemies = top.occupancy.held[1 - decision.side]
    for team in top.occupancy.teams[decision.side]:
        if not targeting.may_reach(top, team, enemies):
            continue
        if targeting.why_no_fire(top, team) or not affords(top, team, 0):
            continue
        for key in top.world.teams[team].kind.weapons:
            weapon = top.rules.weapons[key]
            if targeting.why_not_ready(top, team, key):
                continue
            if valid := targeting.valid_targets(top, team, weapon):
                _list_weapon(top, team, key, valid, affords(top, team, shot), choices)


def _list_weapon(
    top: Tabletop, team: TeamId, key: str, valid: list[TeamId], one_shot: bool, choices: Choices
) -> None:
    weapon = top.rules.weapons[key]
    machine_gun = Trait.MACHINE_GUN in weapon.traits
    heavy = machine_gun and affords(top, team, top.rules.action_points.heavy_fire)
    for target in valid:
        if one_shot and he_fire.base_column(top, weapon, target):
            choices.add(Fire(team, target, key))
    for target in targeting.closest_targets(top, team, valid):
        if one_shot:
            choices.add(Suppress(team, target, key))
        if heavy:
            choices.add(Suppress(team, target, key, heavy=True))
        if one_shot and machine_gun and not _why_not_drivable(top, target):
            choices.add(Drive(team, target, key))


def _why_not_drivable(top: Tabletop, target: TeamId) -> Refusal | None:
    armour, cover = top.world.teams[target].kind.armour, hex_cover(top, top.world.where(target))
    return suppressive_fire.why_not_drivable(top.rules, armour, cover)


def list_area_fire(top: Tabletop, decision: FireTeams, choices: Choices) -> None:
    prices = top.rules.action_points
    for team in top.occupancy.teams[decision.side] if top.rules.area_fire.allowed else ():
        for key in () if targeting.why_no_fire(top, team) else top.world.teams[team].kind.weapons:
            weapon = top.rules.weapons[key]
            ways = [False] if affords(top, team, prices.shot) else []
            if Trait.MACHINE_GUN in weapon.traits and affords(top, team, prices.heavy_fire):
                ways.append(True)
            if ways and not targeting.why_not_ready(top, team, key):
                hexes = area_fire.hexes_to_fire_on(top, team, weapon)
                for heavy in ways:
                    make = partial(AreaFire, team, weapon=key, heavy=heavy)
                    choices.add_each(AreaFire, team, hexes, make)


def _require_shot(top: Tabletop, decision: FireTeams, order: FireOrder) -> Weapon:
    require_own(top, decision.side, order.team)
    require_enemy(top, decision.side, order.target)
    weapon = require_weapon(top, order.team, order.weapon)
    refuse_if(targeting.why_no_fire(top, order.team))
    refuse_if(targeting.why_not_ready(top, order.team, order.weapon))
    refuse_if(targeting.why_not_valid(top, order.team, weapon, order.target))
    return weapon


def _pay_and_open_fire(top: Tabletop, team: TeamId, cost: Cost) -> None:
    surprise = would_surprise(top, team)  # points that it pays off now kept it in view (5.2)
    pay(top, team, cost)
    open_fire(top, team, Deed.FIRE, surprise)


def fire(top: Tabletop, decision: FireTeams, order: Fire) -> Plan:
    weapon = _require_shot(top, decision, order)
    if not he_fire.base_column(top, weapon, order.target):
        raise RefusedError(he_fire.cannot_harm(top, weapon, order.target, "2.5"))
    cost = price(top, order.team, top.rules.action_points.shot)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(top, order.team, cost)
        he_fire.fire_for_effect(top, aim(top, order.team, order.target, order.weapon))
        return (decision,)

    return Plan(cost, carry_out)


def attack_of(order: Suppress | Drive | AreaFire) -> Attack:
    if isinstance(order, Drive):
        return Attack.DRIVE
    return Attack.HEAVY_FIRE if order.heavy else Attack.SUPPRESS


def price_of(top: Tabletop, attack: Attack | None) -> int:
    """In AP. `attack` is None for fire for effect."""
    prices = top.rules.action_points
    return prices.heavy_fire if attack is Attack.HEAVY_FIRE else prices.shot


def fire_at_hex(top: Tabletop, decision: FireTeams, order: AreaFire) -> Plan:
    team, at, attack = order.team, order.at, attack_of(order)
    require_own(top, decision.side, team)
    weapon = require_weapon(top, team, order.weapon)
    refuse_if(targeting.why_no_fire(top, team))
    refuse_if(targeting.why_not_ready(top, team, order.weapon))
    require(not order.heavy or Trait.MACHINE_GUN in weapon.traits, NO_HEAVY_FIRE)
    require_on_board(top, at)
    refuse_if(area_fire.why_not_at(top, team, weapon, at))
    cost = price(top, team, price_of(top, attack))
    # Read from the side's view: foxholes that it doesn't know of would show in the sum.
    cover = hex_cover(top, at)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(top, team, cost)
        check = area_fire.fire_at_hex(top, team, at, order.weapon, attack, cover)
        return *_free_moves(top, 1 - decision.side, attack, check), decision

    return Plan(cost, carry_out)


def suppress_or_drive(top: Tabletop, decision: FireTeams, order: Suppress | Drive) -> Plan:
    weapon, attack = _require_shot(top, decision, order), attack_of(order)
    if attack is not Attack.SUPPRESS:
        refusal = NO_DRIVING if attack is Attack.DRIVE else NO_HEAVY_FIRE
        require(Trait.MACHINE_GUN in weapon.traits, refusal)
    if attack is Attack.DRIVE:
        refuse_if(_why_not_drivable(top, order.target))
    valid = targeting.valid_targets(top, order.team, weapon)
    require(order.target in targeting.closest_targets(top, order.team, valid), NOT_CLOSEST)
    cost = price(top, order.team, price_of(top, attack))

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        _pay_and_open_fire(top, order.team, cost)
        if isinstance(order, Suppress):
            return OfferDodge(1 - decision.side, order), decision
        return *_shoot(top, order, dodged=False), decision

    return Plan(cost, carry_out)


def _shoot(top: Tabletop, order: Suppress | Drive, *, dodged: bool) -> Agenda:
    """Resolve the shot, and give the moves that a failure offers the enemy."""
    enemy, attack = top.world.teams[order.target].side, attack_of(order)
    shot = aim(top, order.team, order.target, order.weapon)
    check = suppressive_fire.shoot(top, shot, attack, dodged=dodged)
    offers: Agenda = ()
    dodger = order.target if check is Check.ROGUE_FAILURE else None
    if dodger:
        offers += (OfferDodgeMove(enemy, dodger, fx_roll(top, enemy, dodger, Gait.DODGE)),)
    return offers + _free_moves(top, enemy, attack, check, dodger)


def _free_moves(
    top: Tabletop, side: Side, attack: Attack, check: Check, dodger: TeamId | None = None
) -> Agenda:
    if not (count := suppressive_fire.free_moves_earned(top.rules, attack, check)):
        return ()
    top.emit(FreeMovesGranted(side, count))
    return (OfferFreeMoves(side, count, dodger),)


def _why_no_dodge(top: Tabletop, team: TeamId) -> Refusal | None:
    if team in top.world.aboard:
        return PASSENGER
    if top.world.state.get(team) is State.RETREATING:
        return RETREATING
    return targeting.HAS_COUNTERED if top.world.done(team).countered else None


def list_dodge(top: Tabletop, decision: OfferDodge, choices: Choices) -> None:
    team = decision.order.target
    if not _why_no_dodge(top, team) and affords(top, team, top.rules.action_points.counter):
        choices.add(Dodge())


def dodge(top: Tabletop, decision: OfferDodge, order: Dodge) -> Plan:
    team = decision.order.target
    refuse_if(_why_no_dodge(top, team))
    cost = price(top, team, top.rules.action_points.counter)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, team, cost)
        top.emit(Acted(team, Deed.DODGE))
        return _shoot(top, decision.order, dodged=True)

    return Plan(cost, carry_out)


def take_the_shot(top: Tabletop, decision: OfferDodge) -> Agenda:
    return _shoot(top, decision.order, dodged=False)
