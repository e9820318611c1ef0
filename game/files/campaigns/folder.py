"""Where campaigns under way are kept. Only file names and dates are read, so listing is quick."""

import re
from pathlib import Path
from typing import NamedTuple

from game.files.folders import home
from game.files.saves.retention import SUFFIX, dated_files

_NAME = re.compile(r"(?P<key>[0-9a-f]{8})-(?P<copy>\d{1,9})(?P<over>-over)?")


class ProgressFile(NamedTuple):
    copy: int
    """Each write makes a copy with the next number, and a few are kept in case of damage."""
    key: str
    over: bool
    written: float
    path: Path


def progress_folder() -> Path:
    return home("campaign-saves")


def progress_path(key: str, copy: int, over: bool) -> Path:
    return progress_folder() / f"{key}-{copy:04}{'-over' if over else ''}{SUFFIX}"


def progress_files() -> dict[str, list[ProgressFile]]:
    """Each campaign's files, newest copy first. The campaign played last comes first."""
    found: dict[str, list[ProgressFile]] = {}
    for written, path in dated_files(progress_folder(), SUFFIX):
        if name := _NAME.fullmatch(path.stem):
            file = ProgressFile(int(name["copy"]), name["key"], bool(name["over"]), written, path)
            found.setdefault(file.key, []).append(file)
    return {key: sorted(files, reverse=True) for key, files in found.items()}


def unfinished_campaign() -> ProgressFile | None:
    """The newest file of the unfinished campaign that was played last."""
    return next((files[0] for files in progress_files().values() if not files[0].over), None)
