"""The tests' rules pick out a hidden team within 5 hexes, and a machine gun's range is 12."""

import pytest

from game.rules import events as ev
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from tests.notation import fire, house_rules

GUN = "a: machine_gun_team 4,12 moved; Z: truck 23,0"
TRENCH = f"{GUN}; entrenchment 4,6"
MANNED = f"{TRENCH}; B: riflemen 4,6"


@pytest.mark.parametrize(
    ("others", "hex_picked", "refusal"),
    [
        ("", "4,0", None),
        ("", "4,6", None),
        ("", "20,12", "out_of_range"),
        ("woods 4,9", "4,6", "out_of_sight"),
        ("B: riflemen 4,6 fired", "4,6", "has_a_target"),
        ("b: riflemen 4,6", "4,6", "friends_there"),
        ("C: truck 7,12", "4,6", "not_closest"),
        ("C: truck 7,12 points=1", "4,6", None),
        ("C: truck 10,12", "4,6", None),
        ("C: truck 4,13", "4,6", "engaged"),
    ],
)
def test_8_8_it_is_at_a_hex_in_sight_and_range_with_no_target_there_or_nearer(
    others, hex_picked, refusal
):
    assert fire(f"{TRENCH}; {others}").refusal(f"a rakes {hex_picked}") == refusal


def test_8_8_it_is_the_teams_shot_at_the_price_of_suppressive_fire():
    game = fire(f"{MANNED}; b: riflemen 5,12")
    assert (game.cost("a rakes 4,6"), game.cost("a rakes 4,6 heavy")) == (1, 2)
    assert game.refusal("b rakes 4,6 heavy") == "no_heavy_fire"
    assert game.do("a rakes 4,6", 4, 5, 1).refusal("a rakes 4,5") == "has_fired"


@pytest.mark.parametrize(
    ("others", "order", "modifier"),
    [
        ("", "4,7", 5 - 3 - 1),
        ("", "4,6", 5 - 3 - 1 - 1),
        ("B: heavy_tank 4,6", "4,6", 5 - 3 - 1 - 1),
        ("", "4,5", 5 - 3 - 1 - 1),
        ("", "4,6 heavy", 5 - 3 - 1 - 1 + 3),
        ("b: riflemen 8,6", "4,6", 5 - 3 - 1 - 1 + 1),
    ],
)
def test_8_8_the_check_is_against_def_3_and_the_hexs_cover_less_one(others, order, modifier):
    assert fire(f"{TRENCH}; {others}").modifier(f"a rakes {order}") == modifier


@pytest.mark.parametrize(
    ("team", "dice", "after"),
    [
        ("riflemen", (3, 4, 1), "steady:2"),
        ("jeep", (3, 4, 1), "steady:3"),
        ("riflemen", (4, 4, 1), "pinned:5"),
        ("medium_tank", (3, 4), "steady:0"),
    ],
)
def test_8_8_a_success_gives_men_or_a_light_vehicle_points_by_its_own_def(team, dice, after):
    game = fire(f"{TRENCH}; B: {team} 4,6", ap=(9, 9)).do("a rakes 4,6", *dice)
    assert (game["B"], game.waiting) == (after, (0, "FireTeams"))


def test_8_8_it_catches_a_rider_and_spares_men_inside_a_carrier():
    riding = fire(f"{TRENCH}; T: medium_tank 4,6; B: riflemen aboard=T").do("a rakes 4,6", 3, 4, 1)
    inside = fire(f"{TRENCH}; T: half_track 4,6; B: riflemen aboard=T").do("a rakes 4,6", 3, 4, 1)
    assert (riding["B"], inside["B"], inside["T"]) == ("steady:2", "steady:0", "steady:2")


@pytest.mark.parametrize("position", [TRENCH, MANNED])
def test_8_8_a_failure_gives_free_moves_and_may_jam_whether_or_not_anyone_is_there(position):
    game = fire(position).do("a rakes 4,6", 1, 1)
    assert (game["a"], game.last(ev.FreeMovesGranted).count) == ("steady:1", 2)


def test_8_8_a_team_that_it_hits_is_a_target_for_the_others():
    game = fire(f"{MANNED}; b: riflemen 5,12")
    assert game.refusal("b fires B") == "gone_to_ground"
    assert game.do("a rakes 4,6", 3, 4, 1).allows("b fires B")


def test_8_8_house_rules_can_forbid_it():
    game = fire(TRENCH, rules=house_rules(area_fire={"allowed": False}))
    assert game.refusal("a rakes 4,6") == "no_area_fire"


def told(position, *dice):
    """All that the firer's side learns of the shot under fog: its odds, its events and the view."""
    game = fire(position, fog=True)
    odds, witness, before = game.preview("a rakes 4,6"), Witness(game.world, 0), len(game.events)
    events = witness.sees(game.do("a rakes 4,6", *dice).events[before:])
    return odds, events, world_seen_by(game.world, 0)


@pytest.mark.parametrize(
    ("one", "twin", "dice"),
    [
        ("B: riflemen 4,6", "B: riflemen 22,2", (1, 2)),
        ("B: jeep 4,6", "B: jeep 22,2", (1, 1)),
        ("B: medium_tank 4,6", "B: medium_tank 22,2", (5, 6)),
        ("B: riflemen 22,2; dug 4,6", "B: riflemen 22,2", (5, 6)),
    ],
)
def test_8_8_under_fog_a_shot_that_suppresses_nobody_tells_nothing(one, twin, dice):
    ground = f"{GUN}; crops 4,6; woods 22,2 21,2..21,3 22,3"
    assert told(f"{ground}; {one}", *dice) == told(f"{ground}; {twin}", *dice)


def test_8_8_under_fog_a_hit_shows_who_was_there_and_the_odds_did_not():
    odds, _, view = told(MANNED, 3, 4, 1)
    assert (str(view.where("B")), view.points("B")) == ("4,6", 2)
    assert odds == told(TRENCH, 3, 4)[0]
