from collections import Counter
from itertools import pairwise

import pytest

from game.rules.dice import OutOfDiceError, ScriptedDice, SeededDice


def rolls(dice, count):
    return [dice.roll("a test") for _ in range(count)]


def test_seeded_dice_are_fair_and_one_roll_tells_nothing_of_the_next():
    pairs = Counter(pairwise(rolls(SeededDice(1), 36_001)))
    assert set(pairs) == {(a, b) for a in range(1, 7) for b in range(1, 7)}
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in pairs.values())
    assert chi_squared < 66.6  # the 99.9th percentile, with 35 degrees of freedom


def test_seeded_dice_go_on_from_their_seed_and_count_alone():
    dice = SeededDice(7)
    rolls(dice, 5)
    assert rolls(dice.copy(), 20) == rolls(SeededDice(7, 5), 20) == rolls(dice, 20)
    assert rolls(SeededDice(7), 20) != rolls(SeededDice(8), 20)


def test_scripted_dice_fall_as_told_and_then_say_what_the_next_was_for():
    dice = ScriptedDice([2, 5])
    assert rolls(dice.copy(), 2) == rolls(dice, 2) == [2, 5]
    with pytest.raises(OutOfDiceError, match="the rally"):
        dice.roll("the rally")
