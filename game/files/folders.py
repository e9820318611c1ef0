"""Where the game's own files are, and where the player's go."""

import os
from pathlib import Path

import platformdirs

from game.files.paths import as_named, listing

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(*parts: str) -> Path:
    """A path under `assets`, `maps` or `docs`: beside the package in a checkout, else inside it."""
    in_checkout = (_PACKAGE.parent / "assets" / "rules.toml").is_file()
    return (_PACKAGE.parent if in_checkout else _PACKAGE / "_shipped").joinpath(*parts)


def home(*parts: str) -> Path:
    """A path in the player's folder, which holds saves, settings and their own files."""
    chosen = os.environ.get("HEADSDOWN_HOME")
    root = Path(chosen).expanduser() if chosen else platformdirs.user_data_path("headsdown", False)
    return root.joinpath(*parts)


def own_files(folder: str, suffix: str) -> list[Path]:
    """The files with this suffix in one of the player's folders; none if it can't be read."""
    return [path for path in listing(home(folder)) if as_named(path).suffix.lower() == suffix]
