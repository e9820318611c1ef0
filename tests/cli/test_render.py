import pygame
import pytest
from click.testing import CliRunner

from game.cli.main import main
from tests.files.tiled.maps import OPEN, UNNAMED, layer, tmx, write


def render(folder, text, *flags):
    arguments = ["render", str(write(folder, text)), "-o", str(folder / "out.png"), *flags]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    return pygame.image.load(folder / "out.png")


@pytest.mark.parametrize("gid", [OPEN, UNNAMED])
def test_a_map_is_as_large_as_in_tiled_with_or_without_terrain(tmp_path, gid):
    picture = render(tmp_path, tmx(layer(gid, 0, 0, 0)))
    assert picture.size == (28, 40)
    assert (picture.get_at((8, 8)), picture.get_at((20, 32)).a) == ((128, 128, 128, 255), 0)


def test_without_its_pictures_a_map_is_painted(tmp_path):
    text = tmx(layer(*[OPEN] * 4)).replace("sheet.png", "gone.png")
    picture = render(tmp_path, text, "--fit", "100")
    red, green, blue, _ = picture.get_at(picture.get_rect().center)
    assert max(picture.size) == 100
    assert green > max(red, blue)


def test_the_output_can_t_replace_the_map(tmp_path):
    path = str(write(tmp_path, tmx(layer(*[OPEN] * 4))))
    assert CliRunner().invoke(main, ["render", path, "-o", path]).exit_code == 2
