import pytest

from game.board.hexes import Layout
from game.rules import events as ev
from tests.notation import assault, fire, hexes, movement, start

FAR = "Z: riflemen 23,0"


@pytest.mark.parametrize(
    ("kind", "steps"),
    [("riflemen", 4), ("mortar", 2), ("medium_tank", 6), ("half_track", 6), ("truck", 8)],
)
def test_4_1_a_move_has_24_points(kind, steps):
    game = movement(f"a: {kind} 4,0")
    assert game.allows(f"a to 4,{steps}")
    assert game.refusal(f"a to 4,{steps + 1}") == "too_far"


def test_4_1_a_player_may_choose_any_path_that_the_points_cover():
    game = movement("a: riflemen 4,4")
    assert game.refusal("a to 4,6 via 5,4 6,4 6,5 5,5") == "bad_path"
    assert game.refusal("a to 4,7 via 4,5") == "bad_path"
    game.do("a to 4,6 via 5,4 6,5 5,5")
    assert list(game.last(ev.Moved).path) == hexes("4,4 5,4 6,5 5,5 4,6")


def test_4_1_nobody_enters_a_hex_closed_to_its_type_or_off_the_board():
    game = movement("a: truck 0,4; bocage 0,5")
    assert game.refusal("a to 0,5") == "impassable"
    assert game.refusal("a to -1,4") == "off_the_board"


PLATOON = "a1: riflemen 4,10; a2: riflemen 4,13; a3: riflemen 4,14; hq: riflemen 5,10"


def test_4_2_one_point_moves_every_team_that_is_in_command_when_it_is_paid():
    game = movement(PLATOON, ap=(1, 0)).do("a1 to 4,6").do("a2 to 5,13")
    assert game.ap[0] == 0


def test_4_2_any_other_team_and_the_company_commander_pay_their_own():
    game = movement(PLATOON).do("a1 to 4,12")
    assert [game.cost(f"{team} to 5,13") for team in ("a2", "a3", "hq")] == [0, 1, 1]


def test_4_2_a_team_out_of_command_pays_for_nobody_else():
    assert movement(PLATOON).do("a3 to 4,11").cost("a1 to 4,9") == 1


def test_4_2_a_team_moves_once_and_the_payment_lasts_for_this_phase():
    game = movement(f"{PLATOON}; {FAR}").do("a1 to 4,11")
    assert game.refusal("a1 to 4,10") == "has_moved"
    assert game.skip_to(0, "movement").cost("a2 to 5,13") == 1


def corridor(first, last):
    """Water all round column 4, from one row to another."""
    return f"water 3,{first - 1}..5,{last + 1}; open 4,{first}..4,{last}"


def test_4_3_a_team_may_pass_through_friends_but_not_stop_on_them():
    game = movement(f"a: riflemen 4,4; b: riflemen 4,5; {corridor(4, 8)}")
    assert game.refusal("a to 4,5") == "occupied"
    assert game.allows("a to 4,6")


def test_4_3_a_hex_that_a_friend_has_left_is_free_and_the_one_it_took_is_not():
    game = movement("a: riflemen 4,4; b: riflemen 4,5")
    assert game.allows("a to 4,6")
    game.do("b to 4,6")
    assert (game.refusal("a to 4,5"), game.refusal("a to 4,6")) == (None, "occupied")


def test_4_3_only_a_charge_may_enter_a_hex_next_to_an_enemy():
    position = f"a: jeep 4,4; B: riflemen 5,6; {corridor(4, 9)}; open 5,6"
    assert movement(position).refusal("a to 4,6") == "next_to_enemy"
    assert movement(position).refusal("a to 4,9") == "no_way"
    assert assault(position).allows("a charges B 4,7")


@pytest.mark.parametrize(
    ("layout", "beside"), [(Layout.FLAT_EVEN, "1,0"), (Layout.POINTY_EVEN, "0,1")]
)
def test_4_3_an_enemy_in_the_corner_of_the_map_closes_every_hex_next_to_it(layout, beside):
    game = movement("a: riflemen 2,2; B: riflemen 0,0", layout=layout)
    assert game.refusal(f"a to {beside}") == "next_to_enemy"


def test_4_3_an_engaged_team_may_move_away_but_not_round_the_enemy():
    game = movement("a: riflemen 4,5; B: riflemen 4,4")
    assert game.allows("a to 4,6")
    assert game.refusal("a to 5,4") == "next_to_enemy"


def test_4_3_an_engaged_team_may_fire_only_at_teams_next_to_it():
    game = fire("a: riflemen 4,5; B: riflemen 4,4; C: riflemen 4,7")
    assert game.allows("a fires B")
    assert game.refusal("a fires C") == game.refusal("a suppresses C") == "engaged"


def test_4_4_at_the_double_has_48_points():
    game = movement("a: riflemen 4,0")
    assert game.allows("a to 4,8 double")
    assert game.refusal("a to 4,9 double") == "too_far"


@pytest.mark.parametrize("rough", ["brush 4,6", "level1 4,6"])
def test_4_4_at_the_double_takes_no_rough_step_but_a_road_is_not_rough(rough):
    position = f"a: riflemen 4,4; {corridor(4, 9)}; {rough}"
    assert movement(position).refusal("a to 4,7 double") == "rough_at_the_double"
    assert movement(f"{position}; road 4,5 4,6").allows("a to 4,7 double")


def test_4_4_at_the_double_uses_no_hex_within_four_of_an_enemy_the_first_included():
    game = movement("a: riflemen 4,12; b: riflemen 4,0; E: riflemen 4,4")
    assert game.allows("a to 4,9 double")
    assert game.refusal("a to 4,8 double") == "too_close_to_double"
    assert game.refusal("b to 9,0 double") == "too_close_to_double"


def test_4_4_until_its_next_turn_it_cannot_fire_charge_or_counter_and_is_easier_to_hit():
    game = movement("a: medium_tank 4,14; B: medium_tank 4,4").do("a to 4,9 double")
    assert game.do("end").refusal("a fires B") == "doubled"
    assert game.do("end").refusal("a charges B 4,5") == "doubled"
    game.skip_to(1, "movement").do("B to 4,5")
    assert game.waiting == (1, "MoveTeams")
    assert game.do("end").shifts("B fires a") == {"armoured": -2, "At the Double": 1}
    assert game.skip_to(0, "fire").allows("a fires B")


@pytest.mark.parametrize(("die", "shift"), [(5, {"hard cover": -2}), (6, {})])
def test_4_5_on_q_or_less_a_team_digs_an_entrenchment(die, shift):
    game = movement("a: riflemen 4,8 q5; B: riflemen 4,4", ap=(1, 0)).do("a digs", die)
    assert game.refusal("a to 4,9") == "has_moved"
    assert game.skip_to(1, "fire").shifts("B fires a") == shift


def test_4_5_the_hex_keeps_its_cover_for_anyone_for_the_rest_of_the_game():
    game = fire("a: riflemen 4,8; B: jeep 4,4; woods 4,4; dug 4,4")
    assert game.shifts("a fires B") == {"hard cover": -2, "soft top": -1}


def test_4_5_only_a_group_in_open_crops_brush_or_woods_may_dig():
    terrains = movement("").tabletop.rules.terrain
    diggable = [
        each
        for each in terrains
        if movement(f"a: mortar 0,0; {each} 0,0", size=(2, 2)).allows("a digs")
    ]
    assert diggable == ["open", "crops", "brush", "woods"]
    assert movement("a: jeep 4,4").refusal("a digs") == "not_a_group"
    assert movement("a: riflemen 4,4; dug 4,4").refusal("a digs") == "dug_already"


def test_4_5_digging_in_is_a_move_that_a_counter_can_stop():
    game = movement("a: riflemen 4,8; B: riflemen 4,4", ap=(1, 1)).do("a digs")
    game.do("B counters 4,8", 1, 2, 1)
    assert not game.all(ev.DigInRolled)


@pytest.mark.parametrize("vehicle", ["truck", "medium_tank"])
def test_4_6_a_foot_team_boards_a_neighbour_as_its_move_and_goes_where_it_goes(vehicle):
    game = movement(f"a: riflemen 4,4; t: {vehicle} 4,5").do("a boards t").do("t to 4,10")
    assert game.where("a") == "4,10"
    assert game.refusal("a alights 4,11") == "has_moved"


@pytest.mark.parametrize(
    ("position", "refusal"),
    [
        ("a: mortar 4,4; t: truck 4,5", "not_foot"),
        ("a: riflemen 4,4; t: jeep 4,5", "no_seats"),
        ("a: riflemen 4,4; t: truck 4,6", "not_beside"),
        ("a: riflemen 4,4; t: truck 4,5; b: riflemen aboard=t", "vehicle_full"),
        ("a: riflemen 4,4; t: truck 4,5; E: riflemen 4,6", "next_to_enemy"),
        ("a: riflemen 4,4 pinned; t: truck 4,5; E: riflemen 4,9", "pinned"),
        ("a: riflemen aboard=u; u: truck 4,4; t: truck 4,5", "passenger"),
    ],
)
def test_4_6_who_may_not_board(position, refusal):
    assert movement(position).refusal("a boards t") == refusal


def test_4_6_nobody_boards_an_enemy():
    assert movement("a: riflemen 4,4; T: truck 4,5").refusal("a boards T") == "no_seats"


def test_4_6_a_passenger_steps_down_into_a_free_neighbouring_hex_even_after_a_ride():
    game = movement("t: truck 4,10; a: riflemen aboard=t; b: riflemen 4,4; water 5,5")
    game.do("t to 4,5")
    refusals = [game.refusal(f"a alights {spot}") for spot in ("4,4", "4,7", "5,5")]
    assert refusals == ["occupied", "too_far", "impassable"]
    assert game.do("a alights 4,6").world.aboard == {}


def test_4_6_a_passenger_does_nothing_else():
    position = "t: medium_tank 4,8; a: riflemen aboard=t; B: riflemen 4,6"
    assert movement(position).refusal("a to 4,9") == "passenger"
    assert movement(position).refusal("a digs") == "passenger"
    assert fire(position).refusal("a fires B") == "passenger"
    assert assault(position).refusal("a charges B 4,7") == "passenger"
    enemy = {"side": 1, "ap": (9, 9)}
    assert movement(position, **enemy).do("B to 4,5").refusal("a defends 4,5") == "passenger"
    assert fire(position, **enemy).do("B suppresses a", 1, 2).waiting == (0, "OfferFreeMoves")


def test_4_6_a_team_inside_a_carrier_cannot_be_a_target_but_a_rider_can():
    position = "a: riflemen 4,6; T: {} 4,4; B: riflemen aboard=T moved"
    assert fire(position.format("truck")).refusal("a fires B") == "inside_carrier"
    assert assault(position.format("truck")).refusal("a charges B 4,5") == "inside_carrier"
    assert fire(position.format("heavy_tank")).shifts("a fires B") == {"rider": -1}


RIDING = "a: machine_gun_team 4,8; T: medium_tank 4,4; B: riflemen aboard=T moved"


def test_4_6_a_rider_that_becomes_pinned_is_first_put_down():
    game = fire(RIDING).do("a suppresses B", 3, 4, 6)
    assert (game["B"], game.where("B"), game.where("T")) == ("pinned:2", "3,3", "4,4")


def test_4_6_a_rider_that_retreats_is_put_down_and_falls_back_from_there():
    game = fire(f"{RIDING} points=2").do("a suppresses B", 3, 4, 6)
    assert [move.gait for move in game.all(ev.Moved)] == ["put_down", "fall_back"]
    assert game.last(ev.Moved).path[0] == (3, 3)


def test_4_6_a_rider_with_nowhere_to_be_put_down_stays_aboard_and_does_not_fall_back():
    game = fire(f"{RIDING} points=2; water 3,3..5,5; open 4,4").do("a suppresses B", 3, 4, 6)
    assert (game["B"], game.world.aboard) == ("retreating:4", {"B": "T"})
    assert game.skip_to(1, "movement").world.aboard == {"B": "T"}


def test_4_6_a_rider_is_put_down_next_to_an_enemy_only_if_there_is_no_other_hex():
    position = f"{RIDING}; c: truck 4,2; water 3,3..5,5; open 4,3 4,4"
    assert fire(position).do("a suppresses B", 3, 4, 6).where("B") == "4,3"
    assert fire(f"{position} 4,5").do("a suppresses B", 3, 4, 6).where("B") == "4,5"


def test_4_6_a_passenger_whose_vehicle_is_lost_is_put_down_there_with_two_points():
    game = fire("a: medium_tank 4,8; T: truck 4,4; B: riflemen aboard=T").do("a fires T", 3, 4, 1)
    assert (game["T"], game["B"], game.world.position["B"]) == ("eliminated", "steady:2", (4, 4))


def test_4_6_a_passenger_takes_the_same_when_its_vehicle_routs():
    game = start(
        f"t1: truck 4,4; t2: jeep routed; t3: jeep routed; a: riflemen aboard=t1;"
        f"b: jeep 9,9; {FAR}",
        6, 1, 1,
    )  # fmt: skip
    assert (game["t1"], game["a"]) == ("routed", "steady:2")


def test_4_6_a_team_inside_a_carrier_ignores_a_neighbours_elimination_but_a_rider_does_not():
    game = fire("""
        a: medium_tank 4,9; B: riflemen 4,5
        T: truck 3,4; C: riflemen aboard=T; U: medium_tank 5,4; D: riflemen aboard=U
    """).do("a fires B", 6, 5, 1, 1, 1)
    assert [roll.team for roll in game.all(ev.SuppressionRolled)] == ["T", "U", "D"]


def test_4_4_a_passenger_goes_at_the_double_with_its_vehicle():
    game = movement("t: truck 4,20; a: riflemen aboard=t; B: jeep 4,4").do("t to 4,10 double")
    assert game.do("a alights 4,9").do("end").refusal("a fires B") == "doubled"
