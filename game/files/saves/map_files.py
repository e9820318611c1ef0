"""How a save names the file of its map, and finds that map's own picture again."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from game.board.hex_map import HexMap
from game.board.picture import Picture
from game.files.folders import shipped
from game.files.paths import on_disk
from game.files.problems import FileError, printable

_SHIPPED = "shipped:"


class MapFiles(NamedTuple):
    map_file: Path | None
    legend: Path | None
    picture: Picture | None = None


def reference(path: Path | None) -> str | None:
    """A shipped file by its name, and the player's own without the name of their home folder."""
    if path is None:
        return None
    path = path.resolve()
    for prefix, folder in ((_SHIPPED, shipped("maps")), ("~/", _home())):
        if path.is_relative_to(folder.resolve()):
            return printable(prefix + path.relative_to(folder.resolve()).as_posix())
    return printable(path.as_posix())


def path_of(named: str | None) -> Path | None:
    # A save from elsewhere must not make Windows call on a network share.
    if not named or "\0" in named or named.replace("\\", "/").startswith("//"):
        return None
    for prefix, folder in ((_SHIPPED, shipped("maps")), ("~/", _home())):
        if named.startswith(prefix):
            return folder.joinpath(*named.removeprefix(prefix).replace("\\", "/").split("/"))
    return Path(named)


def find_picture(
    named: MapFiles, save: Path, hex_map: HexMap, terrains: Collection[str]
) -> MapFiles:
    """Look where the map was, then beside the save, for a file that still means the same map."""
    from game.files.maps.tiled.read import read_map

    beside = MapFiles(_beside(save, named.map_file), _beside(save, named.legend))
    for map_file, legend, _ in dict.fromkeys((named, beside)):
        try:
            loaded = map_file and read_map(map_file, terrains, legend)
        except FileError:
            continue
        if loaded and (loaded := loaded.in_season(hex_map.season)).hex_map == hex_map:
            return MapFiles(map_file, legend, loaded.picture)
    return named


def _home() -> Path:
    try:
        return Path.home()
    except RuntimeError:
        return Path("~")


def _beside(save: Path, path: Path | None) -> Path | None:
    return on_disk(save.parent / path.name) if path else None
