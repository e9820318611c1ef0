"""What a tile says about its hex, by its own class and properties or by a legend."""

from collections.abc import Collection, Mapping
from typing import Any

from game.files.maps.legend import DECORATION, ROAD, Legend, Meaning, named
from game.files.maps.tiled import limits
from game.files.maps.tiled.node import quoted
from game.files.maps.tiled.tiles_in_use import NeedsLegendError
from game.files.problems import FileError, as_key, suggest


def whole_number(text: str) -> int | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return int(value) if value.is_integer() else None


def meaning_of(
    tile: Mapping[str, Any], terrains: Collection[str], legend: Legend
) -> Meaning | None:
    """What a tile means, given pytmx's properties of it. None if nothing names the tile.

    A legend's line for the tile comes first, then the tile itself, then the line for its tileset.
    """
    place = f'tile {quoted(tile["tileset"])[:-1]}:{tile["number"]}"'
    level = whole_number(tile["level"]) if tile["level"] else None
    for_tile = legend.entry(tile["tileset"], tile["number"])
    for_tileset = legend.entry(tile["tileset"])
    if tile["level"] and (level is None or not 0 <= level <= limits.LEVEL):
        if not for_tile or for_tile.level is None:
            mend = f"Make it a whole number from 0 to {limits.LEVEL}."
            raise FileError(tile["file"], place, f"its level is {quoted(tile['level'])}", mend)
        level = None

    word = tile["terrain"] or tile["type"]
    own = named(word, terrains)
    meaning = for_tile or own or for_tileset
    if meaning is None and word:
        mend = suggest(word, [*terrains, ROAD, DECORATION])
        mend += f' If it is only a picture, call it "{DECORATION}", here or in a legend.'
        raise NeedsLegendError(tile["file"], place, f"{quoted(word)} is no terrain", mend)
    road = not for_tile and (as_key(tile["type"]) == ROAD or as_key(tile["road"]) in ("true", "1"))
    if meaning is None and level is None and not road:
        return None
    meaning = meaning or Meaning()
    if level is None or (for_tile and for_tile.level is not None):
        level = meaning.level
    return Meaning(meaning.terrain, level, meaning.road or road)
