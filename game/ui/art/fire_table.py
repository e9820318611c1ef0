"""The fire table, with a column and a cell lit."""

from collections.abc import Callable
from functools import partial

from game.battle.text.formatting import cell_meaning, cell_text
from game.rules.data import RulesData, fire_result
from game.ui.kit import Box, Ui, Widget, theme

FIRE_TABLE_SIZE = (320, 204)
"""The least that shows the standard table."""

_STYLE = theme.Style(13)


def _shade(ui: Ui, cell: str) -> theme.Colour:
    result, palette = fire_result(cell), ui.palette
    if result.eliminated:
        return theme.mix(theme.CARD, palette.retreats, 0.4)
    if result.points:
        return theme.mix(theme.CARD, palette.pinned, 0.3)
    return theme.CARD if result.roll is None else theme.mix(theme.CARD, palette.points, 0.16)


def fire_table(
    ui: Ui,
    box: Box,
    rules: RulesData,
    column: int = 0,
    roll: int | None = None,
    edit: Callable[[int, int], object] | None = None,
) -> None:
    """`column` counts from 1, and 0 lights none; `roll` is the total of the two dice.

    A click on a cell calls `edit` with its roll and its column.
    """
    rows = box.rows(len(rules.fire_table) + 1, 1)
    heads = rows[0].columns(rules.last_column + 1, 1)
    for number, place in enumerate(heads):
        style = theme.SECTION if number and number == column else theme.SMALL
        ui.text(place, str(number or "2d6"), style, "centre", may_shorten=True)
    for row, (total, cells) in zip(rows[1:], sorted(rules.fire_table.items()), strict=True):
        label, *places = row.columns(len(cells) + 1, 1)
        style = theme.SECTION if total == roll else theme.SMALL
        ui.text(label, str(total), style, "centre", may_shorten=True)
        for number, (place, cell) in enumerate(zip(places, cells, strict=True), 1):
            came_up, shade = (number, total) == (column, roll), _shade(ui, cell)
            lit = theme.mix(shade, theme.ACCENT, 0.22) if number == column else shade
            ui.fill(place, theme.ACCENT if came_up else lit)
            ink = theme.INK if came_up else theme.TEXT if column in (0, number) else theme.QUIET
            ui.text(place, cell_text(cell), _STYLE.tinted(ink), "centre", may_shorten=True)
            if place.collidepoint(ui.mouse):
                burns = "; on a double, woods and buildings catch fire" if "*" in cell else ""
                tip = f"{cell_meaning(cell).capitalize()}{burns} (6.2)"
                if edit:
                    press, tip = partial(edit, total, number), f"{tip}\nClick to change it."
                    ui.add(Widget("fire table", place, tip, press, focusable=False))
                else:
                    ui.tip(place, tip, "fire table")
    if 0 < column < len(heads):
        lit_column = Box(heads[column].x, box.y, heads[column].w, box.h)
        ui.outline(lit_column.inset(-1), theme.ACCENT, 3, 1)
