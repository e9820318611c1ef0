"""Puts a copy of our tileset beside a map, so that the map can be moved and shared."""

import filecmp
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from secrets import token_hex

from game.files.folders import shipped
from game.files.maps.painter.tileset import ShippedTileset
from game.files.problems import FileError


def tile_folder(tiles: ShippedTileset, map_path: Path) -> str:
    """The folder beside a map that holds our tileset, or a free name for one. Raises FileError."""
    with _told(map_path):
        if map_path.parent.resolve() == shipped("maps").resolve():
            return tiles.folder.relative_to(shipped("maps")).as_posix()
        names, first = _names(tiles), f"headsdown-{tiles.folder.name}"
        for name in chain([first], (f"{first}-{number}" for number in count(2))):
            folder = map_path.parent / name
            same, _, _ = filecmp.cmpfiles(tiles.folder, folder, names, shallow=False)
            if len(same) == len(names) or not os.path.lexists(folder):
                break
        return name


def copy_tiles(tiles: ShippedTileset, map_path: Path) -> None:
    """Copy the tiles into `tile_folder`, unless they are there already. Raises FileError."""
    if os.path.lexists(folder := map_path.parent / tile_folder(tiles, map_path)):
        return
    # tempfile isn't used, since on Windows it tries names for ever in a folder that is denied.
    draft = map_path.parent / f".{token_hex(8)}.part"
    try:
        with _told(map_path):
            draft.mkdir(parents=True)
            for name in _names(tiles):
                shutil.copyfile(tiles.folder / name, draft / name)
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _names(tiles: ShippedTileset) -> list[str]:
    return [file.name for file in tiles.folder.iterdir() if file.suffix in (".svg", ".tsx")]


@contextmanager
def _told(map_path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        cause = f"the tileset can't be copied beside the map ({reason})"
        raise FileError(map_path, "", cause, "Free some space, or pick another folder.") from None
