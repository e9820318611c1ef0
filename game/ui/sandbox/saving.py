"""The steps and their captions, and saving them as a demonstration."""

import itertools
import os
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from game.battle.text.formatting import counted
from game.files.demos.write import write_demo
from game.files.disk import stamp, write_whole
from game.files.folders import home
from game.files.missions.write import standing_alone, write_scenario
from game.files.problems import FileError
from game.files.saves.retention import named_path
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.sandbox import recording
from game.ui.sandbox.edit_history import UNTITLED, EditHistory, Work
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene, Shell

_TITLE_LENGTH = 80


def path_for(title: str) -> Path:
    return home("demos", f"{named_path(title).stem}.toml")


def keep_draft(work: Work) -> Path:
    """Save the work under a new name, with every step that a file can hold. Raises FileError."""
    title = f"Unsaved sandbox {datetime.now():%Y-%m-%d %H.%M.%S}"
    while os.path.lexists(path_for(title)):
        title += "+"
    work, path = work._replace(title=title), path_for(title)
    if work.is_a_scenario and (kept := _keep_scenario(work, path.name)) and not work.steps:
        return kept
    try:
        write_demo(path, recording.as_demo(work, recording.steps_of(work)))
    except FileError:
        write_demo(path, recording.as_demo(work, recording.sound_steps(work)))
    return path


def _keep_scenario(work: Work, name: str) -> Path | None:
    """None if it can't be played yet. It is written all the same, to keep its words."""
    paths = (home("scenarios", "+" * count + name) for count in itertools.count())
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        write_scenario(path, work.draft, work.map_files, work.opened)
    except FileError:
        write_whole(path, standing_alone(work.draft).encode(errors="replace"))
        return None
    return path


class StepsDialog(Scene):
    """`then` follows a save."""

    modal = True

    def __init__(self, app: Shell, history: EditHistory, then: Callback | None) -> None:
        super().__init__(app)
        self._history, self._then = history, then
        self._spoilt = recording.spoilt(history.work)
        self._selected = len(recording.steps_of(history.work)) - 1
        self.ui.focus = "Title"

    def intercept(self, event: pygame.Event) -> bool:
        """The key for saving works while typing too."""
        keys = self.app.keys
        pressed = event.type == pygame.KEYDOWN and keys.action(keys.chord_of(event))
        if saving := pressed == "save" and bool(event.mod):
            self._save()
        return saving

    def draw(self, ui: Ui) -> None:
        work = self._history.work
        steps = recording.steps_of(work)
        with ui.floating(ui.screen.centred(940, 600)) as inside:
            ui.text(inside.cut_top(30, 12), "Save as a demonstration", theme.HEADING)
            kit.text_entry(
                ui, kit.field(ui, inside, "Title", 50), "Title", work.title, self._retitle,
                submit=self._save, placeholder=UNTITLED, limit=_TITLE_LENGTH,
            )  # fmt: skip
            foot = inside.cut_bottom(theme.ROW, 12)
            labels = [
                f"{n + 1}. {'(spoilt) ' if n in self._spoilt else ''}{step.caption}"
                for n, step in enumerate(steps)
            ]
            select = partial(setattr, self, "_selected")
            kit.scroll_list(ui, inside.cut_left(400, 16), "Steps", labels, self._selected, select)
            self._draw_step(ui, inside)
            self._draw_foot(ui, foot)

    def _draw_step(self, ui: Ui, column: Box) -> None:
        number = self._selected
        step = recording.steps_of(self._history.work)[number]
        kit.section(ui, column, f"The caption of step {number + 1}")
        kit.text_entry(
            ui, column.cut_top(theme.ROW), "Caption", step.caption, self._recaption,
            submit=self._next, limit=recording.CAPTION_LENGTH, tip="Enter goes to the next step.",
        )  # fmt: skip
        with kit.scroll_area(ui, column, "Step") as words:
            ui.paragraph(words, step.caption, links=False)
            facts = [
                "" if step.position is None else "Begins from a position of its own",
                counted(len(step.orders), "order") if step.orders else "",
                f"dice {', '.join(map(str, step.dice))}" if step.dice else "",
            ]
            ui.paragraph(words, " · ".join(filter(None, facts)), theme.SMALL)
            if why := self._spoilt.get(number):
                problem = f"With this map and these rules it no longer plays as recorded: {why}."
                ui.paragraph(words, problem, theme.BODY.tinted(ui.palette.bad))

    def _draw_foot(self, ui: Ui, row: Box) -> None:
        close, save = row.cut_right(260).columns(2)
        kit.button(
            ui, row.cut_left(150), "Forget the steps", self._forget,
            tip="Keep only the position as it stands. Undo brings them back.",
            disabled="" if self._history.work.steps else "No step has been recorded yet.",
        )  # fmt: skip
        ui.text(row, f"Into {home('demos')}", theme.SMALL, may_shorten=True)
        kit.button(ui, close, "Close", self.back, action="back", tip="The captions are kept.")
        tip = "It will be under Demonstrations, in “Your own”."
        kit.button(ui, save, "Save", self._save, primary=True, action="save", tip=tip)

    def _retitle(self, title: str) -> None:
        self._history.change(self._history.work._replace(title=title), (self, "title"))

    def _recaption(self, caption: str) -> None:
        work = recording.with_caption(self._history.work, self._selected, caption)
        self._history.change(work, (self, self._selected))

    def _next(self) -> None:
        self._selected = min(self._selected + 1, len(recording.steps_of(self._history.work)) - 1)

    def _forget(self) -> None:
        work = self._history.work
        self._history.change(work.at(work.position)._replace(steps=()))
        self._selected, self._spoilt = 0, {}

    def _save(self) -> None:
        work = self._history.work
        work = work._replace(title=work.title.strip() or UNTITLED)
        path, steps = path_for(work.title), recording.sound_steps(work)
        lost = len(recording.steps_of(work)) - len(steps)
        warnings = {
            f"{path} exists, and will be replaced.": self._history.is_anothers(path),
            f"{counted(max(1, lost), 'step')} will be left out: spoilt by a change of map or "
            "rules, or past the most that a file holds.": lost or self._spoilt,
        }

        def write() -> None:
            write_demo(path, recording.as_demo(work, steps))
            self._history.stamps[path] = stamp(path)
            if not work.is_a_scenario:  # a demonstration holds only part of one
                self._history.mark_saved()
            self.app.pop()
            self.app.toast(f"Saved as {path}")
            if self._then:
                self._then()

        if words := "\n\n".join(warning for warning, due in warnings.items() if due):
            self.app.push(dialogs.warn(self.app, "Save it?", words, "Save", write))
        else:
            write()
