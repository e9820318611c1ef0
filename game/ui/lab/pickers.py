"""Choosing one of many: a card that shows the choice, and a dialog of all of them."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.ui import kit
from game.ui.art.counters import CounterLook, counter
from game.ui.kit import Box, Ui, theme
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App

_ACROSS, _ROW, _WIDTH = 3, 58, 900


class Option(NamedTuple):
    key: str
    title: str
    detail: str
    look: CounterLook | None = None


class Picker(NamedTuple):
    name: str
    options: Sequence[Option]
    chosen: str
    choose: Callable[[str], object]

    def draw(self, app: "App", ui: Ui, box: Box, tip: str) -> None:
        """A click opens the dialog; the left and right keys go through the options."""
        index = [option.key for option in self.options].index(self.chosen)

        def step(by: int) -> None:
            self.choose(self.options[(index + by) % len(self.options)].key)

        def press() -> None:
            app.push(PickDialog(app, self))

        inside = kit.opener(ui, box, self.name, press, tip=tip, step=step)
        _draw_option(ui, inside, self.options[index])


def _draw_option(ui: Ui, box: Box, option: Option) -> None:
    if option.look:
        ui.image(box.cut_left(38, 14), counter(option.look, ui.px(38), ui.palette))
    if box.h < 2 * theme.SMALL.line:
        title = box.cut_left(ui.width(option.title, theme.STRONG))
        ui.text(box, option.detail, theme.SMALL, "right", may_shorten=True)
    else:
        title, detail = box.rows(2, 0)
        ui.text(detail, option.detail, theme.SMALL, may_shorten=True)
    ui.text(title, option.title, theme.STRONG, may_shorten=True)


class PickDialog(Scene):
    modal = True

    def __init__(self, app: "App", picker: Picker) -> None:
        super().__init__(app)
        self._picker = picker
        self.ui.focus = f"pick: {picker.chosen}"

    def draw(self, ui: Ui) -> None:
        name, options, chosen, _ = self._picker
        rows = math.ceil(len(options) / _ACROSS)
        height = min(660, 2 * theme.MARGIN + 48 + rows * (_ROW + theme.GAP))
        with ui.floating(ui.screen.centred(_WIDTH, height)) as inside:
            bar = inside.cut_top(theme.ROW, 12)
            kit.button(ui, bar.cut_right(116), "Cancel", self.back, action="back")
            ui.text(bar, f"Choose the {name}", theme.HEADING)
            with kit.scroll_area(ui, inside, "options") as column:
                places = (box for _ in range(rows) for box in column.cut_top(_ROW).columns(_ACROSS))
                for option, box in zip(options, places, strict=False):
                    press, lit = partial(self._pick, option.key), option.key == chosen
                    card = kit.card(ui, box, f"pick: {option.key}", press, selected=lit)
                    _draw_option(ui, card, option)

    def _pick(self, key: str) -> None:
        self.app.pop()
        self._picker.choose(key)
