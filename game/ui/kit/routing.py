"""Handing the mouse and the keyboard to the widgets of the last frame."""

import pygame
from pygame import Vector2

from game.ui.kit.ui import Ui, Widget

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_WHEEL_STEP = 56


def activate(ui: Ui, widget: Widget) -> None:
    if widget.disabled:
        ui.host.refuse(widget.disabled)
    elif widget.press:
        ui.host.play("click")
        widget.press()


def mouse(ui: Ui, event: pygame.Event) -> bool:
    """Whether the widgets took this mouse event."""
    held = ui.widgets.get(ui.pressed or "")
    over = ui.widgets.get(ui.hovered or "")
    if event.type == pygame.MOUSEWHEEL:
        return _wheel(ui, event.y) or over is not None
    if event.type == pygame.MOUSEBUTTONDOWN:
        if event.button == pygame.BUTTON_LEFT:
            ui.pressed = ui.hovered
            ui.focus = over.name if over and over.typing else None
            _pull(ui, over, event)
        return over is not None
    if event.type == pygame.MOUSEMOTION:
        _pull(ui, held, event)
        return held is not None
    if event.button != pygame.BUTTON_LEFT or ui.pressed is None:
        return False
    ui.pressed = None
    if held and held.typing:
        held.typing(event)
    elif held and held is over:
        activate(ui, held)
    return True


def _pull(ui: Ui, widget: Widget | None, event: pygame.Event) -> None:
    if widget and widget.drag and not widget.disabled:
        widget.drag(ui.mouse)
    elif widget and widget.typing:
        widget.typing(event)


def _wheel(ui: Ui, notches: float) -> bool:
    for widget in ui.under_mouse():
        if widget.scroll and widget.scroll.end:
            widget.scroll.move(-notches * _WHEEL_STEP)
            return True
    return False


def key(ui: Ui, chord: str, repeat: bool = False) -> bool:
    """Whether the chord worked the focused widget, or moved the focus."""
    focused = ui.widgets.get(ui.focus or "")
    if focused and focused.key and not focused.disabled and focused.key(chord):
        return True
    if focused and focused.press and chord in ("return", "enter", "space"):
        if not repeat:
            activate(ui, focused)
        return True
    if chord in ("page up", "page down"):
        return _page(ui, focused, -1 if chord == "page up" else 1)
    if chord not in ("tab", "shift+tab", *_ARROWS):
        return False
    stops = [widget for widget in ui.widgets.values() if widget.takes_focus]
    if not stops:
        return False
    if focused is None or not focused.takes_focus:
        target = stops[-1 if chord in ("shift+tab", "up") else 0]
    elif chord in _ARROWS:
        target = _nearest(focused, stops, Vector2(_ARROWS[chord]))
    else:
        target = stops[(stops.index(focused) + (1 if chord == "tab" else -1)) % len(stops)]
    ui.focus = target.name
    if target.scroll:
        target.scroll.reveal(target.box)
    return True


def _page(ui: Ui, focused: Widget | None, direction: int) -> bool:
    near = [*([focused] if focused else []), *ui.under_mouse(), *ui.widgets.values()]
    scroll = next((w.scroll for w in near if w.scroll and w.scroll.end), None)
    if scroll:
        scroll.move(direction * scroll.viewport.h * 0.85)
    return scroll is not None


def _nearest(start: Widget, stops: list[Widget], way: Vector2) -> Widget:
    def cost(widget: Widget) -> tuple[bool, float]:
        offset = Vector2(widget.box.center) - start.box.center
        reach = (Vector2(widget.box.size) + start.box.size) / 2
        aside = abs(offset.cross(way)) - (reach.x if way.y else reach.y)
        distance = offset.dot(way) + 4 * max(0, aside) + abs(offset.cross(way)) / 100
        return bool(way.y) and widget.scroll is not start.scroll, distance

    edge = (start.box.w if way.x else start.box.h) / 2
    ahead = [w for w in stops if (Vector2(w.box.center) - start.box.center).dot(way) > edge]
    return min(ahead, key=cost, default=start)
