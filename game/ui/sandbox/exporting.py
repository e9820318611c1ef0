"""Saving the sandbox's work as a scenario, to keep or to share, and its ground as a Tiled map."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.files.catalogue import entry_for
from game.files.disk import stamp
from game.files.exports import export
from game.files.folders import home
from game.files.kinds import FileKind
from game.files.maps.painter.write import write_map
from game.files.missions.tables import UNNAMED
from game.files.missions.write import as_a_file, left_out, standing_alone, write_scenario
from game.files.rules.validate import NAME_LENGTH
from game.files.saves.retention import file_name
from game.files.scenario import Scenario, load_scenario
from game.ui.kit import Callback
from game.ui.sandbox.edit_history import EditHistory, Work
from game.ui.shell import dialogs, routes
from game.ui.shell.scene import Shell


def _ask(
    app: Shell, history: EditHistory, title: str, words: str, name: str,
    path_for: Callable[[str], Path], write: Callable[[str, Path], object],
) -> None:  # fmt: skip
    def named(typed: str) -> None:
        chosen = " ".join(typed.split()) or name
        if history.is_anothers(path := path_for(chosen)):
            words = f"{path} exists, and will be replaced."
            overwrite = partial(write, chosen, path)
            app.push(dialogs.warn(app, "Replace it?", words, "Replace", overwrite))
        else:
            write(chosen, path)

    words = f"{words} It goes into {path_for(name).parent}."
    app.push(dialogs.AskText(app, title, words, named, value=name, verb="Save", limit=NAME_LENGTH))


def _name_of(work: Work) -> str:
    objectives = (objective.name for objective in work.position.objectives)
    return " ".join(work.notes.name.split()) or next(filter(str.strip, objectives), UNNAMED)


def save_scenario(app: Shell, history: EditHistory, then: Callback | None = None) -> None:
    """One of the author's own goes back to its file, unless he gives it another name."""
    work, opened = history.work, history.work.opened

    def path_for(name: str) -> Path:
        same = opened and opened.draft.notes.name == name
        if opened and same and entry_for(opened.path, FileKind.SCENARIO).own:
            return opened.path
        return home("scenarios", file_name(name, ".toml"))

    def write(name: str, path: Path) -> None:
        named = work._replace(notes=replace(work.notes, name=name))
        write_scenario(path, named.draft, named.map_files, opened)
        if named.notes != work.notes:
            history.change(named)
        history.stamps[path] = stamp(path)
        history.mark_saved()
        if then:
            then()
            return
        warnings = (f"{problem.cause}. {problem.mend}" for problem in load_scenario(path).warnings)
        words = "\n\n".join([f"It is in {path}", *(f"Warning: {warning}" for warning in warnings)])
        buttons = {"Play it": lambda: app.push(routes.ToLobby(file=path)), "Go on editing": None}
        app.push(dialogs.Dialog(app, "Saved", words, buttons))

    words = " ".join(left_out(work.draft)) or "It will be listed on the new-battle screen."
    _ask(app, history, "Save as a scenario", words, _name_of(work), path_for, write)


def as_scenario(work: Work) -> tuple[str, Scenario]:
    """The work as a text that stands alone, and as what that text loads as. Raises FileError."""
    name = _name_of(work)
    text = standing_alone(work.draft._replace(notes=replace(work.notes, name=name)))
    with as_a_file(text, name) as path:
        return text, load_scenario(path)


def share(app: Shell, history: EditHistory) -> None:
    text, scenario = as_scenario(history.work)
    stem = file_name(scenario.name, ".toml").removesuffix(".toml")
    path = export(stem, ".toml", text.encode(errors="replace"))
    words = f"Send {path}\n\nYour friend drops it on his window. It needs no other file."
    if history.work.map_files:
        words += " He sees the map in the game's own tiles."
    app.tell("Ready to share", words)


def save_map(app: Shell, history: EditHistory) -> None:
    battlefield = history.work.battlefield

    def path_for(name: str) -> Path:
        return home("maps", file_name(name, ".tmx"))

    def write(name: str, path: Path) -> None:
        write_map(replace(battlefield.board.map, name=name), path, battlefield.rules.terrain)
        app.toast(f"Saved as {path}")

    words = "The terrain, levels and roads, in the game's own tiles."
    _ask(app, history, "Save as a Tiled map", words, "My map", path_for, write)
