import pytest
from msgspec.structs import replace

from game.board.hex_map import ArrivalArea, Edge
from game.board.hexes import Layout
from game.rules.battlefield import Battlefield
from tests.notation import RULES, battlefield, hex_map, hexes


def areas(table, edge):
    return [set(table.board.hexes(area)) for area in table.homes[edge].areas.values()]


def test_1_1_the_long_edges_are_home_and_on_a_square_map_the_top_and_bottom():
    assert set(battlefield(size=(36, 24)).edges) == {Edge.TOP, Edge.BOTTOM}
    assert set(battlefield(size=(24, 36)).edges) == {Edge.LEFT, Edge.RIGHT}
    assert set(battlefield(size=(24, 24)).edges) == {Edge.TOP, Edge.BOTTOM}


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(
    ("size", "edge", "one_to_six"),
    [
        ((36, 24), "bottom", "0,14..3,19 0,20..8,23 9,20..17,23 18,20..26,23 27,20..35,23 "
                             "32,14..35,19"),
        ((36, 24), "top", "32,4..35,9 27,0..35,3 18,0..26,3 9,0..17,3 0,0..8,3 0,4..3,9"),
        ((24, 36), "left", "4,0..9,3 0,0..3,8 0,9..3,17 0,18..3,26 0,27..3,35 4,32..9,35"),
        ((24, 36), "right", "14,32..19,35 20,27..23,35 20,18..23,26 20,9..23,17 20,0..23,8 "
                            "14,0..19,3"),
    ],
)  # fmt: skip
def test_11_2_areas_run_from_left_to_right_seen_from_home(layout, size, edge, one_to_six):
    expected = [set(hexes(block)) for block in one_to_six.split()]
    assert areas(battlefield("", size, layout), Edge(edge)) == expected


def test_11_2_a_map_may_draw_its_own_areas():
    drawn = ArrivalArea(Edge.TOP, 3, tuple(hexes("5,5 5,6")))
    table = Battlefield(RULES, replace(hex_map(), areas=(drawn,)))
    assert areas(table, Edge.TOP)[2] == set(hexes("5,5 5,6"))
    assert areas(table, Edge.BOTTOM) == areas(battlefield(), Edge.BOTTOM)


def test_11_2_areas_stay_in_the_sides_own_half_of_a_shallow_map():
    assert set().union(*areas(battlefield(size=(8, 5)), Edge.TOP)) == set(hexes("0,0..7,1"))


def test_a_ragged_edge_is_the_last_hex_of_each_column():
    table = battlefield("hole 1,0", (8, 8))
    assert set(table.board.hexes(table.homes[Edge.TOP].edge_hexes)) == set(
        hexes("0,0 1,1 2,0..7,0")
    )
