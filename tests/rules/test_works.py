import pytest

from game.rules.events import FiredForEffect, Shelled, SkillChecked
from game.world.components import Phase
from tests.notation import assault, at, fire, movement

FAR = "Z: riflemen 22,1"
BELT = "0,10..23,10"


@pytest.mark.parametrize(
    ("kind", "into", "beyond"),
    [
        ("riflemen", None, "wire"),
        ("mortar", "wire", "wire"),
        ("jeep", "wire", "wire"),
        ("half_track", None, None),
        ("medium_tank", None, None),
    ],
)
def test_13_3_wire_stops_men_and_bars_guns_and_wheels(kind, into, beyond):
    game = movement(f"wire {BELT}; a: {kind} 4,11; {FAR}")
    assert (game.refusal("a to 4,10"), game.refusal("a to 4,9")) == (into, beyond)


def test_13_3_men_go_on_from_wire_in_their_next_move():
    assert movement(f"wire 4,10; a: riflemen 4,10; {FAR}").allows("a to 4,6")


def test_13_3_a_path_of_ones_own_is_stopped_too_and_the_usual_path_goes_round():
    game = movement(f"wire 4,10; a: riflemen 4,11; {FAR}")
    assert game.refusal("a to 4,9 via 4,10") == "bad_path"
    assert at("4,10") not in game.battle.checked(game.order("a to 4,9")).path


def test_13_3_tracks_flatten_only_the_wire_that_they_cross():
    game = movement(f"wire 4,10 5,10; a: medium_tank 4,11; {FAR}").do("a to 4,9")
    assert game.world.features["wire"] == (at("5,10"),)


@pytest.mark.parametrize(
    ("kind", "column"), [("riflemen", 6), ("jeep", 8), ("medium_tank", 7), ("heavy_tank", 6)]
)
def test_13_4_mines_attack_with_no_shifts_and_a_hit_stops_the_team(kind, column):
    game = movement(f"mines {BELT}; crops 4,10; a: {kind} 4,11; {FAR}").do("a to 4,8", 2, 1, 1)
    assert (game.last(Shelled).column, game.where("a")) == (column, "4,10")


def test_13_4_after_a_dash_it_goes_on_into_the_next_mines():
    game = movement(f"mines 0,9..23,10; a: riflemen 4,11; {FAR}").do("a to 4,7", 1, 1, 1, 1)
    assert (len(game.all(Shelled)), game.where("a"), len(game.world.mines)) == (2, "4,7", 48)


def test_13_4_the_usual_path_goes_round_mines_and_a_friends_hex_is_safe():
    assert movement(f"mines 4,10; a: riflemen 4,11; {FAR}").do("a to 4,9").where("a") == "4,9"
    game = movement(f"mines {BELT}; a: riflemen 4,11; b: riflemen 4,10; {FAR}")
    assert game.do("a to 4,9 via 4,10").where("a") == "4,9"


def test_13_4_a_counter_beyond_mines_that_stop_the_mover_is_not_made_or_paid_for():
    game = movement(f"mines {BELT}; a: riflemen 4,11; B: riflemen 4,5", ap=(10, 5)).do("a to 4,8")
    game.do("B defends 4,9", 2, 1, 1)
    assert (game.where("a"), game.ap[1], game.all(FiredForEffect)) == ("4,10", 5, [])


def test_13_4_a_charge_that_mines_stop_has_no_melee():
    game = assault(f"mines {BELT}; a: riflemen 4,11; B: riflemen 4,9")
    assert not game.do("a charges B 4,10", 2, 1, 1).all(SkillChecked)


@pytest.mark.parametrize("works", ["wire", "mines"])
def test_13_4_forced_moves_keep_out(works):
    game = fire(f"{works} 0,5..23,5; a: mortar 4,12; B: riflemen 4,6 retreating points=9")
    assert game.skip_to(1, Phase.MOVEMENT).world.where("B").row >= 6


@pytest.mark.parametrize("works", ["wire", "mines"])
@pytest.mark.parametrize(("die", "left"), [(4, False), (5, True)])
def test_13_4_pioneers_clear_a_neighbouring_hex_as_their_move(works, die, left):
    game = movement(f"{works} 4,10; a: pioneers 4,11; {FAR}").do("a clears 4,10", die)
    assert (works in game.world.features, game.refusal("a to 4,12")) == (left, "has_moved")


@pytest.mark.parametrize(
    ("team", "refusal"),
    [
        ("riflemen 4,11", "not_pioneers"),
        ("pioneers 4,11 pinned", "not_pioneers"),
        ("pioneers 4,12", "nothing_to_clear"),
    ],
)
def test_13_4_nobody_else_clears_and_not_from_afar(team, refusal):
    assert movement(f"wire 4,10; a: {team}; {FAR}").refusal("a clears 4,10") == refusal
