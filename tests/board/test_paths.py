from itertools import pairwise
from random import Random

import pytest

from game.board.board import Board, Memo
from game.board.hexes import Layout
from game.board.paths import Pace
from game.board.terrain import Mobility
from tests.notation import RULES, at, battlefield, hexes
from tests.random_battles import random_map

EVERYONE = "foot gun tracked half_tracked wheeled"


def step(land, mobility="foot"):
    """The cost of the step from 0,0 to 0,1."""
    return battlefield(land, (2, 2)).pace[Mobility(mobility)].step_cost(at("0,0"), at("0,1"))


@pytest.mark.parametrize(
    ("mobility", "costs"),
    [
        ("foot", [6, 6, 8]),
        ("gun", [12, 12, 12]),
        ("tracked", [4, 4, 6]),
        ("half_tracked", [3, 4, 8]),
        ("wheeled", [3, 3, 8]),
    ],
)
def test_4_1_a_step_costs(mobility, costs):
    assert [step(land, mobility) for land in ("road 0,0 0,1", "", "brush 0,1")] == costs


@pytest.mark.parametrize(
    ("terrain", "on_foot", "open_to", "blocks"),
    [
        ("open", 6, EVERYONE, False),
        ("crops", 6, EVERYONE, False),
        ("brush", 8, EVERYONE, False),
        ("woods", 8, EVERYONE, True),
        ("bocage", 8, "foot tracked", True),
        ("ditch", 8, EVERYONE, False),
        ("entrenchment", 8, EVERYONE, False),
        ("wooden_wall", 8, EVERYONE, False),
        ("wooden_building", 8, "foot gun", True),
        ("stone_wall", 8, "foot tracked", False),
        ("stone_building", 8, "foot gun", True),
        ("marsh", 8, "foot", False),
        ("water", None, "", False),
    ],
)
def test_1_2_going_and_sight(terrain, on_foot, open_to, blocks):
    land = f"{terrain} 0,1"
    assert step(land) == on_foot
    assert [each for each in Mobility if step(land, each)] == open_to.split()
    assert battlefield(land, (3, 3)).sight.sees(at("0,0"), at("0,2")) != blocks


def test_1_2_from_road_to_road_is_open_to_everyone_and_bridges_water():
    assert step("road 0,0 0,1; stone_building 0,1", "wheeled") == 3
    assert step("road 0,0 0,1; water 0,1", "tracked") == 4
    assert step("road 0,1; water 0,1") is None
    assert step("road 0,1; woods 0,1", "wheeled") == 8


def test_1_2_a_step_up_is_rough_except_by_road():
    assert step("level1 0,1", "wheeled") == 8
    assert step("level1 0,0", "wheeled") == 3
    assert step("level1 0,1; road 0,0 0,1", "wheeled") == 3


def test_a_path_over_open_ground_is_straight():
    reach = battlefield().pace[Mobility.FOOT].reach(at("4,4"), 24)
    assert list(reach.path(at("4,8"))) == hexes("4,4..4,8")


def cheapest(pace, start, points, closed):
    """By trying every step until none helps."""
    costs, waiting = {start: 0}, [start]
    for here in waiting:
        for there in pace.board.neighbours[here]:
            cost = None if there in closed else pace.step_cost(here, there)
            if cost and costs[here] + cost < costs.get(there, points + 1):
                costs[there] = costs[here] + cost
                waiting.append(there)
    return costs


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("mobility", Mobility)
def test_a_reach_holds_the_cheapest_way_to_every_hex(layout, mobility):
    chance = Random(f"{layout} {mobility}")
    board = Board(random_map(chance, layout, (10, 9)), RULES.terrain)
    pace = Pace(board, mobility, RULES.movement.steps[mobility])
    for start in chance.sample(list(board.cells), 8):
        closed = chance.sample(list(board.cells), 10)
        reach = pace.reach(start, 36, board.set_of(closed))
        costs = cheapest(pace, start, 36, closed)
        assert {spot: reach.cost(spot) for spot in board.hexes(reach.hexes)} == costs
        for end, cost in costs.items():
            path = reach.path(end)
            assert (path[0], path[-1]) == (start, end)
            assert sum(pace.step_cost(*pair) for pair in pairwise(path)) == cost
            assert reach.allows(path, cost)
            assert not reach.allows(path, cost - 1)


@pytest.mark.parametrize("layout", Layout)
def test_the_steps_back_from_a_hex_are_every_step_into_it_at_its_cost(layout):
    board = Board(random_map(Random(1), layout, (9, 9)), RULES.terrain)
    pace = Pace(board, Mobility.TRACKED, RULES.movement.steps[Mobility.TRACKED])
    steps = {
        (start, end): cost
        for end in board.cells
        for cost, starts in pace.steps_back(board.bit(end))
        for start in board.hexes(starts & ~board.bit(end))
    }
    pairs = [(start, end) for start in board.cells for end in board.neighbours[start]]
    assert steps == {pair: cost for pair in pairs if (cost := pace.step_cost(*pair))}


def test_a_memo_works_each_answer_out_once_and_stays_within_its_limit():
    asked = []
    memo = Memo(lambda key: asked.append(key) or -key, 2)
    assert [memo[1], memo[2], memo[1], memo[3]] == [-1, -2, -1, -3]
    assert asked == [1, 2, 3]
    assert len(memo) <= 2
