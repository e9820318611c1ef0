"""A card that shows the team, weapon or terrain that is chosen, and opens the picker."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui import kit
from game.ui.art.counters import CounterLook, counter
from game.ui.kit import Box, Ui, theme
from game.ui.picker.dialog import Option, Picker, Preview
from game.ui.shell.scene import Shell


class Choice(NamedTuple):
    key: str
    title: str
    detail: str
    preview: Callable[[], Preview]
    look: CounterLook | None = None


def draw_choice_card(
    app: Shell,
    ui: Ui,
    box: Box,
    name: str,
    choices: Sequence[Choice],
    chosen: str,
    choose: Callable[[str], object],
    tip: str,
) -> None:
    """The left and right keys go through the choices too."""
    index = [choice.key for choice in choices].index(chosen)

    def step(by: int) -> None:
        choose(choices[(index + by) % len(choices)].key)

    def press() -> None:
        options = [
            Option(title, detail, preview, partial(choose, key), key == chosen)
            for key, title, detail, preview, _ in choices
        ]
        app.push(Picker(app, f"The {name}", options))

    _draw_choice(ui, kit.opener(ui, box, name, press, tip=tip, step=step), choices[index])


def _draw_choice(ui: Ui, box: Box, choice: Choice) -> None:
    if choice.look:
        ui.image(box.cut_left(38, 14), counter(choice.look, ui.px(38), ui.palette))
    if box.h < 2 * theme.SMALL.line:
        title = box.cut_left(ui.width(choice.title, theme.STRONG))
        ui.text(box, choice.detail, theme.SMALL, "right", may_shorten=True)
    else:
        title, detail = box.rows(2, 0)
        ui.text(detail, choice.detail, theme.SMALL, may_shorten=True)
    ui.text(title, choice.title, theme.STRONG, may_shorten=True)
