"""The shipped tilesets, indexed by what each tile shows and which hexsides it joins."""

import xml.etree.ElementTree as ET
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from game.files.disk import read_text
from game.files.folders import shipped
from game.files.picture import Tile
from game.files.problems import FileError

FILE_NAME = "headsdown.tsx"

TURNABLE = frozenset({"road", "bridge", "water", "ditch", "entrenchment"})
"""These lie flat and cast no shadow, so one tile serves in all six turns."""


def turned(joins: int, sixths: int) -> int:
    """A set of hexsides, a bit for each, turned clockwise."""
    return (joins << sixths | joins >> 6 - sixths) & 0b111111


class Piece(NamedTuple):
    """One of our tiles, turned as it is to be laid."""

    number: int
    tile_class: str
    level: int
    tile: Tile


class Tileset:
    """A tile's file is named FAMILY-SIDES-VARIANT, with hexsides numbered like the die's faces."""

    def __init__(self, flat: bool) -> None:
        self.folder = shipped("maps", "tiles", "flat" if flat else "pointy")
        self._pieces: dict[tuple[str, int], dict[int, list[Piece]]] = defaultdict(dict)
        path = self.folder / FILE_NAME
        try:
            root = ET.fromstring(read_text(path))
            self.size = int(root.attrib["tilewidth"])
            self.count = int(root.attrib["tilecount"])
            x, y = (int(root.findall("tileoffset")[0].attrib[axis]) for axis in "xy")
            self.offset = x, y
            for element in root.iter("tile"):
                self._add(element)
        except (ET.ParseError, LookupError, ValueError):
            cause = "the game's own tileset is damaged"
            raise FileError(path, "", cause, "Install the game again.") from None

    def has(self, family: str) -> bool:
        return (family, 0) in self._pieces

    def pick(self, family: str, luck: int, joins: int = 0, level: int = 0) -> Piece:
        """A tile that joins these hexsides, or else as many of them as any tile does."""
        ways = self._pieces[family, level]
        if joins not in ways:
            ways[joins] = ways[max((way for way in ways if not way & ~joins), key=_spread)]
        return ways[joins][luck % len(ways[joins])]

    def _add(self, element: ET.Element) -> None:
        file = element.findall("image")[0].attrib["source"]
        family, sides, _ = file.split("-")
        joins = sum(1 << int(side) - 1 for side in sides.strip("0"))
        level = next((int(found.attrib["value"]) for found in element.iter("property")), 0)
        tile_class = element.get("type") or element.attrib["class"]
        tile = Tile(self.folder / file, (0, 0, self.size, self.size), self.offset)
        for sixths in range(6 if family in TURNABLE else 1):
            piece = Piece(
                int(element.attrib["id"]), tile_class, level, tile._replace(turn=60 * sixths)
            )
            self._pieces[family, level].setdefault(turned(joins, sixths), []).append(piece)


def _spread(joins: int) -> tuple[int, int]:
    """Ranks ways of joining: most hexsides first, then those that run straight across."""
    return joins.bit_count(), (joins & turned(joins, 3)).bit_count()


@cache
def tileset(flat: bool) -> Tileset:
    return Tileset(flat)
