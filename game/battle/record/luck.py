"""How each side's dice fell, against what was to be expected of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from game.battle.record.journal import Journal, dice_thrown
from game.rules import events as ev
from game.rules.data import RulesData
from game.rules.dice import ScriptedDice
from game.rules.skill_check import roll_check
from game.rules.suppression import within_quality
from game.world.components import Side

FACES = range(1, 7)

_MEAN_PIPS = Fraction(7, 2)
_PIPS_VARIANCE = Fraction(35, 12)


class Purpose(StrEnum):
    """For the first two, pips are counted; for the others, successes. More is always better."""

    FIRE = "fire"
    ACTION_POINTS = "action_points"
    SKILL = "skill"
    QUALITY = "quality"
    REINFORCEMENTS = "reinforcements"

    @property
    def counts_pips(self) -> bool:
        return self in (Purpose.FIRE, Purpose.ACTION_POINTS)


@dataclass
class Tally:
    rolls: int = 0
    got: int = 0
    expected: Fraction = Fraction(0)
    variance: Fraction = Fraction(0)

    @property
    def deviations(self) -> float:
        """How far it is above what was expected, in standard deviations."""
        return float((self.got - self.expected) / self.variance**0.5) if self.variance else 0.0


class _Roll(NamedTuple):
    purpose: Purpose
    got: int
    expected: Fraction
    variance: Fraction


def faces(journal: Journal, side: Side) -> list[int]:
    """How many ones the side threw, how many twos, and so on."""
    thrown = [die for thrower, die in dice_thrown(journal.events()) if thrower == side]
    return [thrown.count(face) for face in FACES]


def tallies(journal: Journal, side: Side) -> dict[Purpose, Tally]:
    found = {purpose: Tally() for purpose in Purpose}
    for event in journal.events():
        if isinstance(event, ev.Roll) and event.side == side and event.dice:
            for roll in _rolls(event, journal.battle.top.rules):
                tally = found[roll.purpose]
                tally.rolls += 1
                tally.got += roll.got
                tally.expected += roll.expected
                tally.variance += roll.variance
    return found


def _rolls(event: ev.Roll, rules: RulesData) -> Iterator[_Roll]:
    """Dice that no player wants high or low, such as those for an arrival area, give none."""
    if isinstance(event, ev.FiredForEffect | ev.Shelled | ev.ActionPointsRolled):
        purpose = Purpose.ACTION_POINTS if type(event) is ev.ActionPointsRolled else Purpose.FIRE
        count = len(event.dice)
        yield _Roll(purpose, sum(event.dice), count * _MEAN_PIPS, count * _PIPS_VARIANCE)
    elif isinstance(event, ev.SkillChecked | ev.AreaFired):
        chance = _skill_chance(event.modifier.total, rogue=len(event.dice) > 2)
        yield _attempt(Purpose.SKILL, event.check.succeeded, chance)
    elif isinstance(event, ev.QualityRoll | ev.DigInRolled | ev.ClearingRolled):
        modifiers = event.modifiers if isinstance(event, ev.QualityRoll) else ()
        six_fails = isinstance(event, ev.QualityChecked) and rules.suppression.six_always_fails
        passes = sum(
            within_quality(face, modifiers, event.quality)
            for face in (FACES[:-1] if six_fails else FACES)
        )
        yield _attempt(Purpose.QUALITY, event.passed, Fraction(passes, len(FACES)))
    elif isinstance(event, ev.ReinforcementsRolled):
        chance = Fraction(sum(face >= event.needed for face in FACES), len(FACES))
        for die in event.dice:
            yield _attempt(Purpose.REINFORCEMENTS, die >= event.needed, chance)


def _attempt(purpose: Purpose, succeeded: bool, chance: Fraction) -> _Roll:
    return _Roll(purpose, succeeded, chance, chance * (1 - chance))


@cache
def _skill_chance(modifier: int, rogue: bool) -> Fraction:
    falls = list(product(FACES, repeat=2 + rogue))
    checks = (roll_check(ScriptedDice(fall), modifier, rogue=rogue)[0] for fall in falls)
    return Fraction(sum(check.succeeded for check in checks), len(falls))
