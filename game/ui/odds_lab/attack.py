"""Two teams and their circumstances, and what the engine says of each way to attack."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from game.battle.handlers.firing import NO_DRIVING, NO_HEAVY_FIRE
from game.board.terrain import Cover, Mobility
from game.rules import area_fire, melee
from game.rules.data import RulesData
from game.rules.events import Attack
from game.rules.he_fire import TableSum, column_for
from game.rules.odds.dummy_target import Target
from game.rules.odds.oddsmaker import Odds, oddsmaker
from game.rules.odds.volleys import Cumulative, after_volleys, cumulative
from game.rules.refusal import PASSENGER, RETREATING, Refusal
from game.rules.shifts import Circumstances, shifts
from game.rules.skill_check import SkillModifier
from game.rules.suppressive_fire import SOFT_SKINNED, Matchup, check_modifier, why_not_drivable
from game.world.components import State
from game.world.kinds import QUALITY_NAMES, Armour, Protection, Trait

VOLLEYS = 10


class Method(StrEnum):
    FOR_EFFECT = "Fire for effect"
    SUPPRESS = "Suppress"
    HEAVY_FIRE = "Heavy fire"
    DODGED = "Suppress, dodged"
    DRIVE = "Driving fire"
    AREA_FIRE = "Area fire"
    COUNTER_FIRE = "Counter-fire"
    CHARGE = "Charge"


_ATTACKS = {
    Method.SUPPRESS: Attack.SUPPRESS,
    Method.HEAVY_FIRE: Attack.HEAVY_FIRE,
    Method.DODGED: Attack.SUPPRESS,
    Method.AREA_FIRE: Attack.SUPPRESS,
    Method.DRIVE: Attack.DRIVE,
    Method.COUNTER_FIRE: Attack.COUNTER_FIRE,
}
_TARGET_ACTS = (Method.DODGED, Method.COUNTER_FIRE)


class LabAttack(NamedTuple):
    """Teams, the weapon and the terrain are keys of the rules data."""

    firer: str = "machine_gun_team"
    weapon: str = "machine_gun"
    leader: int = 0
    firer_state: State = State.STEADY
    high_ground: bool = False
    long_range: bool = False
    target: str = "riflemen"
    terrain: str = "woods"
    quality: int = 4
    points: int = 0
    state: State = State.STEADY
    target_leader: int = 0
    doubled: bool = False
    cut_off: bool = False
    kept_still: bool = False
    riding: bool = False
    crossfire: bool = False


class Reading(NamedTuple):
    sum: TableSum | SkillModifier
    target: Target
    """The target as it stands when the dice are thrown."""
    against: Callable[[Target], Odds]
    cost: int

    @property
    def odds(self) -> Odds:
        return self.against(self.target)


def inapplicable(rules: RulesData, attack: LabAttack) -> dict[str, str]:
    """The switches of the attack that can't apply to these teams, each with the reason."""
    target = rules.teams[attack.target]
    reasons = {}
    if Trait.INDIRECT in rules.weapons[attack.weapon].traits:
        reasons["long_range"] = "Long range doesn't hinder an indirect weapon (6.3)"
        reasons["crossfire"] = "Crossfire helps only a direct weapon (6.3)"
    if target.moves is not Mobility.FOOT:
        reasons["riding"] = "Only a foot team can ride (4.6)"
    if target.armour is not Armour.GROUP or rules.terrain[attack.terrain].cover != Cover.NONE:
        reasons["kept_still"] = "Keeping still helps only men who have no cover (5.1)"
    elif attack.doubled:
        reasons["kept_still"] = "It has moved At the Double (5.1)"
    return reasons


def in_effect(rules: RulesData, attack: LabAttack) -> LabAttack:
    """The attack without what can't apply under these rules."""
    off = inapplicable(rules, attack)
    return attack._replace(
        points=min(attack.points, rules.suppression.most_points),
        long_range=attack.long_range and "long_range" not in off,
        crossfire=attack.crossfire and "crossfire" not in off,
        riding=attack.riding and "riding" not in off,
        kept_still=attack.kept_still and "kept_still" not in off,
    )


def knows(rules: RulesData, attack: LabAttack) -> bool:
    """False if the attack uses something that only another rules file has."""
    teams = attack.firer in rules.teams and attack.target in rules.teams
    return teams and attack.weapon in rules.weapons and attack.terrain in rules.terrain


def read(rules: RulesData, attack: LabAttack, method: Method) -> Reading | str:
    """The sum and the odds, or else the reason why this attack can't be made."""
    if not knows(rules, attack):
        return "These rules don't have that team, weapon or terrain"
    attack = in_effect(rules, attack)
    if reason := _why_not(rules, attack, method):
        return str(reason)
    if method in _TARGET_ACTS:
        # To dodge or to move, it has paid off its points (3.4); and a mover isn't keeping still.
        attack = attack._replace(points=0, kept_still=attack.kept_still and method is Method.DODGED)
    firer, kind = rules.teams[attack.firer], rules.teams[attack.target]
    weapon, prices, maker = rules.weapons[attack.weapon], rules.action_points, oddsmaker(rules)
    case, target = _circumstances(rules, attack), _target(rules, attack)
    if method is Method.FOR_EFFECT:
        base, shifted_by = weapon.columns[kind.armour], shifts(rules, case)
        table = TableSum(base, shifted_by, column_for(rules, base, shifted_by))
        price = prices.counter if attack.firer_state is State.RETREATING else prices.shot
        return Reading(table, target, partial(maker.fire_for_effect, table.column), price)
    if method is Method.CHARGE:
        modifier = melee.melee_modifier(rules, firer.cq, kind.defence, case.cover, attack.points)
        fight = partial(maker.melee, modifier.total, attacker=Target())
        return Reading(modifier, target, fight, prices.charge)
    fire, match = _ATTACKS[method], Matchup(firer.rat, kind.defence, kind.armour, weapon.traits)
    modifier = check_modifier(rules, fire, match, case)
    if method is Method.AREA_FIRE:
        cover = rules.terrain[attack.terrain].cover
        case = case._replace(cover=cover, lying_low=False, doubled=False)
        unseen = area_fire.against_the_hex(rules, firer.rat, weapon.traits)
        modifier = area_fire.area_modifier(rules, fire, unseen, case)
    shot = partial(maker.shot, fire, modifier.total, match, dodged=method is Method.DODGED)
    special = {Method.HEAVY_FIRE: prices.heavy_fire, Method.COUNTER_FIRE: prices.counter}
    return Reading(modifier, target, shot, special.get(method, prices.shot))


def volleys_of(reading: Reading) -> dict[int, list[Cumulative]]:
    """For each quality of target, the chances after each volley."""
    targets = {quality: reading.target._replace(quality=quality) for quality in QUALITY_NAMES}
    return {
        quality: [
            cumulative(chances) for chances in after_volleys(reading.against, target, VOLLEYS)
        ]
        for quality, target in targets.items()
    }


def _circumstances(rules: RulesData, attack: LabAttack) -> Circumstances:
    return Circumstances(
        leader=attack.leader,
        high_ground=attack.high_ground,
        firer_state=attack.firer_state,
        cover=Cover.SOFT if attack.kept_still else rules.terrain[attack.terrain].cover,
        lying_low=attack.kept_still,
        protection=Protection.RIDER if attack.riding else rules.teams[attack.target].protection,
        doubled=attack.doubled,
        long_range=attack.long_range,
        crossfire=attack.crossfire,
    )


def _target(rules: RulesData, attack: LabAttack) -> Target:
    return Target(
        attack.quality, attack.points, attack.state, attack.target_leader, attack.cut_off,
        rules.teams[attack.target].armour is Armour.GROUP, rules.terrain[attack.terrain].burns,
    )  # fmt: skip


def _why_not(rules: RulesData, attack: LabAttack, method: Method) -> Refusal | str | None:
    weapon, armour = rules.weapons[attack.weapon], rules.teams[attack.target].armour
    machine_gun, charge = Trait.MACHINE_GUN in weapon.traits, method is Method.CHARGE
    needs_column = method in (Method.FOR_EFFECT, Method.COUNTER_FIRE)
    undrivable = why_not_drivable(rules, armour, rules.terrain[attack.terrain].cover)
    bars: tuple[tuple[bool, Refusal | str], ...] = (
        (charge and attack.firer_state is not State.STEADY, melee.NOT_STEADY),
        (charge and rules.teams[attack.firer].moves is Mobility.GUN, melee.GUN),
        (method is not Method.FOR_EFFECT and attack.firer_state is State.RETREATING, RETREATING),
        (method is Method.HEAVY_FIRE and not machine_gun, NO_HEAVY_FIRE),
        (method is Method.DRIVE and not machine_gun, NO_DRIVING),
        (method is Method.DRIVE and bool(undrivable), undrivable or ""),
        (method is Method.AREA_FIRE and not rules.area_fire.allowed, area_fire.NO_AREA_FIRE),
        (method is Method.AREA_FIRE and armour not in SOFT_SKINNED, area_fire.TOO_WELL_ARMOURED),
        (method in _TARGET_ACTS and attack.riding, PASSENGER),
        (
            method in _TARGET_ACTS and attack.state is State.RETREATING,
            "A retreating target can't choose to move or dodge (7.5)",
        ),
        (
            needs_column and not weapon.columns.get(armour),
            f"This weapon has no column against a {armour} target (2.5)",
        ),
    )
    return next((reason for barred, reason in bars if barred), None)
