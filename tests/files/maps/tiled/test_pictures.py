import pygame
import pytest

from game.files.maps.images import read_image
from game.ui.map.scenery import snapshot
from tests.files.maps.tiled.maps import OPEN, layer, read, tileset, tmx


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_a_bitmap_s_size(tmp_path, suffix):
    pygame.image.save(pygame.Surface((37, 21)), tmp_path / f"a.{suffix}")
    assert read_image(tmp_path / f"a.{suffix}").size == (37, 21)


@pytest.mark.parametrize("size", ['width="96px" height="0.5in"', 'viewBox="0 0 96 48"'])
def test_an_svg_s_size(tmp_path, size):
    (tmp_path / "a.svg").write_text(f"<svg {size}/>")
    assert read_image(tmp_path / "a.svg").size == (96, 48)


@pytest.mark.parametrize("scale", [1, 40])
def test_an_image_layer_with_a_transparent_colour(tmp_path, scale):
    image = pygame.Surface((100, 100))
    image.fill("magenta")
    image.fill("blue", (0, 0, 14, 100))
    pygame.image.save(image, tmp_path / "over.png")
    over = '<imagelayer><image source="over.png" trans="ff00ff"/></imagelayer>'
    picture = read(tmp_path, tmx(layer(*[OPEN] * 4) + over)).picture
    drawn = snapshot(picture, (28 * scale, 40 * scale))
    assert tuple(drawn.get_at((8 * scale, 16 * scale)))[:3] == pytest.approx((0, 0, 255), abs=4)
    assert tuple(drawn.get_at((20 * scale, 16 * scale)))[:3] == pytest.approx((128,) * 3, abs=4)


def test_a_tile_of_an_svg_sheet(tmp_path):
    art = '<svg width="128" height="16"><rect x="16" width="16" height="16" fill="#f00"/></svg>'
    (tmp_path / "sheet.svg").write_text(art)
    picture = read(tmp_path, tmx(layer(2, 0, 0, 1), tileset().replace(".png", ".svg"))).picture
    drawn = snapshot(picture, (280, 400))
    assert (drawn.get_at((80, 80)), drawn.get_at((200, 320)).a) == ((255, 0, 0, 255), 0)
