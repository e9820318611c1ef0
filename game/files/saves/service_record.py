"""Putting a finished battle in the service record: once, when it ends or at the next chance."""

import os
from contextlib import suppress

from game.files.best_results import best_results
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.referee.match import Match


def keep_in_service_record(match: Match) -> None:
    """A battle that is finished again from an older save keeps its first result.

    Raises FileError.
    """
    if match.for_the_record and not os.path.lexists(path := retention.record_path(match.key)):
        write_save(path, match)
        best_results()  # this adds the battle to the best results


def record_missed() -> None:
    """Record the ended battles that the service record lacks. Raises FileError."""
    for autosave in reversed(retention.unrecorded()):
        try:
            match = read_save(autosave.path)
        except FileError:
            continue  # it stays where it is, and the load screen says what is wrong with it
        keep_in_service_record(match)
        if not match.for_the_record:
            stem = autosave.path.stem.replace(retention.OVER, retention.NOT_FOR_THE_RECORD)
            with suppress(OSError):  # if renaming fails, the save is only read again next time
                autosave.path.rename(autosave.path.with_stem(stem))
