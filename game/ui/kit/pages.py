"""The frame that every full-screen page shares, and the parts of a form."""

from game.ui.kit import theme
from game.ui.kit.controls import button
from game.ui.kit.layout import Box
from game.ui.kit.ui import Callback, Ui


def page(ui: Ui, title: str, back: Callback, *, about: str = "", width: int = 1600) -> Box:
    """Clear the window and draw a title bar. Returns the body, centred and at most `width` wide."""
    body = ui.screen
    ui.fill(body, theme.TABLE)
    bar = body.cut_top(56, 0)
    ui.panel(bar)
    bar = bar.inset(theme.MARGIN, 10)
    button(ui, bar.cut_left(104, 20), "Back", back, action="back")
    heading = bar.cut_left(ui.width(title, theme.HEADING), 20)
    ui.text(heading, title, theme.HEADING, may_shorten=True)
    ui.text(bar, about, theme.BODY.tinted(theme.QUIET), may_shorten=True)
    return body.inset(theme.MARGIN).centred(width, body.h)


def group(ui: Ui, box: Box, title: str = "") -> Box:
    """A rounded panel with a heading. Returns its inside."""
    ui.panel(box, theme.PANEL, 10)
    inside = box.inset(theme.MARGIN)
    if title:
        section(ui, inside, title)
    return inside


def section(ui: Ui, column: Box, title: str) -> None:
    """A small heading, cut off the top of `column`."""
    ui.text(column.cut_top(theme.SECTION.line), title.upper(), theme.SECTION, may_shorten=True)


def field(ui: Ui, column: Box, label: str, label_width: int = 140) -> Box:
    """A labelled row, cut off the top of `column`. Returns the place for its control."""
    row = column.cut_top(theme.ROW)
    ui.text(row.cut_left(label_width), label)
    return row
