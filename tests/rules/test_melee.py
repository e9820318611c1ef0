import pytest

from game.rules import events as ev
from tests.notation import assault, movement

FACING = "a: riflemen 4,9; B: riflemen 4,6 moved; y: truck 0,23; Z: truck 23,0"


@pytest.mark.parametrize(
    ("charger", "refusal"),
    [
        ("riflemen", None),
        ("medium_tank", None),
        ("riflemen pinned", "not_steady"),
        ("riflemen retreating", "not_steady"),
        ("anti_tank_gun", "gun"),
    ],
)
def test_9_1_a_steady_team_that_is_not_a_gun_may_charge(charger, refusal):
    assert assault(f"a: {charger} 4,8; B: riflemen 4,6").refusal("a charges B 4,7") == refusal


def test_9_1_it_must_see_its_target():
    assert assault(f"{FACING}; woods 4,8").refusal("a charges B 4,7") == "out_of_sight"


def test_9_1_it_moves_up_to_sixteen_points_to_a_free_hex_next_to_the_target():
    assert assault(f"{FACING}; brush 3,7..5,8").allows("a charges B 4,7")
    game = assault(f"{FACING}; c: truck 4,7")
    refusals = [game.refusal(f"a charges B {spot}") for spot in ("5,6", "4,8", "4,7")]
    assert refusals == ["too_far", "not_beside_target", "occupied"]


def test_9_1_it_may_move_no_distance_at_all():
    game = assault("a: riflemen 4,7; B: riflemen 4,6 moved").do("a charges B 4,7", 3, 4, 1)
    assert (game.all(ev.Moved), game["B"]) == ([], "steady:2")


def test_9_1_it_cannot_pass_through_an_enemy():
    game = assault("a: jeep 4,9; C: truck 4,8; B: truck 4,6; water 3,0..3,23 5,0..5,23")
    assert game.refusal("a charges B 4,7") == "no_way"


def test_9_1_a_move_and_a_shot_do_not_prevent_a_charge_but_a_charge_does():
    game = movement(FACING).do("a to 4,8").do("end").do("a fires B", 1, 1).do("end")
    assert game.do("a charges B 4,7", 3, 4, 1).refusal("a charges B 4,7") == "has_charged"


@pytest.mark.parametrize(
    ("charger", "target", "modifier"),
    [
        ("pioneers", "riflemen 4,6 moved", 1),
        ("pioneers", "riflemen 4,6", 0),
        ("pioneers leader=-2", "half_track 4,6; level1 4,8", 1),
        ("pioneers", "riflemen 4,6; stone_building 4,6", -2),
        ("truck", "heavy_tank 4,6; ditch 4,6", -3),
        ("truck", "heavy_tank 4,6 points=2; ditch 4,6", -1),
        ("pioneers", "truck 4,6 points=5", 7),
    ],
)
def test_9_2_cq_less_def_and_cover_held_to_three_then_one_for_each_point(charger, target, modifier):
    assert assault(f"a: {charger} 4,8; B: {target}").modifier("a charges B 4,7") == modifier


@pytest.mark.parametrize(
    ("dice", "attacker", "target"),
    [
        ((4, 4, 1), "steady:0", "eliminated"),
        ((4, 6, 5), "steady:1", "eliminated"),
        ((3, 4, 6), "steady:1", "pinned:2"),
        ((2, 4, 6), "pinned:2", "steady:0"),
        ((3, 3, 5), "eliminated", "steady:1"),
    ],
)
def test_9_2_the_results(dice, attacker, target):
    game = assault(FACING).do("a charges B 4,7", *dice)
    assert (game["a"], game["B"]) == (attacker, target)


def test_9_2_the_target_takes_its_points_before_the_attacker():
    game = assault(FACING).do("a charges B 4,7", 3, 4, 1)
    assert [taken.team for taken in game.all(ev.PointsTaken)] == ["B", "a"]
