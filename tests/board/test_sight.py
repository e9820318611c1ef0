from itertools import combinations
from random import Random

import pytest

from game.board.board import Board
from game.board.hexes import Hex, Layout
from game.board.sight import Sight
from tests.notation import RULES, at, battlefield, fire, hex_map
from tests.random_battles import random_map


@pytest.fixture(params=Layout)
def sees(request):
    """Sight along a row of six hexes, each written as its level and a `w` for woods."""
    layout = request.param

    def spot(place):
        return Hex(2, place) if layout.flat else Hex(place, 2)

    def look(profile):
        steps = profile.split()
        land = [f"level{step[0]} {spot(n)}" for n, step in enumerate(steps)]
        land += [f"woods {spot(n)}" for n, step in enumerate(steps) if "w" in step]
        sight = battlefield(";".join(land), (6, 6), layout).sight
        ends = spot(0), spot(len(steps) - 1)
        assert sight.sees(*ends) == sight.sees(*ends[::-1])
        return sight.sees(*ends)

    return look


def test_1_3_a_hex_blocks_if_its_top_is_above_both_ends(sees):
    assert sees("0 0 0 0")
    assert not sees("0 0w 0 0")
    assert not sees("0 0 1 0")
    assert not sees("1 0 1w 0 0")
    assert sees("1 0w 1 1")


def test_1_3_the_ends_own_terrain_never_blocks(sees):
    assert sees("0w 0 0 0w")


def test_1_3_a_top_level_with_the_higher_end_blocks_only_next_to_the_lower(sees):
    assert sees("1 0w 0w 0 0")
    assert not sees("1 0 0 0w 0")
    assert not sees("1 1 1 1 0")
    assert sees("2 0 0 0w 0")


def test_1_3_neighbours_always_see_each_other(sees):
    assert sees("0w 3w")


@pytest.mark.parametrize(
    ("layout", "ends", "sides"),
    [
        (Layout.FLAT_ODD, ("0,2", "2,2"), ("1,1", "1,2")),
        (Layout.FLAT_EVEN, ("0,2", "2,2"), ("1,2", "1,3")),
        (Layout.POINTY_ODD, ("2,0", "2,2"), ("1,1", "2,1")),
        (Layout.POINTY_EVEN, ("2,0", "2,2"), ("2,1", "3,1")),
    ],
)
def test_1_3_along_a_hexside_both_hexes_must_block(layout, ends, sides):
    def sees(*woods):
        return battlefield(f"woods {' '.join(woods)}", (5, 5), layout).sight.sees(*map(at, ends))

    assert sees(sides[0])
    assert sees(sides[1])
    assert not sees(*sides)


def test_1_3_along_the_edge_of_the_map_one_hex_is_not_enough():
    assert battlefield("woods 1,0", (5, 5)).sight.sees(at("0,0"), at("2,0"))


def test_1_3_a_burning_hex_is_one_higher_but_burning_woods_no_higher_than_woods():
    position = "a: riflemen 4,8; B: jeep 4,4; burning 4,6"
    assert fire(position).refusal("a fires B") == "out_of_sight"
    assert fire(f"{position}; woods 4,6; level1 4,8 4,4").allows("a fires B")


def test_the_blocker_that_is_named_is_the_first_from_the_viewer():
    sight, ends = battlefield("woods 4,5 4,7").sight, (at("4,4"), at("4,9"))
    assert (sight.blocker(*ends), sight.blocker(*ends[::-1])) == (at("4,5"), at("4,7"))


def test_1_3_teams_never_block():
    game = fire("a: riflemen 4,8; b: heavy_tank 4,7; C: heavy_tank 4,5; D: riflemen 4,4")
    assert game.allows("a fires D")


@pytest.mark.parametrize("layout", Layout)
def test_1_3_sight_is_mutual(layout):
    for seed in range(3):
        board = Board(random_map(Random(seed), layout, (11, 10)), RULES.terrain)
        sight = Sight(board)
        seen = {spot: sight.seen_from(spot, board.everywhere) for spot in board.cells}
        pairs = list(combinations(board.cells, 2))
        forth = [board.has(seen[a], b) for a, b in pairs]
        assert forth == [board.has(seen[b], a) for a, b in pairs]
        assert set(forth) == {True, False}


def test_a_look_that_another_thread_interrupts_loses_nothing():
    board = Board(hex_map(size=(6, 6)), RULES.terrain)
    viewer, first, second = at("0,0"), at("0,5"), at("5,0")

    class Interrupted(Sight):
        def blockers(self, a, b):
            if b == [first]:
                self.sees(viewer, second)
            return super().blockers(a, b)

    sight = Interrupted(board)
    assert sight.sees(viewer, first)
    assert sight.sees(viewer, second)
