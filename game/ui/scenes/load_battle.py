"""The load screen, and Continue."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from pygame import Surface

from game.battle.words import capitalised
from game.files.folders import typed_path
from game.files.match import Match
from game.files.problems import FileError
from game.files.saves import shelf
from game.files.saves.read import read_save
from game.ui import dialogs, kit, scenes
from game.ui.app import App
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.portrait import portrait
from game.ui.result import telling
from game.ui.scene import Scene

Shelf = Literal["all", "named", "autosaves"]

_SHELVES: dict[Shelf, str] = {"all": "Latest", "named": "Your saves", "autosaves": "All autosaves"}
_ABOUT: dict[Shelf, str] = {
    "all": "Your saves, and the newest autosave of each battle.",
    "named": "The saves that you have named.",
    "autosaves": "Older autosaves too: the last few turns of each battle.",
}
_ROW = 84
_THUMBNAIL = (108, 76)
_QUIET = theme.BODY.tinted(theme.QUIET)
_MOST_KEPT = 60


def continue_battle(app: App) -> Scene:
    """The newest unfinished autosave that opens; or else a dialog that says why none did."""
    failures = []
    for path in shelf.unfinished():
        try:
            match = read_save(path)
        except FileError as error:
            failures.append(str(error))
            continue
        if failures:
            app.toast("The newest autosave is damaged, so this is an older one.")
        return _resumed(app, match)
    words = failures[0] if failures else "No autosave holds an unfinished battle."
    return dialogs.message(app, "There is no battle to continue", words)


def _resumed(app: App, match: Match) -> Scene:
    return scenes.load("battle:resume")(app, match)


class Listed(NamedTuple):
    path: Path
    written: float
    name: str


class Glance(NamedTuple):
    """What a row shows of a save."""

    title: str
    stage: str
    sides: str
    date: datetime
    thumbnail: Surface


class LoadScene(Scene):
    """Saves are read one a frame, and only those in view, so a long list opens at once."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf: Shelf = "all"
        self._elsewhere: list[Listed] = []
        self._rows: list[Listed] = []
        self._selected: int | None = None
        self._glances: dict[Listed, Glance | FileError] = {}
        self._wanted: list[Listed] = []
        self._large: tuple[object, Surface | None] = (None, None)
        self._large_wanted: tuple[Listed, tuple[int, int]] | None = None
        self.ui.focus = "saves"

    def shown(self) -> None:
        chosen = self._chosen
        self._rows = [*self._elsewhere, *_listing(self._shelf)]
        paths = [row.path for row in self._rows]
        nearest = min(self._selected or 0, len(paths) - 1) if paths else None
        self._selected = paths.index(chosen.path) if chosen and chosen.path in paths else nearest

    @property
    def busy(self) -> bool:
        return bool(self._wanted) or self._large_wanted not in (None, self._large[0])

    def update(self, dt: float) -> None:
        if self._wanted:
            if len(self._glances) > _MOST_KEPT:
                del self._glances[next(iter(self._glances))]
            row = self._wanted.pop(0)
            self._glances[row] = self._glance(row)
        elif self._large_wanted and self.busy:
            row, size = self._large_wanted
            try:
                self._large = (row, size), portrait(read_save(row.path), size, self.app.palette)
            except FileError as error:
                self._large, self._glances[row] = ((row, size), None), error

    def actions(self) -> Mapping[str, Callback]:
        return {"confirm": self._load} if self._chosen else {}

    def dropped(self, path: Path) -> bool:
        if self.app.scene is not self:
            return False
        self._fetch(path)
        return True

    def draw(self, ui: Ui) -> None:
        about = "A save from elsewhere can be dropped on this window."
        body = kit.page(ui, "Load a battle", self.back, about=about)
        self._wanted, self._large_wanted = [], None
        left = body.cut_left(max(540, body.w * 2 // 5), theme.MARGIN)
        top = left.cut_top(theme.ROW, 12)
        tip = "Type or paste the path of a save, such as one that you were sent."
        kit.button(ui, top.cut_right(140), "Open a file", self._ask_for_path, tip=tip)
        kit.choice(ui, top, "shelf", _SHELVES, self._shelf, self._show_shelf, tips=_ABOUT)
        if not (chosen := self._chosen):
            words = "There are no saves here yet. A battle saves itself as you play."
            ui.paragraph(kit.group(ui, left), words, _QUIET)
            ui.panel(body, theme.PANEL, 10)
            return
        self._draw_details(ui, kit.group(ui, body), chosen)
        kit.scroll_list(
            ui, left, "saves", [row.name for row in self._rows], self._selected, self._select,
            choose=lambda _: self._load(), row_height=_ROW, draw_row=partial(self._draw_row, ui),
        )  # fmt: skip

    @property
    def _chosen(self) -> Listed | None:
        return None if self._selected is None else self._rows[self._selected]

    def _seen(self, row: Listed) -> Glance | FileError | None:
        if row not in self._glances and row not in self._wanted:
            self._wanted.append(row)
        return self._glances.get(row)

    def _glance(self, row: Listed) -> Glance | FileError:
        try:
            match = read_save(row.path, picture=False)
        except FileError as error:
            return error
        size = self.ui.px(_THUMBNAIL[0]), self.ui.px(_THUMBNAIL[1])
        return Glance(
            match.title,
            telling.stage(match.journal.battle.world),
            telling.line_up(match),
            match.saved or datetime.now(),
            portrait(match, size, self.app.palette),
        )

    def _draw_row(self, ui: Ui, box: Box, index: int) -> None:
        row = self._rows[index]
        glance, frame = self._seen(row), box.cut_left(_THUMBNAIL[0], 12)
        first, second, third = box.inset(0, 5).rows(3, 0)
        if isinstance(glance, Glance):
            ui.picture(frame, glance.thumbnail)
            date = _spelt(glance.date)
            ui.text(first.cut_right(ui.width(date, theme.SMALL)), date, theme.SMALL)
            ui.text(second, f"{glance.title} · {glance.stage}", may_shorten=True)
            ui.text(third, glance.sides, theme.SMALL, may_shorten=True)
        else:
            ui.fill(frame, theme.TABLE, 4)
        if isinstance(glance, FileError):
            ui.text(frame, "?", theme.TITLE.tinted(ui.palette.bad), "centre")
            ui.text(second, "Can't be opened", theme.BODY.tinted(ui.palette.bad))
            ui.text(third, capitalised(glance.problem.cause), theme.SMALL, may_shorten=True)
        ui.text(first, row.name, theme.STRONG, may_shorten=True)

    def _draw_details(self, ui: Ui, box: Box, row: Listed) -> None:
        glance = self._seen(row)
        broken = "This file can't be opened." if isinstance(glance, FileError) else ""
        buttons = box.cut_bottom(theme.ROW, 12)
        tip = "Go on from where it was saved."
        kit.button(
            ui, buttons.cut_right(150), "Load", self._load, primary=True, tip=tip, disabled=broken
        )
        tip = "Go through it from the start, and take it over at any point."
        kit.button(
            ui, buttons.cut_right(180), "Watch the replay", self._watch, tip=tip, disabled=broken
        )
        tip = "Delete this file. You are asked first."
        kit.button(ui, buttons.cut_left(110), "Delete", self._ask_to_delete, tip=tip)
        ui.text(box.cut_bottom(18), str(row.path), theme.SMALL, may_shorten=True)
        if isinstance(glance, Glance):
            ui.text(box.cut_top(28, 0), glance.title, theme.HEADING, may_shorten=True)
            ui.text(box.cut_top(22, 0), glance.stage, may_shorten=True)
            ui.text(box.cut_top(22, 12), glance.sides, _QUIET, may_shorten=True)
            self._large_wanted = row, ui.pixels(box).size
            made_for, large = self._large
            if large and made_for == self._large_wanted:
                ui.image(box, large)
            else:
                ui.picture(box, glance.thumbnail)
        elif glance:
            ui.text(box.cut_top(28), "This file can't be opened", theme.HEADING)
            problem = glance.problem
            words = f"{capitalised(problem.cause)[:600]}. {problem.mend}"
            ui.paragraph(box, words, links=False)

    def _select(self, index: int) -> None:
        self._selected = index

    def _show_shelf(self, chosen: Shelf) -> None:
        self._shelf = chosen
        self.shown()

    def _load(self) -> None:
        if self._chosen:
            self.app.replace(_resumed(self.app, read_save(self._chosen.path)))

    def _watch(self) -> None:
        if self._chosen:
            match = read_save(self._chosen.path)
            self.app.push(scenes.load("replay:ReplayScene")(self.app, match))

    def _ask_for_path(self) -> None:
        def fetch(typed: str) -> None:
            self._fetch(typed_path(typed))

        words = "Type or paste the path of the save."
        self.app.push(
            dialogs.AskText(self.app, "Open a file", words, fetch, verb="Open", limit=999)
        )

    def _fetch(self, path: Path) -> None:
        """List a save from elsewhere, first and selected. Raises FileError."""
        saved = read_save(path, picture=False).saved
        row = Listed(path.absolute(), saved.timestamp() if saved else 0, path.stem)
        self._elsewhere = [row, *(other for other in self._elsewhere if other.path != row.path)]
        self._glances.pop(row, None)
        self._selected = None
        self.shown()

    def _ask_to_delete(self) -> None:
        if row := self._chosen:
            words = f"This deletes {row.path} for good."
            buttons = {"Delete it": partial(self._delete, row), "Keep it": None}
            self.app.push(dialogs.Dialog(self.app, "Delete this save?", words, buttons))

    def _delete(self, row: Listed) -> None:
        shelf.delete(row.path)
        self._elsewhere = [other for other in self._elsewhere if other.path != row.path]
        self.shown()


def _listing(shown: Shelf) -> list[Listed]:
    named = [Listed(path, written, path.stem) for written, path in shelf.named_saves()]
    autosaves = shelf.autosaves()
    if shown == "all":
        autosaves = list({each.battle: each for each in reversed(autosaves)}.values())
    automatic = [Listed(each.path, each.written, "Autosave") for each in autosaves]
    rows = {"all": named + automatic, "named": named, "autosaves": automatic}[shown]
    return sorted(rows, key=lambda row: row.written, reverse=True)


def _spelt(date: datetime) -> str:
    with suppress(OverflowError, OSError, ValueError):
        date = date.astimezone()
    return f"{date.day} {date:%b %Y, %H:%M}"
