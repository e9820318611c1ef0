import pytest

from tests.notation import assault, fire, house_rules, movement

# The firer is due south of the target. On this board, 8,6 is due east of it, and 4,2 due north.
SHOT = "a: riflemen 4,10; B: riflemen 4,6 moved"


@pytest.mark.parametrize(
    ("friend", "shift"),
    [
        ("riflemen 8,6", 1),
        ("riflemen 0,6", 1),
        ("riflemen 4,2", 1),
        ("riflemen 7,6", 0),
        ("riflemen 5,10", 0),
        ("riflemen 8,6 moved fired", 1),
        ("riflemen 8,6 points=1", 0),
        ("riflemen 8,6 pinned", 0),
        ("riflemen 8,6; woods 6,6", 0),
        ("riflemen 12,6", 1),
        ("riflemen 14,6", 0),
        ("mortar 10,6", 0),
        ("truck 8,6", 0),
        ("riflemen aboard=t; t: truck 8,6", 0),
    ],
)
def test_6_3_crossfire_needs_a_fit_friend_with_a_shot_from_a_right_angle_round(friend, shift):
    assert fire(f"{SHOT}; b: {friend}").shifts("a fires B").get("crossfire", 0) == shift


def test_6_3_it_is_one_shift_however_many_friends_and_they_pay_nothing_and_may_still_fire():
    game = fire(f"{SHOT}; b: riflemen 8,6; c: riflemen 4,2")
    assert game.column("a fires B") == 4 + 1
    game.do("a fires B", 1, 1)
    assert (game.ap[0], game.column("b fires B")) == (9, 4 + 1)


def test_6_3_it_helps_suppressive_fire_and_counters_but_not_mortars_or_melee():
    flanked = f"{SHOT}; b: riflemen 8,6"
    assert fire(flanked).modifier("a suppresses B") == 1
    assert "crossfire" not in fire(f"{flanked}; m: mortar 4,12").shifts("m fires B")
    assert assault(flanked.replace("4,10", "4,8")).modifier("a charges B 4,7") == 0
    game = movement(flanked.replace(" moved", ""), side=1, ap=(9, 9)).do("B to 4,7")
    assert (game.modifier("a counters 4,6"), game.column("a defends 4,6")) == (-1, 4 + 1)


def test_6_3_house_rules_set_its_shift_and_its_angle():
    rules = house_rules(shifts={"crossfire": 2, "crossfire_degrees": 180})
    assert fire(f"{SHOT}; b: riflemen 8,6", rules=rules).shifts("a fires B") == {}
    assert fire(f"{SHOT}; b: riflemen 4,2", rules=rules).shifts("a fires B") == {"crossfire": 2}
