import pytest

from game.battle.orders import Place
from game.rules import events as ev
from tests.notation import hexes, house_rules, set_up, start

FORCES = """
    hq: riflemen; a: riflemen; b: riflemen; c: riflemen; d: riflemen; s: scouts
    HQ: riflemen; A: riflemen; B: riflemen; C: riflemen; D: riflemen
"""


def places(game, team):
    return {order.at for order in game.battle.legal_orders().only(Place, team=team)}


def holding_back():
    return set_up(FORCES, 5, 2).do("edge bottom")


def test_11_1_the_higher_roll_picks_a_long_edge_and_ties_are_rolled_again():
    game = set_up(FORCES, 3, 3, 2, 5)
    assert game.waiting == (1, "PickEdge")
    assert game.refusal("edge left") == "not_a_long_edge"
    assert [each.edge for each in game.do("edge bottom").world.companies] == ["top", "bottom"]


@pytest.mark.parametrize(
    ("order", "refusal"),
    [
        ("reserve a b", "too_few_in_reserve"),
        ("reserve a b ambush c", "too_few_in_reserve"),
        ("reserve a b c", None),
        ("reserve a b c d", None),
        ("reserve a b c d s", "none_to_place"),
        ("reserve a b c ambush d", None),
        ("reserve a b c ambush s", "recce_ambush"),
        ("reserve a b c s ambush d", "none_to_place"),
        ("reserve a b c ambush c", "not_your_platoon"),
        ("reserve a a b", "not_your_platoon"),
        ("reserve a b A", "not_your_platoon"),
    ],
)
def test_11_1_half_rounded_up_stay_in_reserve_one_may_ambush_and_one_is_left(order, refusal):
    assert holding_back().refusal(order) == refusal


def test_11_1_the_reserve_is_at_least_40_percent_of_the_platoons_cost():
    free = dict.fromkeys(("1", "0", "-1", "-2"), 0)
    rules = house_rules(
        costs={"platoon": 0, "leader_percent": free},
        teams={"riflemen": {"cost": 10}, "mortar": {"cost": 30}, "medium_tank": {"cost": 50}},
    )
    forces = "hq: riflemen; a: riflemen; b: riflemen; m: mortar; t: medium_tank; Z: riflemen"
    game = set_up(forces, 5, 2, rules=rules).do("edge bottom")
    assert game.refusal("reserve a b") == "reserve_too_cheap"
    assert game.allows("reserve a m")


def platoons_placed():
    """Side 1 rolls lower, and has one platoon to side 0's two."""
    game = holding_back().do("reserve a b c").do("reserve A B C", 6, 1)
    game.do("bring D", 2).do("D at 23,0").do("bring s", 2).do("s at 0,23")
    return game.do("bring d", 5).do("d at 23,23")


def test_11_1_the_lower_roll_places_first_then_by_turns_and_then_its_commander_first():
    game = platoons_placed()
    assert game.waiting == (1, "PlaceTeams")
    assert places(game, "HQ") == set(hexes("0,0..23,3 0,4..3,9 20,4..23,9")) - {(23, 0)}
    assert game.refusal("HQ at 0,10") == "outside_area"
    assert game.do("HQ at 0,9").waiting == (0, "PlaceTeams")


def test_11_1_only_a_platoon_that_is_not_held_back_is_placed():
    game = holding_back().do("reserve a b c ambush d").do("reserve A B C", 1, 6)
    assert [game.refusal(f"bring {each}") for each in "adDs"] == [*["not_waiting"] * 3, None]


@pytest.mark.parametrize(("dice", "attacker"), [((3, 3), 0), ((3, 5), 1), ((3, 4, 1, 1), 0)])
def test_11_1_the_side_that_placed_the_last_platoon_adds_one_for_the_initiative(dice, attacker):
    game = platoons_placed().do("HQ at 0,9").do("hq at 5,23", *dice, 1)
    assert (game.world.attacker, game.waiting) == (attacker, (attacker, "MoveTeams"))


def test_3_2_the_side_that_goes_second_begins_with_three_action_points():
    assert platoons_placed().do("HQ at 0,9").do("hq at 5,23", 6, 1, 2).ap == (2 + 3 + 2, 3)


def test_5_3_a_team_placed_at_set_up_may_move_in_its_first_turn():
    assert platoons_placed().do("HQ at 0,9").do("hq at 5,23", 6, 1, 2).allows("d to 23,20")


RESERVE = "hq: riflemen 12,12; a1: truck; a2: riflemen; Z: riflemen 23,0"


def arriving(area, land="", *dice):
    return start(f"{RESERVE}; {land}", 5, 1, turn=(1, 1)).do("bring a", area, *dice)


def test_11_2_a_team_is_placed_in_its_area_in_a_free_hex_it_may_enter_clear_of_the_enemy():
    game = arriving(2, "c: jeep 0,20; marsh 1,20; burning 2,20; E: jeep 7,23")
    spots = ("6,20", "0,20", "1,20", "2,20", "5,23", "4,23")
    assert [game.refusal(f"a1 at {spot}") for spot in spots] == [
        "outside_area", "occupied", "impassable", "burning", "too_near_enemy", None,
    ]  # fmt: skip
    assert game.allows("a2 at 1,20")


def test_11_2_an_area_without_room_for_the_platoon_passes_to_the_next_and_six_to_one():
    assert arriving(2, "water 0,20..5,23; open 0,20").last(ev.AreaRolled).area == 3
    assert arriving(2, "marsh 0,20..11,23").last(ev.AreaRolled).area == 4
    assert arriving(6, "water 20,14..23,19").last(ev.AreaRolled).area == 1


def test_11_2_with_no_room_anywhere_the_platoon_stays_in_reserve():
    game = arriving(3, "marsh 0,14..23,23", 1)
    assert (game.world.platoons["a"].posting, game.waiting) == ("reserve", (0, "MoveTeams"))


def test_11_2_no_team_may_take_the_only_hex_that_another_can_use():
    game = arriving(2, "marsh 0,20..5,23; open 0,20")
    assert (game.refusal("a2 at 0,20"), game.refusal("a1 at 0,20")) == ("hex_needed", None)


def test_11_3_no_roll_on_the_first_turn_and_then_as_many_dice_as_the_turns_number():
    game = start(RESERVE, 1, turn=(0, 0))
    for _ in range(3):
        game.skip_to(0, "movement")
    assert [len(roll.dice) for roll in game.all(ev.ReinforcementsRolled)] == [2, 3, 4]


def test_11_3_each_five_or_six_brings_on_a_platoon_named_before_its_area_is_rolled():
    game = start(f"{RESERVE}; b: jeep; c: jeep", 4, 5, 6, turn=(2, 2))
    game.do("bring c", 1).do("c at 0,14").do("bring b", 6).do("b at 23,14", 1)
    assert (game.waiting, game.world.platoons["a"].posting) == ((0, "MoveTeams"), "reserve")


def test_11_3_no_more_platoons_come_than_are_in_reserve():
    assert start(RESERVE, 6, 6, turn=(1, 1)).last(ev.ReinforcementsRolled).arriving == 1


def test_11_3_being_placed_counts_as_its_move():
    game = arriving(2, "E: jeep 4,15").do("a1 at 0,20").do("a2 at 4,20", 1)
    assert game.refusal("a2 to 4,19") == "has_moved"
    assert game.do("end").allows("a2 fires E")
    assert game.skip_to(1, "fire").shifts("E fires a2") == {}


AMBUSH = "hq: riflemen 23,23; a1: anti_tank_gun ambush; a2: riflemen"


def sprung(enemy):
    return start(f"{AMBUSH}; {enemy}").do("spring")


def test_11_4_an_ambush_is_placed_in_its_own_half_all_in_command():
    game = sprung("Z: riflemen 23,0")
    assert (game.refusal("a1 at 4,11"), game.refusal("a2 at 4,12")) == (
        "not_own_half",
        "command_team_first",
    )
    game.do("a1 at 4,12")
    assert (game.refusal("a2 at 4,16"), game.refusal("a2 at 4,15")) == ("out_of_command", None)


@pytest.mark.parametrize(
    ("enemy", "nearest"),
    [
        ("E: truck 4,11", 9),
        ("E: truck 4,11; crops 4,12..4,23", 3),
        ("E: truck 4,11; dug 4,12..4,23", 3),
        ("E: scouts 4,11; crops 4,12..4,23", 5),
        ("E: scouts 4,11; woods 4,12", 3),
    ],
)
def test_11_4_it_keeps_two_from_all_four_from_recce_and_eight_in_the_open(enemy, nearest):
    game = sprung(enemy)
    assert [n for n in range(1, 13) if game.allows(f"a1 at 4,{11 + n}")] == [*range(nearest, 13)]


def test_11_4_it_counts_as_not_having_moved():
    game = sprung("E: medium_tank 4,4; crops 4,14").do("a1 at 4,14").do("a2 at 4,15", 1)
    assert game.allows("a2 to 4,16")
    assert game.do("end").allows("a1 fires E")
    assert game.skip_to(1, "fire").refusal("E fires a1") == "gone_to_ground"


def test_11_4_it_may_wait_until_the_sixth_start_phase_and_then_joins_the_reserve():
    game = start(f"{AMBUSH}; Z: riflemen 23,0", turn=(4, 4)).do("decline", 1)
    assert game.skip_to(0, "start").waiting == (0, "OfferAmbush")
    assert game.do("decline", 1).world.platoons["a"].posting == "reserve"


def test_11_4_the_command_team_must_leave_room_for_the_rest():
    game = sprung("Z: riflemen 23,0; water 0,12..23,23; open 23,23 4,14 4,17 4,21")
    assert (game.refusal("a1 at 4,21"), game.refusal("a1 at 4,17")) == ("hex_needed", None)


def test_11_4_an_ambush_with_no_room_is_not_offered():
    game = start(f"{AMBUSH}; Z: riflemen 23,0; water 0,12..23,23; open 23,23 4,14 4,18", 1)
    assert game.waiting == (0, "MoveTeams")
