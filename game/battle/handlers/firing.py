"""The orders of the Fire phase, and the dodge that may answer one (6, 8)."""

from game.battle.choices import Choices
from game.battle.decisions import (
    Agenda,
    FireTeams,
    OfferDodge,
    OfferDodgeMove,
    OfferFreeMoves,
    Step,
)
from game.battle.handlers.plan import Plan, require_enemy, require_own, require_weapon
from game.battle.orders import Dodge, Drive, Fire, FireOrder, Suppress
from game.rules import he_fire, suppressive_fire, targeting
from game.rules.action_points import affords, pay, price
from game.rules.aiming import aim, open_fire, would_surprise
from game.rules.events import Acted, Attack, Deed, FreeMovesGranted, Gait
from game.rules.forced_moves import fx_roll
from game.rules.refusal import PASSENGER, RETREATING, Refusal, RefusedError, refuse_if, require
from game.rules.skill_check import Check
from game.rules.suppressive_fire import DRIVABLE
from game.rules.tabletop import Tabletop
from game.world.components import State, TeamId
from game.world.kinds import Trait, Weapon

NOT_CLOSEST = Refusal(
    "not_closest",
    "The target must be the closest enemy, apart from those that are engaged or suppressed",
    "8.2",
)
NO_HEAVY_FIRE = Refusal("no_heavy_fire", "Only a machine gun has heavy fire", "8.3")
NO_DRIVING = Refusal("no_driving_fire", "Only a machine gun has driving fire", "8.7")
UNDRIVABLE = Refusal("undrivable", "Driving fire moves only groups and light vehicles", "8.7")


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
        if one_shot and machine_gun and top.world.teams[target].kind.armour in DRIVABLE:
            choices.add(Drive(team, target, key))


def _require_shot(top: Tabletop, decision: FireTeams, order: FireOrder) -> Weapon:
    require_own(top, decision.side, order.team)
    require_enemy(top, decision.side, order.target)
    weapon = require_weapon(top, order.team, order.weapon)
    refuse_if(targeting.why_no_fire(top, order.team))
    refuse_if(targeting.why_not_ready(top, order.team, order.weapon))
    refuse_if(targeting.why_not_valid(top, order.team, weapon, order.target))
    return weapon


def fire(top: Tabletop, decision: FireTeams, order: Fire) -> Plan:
    weapon = _require_shot(top, decision, order)
    if not he_fire.base_column(top, weapon, order.target):
        raise RefusedError(he_fire.cannot_harm(top, weapon, order.target, "2.5"))
    cost = price(top, order.team, top.rules.action_points.shot)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, order.team, cost)
        open_fire(top, order.team, Deed.FIRE, would_surprise(top, order.team))
        he_fire.fire_for_effect(top, aim(top, order.team, order.target, order.weapon))
        return (decision,)

    return Plan(cost, carry_out)


def attack_of(order: Suppress | Drive) -> Attack:
    if isinstance(order, Drive):
        return Attack.DRIVE
    return Attack.HEAVY_FIRE if order.heavy else Attack.SUPPRESS


def suppress_or_drive(top: Tabletop, decision: FireTeams, order: Suppress | Drive) -> Plan:
    weapon, attack = _require_shot(top, decision, order), attack_of(order)
    if attack is not Attack.SUPPRESS:
        refusal = NO_DRIVING if attack is Attack.DRIVE else NO_HEAVY_FIRE
        require(Trait.MACHINE_GUN in weapon.traits, refusal)
    if attack is Attack.DRIVE:
        require(top.world.teams[order.target].kind.armour in DRIVABLE, UNDRIVABLE)
    valid = targeting.valid_targets(top, order.team, weapon)
    require(order.target in targeting.closest_targets(top, order.team, valid), NOT_CLOSEST)
    prices = top.rules.action_points
    cost = price(top, order.team, prices.heavy_fire if attack is Attack.HEAVY_FIRE else prices.shot)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, order.team, cost)
        open_fire(top, order.team, Deed.FIRE, would_surprise(top, order.team))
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
    if count := suppressive_fire.free_moves_earned(top.rules, attack, check):
        top.emit(FreeMovesGranted(enemy, count))
        offers += (OfferFreeMoves(enemy, count, dodger),)
    return offers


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
