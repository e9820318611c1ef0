import pytest

from tests.notation import assault, fire, movement, start

FACING = "a: machine_gun_team 4,10; B: riflemen 4,7"


def test_3_2_action_points_are_a_die_and_three_and_one_for_each_platoon_on_the_table():
    game = start(
        """hq: riflemen 1,20; a1: riflemen 2,20; a2: riflemen 3,20; t: half_track 4,20
        b: riflemen aboard=t; c: riflemen; d: scouts left; E: riflemen 9,1""",
        5, turn=(0, 0),
    )  # fmt: skip
    assert game.ap[0] == 5 + 3 + 3


@pytest.mark.parametrize(("third", "more"), [("6,20", 1), ("aboard=a2", 1), ("routed", 0)])
def test_3_2_a_platoon_with_three_teams_on_the_table_brings_one_more(third, more):
    game = start(f"a1: riflemen 2,20; a2: half_track 3,20; a3: riflemen {third}; E: jeep 9,1", 5)
    assert game.ap[0] == 5 + 3 + 1 + more


def test_3_2_unarmed_teams_bring_none():
    text = "a1: riflemen 2,20; a2: riflemen 3,20; a3: truck 4,20; t: truck 6,20; E: jeep 9,1"
    assert start(text, 5).ap[0] == 5 + 3 + 1


def test_3_2_what_is_not_spent_lasts_through_the_enemys_turn_and_is_then_lost():
    game = movement(FACING, ap=(7, 0)).skip_to(1, "assault")
    assert game.ap[0] == 7
    assert game.skip_to(0, "movement").ap[0] == 1 + 3 + 1


def test_3_3_costs():
    assert movement(FACING).cost("a to 4,11") == 1
    shots = ["a fires B", "a suppresses B", "a drives B", "a suppresses B heavy"]
    assert [fire(FACING).cost(shot) for shot in shots] == [1, 1, 1, 2]
    assert assault(FACING).cost("a charges B 4,8") == 1
    moving = movement(FACING, ap=(9, 9)).do("a to 4,11")
    assert (moving.cost("B counters 4,11"), moving.cost("B defends 4,11")) == (1, 1)
    assert fire(FACING, ap=(9, 9)).do("a suppresses B").cost("dodge") == 1


def test_3_3_what_cannot_be_paid_for_is_refused():
    game = fire(FACING, ap=(1, 0))
    assert game.refusal("a suppresses B heavy") == "no_action_points"
    assert game.allows("a suppresses B")


def test_3_4_a_team_with_three_points_fires_for_four_and_loses_them():
    position = "a: riflemen 4,10 points=3; B: riflemen 4,7"
    assert fire(position, ap=(3, 0)).refusal("a fires B") == "no_action_points"
    game = fire(position, ap=(4, 0)).do("a fires B", 1, 1)
    assert (game["a"], game.ap) == ("steady:0", (0, 0))


def test_3_4_points_never_fade_and_never_reduce_the_action_points_rolled():
    game = movement("a: riflemen 4,20 points=5; B: riflemen 4,2").skip_to(0, "movement")
    assert (game["a"], game.ap[0]) == ("steady:5", 1 + 3 + 1)


def test_3_4_moves_charges_counters_and_free_moves_pay_off_points_too():
    position = "a: riflemen 4,10 points=2; B: riflemen 4,7 points=3"
    assert movement(position).cost("a to 4,11") == 3
    assert assault(position).cost("a charges B 4,8") == 3
    assert movement(position, ap=(9, 4)).do("a to 4,11").cost("B defends 4,11") == 4
    assert fire(position, ap=(9, 4)).do("a suppresses B").cost("dodge") == 4
    assert fire(position, ap=(9, 3)).do("a suppresses B", 1, 2).cost("B to 4,6") == 3


def test_3_4_a_side_may_steady_a_team_by_one_or_more_points_in_any_of_three_phases():
    for phase in (movement, fire, assault):
        game = phase("a: riflemen 4,10 points=3; B: riflemen 4,7")
        assert game.refusal("a steadies 4") == game.refusal("a steadies 0") == "no_points"
        game.do("a steadies 2")
        assert (game["a"], game.ap[0]) == ("steady:1", 8)


def test_3_4_steadying_is_not_acting():
    game = fire("a: riflemen 4,10 points=1; B: riflemen 4,7").do("a steadies 1")
    assert game.cost("a fires B") == 1


def test_3_4_paying_does_not_end_being_pinned_or_retreating():
    game = fire("a: riflemen 4,10 points=2 pinned; b: riflemen 8,10 points=4 retreating")
    game.do("a steadies 2").do("b steadies 4")
    assert (game["a"], game["b"]) == ("pinned:0", "retreating:0")


def test_3_4_points_taken_in_the_middle_of_an_order_do_not_interrupt_it():
    game = movement("a: riflemen 4,10; B: riflemen 4,6", ap=(1, 1)).do("a to 4,14")
    game.do("B defends 4,10", 4, 6)
    assert (game["a"], game.where("a"), game.ap) == ("steady:1", "4,14", (0, 0))


def test_3_4_forced_movement_is_not_an_action():
    game = start("a: riflemen 4,10 points=4 retreating; B: riflemen 4,6", 1)
    assert (game["a"], game.ap[0]) == ("retreating:4", 1 + 3 + 1)
    assert game.where("a") != "4,10"
