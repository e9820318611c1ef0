"""The odds come from a stand-in on a firing range, so they are checked against real battles."""

from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from game.rules import events as ev
from game.rules.dice import SeededDice
from game.rules.odds.dummy_target import Outcome
from game.rules.odds.oddsmaker import every_fall, tally
from tests.notation import assault, fire, movement

OTHERS = "y: truck 0,23; Z: truck 23,0"
POCKET = "water 3,5..5,7; open 4,5 4,6; c: truck 4,4"


def shot(position):
    return fire(f"{position}; {OTHERS}")


def dodged(position):
    return fire(f"{position}; {OTHERS}", ap=(9, 9)).do("a suppresses B")


def countered(position):
    return movement(f"{position}; {OTHERS}", side=1, ap=(9, 9)).do("B to 4,4")


def charge(position):
    return assault(f"{position}; {OTHERS}")


# The target is always B. In a melee it can't fail a neighbour's roll, which the odds leave out.
ATTACKS = [
    (shot, "a: medium_tank 4,10; B: riflemen 4,6 points=2; woods 4,6", "a fires B"),
    (shot, "a: riflemen 4,10; B: scouts 4,6 q3 points=1 leader=1 moved", "a fires B"),
    (shot, f"a: medium_tank 4,10; B: riflemen 4,6 points=3; {POCKET}", "a fires B"),
    (shot, f"a: medium_tank 4,10; B: riflemen 4,6 retreating points=1; {POCKET}", "a fires B"),
    (shot, "a: mortar 4,14; s: scouts 8,6; woods 4,13; B: jeep 4,6 retreating", "a fires B"),
    (shot, "a: medium_tank 4,10; T: heavy_tank 4,6; B: riflemen aboard=T points=2", "a fires B"),
    (shot, "a: machine_gun_team 4,10; B: riflemen 4,6 points=1; ditch 4,6", "a suppresses B"),
    (shot, "a: machine_gun_team 4,10; B: medium_tank 4,6 q3 points=1", "a suppresses B heavy"),
    (shot, "a: jeep 4,10 pinned; B: scouts 4,6; brush 4,6", "a drives B"),
    (shot, "a: riflemen 4,10; b: jeep 8,6; B: riflemen 4,6 points=1", "a fires B"),
    (shot, "a: machine_gun_team 4,14; B: riflemen 4,6 q3; ditch 4,6", "a rakes 4,6"),
    (shot, "a: machine_gun_team 4,14; B: jeep 4,6", "a rakes 4,6 heavy"),
    (dodged, "a: machine_gun_team 4,10; B: riflemen 4,6 points=3", "dodge"),
    (countered, "a: machine_gun_team 4,10; B: scouts 4,6 points=2; crops 4,5", "a counters 4,5"),
    (countered, "a: medium_tank 4,10 points=1; B: riflemen 4,6 q3; woods 4,5", "a defends 4,5"),
    (
        charge,
        "a: pioneers 4,9 points=1; B: riflemen 4,6 points=2 leader=-2; ditch 4,6",
        "a charges B 4,7",
    ),
    (
        charge,
        "a: riflemen 4,9; B: truck 4,6 retreating q6 points=5; stone_wall 4,6",
        "a charges B 4,7",
    ),
]


def played(game, order, dice):
    """What the attack did in a copy of the battle, under the names that its odds have."""
    battle = game.battle.copy(dice)
    events = battle.give(order)

    def told(kind, **fields):
        return any(
            isinstance(event, kind) and all(getattr(event, k) == v for k, v in fields.items())
            for event in events
        )

    checks = [event.check for event in events if isinstance(event, ev.SkillChecked | ev.AreaFired)]
    return (
        ("outcome", Outcome.of(battle.world, "B")),
        *(("check", check) for check in checks),
        ("fire", told(ev.CaughtFire)),
        ("free_moves", told(ev.FreeMovesGranted)),
        ("jam", told(ev.PointsTaken, cause="jam")),
    )


def foretold(odds):
    chances = {("outcome", outcome): chance for outcome, chance in odds.outcomes.items()}
    chances |= {("check", check): chance for check, chance in odds.checks.items()}
    for risk in ("fire", "free_moves", "jam"):
        chances |= {(risk, True): getattr(odds, risk), (risk, False): 1 - getattr(odds, risk)}
    return {key: chance for key, chance in chances.items() if chance}


@pytest.mark.parametrize(("lay_out", "position", "text"), ATTACKS)
def test_sampled_battles_agree_with_the_exact_odds(lay_out, position, text):
    game, samples = lay_out(position), 1000
    order, chances = game.order(text), foretold(game.preview(text).odds)
    seen = Counter(key for seed in range(samples) for key in played(game, order, SeededDice(seed)))
    assert set(seen) <= set(chances)
    for key, chance in chances.items():
        assert abs(seen[key] - samples * chance) <= 4 * sqrt(samples * chance * (1 - chance)), key


@pytest.mark.parametrize(("lay_out", "position", "text"), ATTACKS)
def test_a_battle_played_with_every_fall_of_the_dice_gives_the_odds_exactly(
    lay_out, position, text
):
    game = lay_out(position)
    order = game.order(text)
    falls = every_fall(lambda dice: played(game, order, dice))
    exact = tally((key, chance) for keys, chance in falls.items() for key in keys)
    assert exact == foretold(game.preview(text).odds)


def test_the_odds_of_a_rifle_shot_worked_by_hand():
    # On column 4, in 36ths: 6 miss, 3 eliminate, 3 give a point, and S-1 to S+2 (5, 6, 5 and 4 of
    # them) fail on 1, 2, 3 and 4 faces in 6. S-2 can't fail.
    odds = shot("a: riflemen 4,10; B: riflemen 4,6 moved").preview("a fires B").odds
    assert {str(outcome): chance for outcome, chance in odds.outcomes.items()} == {
        "eliminated": Fraction(3, 36),
        "steady:1": Fraction(3, 36) + Fraction(5 * 1 + 6 * 2 + 5 * 3 + 4 * 4, 216),
        "steady:0": Fraction(11, 18),
    }
    assert odds.hit == Fraction(30, 36)


def test_a_melee_foretells_the_attackers_fate_with_its_points_paid_off():
    # 15 of 36 rolls fail, 3 of them on a double; 14 are partial successes; a 6 fails a check.
    game = charge("a: riflemen 4,8 points=3; B: riflemen 4,6 moved")
    attacker = game.preview("a charges B 4,7").odds.attacker
    assert {str(outcome): chance for outcome, chance in attacker.items()} == {
        "eliminated": Fraction(3, 36),
        "pinned:2": Fraction(12, 36) / 6,
        "steady:2": Fraction(12, 36) * 5 / 6,
        "steady:1": Fraction(14, 36),
        "steady:0": Fraction(7, 36),
    }


@pytest.mark.parametrize(("lay_out", "position", "text"), ATTACKS)
def test_a_preview_changes_nothing(lay_out, position, text):
    game = lay_out(position)
    before = game.world.copy()
    game.preview(text)
    assert game.world == before
