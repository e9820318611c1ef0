"""Saving a battle under a name."""

import os
from functools import partial
from pathlib import Path

from game.battle.record.statistics import turn_reached
from game.files.paths import typed_path
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.write import write_save
from game.referee.match import Match
from game.ui.shell import dialogs
from game.ui.shell.scene import Shell


class NamedSave:
    def __init__(self, app: Shell, match: Match) -> None:
        self._app, self._match = app, match

    def ask(self, name: str = "") -> None:
        words = f"Give it a name, to keep it in {retention.saves_folder()}, or a whole path."
        ask = dialogs.AskText(
            self._app, "Save the battle", words, self._named,
            value=name or self._suggestion(), verb="Save", limit=400,
        )  # fmt: skip
        self._app.push(ask)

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
            "Pick another name": partial(self.ask, name),
        }
        self._app.push(dialogs.Dialog(self._app, "That name is taken", f"{path} exists.", buttons))

    def _write(self, path: Path, name: str) -> None:
        try:
            write_save(path, self._match)
        except FileError as error:
            retry = partial(self.ask, name)
            title = "The battle couldn't be saved"
            self._app.push(dialogs.confirm(self._app, title, str(error), "Try again", retry))
        else:
            self._app.tell("Saved", f"The battle is in {path}")
