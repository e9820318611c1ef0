"""Draws the tilesets in maps/tiles: `python maps/tools/make_tiles.py [FOLDER]`.

Maps refer to tiles by number, so add new ones only at the end of `catalogue`.
"""

import sys
import xml.etree.ElementTree as ET
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import buildings
import land
import plants
import works
from canvas import SIZE, Canvas

from game.files.painter.tileset import FILE_NAME, TURNABLE, turned

Draw = Callable[[Canvas, int], None]

STRAIGHT, BEND = 0b001001, 0b000101
EVERY_WAY = range(64)
UP_TO_A_FORK = [
    joins
    for joins in EVERY_WAY
    if joins.bit_count() <= 3 and not joins & turned(joins, 1) & turned(joins, 2)
]


class Design(NamedTuple):
    family: str
    draw: Draw
    joins: int = 0
    variant: int = 0
    level: int = 0

    @property
    def file(self) -> str:
        """Such as road-14-a.svg, which joins hexsides 1 and 4; 0 joins none."""
        sides = "".join(str(side + 1) for side in range(6) if self.joins >> side & 1)
        return f"{self.family}-{sides or 0}-{chr(ord('a') + self.variant)}.svg"

    @property
    def tile_class(self) -> str:
        scenery = dict.fromkeys(("lush", "dry", "slope"), "decoration")
        return {"bridge": "road", "church": "stone_building", **scenery}.get(
            self.family, self.family
        )


def _variants(family: str, draws: Sequence[Draw]) -> Iterator[Design]:
    return (Design(family, draw, variant=n) for n, draw in enumerate(draws))


def _joining(family: str, draw: Draw, ways: Sequence[int], spares: int = 0) -> Iterator[Design]:
    """A tile for each way of joining, with spares of the two that long runs are made of."""
    for joins in sorted(ways, key=int.bit_count):
        turns = [turned(joins, turn) for turn in range(6)]
        if family not in TURNABLE or joins == min(turns):
            common = min(turns) in (STRAIGHT, BEND)
            yield from (Design(family, draw, joins, n) for n in range(1 + spares * common))


def catalogue() -> list[Design]:
    stone, wooden = buildings.stone_building, buildings.wooden_building
    designs = [
        *_variants("open", [land.grass] * 6),
        *_variants("woods", [plants.woods] * 8),
        *_variants("brush", [plants.brush] * 5),
        *_variants("marsh", [land.marsh] * 4),
        *_variants("stone_building", [partial(stone, plot=p) for p in buildings.STONE_PLOTS * 2]),
        *_variants("church", [partial(stone, plot=buildings.CHURCH)]),
        *_variants(
            "wooden_building", [partial(wooden, plot=p) for p in buildings.WOODEN_PLOTS * 2]
        ),
        *_joining("road", works.road, EVERY_WAY, spares=1),
        *_joining("bridge", works.bridge, EVERY_WAY),
        *_joining("water", land.water, EVERY_WAY, spares=2),
        *_joining("ditch", works.ditch, EVERY_WAY, spares=1),
        *_joining("entrenchment", works.entrenchment, EVERY_WAY),
        *_joining("bocage", plants.bocage, UP_TO_A_FORK, spares=1),
        *_joining("stone_wall", works.stone_wall, UP_TO_A_FORK),
        *_joining("wooden_wall", works.wooden_wall, UP_TO_A_FORK),
        *_joining("crops", land.crops, EVERY_WAY),
        *(d._replace(level=n) for n in (1, 2, 3) for d in _joining("slope", land.slope, EVERY_WAY)),
        *_variants("lush", [partial(land.meadow, colour="#86a05e")] * 3),
        *_variants("dry", [partial(land.meadow, colour="#c9c98a")] * 3),
    ]
    # The palette opens with one tile of each kind, which is all that a rough map needs.
    firsts = {(design.family, design.level): design for design in reversed(designs)}
    return sorted(designs, key=lambda design: firsts[design.family, design.level] is not design)


def make(folder: Path, flat: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    designs, size = catalogue(), str(SIZE)
    root = ET.Element("tileset", version="1.8", name="Heads Down", tilewidth=size, tileheight=size)
    root.attrib |= {"tilecount": str(len(designs)), "columns": "0"}
    # Tiled stands a picture on its cell's bottom left corner; this centres it on the hex.
    width, height = (120, 104) if flat else (104, 120)
    ET.SubElement(root, "tileoffset", x=str((width - SIZE) // 2), y=str((SIZE - height) // 2))
    ET.SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
    for number, design in enumerate(designs):
        tile = ET.SubElement(root, "tile", id=str(number), type=design.tile_class)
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
