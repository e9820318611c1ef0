from colorsys import rgb_to_hls

import pygame
import pytest

from game.board.hex_map import Season
from game.files.folders import shipped
from game.files.maps.painter.paint import paint
from game.files.problems import FileError
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.ui.map.scenery import snapshot


def average(picture):
    red, green, blue, _ = pygame.transform.average_color(
        snapshot(picture, (200, 200)), consider_alpha=True
    )
    hue, light, _ = rgb_to_hls(red / 255, green / 255, blue / 255)
    return 360 * hue, light


def test_the_korsun_pocket_is_white_and_each_season_has_its_own_look():
    picture = paint(load_scenario("out-of-the-pocket").hex_map)
    assert picture.season is Season.SNOW
    hues, lights = zip(*(average(picture._replace(season=each)) for each in Season), strict=True)
    assert hues[0] > 65 > max(hues[1], hues[2]), "green in summer, and yellow or brown later"
    assert lights[3] > 0.7 > max(lights[:3])
    assert lights[1] > lights[2]


def test_a_save_keeps_the_season_of_a_map_from_tiled(tmp_path):
    write_save(
        path := tmp_path / "save.json", load_scenario("hull-down").start(1, ("human", "regular"))
    )
    assert read_save(path).picture.season is Season.DRY


def test_an_unknown_season_is_refused_with_those_that_there_are(tmp_path):
    path = tmp_path / "winter.toml"
    path.write_text(shipped("assets", "scenarios", "mirror.toml").read_text() + 'season = "wet"\n')
    with pytest.raises(FileError, match=r"(?s)season.*snow"):
        load_scenario(path)
