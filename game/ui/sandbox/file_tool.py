"""The Map tab: the map, its size and its file; house rules; and opening other work."""

from functools import cache, partial
from pathlib import Path

from game.battle.text.formatting import counted
from game.board.generator.generate import generate
from game.board.hex_map import COMPASS, Edge, HexMap, Season
from game.files.catalogue import catalogue, entry_for
from game.files.demos.catalogue import OWN, ListedDemo, all_demos
from game.files.demos.read import read_demo
from game.files.kinds import FileKind, kind_of
from game.files.maps.tiled import limits
from game.files.maps.tiled.tiles_in_use import NeedsLegendError
from game.files.missions.draft import Notes
from game.files.problems import FileError
from game.files.rules.read import standard_rules
from game.files.scenario import fresh_map_seed
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.picker import previews
from game.ui.picker.dialog import Option, Picker, note, opener, words
from game.ui.sandbox import maps, recording
from game.ui.sandbox.edit_history import EMPTY, EditHistory, Work
from game.ui.sandbox.exporting import save_map
from game.ui.sandbox.resizing import SMALLEST_SIDE, resized
from game.ui.sandbox.saving import keep_draft
from game.ui.sandbox.tool import ROW, Tool, field
from game.ui.shell import routes
from game.ui.shell.scene import Shell

TAKES = (FileKind.MAP, FileKind.LEGEND, FileKind.RULES, FileKind.DEMONSTRATION, FileKind.SCENARIO)


class FileTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._watch = maps.Watch()
        self._watch.note(history.work.source)
        self._legends: dict[Path, Path] = {}
        self._last_map: Path | None = None
        """The last map that was asked for, whether or not it could be read."""
        self._broken: tuple[Path, str] | None = None

    @property
    def problem(self) -> str:
        """Why the map's file, as last saved, can't be read."""
        source = self.history.work.source
        return self._broken[1] if self._broken and source and source.file == self._broken[0] else ""

    def prompt(self) -> str:
        return "Drop a map, house rules, a scenario or a demonstration on the window to use it."

    def take(self, path: Path) -> None:
        """Use a file of one of the kinds in `TAKES`. Raises FileError."""
        path, kind, source = path.absolute(), kind_of(path), self.history.work.source
        if kind is FileKind.DEMONSTRATION:
            self._open(path)
        elif kind is FileKind.SCENARIO:
            self.open_scenario(path)
        elif kind is FileKind.RULES:
            self._use_rules(path)
        elif kind is FileKind.MAP:
            self._use_map(path)
        elif file := self._last_map or (source and source.file):
            self._use_map(file, path)
        else:
            raise FileError(path, "", "a legend goes with a map", "Drop the map first, then this.")

    def watch(self, dt: float) -> bool:
        """Reload the map if its file has changed. Says whether that changed the work."""
        work = self.history.work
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
        same_map = fresh.battlefield.board.map == work.battlefield.board.map
        if same_map and fresh.picture == work.picture:
            return False
        self._take_battlefield(fresh, "The map was reloaded.")
        return True

    def _take_battlefield(self, work: Work, news: str = "") -> None:
        before = self.history.work
        lost = len(before.position.teams) - len(work.position.teams)
        losses = [counted(lost, "team")] if lost else []
        if before.painted and not work.painted:
            losses.append("your painting")
        if losses:
            news += f" The change took away {' and '.join(losses)}; Undo goes back."
        self.history.change(work)
        if news:
            self.app.toast(news.strip())

    def _use_map(self, origin: Path | HexMap, legend: Path | None = None) -> None:
        self._last_map = origin if isinstance(origin, Path) else None
        legend = legend or (self._legends.get(origin) if isinstance(origin, Path) else None)
        try:
            self._take_battlefield(maps.with_map(self.history.work, origin, legend))
        except NeedsLegendError:
            if legend or not self._last_map:
                raise
            rules, again = self.history.work.battlefield.rules, partial(self._use_map, origin)
            self.app.push(routes.ToLegend(self._last_map, rules, again))
            return
        self._watch.note(self.history.work.source)
        self._broken = None
        if self._last_map and legend:
            self._legends[self._last_map] = legend

    def _use_rules(self, path: Path | None) -> None:
        self._take_battlefield(maps.with_rules(self.history.work, path))

    def _open(self, path: Path) -> None:
        self._begin(recording.work_of(read_demo(path)))

    def open_scenario(self, path: Path) -> None:
        self._begin(maps.scenario_at(path))
        self.history.stamps.pop(path.absolute(), None)
        self._watch.note(self.history.work.source)

    def _begin(self, work: Work) -> None:
        if self.history.unsaved:
            self.app.toast(f"What you had is kept as {keep_draft(self.history.work)}")
        self.history.change(work)
        self.history.mark_saved()

    def _clear(self) -> None:
        work = self.history.work.at(EMPTY)
        self.history.change(work._replace(steps=(), notes=Notes(), opened=None))

    def _resize(self, edge: Edge, size: int, to: int) -> None:
        if work := resized(self.history.work, edge, to - size):
            self.history.change(work)
        else:
            self.app.refuse("A team or an objective is on that edge. Move it first.")

    def _set_season(self, season: Season) -> None:
        self.history.change(maps.in_season(self.history.work, season))

    def _draw_ground(self, ui: Ui, column: Box) -> None:
        hex_map = self.history.work.battlefield.board.map
        seasons, tip = {it: it.title() for it in Season}, "It changes the colours, and no rule."
        row = column.cut_top(ROW)
        kit.choice(ui, row, "Season", seasons, hex_map.season, self._set_season, tip=tip)
        kit.section(ui, column, f"{hex_map.width} by {hex_map.height} hexes")
        for edges, size in (
            ((Edge.TOP, Edge.BOTTOM), hex_map.height),
            ((Edge.LEFT, Edge.RIGHT), hex_map.width),
        ):
            for edge, box in zip(edges, column.cut_top(ROW, 5).columns(2, 5), strict=True):
                kit.stepper(
                    ui, box, f"{COMPASS[edge]} edge", size, (min(size, SMALLEST_SIDE), limits.SIDE),
                    partial(self._resize, edge, size), label=COMPASS[edge],
                    tip="Add a line of hexes on this side, or take one off.",
                )  # fmt: skip

    def _pick_map(self) -> None:
        work, made = self.history.work, cache(partial(generate, fresh_map_seed()))
        rules, current = work.battlefield.rules, work.source and work.source.file
        entries = catalogue(FileKind.MAP)
        if current and all(entry.path != current for entry in entries):
            entries.append(entry_for(current, FileKind.MAP))
        random = Option(
            "Random map", "", lambda: previews.map_preview(made(), rules),
            lambda: self._use_map(made()),
        )  # fmt: skip
        options = [
            Option(
                entry.name,
                note(entry),
                partial(previews.map_preview, entry.path, rules, self._legends.get(entry.path)),
                partial(self._use_map, entry.path),
                entry.path == current,
            )
            for entry in entries
        ]
        self.app.push(Picker(self.app, "Map", [random, *options], FileKind.MAP))

    def _pick_rules(self) -> None:
        current = self.history.work.house_rules
        options = previews.rules_options(catalogue(FileKind.RULES), current, self._use_rules)
        self.app.push(Picker(self.app, "House rules", options, FileKind.RULES))

    def _pick_demo(self) -> None:
        def option(listed: ListedDemo) -> Option:
            about = listed.problem or listed.summary or str(listed.file)
            preview = partial(words, listed.title, about)
            note = "yours" if listed.chapter == OWN else ""
            return Option(listed.title, note, preview, partial(self._open, listed.file))

        demos = sorted(all_demos(), key=lambda listed: listed.chapter != OWN)
        self.app.push(Picker(self.app, "Open a demonstration", list(map(option, demos))))

    def draw(self, ui: Ui, column: Box) -> None:
        work = self.history.work
        name = work.battlefield.board.map.name or "A sketch"
        tip = "The teams that still fit are kept."
        opener(ui, field(ui, column, "Map"), "Choose a map", name, self._pick_map, tip)
        name = "Standard" if work.battlefield.rules == standard_rules() else "Its own"
        name, tip = work.house_rules.stem if work.house_rules else name, "Play under house rules."
        opener(ui, field(ui, column, "Rules"), "House rules", name, self._pick_rules, tip)
        self._draw_ground(ui, column)
        save, tip = partial(save_map, self.app, self.history), "Keep what you have painted."
        kit.button(ui, column.cut_top(ROW, 5), "Save as a Tiled map…", save, tip=tip)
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
