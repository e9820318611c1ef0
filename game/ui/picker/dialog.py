"""The one dialog that picks from a list, with a preview of the option in hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.files.catalogue import FOLDERS, CatalogueEntry
from game.files.folders import home
from game.files.kinds import FileKind
from game.files.paths import on_disk, typed_path
from game.files.problems import FileError
from game.ui import kit
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene, Shell

Preview = Callable[[Ui, Box], None]


class Option(NamedTuple):
    label: str
    note: str
    preview: Callable[[], Preview]
    """Makes the option's preview. It may read a file, and so raise FileError."""
    choose: Callback
    current: bool = False


class Picker(Scene):
    """With a `kind`, a file's path may be typed too. The scene beneath takes it as if dropped."""

    modal = True

    def __init__(
        self, app: Shell, title: str, options: Sequence[Option], kind: FileKind | None = None
    ):
        super().__init__(app)
        self._title, self._options, self._kind = title, options, kind
        self._select(next((n for n, option in enumerate(options) if option.current), 0))
        self.ui.focus = "choices"

    def draw(self, ui: Ui) -> None:
        with ui.floating(ui.screen.centred(980, 650)) as inside:
            ui.text(inside.cut_top(30, 12), self._title, theme.HEADING, may_shorten=True)
            foot = inside.cut_bottom(theme.ROW, 12)
            kit.scroll_list(
                ui,
                inside.cut_left(370, theme.MARGIN),
                "choices",
                [option.label for option in self._options],
                self._selected,
                self._select,
                choose=self._choose,
                draw_row=lambda row, n: draw_row(ui, row, *self._options[n][:2]),
            )
            self._preview(ui, inside)
            cancel, choose = foot.cut_right(260).columns(2)
            kit.button(ui, cancel, "Cancel", self.back, action="back", tip="Change nothing.")
            take = partial(self._choose, self._selected)
            tip = self._options[self._selected].label
            kit.button(ui, choose, "Choose", take, primary=True, tip=tip, disabled=self._fault)
            if self._kind:
                tip = "Type the path of a file that isn't listed."
                kit.button(ui, foot.cut_left(130, 12), "Open a file…", self._ask_for_path, tip=tip)
                where = f"Drop a file on the window, or keep it in {home(FOLDERS[self._kind])}"
                ui.text(foot, where, theme.SMALL, may_shorten=True)

    def _ask_for_path(self, typed: str = "") -> None:
        words = "Type or paste its path."
        ask = dialogs.AskText(
            self.app, "Open a file", words, self._open_path, value=typed, verb="Open", limit=1000
        )
        self.app.push(ask)

    def _open_path(self, typed: str) -> None:
        self.app.pop()
        try:
            if not self.app.scene.dropped(on_disk(typed_path(typed))):
                self.app.refuse("That file can't be opened here.")
        except FileError:
            self.app.push(self)
            self._ask_for_path(typed)  # beneath the message, so that a slip can be mended
            raise

    def _select(self, index: int) -> None:
        self._selected, self._fault = index, ""
        try:
            self._preview = self._options[index].preview()
        except FileError as error:
            self._fault = "This file has a fault. Mend it, and pick it again."
            self._preview = words("There is a problem with this file", str(error))

    def _choose(self, index: int) -> None:
        self._select(index)
        if self._fault:
            self.app.refuse(self._fault)
        else:
            self.app.pop()
            self._options[index].choose()


def draw_row(ui: Ui, row: Box, label: str, remark: str) -> None:
    ui.text(row.cut_right(ui.width(remark, theme.SMALL), 4), remark, theme.SMALL)
    ui.text(row, label, may_shorten=True)


def opener(ui: Ui, box: Box, name: str, chosen: str, press: Callback, tip: str) -> None:
    """A button that shows what is chosen, and opens a picker."""
    ui.text(kit.opener(ui, box, name, press, tip=tip), chosen, may_shorten=True)


def uncovered(scene: Scene) -> bool:
    """Whether a dropped file is for this scene. Any one dialog over it is closed."""
    if scene.app.scene.modal and scene.app.stack[-2] is scene:
        scene.app.pop()
    return scene.app.scene is scene


def note(entry: CatalogueEntry) -> str:
    return "yours" if entry.own else ""


def words(title: str, text: str) -> Preview:
    def draw(ui: Ui, box: Box) -> None:
        ui.text(box.cut_top(28), title, theme.HEADING, may_shorten=True)
        with kit.scroll_area(ui, box, "preview") as column:
            ui.paragraph(column, text)

    return draw
