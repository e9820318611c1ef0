"""Boxes for typed text: one line, or a few paragraphs."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.ui.kit import shapes, text, theme
from game.ui.kit.editing import EditedLine
from game.ui.kit.layout import Box
from game.ui.kit.ui import Callback, Ui, Widget


def text_entry(
    ui: Ui,
    box: Rect,
    name: str,
    value: str,
    change: Callable[[str], object],
    *,
    submit: Callback | None = None,
    placeholder: str = "",
    limit: int = 80,
    tip: str = "",
) -> None:
    """`change` gets the text after each edit; Enter calls `submit`."""
    inside = Box(box).inset(10, 3)
    place = ui.pixels(inside)

    line = partial(_edited, ui, name, value, limit)

    def typing(event: pygame.Event) -> None:
        edited = line()
        if event.type == pygame.TEXTINPUT:
            edited.insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            edited.composing = event.text
        elif event.type != pygame.KEYDOWN:
            _point(edited, event, place, ui.px(theme.BODY.size))
        elif edited.composing:
            return  # the key is the input method's
        elif event.key not in (pygame.K_RETURN, pygame.K_KP_ENTER):
            edited.key(ui.host.keys.chord_of(event))
        elif submit:
            submit()
        if edited.text != value:
            change(edited.text)

    widget = ui.add(Widget(name, box, tip, typing=typing))
    ui.fill(box, theme.TABLE, theme.RADIUS)
    if ui.focus == widget.name:
        with ui.clipped(inside):
            _draw_edited(ui, line(), place)
        ui.outline(box, theme.ACCENT)
    else:
        line().composing = ""
        style = theme.BODY if value else theme.BODY.tinted(theme.FAINT)
        ui.text(inside, value or placeholder, style, may_shorten=True)
        ui.outline(box, theme.HOVER, width=1)


def _edited(ui: Ui, name: str, value: str, limit: int) -> EditedLine:
    kept = ui.memory.get(name)
    if not isinstance(kept, EditedLine) or kept.text != value:
        kept = ui.memory[name] = EditedLine(value, limit, len(value), len(value))
    return kept


def text_area(
    ui: Ui, box: Rect, name: str, value: str, change: Callable[[str], object], *, limit: int
) -> None:
    """Text that wraps, in which Enter begins a paragraph. It scrolls to keep the caret in view."""
    place, size = ui.pixels(Box(box).inset(10, 6)), ui.px(theme.BODY.size)
    pitch, edited = ui.px(theme.BODY.line), _edited(ui, name, value, limit)
    rows = list(_rows(value, place.w - 4, size))
    row = max(number for number, (start, _) in enumerate(rows) if start <= edited.caret)
    caret_x = text.offset(value[rows[row][0] : edited.caret], limit, size)
    edited.scrolled = max(0, row + 1 - place.h // pitch, min(edited.scrolled, row))

    def move(x: int, to_row: int, select: bool) -> None:
        start, words = rows[max(0, min(len(rows) - 1, to_row))]
        gap = min(range(len(words) + 1), key=lambda gap: abs(text.offset(words, gap, size) - x))
        edited.move(start + gap, select)

    def up_or_down(chord: str) -> bool:
        if by := {"up": -1, "down": 1}.get(chord.removeprefix("shift+")):
            move(caret_x, row + by, chord.startswith("shift+"))
        return bool(by)

    def typing(event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            edited.insert(event.text)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            x, y = event.pos[0] - place.x, event.pos[1] - place.y
            move(x, edited.scrolled + y // pitch, event.type == pygame.MOUSEMOTION)
        elif event.type != pygame.KEYDOWN:
            return
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            edited.put("\n")
        elif not up_or_down(chord := ui.host.keys.chord_of(event)):
            edited.key(chord)
        if edited.text != value:
            change(edited.text)

    widget = ui.add(Widget(name, box, key=up_or_down, typing=typing))
    ui.fill(box, theme.TABLE, theme.RADIUS)
    ui.outline(box, theme.ACCENT if ui.focus == widget.name else theme.HOVER)
    for number, (start, words) in enumerate(rows[edited.scrolled :][: place.h // pitch]):
        top, ends = place.y + number * pitch, edited.selection
        left, right = (text.offset(words, max(0, end - start), size) for end in ends)
        if left < right:
            selected = Rect(place.x + left, top, right - left, pitch)
            shapes.fill(ui.surface, selected, theme.fade(theme.ACCENT, 110))
        ui.surface.blit(text.render(words, size, False, theme.TEXT), (place.x, top))
        ui.texts.append((words, Rect(), 0))
    if ui.focus == widget.name:
        top = place.y + (row - edited.scrolled) * pitch
        shapes.fill(ui.surface, Rect(place.x + caret_x, top, ui.px(2), pitch), theme.ACCENT)


def _rows(value: str, room: int, size: int) -> Iterator[tuple[int, str]]:
    """Each row of wrapped text, with the place in the text at which it starts."""
    start = 0
    for paragraph in value.split("\n"):
        at = start
        for words in text.wrap(paragraph, room, size):
            at = value.index(words, at) if words else start + len(paragraph)
            yield at, words
            at += len(words)
        start += len(paragraph) + 1


def _point(line: EditedLine, event: pygame.Event, place: Rect, size: int) -> None:
    if event.type == pygame.MOUSEBUTTONDOWN and getattr(event, "clicks", 1) > 1:
        line.select_all()
    elif event.type != pygame.MOUSEBUTTONUP:
        x, gaps = event.pos[0] - place.x + line.scrolled, range(len(line.text) + 1)
        nearest = min(gaps, key=lambda gap: abs(text.offset(line.text, gap, size) - x))
        line.move(nearest, select=event.type == pygame.MOUSEMOTION)


def _draw_edited(ui: Ui, line: EditedLine, place: Rect) -> None:
    """The caret doesn't blink, so that an idle window needn't redraw."""
    size, thick = ui.px(theme.BODY.size), ui.px(2)
    (start, end), shown, caret = line.selection, line.text, line.caret
    if line.composing:
        shown = shown[:start] + line.composing + shown[end:]
        end = caret = start + len(line.composing)
    pixels, at = text.render(shown, size, False, theme.TEXT), text.offset(shown, caret, size)
    room = place.w - thick
    line.scrolled = max(0, at - room, min(line.scrolled, at, pixels.width - room))
    whole = pixels.get_rect(x=place.x - line.scrolled, centery=place.centery)
    left, right = sorted(whole.x + text.offset(shown, gap, size) for gap in (start, end))
    if line.composing:
        shapes.fill(ui.surface, Rect(left, whole.bottom - thick, right - left, thick), theme.ACCENT)
    elif left < right:
        selected = Rect(left, whole.y, right - left, whole.h)
        shapes.fill(ui.surface, selected, theme.fade(theme.ACCENT, 110))
    ui.surface.blit(pixels, whole)
    shapes.fill(ui.surface, Rect(whole.x + at, whole.y, thick, whole.h), theme.ACCENT)
    ui.texts.append((shown, Rect(), 0))
