import pytest

from game.battle.handlers.countering import threatened
from game.rules import events as ev
from tests.notation import assault, fire, hexes, movement

FACING = "a: riflemen 4,10; B: riflemen 4,6"


def moving(position=FACING, order="a to 4,14", ap=(9, 9)):
    return movement(position, ap=ap).do(order)


def test_3_5_a_counter_answers_an_order_before_it_takes_effect_and_may_be_declined():
    game = moving()
    assert (game.waiting, game.where("a")) == ((1, "OfferCounter"), "4,10")
    assert game.refusal("dodge") == "not_now"
    assert (game.do("decline").where("a"), game.ap) == ("4,14", (8, 9))


def test_3_5_one_counter_answers_an_order_and_cannot_itself_be_countered():
    game = moving(f"{FACING}; C: riflemen 5,6; d: riflemen 6,9").do("B counters 4,10", 5, 6, 1)
    assert game.waiting == (0, "MoveTeams")


def test_3_5_a_team_counters_once_in_an_enemy_turn_a_dodge_included():
    game = moving(f"{FACING}; C: riflemen 8,6; d: riflemen 5,9").do("B counters 4,10", 5, 6, 1)
    assert game.do("d to 4,9").refusal("B defends 4,9") == "has_countered"
    assert game.skip_to(0, "fire").do("d suppresses B", 5, 6).waiting == (0, "FireTeams")
    game.skip_to(1, "movement")
    assert game.skip_to(0, "movement").do("d to 5,9").allows("B defends 5,9")


def test_3_5_a_shot_in_its_own_turn_does_not_stop_a_team_from_countering():
    assert moving(f"{FACING} fired").allows("B counters 4,10")


def test_3_5_fire_for_effect_has_no_counter_and_suppressive_fire_only_the_dodge():
    assert fire(FACING, ap=(9, 9)).do("a fires B", 1, 1).waiting == (0, "FireTeams")
    game = fire(FACING, ap=(9, 9)).do("a suppresses B")
    assert list(game.battle.legal_orders()) == [game.order("dodge"), game.order("decline")]
    assert game.do("decline", 4, 5)["B"] == "steady:1"


@pytest.mark.parametrize(
    ("position", "ap"),
    [
        (FACING, 0),
        (f"{FACING} points=2", 2),
        (f"{FACING}; woods 4,7", 9),
        ("a: riflemen 4,10; B: truck 4,6", 9),
    ],
)
def test_3_5_nobody_is_asked_when_no_counter_is_legal_or_affordable(position, ap):
    assert moving(position, ap=(9, ap)).waiting == (0, "MoveTeams")


def test_3_5_boarding_and_stepping_down_are_moves_that_may_be_countered():
    game = moving(f"{FACING}; t: truck 4,11", "a boards t")
    assert game.refusal("B defends 4,11") == "not_on_path"
    assert game.do("B defends 4,10", 1, 1).world.aboard == {"a": "t"}
    game = moving("t: truck 4,10; a: riflemen aboard=t; B: riflemen 4,6", "a alights 4,9")
    assert (game.refusal("B defends 4,10"), game.refusal("B defends 4,9")) == ("not_on_path", None)


def test_6_6_the_mover_is_treated_as_standing_in_the_picked_hex_having_moved():
    game = moving(f"{FACING}; crops 4,12")
    assert game.shifts("B defends 4,10") == {}
    assert game.shifts("B defends 4,12") == {"soft cover": -1, "long range": -1}
    assert game.refusal("B defends 5,10") == "not_on_path"


def test_6_6_it_uses_no_spotter():
    game = moving("a: riflemen 4,10; M: mortar 4,2; woods 4,3; S: scouts 8,10")
    assert game.refusal("M defends 4,10") == game.refusal("M counters 4,10") == "out_of_sight"


SHELLED = "a: riflemen 4,10 {}; B: medium_tank 4,6; z: truck 23,23"


def test_6_6_the_mover_stops_if_its_state_gets_worse_and_otherwise_finishes():
    assert moving(SHELLED.format("")).do("B defends 4,11", 3, 5, 6).where("a") == "4,11"
    assert moving(SHELLED.format("")).do("B defends 4,11", 3, 5, 1).where("a") == "4,14"
    assert moving(SHELLED.format("pinned")).do("B defends 4,11", 3, 5, 6).where("a") == "4,14"


def test_6_6_the_mover_stops_if_the_hex_catches_fire():
    game = moving("a: riflemen 4,10; B: medium_tank 4,6 leader=-1; woods 4,11", "a to 4,13")
    game.do("B defends 4,11", 4, 4, 1)
    assert (game["a"], game.last(ev.Moved).gait, game.where("a")) == (
        "steady:2",
        "leave_fire",
        "4,12",
    )


def test_6_6_a_mover_is_eliminated_in_the_picked_hex():
    game = moving(SHELLED.format("") + "; c: truck 5,12").do("B defends 4,12", 5, 6, 5)
    assert (game.last(ev.Lost).at, game["c"]) == ((4, 12), "steady:1")


def test_8_5_the_mover_rolls_the_opposite_of_the_firers_modifier_buff_included():
    assert moving("a: riflemen 4,10; B: machine_gun_team 4,6").modifier("B counters 4,10") == -2
    game = moving("a: truck 4,10; B: scouts 4,7 leader=-2; level1 4,7")
    assert game.modifier("B counters 4,10") == -(3 + 1)
    assert game.do("B counters 4,10", 5, 6, 1).last(ev.SkillChecked).side == 0


def test_8_5_the_closest_target_rule_does_not_apply():
    assert moving(f"{FACING}; c: jeep 4,4").allows("B counters 4,12")


def test_8_5_the_mover_must_be_a_valid_target_in_the_picked_hex():
    game = moving("a: truck 4,10; B: riflemen 4,6", "a to 4,16")
    assert (game.refusal("B counters 4,14"), game.refusal("B counters 4,15")) == (
        None,
        "out_of_range",
    )


def test_8_5_rifles_do_not_stop_tanks():
    game = moving("a: medium_tank 4,10; B: riflemen 4,6; C: anti_tank_gun 5,6")
    assert game.refusal("B counters 4,10") == game.refusal("B defends 4,10") == "no_column"


def test_8_5_on_a_rogue_failure_the_mover_stops_and_takes_what_the_rogue_die_shows():
    game = moving(ap=(9, 1)).do("B counters 4,12", 3, 6, 3, 1)
    assert (game["a"], game.where("a"), game.waiting) == ("steady:3", "4,12", (0, "MoveTeams"))
    assert game.refusal("a to 4,13") == "has_moved"


@pytest.mark.parametrize(
    ("die", "into"), [(1, "4,9"), (2, "5,9"), (3, "5,10"), (4, "4,11"), (5, "3,10"), (6, "3,9")]
)
def test_8_5_on_any_other_failure_it_staggers_where_a_die_points(die, into):
    game = moving().do("B counters 4,10", 2, 2, 5, die)
    assert (game["a"], game["B"], game.where("a")) == ("steady:0", "steady:0", into)
    assert not game.all(ev.FreeMovesGranted)


@pytest.mark.parametrize(
    "in_the_way", ["c: jeep 5,9", "water 5,9", "burning 5,9", "C: truck 6,9", "hole 5,9"]
)
def test_8_5_it_stumbles_only_into_a_free_hex_that_it_may_enter(in_the_way):
    assert moving(f"{FACING}; {in_the_way}").do("B counters 4,10", 2, 3, 5, 2).where("a") == "4,10"


def test_8_5_on_any_success_the_move_goes_on():
    assert moving().do("B counters 4,10", 3, 4, 5).where("a") == "4,14"


def test_8_5_a_hex_that_holds_another_team_cannot_be_picked():
    game = moving(f"{FACING}; c: jeep 4,11")
    assert game.refusal("B counters 4,11") == game.refusal("B defends 4,11") == "not_on_path"


def test_8_5_a_stopped_charge_fights_no_melee():
    def charged(*dice):
        game = assault("a: riflemen 4,9; B: riflemen 4,6", ap=(9, 9)).do("a charges B 4,7")
        return [check.attack for check in game.do("B counters 4,7", *dice).all(ev.SkillChecked)]

    assert charged(1, 6, 1) == ["counter_fire"]
    assert charged(5, 6, 1, 5, 6) == ["counter_fire", "melee"]


def test_4_3_a_team_engaged_by_the_mover_alone_may_counter_anywhere_on_its_path():
    position = "a: riflemen 4,7; B: riflemen 4,6"
    assert moving(position, "a to 4,10").allows("B counters 4,10")
    assert moving(f"{position}; c: truck 4,5", "a to 4,10").refusal("B counters 4,10") == "engaged"


def test_the_hexes_under_threat_are_those_in_which_a_counter_would_be_legal():
    tabletop = movement(f"{FACING}; woods 4,12", ap=(9, 1)).tabletop
    column = tabletop.board.set_of(hexes("4,8..4,16"))
    assert tabletop.board.hexes(threatened(tabletop, "a", column)) == hexes("4,8..4,12")
    assert tabletop.world.activity == {}
