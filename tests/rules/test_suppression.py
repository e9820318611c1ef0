import pytest
from msgspec.structs import replace

from game.rules import events as ev
from tests.notation import RULES, end, fire, movement, start

# The tank fires on column 7, where these dice give…
S, ONE_POINT, THREE_POINTS, ELIMINATED = (1, 3), (3, 4), (4, 5), (5, 6)
LANE = "water 3,0..3,23 5,0..5,23"


def shelled(target, *dice, land="", **options):
    position = f"a: medium_tank 4,14; Z: jeep 23,0; B: riflemen 4,10 moved {target}; {land}"
    return fire(position, **options).do("a fires B", *dice)


@pytest.mark.parametrize(
    ("target", "highest_safe"), [("q3", 3), ("q5", 5), ("leader=-1", 5), ("leader=1", 3)]
)
def test_7_1_above_q_with_the_leader_modifier_a_team_takes_a_point(target, highest_safe):
    assert shelled(target, *S, highest_safe)["B"] == "steady:0"
    assert shelled(target, *S, highest_safe + 1)["B"] == "steady:1"


def test_7_2_points_go_on_one_track_and_the_most_is_twelve():
    assert shelled("points=2", *ONE_POINT, 1)["B"] == "steady:3"
    assert shelled("points=11", *THREE_POINTS, 1)["B"] == "retreating:12"


@pytest.mark.parametrize(
    ("quality", "points", "highest_pass"),
    [
        (4, 3, 5),
        (4, 4, 4),
        (4, 5, 3),
        (4, 7, 1),
        (4, 8, 0),
        (3, 2, 4),
        (5, 6, 4),
        (4, 2, 5),
        (6, 6, 5),
    ],
)
def test_7_3_a_check_passes_if_die_plus_points_less_q_is_at_most_q_and_never_on_a_six(
    quality, points, highest_pass
):
    games = [shelled(f"q{quality} points={points - 1}", *ONE_POINT, die) for die in range(1, 7)]
    assert [game.last(ev.QualityChecked).passed for game in games] == [
        die <= highest_pass for die in range(1, 7)
    ]


def test_7_3_the_six_is_a_switch_in_the_data():
    lenient = replace(RULES, suppression=replace(RULES.suppression, six_always_fails=False))
    assert shelled("points=1", *ONE_POINT, 6, rules=lenient)["B"] == "steady:2"


def test_7_3_no_leader_modifier_applies():
    assert shelled("points=3 leader=-2", *ONE_POINT, 5)["B"] == "retreating:4"


@pytest.mark.parametrize(
    ("target", "passed", "failed"),
    [
        ("retreating", "retreating:1", "routed"),
        ("points=3", "pinned:4", "retreating:4"),
        ("points=3 pinned", "pinned:4", "retreating:4"),
        ("points=2", "steady:3", "pinned:3"),
        ("points=1", "steady:2", "pinned:2"),
        ("points=1 pinned", "pinned:2", "pinned:2"),
        ("points=2 q5", "steady:3", "pinned:3"),
    ],
)
def test_7_4_the_first_line_that_fits(target, passed, failed):
    assert shelled(target, *ONE_POINT, 1)["B"] == passed
    assert shelled(target, *ONE_POINT, 6)["B"] == failed


def test_7_4_with_fewer_than_half_of_q_rounded_up_there_is_no_check():
    assert shelled("points=1 q5", *ONE_POINT)["B"] == "steady:2"


def test_7_4_a_batch_of_points_makes_one_check():
    assert len(shelled("points=2", *THREE_POINTS, 1).all(ev.QualityChecked)) == 1


def test_7_4_a_retreating_team_that_passes_makes_no_new_fall_back():
    assert shelled("retreating", *ONE_POINT, 1).where("B") == "4,10"


def test_7_5_a_pinned_team_takes_no_step_closer_to_the_nearest_enemy():
    game = movement("a: riflemen 4,10 pinned; B: riflemen 4,6; C: riflemen 4,19")
    assert game.refusal("a to 4,9") == "pinned"
    assert game.allows("a to 5,9")
    assert game.allows("a to 4,13")
    assert game.refusal("a to 4,14") == "pinned"
    assert game.refusal("a to 5,9 via 4,9") == "bad_path"


def test_7_5_with_no_enemy_on_the_table_a_pinned_team_moves_freely():
    assert movement("a: riflemen 4,10 pinned; B: riflemen").allows("a to 4,6")


def test_7_5_a_retreating_teams_only_action_is_defensive_fire():
    position = "a: riflemen 4,10 retreating; B: riflemen 4,7"
    assert movement(position).refusal("a to 4,11") == "retreating"
    assert movement(position).refusal("a digs") == "retreating"
    assert fire(position).refusal("a fires B") == "retreating"
    enemy = {"side": 1, "ap": (9, 9)}
    assert fire(position, **enemy).do("B suppresses a", 1, 2).waiting == (1, "FireTeams")
    game = movement(position, **enemy).do("B to 4,6")
    assert game.refusal("a counters 4,6") == "retreating"
    assert game.shifts("a defends 4,6") == {"retreating": -2}


def test_7_5_it_falls_back_when_it_starts_to_retreat_and_in_each_movement_phase():
    game = shelled("points=3", *ONE_POINT, 6, land=LANE)
    assert game.where("B") == "4,6"
    assert game.skip_to(1, "movement").where("B") == "4,2"
    assert game.waiting == (1, "MoveTeams")


def fallen_back(land):
    return start(f"a: riflemen 4,10 retreating; {land}", 1).where("a")


def test_7_5_it_falls_back_to_the_hex_farthest_from_the_nearest_enemy():
    assert fallen_back(f"B: riflemen 4,7; {LANE}") == "4,14"


def test_7_5_it_never_ends_farther_from_home_than_it_began():
    assert fallen_back(f"B: riflemen 4,13; {LANE}") == "4,10"


@pytest.mark.parametrize(("kind", "to"), [("medium_tank", 13), ("truck", 14), ("mortar", 12)])
def test_7_5_a_vehicle_falls_back_half_a_move_and_a_gun_a_whole_one(kind, to):
    game = start(f"a: {kind} 4,10 retreating; B: riflemen 4,5; {LANE}", 1)
    assert game.where("a") == f"4,{to}"


def test_7_5_the_farthest_hex_may_be_the_one_it_is_in():
    assert fallen_back(f"B: riflemen 4,5; {LANE} 4,11") == "4,10"


def test_7_5_it_passes_through_friends_but_does_not_stop_on_them():
    friends = "c1: riflemen 4,11; c2: riflemen 4,14"
    assert fallen_back(f"B: riflemen 4,5; {LANE}; {friends}") == "4,13"


def test_7_5_ties_go_nearer_home_then_to_better_cover_then_to_the_lowest_row_and_column():
    # From 4,10 the hexes 0,12 to 8,12 in an arc through 4,14 are all nine from the enemy.
    enemy = "B: riflemen 4,5; water 4,14"
    assert fallen_back("B: riflemen 4,5; crops 3,13") == "4,14"
    assert fallen_back(f"{enemy}; crops 5,13") == "5,13"
    assert fallen_back(enemy) == "2,13"
    sideways = start("a: riflemen 4,10 retreating; B: riflemen", 1, size=(12, 24))
    assert sideways.where("a") == "0,8"


def test_7_5_with_no_enemy_on_the_table_it_heads_for_its_home_edge():
    assert fallen_back("B: riflemen") == "4,14"


# Its one way out, 4,9, is next to an enemy.
POCKET = "water 3,9..5,11; open 4,9 4,10; c: truck 4,8"


def test_7_5_a_team_that_should_retreat_while_cut_off_is_pinned_instead():
    game = shelled("points=3", *ONE_POINT, 6, land=POCKET)
    assert (game["B"], game.where("B")) == ("pinned:4", "4,10")


def test_7_5_a_team_that_should_fall_back_while_cut_off_is_pinned_instead():
    assert start(f"B: riflemen 4,10 retreating; {POCKET}", 1, side=1)["B"] == "pinned:0"


def test_7_5_a_team_hemmed_in_by_terrain_or_friends_alone_is_not_cut_off():
    island = "water 3,9..5,11; open 4,10; c: truck 4,8"
    assert shelled("points=3", *ONE_POINT, 6, land=island)["B"] == "retreating:4"
    friend = f"{POCKET}; open 3,10; D: riflemen 3,10"
    assert shelled("points=3", *ONE_POINT, 6, land=friend)["B"] == "retreating:4"


def test_7_5_a_rout_while_cut_off_is_a_surrender_or_for_a_vehicle_an_elimination():
    assert shelled("retreating", *ONE_POINT, 6, land=POCKET)["B"] == "surrendered"
    game = fire(f"a: riflemen 4,12; B: truck 4,10 retreating; {POCKET}; d: jeep 9,9")
    assert game.do("a fires B", 5, 6, 6)["B"] == "eliminated"


@pytest.mark.parametrize("fate", ["routed", "surrendered", "eliminated", "left"])
def test_7_5_routed_surrendered_and_eliminated_teams_count_as_destroyed(fate):
    assert fire(f"a: jeep 4,4; b: scouts {fate}").world.destroyed("b") == (fate != "left")


def test_7_6_friend_and_foe_next_to_an_eliminated_team_roll_by_row_and_then_column():
    around = "C: jeep 5,10; D: jeep 3,10; e: jeep 4,9; F: jeep 5,9; G: jeep 4,8"
    game = shelled("", *ELIMINATED, 5, 4, 4, 5, land=around)
    assert [roll.team for roll in game.all(ev.SuppressionRolled)] == ["e", "F", "D", "C"]
    assert [game[team] for team in "eFDC"] == ["steady:1", "steady:0", "steady:0", "steady:1"]


def test_7_6_a_rout_or_a_surrender_causes_no_roll():
    assert shelled("retreating", *ONE_POINT, 6, land="C: jeep 5,10")["B"] == "routed"
    assert (
        shelled("retreating", *ONE_POINT, 6, land="c: truck 4,9; water 3,10 5,10 4,11")["B"]
        == "surrendered"
    )


def test_7_6_first_these_rolls_then_those_that_they_cause_then_the_passenger_then_the_fire():
    game = fire("""
        a: medium_tank 4,14; T: truck 4,10; P: riflemen aboard=T; woods 4,10; f: truck 3,10
        C: truck 4,9 retreating; D: riflemen 5,10; e: riflemen 4,8; marsh 5,9
    """)
    game.do("a fires T", 4, 4, 6, 6, 1, 1, 1, 1)
    told = (ev.Lost, ev.SuppressionRolled, ev.PointsTaken)
    assert [(type(each).__name__, each.team) for each in game.all(told)] == [
        ("Lost", "T"),
        ("SuppressionRolled", "C"),
        ("PointsTaken", "C"),
        ("Lost", "C"),
        ("SuppressionRolled", "f"),
        ("SuppressionRolled", "D"),
        ("SuppressionRolled", "e"),
        ("PointsTaken", "P"),
    ]
    assert isinstance(game.all((*told[2:], ev.CaughtFire))[-1], ev.CaughtFire)


@pytest.mark.parametrize(
    ("team", "highest_pass", "before", "after"),
    [
        ("pinned", 4, "pinned:0", "steady:0"),
        ("pinned points=2", 2, "pinned:2", "steady:2"),
        ("pinned leader=1", 3, "pinned:0", "steady:0"),
        ("pinned points=2; hq: jeep 4,12 leader=-2", 4, "pinned:2", "steady:2"),
        ("retreating q5", 5, "retreating:0", "pinned:0"),
    ],
)
def test_7_7_on_q_or_less_with_points_and_leader_a_team_improves_one_step(
    team, highest_pass, before, after
):
    position = f"Z: jeep 23,0 pinned; a: riflemen 4,10 {team}"
    assert end(position, highest_pass, 1)["a"] == after
    assert end(position, highest_pass + 1, 1)["a"] == before
