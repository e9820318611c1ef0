"""Legends, which give terrain to the tiles of a tileset that names none."""

import os
import re
from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from game.files.disk import read_text, write_whole
from game.files.maps.tiled import limits
from game.files.maps.tiled.node import quoted
from game.files.problems import FileError, Problem, as_key
from game.files.toml.text import as_toml
from game.files.toml.typed import KeyPath, convert, one_of, read_tables

FORMAT = 1
ROAD = "road"
DECORATION = "decoration"

_LEGEND_BYTES = 256 * 1024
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
    return as_key(name[:200])


def _tiles_named(key: str) -> tuple[str, int | None]:
    found = re.fullmatch(r"(.*): *([0-9]{1,9}) *", key)
    return (_tileset_key(found[1]), int(found[2])) if found else (_tileset_key(key), None)


class Legend:
    def __init__(self, path: Path | str = "") -> None:
        self._path = path
        self._lines: dict[tuple[str, int | None], tuple[str, Meaning]] = {}

    def add(self, key: str, meaning: Meaning) -> None:
        other, said = self._lines.setdefault(_tiles_named(key), (key, meaning))
        if said != meaning:
            cause = f"{quoted(other)} names the same tiles as something else"
            raise FileError(self._path, f"key {quoted(key)}", cause, "Remove one of the two.")

    def entry(self, tileset: str, number: int | None = None) -> Meaning | None:
        """The line for one tile or, with no number, for a whole tileset."""
        line = self._lines.get((_tileset_key(tileset), number))
        return line[1] if line else None

    def strays(self, tilesets: Mapping[str, Callable[[int], bool]]) -> list[Problem]:
        """Warn of lines that nearly name a map's tiles. Other lines may be meant for other maps."""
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


class _Line(Struct, frozen=True):
    terrain: str = DECORATION
    level: Annotated[int, Meta(ge=0, le=limits.LEVEL)] | None = None
    road: bool = False


class _LegendFile(Struct, frozen=True):
    terrain: dict[str, str | _Line]


def read_legend(path: Path, terrains: Collection[str]) -> Legend:
    tables, legend = read_tables(path, _LEGEND_BYTES), Legend(path)
    if not get_close_matches("terrain", list(map(as_key, tables))):
        raise FileError(path, "", "the legend has no [terrain] table", _EXAMPLE)
    for key, line in convert(tables, _LegendFile, path).terrain.items():
        # A blank is a line still to be filled in.
        if line != "":
            line = _Line(line) if isinstance(line, str) else line
            words = [*terrains, ROAD, DECORATION]
            word = one_of(line.terrain, words, KeyPath(path) / "terrain" / key, "terrain")
            terrain = word if word in terrains else None
            legend.add(key, Meaning(terrain, line.level, line.road or word == ROAD))
    return legend


def write_legend(path: Path, lines: Mapping[str, Meaning]) -> None:
    """Set these lines. All else in the file stays, comments included. Raises FileError."""
    import tomlkit  # imported here, as it is slow to load

    exists = os.path.exists(path)  # noqa: PTH110
    text = read_text(path, _LEGEND_BYTES) if exists else f"format = {FORMAT}\n\n[terrain]\n"
    try:
        document = tomlkit.parse(as_toml(text))
        table: Any = next(document[key] for key in document if as_key(key) == "terrain")
    except (tomlkit.exceptions.TOMLKitError, StopIteration):
        raise FileError(path, "", "the legend can't be read now", "Check it.") from None
    spelling = {_tiles_named(key): key for key in table}
    for key, (terrain, level, road) in lines.items():
        word, entry = terrain or (ROAD if road else DECORATION), tomlkit.inline_table()
        entry.update({"terrain": word} | ({} if level is None else {"level": level}))
        entry.update({ROAD: True} if road and terrain else {})
        table[spelling.get(_tiles_named(key), key)] = entry if len(entry) > 1 else word
    write_whole(path, tomlkit.dumps(document).encode())
