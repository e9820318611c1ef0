"""Picks our tiles for any map. A hex's tiles depend only on those near it, or in its field."""

import zlib
from collections import defaultdict
from collections.abc import Mapping

from game.board.hex_map import HexMap
from game.board.hexes import Axial, Hex, Layout
from game.board.picture import Grid, Layer, Picture
from game.board.terrain import Terrain
from game.files.maps.painter.joins import Joiner
from game.files.maps.painter.likeness import likeness
from game.files.maps.painter.tileset import TurnedTile, tileset

GROUND, GRASS, LOW, STANDING, ROADS = "Ground", "Grass", "Fields and water", "Cover", "Roads"
LEVELS = ("Level 1", "Level 2", "Level 3")
LAYERS = (GROUND, GRASS, LOW, *LEVELS, STANDING, ROADS)
"""The layers from the bottom up. Slopes shade fields, and what stands casts a shadow on both."""

_STREAM = "water and fords"
_LOW = frozenset({"open", "crops", "water", "marsh"})
_LINES = frozenset({"bocage", "stone_wall", "wooden_wall", "ditch", "entrenchment"})


def grid(layout: Layout) -> Grid:
    return Grid(layout, 120, 104, 60) if layout.flat else Grid(layout, 104, 120, 60)


def paint(hex_map: HexMap, terrains: Mapping[str, Terrain] | None = None) -> Picture:
    """`terrains`, from the rules data, lets a house rule's terrain look like what it does."""
    layers = tuple(
        Layer(name, {at: piece.tile for at, piece in pieces.items()})
        for name, pieces in lay(hex_map, terrains).items()
    )
    return Picture(grid(hex_map.layout), hex_map.width, hex_map.height, layers, hex_map.season)


def lay(
    hex_map: HexMap, terrains: Mapping[str, Terrain] | None = None
) -> dict[str, dict[Hex, TurnedTile]]:
    """The tiles of each of `LAYERS`."""
    tiles, cells = tileset(hex_map.layout.flat), hex_map.cells()
    axial = {at: hex_map.layout.to_axial(at) for at in cells}
    names = {cell.terrain for cell in cells.values()}
    looks = {name: likeness(name, (terrains or {}).get(name)) for name in names}
    kin: defaultdict[str, set[Axial]] = defaultdict(set)
    for at, cell in cells.items():
        for name in (looks[cell.terrain], *LEVELS[: cell.level], *([ROADS] if cell.road else [])):
            kin[name].add(axial[at])

    joiner = Joiner(hex_map.layout, set(axial.values()))
    lines = {
        name: {at: joiner.line(at, kin[name]) for at in kin[name]} for name in (*_LINES, ROADS)
    }
    kin[_STREAM] = kin["water"] | {at for at in kin["marsh"] if joiner.spans(at, kin["water"])}
    bridges = {at: lines[ROADS].pop(at) for at in kin[ROADS] & kin["water"]}
    layers: dict[str, dict[Hex, TurnedTile]] = {name: {} for name in LAYERS}
    for at, cell in cells.items():
        here, look, luck = axial[at], looks[cell.terrain], _hash_of(*at)
        layers[GROUND][at] = tiles.pick("open", luck)
        if joiner.is_inland(here) and (grass := _grass(at)):
            layers[GRASS][at] = tiles.pick(grass, luck >> 8)
        if look != "open":
            if look in _LINES:
                family, joins = look, joiner.straightened(here, lines[look])
            else:
                family, joins = _patch(look, here, kin, joiner)
            # Counting along the hexes, rather than hashing, keeps next-door houses different.
            variant = here[0] + 3 * here[1] if look.endswith("building") else luck >> 4
            layers[LOW if look in _LOW else STANDING][at] = tiles.pick(family, variant, joins)
        for level, name in enumerate(LEVELS[: cell.level], 1):
            layers[name][at] = tiles.pick("slope", luck, joiner.patch(here, kin[name]), level)
        if here in bridges:
            layers[ROADS][at] = tiles.pick("bridge", luck, bridges[here])
        elif cell.road:
            layers[ROADS][at] = tiles.pick("road", luck, joiner.straightened(here, lines[ROADS]))
    return layers


def _patch(
    look: str, here: Axial, kin: Mapping[str, set[Axial]], joiner: Joiner
) -> tuple[str, int]:
    if look == "water":
        return look, joiner.stream(here, kin[_STREAM])
    if here in kin[_STREAM]:
        return "ford", joiner.among(here, kin["water"])
    if look == "crops":
        return "barley" if joiner.rises(here, kin[look]) else "wheat", joiner.patch(here, kin[look])
    if look == "stone_building" and not joiner.among(here, kin[look]):
        # A stone building that stands alone in its churchyard wall is the church.
        return "church" if joiner.among(here, kin["stone_wall"]).bit_count() >= 3 else look, 0
    return look, 0


def _hash_of(col: int, row: int) -> int:
    """A number that looks random, and is the same for a hex in every process."""
    return zlib.crc32(b"%d,%d" % (col, row)) * 2654435761 >> 16 & 0xFFFFFF


def _grass(at: Hex) -> str | None:
    """Lush and dry grass lie in drifts a few hexes wide."""
    col, row = at
    drifts = _hash_of(col // 3, (row + 1) // 3) % 7 + _hash_of((col + 1) // 4, -(row // 2)) % 7
    wetness = drifts + _hash_of(row, col) % 5
    return "lush" if wetness > 9 else "dry" if wetness < 7 else None
