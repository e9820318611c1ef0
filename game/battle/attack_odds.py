"""An attack before it is made: its named modifiers and its exact odds."""

from typing import NamedTuple, TypeAlias

from game.battle.decisions import Decision, OfferCounter, OfferDodge
from game.battle.handlers.countering import advance_to
from game.battle.handlers.firing import attack_of
from game.battle.orders import (
    AreaFire,
    Charge,
    CounterFire,
    DefensiveFire,
    Dodge,
    Drive,
    Fire,
    Suppress,
)
from game.rules import area_fire, he_fire, melee, suppressive_fire
from game.rules.aiming import Shot, aim
from game.rules.concealment import hex_cover
from game.rules.events import Attack, Gait, Moved
from game.rules.he_fire import TableSum as TableSum
from game.rules.odds.dummy_target import Target, as_target
from game.rules.odds.oddsmaker import Odds, oddsmaker
from game.rules.shifts import shifts
from game.rules.skill_check import SkillModifier
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

AttackOrder: TypeAlias = (
    Fire | Suppress | Drive | Charge | CounterFire | DefensiveFire | Dodge | AreaFire
)


class Preview(NamedTuple):
    target: Target
    """The target as it would stand when the dice are thrown."""
    sum: TableSum | SkillModifier
    odds: Odds
    spotter: TeamId | None = None


def preview_attack(
    tabletop: Tabletop, order: AttackOrder, decision: Decision | None = None
) -> Preview:
    """The odds of a legal order, if nobody counters it. A counter needs its decision."""
    if isinstance(order, Charge):
        return _melee(tabletop, order)
    if isinstance(order, AreaFire):
        return _area_fire(tabletop, order)
    if isinstance(order, Dodge):
        assert isinstance(decision, OfferDodge)
        order = decision.order
        shot = aim(tabletop, order.team, order.target, order.weapon)
        return _skill_shot(tabletop, shot, attack_of(order), dodged=True)
    if isinstance(order, CounterFire | DefensiveFire):
        assert isinstance(decision, OfferCounter)
        tabletop = tabletop.copy()
        advance_to(tabletop, decision, order.at)
        shot = aim(tabletop, order.team, decision.order.team, order.weapon)
    else:
        shot = aim(tabletop, order.team, order.target, order.weapon)
    if isinstance(order, Fire | DefensiveFire):
        return _for_effect(tabletop, shot)
    attack = Attack.COUNTER_FIRE if isinstance(order, CounterFire) else attack_of(order)
    return _skill_shot(tabletop, shot, attack)


def _for_effect(tabletop: Tabletop, shot: Shot) -> Preview:
    rules, target = tabletop.rules, as_target(tabletop, shot.target)
    base = he_fire.base_column(tabletop, shot.weapon, shot.target)
    shifted_by = shifts(rules, shot.circumstances)
    column = he_fire.column_for(rules, base, shifted_by)
    odds = oddsmaker(rules).fire_for_effect(column, target)
    return Preview(target, TableSum(base, shifted_by, column), odds, shot.spotter)


def _skill_shot(tabletop: Tabletop, shot: Shot, attack: Attack, *, dodged: bool = False) -> Preview:
    target, match = as_target(tabletop, shot.target), suppressive_fire.matchup(tabletop, shot)
    if dodged:
        target = target._replace(points=0)  # a dodger pays its points off first (3.4)
    modifier = suppressive_fire.check_modifier(tabletop.rules, attack, match, shot.circumstances)
    odds = oddsmaker(tabletop.rules).shot(attack, modifier.total, match, target, dodged)
    return Preview(target, modifier, odds, shot.spotter)


def _area_fire(tabletop: Tabletop, order: AreaFire) -> Preview:
    """The outcomes are for the team known to be in the hex, or else for average men."""
    team, at, attack, rules = order.team, order.at, attack_of(order), tabletop.rules
    cover, rat = hex_cover(tabletop, at), tabletop.world.teams[team].kind.rat
    modifier = area_fire.modifier_at(tabletop, team, at, order.weapon, attack, cover)
    target, match = Target(), area_fire.against_the_hex(rules, rat, ())
    for known in area_fire.teams_at_risk(tabletop, team, at)[:1]:
        target, match = as_target(tabletop, known), area_fire.matchup_with(tabletop, team, known)
    odds = oddsmaker(rules).shot(attack, modifier.total, match, target, False)
    return Preview(target, modifier, odds)


def _melee(tabletop: Tabletop, order: Charge) -> Preview:
    if order.to != tabletop.world.position[order.team]:
        tabletop = tabletop.copy()
        tabletop.emit(Moved(order.team, (order.to,), Gait.CHARGE))
    target = as_target(tabletop, order.target)
    attacker = as_target(tabletop, order.team)._replace(points=0)
    modifier = melee.modifier_against(tabletop, order.team, order.target)
    odds = oddsmaker(tabletop.rules).melee(modifier.total, target, attacker)
    return Preview(target, modifier, odds)
