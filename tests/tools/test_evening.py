from math import exp
from random import Random

import pytest

from game.rules.missions.evening import Evening, MakeUp


def test_the_fit_finds_the_handicap_at_which_each_game_is_even():
    evening = pytest.importorskip("tools.evening", reason="needs numpy, of the dev extra")
    chance = Random(1)

    def game():
        fog, tanks, handicap = chance.random() < 0.5, chance.random(), chance.uniform(0, 100)
        share = 1 / (1 + exp((60 + 10 * fog - 40 * tanks - handicap) / 25))
        terms = (1, fog, 0, 0, tanks, 0, 0, 0, 0, 0)
        return evening.Game("assault", ("a", "b"), terms, handicap, share)

    fitted, slope = evening.fitted([game() for _ in range(20_000)], 0.02)
    assert fitted == Evening(60, 10, MakeUp(tanks=-40))
    assert slope == pytest.approx(0.1, rel=0.01)
