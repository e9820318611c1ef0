"""A map written as text: a line for each row, and a word such as `w1=` for each hex."""

import re
from collections.abc import Collection, Iterator
from itertools import count, product
from string import ascii_lowercase

from msgspec import field

from game.battle.position import Written
from game.board.edges import AREA_NUMBERS
from game.board.hex_map import ArrivalArea, Cell, HexMap, NamedHexes
from game.board.hexes import Hex, Layout
from game.files.maps.tiled import limits
from game.files.toml.text import DOTS_IN_A_LINE
from game.files.toml.typed import KeyPath, one_of, shown

SYMBOLS = {
    "o": "open",
    ".": "open",
    "c": "crops",
    "b": "brush",
    "w": "woods",
    "h": "bocage",
    "d": "ditch",
    "t": "entrenchment",
    "f": "wooden_wall",
    "^": "wooden_building",
    "s": "stone_wall",
    "#": "stone_building",
    "m": "marsh",
    "~": "water",
}
OFF_THE_BOARD = "-"

_NO_TILES = "a sketch has no tiles to name"
_HEX = re.compile(r"(?P<symbol>[^0-9=]+)(?P<level>[0-9]{0,2})(?P<road>=?)")


class MapEntry(Written, frozen=True):
    """The `[map]` of a demonstration or a scenario: a Tiled file, or a sketch."""

    file: str = ""
    legend: str = ""
    name: str = ""
    layout: Layout = Layout.FLAT_ODD
    sketch: str = ""
    key: dict[str, str] = field(default_factory=dict)
    """More symbols, for the terrains of a house rule."""
    areas: tuple[ArrivalArea, ...] = ()
    named: tuple[NamedHexes, ...] = ()


def idle_map_keys(
    place: KeyPath, entry: MapEntry, legend: str | None
) -> Iterator[tuple[KeyPath, str]]:
    """Each key of a file's `[map]`, or its `legend`, that would have no effect, and why."""
    if legend and (entry.legend or not entry.file):
        yield place / "legend", "the map has a legend already" if entry.file else _NO_TILES
    if entry.legend and not entry.file:
        yield place / "map" / "legend", _NO_TILES
    for key in ("name", "layout", "sketch", "key", "areas", "named") if entry.file else ():
        if getattr(entry, key) != getattr(MapEntry(), key):
            yield place / "map" / key, "it is for a sketch, and this map is a file"


def read_sketch(place: KeyPath, entry: MapEntry, terrains: Collection[str]) -> HexMap:
    lines = [line.casefold().split() for line in entry.sketch.splitlines() if line.strip()]
    if max([len(lines), *map(len, lines)]) > limits.SIDE:
        cause = f"the map is larger than the limit of {limits.SIDE} hexes each way"
        raise (place / "sketch").error(cause, "Make it smaller.")
    symbols = SYMBOLS | _own_symbols(place, entry, terrains)
    rows = []
    for row, words in enumerate(lines):
        if len(words) != len(lines[0]):
            cause = f"row {row} has {len(words)} hexes, and the first has {len(lines[0])}"
            mend = f'Part hexes with spaces, and put "{OFF_THE_BOARD}" where there is none.'
            raise (place / "sketch").error(cause, mend)
        hexes = ((Hex(col, row), word) for col, word in enumerate(words))
        rows.append(tuple(_cell(place, at, word, symbols) for at, word in hexes))
    if not any(map(any, rows)):
        raise place.error("the map has no hexes", "Give it a sketch or a file.")
    for area in entry.areas:
        if area.number not in AREA_NUMBERS:
            cause = f"there is no arrival area {area.number}"
            raise (place / "areas").error(cause, "Number them from 1 to 6.")
    hex_map = HexMap(entry.name, entry.layout, tuple(rows), entry.areas, entry.named)
    for number, named in enumerate(entry.named):
        if not named.hexes or not hex_map.cells().keys() >= {*named.hexes}:
            cause = f"{shown(named.name)} has no hexes, or some off the map"
            raise (place / "named" / number).error(cause, "Give it hexes of the sketch.")
    return hex_map


def _own_symbols(place: KeyPath, entry: MapEntry, terrains: Collection[str]) -> dict[str, str]:
    return {
        symbol.casefold(): one_of(name, terrains, place / "key" / symbol, "terrain")
        for symbol, name in entry.key.items()
    }


def _cell(place: KeyPath, at: Hex, word: str, symbols: dict[str, str]) -> Cell | None:
    if word == OFF_THE_BOARD:
        return None
    found = _HEX.fullmatch(word)
    if not found or found["symbol"] not in symbols:
        known = ", ".join(f"{symbol} {terrain}" for symbol, terrain in symbols.items())
        mend = f"Write a terrain ({known}), then any level, then = for a road."
        raise (place / "sketch").error(f"{shown(word)}, at {at}, is no hex", mend)
    return Cell(symbols[found["symbol"]], int(found["level"] or 0), bool(found["road"]))


def sketch_of(hex_map: HexMap) -> MapEntry:
    strangers = sorted({cell.terrain for cell in hex_map.cells().values()} - {*SYMBOLS.values()})
    key = dict(zip(_spare_symbols(), strangers, strict=False))
    symbol = {terrain: mark for mark, terrain in (SYMBOLS | key).items()}
    if hex_map.width > DOTS_IN_A_LINE:
        symbol["open"] = "o"

    def word(cell: Cell | None) -> str:
        if cell is None:
            return OFF_THE_BOARD
        return f"{symbol[cell.terrain]}{cell.level or ''}{'=' if cell.road else ''}"

    rows = [[word(cell) for cell in row] for row in hex_map.rows]
    width = max(len(each) for row in rows for each in row)
    sketch = "".join(" ".join(each.ljust(width) for each in row).rstrip() + "\n" for row in rows)
    return MapEntry(
        name=hex_map.name,
        layout=hex_map.layout,
        sketch=sketch,
        key=key,
        areas=hex_map.areas,
        named=hex_map.named,
    )


def _spare_symbols() -> Iterator[str]:
    for length in count(1):
        words = map("".join, product(ascii_lowercase, repeat=length))
        yield from (word for word in words if word not in SYMBOLS)
