# ruff: noqa: PTH110
"""Finding the file that a person means, whatever the system or the editor did to its name."""

from os.path import exists  # pathlib raises an error on a name that is too long
from pathlib import Path
from unicodedata import category, normalize

_ADDED_ENDINGS = (".txt", ".rtf")
"""Notepad and TextEdit put these after the name that was typed, and the system hides them."""


def as_named(path: Path) -> Path:
    """The path without any ending that an editor added: `a.toml` for `a.toml.txt`."""
    added = path.suffix.lower() in _ADDED_ENDINGS and len(path.suffixes) > 1
    return path.with_suffix("") if added else path


def on_disk(path: Path) -> Path:
    """Find a file even if its case, accents or added ending differ. If none fits, give `path`."""
    if exists(path):
        return path
    found = Path()
    for part in path.parts:
        if not exists(found / part):
            alike = (one.name for one in listing(found) if _folded(part) in _spellings(one))
            if not (part := next(alike, "")):
                return path
        found /= part
    return found


def beside(file: Path, reference: str) -> Path:
    """The path that a file means by `reference`: relative to itself, with either kind of slash."""
    return on_disk(file.parent / reference.replace("\\", "/"))


def listing(folder: Path) -> list[Path]:
    """What a folder shows, by name. One that can't be read shows nothing."""
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except (OSError, ValueError):
        return []
    return sorted(visible, key=lambda path: (path.name.casefold(), path.name))


def typed_path(typed: str) -> Path:
    """A path as people type or paste one: in quotes, from `~`, or with Windows' unseen marks."""
    seen = "".join(char for char in typed if category(char) not in ("Cc", "Cf"))
    path = Path(seen.strip().strip("\"'"))
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def _spellings(path: Path) -> tuple[str, str]:
    return _folded(path.name), _folded(as_named(path).name)
