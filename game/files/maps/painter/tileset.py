"""The shipped tilesets, indexed by what each tile shows and which hexsides it joins."""

import re
import xml.etree.ElementTree as ET
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from game.board.picture import Tile
from game.files.disk import read_text
from game.files.folders import shipped
from game.files.problems import FileError

FILE_NAME = "headsdown.tsx"

ALL_SIDES = 0b111111
"""A way of joining has six bits for the hexsides joined, then six for those crossed aslant."""

BEND = 0b000101

TURNABLE = frozenset({"road", "bridge", "water", "ford", "ditch", "entrenchment"})
"""These families lie flat and cast no shadow, so one tile serves in all six turns."""


def turned(joins: int, sixths: int) -> int:
    """A way of joining, turned clockwise."""
    doubled = (joins & ALL_SIDES) * 65, (joins >> 6) * 65
    crossed, slanted = (sides >> 6 - sixths & ALL_SIDES for sides in doubled)
    return crossed | slanted << 6


def spelt(joins: int) -> str:
    """Joins as a tile's name has them: "14" is hexsides 1 and 4; in "1s3", side 1 is aslant."""
    sides = (f"{n + 1}{'s' * (joins >> n + 6 & 1)}" for n in range(6) if joins >> n & 1)
    return "".join(sides) or "0"


def _read_joins(sides: str) -> int:
    found = re.findall("([1-6])(s?)", sides)
    return sum((65 if slanted else 1) << int(side) - 1 for side, slanted in found)


class TurnedTile(NamedTuple):
    """One of our tiles, turned as it is to be laid."""

    number: int
    tile_class: str
    level: int
    tile: Tile


class ShippedTileset:
    """A tile's file is named FAMILY-SIDES-VARIANT, with hexsides numbered like the die's faces."""

    def __init__(self, flat: bool) -> None:
        self.folder = shipped("maps", "tiles", "flat" if flat else "pointy")
        self._pieces: dict[tuple[str, int], dict[int, list[TurnedTile]]] = defaultdict(dict)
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

    def pick(self, family: str, luck: int, joins: int = 0, level: int = 0) -> TurnedTile:
        """A tile that joins these hexsides, or else as many of them as any tile does."""
        ways = self._pieces[family, level]
        if joins not in ways:
            ways[joins] = ways[max((way for way in ways if not way & ~joins), key=_spread)]
        return ways[joins][luck % len(ways[joins])]

    def _add(self, element: ET.Element) -> None:
        file = element.findall("image")[0].attrib["source"]
        family, sides, _ = file.split("-")
        joins = _read_joins(sides)
        level = next((int(found.attrib["value"]) for found in element.iter("property")), 0)
        tile_class = element.get("type") or element.attrib["class"]
        tile = Tile(self.folder / file, (0, 0, self.size, self.size), self.offset)
        number = int(element.attrib["id"])
        for sixths in range(6 if family in TURNABLE else 1):
            piece = TurnedTile(number, tile_class, level, tile._replace(turn=60 * sixths))
            self._pieces[family, level].setdefault(turned(joins, sixths), []).append(piece)


def _spread(joins: int) -> tuple[int, int]:
    """Ranks ways of joining: most hexsides first, then those that run straight across."""
    return joins.bit_count(), (joins & turned(joins, 3)).bit_count()


@cache
def tileset(flat: bool) -> ShippedTileset:
    return ShippedTileset(flat)
