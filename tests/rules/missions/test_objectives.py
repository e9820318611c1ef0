import pytest

from game.battle.orders import Concede
from game.board.hex_map import Edge
from game.rules.missions import mission_of
from game.world.components import Feature, Phase
from game.world.objectives import Destroy, ExitBy, Hold
from tests.notation import at, end, fire, hexes, movement, set_up, start

FARM = Hold("The farm", 4, at("10,10"), 1)
HILL = Hold("The hill", 3, at("20,3"), 1)
GUNS = Destroy("The guns", 3, 0, "G")
ROAD = ExitBy("The road", 3, 0, 2, Edge.TOP)
AREAS = ({"deploy": tuple(hexes("4,20..8,20"))}, {"deploy": tuple(hexes("4,4..8,4"))})


def prepared(text, first=(), second=(), **options):
    sides = (AREAS[0] | dict(first), AREAS[1] | dict(second))
    return set_up(text, objectives=(FARM,), attacker=0, sides=sides, **options)


def test_12_1_the_second_side_sets_up_first_then_its_works_and_then_the_first_plays():
    game = prepared("a: riflemen; B: riflemen", second={"works": {Feature.WIRE: 1}})
    assert game.waiting == (1, "PlaceTeams")
    assert game.refusal("B at 4,5") == "outside_area"
    assert game.do("B at 4,4").waiting == (1, "PlaceWorks")
    assert [game.refusal(f"lay {it}") for it in ("4,4", "4,8", "4,7")] == [
        "occupied", "outside_area", None,
    ]  # fmt: skip
    assert game.do("lay 4,7").waiting == (0, "PlaceTeams")
    assert game.do("a at 4,20", 1).waiting == (0, "MoveTeams")


def test_12_1_a_side_that_is_dug_in_has_foxholes_only_where_men_could_dig():
    text = "a: riflemen; B1: riflemen; B2: riflemen; B3: medium_tank; marsh 5,4"
    game = prepared(text, second={"dug_in": True})
    game.do("B1 at 4,4").do("B2 at 5,4").do("B3 at 6,4")
    assert game.world.dug_in == (at("4,4"),)
    assert [company.on_the_march for company in game.world.companies] == [True, False]


def test_12_1_a_platoon_with_no_room_in_its_area_takes_the_nearest_hexes():
    game = prepared("a: riflemen; B1: riflemen; B2: riflemen", second={"deploy": (at("4,4"),)})
    assert (game.refusal("B1 at 4,5"), game.refusal("B1 at 4,6")) == (None, "outside_area")


@pytest.mark.parametrize(("last_turn", "waiting"), [(1, "MoveTeams"), (2, "PlaceTeams")])
def test_12_1_an_arrival_comes_in_its_turn_with_no_roll(last_turn, waiting):
    dice = [1] * (waiting == "MoveTeams")
    game = start(
        "a: riflemen 4,20; b: riflemen; C: riflemen 4,4", *dice, turn=(last_turn, last_turn),
        objectives=(FARM,), sides=({"arrivals": {"b": 3}}, {}),
    )  # fmt: skip
    assert game.waiting == (0, waiting)


def test_12_2_any_team_may_leave_for_an_exit_and_its_passenger_counts():
    text = "t: truck 4,2; a: riflemen aboard=t; b: riflemen 9,9; C: riflemen 20,20"
    game = movement(text, objectives=(ROAD, FARM), turns=4)
    game.do("t leaves 4,0").skip_to(0, Phase.START)
    assert (game.battle.result.objectives, game.battle.result.score) == ((0, 0), (7, 0))


def test_12_2_with_no_exit_to_make_even_recce_stays():
    assert movement("a: jeep 4,1; B: riflemen 20,20", objectives=(FARM,)).refusal(
        "a leaves 4,0"
    ) == "no_exit"  # fmt: skip


def test_12_2_an_exit_counts_only_its_own_edge():
    west = ExitBy("West", 4, 0, 1, Edge.LEFT)
    game = movement("a: jeep 1,9; b: jeep 9,9; C: riflemen 20,20", objectives=(ROAD, west))
    assert game.do("a leaves 0,9").world.exits == {1: 1}


@pytest.mark.parametrize(("other", "scorer"), [("eliminated", 0), ("20,20", 1)])
def test_12_2_destroy_needs_the_whole_platoon(other, scorer):
    text = f"a: riflemen 1,1; G1: mortar routed; G2: mortar {other}; H: riflemen 20,1"
    game = end(text, side=1, objectives=(GUNS, FARM), turns=4)
    assert game.battle.result.objectives == (scorer, 1)


@pytest.mark.parametrize(
    ("teams", "holder"),
    [
        ("a: riflemen 10,11", 0),
        ("a: medium_tank 10,10", 0),
        ("a: riflemen 10,12", 1),
        ("a: scouts 10,10", 1),
        ("a: truck 10,10; b: riflemen aboard=a", 1),
        ("a: riflemen 10,11; C: riflemen 10,9", 1),
        ("a: riflemen 10,11; C: riflemen 10,9 pinned", 0),
        ("a: riflemen 10,11; C: jeep 10,9", 0),
    ],
)
def test_12_3_ground_passes_to_the_only_side_that_claims_it(teams, holder):
    game = end(f"{teams}; Z: riflemen 22,22", 1, objectives=(FARM, HILL))
    assert game.world.holders.get(0, 1) == holder


def test_12_3_a_team_that_stays_pinned_claims_nothing():
    game = end("a: riflemen 10,10 pinned; Z: riflemen 22,22", 6, 1, objectives=(FARM,))
    assert game.world.holders == {}


def test_12_4_a_side_that_begins_its_turn_with_every_objective_wins():
    game = start("a: riflemen 1,1; Z: riflemen 22,22", objectives=(FARM,), holders={0: 0})
    assert (game.battle.result.ending, game.battle.result.score) == ("objectives", (4, 0))


def test_12_4_but_not_one_that_had_them_all_at_the_start():
    assert not start(
        "a: riflemen 1,1; Z: riflemen 22,22", 1, side=1, objectives=(FARM,)
    ).world.result


def test_12_4_a_side_that_concedes_keeps_only_what_it_has_won_for_good():
    text = "a: riflemen 10,10; G: mortar eliminated; Z: riflemen 22,22"
    game = fire(text, objectives=(FARM, GUNS), holders={0: 0})
    game.battle.give(Concede())
    result = game.battle.result
    assert (result.ending, result.broken, result.score) == ("conceded", 0, (3, 4))


def test_12_4_conceding_probing_attack_is_a_break():
    game = fire("a: riflemen 10,10; Z: riflemen 22,22", recce=(2, 0))
    game.battle.give(Concede())
    assert game.battle.result.score == (2, 5)


def test_12_4_a_destroyed_side_loses_its_ground():
    game = fire("a: medium_tank 4,8; Z: riflemen 4,6 moved", objectives=(FARM, HILL))
    result = game.do("a fires Z", 6, 6).battle.result
    assert (result.ending, result.score) == ("destroyed", (7, 0))


def test_12_4_a_side_that_has_all_left_is_not_destroyed():
    game = movement(
        "t: truck 4,2; a: riflemen aboard=t; Z: riflemen 22,22", objectives=(ROAD, FARM)
    )
    result = game.do("t leaves 4,0").battle.result
    assert (result.ending, result.broken, result.score) == ("objectives", None, (3, 4))


def test_12_4_a_side_whose_last_team_leaves_is_not_destroyed_though_its_exit_fell_short():
    text = "a: jeep 4,2; Z: riflemen 22,22"
    result = movement(text, objectives=(ROAD, Hold("Ours", 4, at("9,9"), 0))).do("a leaves 4,0")
    assert (result.battle.result.broken, result.battle.result.score) == (None, (4, 3))


def test_12_4_it_is_destroyed_if_its_losses_would_have_made_it_test():
    text = "a: jeep 4,2; b: jeep routed; Z: riflemen 22,22"
    result = movement(text, objectives=(ROAD, Hold("Ours", 4, at("9,9"), 0))).do("a leaves 4,0")
    assert (result.battle.result.broken, result.battle.result.score) == (0, (0, 7))


def test_12_4_a_platoon_with_a_team_that_left_is_never_destroyed_even_if_its_side_gives_up():
    text = "g1: jeep left; g2: jeep routed; a: riflemen 9,9; Z: riflemen 22,22"
    game = fire(text, objectives=(Destroy("The jeeps", 3, 1, "g"), FARM))
    game.battle.give(Concede())
    assert game.battle.result.score == (3, 4)


def verdict(ours, theirs, nobodys, lost=0):
    """Of a battle that ends with these points held, and this many of six teams lost."""
    held = zip((ours, theirs, nobodys), (0, 1, None), ("5,5", "10,10", "15,15"), strict=True)
    objectives = tuple(Hold(spot, points, at(spot), side) for points, side, spot in held if points)
    teams = "; ".join(f"a{n}: riflemen {'routed' if n < lost else f'{n},22'}" for n in range(6))
    game = end(f"{teams}; Z: riflemen 22,1", side=1, objectives=objectives, turns=4)
    return mission_of(game.world).verdict(game.tabletop.rules, game.world, game.battle.result)


@pytest.mark.parametrize(
    ("points", "fresh", "costly"),
    [
        ((7, 1, 0), "decisive", "clear"),
        ((6, 1, 0), "clear", "narrow"),
        ((4, 2, 0), "clear", "narrow"),
        ((4, 2, 1), "narrow", "narrow"),
        ((3, 3, 1), "draw", "draw"),
    ],
)
def test_12_6_the_verdict_goes_by_the_lead_and_is_less_if_a_third_was_lost(points, fresh, costly):
    assert [verdict(*points, lost) for lost in (0, 1, 2)] == [fresh, fresh, costly]


def test_12_4_at_the_turn_limit_ground_that_nobody_holds_scores_for_nobody():
    free = Hold("The wood", 2, at("5,5"))
    game = end("a: riflemen 1,1; Z: riflemen 22,22", side=1, objectives=(FARM, free), turns=4)
    assert (game.battle.result.objectives, game.battle.result.score) == ((1, None), (0, 4))


def test_12_recce_that_is_hit_is_not_located_outside_probing_attack():
    game = fire("a: machine_gun_team 4,14; S: scouts 4,10 moved", objectives=(FARM,))
    game.do("a suppresses S", 3, 4, 1)
    assert game.world.points("S") > 0
    assert game.world.located == ()
