"""The log in the side panel, newest first, with the dice of every roll."""

from collections.abc import Callable
from functools import partial

from game.rules import events as ev
from game.ui import kit
from game.ui.battle.log import Line
from game.ui.battle.roll_report import draw_dice
from game.ui.kit import Box, Ui, Widget, theme

_ROW, _DIE, _MOST_DICE = 42, 19, 7
_HEADLINE = theme.Style(13)


def draw_log(
    ui: Ui,
    box: Box,
    lines: list[Line],
    count: int,
    chosen: int | None,
    choose: Callable[[int], object],
) -> None:
    """The first `count` lines. `chosen` is the report that is open."""
    if box.h < 2 * _ROW:
        return
    kit.section(ui, box, "Log")
    with kit.scroll_area(ui, box, "Log") as column:
        rows = column.cut_top(count * _ROW, 0)
        first = max(0, (box.y - rows.y) // _ROW)
        for place in range(first, min(count, first + box.h // _ROW + 2)):
            number = count - 1 - place
            line, row = lines[number], Box(rows.x, rows.y + place * _ROW, rows.w, _ROW)
            words = line.words
            told = (words.headline, words.sum, words.outcome, f"Click to see where ({words.rule}).")
            tip = "\n".join(filter(None, told))
            widget = ui.add(Widget(f"log {number}", row, tip, partial(choose, number), nested=True))
            if line.report == chosen or widget.name in (ui.hovered, ui.focus):
                ui.fill(row, theme.CARD, 4)
            _draw_line(ui, row.inset(2), line)


def _draw_line(ui: Ui, row: Box, line: Line) -> None:
    words = line.words
    kit.side_badge(ui, row.cut_left(9, 6), words.side, 9)
    if isinstance(line.event, ev.TurnBegan):
        ui.text(row, words.headline, theme.SECTION, may_shorten=True)
        return
    if line.dice or words.outcome:
        below = row.cut_bottom(_DIE, 0)
        count, outcome = len(line.dice), words.outcome
        if count > _MOST_DICE:
            outcome = f"{count} dice: {outcome}"
        elif count:
            draw_dice(ui, below.cut_left(count * (_DIE + 3), 3), line, _DIE)
        ui.text(below, outcome, theme.SMALL, may_shorten=True)
    ui.text(row, words.headline, _HEADLINE, may_shorten=True)
