"""The player's best result in each scenario, against the AI."""

from contextlib import suppress

import msgspec

from game.files.disk import read_text, write_whole
from game.files.folders import home
from game.files.match import Match
from game.files.problems import FileError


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
    format: int = 1
    best: dict[str, BestResult] = {}


def _read() -> _ResultsFile | None:
    """None if the file is damaged or from a newer game, and so must be left as it is."""
    path = home("results.json")
    try:
        file = (
            msgspec.json.decode(read_text(path), type=_ResultsFile)
            if path.exists()
            else _ResultsFile()
        )
    except (FileError, OSError, msgspec.DecodeError, RecursionError):
        return None
    return file if file.format == 1 else None


def best_results() -> dict[str, BestResult]:
    """By the scenario's key."""
    return file.best if (file := _read()) else {}


def note_result(match: Match) -> None:
    """Keep it if it is the best. It is only a record, so a failure to write is let pass."""
    result, side = match.journal.battle.result, match.lone_human
    if (
        result is None
        or side is None
        or match.by_file
        or not match.scenario
        or not (file := _read())
    ):
        return
    new = BestResult(result.score[side], result.score[1 - side], match.sides[1 - side])
    if (old := file.best.get(match.scenario)) is None or new.margin > old.margin:
        file.best[match.scenario] = new
        with suppress(FileError):
            write_whole(home("results.json"), msgspec.json.format(msgspec.json.encode(file)))
