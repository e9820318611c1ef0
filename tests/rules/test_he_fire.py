import re

import pytest

from game.rules import events as ev
from game.rules.data import fire_result
from tests.notation import RULES, fire, movement

# A tank gun is on column 7 against men who have moved in the open.
COLUMN_7 = "a: medium_tank 4,10; B: riflemen 4,6 moved"


@pytest.mark.parametrize(
    ("kind", "weapon", "least", "most", "columns"),
    [
        ("riflemen", "rifles", 1, 8, [4, 3, None, None]),
        ("scouts", "carbines", 1, 6, [4, 3, None, None]),
        ("machine_gun_team", "machine_gun", 1, 12, [5, 5, None, None]),
        ("pioneers", "flamethrower", 1, 2, [9, 9, 8, 7]),
        ("rocket_team", "rocket_launcher", 1, 3, [3, 10, 9, 8]),
        ("mortar", "mortar", 4, 20, [6, 6, 4, 3]),
        ("armoured_car", "autocannon", 1, 10, [5, 9, 5, None]),
        ("anti_tank_gun", "anti_tank_gun", 1, 16, [4, 12, 11, 9]),
        ("medium_tank", "tank_gun", 1, 16, [7, 11, 10, 8]),
    ],
)
def test_2_5_a_weapons_range_and_columns(kind, weapon, least, most, columns):
    def facing(target, distance):
        return fire(f"a: {kind} 4,0; B: {target} 4,{distance} moved")

    shot = f"a fires B {weapon}"
    assert [n for n in range(1, 23) if facing("truck", n).allows(shot)] == [*range(least, most + 1)]
    games = [facing(each, least) for each in ("riflemen", "truck", "medium_tank", "heavy_tank")]
    assert [game.preview(shot).sum.base if game.allows(shot) else None for game in games] == columns


def test_2_5_a_team_with_two_weapons_uses_one_for_each_shot():
    game = fire(COLUMN_7)
    assert game.refusal("a fires B rifles") == "no_such_weapon"
    assert (game.column("a fires B tank_gun"), game.column("a fires B machine_gun")) == (7, 5)
    assert game.do("a fires B machine_gun", 1, 1).refusal("a fires B tank_gun") == "has_fired"


def test_6_1_the_target_must_be_an_enemy_in_range_and_in_sight():
    game = fire("a: riflemen 4,10; b: jeep 5,10; C: jeep 4,1; D: jeep 4,14; bocage 4,12")
    refusals = [game.refusal(f"a fires {target}") for target in "bCD"]
    assert refusals == ["not_an_enemy", "out_of_range", "out_of_sight"]


BLIND = "m: mortar 4,14; woods 4,13; B: riflemen 4,4 moved"


@pytest.mark.parametrize(
    ("friends", "spotter"),
    [
        ("c1: riflemen 9,4", "c1"),
        ("hq: riflemen 9,4", "hq"),
        ("c1: scouts 4,15; c2: scouts 9,4", "c2"),
        ("c1: riflemen 4,15; c2: riflemen 9,4", None),
        ("c1: riflemen 9,4 pinned", None),
        ("c1: scouts 9,4 retreating", None),
        ("c1: truck 4,15; c2: truck 9,4; hq: scouts aboard=c2", None),
    ],
)
def test_6_1_indirect_fire_is_spotted_by_a_steady_command_or_recce_team(friends, spotter):
    game = fire(f"{BLIND}; {friends}")
    assert (game.preview("m fires B").spotter if game.allows("m fires B") else None) == spotter


def test_6_1_only_an_indirect_weapon_can_use_a_spotter():
    game = fire(f"{BLIND.replace('mortar', 'medium_tank')}; s: scouts 9,4")
    assert game.refusal("m fires B") == "out_of_sight"


def test_6_1_a_set_up_weapon_that_moves_cannot_fire_or_counter_until_its_next_turn():
    game = movement("g: anti_tank_gun 4,12; B: medium_tank 4,4").do("g to 4,11")
    assert game.do("end").refusal("g fires B") == "not_set_up"
    assert game.skip_to(1, "movement").do("B to 4,5").waiting == (1, "MoveTeams")
    assert game.skip_to(0, "fire").allows("g fires B")


def test_6_2_the_table():
    table = """
        -   -   -   -   -   -   S-2 S-1 S   S+1
        -   -   -   -   -   S-2 S-1 S   S+1 S+2
        -   -   -   -   S-2 S-1 S   S+1 S+2 1
        -   -   -   S-2 S-1 S   S+1 S+2 1   2
        -   -   S-2 S-1 S   S+1 S+2 1   2*  3*
        -   S-2 S-1 S   S+1 S+2 1   2   3   E
        S-2 S-1 S   S+1 S+2 1   2*  3*  E*  E*
        S-1 S   S+1 S+2 1   2   3   E   E   E
        S   S+1 S+2 1   2*  E*  E*  E*  E*  E*
        S+1 1   2   E   E   E   E   E   E   E
        1   E   E   E*  E*  E*  E*  E*  E*  E*
    """
    rows = [tuple(row.split()) for row in table.strip().splitlines()]
    assert RULES.fire_table == dict(enumerate(rows, 2))


@pytest.mark.parametrize(
    ("dice", "cell", "outcome"),
    [
        ((1, 1, 6), "S-2", "steady:0"),
        ((1, 2, 6), "S-1", "steady:1"),
        ((1, 3, 4), "S", "steady:0"),
        ((1, 4, 4), "S+1", "steady:1"),
        ((1, 5, 3), "S+2", "steady:1"),
        ((3, 4), "1", "steady:1"),
        ((3, 5, 1), "2*", "steady:2"),
        ((4, 5, 1), "3", "steady:3"),
        ((5, 6), "E", "eliminated"),
    ],
)
def test_6_2_what_each_result_does(dice, cell, outcome):
    game = fire(COLUMN_7).do("a fires B", *dice)
    assert (game.last(ev.FiredForEffect).cell, game["B"]) == (cell, outcome)


def test_6_2_left_of_column_one_a_shot_has_no_effect():
    game = fire("a: riflemen 4,10; B: half_track 4,6; brush 4,6").do("a fires B")
    assert (game.last(ev.FiredForEffect).cell, game["B"], game.ap[0]) == ("-", "steady:0", 9)


def test_6_2_right_of_column_ten_use_column_ten_after_the_shifts():
    assert fire("a: anti_tank_gun 4,10; B: truck 4,6").column("a fires B") == 10
    assert fire("a: anti_tank_gun 4,10; B: truck 4,6; ditch 4,6").column("a fires B") == 9


@pytest.mark.parametrize("cell", ["", "S+", "0", "e", "E**", "S+10"])
def test_6_2_nothing_else_is_a_result(cell):
    with pytest.raises(ValueError, match=re.escape(cell) or None):
        fire_result(cell)


@pytest.mark.parametrize(
    ("firer", "target", "land", "column"),
    [
        ("leader=-2", "", "", 9),
        ("leader=1", "", "", 6),
        ("", "", "level1 4,10", 8),
        ("", "", "level2 4,10", 8),
        ("", "", "level1 4,6", 7),
        ("pinned", "", "", 6),
        ("", "doubled", "", 8),
        ("pinned leader=1", "doubled", "level1 4,10; ditch 4,6", 5),
    ],
)
def test_6_3_shifts(firer, target, land, column):
    game = fire(f"a: medium_tank 4,10 {firer}; B: riflemen 4,6 moved {target}; {land}")
    assert game.column("a fires B") == column
    assert game.do("a fires B", 6, 6).last(ev.FiredForEffect).column == column


@pytest.mark.parametrize(
    ("shift", "terrains"),
    [
        (0, "open marsh"),
        (-1, "crops brush woods"),
        (-2, "bocage ditch entrenchment wooden_wall wooden_building"),
        (-3, "stone_wall stone_building"),
    ],
)
def test_1_2_cover_shifts(shift, terrains):
    for terrain in terrains.split():
        assert fire(f"{COLUMN_7}; {terrain} 4,6").column("a fires B") == 7 + shift, terrain


@pytest.mark.parametrize(
    ("kind", "shift"),
    [
        ("truck", {"soft top": -1}),
        ("anti_tank_gun", {"gun shield": -2}),
        ("half_track", {"armoured": -2}),
    ],
)
def test_2_2_protection_shifts(kind, shift):
    assert fire(f"a: riflemen 4,10; B: {kind} 4,6 moved").shifts("a fires B") == shift


def test_6_3_beyond_half_range_is_one_left_but_not_for_indirect_fire():
    assert fire("a: riflemen 4,4; B: riflemen 4,0 moved").shifts("a fires B") == {}
    assert fire("a: riflemen 4,5; B: riflemen 4,0 moved").shifts("a fires B") == {"long range": -1}
    assert fire("a: mortar 4,20; B: riflemen 4,0 moved").shifts("a fires B") == {}


def test_6_3_high_ground_does_not_help_fire_through_a_spotter():
    position = "m: mortar 4,14; B: riflemen 4,4 moved; s: scouts 9,4; level1 4,14 9,4"
    assert fire(position).shifts("m fires B") == {"high ground": 1}
    assert fire(f"{position}; woods 4,5").shifts("m fires B") == {}


def test_6_4_only_the_best_cover_counts_and_protection_adds_to_it():
    game = fire("a: riflemen 4,10; B: anti_tank_gun 4,6; woods 4,6; dug 4,6")
    assert game.shifts("a fires B") == {"hard cover": -2, "gun shield": -2}


# The leader makes up for the cover, so 4 and 4 is `2*` again.
IN_WOODS = "a: medium_tank 4,10 leader=-1; B: riflemen 4,6 moved; woods 4,6; Z: jeep 23,0"


def test_6_2_a_star_starts_a_fire_only_on_a_double():
    assert fire(IN_WOODS).do("a fires B", 4, 4, 1).world.burning == ((4, 6),)
    assert fire(IN_WOODS).do("a fires B", 3, 5, 1).world.burning == ()
    assert fire(IN_WOODS).do("a fires B", 3, 3, 1).world.burning == ()


def test_1_2_only_woods_and_buildings_burn():
    def burns(terrain):
        game = fire(f"a: medium_tank 0,0; B: riflemen 0,2; {terrain} 0,2", size=(3, 3))
        return game.do("a fires B", 6, 6).world.burning

    assert list(filter(burns, RULES.terrain)) == ["woods", "wooden_building", "stone_building"]


def test_6_5_a_burning_hex_is_impassable_even_by_road_for_the_rest_of_the_game():
    game = movement("a: jeep 4,8; road 4,4..4,8; burning 4,6; water 0,6..23,6; Z: jeep 23,0")
    game.skip_to(0, "movement")
    assert (game.refusal("a to 4,6"), game.refusal("a to 4,4")) == ("burning", "no_way")


def test_6_5_a_team_leaves_for_the_free_hex_farthest_from_the_enemy():
    position = f"{IN_WOODS}; c: truck 0,6"
    assert fire(position).do("a fires B", 4, 4, 1).where("B") == "5,5"
    assert fire(f"{position}; C: jeep 5,5").do("a fires B", 4, 4, 1).where("B") == "4,5"


def test_6_5_with_no_free_hex_clear_of_the_enemy_it_is_eliminated():
    game = fire(f"water 3,5..5,7; open 4,5; {IN_WOODS}; c: truck 4,4").do("a fires B", 4, 4, 1)
    assert game["B"] == "eliminated"


def test_6_5_the_result_is_settled_before_the_fire_so_a_retreat_leaves_it_behind():
    game = fire(IN_WOODS.replace("moved", "moved points=2")).do("a fires B", 4, 4, 6)
    assert [move.gait for move in game.all(ev.Moved)] == ["fall_back"]
    assert game.world.burning == ((4, 6),)


def test_6_5_a_lost_vehicles_passenger_takes_its_points_and_then_leaves_the_flames():
    game = fire("a: medium_tank 4,10; T: truck 4,6; B: riflemen aboard=T; woods 4,6")
    game.do("a fires T", 4, 4, 1)
    assert (game["T"], game["B"], game.where("B")) == ("eliminated", "steady:2", "3,5")
