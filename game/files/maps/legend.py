"""Legends, which give terrain to the tiles of a tileset that names none."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from game.files.disk import read_text
from game.files.maps.tiled import limits
from game.files.maps.tiled.node import quoted
from game.files.problems import FileError, Problem, as_key, suggest

FORMAT = 1
ROAD = "road"
DECORATION = "decoration"

_LEGEND_BYTES = 256 * 1024
_LINE_DOTS = 100
_EXAMPLE = 'Under [terrain], write lines such as "my tiles:3" = "woods".'


class Meaning(NamedTuple):
    """What a tile says about its hex. Decoration says nothing."""

    terrain: str | None = None
    level: int | None = None
    road: bool = False


def named(word: str, terrains: Collection[str]) -> Meaning | None:
    key = as_key(word[:200])
    if key in (ROAD, DECORATION):
        return Meaning(road=key == ROAD)
    return next((Meaning(name) for name in terrains if as_key(name) == key), None)


def _tileset_key(name: str) -> str:
    return as_key(normalize("NFC", name[:200]))


class Legend:
    def __init__(self, path: Path | str = "") -> None:
        self._path = path
        self._lines: dict[tuple[str, int | None], tuple[str, Meaning]] = {}

    def add(self, key: str, meaning: Meaning) -> None:
        found = re.fullmatch(r"(.*): *([0-9]{1,9}) *", key)
        tile = (_tileset_key(found[1]), int(found[2])) if found else (_tileset_key(key), None)
        other, said = self._lines.setdefault(tile, (key, meaning))
        if said != meaning:
            cause = f"{quoted(other)} names the same tiles as something else"
            raise FileError(self._path, f"key {quoted(key)}", cause, "Remove one of the two.")

    def entry(self, tileset: str, number: int | None = None) -> Meaning | None:
        """The line for one tile or, with no number, for a whole tileset."""
        line = self._lines.get((_tileset_key(tileset), number))
        return line[1] if line else None

    def strays(self, tilesets: Mapping[str, Callable[[int], bool]]) -> list[Problem]:
        """Lines that nearly name a map's tiles. The rest may be meant for other maps."""
        names = {_tileset_key(name): name for name in tilesets}
        problems: dict[str, Problem] = {}
        for (name, number), (key, _) in self._lines.items():
            place = f"key {quoted(key)}"
            if name in names:
                if number is not None and not tilesets[names[name]](number):
                    mend = "Use the ID that Tiled shows in the tile's properties."
                    cause = f"the tileset has no tile {number}"
                    problems[key] = Problem(self._path, place, cause, mend)
            elif name not in problems and (near := get_close_matches(name, names, 1, 0.8)):
                mend = f"Did you mean {quoted(names[near[0]])}?"
                problems[name] = Problem(self._path, place, "the map has no such tileset", mend)
        return list(problems.values())


def read_legend(path: Path, terrains: Collection[str]) -> Legend:
    tables = _known(path, "", _tables(path), ("format", "terrain"))
    if tables.get("format", FORMAT) != FORMAT:
        cause = f"this game reads legends of format {FORMAT}, not {quoted(tables['format'])}"
        raise FileError(path, 'key "format"', cause, "Update Heads Down.")
    if not isinstance(tables.get("terrain"), dict):
        raise FileError(path, "", "the legend has no [terrain] table", _EXAMPLE)
    legend = Legend(path)
    for key, value in tables["terrain"].items():
        # A blank is a line still to be filled in.
        if value != "":
            legend.add(key, _meaning(path, f"key {quoted(key)}", value, terrains))
    return legend


def _tables(path: Path) -> dict[str, Any]:
    text = read_text(path, _LEGEND_BYTES)
    for number, line in enumerate(text.split("\n"), 1):
        # tomllib's time and memory grow with the square of a dotted key's length.
        if line.count(".") > _LINE_DOTS and not line.lstrip().startswith("#"):
            raise FileError(path, f"line {number}", "the key has too many parts", _EXAMPLE)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, place = str(error).removesuffix(")").partition(" (at ")
        raise FileError(path, place, f"this isn't TOML ({cause[:200]})", _EXAMPLE) from None


def _known(path: Path, place: str, table: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    found = {}
    for key, value in table.items():
        if as_key(key) in found:
            raise FileError(path, place, f"{quoted(key)} is given twice", "Remove one of the two.")
        if as_key(key) not in keys:
            mend = suggest(key, keys) + ("" if place else f" {_EXAMPLE}")
            raise FileError(path, place, f"{quoted(key)} is no key of a legend", mend)
        found[as_key(key)] = value
    return found


def _meaning(path: Path, place: str, value: object, terrains: Collection[str]) -> Meaning:
    table = value if isinstance(value, dict) else {"terrain": value}
    table = _known(path, place, table, Meaning._fields)
    word, level, road = table.get("terrain", DECORATION), table.get("level"), table.get(ROAD, False)
    if not (meaning := named(str(word), terrains)):
        mend = suggest(str(word), [*terrains, ROAD, DECORATION])
        raise FileError(path, place, f"{quoted(word)} is no terrain", mend)
    if level is not None and (type(level) is not int or not 0 <= level <= limits.LEVEL):
        mend = f"Make it a whole number from 0 to {limits.LEVEL}, with no quotes."
        raise FileError(path, place, f"the level is {quoted(level)}", mend)
    if not isinstance(road, bool):
        raise FileError(path, place, f'"road" is {quoted(road)}', "Make it true or false.")
    return Meaning(meaning.terrain, level, meaning.road or road)
