"""Small Tiled maps, written for tests."""

import struct
import zlib

from game.files.maps.tiled.read import read_map

TERRAINS = ("open", "woods", "water", "stone_wall")
OPEN, WOODS, WATER, ROAD, HILL, FLOWERS, UNNAMED = range(1, 8)
TILES = """
<tile id="0" type="open"/><tile id="1" class="Woods"/>
<tile id="2"><properties><property name="Terrain" value="water"/></properties></tile>
<tile id="3" type="road"/>
<tile id="4"><properties><property name="level" type="int" value="2"/></properties></tile>
<tile id="5" type="decoration"/>
"""


def png(width=128, height=16):
    def part(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = part(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = part(b"IDAT", zlib.compress((b"\0" + b"\x80" * 128) * 16))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + part(b"IEND", b"")


def tileset(tiles=TILES):
    return (
        '<tileset firstgid="1" name="land" tilewidth="16" tileheight="16" tilecount="8">'
        f'<image source="sheet.png" width="128" height="16"/>{tiles}</tileset>'
    )


def layer(*gids, attributes=""):
    data = ",".join(map(str, gids))
    return f'<layer name="Ground" {attributes}><data encoding="csv">{data}</data></layer>'


def tmx(body, tilesets=None, **changes):
    settings = {
        "orientation": "hexagonal",
        "width": 2,
        "height": 2,
        "tilewidth": 16,
        "tileheight": 16,
        "hexsidelength": 8,
        "staggeraxis": "x",
        "staggerindex": "odd",
        "infinite": 0,
    } | changes
    attributes = " ".join(f'{name}="{value}"' for name, value in settings.items())
    return f"<map {attributes}>\n{tilesets or tileset()}\n{body}</map>"


def write(folder, text, name="field.tmx"):
    (folder / "sheet.png").write_bytes(png())
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


def read(folder, text, legend=None):
    key = write(folder, legend, "legend.toml") if legend else None
    return read_map(write(folder, text), TERRAINS, key)


def terrains(loaded):
    return [cell and cell.terrain for row in loaded.hex_map.rows for cell in row]
