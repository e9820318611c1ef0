"""Draws the tilesets in maps/tiles: `python maps/tools/make_tiles.py [FOLDER]`.

Maps refer to tiles by number, so add new ones only at the end of `catalogue`.
"""

import sys
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import buildings
import land
import plants
import works
from canvas import SIZE, Canvas

from game.files.maps.painter.tileset import ALL_SIDES, BEND, FILE_NAME, TURNABLE, spelt, turned

Draw = Callable[[Canvas, int], None]

STRAIGHT, FLANK, ZIGZAG = 0b001001, 0b001111, BEND | BEND << 6
EVERY_WAY = list(range(ALL_SIDES + 1))
SLANTS = [turned(BEND | slant << 6, turn) for slant in (1, 4, BEND) for turn in range(6)]
UP_TO_A_FORK = [
    joins
    for joins in EVERY_WAY
    if joins.bit_count() <= 3 and not joins & turned(joins, 1) & turned(joins, 2)
]
PALETTE = (
    *("open", "wheat", "brush", "woods", "bocage", "ditch", "entrenchment", "wooden_wall"),
    *("wooden_building", "stone_wall", "stone_building", "marsh", "water", "road"),
)
"""The tileset opens with one tile of each of these and the slopes: all that a rough map needs."""

CLASSES = {
    "bridge": "road",
    "ford": "marsh",
    "church": "stone_building",
    **dict.fromkeys(("wheat", "barley"), "crops"),
    **dict.fromkeys(("lush", "dry", "slope"), "decoration"),
}
"""The class of each family of tiles that isn't named after it."""


class Design(NamedTuple):
    family: str
    draw: Draw
    joins: int = 0
    variant: int = 0
    level: int = 0

    @property
    def file(self) -> str:
        return f"{self.family}-{spelt(self.joins)}-{chr(ord('a') + self.variant)}.svg"


def _variants(family: str, draws: Sequence[Draw]) -> Iterator[Design]:
    return (Design(family, draw, variant=n) for n, draw in enumerate(draws))


def _joining(family: str, draw: Draw, ways: Sequence[int], spares: int = 0) -> Iterator[Design]:
    """A tile for each way of joining, with spares of those that long runs are made of."""
    for joins in sorted(ways, key=lambda joins: (joins & ALL_SIDES).bit_count()):
        turns = [turned(joins, turn) for turn in range(6)]
        if family not in TURNABLE or joins == min(turns):
            common = min(turns) in (STRAIGHT, BEND, FLANK, ZIGZAG)
            yield from (Design(family, draw, joins, n) for n in range(1 + spares * common))


def _houses(plots: Sequence[buildings.Plot], stone: bool) -> list[Draw]:
    turns = cycle((0, 90, 180, 330, 270, 0, 210))
    return [
        partial(buildings.build, plot=p, turn=next(turns), stone=stone) for p in (*plots, *plots)
    ]


def catalogue() -> list[Design]:
    designs = [
        *_variants("open", [land.grass] * 8),
        *_variants("woods", [plants.woods] * 8),
        *_variants("brush", [plants.brush] * 5),
        *_variants("marsh", [land.marsh] * 4),
        *_variants("stone_building", _houses(buildings.STONE_PLOTS, stone=True)),
        *_variants("church", [partial(buildings.build, plot=buildings.CHURCH, turn=0, stone=True)]),
        *_variants("wooden_building", _houses(buildings.WOODEN_PLOTS, stone=False)),
        *_joining("road", works.road, EVERY_WAY + SLANTS, spares=1),
        *_joining("bridge", works.bridge, EVERY_WAY),
        *_joining("water", land.water, EVERY_WAY, spares=4),
        *_joining("ford", land.ford, [STRAIGHT, BEND]),
        *_joining("ditch", works.ditch, EVERY_WAY + SLANTS, spares=1),
        *_joining("entrenchment", works.entrenchment, EVERY_WAY + SLANTS),
        *_joining("bocage", plants.bocage, UP_TO_A_FORK + SLANTS, spares=1),
        *_joining("stone_wall", works.stone_wall, UP_TO_A_FORK + SLANTS),
        *_joining("wooden_wall", works.wooden_wall, UP_TO_A_FORK + SLANTS),
        *_joining("wheat", partial(land.crops, colour="#d8c584", side=2), EVERY_WAY),
        *_joining("barley", partial(land.crops, colour="#d6cd83", side=1), EVERY_WAY),
        *(
            d._replace(level=n)
            for n in (1, 2, 3)
            for d in _joining("slope", land.slope, EVERY_WAY, 1)
        ),
        *_variants("lush", [partial(land.meadow, colour="#839e5c")] * 6),
        *_variants("dry", [partial(land.meadow, colour="#c9c98a")] * 6),
    ]
    firsts = {(design.family, design.level): design for design in reversed(designs)}
    opening = [firsts[family, 0] for family in PALETTE] + [firsts["slope", n] for n in (1, 2, 3)]
    return opening + [design for design in designs if design not in opening]


def make(folder: Path, flat: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # No shipped map has pointed tops, so that set does without spares of the joining tiles.
    designs = [design for design in catalogue() if flat or not (design.joins and design.variant)]
    size = str(SIZE)
    root = ET.Element("tileset", version="1.8", name="Heads Down", tilewidth=size, tileheight=size)
    root.attrib |= {"tilecount": str(len(designs)), "columns": "0"}
    # Tiled stands a picture on its cell's bottom left corner; this centres it on the hex.
    width, height = (120, 104) if flat else (104, 120)
    ET.SubElement(root, "tileoffset", x=str((width - SIZE) // 2), y=str((SIZE - height) // 2))
    ET.SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for number, design in enumerate(designs):
        tile = ET.SubElement(
            root, "tile", id=str(number), type=CLASSES.get(design.family, design.family)
        )
        if design.level:
            level = {"name": "level", "type": "int", "value": str(design.level)}
            ET.SubElement(ET.SubElement(tile, "properties"), "property", level)
        ET.SubElement(tile, "image", width=size, height=size, source=design.file)
        canvas = Canvas(design.file, flat)
        design.draw(canvas, design.joins)
        (folder / design.file).write_bytes(canvas.svg().encode())
    ET.indent(root, " ")
    (folder / FILE_NAME).write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    tiles = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parent.parent / "tiles"
    make(tiles / "flat", flat=True)
    make(tiles / "pointy", flat=False)
