"""The shipped demonstrations in teaching order, and the player's own."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.files.demos.read import read_outline
from game.files.folders import own_files, shipped
from game.files.paths import as_named, on_disk
from game.files.problems import FileError, as_key, suggest
from game.files.toml.typed import convert, read_tables

OWN = "Your own"


class ListedDemo(NamedTuple):
    name: str
    """The name by which `find`, and so `headsdown demo`, knows the demonstration."""
    title: str
    chapter: str
    file: Path
    summary: str = ""
    shows: tuple[str, ...] = ()
    problem: str = ""
    """Why a file of the player's can't be read."""


@cache
def _chapters() -> dict[str, str]:
    """Each shipped name, in order, with its chapter."""
    path = shipped("assets", "demos.toml")
    chapters = convert(read_tables(path), dict[str, list[str]], path)
    return {name: chapter for chapter, names in chapters.items() for name in names}


def _shipped_file(name: str) -> Path:
    return shipped("assets", "demos", f"{name}.toml")


def _listed(name: str, chapter: str, file: Path) -> ListedDemo:
    outline = read_outline(file)
    return ListedDemo(name, outline.title, chapter, file, outline.summary, outline.shows)


@cache
def shipped_demos() -> tuple[ListedDemo, ...]:
    return tuple(_listed(name, part, _shipped_file(name)) for name, part in _chapters().items())


def own_demos() -> list[ListedDemo]:
    """The player's demonstrations. One whose name is taken already goes by its path."""
    found, taken = [], set(map(as_key, _chapters()))
    for file in own_files("demos", ".toml"):
        name = str(file) if as_key(as_named(file).stem) in taken else as_named(file).stem
        taken.add(as_key(as_named(file).stem))
        try:
            found.append(_listed(name, OWN, file))
        except FileError as error:
            found.append(ListedDemo(name, as_named(file).stem, OWN, file, problem=str(error)))
    return found


def all_demos() -> list[ListedDemo]:
    return [*shipped_demos(), *own_demos()]


def for_rule(number: str) -> list[ListedDemo]:
    """The shipped demonstrations that show a rule; first those of which it is the main subject."""
    showing = [listed for listed in shipped_demos() if number in listed.shows]
    return sorted(showing, key=lambda listed: listed.shows.index(number))


def find(name: str | Path) -> Path:
    """The file that a name from the list, or a path, means. Raises FileError."""
    files = {each: _shipped_file(each) for each in _chapters()}
    for file in own_files("demos", ".toml"):
        files.setdefault(as_named(file).stem, file)
    named = (file for each, file in files.items() if as_key(each) == as_key(str(name)))
    if isinstance(name, str) and (found := next(named, None)):
        return found
    path = Path(name)
    if isinstance(name, Path) or path.suffix or len(path.parts) > 1:
        return on_disk(path)
    nearest = suggest(name, files)
    mend = nearest if nearest.endswith("?") else '"headsdown demo --list" gives their names.'
    raise FileError(name, "", "there is no demonstration of that name", mend)


def after(file: Path) -> ListedDemo | None:
    """The demonstration that follows this file in the list, if any does."""
    listed = [each for each in all_demos() if not each.problem]
    files = [each.file for each in listed[:-1]]
    return listed[files.index(file) + 1] if file in files else None
