"""How a file's faults are told: the file, the place, the cause and the mend."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control characters but the line feed, right-to-left overrides and lone surrogates."""


class Problem(NamedTuple):
    file: Path | str
    place: str
    """Where in the file, such as 'line 4' or 'layer "Roads"'; empty for the whole of it."""
    cause: str
    mend: str = ""

    def __str__(self) -> str:
        where = f"{self.file}, {self.place}" if self.place else str(self.file)
        return printable(f"{where}: {self.cause.rstrip('.')}. {self.mend}".rstrip())


class FileError(Exception):
    """A file can't be used. `str()` of it is the whole message for the player."""

    def __init__(self, file: Path | str, place: str, cause: str, mend: str = "") -> None:
        super().__init__(file, place, cause, mend)
        self.problem = Problem(file, place, cause, mend)

    def __str__(self) -> str:
        return str(self.problem)


def printable(text: str) -> str:
    """Text from a file with its control characters spelt out, so that it can't steer a terminal."""
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def as_key(name: str) -> str:
    """A name as the game spells it: letter case aside, and a space or hyphen an underscore."""
    return "_".join(normalize("NFC", name).casefold().replace("-", " ").replace("_", " ").split())


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The mend for a misspelt name: the nearest one, or else all of them."""
    names = list(choices)
    if nearest := difflib.get_close_matches(as_key(wrong[:80]), names, n=1, cutoff=0.55):
        return f'Did you mean "{nearest[0]}"?'
    return f"Use one of: {', '.join(names)}." if names else ""
