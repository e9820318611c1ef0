import base64
import json
import re
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.problems import FileError
from tests.files.maps.tiled.maps import layer, read, terrains, tileset, tmx

GOOD = layer(1, 2, 3, 1)
AREA = (
    '<objectgroup><object type="arrival" x="1" y="1" width="20" height="20" gid="1"><properties>'
    '<property name="edge" value="top"/><property name="number" value="2"/></properties>'
    '<polygon points="0,0 20,0 0,20"/></object></objectgroup>'
)


def bomb(compression, pack):
    text = base64.b64encode(pack(bytes(1_000_000))).decode()
    return tmx(f'<layer><data encoding="base64" compression="{compression}">{text}</data></layer>')


def chunks(*xs):
    parts = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in xs)
    return tmx(f'<layer><data encoding="csv">{parts}</data></layer>', infinite=1)


MAPS = {
    "tiles are square": tmx(GOOD, orientation="orthogonal"),
    'tileset "gone.tsx" is missing': tmx(GOOD, '<tileset firstgid="1" source="gone.tsx"/>'),
    "line 9: the XML is broken": tmx(GOOD)[:-20],
    'layer "Ground".*too short': tmx(layer(1, 1, 1)),
    "too long": tmx(layer(1, 1, 1, 1, 1)),
    "tile id 9, in hex 1,1, is out of range": tmx(layer(1, 1, 1, 9)),
    'item 2 .* is "x"': tmx(layer(1, "x", 1, 1)),
    '"land:0".*Did you mean "woods"': tmx(GOOD, tileset('<tile id="0" type="wods"/>')),
    'its level is "-1"': tmx(layer(5, 1, 1, 1)).replace('value="2"', 'value="-1"'),
    r'\[terrain\]\n"land:6" = ""  # sheet.png, 1 hex\n"land:7" = ""': tmx(layer(7, 8, 0, 0)),
    'Did you mean "top"': tmx(GOOD + AREA.replace("top", "tpo")),
    'Did you mean "arrival"': tmx(GOOD + AREA.replace("arrival", "arival")),
    'has no "number"': tmx(GOOD + AREA.replace("number", "numbr")),
    "covers no hex": tmx(GOOD + AREA.replace('x="1"', 'x="500"')),
    "empty": " ",
    "binary": b"\0\1\2\3\4\5",
    "isn't a Tiled map": tileset(),
    "JSON is broken": '{"layers": [',
    "entities": '<!DOCTYPE map [<!ENTITY a "b">]>' + tmx(GOOD),
    "nested past": tmx("<group>" * 100 + "</group>" * 100),
    # From Python 3.14, the JSON reader goes as deep as the stack allows.
    "nested too deeply|list of objects": '{"layers":' + "[" * 50_000 + "]" * 50_000 + "}",
    "257×2 hexes": tmx(GOOD, width=257),
    "1000001×1 hexes": chunks(0, 1_000_000),
    "chunks in all": chunks(*range(10_001)),
    "cells in all": tmx(GOOD * 33, width=256, height=256),
    "unpacks to more": bomb("zlib", zlib.compress),
    "more than the 4 tiles": bomb("zstd", zstandard.compress),
}
LEGENDS = {
    'line 2.*land.*Did you mean "water"': '[terrain]\nland = "watr"',
    'Did you mean "terrain"': '[terain]\nland = "open"',
    "line 2.*Put text in quotes": "[terrain]\nland = open",
    "up to format 3": "format = 4\n[terrain]",
    "same tiles": '[terrain]\nland = "open"\nLand = "woods"',
    "level.*0 to 99": "[terrain]\nland = {level = -1}",
}


@pytest.mark.parametrize("message", MAPS)
def test_a_bad_map_gets_its_message(tmp_path, message):
    with pytest.raises(FileError, match=message) as caught:
        read(tmp_path, MAPS[message])
    assert "field.tmx" in str(caught.value)
    assert caught.value.problem.mend


@pytest.mark.parametrize("message", LEGENDS)
def test_a_bad_legend_gets_its_message(tmp_path, message):
    with pytest.raises(FileError, match=f"legend.toml.*{message}"):
        read(tmp_path, tmx(GOOD), LEGENDS[message])


def reads_or_is_refused(folder, text, legend=None):
    try:
        assert any(terrains(read(folder, text, legend)))
    except FileError as error:
        assert str(folder) in str(error)


ODD = ["", "0", "-1", "1.5", "nan", "inf", "1e99", "1e-320", "4294967295", "x", "é", ".", "a" * 300]
RICH = tmx(
    f'<group offsetx="1" opacity="1" tintcolor="#ffffff">{GOOD}</group>{AREA}'
    '<imagelayer repeatx="1"><image source="sheet.png" trans="ff00ff"/></imagelayer>'
)


@settings(max_examples=300)
@given(st.data())
def test_fuzzed_xml(tmp_path, data):
    parts = re.split(r'(?<==")([^"]*)', RICH)
    for _ in range(data.draw(st.integers(1, 3))):
        parts[data.draw(st.sampled_from(range(1, len(parts), 2)))] = data.draw(st.sampled_from(ODD))
    reads_or_is_refused(tmp_path, "".join(parts))


def slots(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


@settings(max_examples=300)
@given(st.data())
def test_fuzzed_json(tmp_path, data):
    named = [{"name": "edge", "value": "top"}, {"name": "number", "value": 1}]
    area = {"type": "arrival", "polyline": [{"x": 8, "y": 8}], "properties": named}
    chunk = {"x": 0, "y": 0, "width": 2, "height": 1, "data": [1, 1]}
    tile = {"id": 0, "type": "open", "image": "sheet.png", "animation": [{"tileid": 0}]}
    document = {"type": "map", "orientation": "hexagonal", "infinite": True}
    document |= {"tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "tiles": [tile]}]}
    document["layers"] = [{"chunks": [chunk]}, {"type": "objectgroup", "objects": [area]}]
    owner, key = data.draw(st.sampled_from(list(slots(document))))
    odd = [*ODD, None, True, -1, 0.5, 10**30, [], [[]], {}, {"a": 1}, "\0", "\ud800"]
    owner[key] = data.draw(st.sampled_from(odd))
    reads_or_is_refused(tmp_path, json.dumps(document))


@given(
    st.lists(
        st.sampled_from(
            ["land", '"land:1"', "=", '"open"', "\n", "{", "}", "level", "1", ".", "[", "]"]
        )
    )
)
def test_fuzzed_legends(tmp_path, words):
    reads_or_is_refused(tmp_path, tmx(GOOD), "[terrain]\n" + " ".join(words))
