"""A Tiled map as the game's own types."""

import os
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.board.hex_map import Cell, HexMap, Season
from game.board.hexes import Hex
from game.board.picture import Picture
from game.files.folders import home
from game.files.kinds import LEGEND_ENDING
from game.files.maps.geometry import Geometry
from game.files.maps.legend import Legend, Meaning, read_legend
from game.files.maps.tiled.arrivals import arrival_areas, named_hexes
from game.files.maps.tiled.clean import AREA, ARRIVAL, OBJECTIVE, CleanMap, clean
from game.files.maps.tiled.look import picture_of
from game.files.maps.tiled.meaning import meaning_of
from game.files.maps.tiled.tiles_in_use import TileInUse, no_terrain, tiles_in_use
from game.files.paths import as_named, on_disk
from game.files.problems import Problem, printable

_NAME_LENGTH = 80
_TILES_IN_A_WARNING = 8
_SILENT = Meaning()


class LoadedMap(NamedTuple):
    hex_map: HexMap
    picture: Picture | None
    """The map's own picture, or None where the game must paint the terrain itself."""
    warnings: tuple[Problem, ...]
    files: tuple[Path, ...]
    """Every file that the map is made from, with any pictures that are missing."""

    def in_season(self, season: Season) -> "LoadedMap":
        picture = self.picture and self.picture._replace(season=season)
        return self._replace(hex_map=replace(self.hex_map, season=season), picture=picture)


class UnreadMap(NamedTuple):
    """A map's look and tiles, whatever they mean."""

    picture: Picture | None
    tiles: list[TileInUse]
    warnings: list[Problem]


def read_tiles(path: Path) -> UnreadMap:
    """Raises FileError."""
    cleaned = clean(path)
    tiled = _parse(cleaned)
    tiles = tiles_in_use(tiled, _tiles(tiled))
    return UnreadMap(picture_of(tiled, cleaned.grid, ()), tiles, cleaned.warnings)


def read_map(path: Path, terrains: Collection[str], legend: Path | None = None) -> LoadedMap:
    """Read a map. Without a `legend`, any that is named after it is used. Raises FileError."""
    cleaned = clean(path)
    legend = legend or legend_of(path)
    key = read_legend(legend, terrains) if legend else Legend()
    tiled = _parse(cleaned)
    tiles = _tiles(tiled)
    found = {gid: meaning_of(tile, terrains, key) for gid, tile in tiles.items()}
    meanings = {gid: meaning for gid, meaning in found.items() if meaning and meaning != _SILENT}
    unnamed = {gid for gid, meaning in found.items() if meaning is None}

    rows, stranded = _rows(_tile_layers(tiled), meanings)
    if not any(map(any, rows)):
        raise no_terrain(path, tiles_in_use(tiled, unnamed or tiles), terrains, cleaned.warnings)
    name = printable(" ".join((tiled.title or path.stem)[:_NAME_LENGTH].split()))
    hex_map = HexMap(name, cleaned.grid.layout, rows)
    drawn = [item for item in tiled.objects if item.type == ARRIVAL]
    areas = arrival_areas(path, drawn, Geometry(cleaned.grid), hex_map)
    drawn = [item for item in tiled.objects if item.type in (AREA, OBJECTIVE)]
    named, unusable = named_hexes(path, drawn, Geometry(cleaned.grid), hex_map)
    picture = picture_of(tiled, cleaned.grid, meanings)

    warnings = [*cleaned.warnings, *key.strays({one.name: one.has for one in cleaned.tilesets})]
    warnings += unusable
    if unnamed:
        warnings.append(_decoration(path, [tile.quoted for tile in tiles_in_use(tiled, unnamed)]))
    if stranded:
        count = len(stranded)
        cause = f"a road or level has no terrain under it, so is off the board ({count} in all)"
        warnings.append(Problem(path, f"hex {stranded[0]}", cause, "Paint a terrain there."))
    if picture is None and not cleaned.warnings:
        cause = "the tiles have no pictures to show, so the game draws its own terrain"
        warnings.append(Problem(path, "", cause, "To see your own, check the tileset in Tiled."))
    if picture and (at := _misshown(tiled, meanings, hex_map, picture)):
        cause = "a hidden layer changes the terrain here, so the game draws its own terrain"
        warnings.append(Problem(path, f"hex {at}", cause, "To see your own, show it in Tiled."))
        picture = None
    hex_map = HexMap(name, hex_map.layout, rows, areas, named)
    files = (*cleaned.files, *([legend] if legend else []))
    return LoadedMap(hex_map, picture, tuple(dict.fromkeys(warnings)), files)


def legend_of(path: Path) -> Path | None:
    """The legend named after a map: beside it or, failing that, among the player's maps."""
    return next(filter(os.path.lexists, legend_places(path)), None)


def legend_places(path: Path) -> tuple[Path, Path]:
    name = as_named(path).stem + LEGEND_ENDING
    return on_disk(path.parent / name), on_disk(home("maps", name))


def _parse(cleaned: CleanMap) -> Any:
    import pytmx  # imported here, as it loads pygame

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = ""
    return tiled.parse_xml(cleaned.root)


def _rows(
    layers: list[Any], meanings: Mapping[int, Meaning]
) -> tuple[tuple[tuple[Cell | None, ...], ...], list[str]]:
    """The cells, and the places of roads and levels that lie on no terrain."""

    @cache
    def stacked(gids: tuple[int, ...]) -> Cell | Meaning | None:
        said = [meanings[gid] for gid in reversed(gids) if gid in meanings]
        terrain = next((one.terrain for one in said if one.terrain), None)
        if terrain is None:
            return said[0] if said else None
        level = next((one.level for one in said if one.level is not None), 0)
        return Cell(terrain, level, any(one.road for one in said))

    grids = (layer.data for layer in layers)
    stacks = [list(map(stacked, zip(*row, strict=True))) for row in zip(*grids, strict=True)]
    rows = tuple(tuple(one if isinstance(one, Cell) else None for one in row) for row in stacks)
    return rows, [
        f"{col},{row}"
        for row, found in enumerate(stacks)
        for col, one in enumerate(found)
        if isinstance(one, Meaning)
    ]


def _tile_layers(tiled: Any) -> list[Any]:
    return [layer for layer in tiled.layers if not isinstance(layer, list)]


def _misshown(
    tiled: Any, meanings: Mapping[int, Meaning], hex_map: HexMap, picture: Picture
) -> Hex | None:
    """A hex that hidden layers would leave showing other terrain than it plays, or nothing.

    Artwork that names no terrain is taken to show the true one.
    """
    shown = [layer for layer in _tile_layers(tiled) if layer.visible and layer.opacity]
    if len(shown) == len(_tile_layers(tiled)):
        return None
    seen, backdrop = _rows(shown, meanings)[0], any(layer.stamps for layer in picture.layers)
    for at, cell in hex_map.cells().items():
        if shown and (named := seen[at.row][at.col]):
            if named != cell:
                return at
        elif not (backdrop or any(layer.data[at.row][at.col] for layer in shown)):
            return at
    return None


def _tiles(tiled: Any) -> dict[int, dict[str, Any]]:
    return {gid: tile for gid, tile in sorted(tiled.tile_properties.items()) if "tileset" in tile}


def _decoration(path: Path, keys: list[str]) -> Problem:
    listed = ", ".join(keys[:_TILES_IN_A_WARNING])
    if len(keys) > _TILES_IN_A_WARNING:
        listed += f" and {len(keys) - _TILES_IN_A_WARNING} more"
    mend = 'Give each a terrain, or the class "decoration", in Tiled or in a legend.'
    return Problem(path, "", f"these tiles name no terrain, so are decoration: {listed}", mend)
