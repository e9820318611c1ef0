import pytest
from msgspec.structs import replace

from game.rules import events as ev
from game.rules.missions.probing_attack import result_of
from game.world.components import Ending
from tests.notation import RULES, assault, end, fire, house_rules, movement, start

OTHERS = "y: truck 0,23; Z: truck 23,12"
SCOUTS = f"a: machine_gun_team 4,14; S: scouts 4,10 moved; {OTHERS}"


@pytest.mark.parametrize(
    ("order", "dice", "hit"),
    [
        ("a fires S", (1, 2), False),
        ("a fires S", (1, 3, 1), True),
        ("a suppresses S", (1, 2), False),
        ("a suppresses S", (3, 4, 1), True),
        ("a drives S", (1, 1), False),
        ("a drives S", (3, 4, 1), True),
    ],
)
def test_11_5_any_table_result_but_a_dash_and_any_successful_shot_is_a_hit(order, dice, hit):
    assert fire(SCOUTS).do(order, *dice).world.located == ("S",) * hit


@pytest.mark.parametrize(
    ("dice", "hit"), [((5, 6, 1), False), ((1, 2, 3, 1), True), ((1, 6, 1), True)]
)
def test_11_5_a_failed_check_under_counter_fire_is_a_hit(dice, hit):
    game = movement(SCOUTS, side=1, ap=(9, 9)).do("S to 4,9").do("a counters 4,9", *dice)
    assert game.world.located == ("S",) * hit


def test_11_5_any_melee_is_a_hit_on_both():
    game = assault("s: scouts 4,11; S: scouts 4,10").do("s charges S 4,11", 1, 2, 1)
    assert set(game.world.located) == {"s", "S"}


def test_11_5_a_neighbours_elimination_or_a_teams_own_jam_is_not_a_hit():
    game = fire("a: medium_tank 4,14; B: riflemen 4,10; S: scouts 4,9").do("a fires B", 5, 6, 6)
    assert (game["S"], game.world.located) == ("steady:1", ())
    game = fire("s: scouts 4,12; B: riflemen 4,10").do("s suppresses B", 1, 1)
    assert (game["s"], game.world.located) == ("steady:1", ())


def test_11_5_a_hit_on_a_vehicle_is_a_hit_on_its_passenger():
    game = fire("a: riflemen 4,14; T: truck 4,10; S: scouts aboard=T").do("a suppresses T", 3, 4)
    assert game.world.located == ("S",)


def test_11_6_recce_leaves_by_the_enemys_edge_with_one_open_step():
    game = movement(f"s: scouts 4,3; t: scouts 8,4; u: scouts 12,22; {OTHERS}")
    assert game.refusal("t leaves 8,0") == "too_far"
    assert game.refusal("u leaves 12,23") == game.refusal("s leaves 4,1") == "not_the_edge"
    assert game.do("s leaves 4,0")["s"] == "left"


def test_11_6_no_other_team_may_leave_even_as_a_passenger():
    game = movement(
        "a: riflemen 4,0; j: jeep 8,0; b: riflemen aboard=j; t: truck 12,0; s: scouts aboard=t"
    )
    refusals = [game.refusal(f"{team} leaves {game.where(team)}") for team in "ajts"]
    assert refusals == ["not_recce", "passenger_not_recce", "not_recce", "passenger"]


def test_11_6_a_recce_passenger_leaves_with_a_recce_vehicle():
    game = movement(f"j: jeep 4,1; s: scouts aboard=j; {OTHERS}").do("j leaves 4,0")
    assert (game["s"], game.world.companies[0].recce_points) == ("left", 3 + 3)


def test_11_6_recce_may_leave_in_any_turn():
    assert movement(f"s: scouts 4,0; {OTHERS}", turn=(1, 0)).allows("s leaves 4,0")


def test_11_6_house_rules_can_set_a_first_turn_for_exits():
    rules = house_rules(mission={"first_exit_turn": 4})
    game = movement(f"s: scouts 4,0; {OTHERS}", turn=(3, 3), rules=rules)
    assert game.refusal("s leaves 4,0") == "too_early"
    assert game.skip_to(0, "movement").allows("s leaves 4,0")


def test_11_6_a_team_that_is_stopped_does_not_leave():
    game = movement("s: scouts 4,1; B: riflemen 4,4", ap=(1, 1)).do("s leaves 4,0")
    assert game.do("B counters 4,0", 1, 6, 1).where("s") == "4,0"


@pytest.mark.parametrize(
    ("last", "gone", "order", "points"),
    [
        ("", ["left", "left"], "", 3),
        ("", ["left", "left"], "double", 0),
        ("", ["left_at_the_double"], "", 0),
        ("", ["eliminated"], "", 2),
        ("located", ["left"], "", 2),
        ("located", ["left", "routed located"], "", 2),
        ("located", ["left", "left located"], "", 1),
        ("located", ["routed"], "", 1),
    ],
)
def test_11_6_a_platoon_scores_by_the_first_line_that_fits(last, gone, order, points):
    rest = ";".join(f"s{n}: scouts {each}" for n, each in enumerate(gone, 2))
    game = movement(f"s1: scouts 4,1 {last}; {rest}; {OTHERS}").do(f"s1 leaves 4,0 {order}")
    assert [each.points for each in game.all(ev.RecceScored)] == [points]


@pytest.mark.parametrize(
    ("hit", "order", "points"), [("", "double", 0), ("", "", 2), ("located", "", 1)]
)
def test_11_6_a_recce_company_command_team_scores_less(hit, order, points):
    game = movement(f"hq: jeep 4,1 {hit}; {OTHERS}").do(f"hq leaves 4,0 {order}")
    assert [each.points for each in game.all(ev.RecceScored)] == [points]


def test_11_6_a_platoon_scores_as_soon_as_some_have_left_and_none_is_on_the_table():
    game = movement(f"s1: scouts 4,0; s2: scouts 12,8; T: medium_tank 12,4; {OTHERS}", ap=(1, 0))
    assert not game.do("s1 leaves 4,0").all(ev.RecceScored)
    game.skip_to(1, "fire").do("T fires s2", 5, 6)
    assert game.world.companies[0].recce_points == 2


def test_11_6_an_exit_scores_no_more_than_the_pool_has_left():
    game = movement(f"s: scouts 4,0; {OTHERS}", recce=(1, 4)).do("s leaves 4,0")
    assert (game.last(ev.RecceScored).earned, game.last(ev.RecceScored).points) == (3, 2)


def test_11_7_when_the_pool_is_empty_each_side_scores_its_recce_points():
    game = movement(f"s: scouts 4,0; {OTHERS}", recce=(0, 4)).do("s leaves 4,0")
    assert (game.battle.result.ending, game.battle.result.score) == ("recce", (3, 4))
    assert game.refusal("end") == "battle_over"


def broken(victors_lost, recce):
    lost = ";".join(f"{name}: riflemen routed" for name in "abc"[:victors_lost])
    position = f"y: truck 0,23; {lost}; HQ: riflemen eliminated; A: truck routed; B: truck 4,4"
    return start(position, 6, side=1, recce=recce).battle.result


def test_11_7_the_missions_own_example():
    result = broken(victors_lost=1, recce=(2, 4))
    assert [term.value for term in result.terms] == [7, -1, 2, -4]
    assert (result.ending, result.score, result.winner) == ("morale", (4, 3), 0)


@pytest.mark.parametrize(
    ("lost", "recce", "score"),
    [
        (0, (0, 0), (7, 0)),
        (2, (0, 0), (5, 2)),
        (3, (0, 0), (5, 2)),
        (1, (5, 0), (7, 0)),
        (2, (0, 6), (0, 7)),
    ],
)
def test_11_7_the_victor_loses_up_to_two_for_platoons_and_is_held_from_0_to_7(lost, recce, score):
    assert broken(lost, recce).score == score


def test_11_7_a_side_can_break_its_enemy_and_still_lose():
    result = broken(victors_lost=1, recce=(0, 3))
    assert (result.broken, result.score, result.winner) == (1, (3, 4), 1)


def test_11_7_a_side_is_destroyed_when_all_its_teams_are_reserves_included():
    position = "a: riflemen 4,10; T: medium_tank 4,6"
    result = fire(position, side=1, ap=(0, 1), recce=(2, 0)).do("T fires a", 5, 6).battle.result
    assert (result.ending, result.broken, result.score) == ("destroyed", 0, (2, 5))
    assert not fire(f"{position}; b: jeep", side=1, ap=(0, 1)).do("T fires a", 5, 6).battle.result


def test_11_7_if_both_sides_are_destroyed_at_once_each_scores_its_recce_points():
    game = assault("a: riflemen 0,0; B: riflemen 0,1 retreating", recce=(1, 2))
    result = game.do("a charges B 0,0", 1, 1, 6, 6).battle.result
    assert (result.ending, result.broken, result.score) == ("destroyed", None, (1, 2))


def test_11_7_with_none_left_in_play_but_some_exited_each_side_scores_its_recce_points():
    position = "s: scouts 4,0; t: jeep left; u: jeep left; a: jeep routed; Z: truck 23,12"
    result = movement(position, recce=(0, 1)).do("s leaves 4,0").battle.result
    assert (result.broken, result.score) == (None, (3, 1))


def test_11_7_killing_the_last_team_of_a_side_that_has_lost_half_destroys_it():
    position = "s: jeep left; a: riflemen 4,10; T: medium_tank 4,6"
    result = fire(position, side=1, ap=(0, 1), recce=(2, 0)).do("T fires a", 5, 6).battle.result
    assert (result.ending, result.broken, result.score) == ("destroyed", 0, (2, 5))


def test_11_7_the_battle_ends_when_both_sides_have_played_26_turns():
    game = end(OTHERS, 1, turn=(26, 25), recce=(2, 2))
    assert game.battle.result is None
    result = game.skip_to(0, "movement").battle.result
    assert (result.ending, result.score, result.winner) == ("turn_limit", (2, 2), None)


@pytest.mark.parametrize(("turn", "last"), [(4, 7), (24, 26)])
def test_11_7_night_falls_three_turns_after_the_last_recce_has_gone(turn, last):
    game = movement(f"s: scouts 4,0; T: jeep routed; {OTHERS}", turn=(turn, turn - 1))
    game.do("s leaves 4,0")
    while not game.battle.result:
        game.skip_to(0, "movement")
    assert [company.turn for company in game.world.companies] == [last, last]
    assert (game.battle.result.ending, game.battle.result.score) == ("turn_limit", (3, 0))


def test_11_7_recce_of_either_side_holds_off_the_night_even_from_the_reserve():
    game = movement(f"s: scouts 4,0; T: jeep; {OTHERS}").do("s leaves 4,0")
    assert not game.all(ev.NightComing)


def test_11_6_house_rules_set_what_an_exit_scores_and_what_losses_take_off():
    scores = replace(RULES.mission.exit_scores, never_hit=5)
    rules = replace(
        RULES, mission=replace(RULES.mission, exit_scores=scores, most_off_for_losses=3)
    )
    game = movement(f"s: scouts 4,1; {OTHERS}", rules=rules).do("s leaves 4,0")
    assert game.world.companies[0].recce_points == 5
    assert result_of(rules, Ending.MORALE, (0, 0), (4, 5), broken=1).score == (4, 3)
