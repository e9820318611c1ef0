"""Keeps a live battle safe: its autosaves, its result, and a last save after an error."""

import tempfile
from datetime import datetime
from pathlib import Path
from typing import Protocol

from game.battle.record.journal import Entry, dice_thrown
from game.files.campaigns.folder import progress_files
from game.files.campaigns.store import open_progress
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.service_record import keep_in_service_record
from game.files.saves.write import write_save
from game.referee.match import HUMAN, Match


class Listener(Protocol):
    """Whoever is to hear that a file can't be written."""

    def tell(self, title: str, words: str) -> None: ...
    def toast(self, words: str) -> None: ...


class Keeper:
    def __init__(self, match: Match, listener: Listener) -> None:
        self._match, self._listener = match, listener
        self._autosaver = Autosaver(match)
        self._told = False
        self._ended_here = match.journal.battle.result is None

    @property
    def ready(self) -> bool:
        """False while an autosave is being written. The AI waits for it, so no frame has to."""
        return self._autosaver.ready

    def after(self, entry: Entry) -> None:
        """Call this after every order, before showing it. Orders that are final are autosaved."""
        match, battle = self._match, self._match.journal.battle
        # Under fog every move is final, but an AI would only make its moves again.
        goes_on = battle.agenda and battle.decision.side == entry.side
        repeatable = goes_on and match.sides[entry.side] != HUMAN
        if any(dice_thrown(entry.events)) or not (match.journal.can_undo or repeatable):
            self._autosaver.begin()
        if battle.result:
            self.record_or_tell()
        elif (failure := self._autosaver.failure) and not self._told:
            self._told = True
            words = f"{failure}\n\nThe battle goes on, and so do the tries to save it."
            self._listener.tell("The autosave failed", f"{words} Older saves are unharmed.")

    def flush(self) -> None:
        """Autosave now, on leaving or quitting. Raises FileError."""
        self._autosaver.flush()
        if self._match.journal.battle.result:
            self._record()

    def record_or_tell(self) -> None:
        try:
            self._record()
        except FileError as error:
            words = f"The result isn't recorded yet, so the game will try again. {error}"
            self._listener.toast(words)

    def _record(self) -> None:
        """Record the result, unless the battle was only sent here finished. Raises FileError."""
        match = self._match
        if self._ended_here or any(save.battle == match.key for save in retention.autosaves()):
            keep_in_service_record(match)
            if match.campaign in progress_files():
                open_progress(match.campaign)  # opening a campaign counts the result

    def rescue(self) -> Path | None:
        """Save after an unexpected error, in a file that no autosave will replace."""
        name = f"Rescued {datetime.now():%Y-%m-%d %H.%M.%S} {self._match.key}"
        path = retention.named_path(name)
        try:
            write_save(path, self._match)
        except FileError:
            path = Path(tempfile.gettempdir(), path.name)
            write_save(path, self._match)
        else:
            self._autosaver.begin()
        return path

    def close(self) -> None:
        self._autosaver.close()
