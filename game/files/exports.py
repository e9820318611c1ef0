"""Pictures and numbers that the player takes out of the game."""

import csv
import io
import os
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from game.files.disk import write_whole
from game.files.folders import home

_FORMULA = ("=", "+", "-", "@")


def export(stem: str, suffix: str, data: bytes) -> Path:
    """Write to the player's `exports` folder, under the first name not taken. Raises FileError."""
    paths = (home("exports", f"{stem}-{number}{suffix}") for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_whole(path, data)
    return path


def as_csv(rows: Iterable[Sequence[str | float]]) -> bytes:
    """CSV with the byte order mark that spreadsheets need. Text never passes for a formula."""

    def inert(cell: str | float) -> str | float:
        return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA) else cell

    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(inert, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig", "replace")
