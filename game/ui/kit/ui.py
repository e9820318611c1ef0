"""What a scene draws on. Each frame lists its widgets afresh; input goes to the last list."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import Rect

from game.ui.kit import text, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, Palette, Style

Callback = Callable[[], object]
Align = Literal["left", "centre", "right"]


class KeyNames(Protocol):
    def label(self, action: str) -> str: ...
    def chord_of(self, event: pygame.Event) -> str: ...


class Host(Protocol):
    """What widgets need of the application."""

    @property
    def keys(self) -> KeyNames: ...
    @property
    def palette(self) -> Palette: ...
    def play(self, sound: str) -> None: ...
    def open_rules(self, number: str | None = None) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def redraw(self) -> None: ...
    def soon(self, work: Callback) -> None: ...


@dataclass(slots=True)
class Scroll:
    """How far a scrolling area has been moved."""

    viewport: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    offset: int = 0
    length: int = 0
    followed: object = None

    @property
    def end(self) -> int:
        return max(0, self.length - self.viewport.h)

    def move(self, by: float) -> None:
        self.offset = max(0, min(self.end, round(self.offset + by)))

    def reveal(self, box: Rect) -> None:
        self.move(min(box.top - self.viewport.top, max(0, box.bottom - self.viewport.bottom)))


@dataclass(slots=True)
class Widget:
    """A named part of the screen, and what it does with input."""

    name: str
    box: Rect
    tip: str = ""
    press: Callback | None = None
    disabled: str = ""
    """Why it can't be used; empty if it can."""
    key: Callable[[str], bool] | None = None
    """Given each chord while it has the focus; says whether it took it."""
    drag: Callable[[tuple[int, int]], object] | None = None
    typing: Callable[[pygame.Event], object] | None = None
    solid: bool = True
    """Whether it keeps the mouse from the scene beneath."""
    focusable: bool = True
    nested: bool = False
    """Whether it is meant to lie over or under other widgets."""
    scroll: Scroll | None = None
    shown: Rect = field(default_factory=Rect)
    layer: int = 0

    @property
    def takes_focus(self) -> bool:
        return self.focusable and bool(self.press or self.key or self.typing)


class _Kept(NamedTuple):
    state: object
    pixels: pygame.Surface
    widgets: list[tuple[str, Widget]]
    texts: list[tuple[str, Rect, int]]
    cut: list[str]
    rest: Box


class Ui(Canvas):
    def __init__(self, host: Host) -> None:
        super().__init__(pygame.Surface((1, 1)))
        self.host = host
        self.widgets: dict[str, Widget] = {}
        self.mouse = (-1, -1)
        self.focus: str | None = None
        """The name of the widget that has the keyboard."""
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.scrolls: dict[str, Scroll] = {}
        self.scrolling: Scroll | None = None
        self.memory: dict[str, object] = {}
        self.unsettled = False
        """Set by a widget that found it must be drawn again."""
        self.texts: list[tuple[str, Rect, int]] = []
        self.keep_clear: list[Rect] = []
        """What a tooltip or a toast mustn't cover in this frame."""
        self.notice_room: Rect | None = None
        """Where toasts go, if not anywhere in the window."""
        self.cites_rules = True
        """While this is false, numbers such as (7.5) are left out of all text."""
        self._cut: list[str] = []
        self._kept: dict[str, _Kept] = {}
        self._uses = Counter[str]()
        self._listed: list[tuple[str, Widget]] = []
        """Each of this frame's widgets, with the name that it asked for."""
        self._layer = self._layers = 0

    @property
    def palette(self) -> Palette:
        return self.host.palette

    def worded(self, words: str) -> str:
        return words if self.cites_rules else text.without_rule_numbers(words)

    @contextmanager
    def citing_rules(self) -> Iterator[None]:
        before, self.cites_rules = self.cites_rules, True
        try:
            yield
        finally:
            self.cites_rules = before

    def wrap(self, words: str, width: int, style: Style = theme.BODY) -> tuple[str, ...]:
        return super().wrap(self.worded(words), width, style)

    def begin(self, surface: pygame.Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale
        self.widgets, self.texts, self._cut, self.keep_clear = {}, [], [], []
        self._uses.clear()
        self._listed.clear()
        self._layer = self._layers = 0
        self.unsettled = False

    def end(self) -> None:
        if self.focus not in self.widgets:
            self.focus = None
        before = self.hovered
        self.point_at(self.mouse)
        self.unsettled |= before != self.hovered

    def point_at(self, mouse: tuple[int, int]) -> None:
        self.mouse = mouse
        self.hovered = next((w.name for w in self.under_mouse() if w.solid), None)

    def under_mouse(self) -> list[Widget]:
        """Topmost first, down to the first panel."""
        found = []
        for widget in reversed(self.widgets.values()):
            if widget.shown.collidepoint(self.mouse):
                found.append(widget)
                if widget.name.startswith("(panel)"):
                    break
        return found

    def add(self, widget: Widget) -> Widget:
        """List a widget for this frame. A name that is taken gets ' #2', ' #3' and so on."""
        widget.box = Rect(widget.box)
        widget.shown = widget.box.clip(self.logical(self.surface.get_clip()))
        widget.scroll, widget.layer = self.scrolling, self._layer
        self._list(widget.name, widget)
        return widget

    def _list(self, name: str, widget: Widget) -> None:
        self._uses[name] += 1
        widget.name = f"{name} #{self._uses[name]}" if name in self.widgets else name
        self.widgets[widget.name] = widget
        self._listed.append((name, widget))

    def keep(self, name: str, box: Box, state: object, draw: Callable[[Box], object]) -> None:
        """Call `draw(box)`, which needs a plain background, or reuse what it drew last time.

        `state` must change whenever the drawing would, unless a key or a widget caused that.
        Whatever `draw` cuts off `box` stays cut off.
        """
        offsets = [scroll.offset for scroll in self.scrolls.values()]
        pointing = self.hovered, self.pressed, self.focus
        state = state, Rect(box), self.scale, self.host.keys, self.palette, pointing, offsets
        place = self.pixels(box).clip(self.surface.get_clip())
        if (kept := self._kept.get(name)) and kept.state == state:
            self.surface.blit(kept.pixels, place)
            for listed in kept.widgets:
                self._list(*listed)
            self.texts += kept.texts
            self._cut += kept.cut
            box.update(kept.rest)
            return
        widgets, texts, cut = len(self._listed), len(self.texts), len(self._cut)
        self._kept.pop(name, None)
        draw(box)
        if place and not self.unsettled:
            pixels, added = self.surface.subsurface(place).copy(), self._listed[widgets:]
            self._kept[name] = _Kept(
                state, pixels, added, self.texts[texts:], self._cut[cut:], Box(box)
            )

    def appeared(self, name: str) -> bool:
        """False in the first frame that asks, so that a slow picture doesn't hold its screen up."""
        if name not in self.memory:
            self.host.soon(partial(self.memory.setdefault, name, True))
            self.host.soon(self.host.redraw)
        return name in self.memory

    def forget(self) -> None:
        """Draw afresh all that `keep` has kept."""
        self._kept.clear()

    def tip(self, box: Rect, words: str, name: str = "(tip)") -> None:
        """Give any box a tooltip. Clicks pass through it."""
        if words and self.shows(box):
            self.add(Widget(name, box, words, solid=False, nested=True))

    def panel(self, box: Rect, colour: Colour = theme.PANEL, radius: int = 0) -> None:
        """A background that keeps the mouse from whatever is beneath it."""
        self.fill(box, colour, radius)
        self.add(Widget("(panel)", box, nested=True))

    @contextmanager
    def floating(self, box: Rect) -> Iterator[Box]:
        """A raised panel that is meant to cover other things. Gives its inside."""
        before = self._layer
        self._layer = self._layers = self._layers + 1
        self.shadow(box)
        self.panel(box, theme.PANEL, 10)
        self.outline(box, theme.CONTROL, 10, 1)
        try:
            yield Box(box).inset(theme.MARGIN)
        finally:
            self._layer = before

    def ring(self, widget: Widget, radius: int = theme.RADIUS) -> None:
        """Mark the widget if it has the keyboard."""
        if self.focus == widget.name:
            self.outline(widget.box, theme.INK, radius, 4)
            self.outline(widget.box, theme.TEXT, radius)

    def text(
        self,
        box: Rect,
        words: str,
        style: Style = theme.BODY,
        align: Align = "left",
        *,
        may_shorten: bool = False,
    ) -> Box:
        """One line, centred in the box's height. Returns the box that the words take.

        A line that is too long gets an ellipsis and a tooltip. That counts as a fault, unless
        `may_shorten` says that it is a name of any length.
        """
        room, size, words = self.pixels(box), self.px(style.size), self.worded(words)
        if not words or not self.surface.get_clip().colliderect(room.inflate(2, 2)):
            return Box(box.x, box.y, 0, box.h)
        if self.scale < 1 and text.width(words, size, style.bold) > room.w + 1:
            size -= 1  # small letters are rounded up to whole pixels, so shrink less than their box
        shown = text.shorten(words, room.w + 1, size, style.bold)
        if shown != words:
            self.tip(box, words)
        if (shown != words and not may_shorten) or box.h < style.size:
            self._cut.append(words)
        line = text.render(shown, size, style.bold, style.colour)
        spare = room.w - line.width
        x = room.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        place = line.get_rect(x=x, y=room.centery - line.height // 2)
        self.surface.blit(line, place)
        ink = place.inflate(-2, -size // 2).clip(self.surface.get_clip())
        self.texts.append((words, ink, self._layer))
        return Box(round(x / self.scale), box.y, round(line.width / self.scale), box.h)

    def paragraph(
        self,
        column: Box,
        words: str,
        style: Style = theme.BODY,
        gap: int = theme.GAP,
        *,
        links: bool = True,
    ) -> None:
        """Wrapped text, cut off the top of `column`. Rule numbers such as (7.5) are links."""
        lines = self.wrap(words := self.worded(words), column.w, style)
        height = len(lines) * style.line
        if height <= column.h and not self.shows(Rect(column.x, column.y, column.w, height)):
            column.cut_top(height, gap)
            return
        cited = text.rule_numbers(words) if links else ()
        start = 0
        for line in lines:
            if column.h < style.size:
                self._cut.append(words)
                return
            row = column.cut_top(style.line, 0)
            start = words.find(line, start)
            if self.shows(row):
                self.text(row, line, style)
                for at, number in cited:
                    if start <= at < start + len(line):
                        self._link(row, line[: at - start], number, style)
            start += len(line)
        column.cut_top(0, gap)

    def _link(self, row: Rect, before: str, number: str, style: Style) -> None:
        width = self.width(number, style) - 1
        box = Rect(row.x + self.width(before + number, style) - 1 - width, row.y, width, row.h)
        tip = f"Open rule {number}"
        link = Widget(f"rule {number}", box, tip, lambda: self.host.open_rules(number), nested=True)
        self.add(link)
        if link.name in (self.hovered, self.focus):
            self.fill(box.inflate(4, 0), theme.fade(theme.LINK, 70), 3)
        self.fill(Rect(box.x, box.bottom - 2, box.w, 1), theme.LINK)

    def faults(self) -> list[str]:
        """What is cut off, out of the window or overlapping in the last frame."""
        found = [f"cut off: {words!r}" for words in self._cut]
        placed = [widget for widget in self.widgets.values() if not widget.nested]
        for widget in placed:
            if not widget.scroll and not self.screen.contains(widget.box):
                found.append(f"out of the window: {widget.name!r}")
        for boxes in ([(w.name, w.shown, w.layer) for w in placed], self.texts):
            rects = [rect for _, rect, _ in boxes]
            found += [
                f"overlap: {name!r} and {boxes[other][0]!r}"
                for one, (name, rect, layer) in enumerate(boxes)
                for other in rect.collidelistall(rects)
                if other > one and boxes[other][2] == layer
            ]
        return found
