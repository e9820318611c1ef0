"""Puts a copy of our tileset beside a map, so that the map can be moved and shared."""

import filecmp
import itertools
import shutil
import tempfile
from pathlib import Path

from game.files.folders import shipped
from game.files.maps.painter.tileset import ShippedTileset
from game.files.problems import FileError


def tile_folder(tiles: ShippedTileset, map_path: Path) -> str:
    """The tileset's folder as the map should name it. Nothing that is there already is changed."""
    try:
        if map_path.parent.resolve() == shipped("maps").resolve():
            return tiles.folder.relative_to(shipped("maps")).as_posix()
        return _copy(tiles.folder, map_path.parent).name
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        cause = f"the tileset can't be copied beside the map ({reason})"
        raise FileError(map_path, "", cause, "Free some space, or pick another folder.") from None


def _copy(source: Path, parent: Path) -> Path:
    names = [file.name for file in source.iterdir() if file.suffix in (".svg", ".tsx")]
    folder = first = parent / f"headsdown-{source.name}"
    numbers = itertools.count(2)
    while folder.exists() or folder.is_symlink():
        same, _, _ = filecmp.cmpfiles(source, folder, names, shallow=False)
        if len(same) == len(names):
            return folder
        folder = first.with_name(f"{first.name}-{next(numbers)}")
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".") as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        for name in names:
            shutil.copyfile(source / name, draft / name)
        draft.rename(folder)
    return folder
