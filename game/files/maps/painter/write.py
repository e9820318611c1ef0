"""Writes a map as a Tiled file, in our own tiles."""

import os
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

from game.board.hex_map import HexMap
from game.board.hexes import Hex
from game.board.terrain import Terrain
from game.files.disk import write_whole
from game.files.maps.painter.outlines import outlines
from game.files.maps.painter.paint import GROUND, LEVELS, LOW, STANDING, grid, lay
from game.files.maps.painter.tile_folder import copy_tiles, tile_folder
from game.files.maps.painter.tileset import FILE_NAME, ShippedTileset, TurnedTile, tileset
from game.files.problems import FileError, printable

_SIXTY, _HUNDRED_TWENTY, _HALF_TURN = 0x2000_0000, 0x1000_0000, 0xC000_0000
_TURN_FLAGS: dict[float, int] = {
    0: 0,
    60: _SIXTY,
    120: _HUNDRED_TWENTY,
    180: _HALF_TURN,
    240: _HALF_TURN | _SIXTY,
    300: _HALF_TURN | _HUNDRED_TWENTY,
}


def write_map(hex_map: HexMap, path: Path, terrains: Mapping[str, Terrain] | None = None) -> None:
    """Write a map and, unless it is in the game's own maps folder, a tileset beside it."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        raise FileError(path, "", "this is a folder, not a file", "Name a file inside it.")
    data = map_file(hex_map, path, terrains)
    copy_tiles(tileset(hex_map.layout.flat), path)
    write_whole(path, data)


def map_file(hex_map: HexMap, path: Path, terrains: Mapping[str, Terrain] | None = None) -> bytes:
    """What `write_map` would put at this path."""
    tiles = tileset(hex_map.layout.flat)
    folder = tile_folder(tiles, path)
    layers = lay(hex_map, terrains)
    stand_ins = _add_stand_ins(hex_map, layers, tiles.count)
    arrivals = _object_layer(hex_map, len(layers) + 1)

    root = _map_element(hex_map, len(layers) + 1, len(arrivals))
    _properties(root, name=printable(hex_map.name))
    ET.SubElement(root, "tileset", firstgid="1", source=f"{folder}/{FILE_NAME}")
    if stand_ins:
        root.append(_stand_in_tileset(stand_ins, tiles, folder))
    for number, (name, pieces) in enumerate(layers.items(), 1):
        root.append(_layer(hex_map, number, name, pieces))
    root.append(arrivals)
    ET.indent(root, " ")
    data: bytes = ET.tostring(root, "UTF-8", xml_declaration=True)
    return data + b"\n"


def _add_stand_ins(
    hex_map: HexMap, layers: dict[str, dict[Hex, TurnedTile]], first: int
) -> list[TurnedTile]:
    """Lay and return new tiles for the terrains and levels that our own tileset lacks."""
    numbers: dict[TurnedTile, int] = {}

    def replace(layer: dict[Hex, TurnedTile], at: Hex, meaning: TurnedTile) -> None:
        if meaning != layer[at]:
            upright = meaning._replace(tile=meaning.tile._replace(turn=0))
            layer[at] = meaning._replace(number=numbers.setdefault(upright, first + len(numbers)))

    for at, cell in hex_map.cells().items():
        top = next(layers[name] for name in (STANDING, LOW, GROUND) if at in layers[name])
        replace(top, at, top[at]._replace(tile_class=cell.terrain))
        if cell.level > len(LEVELS):
            summit = layers[LEVELS[-1]]
            replace(summit, at, summit[at]._replace(level=cell.level))
    return list(numbers)


def _element(tag: str, **attributes: object) -> ET.Element:
    return ET.Element(tag, {name: str(value) for name, value in attributes.items()})


def _properties(owner: ET.Element, **values: str | int) -> None:
    holder = ET.SubElement(owner, "properties")
    for name, value in values.items():
        typed = {"type": "int"} if isinstance(value, int) else {}
        holder.append(_element("property", name=name, **typed, value=value))


def _map_element(hex_map: HexMap, layer_count: int, object_count: int) -> ET.Element:
    layout, width, height, side = grid(hex_map.layout)
    return _element(
        "map",
        version="1.8",
        orientation="hexagonal",
        renderorder="right-down",
        width=hex_map.width,
        height=hex_map.height,
        tilewidth=width,
        tileheight=height,
        infinite=0,
        hexsidelength=side,
        staggeraxis="x" if layout.flat else "y",
        staggerindex="even" if layout.even else "odd",
        nextlayerid=layer_count + 1,
        nextobjectid=object_count + 1,
    )


def _stand_in_tileset(pieces: list[TurnedTile], tiles: ShippedTileset, folder: str) -> ET.Element:
    size = tiles.size
    root = _element(
        "tileset",
        firstgid=tiles.count + 1,
        name="House rules",
        tilewidth=size,
        tileheight=size,
        tilecount=len(pieces),
        columns=0,
    )
    root.append(_element("tileoffset", x=tiles.offset[0], y=tiles.offset[1]))
    for number, piece in enumerate(pieces):
        tile = _element("tile", id=number, type=piece.tile_class)
        if piece.level:
            _properties(tile, level=piece.level)
        source = f"{folder}/{piece.tile.image.name}"
        tile.append(_element("image", width=size, height=size, source=source))
        root.append(tile)
    return root


def _layer(hex_map: HexMap, number: int, name: str, pieces: Mapping[Hex, TurnedTile]) -> ET.Element:
    def tile_id(at: Hex) -> int:
        piece = pieces.get(at)
        return piece.number + 1 | _TURN_FLAGS[piece.tile.turn] if piece else 0

    rows = (
        ",".join(str(tile_id(Hex(col, row))) for col in range(hex_map.width))
        for row in range(hex_map.height)
    )
    layer = _element("layer", id=number, name=name, width=hex_map.width, height=hex_map.height)
    ET.SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    return layer


def _object_layer(hex_map: HexMap, number: int) -> ET.Element:
    layer = _element("objectgroup", id=number, name="Areas" if hex_map.named else "Arrival areas")
    for area in hex_map.areas:
        for corners in outlines(grid(hex_map.layout), area.hexes):
            name = f"{area.edge} {area.number}"
            shape = _element("object", id=len(layer) + 1, name=name, type="arrival", x=0, y=0)
            _properties(shape, edge=str(area.edge), number=area.number)
            shape.append(_element("polygon", points=" ".join(f"{x},{y}" for x, y in corners)))
            layer.append(shape)
    for named in hex_map.named:
        for corners in outlines(grid(hex_map.layout), named.hexes):
            kind = "objective" if named.point else "area"
            shape = _element("object", id=len(layer) + 1, name=named.name, type=kind, x=0, y=0)
            shape.append(_element("polygon", points=" ".join(f"{x},{y}" for x, y in corners)))
            layer.append(shape)
    return layer
