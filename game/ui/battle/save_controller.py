"""Keeps a battle safe while it is played: autosaves, Ctrl+S, and a last save after an error."""

import os
import tempfile
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.battle.record.journal import Entry, dice_thrown
from game.battle.record.statistics import turn_reached
from game.files.campaigns.folder import progress_files
from game.files.campaigns.store import open_progress
from game.files.match import HUMAN, Match
from game.files.paths import typed_path
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.service_record import keep_in_service_record
from game.files.saves.write import write_save
from game.ui import dialogs

if TYPE_CHECKING:
    from game.ui.app import App


class SaveController:
    def __init__(self, app: "App", match: Match) -> None:
        self._app = app
        self._match = match
        self._autosaver = Autosaver(match)
        self._told = False
        self._ended_here = match.journal.battle.result is None

    @property
    def ready(self) -> bool:
        """False while an autosave is being written. The AI waits for it, so no frame has to."""
        return self._autosaver.ready

    def after(self, entry: Entry) -> None:
        """Call it after every order, before showing it. Orders that are final are autosaved."""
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
            self._app.tell("The autosave failed", f"{words} Older saves are unharmed.")

    def ask_to_save(self, name: str = "") -> None:
        words = f"Give it a name, to keep it in {retention.saves_folder()}, or a whole path."
        ask = dialogs.AskText(
            self._app, "Save the battle", words, self._named,
            value=name or self._suggestion(), verb="Save", limit=400,
        )  # fmt: skip
        self._app.push(ask)

    def flush(self) -> None:
        """Autosave now, on leaving or quitting. Raises FileError."""
        self._autosaver.flush()
        if self._match.journal.battle.result:
            self._record()

    def record_or_tell(self) -> None:
        try:
            self._record()
        except FileError as error:
            self._app.toast(f"The result isn't recorded yet, so the game will try again. {error}")

    def _record(self) -> None:
        """A finished save that was only sent here is someone else's. Raises FileError."""
        match = self._match
        if self._ended_here or any(its.battle == match.key for its in retention.autosaves()):
            keep_in_service_record(match)
            if match.campaign in progress_files():
                open_progress(match.campaign)  # which takes the result in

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

    def _suggestion(self) -> str:
        turn = turn_reached(self._match.journal.battle.world)
        return f"{self._match.title}, {f'turn {turn}' if turn else 'set-up'}"

    def _named(self, name: str) -> None:
        path = typed_path(name)
        if not path.is_absolute():
            path = retention.named_path(name.strip() or self._suggestion())
        elif os.path.lexists(path) and path.is_dir():
            path /= retention.named_path(self._suggestion()).name
        elif path.suffix.lower() != retention.SUFFIX:
            path = path.with_name(path.name + retention.SUFFIX)
        if not os.path.lexists(path):
            self._write(path, name)
            return
        buttons = {
            "Replace it": partial(self._write, path, name),
            "Pick another name": partial(self.ask_to_save, name),
        }
        self._app.push(dialogs.Dialog(self._app, "That name is taken", f"{path} exists.", buttons))

    def _write(self, path: Path, name: str) -> None:
        try:
            write_save(path, self._match)
        except FileError as error:
            retry = partial(self.ask_to_save, name)
            title = "The battle couldn't be saved"
            self._app.push(dialogs.confirm(self._app, title, str(error), "Try again", retry))
        else:
            self._app.tell("Saved", f"The battle is in {path}")
