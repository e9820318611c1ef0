"""Buttons and the controls that change a value.

Each is named by its label unless given a `name`. `disabled` is the reason why it can't be used.
Callbacks run between frames, never while a scene is drawing.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Align, Callback, Ui, Widget

T = TypeVar("T")

_PAD = 12


def _face(ui: Ui, widget: Widget, colour: Colour) -> Colour:
    if widget.disabled:
        return theme.mix(theme.PANEL, theme.CONTROL, 0.4)
    if ui.hovered != widget.name:
        return colour
    return theme.mix(colour, theme.INK if ui.pressed == widget.name else theme.TEXT, 0.13)


def _sideways(move: Callable[[int], object]) -> Callable[[str], bool]:
    def key(chord: str) -> bool:
        if chord in ("left", "right"):
            move(1 if chord == "right" else -1)
        return chord in ("left", "right")

    return key


def button_width(ui: Ui, label: str, action: str = "") -> int:
    hint = ui.host.keys.label(action)
    return ui.width(label, theme.STRONG) + 3 * _PAD + (ui.width(hint, theme.SMALL) if hint else 0)


def button(
    ui: Ui,
    box: Rect,
    label: str,
    press: Callback,
    *,
    primary: bool = False,
    action: str = "",
    tip: str = "",
    disabled: str = "",
    name: str = "",
    align: Align = "centre",
) -> None:
    """`action` shows that action's key as a hint; the scene's `actions` makes the key work."""
    hint = ui.host.keys.label(action)
    if hint:
        tip = f"{tip or label}\nKey: {hint}"
    widget = ui.add(Widget(name or label, box, tip, press, disabled))
    face = _face(ui, widget, theme.ACCENT if primary else theme.CONTROL)
    ink = theme.FAINT if disabled else theme.ink_on(face)
    ui.fill(box, face, theme.RADIUS)
    style = (theme.STRONG if primary else theme.BODY).tinted(ink)
    inside = Box(box).inset(_PAD if align == "left" else 4, 0)
    if hint and button_width(ui, label, action) <= box.w:
        inside = Box(box).inset(_PAD, 0)
        corner = inside.cut_right(ui.width(hint, theme.SMALL))
        ui.text(corner, hint, theme.SMALL.tinted(theme.mix(ink, face, 0.3)))
    ui.text(inside, label, style, align)
    ui.ring(widget)


def card(
    ui: Ui,
    box: Rect,
    name: str,
    press: Callback,
    *,
    selected: bool = False,
    tip: str = "",
    disabled: str = "",
) -> Box:
    """A button with a blank face. Returns its inside, to draw on."""
    widget = ui.add(Widget(name, box, tip, press, disabled))
    lit = ui.hovered == widget.name and not disabled
    ui.fill(box, theme.CONTROL if lit else theme.CARD, theme.RADIUS)
    if selected:
        ui.outline(box, theme.ACCENT)
    if ui.focus == widget.name:
        ui.outline(Box(box).inset(2 if selected else 0), theme.TEXT)
    return Box(box).inset(_PAD, 6)


def opener(
    ui: Ui,
    box: Rect,
    name: str,
    press: Callback,
    *,
    tip: str = "",
    step: Callable[[int], object] | None = None,
) -> Box:
    """A card that opens a list of options. Returns the place to show the chosen one.

    With `step`, the left and right keys go through the options.
    """
    inside = card(ui, box, name, press, tip=tip)
    if step:
        ui.widgets[name].key = _sideways(step)
    x, y = inside.cut_right(10).center
    ui.polygon([(x - 5, y - 3), (x + 5, y - 3), (x, y + 4)], theme.QUIET)
    return inside


def toggle(
    ui: Ui,
    box: Rect,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    *,
    tip: str = "",
    disabled: str = "",
    name: str = "",
) -> None:
    """A label with a switch at its right."""
    widget = ui.add(Widget(name or label, box, tip, lambda: change(not on), disabled))
    row = Box(box)
    track = row.cut_right(44).centred(44, 24)
    ui.text(row, label, theme.BODY.tinted(theme.FAINT if disabled else theme.TEXT))
    ui.fill(track, _face(ui, widget, theme.ACCENT if on else theme.HOVER), 12)
    if disabled or not on:
        ui.outline(track, theme.FAINT, 12, 1)  # or it is lost on a card
    knob = (track.right - 12 if on else track.left + 12, track.centery)
    ui.circle(knob, 8, theme.FAINT if disabled else theme.INK if on else theme.QUIET)
    if ui.focus == widget.name:
        ui.outline(track.inflate(8, 8), theme.TEXT, 16)


def choice(
    ui: Ui,
    box: Rect,
    name: str,
    options: Mapping[T, str],
    value: T,
    change: Callable[[T], object],
    *,
    tip: str = "",
    tips: Mapping[T, str] | None = None,
    disabled: str = "",
) -> None:
    """One of a few options, side by side. Each segment is named 'name: label'."""
    values = list(options)

    def move(by: int) -> None:
        change(values[((values.index(value) if value in values else -1) + by) % len(values)])

    whole = ui.add(Widget(name, box, tip, partial(move, 1), disabled, _sideways(move)))
    ui.fill(box, theme.TABLE, theme.RADIUS)
    ui.outline(box, theme.CONTROL, width=1)
    rest = Box(box).inset(3)
    widths = [ui.width(label, theme.STRONG) for label in options.values()]
    for n, (option, label) in enumerate(options.items()):
        segment = rest.cut_left(widths[n] + (rest.w - sum(widths[n:])) // (len(widths) - n), 0)
        about = (tips or {}).get(option, tip)
        part = Widget(f"{name}: {label}", segment, about, partial(change, option), disabled)
        part.focusable, part.nested = False, True
        ui.add(part)
        chosen = option == value
        if chosen or (ui.hovered == part.name and not disabled):
            ui.fill(segment, _face(ui, part, theme.ACCENT if chosen else theme.CARD), 5)
        ink = theme.FAINT if disabled else theme.INK if chosen else theme.QUIET
        ui.text(segment, label, (theme.STRONG if chosen else theme.BODY).tinted(ink), "centre")
    ui.ring(whole)


def stepper(
    ui: Ui,
    box: Rect,
    name: str,
    value: int,
    limits: tuple[int, int],
    change: Callable[[int], object],
    *,
    step: int = 1,
    label: str = "",
    tip: str = "",
    disabled: str = "",
) -> None:
    """A number, or `label` in its place, between buttons named 'name: −' and 'name: +'."""
    low, high = limits

    def move(by: int) -> None:
        if (moved := max(low, min(high, value + by * step))) != value:
            change(moved)

    whole = ui.add(Widget(name, box, tip, None, disabled, _sideways(move)))
    ui.fill(box, theme.TABLE, theme.RADIUS)
    ui.outline(box, theme.CONTROL, width=1)
    rest = Box(box).inset(3)
    ends = (
        ("−", rest.cut_left(rest.h, 0), -1, "This is the lowest." if value <= low else ""),
        ("+", rest.cut_right(rest.h, 0), 1, "This is the highest." if value >= high else ""),
    )
    for sign, end, by, limit in ends:
        part = Widget(f"{name}: {sign}", end, tip, partial(move, by), disabled or limit)
        part.focusable, part.nested = False, True
        ui.fill(end, _face(ui, ui.add(part), theme.CONTROL), 5)
        ink = theme.FAINT if part.disabled else theme.TEXT
        ui.fill(end.centred(10, 2), ink)
        if by > 0:
            ui.fill(end.centred(2, 10), ink)
    style = theme.STRONG.tinted(theme.FAINT if disabled else theme.TEXT)
    ui.text(rest, label or str(value).replace("-", "−"), style, "centre")
    ui.ring(whole)


def slider(
    ui: Ui,
    box: Rect,
    name: str,
    value: int,
    limits: tuple[int, int],
    change: Callable[[int], object],
    *,
    step: int = 1,
    tip: str = "",
    disabled: str = "",
) -> None:
    low, high = limits
    track = Box(box).inset(12, 0).centred(box.w, 6)

    def settle(wanted: float) -> None:
        if (moved := max(low, min(high, low + round((wanted - low) / step) * step))) != value:
            change(moved)

    def drag(mouse: tuple[int, int]) -> None:
        settle(low + (mouse[0] - track.x) / max(1, track.w) * (high - low))

    key = _sideways(lambda by: settle(value + by * step))
    widget = ui.add(Widget(name, box, tip, None, disabled, key, drag))
    filled = round(track.w * (value - low) / max(1, high - low))
    colour = theme.FAINT if disabled else _face(ui, widget, theme.ACCENT)
    ui.fill(track, theme.HOVER, 3)
    ui.fill(Rect(track.x, track.y, filled, track.h), colour, 3)
    ui.circle((track.x + filled, track.centery), 9, colour)
    ui.ring(widget)
