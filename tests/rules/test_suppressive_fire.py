import pytest

from game.rules import events as ev
from game.rules.dice import ScriptedDice
from game.rules.skill_check import Check, roll_check
from game.rules.suppressive_fire import Matchup, points_inflicted
from tests.notation import RULES, fire, hexes, movement

EVEN = "a: riflemen 4,14; B: riflemen 4,10 moved"
GUNNER = "a: machine_gun_team 4,14; B: riflemen 4,10 moved"


@pytest.mark.parametrize(
    ("dice", "modifier", "check"),
    [
        ((2, 4), 0, "failure"),
        ((3, 4), 0, "partial_success"),
        ((4, 5), 0, "partial_success"),
        ((4, 6), 0, "total_success"),
        ((3, 4), -1, "failure"),
        ((3, 4), 3, "total_success"),
        ((3, 3), 0, "critical_failure"),
        ((3, 3), 1, "critical_success"),
        ((6, 6), 0, "critical_success"),
        ((5, 6, 4), 0, "total_success"),
        ((5, 6, 5), 3, "rogue_failure"),
        ((5, 6, 6), 3, "rogue_failure"),
        ((1, 1, 1), 0, "rogue_failure"),
    ],
)
def test_8_1_a_skill_check(dice, modifier, check):
    assert roll_check(ScriptedDice(dice), modifier, rogue=len(dice) == 3) == (check, dice)


def test_8_1_the_modifier_is_held_between_minus_and_plus_three():
    assert fire("a: machine_gun_team 4,14 leader=-2; B: truck 4,10").modifier("a suppresses B") == 3
    game = fire("a: riflemen 4,14; B: heavy_tank 4,10; stone_wall 4,10")
    assert game.modifier("a suppresses B") == -3


def test_8_1_an_fx_roll_is_half_a_die_rounded_up():
    rolls = [fire(GUNNER).do("a drives B", 3, 4, die).last(ev.FxRolled) for die in range(1, 7)]
    assert [roll.steps for roll in rolls] == [1, 1, 2, 2, 3, 3]


def test_8_2_any_weapon_may_suppress_whatever_the_armour():
    game = fire("a: riflemen 4,14; B: heavy_tank 4,10")
    assert (game.refusal("a fires B"), game.refusal("a suppresses B")) == ("no_column", None)


def test_8_2_it_needs_sight_unless_it_is_indirect():
    game = fire("a: riflemen 4,14; m: mortar 4,15; woods 4,13; s: scouts 9,9; B: jeep 4,10")
    assert (game.refusal("a suppresses B"), game.refusal("m suppresses B")) == (
        "out_of_sight",
        None,
    )


@pytest.mark.parametrize(
    ("nearer", "refusal"),
    [
        ("C: heavy_tank 6,13", "not_closest"),
        ("C: jeep 4,18", None),
        ("C: jeep 6,13 points=1", None),
        ("C: jeep 6,13; d: truck 7,13", None),
        ("C: jeep 4,16; woods 4,15", None),
        ("C: jeep 6,13 pinned", "not_closest"),
    ],
)
def test_8_2_the_target_is_the_closest_valid_one_but_for_the_engaged_and_suppressed(
    nearer, refusal
):
    game = fire(f"{GUNNER}; {nearer}")
    assert game.refusal("a suppresses B") == game.refusal("a drives B") == refusal
    assert game.allows("a fires B")


def test_8_2_a_team_that_may_be_ignored_need_not_be():
    assert fire(f"{EVEN}; C: jeep 6,13 points=1").allows("a suppresses C")


def test_8_2_a_team_inside_the_least_range_or_gone_to_ground_is_not_the_closest_valid():
    game = fire("m: mortar 4,14; C: jeep 4,12; D: riflemen 4,7; crops 4,7; B: truck 4,2")
    assert game.allows("m suppresses B")


@pytest.mark.parametrize(
    ("position", "modifier"),
    [
        (EVEN, 0),
        (GUNNER, 2),
        (f"{GUNNER}; brush 4,10", 1),
        (f"{EVEN} doubled; level1 4,14", 2),
        ("a: riflemen 4,15 pinned; B: riflemen 4,10", -3),
        ("a: riflemen 4,14 leader=-1; B: half_track 4,10", 1),
    ],
)
def test_8_3_the_modifier_is_rat_less_def_and_every_shift_but_protection(position, modifier):
    assert fire(position).modifier("a suppresses B") == modifier


@pytest.mark.parametrize(("terrain", "shift"), [("brush", -1), ("ditch", -2), ("stone_wall", -3)])
def test_8_3_cover_hinders_suppressive_fire_by_one_at_most_but_counters_in_full(terrain, shift):
    assert fire(f"{GUNNER}; {terrain} 4,10").modifier("a suppresses B") == 2 - 1
    assert fire(f"{GUNNER}; {terrain} 4,10").modifier("a suppresses B heavy") == 2 - 1 + 3
    game = movement(f"{GUNNER.removesuffix('moved')}; {terrain} 4,10", side=1, ap=(9, 9))
    assert game.do("B to 4,9").modifier("a counters 4,10") == -(2 + shift)


def test_8_3_heavy_fire_adds_three_on_top_of_the_limit_for_a_machine_gun_alone():
    game = fire("a: machine_gun_team 4,14 leader=-2; B: truck 4,10")
    assert game.modifier("a suppresses B heavy") == 6
    assert fire(EVEN).refusal("a suppresses B heavy") == "no_heavy_fire"


@pytest.mark.parametrize(
    ("weapon", "buffs"), [("flamethrower", [2, 0, 0, 0]), ("carbines", [0, 1, 0, 0])]
)
def test_8_3_a_flamer_has_two_against_a_group_and_a_carbine_one_against_light_armour(weapon, buffs):
    kinds = ("riflemen", "truck", "medium_tank", "heavy_tank")
    games = [fire(f"a: pioneers 4,11; B: {kind} 4,10") for kind in kinds]
    sums = [game.preview(f"a suppresses B {weapon}").sum for game in games]
    assert [each.total - each.held for each in sums] == buffs


def test_8_3_suppressing_a_team_is_easier_than_harming_it():
    def unharmed(shot):
        return fire(EVEN).preview(shot).odds.outcomes["steady", 0]

    assert unharmed("a suppresses B") < unharmed("a fires B")


@pytest.mark.parametrize(
    ("target", "defence", "points"),
    [
        ("riflemen", 3, [2, 2, 5]),
        ("truck", 2, [3, 3, 5]),
        ("medium_tank", 2, [1, 3, 3]),
        ("heavy_tank", 2, [1, 1, 3]),
        ("riflemen", 6, [1, 1, 5]),
    ],
)
def test_8_4_the_points_for_a_partial_total_and_critical_success(target, defence, points):
    match = Matchup(5, defence, RULES.teams[target].armour)
    checks = (Check.PARTIAL_SUCCESS, Check.TOTAL_SUCCESS, Check.CRITICAL_SUCCESS)
    assert [points_inflicted(ev.Attack.SUPPRESS, match, check, 0) for check in checks] == points


def test_8_4_buffs_do_not_change_the_margin():
    assert fire(GUNNER).do("a suppresses B heavy", 5, 6, 1)["B"] == "steady:2"


THREE = "a: riflemen 4,14; B1: riflemen 4,10 moved; B2: riflemen 8,6; B3: scouts 9,6"


def test_8_4_a_failure_gives_two_free_moves_with_different_teams_that_cannot_be_countered():
    game = fire(THREE, ap=(9, 0)).do("a suppresses B1", 2, 4).do("B1 to 4,12")
    assert game.refusal("B1 to 4,11") == "had_free_move"
    game.do("B2 to 8,10")
    assert (game.waiting, game.ap, game["a"]) == ((0, "FireTeams"), (8, 0), "steady:0")


def test_8_4_a_critical_failure_jams_the_gun_before_the_free_moves():
    game = fire(THREE).do("a suppresses B1", 2, 2)
    assert (game["a"], game.waiting) == ("steady:1", (1, "OfferFreeMoves"))


def test_8_4_a_free_move_is_a_normal_move_that_cannot_double_board_dig_in_or_leave():
    game = fire(f"{EVEN}; S: scouts 12,23; T: truck 13,22; U: truck 20,4; P: riflemen aboard=U")
    game.do("a suppresses B", 2, 4)
    assert game.refusal("B to 4,5") == "too_far"
    assert game.refusal("B to 4,13") == "next_to_enemy"
    assert game.refusal("S to 12,20 double") == "no_free_double"
    assert {game.refusal(each) for each in ("S boards T", "S digs", "S leaves 12,23")} == {
        "not_now"
    }
    assert game.do("P alights 20,5").where("P") == "20,5"


def test_8_4_a_team_makes_one_free_move_in_an_enemy_turn_and_keeps_its_own_move():
    game = fire(f"{THREE}; c: riflemen 5,13").do("a suppresses B1", 2, 4).do("B2 to 8,5")
    game.do("decline").do("c suppresses B1", 2, 4)
    assert game.refusal("B2 to 8,4") == "had_free_move"
    assert game.skip_to(1, "movement").allows("B2 to 8,4")
    game.skip_to(0, "fire").do("a suppresses B1").do("decline", 2, 4)
    assert game.allows("B2 to 8,4")


def dodged(*dice, position=THREE):
    return fire(position, ap=(9, 1)).do("a suppresses B1").do("dodge", *dice)


def test_8_6_on_a_rogue_failure_the_dodger_moves_an_fx_roll_of_steps_whatever_the_going():
    game = dodged(5, 6, 6, 3, position=f"{THREE}; marsh 0,0..9,9")
    assert game.refusal("B1 to 4,7") == "too_far"
    assert game.refusal("B2 to 8,5") == "not_the_dodger"
    assert (game.do("B1 to 4,8")["B1"], game.ap) == ("steady:0", (8, 0))


def test_8_6_its_side_then_gets_one_free_move_with_a_different_team():
    game = dodged(5, 6, 6, 3).do("decline")
    assert game.refusal("B1 to 4,9") == "dodger"
    assert game.do("B2 to 8,2").waiting == (0, "FireTeams")


def test_8_6_a_dodge_keeps_to_the_limits_of_a_free_move():
    assert dodged(5, 6, 6, 6).refusal("B1 to 4,13") == "next_to_enemy"
    assert dodged(5, 6, 6, 6).refusal("B1 to 4,8 double") == "no_free_double"
    pinned = THREE.replace("moved", "moved pinned")
    assert dodged(5, 6, 6, 6, position=pinned).refusal("B1 to 4,11") == "pinned"


def test_8_6_a_dodge_does_not_use_up_the_teams_free_move():
    game = dodged(5, 6, 6, 1, position=f"{THREE}; c: riflemen 5,12").do("B1 to 4,9").do("decline")
    assert game.do("c suppresses B1", 2, 4).allows("B1 to 4,8")


def test_8_4_a_rogue_failure_never_jams():
    assert dodged(1, 1, 1, 1)["a"] == "steady:0"


def test_8_6_any_other_outcome_is_as_without_a_dodge():
    assert dodged(3, 4, 5)["B1"] == "steady:1"
    game = dodged(2, 2, 5)
    assert (game["a"], game.last(ev.FreeMovesGranted).count) == ("steady:1", 2)


def test_8_7_driving_fire_needs_a_machine_gun_and_a_group_or_light_target():
    assert fire(EVEN).refusal("a drives B") == "no_driving_fire"
    assert fire("a: machine_gun_team 4,14; B: half_track 4,10").allows("a drives B")
    assert (
        fire("a: machine_gun_team 4,14; B: medium_tank 4,10").refusal("a drives B") == "undrivable"
    )


@pytest.mark.parametrize(
    ("ground", "refusal"),
    [("woods", None), ("ditch", "undrivable"), ("dug", "undrivable"), ("stone_wall", "undrivable")],
)
def test_8_7_nobody_is_driven_from_hard_or_stone_cover(ground, refusal):
    assert fire(f"{GUNNER}; {ground} 4,10").refusal("a drives B") == refusal


def test_8_7_it_has_a_buff_of_two_cannot_be_dodged_and_gives_steps_in_place_of_points():
    game = fire(GUNNER, ap=(9, 9))
    assert game.modifier("a drives B") == 2 + 2
    game.do("a drives B", 1, 2, 5)
    assert (game["B"], list(game.last(ev.Moved).path)) == ("steady:0", hexes("4,10 3,9 3,8 3,7"))


def test_8_7_the_target_goes_as_far_as_it_can():
    lane = f"{GUNNER}; water 3,0..3,12 5,0..5,12"
    assert fire(f"{lane} 4,8").do("a drives B", 3, 4, 6).where("B") == "4,9"
    assert fire(f"{lane} 4,9").do("a drives B", 3, 4, 6).where("B") == "4,10"
    assert fire(f"{lane}; C: jeep 4,9; D: jeep 4,7").do("a drives B", 3, 4, 6).where("B") == "4,8"
    assert fire(f"{lane}; c: truck 4,6").do("a drives B", 3, 4, 6).where("B") == "4,8"


def test_8_7_failures_are_as_for_suppressive_fire():
    game = fire(GUNNER).do("a drives B", 1, 1)
    assert (game["a"], game.waiting) == ("steady:1", (1, "OfferFreeMoves"))


def test_8_7_a_rider_is_driven_off_its_tank():
    game = fire("a: machine_gun_team 4,14; T: medium_tank 4,10; B: riflemen aboard=T")
    game.do("a drives B", 3, 4, 1)
    assert (game.where("T"), game.where("B"), game.world.aboard) == ("4,10", "3,9", {})
