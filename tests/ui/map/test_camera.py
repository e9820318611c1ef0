from math import dist

import pytest
from pygame import Rect

from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, Layout
from game.board.picture import Grid
from game.files.maps.geometry import Geometry
from game.ui.map.camera import Camera

VIEW = Rect(40, 20, 800, 600)


@pytest.fixture(params=Layout)
def camera(request):
    layout = request.param
    grid = Grid(layout, 60, 52, 30) if layout.flat else Grid(layout, 52, 60, 30)
    return Camera(grid, HexMap("", layout, ((Cell("open"),) * 20,) * 14), VIEW)


def test_centres_are_where_tiled_puts_them():
    assert Geometry(Grid(Layout.FLAT_ODD, 60, 52, 30)).centre(Hex(1, 2)) == (75, 156)
    assert Geometry(Grid(Layout.POINTY_EVEN, 17, 17, 8)).centre(Hex(1, 2)) == (32, 32)


def test_the_whole_board_fits_at_first(camera):
    assert len(camera.visible()) == 280
    assert all(VIEW.collidepoint(point) for at in camera.visible() for point in camera.corners(at))


def test_every_part_of_a_hex_picks_it(camera):
    for at in camera.visible():
        x, y = camera.to_screen(at)
        near = [(0.95 * cx + 0.05 * x, 0.95 * cy + 0.05 * y) for cx, cy in camera.corners(at)]
        assert {camera.hex_at(point) for point in near} == {at}
    assert camera.hex_at(VIEW.topleft) is None


def test_each_side_faces_its_neighbour(camera):
    corners = camera.corners(Hex(5, 5))
    for side, beside in enumerate(camera.geometry.layout.neighbours(Hex(5, 5))):
        for corner in (corners[side], corners[(side + 1) % 6]):
            assert min(dist(corner, other) for other in camera.corners(beside)) < 0.01


def test_zoom_holds_the_point_under_the_cursor(camera):
    before = camera.to_map((500, 250))
    camera.zoom(99, (500, 250))
    assert dist(camera.from_map(before), (500, 250)) < 1
    assert camera.hex_size == pytest.approx(220)


def test_the_board_can_t_be_lost(camera):
    camera.zoom(4)
    camera.pan(1e6, 1e6)
    assert Hex(0, 0) in camera.visible()
