import subprocess
import sys
import xml.etree.ElementTree as ET
from functools import cache

import pygame
import pytest

from game.board.hex_map import Cell
from game.board.hexes import Hex
from game.board.terrain import Mobility
from game.files.folders import shipped
from game.files.maps.tiled.read import read_map
from game.files.rules.read import standard_rules
from tests.fair_ground import Survey

SIZES = {
    **dict.fromkeys(("village", "bocage", "ridges", "forest", "mirror", "blank"), (36, 24)),
    "crossroads": (24, 16),
    "farm": (16, 14),
}


@cache
def loaded(name):
    return read_map(shipped("maps", f"{name}.tmx"), standard_rules().terrain)


@cache
def survey(name):
    return Survey(loaded(name).hex_map)


def test_every_shipped_map_is_tested_here():
    assert {path.stem for path in shipped("maps").glob("*.tmx")} == set(SIZES)


@pytest.mark.parametrize("name", SIZES)
def test_a_map_reads_whole_with_its_pictures_and_no_warning(name):
    hex_map, picture, warnings, _ = loaded(name)
    assert (hex_map.width, hex_map.height) == SIZES[name]
    assert len(hex_map.cells()) == hex_map.width * hex_map.height
    assert hex_map.name == name.capitalize()
    assert picture is not None
    assert warnings == ()


@pytest.mark.parametrize("mobility", Mobility)
@pytest.mark.parametrize("name", SIZES)
def test_a_whole_platoon_can_arrive_in_every_area_and_cross_to_the_far_edge(name, mobility):
    assert survey(name).least_room(mobility) >= 5


@pytest.mark.parametrize("name", [name for name in SIZES if name != "farm"])
def test_neither_half_has_much_more_cover_or_high_ground(name):
    terrains = standard_rules().terrain
    for measure in (
        lambda cell: terrains[cell.terrain].cover == "soft",
        lambda cell: terrains[cell.terrain].cover in ("hard", "stone"),
        lambda cell: terrains[cell.terrain].blocks_sight,
        lambda cell: cell.level > 0,
    ):
        less, more = sorted(half[True] for half in survey(name).halves(measure))
        assert more <= less * 1.15 + 2


def test_mirror_is_the_same_after_a_half_turn():
    board = survey("mirror").board
    turned = {at: Hex(35 - at.col, 23 - at.row) for at in board.cells}
    for at, twin in turned.items():
        assert board.cells[at] == board.cells[twin]
        assert {turned[beside] for beside in board.neighbours[at]} == set(board.neighbours[twin])
    near, far = survey("mirror").homes
    for number, area in near.areas.items():
        assert board.set_of(turned[at] for at in board.hexes(area)) == far.areas[number]


def test_village_has_every_terrain_and_three_bridges():
    cells = loaded("village").hex_map.cells().values()
    assert {cell.terrain for cell in cells} == set(standard_rules().terrain)
    assert sum(cell.terrain == "water" and cell.road for cell in cells) == 3


def test_blank_is_level_open_ground():
    assert set(loaded("blank").hex_map.cells().values()) == {Cell("open")}


def test_the_example_in_the_manual_is_what_the_manual_says():
    path = shipped("docs", "examples", "mill.tmx")
    hex_map, picture, warnings, _ = read_map(path, standard_rules().terrain)
    cells = hex_map.cells()
    assert (hex_map.name, hex_map.width, hex_map.height, warnings) == ("The Mill", 20, 16, ())
    assert picture is not None
    assert cells[Hex(9, 7)] == Cell("water", road=True)
    assert cells[Hex(15, 11)] == Cell("open", level=1)
    assert Survey(hex_map).least_room(Mobility.WHEELED) >= 5


def test_the_palette_opens_with_the_terrains_in_the_order_of_the_rulebook():
    for tops in ("flat", "pointy"):
        root = ET.parse(shipped("maps", "tiles", tops, "headsdown.tsx")).getroot()
        classes = [tile.get("type") for tile in root.iter("tile")]
        assert classes[:17] == [*standard_rules().terrain, "road", *["decoration"] * 3]


def test_the_script_draws_the_shipped_tileset_and_pygame_draws_its_tiles(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(shipped()))
    subprocess.run(
        [sys.executable, shipped("maps", "tools", "make_tiles.py"), tmp_path], check=True
    )
    for tops in ("flat", "pointy"):
        made, kept = tmp_path / tops, shipped("maps", "tiles", tops)
        assert {file.name for file in made.iterdir()} == {file.name for file in kept.iterdir()}
        assert (made / "headsdown.tsx").read_bytes() == (kept / "headsdown.tsx").read_bytes()
        for file in kept.glob("*.svg"):
            assert pygame.image.load_sized_svg(file, (16, 16)).get_bounding_rect(), file.name
