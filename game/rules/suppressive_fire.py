"""The suppressive fire system: suppressing, counter-fire and driving fire (8)."""

from typing import NamedTuple

from game.board.terrain import Cover, CoverClass
from game.rules.aiming import Shot
from game.rules.concealment import note_attack
from game.rules.data import RulesData
from game.rules.events import Attack, Cause, Gait, SkillChecked
from game.rules.forced_moves import drive_back, fx_roll, stagger
from game.rules.missions import mission_of
from game.rules.refusal import Refusal
from game.rules.shifts import Circumstances, shifts
from game.rules.skill_check import Check, SkillModifier, roll_check, skill_modifier
from game.rules.suppression import settle, take_points
from game.rules.tabletop import Tabletop
from game.rules.targeting import spend_ammunition
from game.world.components import TeamId
from game.world.kinds import Armour, Protection, Trait
from game.world.terms import Modifier, Term

SOFT_SKINNED = (Armour.GROUP, Armour.LIGHT)
"""The classes that driving fire and area fire can touch."""
UNDRIVABLE = Refusal("undrivable", "Driving fire moves only groups and light vehicles", "8.7")
TOO_WELL_COVERED = Refusal(
    "undrivable", "Driving fire can't move a team in hard or stone cover", "8.7"
)


class Matchup(NamedTuple):
    rat: int
    defence: int
    armour: Armour
    traits: tuple[Trait, ...] = ()


def matchup(tabletop: Tabletop, shot: Shot) -> Matchup:
    firer, target = tabletop.world.teams[shot.team].kind, tabletop.world.teams[shot.target].kind
    return Matchup(firer.rat, target.defence, target.armour, shot.weapon.traits)


def why_not_drivable(rules: RulesData, armour: Armour, cover: CoverClass) -> Refusal | None:
    if armour not in SOFT_SKINNED:
        return UNDRIVABLE
    shift = rules.shifts.cover
    hard = shift[cover] <= shift[Cover.HARD] < shift[Cover.NONE]
    return TOO_WELL_COVERED if hard and not rules.suppressive_fire.drives_from_hard_cover else None


def _buffs(rules: RulesData, attack: Attack, match: Matchup) -> list[Modifier]:
    by = rules.suppressive_fire
    if attack is Attack.DRIVE:
        return [Modifier(Term.DRIVING_FIRE, by.driving_buff)]
    buffs = []
    if attack is Attack.HEAVY_FIRE:
        buffs.append(Modifier(Term.HEAVY_FIRE, by.heavy_fire_buff))
    if Trait.FLAMER in match.traits and match.armour is Armour.GROUP:
        buffs.append(Modifier(Term.FLAMER, by.flamer_buff))
    if Trait.CARBINE in match.traits and match.armour is Armour.LIGHT:
        buffs.append(Modifier(Term.CARBINE, by.carbine_buff))
    return buffs


def check_modifier(
    rules: RulesData, attack: Attack, match: Matchup, case: Circumstances, *more: Modifier
) -> SkillModifier:
    """A shot's modifier, with DEF for protection (8.3). A countered mover's is reversed (8.5)."""
    case, countering = case._replace(protection=Protection.NONE), attack is Attack.COUNTER_FIRE
    most_cover = rules.suppressive_fire.most_cover
    terms = (
        Modifier(Term.RAT_LESS_DEF, match.rat - match.defence),
        *(shifts(rules, case) if countering else shifts(rules, case, most_cover)),
        *more,
    )
    modifier = skill_modifier(rules, terms, _buffs(rules, attack, match))
    return modifier.opposite() if countering else modifier


def points_inflicted(attack: Attack, match: Matchup, check: Check, rogue_die: int) -> int:
    """The suppression points that a check puts on the target (8.4), or a ROGUE die does (8.5)."""
    if attack is Attack.COUNTER_FIRE:
        return rogue_die if check is Check.ROGUE_FAILURE else 0
    if attack is Attack.DRIVE or not check.succeeded:
        return 0
    margin = max(1, match.rat - match.defence)
    partial, total, critical = {
        Armour.GROUP: (margin, margin, match.rat),
        Armour.LIGHT: (margin, margin, match.rat),
        Armour.MEDIUM: (1, margin, margin),
        Armour.HEAVY: (1, 1, margin),
    }[match.armour]
    if check is Check.CRITICAL_SUCCESS:
        return critical
    return total if check is Check.TOTAL_SUCCESS else partial


def hits(attack: Attack, check: Check) -> bool:
    """Under counter-fire the check is the target's, so it is a failure that hits."""
    return check.succeeded != (attack is Attack.COUNTER_FIRE)


def jams(attack: Attack, check: Check) -> bool:
    return check is Check.CRITICAL_FAILURE and attack is not Attack.COUNTER_FIRE


def free_moves_earned(rules: RulesData, attack: Attack, check: Check) -> int:
    """How many free moves the check gives the firer's enemy (8.4, 8.6)."""
    if check.succeeded or attack is Attack.COUNTER_FIRE:
        return 0
    by = rules.suppressive_fire
    return by.free_moves_after_dodge if check is Check.ROGUE_FAILURE else by.free_moves


def shoot(tabletop: Tabletop, shot: Shot, attack: Attack, *, dodged: bool = False) -> Check:
    """Resolve any shot of rule 8. The moves that players then choose are the caller's to offer."""
    world, match = tabletop.world, matchup(tabletop, shot)
    countering = attack is Attack.COUNTER_FIRE
    modifier = check_modifier(tabletop.rules, attack, match, shot.circumstances)
    check, rolled = roll_check(tabletop.dice, modifier.total, rogue=dodged or countering)
    spend_ammunition(tabletop, shot.team, shot.weapon_key)
    note_attack(tabletop, shot.target)
    roller = world.teams[shot.target if countering else shot.team].side
    tabletop.emit(
        SkillChecked(
            roller, rolled, attack, shot.team, shot.target, shot.weapon_key, shot.spotter,
            modifier, check,
        )
    )  # fmt: skip
    if hits(attack, check):
        mission_of(world).after_hit(tabletop, shot.target)
    if points := points_inflicted(attack, match, check, rolled[-1]):
        cause = Cause.COUNTER_FIRE if countering else Cause.SUPPRESSIVE_FIRE
        take_points(tabletop, shot.target, points, cause)
    elif countering and not check.succeeded:
        stagger(tabletop, shot.target)
    elif attack is Attack.DRIVE and check.succeeded:
        steps = fx_roll(tabletop, roller, shot.target, Gait.DRIVEN)
        drive_back(tabletop, shot.target, world.position[shot.team], steps)
    elif jams(attack, check):
        jam(tabletop, shot.team)
    settle(tabletop)
    return check


def jam(tabletop: Tabletop, team: TeamId) -> None:
    if points := tabletop.rules.suppressive_fire.jam_points:
        take_points(tabletop, team, points, Cause.JAM)
