"""Where saves are kept, and which to keep. Only file names and dates are read, so it is quick."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.files.folders import home
from game.files.problems import FileError

SUFFIX = ".json"
TURNS_KEPT = 3
"""Each sitting keeps the last autosave of this many turns."""
LEFTOVER_AGE = 10 * 60

OVER, NOT_FOR_THE_RECORD = "over", "ended"
"""One of these takes the place of the turn in the name of a finished battle's autosave."""

_AUTOSAVE = re.compile(
    r"(?P<battle>[0-9a-f]{8})-(?P<sitting>[0-9a-f]{8})-"
    rf"(?P<stage>\d{{2,3}}|{OVER}|{NOT_FOR_THE_RECORD})"
)
_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_RESERVED = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE
)
_NAME_BYTES = 200


class DatedFile(NamedTuple):
    written: float
    path: Path


class Autosave(NamedTuple):
    written: float
    path: Path
    battle: str
    sitting: str
    """One spell of play in one copy of the game."""
    stage: str
    """The battle's turn, or else `OVER` or `NOT_FOR_THE_RECORD`."""

    @property
    def over(self) -> bool:
        return not self.stage.isdigit()


def saves_folder() -> Path:
    return home("saves")


def autosaves_folder() -> Path:
    return home("autosaves")


def record_path(battle: str) -> Path:
    return home("service-record", f"{battle}{SUFFIX}")


def service_record() -> list[DatedFile]:
    """Every battle that a person has finished, newest first. None is ever deleted for him."""
    return dated_files(home("service-record"), SUFFIX)


def autosave_name(battle: str, sitting: str, turn: int | None) -> str:
    """`turn` is None once the battle is over."""
    return f"{battle}-{sitting}-{OVER if turn is None else f'{turn:02}'}{SUFFIX}"


def file_name(name: str, suffix: str = SUFFIX) -> str:
    """Turn a name that a player typed into a file name that is fit for any system."""
    stem = " ".join(_UNFIT.sub(" ", name).split())
    stem = stem[: -len(suffix)] if stem.lower().endswith(suffix) else stem
    stem = stem.encode()[:_NAME_BYTES].decode(errors="ignore").strip(". ") or "Battle"
    return f"{'_' if _RESERVED.fullmatch(stem) else ''}{stem}{suffix}"


def named_path(name: str) -> Path:
    """The save of that name, whatever its letter case."""
    file = file_name(name)
    same = (path for _, path in named_saves() if path.name.casefold() == file.casefold())
    return next(same, saves_folder() / file)


def named_saves() -> list[DatedFile]:
    """The saves that the player has named, newest first."""
    return dated_files(saves_folder(), SUFFIX)


def autosaves(folder: Path | None = None) -> list[Autosave]:
    """The autosaves in a folder, or in the usual one, newest first."""
    return [
        Autosave(written, path, found["battle"], found["sitting"], found["stage"])
        for written, path in dated_files(folder or autosaves_folder(), SUFFIX)
        if (found := _AUTOSAVE.fullmatch(path.stem))
    ]


def unfinished() -> list[DatedFile]:
    """The autosaves that Continue may open, newest first: none from before its battle's end."""
    ended, paths = set(), []
    for autosave in autosaves():
        if autosave.over:
            ended.add(autosave.battle)
        elif autosave.battle not in ended:
            paths.append(DatedFile(autosave.written, autosave.path))
    return paths


def unrecorded() -> list[Autosave]:
    """The autosaves of ended battles that a kill or a full disk kept from the service record."""
    ended = (save for save in autosaves() if save.stage == OVER)
    return [save for save in ended if not os.path.lexists(record_path(save.battle))]


def can_continue() -> bool:
    return bool(unfinished())


def delete(path: Path) -> None:
    """Raises FileError."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = f"the file can't be deleted ({error.strerror})"
        raise FileError(path, "", cause, "Check its folder's permissions.") from None


def delete_autosaves(battle: str) -> None:
    """Delete a battle's autosaves, newest last so that a failure leaves that. Raises FileError."""
    for autosave in reversed(autosaves()):
        if autosave.battle == battle:
            delete(autosave.path)


def tidy(folder: Path) -> None:
    """Delete the earlier turns that are too many, and the drafts that a killed game left behind.

    The last autosave of a sitting always stays. It goes by turns, since a clock can be set back.
    """
    now = time.time()
    spare = [path for written, path in dated_files(folder, ".part") if now - written > LEFTOVER_AGE]
    sittings: dict[tuple[str, str], list[Autosave]] = {}
    for autosave in autosaves(folder):
        sittings.setdefault((autosave.battle, autosave.sitting), []).append(autosave)
    for files in sittings.values():
        files.sort(key=lambda save: (save.over, save.stage.zfill(3)), reverse=True)
        replayable = files[0].over and os.path.lexists(record_path(files[0].battle))
        spare += (save.path for save in files[1 if replayable else TURNS_KEPT :])
    for path in spare:
        with suppress(OSError):
            path.unlink()


def dated_files(folder: Path, suffix: str) -> list[DatedFile]:
    found = []
    with suppress(OSError), os.scandir(folder) as listing:
        for item in listing:
            # Another copy of the game may delete a file between the listing and the look.
            with suppress(OSError):
                if item.name.lower().endswith(suffix) and item.is_file():
                    found.append(DatedFile(item.stat().st_mtime, Path(item.path)))
    return sorted(found, reverse=True)
