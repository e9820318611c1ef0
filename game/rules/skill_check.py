"""Skill checks (8.1)."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from game.rules.data import RulesData
from game.rules.dice import Dice
from game.world.terms import Modifier


class Check(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    TOTAL_SUCCESS = "total_success"
    PARTIAL_SUCCESS = "partial_success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"
    ROGUE_FAILURE = "rogue_failure"

    @property
    def succeeded(self) -> bool:
        return self in (Check.CRITICAL_SUCCESS, Check.TOTAL_SUCCESS, Check.PARTIAL_SUCCESS)


class SkillModifier(Struct, frozen=True, forbid_unknown_fields=True):
    terms: tuple[Modifier, ...]
    held: int
    """The sum of the terms, held within the limit."""
    bonuses: tuple[Modifier, ...] = ()
    """Bonuses are added after the limit is applied."""

    @property
    def total(self) -> int:
        return self.held + sum(bonus.value for bonus in self.bonuses)

    def opposite(self) -> "SkillModifier":
        def turned(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
            return tuple(Modifier(each.term, -each.value) for each in modifiers)

        return SkillModifier(turned(self.terms), -self.held, turned(self.bonuses))


def skill_modifier(
    rules: RulesData, terms: Sequence[Modifier], bonuses: Sequence[Modifier] = ()
) -> SkillModifier:
    limit = rules.suppressive_fire.modifier_limit
    held = max(-limit, min(limit, sum(term.value for term in terms)))
    return SkillModifier(tuple(terms), held, tuple(bonus for bonus in bonuses if bonus.value))


def roll_check(dice: Dice, modifier: int, *, rogue: bool = False) -> tuple[Check, tuple[int, ...]]:
    """The check, and its dice: the ROGUE die, if there is one, is the third."""
    first, second = dice.roll("the skill check"), dice.roll("the skill check")
    rolled = (first, second, dice.roll("the ROGUE die")) if rogue else (first, second)
    total, double = first + second + modifier, first == second
    if rogue and rolled[-1] in (first, second):
        return Check.ROGUE_FAILURE, rolled
    if total <= 6:
        return (Check.CRITICAL_FAILURE if double else Check.FAILURE), rolled
    if double:
        return Check.CRITICAL_SUCCESS, rolled
    return (Check.TOTAL_SUCCESS if total >= 10 else Check.PARTIAL_SUCCESS), rolled
