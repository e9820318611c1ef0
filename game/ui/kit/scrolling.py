"""Areas and lists that scroll."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Scroll, Ui, Widget

_ENDLESS = 10_000_000
_BAR = 12


@contextmanager
def scroll_area(ui: Ui, box: Rect, name: str, *, follow_end: bool = False) -> Iterator[Box]:
    """Gives an endless column to `cut_top` from. `ui.scrolls[name]` is its position.

    With `follow_end`, as for a log, it stays at the end until the player scrolls away.
    """
    scroll = ui.scrolls.setdefault(name, Scroll())
    at_end = scroll.offset >= scroll.end
    scroll.viewport, offset = Box(box), scroll.offset
    column = Box(box.x, box.y - offset, box.w - _BAR, _ENDLESS)
    outer, ui.scrolling = ui.scrolling, scroll
    try:
        ui.add(Widget(name, box, nested=True))
        with ui.clipped(box):
            yield column
        scroll.length = column.top - (box.y - offset)
        scroll.move(scroll.end if follow_end and at_end else 0)
        ui.unsettled |= scroll.offset != offset
        if scroll.end:
            _bar(ui, scroll, name)
    finally:
        ui.scrolling = outer


def _bar(ui: Ui, scroll: Scroll, name: str) -> None:
    track = Box(scroll.viewport).cut_right(_BAR - 2)
    height = min(track.h, max(28, track.h * track.h // scroll.length))
    travel = max(1, track.h - height)

    def drag(mouse: tuple[int, int]) -> None:
        scroll.move((mouse[1] - track.y - height / 2) / travel * scroll.end - scroll.offset)

    def key(chord: str) -> bool:
        by = {"up": -48, "down": 48, "home": -scroll.end, "end": scroll.end}.get(chord, 0)
        scroll.move(by)
        return by != 0

    bar = ui.add(Widget(f"{name}: scroll bar", track, key=key, drag=drag, nested=True))
    thumb = Rect(track.right - 6, track.y + travel * scroll.offset // scroll.end, 6, height)
    lit = bar.name in (ui.hovered, ui.pressed, ui.focus)
    ui.fill(thumb, theme.TEXT if lit else theme.HOVER, 3)


def scroll_list(
    ui: Ui,
    box: Rect,
    name: str,
    labels: Sequence[str],
    selected: int | None,
    select: Callable[[int], object],
    *,
    choose: Callable[[int], object] | None = None,
    row_height: int = theme.ROW,
    draw_row: Callable[[Box, int], object] | None = None,
) -> None:
    """Rows named 'name: label'. Enter, or a click on the selected row, calls `choose`.

    `draw_row(inside, index)` draws a row in place of its label; only rows in view are drawn.
    """
    pitch = row_height + 4

    def key(chord: str) -> bool:
        now = -1 if selected is None else selected
        moves = {"up": now - 1, "down": now + 1, "home": 0, "end": len(labels) - 1}
        if chord in moves and 0 <= moves[chord] < len(labels):
            select(moves[chord])
            return True
        return False

    enter = partial(choose, selected) if choose and selected is not None else None
    whole = ui.add(Widget(name, box, press=enter, key=key))
    with scroll_area(ui, box, f"{name}: rows") as column:
        rows = column.cut_top(max(0, len(labels) * pitch - 4), 0)
        first = max(0, (box.y - rows.y) // pitch)
        for index in range(first, min(len(labels), first + box.h // pitch + 2)):
            row = Box(rows.x, rows.y + index * pitch, rows.w, row_height)
            press = enter if enter and index == selected else partial(select, index)
            part = Widget(f"{name}: {labels[index]}", row, "", press, focusable=False, nested=True)
            lit = ui.add(part).name == ui.hovered or index == selected
            ui.fill(row, theme.CONTROL if lit else theme.CARD, theme.RADIUS)
            if index == selected:
                ui.outline(row, theme.TEXT if ui.focus == whole.name else theme.ACCENT)
            if draw_row:
                draw_row(row.inset(12, 4), index)
            else:
                ui.text(row.inset(12, 0), labels[index], may_shorten=True)
    scroll = ui.scrolls[f"{name}: rows"]
    if selected is None:
        ui.ring(whole)
    elif scroll.followed != selected:
        scroll.followed, ui.unsettled = selected, True
        scroll.reveal(Rect(rows.x, rows.y + selected * pitch, rows.w, row_height))
