from fractions import Fraction

import pytest

from game.board.hexes import reading_order
from game.rules.dice import ScriptedDice
from game.rules.events import BarrageLanded, Shelled
from game.rules.odds.dummy_target import Outcome
from game.rules.odds.oddsmaker import every_fall
from game.rules.odds.shelling import barrage_odds, caught_by
from game.rules.support import begin_fire_phase
from game.world.components import Phase
from game.world.objectives import Hold
from tests.notation import at, fire, hexes, house_rules, movement

GIVEN = ({"barrages": 1, "smoke": 1}, {})
FAR = "z: riflemen 22,22; Z: riflemen 22,1"


@pytest.mark.parametrize(
    ("caller", "refusal"),
    [
        ("a2: riflemen 4,12", "not_a_caller"),
        ("b: riflemen 4,12", None),
        ("b: riflemen 4,12 pinned", "not_a_caller"),
        ("b: riflemen 4,12 fired", "has_fired"),
        ("b: riflemen 4,12; woods 4,8", "out_of_sight"),
        ("s1: scouts 9,9; s2: scouts 4,12", None),
    ],
)
def test_13_1_a_steady_command_or_recce_team_calls_on_a_hex_that_it_sees(caller, refusal):
    game = fire(f"a1: riflemen 1,20; {caller}; Z: riflemen 22,1", sides=GIVEN)
    assert game.refusal(f"{game.tabletop.occupancy.occupant[at('4,12')]} shells 4,4") == refusal


def test_13_1_it_costs_2_ap_and_a_barrage_and_waits_for_the_next_fire_phase():
    game = fire(f"a: riflemen 4,12; {FAR}", sides=GIVEN).do("a shells 4,4")
    assert (game.ap[0], game.refusal("z shells 22,20")) == (8, "no_barrages")
    assert not game.skip_to(0, Phase.MOVEMENT).all(BarrageLanded)
    assert game.do("end", 3).last(BarrageLanded).at == at("4,4")
    assert game.world.barrages == ()


@pytest.mark.parametrize(("dice", "lands"), [((3,), "4,4"), ((2, 4), "4,5"), ((1, 1), "4,3")])
def test_13_1_it_drifts_on_a_1_or_a_2(dice, lands):
    assert movement(f"barrage 4,4; {FAR}").do("end", *dice).last(BarrageLanded).at == at(lands)


@pytest.mark.parametrize(("turns", "refusal"), [(5, None), (4, "too_late")])
def test_13_1_one_that_could_never_land_is_refused(turns, refusal):
    farm = Hold("The farm", 7, at("10,10"), 1)
    game = fire(f"a: riflemen 4,12; {FAR}", sides=GIVEN, objectives=(farm,), turns=turns)
    assert game.refusal("a shells 4,4") == refusal
    assert game.allows("a screens 4,4")


@pytest.mark.parametrize(("dice", "burns"), [((5, 5), True), ((4, 6), False), ((1, 1), False)])
@pytest.mark.parametrize("men", ["", "B: riflemen 4,4"])
def test_13_1_a_wood_is_as_likely_to_burn_whether_or_not_men_are_in_it(men, dice, burns):
    game = movement(f"barrage 4,4; woods 4,4; {men}; {FAR}")
    game.tabletop.dice = ScriptedDice((6, *dice, 1))
    game.battle.give(game.order("end"))
    assert game.world.burning == (at("4,4"),) * burns


def test_13_1_it_never_drifts_off_the_board():
    assert movement(f"barrage 4,0; {FAR}").do("end", 1, 1).last(BarrageLanded).at == at("4,0")


def test_13_1_friend_and_foe_are_shelled_in_order_with_only_cover_and_protection():
    game = movement(
        "barrage 4,4; a: riflemen 4,5 moved doubled; B: medium_tank 4,3; C: riflemen 4,4; "
        "T: truck 3,4; P: riflemen aboard=T; D: riflemen 4,6; entrenchment 4,4"
    )
    shots = game.do("end", 6, 1, 1, 1, 1, 1, 1, 1, 1, 1).all(Shelled)
    assert [(its.target, its.column) for its in shots] == [("B", 3), ("T", 6), ("C", 5), ("a", 7)]


def test_13_1_the_drift_catches_each_hex_as_often_as_the_dice_say():
    caught = caught_by(movement(FAR).tabletop, at("4,4"))
    # It stays 2 times in 3, and takes each of the six ways 1 time in 18.
    assert [caught[at(it)] for it in ("4,4", "4,5", "4,6", "5,5")] == [
        1, Fraction(15, 18), Fraction(1, 18), Fraction(2, 18),
    ]  # fmt: skip


def test_13_1_the_odds_shown_are_those_of_every_fall_of_the_dice():
    tabletop = movement(f"barrage 4,4; B: riflemen 4,5 points=1; woods 4,5; {FAR}").tabletop

    def land(dice):
        imagined = tabletop.copy(dice)
        begin_fire_phase(imagined, 0)
        return Outcome.of(imagined.world, "B")

    assert barrage_odds(tabletop, at("4,4"))["B"].outcomes == every_fall(land)


def test_13_2_called_smoke_covers_seven_hexes_at_once_until_its_next_fire_phase():
    game = fire(f"a: riflemen 4,12; {FAR}", sides=GIVEN).do("a screens 4,8")
    covered = hexes("3,7 4,7 5,7 3,8 4,8 5,8 4,9")
    assert sorted(game.world.features["smoke"], key=reading_order) == covered
    assert "smoke" in game.skip_to(0, Phase.MOVEMENT).world.features
    assert "smoke" not in game.do("end").world.features


@pytest.mark.parametrize(
    ("smoke", "target", "refusal"),
    [
        ("4,10", "4,8", "out_of_sight"),
        ("4,8", "4,8", "in_smoke"),
        ("4,12", "4,8", "in_smoke"),
        ("4,11 4,12", "4,11", None),
        ("6,10", "4,8", None),
    ],
)
def test_13_2_smoke_blocks_sight_and_a_team_in_it_sees_only_neighbours(smoke, target, refusal):
    game = fire(f"smoke {smoke}; a: riflemen 4,12; B: riflemen {target} moved")
    assert game.refusal("a fires B") == refusal


def test_13_2_high_ground_sees_over_smoke_as_over_a_fire():
    game = fire("smoke 4,10; level1 4,12 4,8; a: riflemen 4,12; B: riflemen 4,8 moved")
    assert game.allows("a fires B")


def test_13_2_a_mortar_fires_smoke_twice_and_none_in_probing_attack():
    text = f"m: mortar 4,12; {FAR}"
    assert fire(text).refusal("m smokes 4,4") == "no_smoke_rounds"
    game = fire(text, smoke_rounds=True)
    assert (game.refusal("m smokes 4,11"), game.cost("m smokes 4,4")) == ("out_of_range", 1)
    for _ in range(2):
        assert game.do("m smokes 4,4").world.features["smoke"] == (at("4,4"),)
        game.skip_to(0, Phase.FIRE)
    assert game.refusal("m smokes 4,4") == "no_smoke_rounds"


def test_13_5_blast_falls_on_the_neighbours_without_the_firers_shifts():
    rules = house_rules(weapons={"rifles": {"blast": True}})
    text = "a: riflemen 4,8 leader=-1; B: riflemen 4,6 moved; C: riflemen 4,5 moved; D: jeep 4,4"
    game = fire(text, rules=rules)
    column = game.column("a fires B")
    (shot,) = game.do("a fires B", 1, 1, 1, 1).all(Shelled)
    assert (shot.target, shot.column) == ("C", column - 1)


def test_13_5_ammunition_runs_out():
    rules = house_rules(weapons={"rifles": {"ammunition": 1}})
    game = fire("a: riflemen 4,8; B: riflemen 4,6 moved", rules=rules).do("a fires B", 1, 1)
    assert game.skip_to(0, Phase.FIRE).refusal("a suppresses B") == "no_ammunition"


def test_13_5_an_immobile_team_neither_moves_nor_falls_back():
    rules = house_rules(teams={"riflemen": {"immobile": True}})
    assert movement(FAR, rules=rules).refusal("z to 22,21") == "immobile"
    game = fire("a: mortar 4,12; B: riflemen 4,6 retreating points=9", rules=rules)
    assert game.skip_to(1, Phase.MOVEMENT).where("B") == "4,6"


def test_13_5_house_rules_may_add_a_cover_class():
    rules = house_rules(
        shifts={"cover": {"Concrete": -4}}, terrain={"ditch": {"cover": "concrete"}}
    )
    game = fire("a: riflemen 4,8; B: riflemen 4,6; ditch 4,6", rules=rules)
    assert game.shifts("a fires B") == {"cover": -4}
