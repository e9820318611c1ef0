import pytest

from game.rules import events as ev
from tests.notation import assault, house_rules, movement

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
        ((4, 4), "steady:0", "eliminated"),
        ((4, 6), "steady:0", "eliminated"),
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


def test_9_3_the_winner_takes_the_hex_without_a_counter_or_a_roll_for_his_victim():
    game = assault(f"{FACING}; entrenchment 4,6; C: riflemen 9,6", ap=(9, 9)).do("a charges B 4,7")
    game.do("decline", 6, 6)
    assert (game.where("a"), game["a"], game.waiting) == ("4,6", "steady:0", (0, "ChargeTeams"))


def test_9_3_he_takes_it_from_a_target_that_falls_back_and_even_beside_another_enemy():
    game = assault(f"{FACING.replace('moved', 'moved points=2')}; C: truck 5,5")
    game.do("a charges B 4,7", 2, 3, 6)
    assert (game["B"], game["a"], game.where("a")) == ("retreating:4", "steady:1", "4,6")


def test_9_3_others_beside_the_victim_still_roll():
    game = assault(f"{FACING}; c: riflemen 4,5").do("a charges B 4,7", 6, 6, 5)
    assert (game["a"], game["c"]) == ("steady:0", "steady:1")


def test_9_3_a_charger_that_is_no_longer_steady_stays_outside():
    game = assault(
        FACING.replace("moved", "moved points=2").replace("4,9", "4,9 q3"),
        rules=house_rules(melee={"partial_success": {"attacker_points": 2}}),
    ).do("a charges B 4,7", 2, 3, 6, 6)
    assert (game["B"], game["a"], game.where("a")) == ("retreating:4", "pinned:2", "4,7")


def test_9_3_a_tank_cannot_take_a_house():
    text = "a: medium_tank 4,9; B: riflemen 4,6 moved; wooden_building 4,6; Z: truck 23,0"
    game = assault(text).do("a charges B 4,7", 6, 6)
    assert (game["B"], game.where("a")) == ("eliminated", "4,7")


def test_9_3_a_passenger_that_is_put_down_there_keeps_the_hex():
    text = "a: pioneers 4,9; T: truck 4,6; B: riflemen aboard=T"
    game = assault(text).do("a charges T 4,7", 6, 6, 1)
    assert (game.where("a"), game.where("B")) == ("4,7", "4,6")
