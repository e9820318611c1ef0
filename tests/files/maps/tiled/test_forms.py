import base64
import gzip
import json
import struct
import zlib

import pytest
import zstandard

from game.board.hex_map import ArrivalArea, Cell, Edge
from game.board.hexes import Hex, Layout
from tests.files.maps.tiled.maps import (
    FLOWERS,
    HILL,
    OPEN,
    ROAD,
    UNNAMED,
    WATER,
    WOODS,
    layer,
    png,
    read,
    terrains,
    tileset,
    tmx,
    write,
)

GIDS = (OPEN, WOODS, WATER, 0)
MEANT = ["open", "woods", "water", None]
PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def packed(compression):
    return base64.b64encode(PACKERS[compression](struct.pack("<4I", *GIDS))).decode()


@pytest.mark.parametrize("compression", PACKERS)
def test_base64_layers(tmp_path, compression):
    data = f'<data encoding="base64" compression="{compression}">\n {packed(compression)}\n</data>'
    assert terrains(read(tmp_path, tmx(f"<layer>{data}</layer>"))) == MEANT


def test_xml_layers(tmp_path):
    data = '<data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile/></data>'
    assert terrains(read(tmp_path, tmx(f"<layer>{data}</layer>"))) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_any_encoding(tmp_path, encoding):
    name = '<properties><property name="Name" value="Forêt"/></properties>'
    text = '<?xml version="1.0" encoding="UTF-8"?>\n' + tmx(name + layer(*GIDS))
    loaded = read(tmp_path, text.replace("\n", "\r\n").encode(encoding))
    assert (loaded.hex_map.name, terrains(loaded)) == ("Forêt", MEANT)


@pytest.mark.parametrize(
    "data", [{"data": GIDS}, {"data": packed("zstd"), "encoding": "base64", "compression": "zstd"}]
)
def test_json_with_an_external_tileset_named_as_on_windows(tmp_path, data):
    water = {"id": 2, "properties": [{"name": "Battlefield", "value": {"terrain": "water"}}]}
    tiles = [{"id": 0, "type": "open"}, {"id": 1, "class": "woods"}, water]
    sheet = {"tilewidth": 16, "tileheight": 16, "image": "..\\Sheet.PNG", "tiles": tiles}
    (tmp_path / "mes tuilés").mkdir()
    (tmp_path / "mes tuilés" / "land.tsj").write_text(json.dumps(sheet))
    group = {"type": "group", "layers": [{"type": "tilelayer", **data}]}
    document = {"orientation": "hexagonal", "width": 2, "height": 2, "infinite": False}
    document |= {"tilewidth": 16, "tileheight": 16, "layers": [group]}
    document["tilesets"] = [{"firstgid": 1, "source": "mes tuilés\\land.tsj"}]
    loaded = read(tmp_path, json.dumps(document))
    assert (terrains(loaded), loaded.warnings, len(loaded.files)) == (MEANT, (), 3)


@pytest.mark.parametrize(
    ("axis", "x", "y", "layout"),
    [
        ("x", -2, -1, Layout.FLAT_ODD),
        ("x", -3, 0, Layout.FLAT_EVEN),
        ("y", -3, 4, Layout.POINTY_ODD),
        ("y", 0, -1, Layout.POINTY_EVEN),
    ],
)
def test_an_infinite_map_keeps_its_stagger(tmp_path, axis, x, y, layout):
    chunk = f'<chunk x="{x - 1}" y="{y}" width="3" height="2">0,1,2,0,3,0</chunk>'
    body = f'<layer><data encoding="csv">{chunk}</data></layer><layer><data/></layer>'
    loaded = read(tmp_path, tmx(body, infinite=1, staggeraxis=axis))
    assert (loaded.hex_map.layout, terrains(loaded)) == (layout, MEANT)


def test_the_topmost_terrain_decides_even_if_hidden(tmp_path):
    hidden = f'<group visible="0">{layer(WOODS, WOODS, 0, 0)}</group>'
    loaded = read(tmp_path, tmx(layer(*[OPEN] * 4) + hidden + layer(WATER, FLOWERS, ROAD, HILL)))
    assert loaded.hex_map.rows == (
        (Cell("water"), Cell("woods")),
        (Cell("open", road=True), Cell("open", level=2)),
    )
    assert loaded.picture is None  # or the hex of woods would show grass


def test_a_hidden_layer_of_terrain_goes_under_artwork_that_names_none(tmp_path):
    loaded = read(tmp_path, tmx(layer(*GIDS, attributes='visible="0"') + layer(*[FLOWERS] * 4)))
    assert (terrains(loaded), len(loaded.picture.layers), loaded.warnings) == (MEANT, 1, ())


def test_groups_pass_on_offset_and_opacity(tmp_path):
    inner = layer(*GIDS, attributes='offsetx="0.5" opacity="0.5" tintcolor="#ff0000"')
    body = f'<group offsetx="2" offsety="-1.25" opacity="0.5">{inner}</group>'
    (drawn,) = read(tmp_path, tmx(body)).picture.layers
    assert (drawn.offset, drawn.opacity, drawn.tint) == ((2.5, -1.25), 0.25, (255, 0, 0))


def test_flips_and_turns(tmp_path):
    loaded = read(tmp_path, tmx(layer(*(WOODS | bits << 28 for bits in (8, 4 | 2, 1, 3)))))
    tiles = loaded.picture.layers[0].tiles.values()
    assert terrains(loaded) == ["woods"] * 4
    assert [(tile.flip_x, tile.flip_y, tile.turn) for tile in tiles] == [
        (True, False, 0),
        (False, True, 60),
        (False, False, 120),
        (False, False, 180),
    ]
    assert {tile.rect for tile in tiles} == {(16, 0, 16, 16)}


def test_collision_shapes_and_awkward_properties_are_harmless(tmp_path):
    tile = """<tile id="0" type="open" terrain="0,0,,1"><properties>
      <property name="id" value="x"/><property name="b" type="class" propertytype="B"/>
      </properties><objectgroup><object type="arrival" x="1" y="1"/></objectgroup></tile>"""
    loaded = read(tmp_path, tmx(layer(1, 1, 1, 1), tileset(tile)))
    assert (terrains(loaded), loaded.hex_map.areas) == (["open"] * 4, ())


@pytest.mark.parametrize("picture", [b"", png()[:-20], png(60_000, 60_000), b"<svg"])
def test_an_unusable_picture_is_a_warning(tmp_path, picture):
    (tmp_path / "bad.png").write_bytes(picture)
    loaded = read(tmp_path, tmx(layer(*GIDS)).replace("sheet.png", "bad.png"))
    assert (terrains(loaded), loaded.picture) == (MEANT, None)
    assert ["bad.png" in str(warning) for warning in loaded.warnings] == [True]


def test_a_missing_image_layer_leaves_the_tiles(tmp_path):
    loaded = read(tmp_path, tmx(layer(*GIDS) + '<imagelayer><image source="x.png"/></imagelayer>'))
    assert (len(loaded.picture.layers), len(loaded.warnings)) == (1, 1)


def test_unnamed_tiles_and_stranded_roads_are_warnings(tmp_path):
    first, second = map(str, read(tmp_path, tmx(layer(OPEN, UNNAMED, ROAD, 0))).warnings)
    assert '"land:6"' in first
    assert "hex 0,1" in second


def test_a_legend_s_tile_beats_the_tile_which_beats_its_tileset(tmp_path):
    legend = """[Terrain]
    LAND = "Stone Wall"
    "land:1" = {terrain = "water", level = 1}
    "lands:2" = "open"
    """
    loaded = read(tmp_path, tmx(layer(OPEN, WOODS, UNNAMED, 0)), legend)
    assert loaded.hex_map.rows == ((Cell("open"), Cell("water", 1)), (Cell("stone_wall"), None))
    assert ['Did you mean "land"?' in str(warning) for warning in loaded.warnings] == [True]


# The four centres are at (8, 8), (20, 16), (8, 24) and (20, 32).
@pytest.mark.parametrize(
    ("attributes", "shape", "hexes"),
    [
        ('x="0" y="0" width="24" height="20"', "", [(0, 0), (1, 0)]),
        ('x="12" y="0" width="30" height="8" rotation="90"', "", [(0, 0), (0, 1)]),
        ('x="7" y="7" width="14" height="26"', "<ellipse/>", [(1, 0), (0, 1)]),
        ('x="0" y="0"', '<polygon points="0,0 14,0 14,30 0,30"/>', [(0, 0), (0, 1)]),
        ('x="20" y="12"', '<polyline points="0,0 0,20"/>', [(1, 0), (1, 1)]),
        ('x="22" y="35"', "<point/>", [(1, 1)]),
    ],
)
def test_arrival_shapes_from_a_template(tmp_path, attributes, shape, hexes):
    given = '<property name="edge" value="Top"/><property name="number" value="1"/>'
    template = f'<object class="Arrival"><properties>{given}</properties>{shape}</object>'
    write(tmp_path, f"<template>{template}</template>", "area.tx")
    own = '<properties><property name="number" type="int" value="3"/></properties>'
    area = f'<objectgroup><object template="area.tx" {attributes}>{own}</object></objectgroup>'
    loaded = read(tmp_path, tmx(layer(*[OPEN] * 4) + area))
    assert loaded.hex_map.areas == (ArrivalArea(Edge.TOP, 3, tuple(Hex(*at) for at in hexes)),)
