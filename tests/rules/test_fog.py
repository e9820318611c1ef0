"""Side 0 is the viewer. The tests' rules pick out a hidden team within 5 hexes, or 8 for recce."""

import pytest

from game.battle.orders import EndPhase, Move, Steady
from game.battle.record.journal import Journal
from game.battle.text.formatting import Voice
from game.battle.text.narration import narrate
from game.rules import events as ev
from game.rules.dice import SeededDice
from game.rules.fog.sighting import hidden
from game.rules.fog.view import world_seen_by
from game.rules.fog.witness import Witness
from game.world.components import Phase, Posting
from game.world.fog import LastSeen
from tests import notation
from tests.notation import RULES, at, hexes, house_rules

WOOD = "woods 0,6..9,6"
GAP = "woods 0,10..3,10 5,10..9,10"
FAR = "Z: riflemen 22,1"
BLIND = house_rules(ranges={"gone_to_ground": 2})


def under_fog(phase):
    return lambda text, *dice, **options: phase(text, *dice, fog=True, **options)


movement, fire = under_fog(notation.movement), under_fog(notation.fire)
start, set_up = under_fog(notation.start), under_fog(notation.set_up)


def view(game, side=0):
    return world_seen_by(game.world, side)


def known(game, side=0):
    return set(game.world.knowledge(side).known)


def seen(game, order, *dice, side=0):
    """What a side sees of an order."""
    witness, before = Witness(game.world, side), len(game.events)
    return witness.sees(game.do(order, *dice).events[before:])


@pytest.mark.parametrize(
    ("viewer", "enemy", "is_known"),
    [
        ("riflemen 4,15", "riflemen 4,10", True),
        ("riflemen 4,16", "riflemen 4,10", False),
        ("scouts 4,18", "riflemen 4,10", True),
        ("scouts 4,19", "riflemen 4,10", False),
        ("riflemen 4,23", "riflemen 4,10 moved", True),
        ("riflemen 4,23", "riflemen 4,10 pinned", True),
        ("riflemen 4,23", "riflemen 4,11", True),
        ("riflemen 4,23", "medium_tank 4,11", True),
        ("riflemen 4,7", "medium_tank 4,5 moved", False),
    ],
)
def test_14_1_an_enemy_is_known_while_it_is_seen_and_could_be_picked_out(viewer, enemy, is_known):
    game = movement(f"{WOOD}; crops 4,10; a: {viewer}; B: {enemy}")
    assert view(game).on_table("B") is is_known


def test_14_1_a_mortar_that_fires_is_known_until_its_next_turn_but_its_spotter_is_not():
    game = fire(f"{WOOD}; a: riflemen 4,18 moved; B: mortar 4,4; C: scouts 4,10", side=1, ap=(0, 5))
    shot = next(it for it in seen(game, "B fires a", 1, 1) if isinstance(it, ev.FiredForEffect))
    assert (game.last(ev.FiredForEffect).spotter, shot.spotter) == ("C", None)
    assert known(game.skip_to(0, Phase.ASSAULT)) == {"B"}
    assert known(game.skip_to(1, Phase.MOVEMENT)) == set()
    assert view(game).knowledge(0).faded_counters == {"B": LastSeen(at("4,4"), 5)}


def test_14_1_a_team_that_has_given_itself_away_is_lost_when_it_moves_unseen():
    game = fire(f"{WOOD}; a: riflemen 4,18 moved; B: mortar 4,4; C: scouts 4,10", side=1, ap=(0, 5))
    game.do("B fires a", 1, 1).tabletop.emit(
        ev.Moved("B", tuple(hexes("4,4 4,3 4,2")), ev.Gait.DRIVEN)
    )
    assert known(game) == set()


def test_14_1_a_team_in_cover_is_lost_to_view_once_its_points_are_paid_off():
    game = movement("a: riflemen 4,18; B: riflemen 4,8 points=2; ditch 4,8", side=1, ap=(0, 5))
    assert known(game.do("B steadies 1")) == {"B"}
    assert known(game.do("B steadies 1")) == set()


def test_14_1_only_the_stretch_of_a_move_that_is_in_sight_is_seen():
    game = movement(f"{GAP}; a: riflemen 4,20; B: medium_tank 1,8", side=1, ap=(0, 5))
    events = seen(game, "B to 7,8 via 2,8 3,8 4,8 5,8 6,8")
    assert [type(event) for event in events][:3] == [ev.Sighted, ev.Moved, ev.OutOfSight]
    assert events[1].path == tuple(hexes("4,8 5,8"))
    assert view(game).knowledge(0).last_seen["B"].at == at("5,8")


def test_14_1_a_move_out_of_sight_leaves_no_event_at_all():
    game = movement(f"{WOOD}; a: riflemen 4,20; B: medium_tank 1,3", side=1, ap=(0, 5))
    assert seen(game, "B to 5,3") == []


def test_14_1_a_team_looks_as_it_moves():
    game = movement(f"{GAP}; a: medium_tank 1,12; B: medium_tank 4,2")
    game.do("a to 7,12 via 2,12 3,12 4,12 5,12 6,12")
    assert (known(game), view(game).knowledge(0).last_seen) == (
        set(),
        {"B": LastSeen(at("4,2"), 4)},
    )


@pytest.mark.parametrize(
    ("kind", "to", "stays"),
    [("medium_tank", "4,12", False), ("riflemen", "4,12", True), ("riflemen", "4,9", False)],
)
def test_14_1_a_faded_counter_goes_once_its_team_could_not_be_hiding_there(kind, to, stays):
    game = movement(f"{GAP}; a: medium_tank 2,12; B: {kind} 1,1")
    game.tabletop.emit(ev.OutOfSight(0, "B", at("4,5"), 3))
    assert bool(view(game.do(f"a to {to}")).knowledge(0).faded_counters) is stays


def test_14_1_reserves_ambush_and_action_points_are_secret_and_losses_are_not():
    game = movement(
        f"{WOOD}; a: riflemen 4,20; B: mortar ambush; C: mortar; D: mortar 4,2; "
        "E: mortar eliminated",
        ap=(3, 11),
    )
    ours = view(game)
    assert {ours.platoons[key].posting for key in "BCD"} == {Posting.UNKNOWN}
    assert ours.destroyed("E")
    assert [company.action_points for company in ours.companies] == [3, 6]


def test_14_1_a_loss_out_of_sight_is_told_without_its_place():
    game = movement(f"{WOOD}; barrage 4,2; a: riflemen 4,20; B: riflemen 4,2; {FAR}")
    events = seen(game, "end", 6, 6, 6)
    assert game["B"] == "eliminated"
    assert events[-1] == ev.GoneUnseen("B", game.world.fate["B"])
    assert not [event for event in events if isinstance(event, ev.Shelled | ev.Lost)]


def test_14_1_mines_are_found_from_the_next_hex_and_foxholes_from_where_men_would_be():
    game = movement(f"mines 4,9; wire 9,9; dug 4,3; a: riflemen 4,11; {FAR}")
    assert view(game).features == {"wire": (at("9,9"),)}
    assert view(game.do("a to 4,10")).mines == (at("4,9"),)
    assert not view(game).dug_in
    assert view(movement(f"dug 4,3; a: riflemen 4,8; {FAR}")).dug_in == (at("4,3"),)


def test_14_1_each_side_sets_up_in_one_go_and_sees_nothing_meanwhile():
    game = set_up("a: medium_tank; b: jeep; c: jeep; d: jeep; E: jeep; F: jeep", 6, 1)
    game.do("edge bottom").do("reserve a b").do("reserve F", 1, 6)
    game.do("bring c", 1).do(f"c at {game.battle.legal_orders()[0].at}")
    assert game.waiting == (0, "PickPlatoon")
    game.do("bring d", 3).do(f"d at {game.battle.legal_orders()[0].at}")
    assert game.waiting == (1, "PickPlatoon")
    assert not game.battle.view().world.position


def test_14_2_a_move_stops_short_of_an_unknown_enemy_who_becomes_known():
    game = movement(f"{WOOD}; road 4,2..4,9; a: medium_tank 4,9; B: riflemen 4,3")
    assert game.allows("a to 4,3")
    game.do("a to 4,3")
    assert (game.where("a"), known(game), game.ap[0]) == ("4,5", {"B"}, 9)
    words = narrate(Voice(view(game), RULES, 0), game.last(ev.StoppedShort))
    assert words.outcome == "it would come next to enemy Riflemen 1"


def test_14_2_it_stops_before_a_friend_whose_hex_would_be_its_last():
    game = movement(f"{WOOD}; a: medium_tank 4,8; b: truck 4,7; B: riflemen 4,5")
    assert game.do("a to 4,5 via 4,7 4,6").where("a") == "4,8"


def test_14_2_a_team_too_near_an_unknown_enemy_who_sees_it_never_sets_off_at_the_double():
    game = movement("a: riflemen 4,7; B: riflemen 4,3; crops 4,3", rules=BLIND).do(
        "a to 4,14 double"
    )
    assert (game.where("a"), known(game)) == ("4,7", {"B"})


def test_14_2_an_unknown_enemy_who_cannot_see_the_path_does_not_stop_a_move_at_the_double():
    game = movement(f"{WOOD}; a: riflemen 4,7; B: riflemen 4,4").do("a to 4,14 double")
    assert (game.where("a"), known(game)) == ("4,14", set())


def test_14_2_one_who_can_see_it_stops_the_move_before_it_comes_within_four_hexes():
    game = movement("a: riflemen 4,18; B: riflemen 4,8; crops 4,8").do("a to 4,11 double")
    assert (game.where("a"), known(game)) == ("4,13", {"B"})


def test_14_2_a_pinned_team_stops_where_it_would_come_closer_to_an_unknown_enemy():
    game = movement("a: riflemen 4,12 pinned; B: riflemen 4,4; crops 4,4").do("a to 4,10")
    assert (game.where("a"), known(game)) == ("4,12", {"B"})


def test_14_2_an_unknown_enemy_cannot_be_a_target_and_the_refusal_gives_nothing_away():
    game = fire("a: riflemen 4,12; B: riflemen 4,4; crops 4,4; C: riflemen")
    assert game.battle.check(game.order("a fires B")) == game.battle.check(game.order("a fires C"))


def test_14_2_a_counter_is_offered_only_the_hexes_in_which_the_mover_is_seen():
    game = movement(f"{GAP}; a: anti_tank_gun 4,16; B: medium_tank 1,8", side=1, ap=(5, 5))
    offer = game.do("B to 7,8 via 2,8 3,8 4,8 5,8 6,8").battle.view().decision
    assert (offer.path, offer.order) == ((at("4,8"),), Move("B", at("4,8")))


def test_14_2_a_counter_at_the_hex_of_an_unknown_enemy_gives_him_away_and_costs_nothing():
    game = movement("a: anti_tank_gun 4,18; B: medium_tank 4,6; C: scouts 4,8", side=1, ap=(5, 5))
    game.do("B to 4,10").do("a defends 4,8")
    assert (game.waiting, game.ap[0], known(game)) == ((0, "OfferCounter"), 5, {"B", "C"})
    assert game.refusal("a defends 4,8") == "not_on_path"


def test_14_2_an_ambush_placed_too_near_an_unknown_enemy_goes_to_the_nearest_legal_hex():
    game = start("a: riflemen ambush; b: riflemen 22,22; B: scouts 4,16", turn=(1, 1))
    game.do("spring").do("a at 4,17", 1)
    clearance = RULES.mission.placing_clearance
    assert game.tabletop.board.distance(game.world.where("a"), at("4,16")) == clearance + 1
    assert game.tabletop.board.distance(game.world.where("a"), at("4,17")) == clearance


def test_14_2_a_forced_move_keeps_clear_of_unknown_enemies():
    text = "a: riflemen 4,12 retreating; B: riflemen 4,18; C: medium_tank 4,2"
    blind, plain = (each(text, 1, turn=(1, 1)) for each in (start, notation.start))
    alone = start(text.replace("4,18", "22,1"), 1, turn=(1, 1))
    assert blind.where("a") == plain.where("a") != alone.where("a")


@pytest.mark.parametrize(
    ("firer", "others", "shift"),
    [
        ("heavy_machine_gun 4,18", "", 1),
        ("heavy_machine_gun 4,15", "", 0),
        ("heavy_machine_gun 4,18", "C: scouts 4,10", 0),
        ("heavy_machine_gun 4,18 points=1", "", 0),
        ("heavy_machine_gun 4,17", "", 0),
    ],
)
def test_14_3_the_first_shot_from_hiding_gets_a_shift(firer, others, shift):
    game = fire(f"a: {firer}; B: truck 4,11; crops 4,18 4,15; {others}")
    game.tabletop.dice = SeededDice(1)
    events = game.battle.give(game.order("a fires B"))
    (shifts,) = (event.shifts for event in events if isinstance(event, ev.FiredForEffect))
    assert sum(it.value for it in shifts if it.term == "surprise") == shift


def test_14_3_the_odds_count_on_surprise_even_while_an_unknown_enemy_is_watching():
    game = fire("a: heavy_machine_gun 4,18; crops 4,18; B: truck 4,11; C: scouts 4,10")
    assert game.shifts("a fires B")["surprise"] == 1
    assert hidden(game.battle.view().tabletop, "a")
    assert not hidden(game.tabletop, "a")


def test_14_3_surprise_outlasts_a_dodge_but_not_the_shot():
    game = fire("a: heavy_machine_gun 4,18; crops 4,18; B: truck 4,11", ap=(5, 1))
    game.do("a suppresses B").do("decline", 5, 4, 1)
    assert "surprise" in [it.term for it in game.last(ev.SkillChecked).modifier.terms]
    assert not game.world.done("a").surprise


@pytest.mark.parametrize(("hex_picked", "surprised"), [("4,10", True), ("4,13", False)])
def test_14_3_a_counter_surprises_a_mover_until_he_is_near_enough_to_see(hex_picked, surprised):
    game = movement("a: anti_tank_gun 4,18; crops 4,18; B: medium_tank 4,8", side=1, ap=(5, 5)).do(
        "B to 4,13"
    )
    assert ("surprise" in game.shifts(f"a defends {hex_picked}")) is surprised
    game.tabletop.dice = SeededDice(1)
    shot = game.battle.give(game.order(f"a defends {hex_picked}"))
    (shifts,) = (event.shifts for event in shot if isinstance(event, ev.FiredForEffect))
    assert ("surprise" in [it.term for it in shifts]) is surprised


def test_14_3_no_move_can_be_undone_but_steadying_can():
    game = movement(f"a: riflemen 4,20; b: riflemen 8,20 points=1; {FAR}")
    journal = Journal.join(game.battle, SeededDice(1))
    journal.give(Move("a", at("4,21")))
    assert not journal.can_undo
    journal.give(Steady("b"))
    journal.give(EndPhase())
    assert [journal.undo().order, journal.undo().order] == [EndPhase(), Steady("b")]
    assert not journal.can_undo
