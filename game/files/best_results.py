"""The player's best result in each scenario against the AI, drawn from the service record."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.files.disk import read_text, set_aside, write_whole
from game.files.folders import home
from game.files.problems import FileError
from game.files.saves.read import read_save
from game.files.saves.retention import service_record
from game.referee.match import Match

FORMAT = 1


class BestResult(msgspec.Struct, frozen=True):
    own: int
    enemy: int
    opponent: str

    @property
    def margin(self) -> int:
        return self.own - self.enemy

    def __str__(self) -> str:
        verdict = "Won" if self.margin > 0 else "Lost" if self.margin else "Drew"
        return f"{verdict} {self.own}–{self.enemy}"


class _ResultsFile(msgspec.Struct):
    format: int = FORMAT
    best: dict[str, BestResult] = {}
    counted: set[str] = set()
    """The keys of the battles in the service record that have been counted."""


class _Version(msgspec.Struct):
    format: int = FORMAT


def best_results() -> dict[str, BestResult]:
    """The best results by scenario key, after counting any new battles in the service record."""
    path = home("results.json")
    stored = _read(path)
    file = stored or _ResultsFile()
    before = len(file.counted)
    for _, save in service_record():
        if save.stem not in file.counted:
            with suppress(FileError):  # the service record's screen shows what is wrong with a save
                _take_in(file.best, read_save(save, picture=False))
                file.counted.add(save.stem)
    if stored and len(file.counted) > before:
        with suppress(FileError):  # the new battles are counted again next time
            write_whole(path, msgspec.json.format(msgspec.json.encode(file, order="sorted")))
    return file.best


def _read(path: Path) -> _ResultsFile | None:
    """Read the file, setting a damaged one aside. None if it mustn't be replaced, as when newer."""
    try:
        text = read_text(path) if path.exists() else "{}"
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            return None
        return msgspec.json.decode(text, type=_ResultsFile)
    except (FileError, OSError, msgspec.DecodeError, RecursionError):
        with suppress(FileError):
            set_aside(path)
            return _ResultsFile()
    return None


def _take_in(best: dict[str, BestResult], match: Match) -> None:
    result, side = match.journal.battle.result, match.lone_human
    if result and side is not None and match.scenario:
        new = BestResult(result.score[side], result.score[1 - side], match.sides[1 - side])
        if (old := best.get(match.scenario)) is None or new.margin > old.margin:
            best[match.scenario] = new
