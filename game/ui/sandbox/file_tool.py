"""The Map tab: the map and its file, house rules, and opening a demonstration."""

from functools import cache, partial
from pathlib import Path

from game.battle.words import counted
from game.board.generator.generate import generate
from game.board.hex_map import HexMap
from game.files.catalogue import catalogue, entry_for
from game.files.demos.catalogue import OWN, Listed, all_demos
from game.files.demos.read import read_demo
from game.files.kinds import Kind, kind_of
from game.files.problems import FileError
from game.files.rules_file import standard_rules
from game.files.scenario import fresh_seed
from game.ui import kit
from game.ui.app import App
from game.ui.kit import Box, Ui, theme
from game.ui.lobby import picker
from game.ui.lobby.picker import Option, Picker
from game.ui.sandbox import maps, recording
from game.ui.sandbox.bench import EMPTY, Bench, Work
from game.ui.sandbox.saving import keep_draft
from game.ui.sandbox.tool import ROW, Tool, field

TAKES = (Kind.MAP, Kind.LEGEND, Kind.RULES, Kind.DEMONSTRATION)


class FileTool(Tool):
    def __init__(self, app: App, bench: Bench) -> None:
        super().__init__(app, bench)
        self._watch = maps.Watch()
        self._watch.note(bench.work.source)
        self._legends: dict[Path, Path] = {}
        self._last_map: Path | None = None
        """The last that was asked for, whether or not it could be read."""
        self._broken: tuple[Path, str] | None = None

    @property
    def problem(self) -> str:
        """Why the map's file, as last saved, can't be read."""
        source = self.bench.work.source
        return self._broken[1] if self._broken and source and source.file == self._broken[0] else ""

    def prompt(self) -> str:
        return "Drop a map, a legend, house rules or a demonstration on the window to use it."

    def take(self, path: Path) -> None:
        """A file of one of the kinds in `TAKES`. Raises FileError."""
        path, kind, source = path.absolute(), kind_of(path), self.bench.work.source
        if kind is Kind.DEMONSTRATION:
            self._open(path)
        elif kind is Kind.RULES:
            self._use_rules(path)
        elif kind is Kind.MAP:
            self._use_map(path)
        elif file := self._last_map or (source and source.file):
            self._use_map(file, path)
        else:
            raise FileError(path, "", "a legend goes with a map", "Drop the map first, then this.")

    def watch(self, dt: float) -> bool:
        """Reload the map if its file has changed. Says whether the work did."""
        work = self.bench.work
        if not (work.source and self._watch.changed(work.source, dt)):
            return False
        self.app.redraw()
        try:
            fresh = maps.with_map(work, work.source.file, work.source.legend)
        except FileError as error:
            self._broken = work.source.file, str(error)
            self.app.toast("The map's file can't be read just now, so the map stays as it was.")
            return False
        self._broken = None
        if (fresh.ground.board.map, fresh.picture) == (work.ground.board.map, work.picture):
            return False
        self._take_ground(fresh, "The map was reloaded.")
        return True

    def _take_ground(self, work: Work, news: str = "") -> None:
        before = self.bench.work
        lost = len(before.position.teams) - len(work.position.teams)
        losses = [counted(lost, "team")] if lost else []
        if before.painted and not work.painted:
            losses.append("your painting")
        if losses:
            news += f" The change took away {' and '.join(losses)}; Undo goes back."
        self.bench.change(work)
        if news:
            self.app.toast(news.strip())

    def _use_map(self, origin: Path | HexMap, legend: Path | None = None) -> None:
        self._last_map = origin if isinstance(origin, Path) else None
        legend = legend or (self._legends.get(origin) if isinstance(origin, Path) else None)
        self._take_ground(maps.with_map(self.bench.work, origin, legend))
        self._watch.note(self.bench.work.source)
        self._broken = None
        if self._last_map and legend:
            self._legends[self._last_map] = legend

    def _use_rules(self, path: Path | None) -> None:
        self._take_ground(maps.with_rules(self.bench.work, path))

    def _open(self, path: Path) -> None:
        work, unsaved = recording.work_of(read_demo(path)), self.bench.unsaved
        if unsaved:
            self.app.toast(f"What you had is kept as {keep_draft(self.bench.work)}")
        self.bench.change(work)
        self.bench.mark_saved()

    def _clear(self) -> None:
        self.bench.change(self.bench.work.at(EMPTY)._replace(steps=()))

    def _pick_map(self) -> None:
        work, made = self.bench.work, cache(partial(generate, fresh_seed()))
        rules, current = work.ground.rules, work.source and work.source.file
        entries = catalogue(Kind.MAP)
        if current and all(entry.path != current for entry in entries):
            entries.append(entry_for(current, Kind.MAP))
        random = Option(
            "Random map", "", lambda: picker.map_preview(made(), rules),
            lambda: self._use_map(made()),
        )  # fmt: skip
        options = [
            Option(
                entry.name,
                picker.note(entry),
                partial(picker.map_preview, entry.path, rules, self._legends.get(entry.path)),
                partial(self._use_map, entry.path),
                entry.path == current,
            )
            for entry in entries
        ]
        self.app.push(Picker(self.app, "Map", [random, *options], Kind.MAP))

    def _pick_rules(self) -> None:
        current = self.bench.work.house_rules
        options = picker.rules_options(catalogue(Kind.RULES), current, self._use_rules)
        self.app.push(Picker(self.app, "House rules", options, Kind.RULES))

    def _pick_demo(self) -> None:
        def option(listed: Listed) -> Option:
            about = listed.problem or listed.summary or str(listed.file)
            preview = partial(picker.words, listed.title, about)
            note = "yours" if listed.chapter == OWN else ""
            return Option(listed.title, note, preview, partial(self._open, listed.file))

        demos = sorted(all_demos(), key=lambda listed: listed.chapter != OWN)
        self.app.push(Picker(self.app, "Open a demonstration", list(map(option, demos))))

    def draw(self, ui: Ui, column: Box) -> None:
        work = self.bench.work
        name, tip = work.ground.board.map.name or "A sketch", "The teams that still fit are kept."
        picker.opener(ui, field(ui, column, "Map"), "Choose a map", name, self._pick_map, tip)
        name = "Standard" if work.ground.rules == standard_rules() else "The demonstration's"
        name, tip = work.house_rules.stem if work.house_rules else name, "Play under house rules."
        picker.opener(ui, field(ui, column, "Rules"), "House rules", name, self._pick_rules, tip)
        tip = "Go on from its last step, or change its captions."
        kit.button(ui, column.cut_top(ROW, 5), "Open a demonstration", self._pick_demo, tip=tip)
        empty = work.position == EMPTY and not work.steps
        kit.button(
            ui, column.cut_top(ROW, 12), "Clear the table", self._clear,
            tip="Remove every team and step. Undo brings them back.",
            disabled="There is nothing on it." if empty else "",
        )  # fmt: skip
        if self.problem:
            ui.paragraph(column, self.problem, theme.SMALL.tinted(ui.palette.bad), links=False)
        if work.source:
            words = f"Save {work.source.file.name} in Tiled, and the map here changes with it."
            ui.paragraph(column, words, theme.SMALL, links=False)
