from fractions import Fraction

import pytest

from game.rules import events as ev
from game.rules.morale import chance_to_break
from tests.notation import fire, house_rules, start

ENEMY = "Z: riflemen 23,0"
MAULED = "a1: riflemen 4,20 {}; a2: riflemen 9,20; a3: riflemen routed; a4: riflemen surrendered"


def test_10_1_a_platoon_rolls_only_with_more_teams_destroyed_than_not():
    assert not start(f"{MAULED.format('')}; {ENEMY}", 1).all(ev.PlatoonMoraleRolled)
    halved = "s1: scouts 4,20; s2: scouts left; s3: scouts routed; s4: scouts routed"
    assert not start(f"{halved}; {ENEMY}", 1).all(ev.PlatoonMoraleRolled)


@pytest.mark.parametrize(
    ("leader", "highest_pass"),
    [("", 4), ("q5", 5), ("leader=1", 3), ("q3; hq: jeep 4,21 leader=-2", 5)],
)
def test_10_1_above_the_command_teams_q_its_teams_on_the_table_rout(leader, highest_pass):
    position = f"{MAULED.format(leader)}; a5: riflemen eliminated; b: jeep 20,20; {ENEMY}"
    held, broke = (
        start(position, highest_pass, 1),
        start(position, highest_pass + 1, *[1] * (1 + ("hq" in leader))),
    )
    assert (held["a1"], held["a2"]) == ("steady:0", "steady:0")
    assert (broke["a1"], broke["a2"]) == ("routed", "routed")


def test_10_1_it_rolls_in_each_of_its_own_start_phases():
    game = start(f"{MAULED.format('')}; a5: riflemen eliminated; {ENEMY}", 1, 1)
    assert len(game.skip_to(1, "movement").all(ev.PlatoonMoraleRolled)) == 1
    assert len(game.skip_to(0, "movement").all(ev.PlatoonMoraleRolled)) == 2


def test_10_1_a_team_that_is_cut_off_surrenders_with_its_platoon():
    position = "a1: riflemen 0,0; a2: riflemen routed; a3: riflemen routed; B: truck 1,1; water 1,0"
    assert start(position, 6)["a1"] == "surrendered"


def test_10_1_unarmed_teams_neither_steady_a_platoon_nor_shake_it():
    trucks = "a3: truck {0}; a4: truck {1}; a5: truck {2}"
    padded = (
        f"a1: jeep 4,20; a2: jeep routed; a6: jeep routed; {trucks.format('5,20', '6,20', '7,20')}"
    )
    assert start(f"{padded}; {ENEMY}", 1, 1).all(ev.PlatoonMoraleRolled)
    on_foot = f"a1: riflemen 4,20; {trucks.format(*['eliminated'] * 3)}"
    assert not start(f"{on_foot}; {ENEMY}", 1).all(ev.PlatoonMoraleRolled)


def company(platoons, *dice, commander="4,22 q5", rules=None):
    """A platoon for each word."""
    listed = [f"{'abcdefg'[n]}: scouts {each}" for n, each in enumerate(platoons.split())]
    text = ";".join(listed).replace("reserve", "")
    return start(f"hq: riflemen {commander}; {text}; {ENEMY}", *dice, turn=(0, 0), rules=rules)


@pytest.mark.parametrize(
    "platoons",
    [
        "reserve",
        "routed 1,20",
        "routed routed 1,20 left",
        "routed routed left_at_the_double left",
        "routed routed 1,20 ambush",
        "routed routed 1,20 reserve",
    ],
)
def test_10_2_no_roll_until_half_of_the_armed_teams_are_destroyed(platoons):
    dice = () if "ambush" in platoons else (1,)
    assert not company(platoons, *dice).all(ev.CompanyMoraleRolled)


def test_10_2_it_is_teams_that_count_whatever_their_platoons_and_trucks_do_not():
    def rolls(others, *dice):
        text = f"hq: riflemen 4,22; a: jeep routed; b: jeep routed; c1: jeep 1,20; {others}"
        return bool(start(f"{text}; {ENEMY}", *dice, turn=(0, 0)).all(ev.CompanyMoraleRolled))

    assert not rolls("c2: jeep 2,20", 1)
    assert rolls("c2: truck 2,20; c3: truck 3,20", 1, 1)


@pytest.mark.parametrize(
    ("platoons", "highest_pass"),
    [("routed routed 1,20", 4), ("routed routed reserve", 3), ("routed routed routed left", 3)],
)
def test_10_2_above_the_commanders_q_the_company_fails(platoons, highest_pass):
    assert company(platoons, highest_pass, 1).battle.result is None
    result = company(platoons, highest_pass + 1).battle.result
    assert (result.ending, result.broken) == ("morale", 0)


def test_10_2_with_the_commander_destroyed_it_fails_above_3():
    assert company("routed 1,20", 3, 1, commander="eliminated q6").battle.result is None
    assert company("routed 1,20", 4, commander="eliminated q6").battle.result.ending == "morale"


def test_10_2_heavy_losses_add_to_the_roll():
    rules = house_rules(morale={"heavy_losses_modifier": 2})
    assert company("routed routed 1,20", 2, 1, rules=rules).battle.result is None
    assert company("routed routed 1,20", 3, rules=rules).battle.result.ending == "morale"


def test_10_2_a_commander_who_has_left_the_table_is_not_destroyed():
    assert company("routed routed 1,20", 3, 1, commander="left").battle.result is None


def test_10_2_the_chance_to_break_is_that_of_the_roll_and_can_be_asked_of_a_further_loss():
    platoons = "a: scouts routed; b: scouts routed; c: scouts 2,20; d: scouts 3,20"
    tabletop = fire(f"hq: riflemen 4,22; {platoons}; {ENEMY}").tabletop
    # Two of five lost is no test. Then the die + 3 − 1, and + 4 − 0, against Q4.
    assert [chance_to_break(tabletop, 0, more) for more in (0, 1, 2)] == [0, Fraction(4, 6), 1]
