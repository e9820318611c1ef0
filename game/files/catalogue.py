# ruff: noqa: PTH110, PTH112
"""The scenarios, forces, maps, house rules and campaigns on offer: shipped, then the player's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from os.path import exists, isdir  # pathlib raises an error on a name that is too long
from pathlib import Path
from typing import NamedTuple

from game.files.folders import home, shipped
from game.files.kinds import MAP_SUFFIXES, FileKind, kind_of
from game.files.paths import as_named, beside, listing, on_disk
from game.files.problems import FileError, as_key, printable, suggest
from game.files.toml.typed import KeyPath, read_tables, shown

FOLDERS = {
    FileKind.SCENARIO: "scenarios",
    FileKind.FORCE: "forces",
    FileKind.MAP: "maps",
    FileKind.RULES: "rules",
    FileKind.CAMPAIGN: "campaigns",
}
"""The name of each kind's folder inside the player's folder."""
FILES_IN_A_FOLDER = 500
COMPANIES = (
    "rifle-company", "motor-company", "airborne-company", "armoured-squadron", "recce-squadron",
    "militia-company",
)  # fmt: skip
"""The shipped forces that are whole companies, of one cost."""

_SHIPPED = {
    FileKind.SCENARIO: ("assets", "scenarios"),
    FileKind.FORCE: ("assets", "forces"),
    FileKind.MAP: ("maps",),
    FileKind.RULES: ("assets", "house-rules"),
    FileKind.CAMPAIGN: ("assets", "campaigns"),
}
_SUFFIXES = (".toml", *MAP_SUFFIXES)
_ALIKE = ({FileKind.RULES, FileKind.LEGEND}, {FileKind.MAP, FileKind.SAVE})
"""A broken file of one kind can look like the other."""


class CatalogueEntry(NamedTuple):
    path: Path
    name: str
    own: bool
    """Whether the file is the player's own, and not shipped."""


def catalogue(kind: FileKind) -> list[CatalogueEntry]:
    """Broken files are listed too, so that choosing one can say what is wrong with it."""
    return [entry_for(path, kind) for path in (*_shipped(kind), *_own(kind))]


def entry_for(path: Path, kind: FileKind) -> CatalogueEntry:
    name = as_named(path).stem.replace("-", " ").replace("_", " ")
    name = name[:1].upper() + name[1:]
    if kind is not FileKind.MAP:
        with suppress(FileError):
            named = (value for key, value in read_tables(path).items() if as_key(key) == "name")
            name = next((value for value in named if isinstance(value, str)), name)
    name = printable(" ".join(name[:80].split())) or printable(path.name)
    return CatalogueEntry(path, name, own=path.parent != shipped(*_SHIPPED[kind]))


def find(kind: FileKind, reference: str | Path, place: KeyPath | None = None) -> Path:
    """The file that a path or a bare name means. In a file, at `place`, a path is relative to it.

    A bare name is looked for in that folder, then among the shipped files, then the player's.
    """
    path = beside(Path(place.file), str(reference)) if place else on_disk(Path(reference))
    if exists(path) and not isdir(path):
        actual = kind_of(path, kind)
        if actual is not kind and {actual, kind} not in _ALIKE:
            cause, mend = f"this is a {actual.noun}, not a {kind.noun}", f"Name a {kind.noun}."
            raise place.error(cause, mend) if place else FileError(path, "", cause, mend)
        return path
    bare = not {"/", "\\"} & set(str(reference))
    known: list[Path] = []
    for other in _candidates(kind, path.parent, bare):
        named = as_named(other)
        if bare and as_key(str(reference)[:200]) in (as_key(named.stem), as_key(named.name)):
            return other
        known.append(named)
    names = dict.fromkeys(other.stem if bare else other.name for other in known[:30])
    mend = suggest(path.stem if bare else path.name, names) or "Check the path."
    if place:
        raise place.error(f"there is no {kind.noun} {shown(str(reference))}", mend)
    folder = isdir(path)
    cause = "this is a folder, not a file" if folder else f"there is no such {kind.noun}"
    raise FileError(path, "", cause, "Name a file inside it." if folder else mend)


def identify(reference: Path) -> tuple[FileKind, Path]:
    """The kind and path of a file that is given by path or by catalogue name. Never raises."""
    path = on_disk(reference)
    for kind in () if exists(path) or reference.suffix else FOLDERS:
        with suppress(FileError):
            return kind, find(kind, reference)
    return kind_of(path), path


def _candidates(kind: FileKind, folder: Path, bare: bool) -> Iterator[Path]:
    yield from (path for path in _files(folder) if kind_of(path, FileKind.SAVE) is kind)
    if bare and kind in FOLDERS:
        yield from _shipped(kind)
        yield from _own(kind)


def _shipped(kind: FileKind) -> list[Path]:
    return _files(shipped(*_SHIPPED[kind]))


def _own(kind: FileKind) -> Iterator[Path]:
    """The player's files of a kind, from every folder: a scenario is often kept with its map."""
    for usual, name in FOLDERS.items():
        inner = (path for path in listing(home(name)) if isdir(path))
        files = (path for folder in (home(name), *inner) for path in _files(folder))
        yield from (p for p in islice(files, FILES_IN_A_FOLDER) if kind_of(p, usual) is kind)


def _files(folder: Path) -> list[Path]:
    files = [path for path in listing(folder) if as_named(path).suffix.lower() in _SUFFIXES]
    return files[:FILES_IN_A_FOLDER]
