"""The Scenario tab: its words, and opening, trying, saving, sharing and printing it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.board.hexes import Hex
from game.files.catalogue import CatalogueEntry, catalogue
from game.files.forces import DESCRIPTION_LENGTH
from game.files.kinds import FileKind
from game.files.missions.tables import UNNAMED
from game.files.scenario import load_scenario
from game.files.scenario_file import Difficulty
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.marks import Marks
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, Preview, note
from game.ui.picker.printing import ABOUT_A_PACK, offer_pack
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.exporting import as_scenario, save_scenario, share
from game.ui.sandbox.sides_tool import start_marks
from game.ui.sandbox.tool import ROW, Tool, field, name_entry, paragraphs_card
from game.ui.sandbox.trial import GAMES, PLAYER, Trial
from game.ui.sandbox.turn_tool import side_options
from game.ui.shell.scene import Shell

_DIFFICULTIES = {None: "Unrated"} | {each: each.title() for each in Difficulty}
_A_MOMENT = 0.3


class ScenarioTool(Tool):
    def __init__(self, app: Shell, history: EditHistory, open_: Callable[[Path], object]) -> None:
        super().__init__(app, history)
        self._open = open_
        self.trial: Trial | None = None
        self._tried: object = None
        self._in_view: object = None

    def prompt(self) -> str:
        return "Place teams, mark objectives under Mission, and say how each starts under Sides."

    def marks(self, pointed: Hex | None) -> Marks:
        return start_marks(self.history.work, self.app.palette)

    def watch_trial(self) -> None:
        if not (trial := self.trial):
            return
        if trial.running:
            self.app.wake_in(_A_MOMENT)
        if self._in_view != (now := (trial, len(trial.reports), trial.running)):
            self._in_view = now
            self.app.redraw()

    def stop_trial(self) -> None:
        if self.trial:
            self.trial.stop()

    def _try(self) -> None:
        self.trial = Trial(*as_scenario(self.history.work))
        self._tried = self.history.work.content

    def _print(self) -> None:
        offer_pack(self.app, as_scenario(self.history.work)[1])

    def _pick(self) -> None:
        def option(entry: CatalogueEntry) -> Option:
            def preview() -> Preview:
                return previews.scenario_preview(load_scenario(entry.path))

            return Option(entry.name, note(entry), preview, partial(self._open, entry.path))

        entries = sorted(catalogue(FileKind.SCENARIO), key=lambda entry: not entry.own)
        self.app.push(
            Picker(self.app, "Open a scenario", [*map(option, entries)], FileKind.SCENARIO)
        )

    def _set(self, key: str, value: object) -> None:
        self.note(replace(self.notes, **{key: value}), key)

    def _why_not_yet(self) -> str:
        for side, name in side_options(self.history.work).items():
            if not placing.platoons(self.position, side):
                return f"{name} has no platoon yet: place one under Teams."
        return ""

    def draw(self, ui: Ui, column: Box) -> None:
        notes, why_not = self.notes, self._why_not_yet()
        opening, saving = column.cut_top(ROW, 5).columns(2, 5)
        tip = "One of your own, or a shipped one to make a copy of."
        kit.button(ui, opening, "Open…", self._pick, name="Open a scenario", tip=tip)
        kit.button(
            ui, saving, "Save…", partial(save_scenario, self.app, self.history), disabled=why_not,
            name="Save as a scenario", tip="It will be listed on the new-battle screen.",
        )  # fmt: skip
        trying, sharing, printing = column.cut_top(ROW, 8).columns(3, 5)
        if self.trial and self.trial.running:
            kit.button(ui, trying, "Stop", self.stop_trial, tip="Keep the games that are over.")
        else:
            tip = f"The {PLAYER} AI plays both sides, {GAMES} times. You can go on editing."
            kit.button(ui, trying, "Try it", self._try, tip=tip, disabled=why_not)
        send, tip = partial(share, self.app, self.history), "One file, for a friend."
        kit.button(ui, sharing, "Share", send, tip=tip, disabled=why_not)
        kit.button(ui, printing, "Print…", self._print, tip=ABOUT_A_PACK, disabled=why_not)
        if self.trial:
            stale = self._tried != self.history.work.content
            kit.section(ui, column, "Before your last change" if stale else "As it stands")
            self.trial.draw(ui, column)
            column.cut_top(4)
        naming = partial(self._set, "name")
        name_entry(ui, field(ui, column, "Name"), "Scenario's name", notes.name, naming, UNNAMED)
        paragraphs_card(
            self.app, ui, column, "Description", "What the new-battle screen says of it.",
            notes.description, partial(self._set, "description"), DESCRIPTION_LENGTH,
        )  # fmt: skip
        kit.choice(
            ui, column.cut_top(ROW, 5), "Difficulty", _DIFFICULTIES, notes.difficulty,
            partial(self._set, "difficulty"), tip="It orders the list of battles.",
        )  # fmt: skip
        kit.toggle(
            ui, column.cut_top(ROW), "Fog of war", self.position.fog,
            lambda fog: self.edit(replace(self.position, fog=fog)),
            tip="Whether it starts with fog of war on (14).",
        )  # fmt: skip
        if opened := self.history.work.opened:
            ui.paragraph(column, f"Opened from {opened.path.name}", theme.SMALL, links=False)
