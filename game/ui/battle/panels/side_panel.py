"""The head and foot of the side panel: whose decision it is, and the buttons."""

from collections.abc import Sequence

from game.ui import kit
from game.ui.battle.panels.cards import Card
from game.ui.kit import Box, Ui, theme
from game.world.components import Side


def draw_decider(ui: Ui, row: Box, side: Side, words: str) -> None:
    """Draw a banner that says whose decision it is, which matters most in hotseat."""
    ui.fill(row, ui.palette.sides[side], 0 if side else 9)
    style = theme.STRONG.tinted(theme.ink_on(ui.palette.sides[side]))
    ui.text(row.inset(8, 0), words, style, "centre", may_shorten=True)


def draw_player(ui: Ui, row: Box, side: Side, words: str) -> None:
    """Name the side whose orders are being watched."""
    kit.side_badge(ui, row.cut_left(16), side)
    ui.text(row, words, theme.BODY.tinted(theme.QUIET), may_shorten=True)


def draw_buttons(ui: Ui, panel: Box, main: Card, lesser: Sequence[Card], *, lit: bool) -> None:
    """Draw the main button and the lesser ones, in room cut off the bottom of `panel`."""
    ui.keep_clear.append(gold := panel.cut_bottom(42, 6))
    kit.button(
        ui, gold, main.title, main.press, primary=lit,
        action="end_phase", tip=main.tip, disabled=main.disabled, name="Main button",
    )  # fmt: skip
    boxes = panel.cut_bottom(28).columns(len(lesser), 6) if lesser else ()
    for box, card in zip(boxes, lesser, strict=True):
        kit.button(
            ui, box, card.title, card.press,
            action=card.action, tip=card.tip, disabled=card.disabled,
        )  # fmt: skip
