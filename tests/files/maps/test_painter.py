import random

import msgspec
import pytest

from game.board.generator.generate import generate
from game.board.hex_map import ArrivalArea, Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.board.terrain import Cover, Going, Terrain
from game.files.maps.painter.likeness import likeness
from game.files.maps.painter.paint import paint
from game.files.maps.painter.write import write_map
from game.files.maps.tiled.read import read_map
from game.files.problems import FileError
from game.files.rules.read import standard_rules

TERRAINS = list(standard_rules().terrain)
ROAD = Cell("open", road=True)


def battlefield(cells, layout=Layout.FLAT_ODD, size=9):
    rows = (tuple(cells.get((c, r), Cell("open")) for c in range(size)) for r in range(size))
    return HexMap("Test", layout, tuple(rows))


def jumble(layout, terrains=TERRAINS, levels=(0, 0, 1, 2, 3), size=14):
    dice = random.Random(layout)
    cells = {
        (col, row): Cell(dice.choice(terrains), dice.choice(levels), dice.random() < 0.3)
        for col in range(size)
        for row in range(size)
    }
    return battlefield({**cells, (3, 3): None, (0, 5): None}, layout, size)


def tiles_at(picture, at):
    return {layer.name: layer.tiles[at] for layer in picture.layers if at in layer.tiles}


def joined(hex_map, at, layer):
    """The tile's family, and the die faces that point to the hexsides it joins."""
    tile = tiles_at(paint(hex_map), Hex(*at))[layer]
    family, sides, _ = tile.image.name.split("-")
    faces = ((int(side) - 1 + tile.turn // 60) % 6 + 1 for side in sides if side in "123456")
    return family, sorted(faces)


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize(
    ("cell", "layer"),
    [
        (ROAD, "Roads"),
        (Cell("water"), "Fields and water"),
        (Cell("crops"), "Fields and water"),
        (Cell("open", 1), "Level 1"),
        *((Cell(name), "Cover") for name in ("bocage", "stone_wall", "wooden_wall", "ditch")),
    ],
)
def test_a_tile_joins_the_neighbours_of_its_kind(layout, cell, layer):
    centre = Hex(4, 4)
    for faces in ([1], [2, 5], [3, 5], [2, 6], [2, 4, 6]):
        kin = [centre, *(layout.neighbours(centre)[face - 1] for face in faces)]
        assert joined(battlefield(dict.fromkeys(kin, cell), layout), centre, layer)[1] == faces


def test_a_side_road_makes_one_junction_and_the_main_road_runs_straight_on():
    hex_map = battlefield(dict.fromkeys([*((4, row) for row in range(9)), (5, 3), (6, 3)], ROAD))
    assert joined(hex_map, (4, 4), "Roads") == ("road", [1, 2, 4])
    assert joined(hex_map, (4, 3), "Roads") == ("road", [1, 4])


def test_a_road_runs_off_the_edge_of_the_board():
    assert joined(battlefield({(4, 0): ROAD, (4, 1): ROAD}), (4, 0), "Roads") == ("road", [1, 4])


def test_a_road_over_water_is_a_bridge_and_a_marsh_in_a_stream_is_a_ford():
    stream = {(4, row): Cell("water") for row in range(9)}
    hex_map = battlefield({**stream, (4, 2): Cell("water", road=True), (4, 6): Cell("marsh")})
    assert joined(hex_map, (4, 2), "Roads")[0] == "bridge"
    assert joined(hex_map, (4, 6), "Fields and water") == ("ford", [1, 4])
    assert joined(hex_map, (4, 5), "Fields and water") == ("water", [1, 4])


def test_a_field_is_sown_with_one_crop_along_its_length():
    rising, falling = [(1, 3), (2, 3), (3, 2), (4, 2)], [(1, 6), (2, 7), (3, 7), (4, 8)]
    hex_map = battlefield(dict.fromkeys(rising + falling, Cell("crops")))
    assert {joined(hex_map, at, "Fields and water")[0] for at in rising} == {"barley"}
    assert {joined(hex_map, at, "Fields and water")[0] for at in falling} == {"wheat"}


def test_a_changed_hex_changes_only_its_surroundings():
    before = generate(1, 16, 16, "valley")
    rows = [list(row) for row in before.rows]
    rows[8][8] = Cell("bocage", 2, road=True)
    old, new = paint(before), paint(msgspec.structs.replace(before, rows=tuple(map(tuple, rows))))
    changed = [at for at in before.cells() if tiles_at(old, at) != tiles_at(new, at)]
    assert Hex(8, 8) in changed
    assert all(abs(at.col - 8) <= 4 and abs(at.row - 8) <= 4 for at in changed)


@pytest.mark.parametrize(
    ("name", "terrain", "look"),
    [
        ("stone_wall", None, "stone_wall"),
        ("pine_forest", None, "woods"),
        ("ruins", None, "stone_building"),
        ("keep", Terrain(Cover.STONE, blocks_sight=True), "stone_building"),
        ("lava", Terrain(going=Going.IMPASSABLE), "water"),
        ("lava", None, "brush"),
    ],
)
def test_a_house_rules_terrain_looks_like_its_name_or_else_like_what_it_does(name, terrain, look):
    assert likeness(name, terrain) == look


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Shared, so that the tileset is copied once."""
    return tmp_path_factory.mktemp("my maps é")


@pytest.mark.parametrize("layout", Layout)
def test_a_written_map_reads_back_the_same_and_looks_as_it_is_painted(folder, layout):
    hex_map = jumble(layout)
    write_map(hex_map, folder / "a.tmx")
    read = read_map(folder / "a.tmx", TERRAINS)
    assert (read.hex_map, read.warnings) == (hex_map, ())

    def look(tile):
        half_turn = 180 * (tile.flip_x and tile.flip_y)
        return tile.image.name, tile.offset, (tile.turn + half_turn) % 360

    painted = paint(hex_map)
    assert read.picture.grid == painted.grid
    for at in hex_map.cells():
        ours, theirs = (tiles_at(picture, at).values() for picture in (painted, read.picture))
        assert list(map(look, ours)) == list(map(look, theirs))
    assert all(folder in file.parents for file in read.files)


@pytest.mark.parametrize("layout", Layout)
def test_house_terrain_high_levels_odd_names_and_arrival_areas_are_kept(folder, layout):
    terrains = [*TERRAINS, "lava", "snow", "river", "hedge"]
    hex_map = jumble(layout, terrains, levels=(0, 3, 4, 9), size=20)
    ring = sorted(layout.neighbours(Hex(8, 8)), key=lambda at: at[::-1])
    specks = [at for at in hex_map.cells() if at.col % 2 == at.row % 2 == 0]
    areas = ArrivalArea(Edge.BOTTOM, 2, tuple(ring)), ArrivalArea(Edge.TOP, 6, tuple(specks))
    hex_map = msgspec.structs.replace(hex_map, name='<Côte> & "304"', areas=areas)
    write_map(hex_map, folder / "b.tmx")
    assert read_map(folder / "b.tmx", terrains).hex_map == hex_map


def test_a_tileset_that_the_player_changed_is_left_alone(tmp_path):
    theirs = tmp_path / "headsdown-flat" / "headsdown.tsx"
    theirs.parent.mkdir()
    theirs.write_text("mine")
    for name in ("a.tmx", "b.tmx"):
        write_map(battlefield({}), tmp_path / name)
    assert theirs.read_text() == "mine"
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"a.tmx", "b.tmx", "headsdown-flat", "headsdown-flat-2"}
    assert read_map(tmp_path / "b.tmx", TERRAINS).warnings == ()


def test_a_place_that_cannot_be_written_gets_one_message(tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(FileError, match="pick another folder"):
        write_map(battlefield({}), tmp_path / "file" / "a.tmx")
    with pytest.raises(FileError, match="this is a folder"):
        write_map(battlefield({}), tmp_path)
