"""An attack set out by its numbers and not on a map: what `odds` and the odds lab ask about."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.rules import he_fire
from game.rules.area_fire import against_the_hex, area_modifier
from game.rules.data import RulesData
from game.rules.events import Attack
from game.rules.he_fire import TableSum
from game.rules.melee import melee_modifier
from game.rules.odds.dummy_target import Target
from game.rules.odds.oddsmaker import Odds, oddsmaker
from game.rules.shifts import Circumstances, shifts
from game.rules.skill_check import SkillModifier
from game.rules.suppressive_fire import SOFT_SKINNED, Matchup, check_modifier
from game.world.components import State
from game.world.force import LeaderModifier, Quality
from game.world.kinds import Armour, Protection, Rating, Trait


class CaseKind(StrEnum):
    HE = "he"
    SUPPRESS = "suppress"
    COUNTER = "counter"
    MELEE = "melee"
    AREA = "area"


class OddsCase(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    kind: CaseKind
    quality: Quality = 4
    points: Annotated[int, Meta(ge=0, le=12)] = 0
    state: State = State.STEADY
    terrain: str = "open"
    target_leader: LeaderModifier = 0
    cut_off: bool = False
    can_surrender: bool = True
    leader: LeaderModifier = 0
    high_ground: bool = False
    firer_state: State = State.STEADY
    column: Annotated[int, Meta(ge=1, le=30)] | None = None
    protection: Protection = Protection.NONE
    rat: Rating = 3
    defence: Rating = 3
    armour: Armour = Armour.GROUP
    trait: Trait | None = None
    heavy_fire: bool = False
    dodge: bool = False
    cq: Rating = 3
    long_range: bool = False
    doubled: bool = False
    """The target moved At the Double."""
    crossfire: bool = False


_TARGET = ("quality", "points", "state", "terrain", "target_leader", "cut_off", "can_surrender")
_SHOT = (*_TARGET, "leader", "high_ground", "firer_state", "long_range", "doubled", "crossfire")
_CHECKED = (*_SHOT, "rat", "defence", "armour", "trait", "heavy_fire")

KEYS: dict[CaseKind, tuple[str, ...]] = {
    CaseKind.HE: (*_SHOT, "column", "protection"),
    CaseKind.SUPPRESS: (*_CHECKED, "dodge"),
    CaseKind.COUNTER: _CHECKED,
    CaseKind.AREA: tuple(key for key in _CHECKED if key != "doubled"),
    CaseKind.MELEE: (*_TARGET, "cq", "defence"),
}
"""The keys that bear on each kind of case. `answer` ignores the others."""


class CaseError(ValueError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")
        self.key = key
        self.cause = cause


class Answer(NamedTuple):
    sum: TableSum | SkillModifier
    odds: Odds


def validate(rules: RulesData, case: OddsCase) -> None:
    """Check what the types of a case's fields can't. Raises CaseError."""
    if case.terrain not in rules.terrain:
        known = ", ".join(rules.terrain)
        raise CaseError("terrain", f"there is no such terrain. Use one of: {known}.")
    if case.points > rules.suppression.most_points:
        raise CaseError("points", f"a team has {rules.suppression.most_points} at most (7.2).")
    if case.kind is CaseKind.HE and case.column is None:
        raise CaseError("column", "it is missing. Give the weapon's base column, such as 4.")
    if case.kind is CaseKind.AREA and not rules.area_fire.allowed:
        raise CaseError("kind", "these rules have no area fire (8.8).")
    if case.kind is CaseKind.AREA and case.armour not in SOFT_SKINNED:
        raise CaseError("armour", "area fire touches only groups and light vehicles (8.8).")
    if "heavy_fire" in KEYS[case.kind] and case.heavy_fire:
        if case.kind is CaseKind.COUNTER:
            raise CaseError("heavy_fire", "counter-fire uses no heavy fire (8.5).")
        if case.trait is not Trait.MACHINE_GUN:
            raise CaseError("heavy_fire", "only the trait machine_gun has heavy fire (8.3).")


def answer(rules: RulesData, case: OddsCase) -> Answer:
    """The named modifiers and the exact odds. Raises CaseError."""
    validate(rules, case)
    terrain, maker = rules.terrain[case.terrain], oddsmaker(rules)
    target = Target(
        case.quality, case.points, case.state, case.target_leader, case.cut_off,
        case.can_surrender, terrain.burns,
    )  # fmt: skip
    if case.kind is CaseKind.MELEE:
        modifier = melee_modifier(rules, case.cq, case.defence, terrain.cover, case.points)
        return Answer(modifier, maker.melee(modifier.total, target, Target()))
    circumstances = Circumstances(
        case.leader, case.high_ground, case.firer_state, terrain.cover,
        protection=case.protection, doubled=case.doubled, long_range=case.long_range,
        crossfire=case.crossfire,
    )  # fmt: skip
    if case.kind is CaseKind.HE:
        base, shifted_by = case.column or 0, shifts(rules, circumstances)
        column = he_fire.column_for(rules, base, shifted_by)
        return Answer(TableSum(base, shifted_by, column), maker.fire_for_effect(column, target))
    attack = Attack.HEAVY_FIRE if case.heavy_fire else Attack.SUPPRESS
    if case.kind is CaseKind.COUNTER:
        attack = Attack.COUNTER_FIRE
    match = Matchup(case.rat, case.defence, case.armour, (case.trait,) if case.trait else ())
    if case.kind is CaseKind.AREA:
        unseen = against_the_hex(rules, match.rat, match.traits)
        modifier = area_modifier(rules, attack, unseen, circumstances._replace(doubled=False))
    else:
        modifier = check_modifier(rules, attack, match, circumstances)
    return Answer(modifier, maker.shot(attack, modifier.total, match, target, case.dodge))
