import pytest

from tests.notation import assault, fire, house_rules, movement, start

WATCHER = "a: medium_tank 4,10"


def test_5_1_men_who_have_not_moved_count_as_in_soft_cover():
    assert fire(f"{WATCHER}; B: riflemen 4,6").shifts("a fires B") == {"concealed": -1}
    assert fire(f"{WATCHER}; B: riflemen 4,6 fired").shifts("a fires B") == {"concealed": -1}
    assert fire(f"{WATCHER}; B: riflemen 4,6 moved").shifts("a fires B") == {}


def test_5_1_a_vehicle_is_concealed_only_in_cover():
    assert fire(f"{WATCHER}; B: truck 4,2").shifts("a fires B") == {"soft top": -1}
    assert fire(f"{WATCHER}; B: truck 4,2; crops 4,2").refusal("a fires B") == "gone_to_ground"


def test_5_1_a_move_is_remembered_until_the_sides_next_turn():
    game = movement(f"{WATCHER}; B: riflemen 4,5", side=1, ap=(0, 1)).do("B to 4,6")
    assert game.skip_to(0, "fire").shifts("a fires B") == {}
    assert game.skip_to(0, "fire").shifts("a fires B") == {"concealed": -1}


def test_5_1_forced_and_free_moves_count_as_moving():
    position = f"{WATCHER}; g: machine_gun_team 8,8; B: riflemen 6,6"
    assert fire(position).do("g drives B", 4, 5, 1).shifts("a fires B") == {}
    assert fire(position).do("g drives B", 1, 2).do("B to 4,6").shifts("a fires B") == {}


@pytest.mark.parametrize(("viewer", "within"), [("medium_tank", 5), ("armoured_car", 8)])
def test_5_2_a_team_gone_to_ground_is_a_target_only_within_five_hexes_or_eight_for_recce(
    viewer, within
):
    game = fire(f"a: {viewer} 4,{within}; b: {viewer} 4,{within + 1}; C: riflemen 4,0; crops 4,0")
    assert game.allows("a fires C")
    assert game.refusal("b fires C") == game.refusal("b suppresses C") == "gone_to_ground"


@pytest.mark.parametrize("deed", ["moved", "fired", "charged"])
def test_5_2_a_team_that_has_moved_fired_or_charged_has_not_gone_to_ground(deed):
    assert fire(f"{WATCHER}; B: riflemen 4,2 {deed}; woods 4,2").allows("a fires B")


def test_5_2_men_without_cover_have_not_gone_to_ground_but_still_count_as_in_soft_cover():
    assert fire(f"{WATCHER}; B: riflemen 4,2").shifts("a fires B") == {"concealed": -1}


@pytest.mark.parametrize("kind", ["riflemen", "scouts"])
@pytest.mark.parametrize("plight", ["points=1", "pinned", "retreating", "attacked"])
def test_5_2_a_team_that_is_suppressed_shaken_or_under_attack_has_not_gone_to_ground(kind, plight):
    assert not fire(f"{WATCHER}; B: {kind} 4,2; woods 4,2").allows("a fires B")
    assert fire(f"{WATCHER}; B: {kind} 4,2 {plight}; woods 4,2").allows("a fires B")


@pytest.mark.parametrize("order", ["b fires B", "b suppresses B"])
def test_5_2_even_a_miss_keeps_a_team_in_view_until_its_sides_next_turn(order):
    game = fire(f"{WATCHER}; b: riflemen 4,6; B: riflemen 4,2; woods 4,2").do(order, 1, 2)
    if game.waiting[0]:
        game.do("decline")
    assert game.allows("a fires B")
    assert game.skip_to(0, "fire").refusal("a fires B") == "gone_to_ground"


def test_5_2_a_counter_gives_the_firer_away():
    game = movement(f"{WATCHER}; c: jeep 9,9; B: riflemen 4,2; crops 4,2", ap=(9, 1)).do("c to 6,5")
    assert game.do("B defends 6,5", 1, 1).do("end").allows("a fires B")


@pytest.mark.parametrize(
    ("scouts", "refusal"),
    [
        ("moved; crops 4,2", "gone_to_ground"),
        ("moved", "gone_to_ground"),
        ("moved doubled; crops 4,2", None),
        ("moved fired; crops 4,2", None),
    ],
)
def test_5_2_recce_stays_gone_to_ground_until_it_fires_or_doubles(scouts, refusal):
    assert fire(f"{WATCHER}; B: scouts 4,2 {scouts}").refusal("a fires B") == refusal


def test_5_2_recce_that_hides_in_the_open_has_no_cover_there():
    assert fire(f"{WATCHER}; B: jeep 4,4").refusal("a fires B") == "gone_to_ground"
    assert fire(f"{WATCHER}; B: jeep 4,5").shifts("a fires B") == {"soft top": -1}


def test_5_2_recce_can_be_countered_only_where_its_path_comes_within_spotting_range():
    game = movement("s: scouts 4,9; B: machine_gun_team 4,2", ap=(1, 1)).do("s to 4,7")
    assert [game.refusal(f"B counters 4,{row}") for row in (8, 7)] == ["gone_to_ground", None]


def test_5_2_house_rules_can_make_recce_need_cover_to_hide():
    rules = house_rules(ranges={"recce_hides_in_the_open": False})
    position = "s: scouts 4,12; B: machine_gun_team 4,2; crops 4,12 4,10"
    game = movement(position, ap=(1, 1), rules=rules).do("s to 4,10")
    refusals = [game.refusal(f"B counters 4,{row}") for row in (12, 11, 10)]
    assert refusals == ["gone_to_ground", None, "gone_to_ground"]


def test_5_2_the_distance_is_the_spotters_when_fire_is_spotted():
    position = "m: mortar 4,16; B: riflemen 4,2; crops 4,2; s: scouts 4,{}"
    assert fire(position.format(10)).preview("m fires B").spotter == "s"
    assert fire(position.format(11)).refusal("m fires B") == "gone_to_ground"


def test_5_2_a_team_gone_to_ground_is_charged_only_from_within_spotting_range():
    position = "crops 4,2; a: truck 4,8; B: riflemen 4,2"
    assert assault(position).refusal("a charges B 4,3") == "gone_to_ground"
    assert assault(f"{position} moved").allows("a charges B 4,3")


def test_5_3_on_the_march_nobody_has_gone_to_ground_and_men_in_the_open_are_unconcealed():
    game = fire(f"{WATCHER}; B: riflemen 4,2; S: scouts 5,3; woods 5,3", marching=True)
    assert game.shifts("a fires B") == {}
    assert game.shifts("a fires S") == {"soft cover": -1}


def test_5_3_the_march_lasts_until_the_sides_first_turn_ends():
    game = start(
        f"{WATCHER}; b: riflemen 6,10; B: medium_tank 4,2; C: riflemen 6,2; crops 6,10 6,2",
        1,
        turn=(0, 0),
        marching=True,
    )
    assert game.do("end").allows("a fires C")
    assert game.skip_to(1, "fire").refusal("B fires b") == "gone_to_ground"
    assert game.skip_to(0, "fire").refusal("a fires C") == "gone_to_ground"


def test_5_3_the_march_does_not_stop_a_set_up_weapon_from_firing():
    assert fire("m: mortar 4,10; B: riflemen 4,2", marching=True).allows("m fires B")


def test_5_2_a_mortar_whose_spotter_sees_the_hex_is_told_that_the_team_has_gone_to_ground():
    position = "m: mortar 4,16; woods 4,15; B: riflemen 4,2; crops 4,2; s: scouts 4,11"
    assert fire(position).refusal("m fires B") == "gone_to_ground"
    assert fire(f"{position}; woods 4,9").refusal("m fires B") == "out_of_sight"
