import pygame
import pytest
from pygame import Rect, Surface

from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, Layout
from game.board.picture import Grid, Layer, Picture, Tile
from game.ui.map.camera import Camera
from game.ui.map.terrain import TerrainLayer, snapshot

GRID = Grid(Layout.FLAT_ODD, 60, 52, 30)
HEX = '<path d="M15 0H45L60 26L45 52H15L0 26z" fill="#0f0"/>'
DOT = '<circle cx="30" cy="10" r="5" fill="#f00"/>'


def tile(folder, art):
    path = folder / "tile.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="60" height="52">{art}</svg>')
    return Tile(path, (0, 0, 60, 52))


def scene(piece):
    hex_map = HexMap("", GRID.layout, ((Cell("open"),) * 12,) * 10)
    picture = Picture(GRID, 12, 10, (Layer("", dict.fromkeys(hex_map.cells(), piece)),))
    return TerrainLayer(picture, hex_map), Camera(GRID, hex_map, Rect(0, 0, 400, 300))


def pixels(terrain, camera):
    surface = Surface(camera.viewport.size)
    assert not terrain.draw(surface, camera, budget=None)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    ("change", "dot"),
    [
        ({}, (30, 10)),
        ({"flip_y": True}, (30, 42)),
        ({"turn": 60}, (44, 18)),
        ({"flip_y": True, "turn": 60}, (16, 34)),
        ({"offset": (0, 10)}, (30, 20)),
    ],
)
def test_a_tile_is_flipped_and_then_turned_clockwise(tmp_path, change, dot):
    layer = Layer("", {Hex(0, 0): tile(tmp_path, HEX + DOT)._replace(**change)})
    red, green, *_ = snapshot(Picture(GRID, 1, 1, (layer,))).get_at(dot)
    assert red > 240 > 15 > green


def test_no_seams_at_any_zoom(tmp_path):
    terrain, camera = scene(tile(tmp_path, HEX))
    terrain.show_grid = False
    camera.zoom_to(45)
    for _ in camera.ladder[camera.step :]:
        assert min(pixels(terrain, camera)[1::3]) > 235
        camera.zoom(1)
    terrain.show_grid = True
    assert min(pixels(terrain, camera)[1::3]) < 235


def test_a_zoom_shows_a_likeness_and_then_becomes_sharp(tmp_path):
    piece = tile(tmp_path, HEX + DOT)
    terrain, camera = scene(piece)
    camera.zoom(5)
    camera.centre_on(Hex(5, 5))
    surface = Surface(camera.viewport.size)
    assert terrain.draw(surface, camera, budget=0)
    assert surface.get_at(camera.viewport.center).g > 240
    while terrain.draw(surface, camera):
        pass
    assert pygame.image.tobytes(surface, "RGB") == pixels(scene(piece)[0], camera)


def test_an_unreadable_picture_is_a_grey_patch(tmp_path):
    layer = Layer("", {Hex(0, 0): Tile(tmp_path / "gone.png", (0, 0, 60, 52))})
    assert snapshot(Picture(GRID, 1, 1, (layer,))).get_at((30, 26))[:3] == (128, 128, 128)


def test_closing_the_seams_doesn_t_darken_a_shadow(tmp_path):
    shadow = '<rect width="60" height="52" fill="#000" opacity="0.25"/>'
    layer = Layer("", {Hex(0, 0): tile(tmp_path, shadow + HEX)})
    assert snapshot(Picture(GRID, 1, 1, (layer,)), (120, 104)).get_at((5, 5)).a in (63, 64)
