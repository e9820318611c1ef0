from itertools import product
from math import dist, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board.hexes import Hex, Layout, bits, line, nth_bit
from tests.notation import at, battlefield, hexes

every_layout = pytest.mark.parametrize("layout", Layout)


def centre(layout, spot):
    """Where Tiled draws a hex, with neighbours 1 apart."""
    across, along = spot if layout.flat else spot[::-1]
    pushed = across % 2 != layout.even
    point = (across * sqrt(3) / 2, along + pushed / 2)
    return point if layout.flat else point[::-1]


@pytest.mark.parametrize(
    ("layout", "spot", "clockwise"),
    [
        (Layout.FLAT_ODD, "2,2", "2,1 3,1 3,2 2,3 1,2 1,1"),
        (Layout.FLAT_ODD, "3,2", "3,1 4,2 4,3 3,3 2,3 2,2"),
        (Layout.FLAT_EVEN, "2,2", "2,1 3,2 3,3 2,3 1,3 1,2"),
        (Layout.FLAT_EVEN, "3,2", "3,1 4,1 4,2 3,3 2,2 2,1"),
        (Layout.POINTY_ODD, "2,2", "2,1 3,2 2,3 1,3 1,2 1,1"),
        (Layout.POINTY_ODD, "2,3", "3,2 3,3 3,4 2,4 1,3 2,2"),
        (Layout.POINTY_EVEN, "2,2", "3,1 3,2 3,3 2,3 1,2 2,1"),
        (Layout.POINTY_EVEN, "2,3", "2,2 3,3 2,4 1,4 1,3 1,2"),
    ],
)
def test_1_1_a_die_points_clockwise_from_up_or_up_and_right(layout, spot, clockwise):
    assert list(layout.neighbours(at(spot))) == hexes(clockwise)


@every_layout
@pytest.mark.parametrize("size", [(7, 6), (6, 7), (1, 5), (5, 1)])
def test_1_1_distance_counts_steps_between_hexes_that_touch(layout, size):
    board = battlefield("", size, layout).board
    touching = {
        a: {b for b in board.cells if dist(centre(layout, a), centre(layout, b)) < 1.01}
        for a in board.cells
    }
    for start in board.cells:
        inside = {start}
        for radius in range(10):
            assert set(board.hexes(board.within(start, radius))) == inside
            assert {b for b in board.cells if board.distance(start, b) <= radius} == inside
            inside = {b for a in inside for b in touching[a]}


def test_a_hole_in_the_map_is_nobodys_neighbour():
    board = battlefield("hole 1,0", (3, 3)).board
    assert board.neighbours[Hex(0, 0)] == (Hex(0, 1),)
    assert not board.has(board.everywhere, Hex(1, 0))
    assert not board.has(board.everywhere, Hex(-1, 99))


def test_a_line_along_a_hexside_gives_both_hexes():
    assert [set(step) for step in line(2, 2)] == [{(1, 0), (0, 1)}, {(1, 1)}, {(2, 1), (1, 2)}]


def test_a_line_that_touches_only_a_corner_does_not_cross_that_hex():
    assert line(4, 1) == (((1, 0),), ((2, 0),), ((2, 1),), ((3, 1),))


def test_a_line_crosses_the_hexes_that_a_thread_on_the_table_would():
    def point(q, r):
        return q + r / 2, r * sqrt(3) / 2

    for dq, dr in product(range(-7, 8), repeat=2):
        (x, y), threaded = point(dq, dr), set()
        for sample in range(1, 199):
            share = sample / 199
            near = product(*[range(round(d * share) - 1, round(d * share) + 2) for d in (dq, dr)])
            gaps = {spot: dist(point(*spot), (x * share, y * share)) for spot in near}
            threaded |= {spot for spot, gap in gaps.items() if gap < min(gaps.values()) + 1e-9}
        assert {spot for step in line(dq, dr) for spot in step} == threaded - {(0, 0), (dq, dr)}


@given(st.sets(st.integers(0, 2000), min_size=1))
def test_the_nth_bit_is_the_nth_that_counting_finds(indexes):
    packed = sum(1 << index for index in indexes)
    assert list(bits(packed)) == sorted(indexes)
    assert [nth_bit(packed, n) for n in range(len(indexes))] == sorted(indexes)
