"""Saving the sandbox's position as a scenario, and its ground as a Tiled map."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.files.folders import home
from game.files.maps.painter.write import write_map
from game.files.missions.write import left_out, write_scenario
from game.files.rules.validate import NAME_LENGTH
from game.files.saves.retention import file_name
from game.files.scenario import load_scenario
from game.ui.sandbox.edit_history import EditHistory
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Shell


def _ask(
    app: Shell, title: str, words: str, name: str, folder: str, suffix: str,
    write: Callable[[str, Path], object],
) -> None:  # fmt: skip
    def named(typed: str) -> None:
        chosen = " ".join(typed.split()) or name
        path = home(folder, file_name(chosen, suffix))
        if os.path.lexists(path):
            words = f"{path} exists, and will be replaced."
            overwrite = partial(write, chosen, path)
            app.push(dialogs.warn(app, "Replace it?", words, "Replace", overwrite))
        else:
            write(chosen, path)

    words = f"{words} It goes into {home(folder)}."
    app.push(dialogs.AskText(app, title, words, named, value=name, verb="Save", limit=NAME_LENGTH))


def save_scenario(app: Shell, history: EditHistory) -> None:
    work = history.work

    def write(name: str, path: Path) -> None:
        source = None if work.painted else work.source
        write_scenario(path, name, work.battlefield, work.position, source and source[:2])
        history.mark_saved()
        warnings = (f"{problem.cause}. {problem.mend}" for problem in load_scenario(path).warnings)
        words = "\n\n".join([f"It is in {path}", *(f"Warning: {warning}" for warning in warnings)])
        buttons = {"Go on editing": None, "Play it": lambda: app.push(routes.ToLobby(file=path))}
        app.push(dialogs.Dialog(app, "Saved", words, buttons))

    name = next((objective.name for objective in work.position.objectives), "My scenario")
    words = " ".join(left_out(work.battlefield, work.position)) or "The battle starts from here."
    _ask(app, "Save as a scenario", words, name, "scenarios", ".toml", write)


def save_map(app: Shell, history: EditHistory) -> None:
    battlefield = history.work.battlefield

    def write(name: str, path: Path) -> None:
        write_map(replace(battlefield.board.map, name=name), path, battlefield.rules.terrain)
        app.toast(f"Saved as {path}")

    words = "The terrain, levels and roads, in the game's own tiles."
    _ask(app, "Save as a Tiled map", words, "My map", "maps", ".tmx", write)
