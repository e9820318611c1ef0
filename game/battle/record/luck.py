"""How each side's dice fell, against what was to be expected of them."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from game.battle.record.journal import Journal
from game.rules import events as ev
from game.rules.data import RulesData
from game.rules.dice import ScriptedDice
from game.rules.skill_check import roll_check
from game.rules.suppression import within_quality
from game.world.components import Side

FACES = range(1, 7)

_MEAN_PIPS = Fraction(7, 2)
_PIPS_VARIANCE = Fraction(35, 12)


class _Roll(NamedTuple):
    """A roll's worth: pips for the fire table and AP, else 1 for a success. More is better."""

    got: int
    expected: Fraction
    variance: Fraction


def luck(journal: Journal, side: Side) -> float:
    """How far a side's rolls were above what was to be expected, in standard deviations.

    Each roll counts alike, whatever hung on it.
    """
    rolls = [
        float(roll.got - roll.expected) / sqrt(roll.variance)
        for event in journal.events()
        if isinstance(event, ev.Roll) and event.side == side and event.dice
        for roll in _rolls(event, journal.battle.tabletop.rules)
        if roll.variance
    ]
    return sum(rolls) / sqrt(max(1, len(rolls)))


def _rolls(event: ev.Roll, rules: RulesData) -> Iterator[_Roll]:
    """The rolls in an event, without dice that nobody wants high or low, such as for an area."""
    if isinstance(event, ev.FiredForEffect | ev.Shelled | ev.ActionPointsRolled):
        count = len(event.dice)
        yield _Roll(sum(event.dice), count * _MEAN_PIPS, count * _PIPS_VARIANCE)
    elif isinstance(event, ev.SkillChecked | ev.AreaFired):
        chance = _skill_chance(event.modifier.total, rogue=len(event.dice) > 2)
        yield _attempt(event.check.succeeded, chance)
    elif isinstance(event, ev.QualityRoll | ev.DigInRolled | ev.ClearingRolled):
        modifiers = event.modifiers if isinstance(event, ev.QualityRoll) else ()
        six_fails = isinstance(event, ev.QualityChecked) and rules.suppression.six_always_fails
        faces = FACES[:-1] if six_fails else FACES
        passes = sum(within_quality(face, modifiers, event.quality) for face in faces)
        yield _attempt(event.passed, Fraction(passes, len(FACES)))
    elif isinstance(event, ev.ReinforcementsRolled | ev.ArrivalRolled):
        chance = Fraction(sum(face >= event.needed for face in FACES), len(FACES))
        for die in event.dice:
            yield _attempt(die >= event.needed, chance)


def _attempt(succeeded: bool, chance: Fraction) -> _Roll:
    return _Roll(succeeded, chance, chance * (1 - chance))


@cache
def _skill_chance(modifier: int, rogue: bool) -> Fraction:
    falls = list(product(FACES, repeat=2 + rogue))
    checks = (roll_check(ScriptedDice(fall), modifier, rogue=rogue)[0] for fall in falls)
    return Fraction(sum(check.succeeded for check in checks), len(falls))
