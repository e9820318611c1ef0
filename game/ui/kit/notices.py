"""Tooltips and toasts, which float over every scene."""

from pygame import Rect

from game.ui.kit import text, theme
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui, Widget

TIP_DELAY = 0.4

_STYLE = theme.Style(14)
_LONGEST = 1200


def _tip_of(widget: Widget) -> str:
    return "\n".join(part for part in (widget.disabled, widget.tip) if part)


class Notices:
    def __init__(self) -> None:
        self.clock = 0.0
        self.toasts: dict[str, float] = {}
        """Each message on show, and when it goes."""
        self._tip = ""
        self._anchor = Rect()
        self._tip_due = 0.0
        self.tooltip_box = Box(0, 0, 0, 0)
        self.toast_boxes: list[Box] = []
        self._dismissed_at: tuple[int, int] | None = None

    @property
    def tooltip(self) -> str:
        """The tooltip on show."""
        return self._tip if self.clock >= self._tip_due else ""

    def rule(self) -> str | None:
        """The rule that the tooltip or the newest toast cites."""
        for words in (self.tooltip, *reversed(self.toasts)):
            if cited := text.rule_numbers(words):
                return cited[0][1]
        return None

    def toast(self, words: str) -> None:
        others = [(old, due) for old, due in self.toasts.items() if old != words]
        self.toasts = dict([*others[-2:], (words, self.clock + min(9, 2.5 + len(words) / 25))])

    def dismiss(self, mouse: tuple[int, int]) -> None:
        """Clear all away. No tooltip comes back until the mouse moves."""
        self.toasts, self._tip, self._dismissed_at = {}, "", mouse

    def next_change(self) -> float | None:
        """Seconds until something must appear or go."""
        waiting = [self._tip_due] if self._tip and not self.tooltip else []
        return min((due - self.clock for due in (*waiting, *self.toasts.values())), default=None)

    def advance(self, dt: float) -> bool:
        """Let time pass. Says whether the picture changed."""
        due = self.next_change()
        self.clock += dt
        self.toasts = {words: end for words, end in self.toasts.items() if end > self.clock}
        return due is not None and due <= dt

    def draw(self, ui: Ui, scene: Ui) -> None:
        room, taken = Box(scene.notice_room or ui.screen.inset(0, 52)), list(scene.keep_clear)
        self.toast_boxes = []
        for words in self.toasts:
            box = self._place_toast(self._measure(ui, words, 560), room.inset(16), taken)
            self._bubble(ui, box, words, theme.ACCENT)
            self.toast_boxes.append(box)
            taken.append(box.inflate(0, theme.GAP))
        self._follow(scene)
        if words := self.tooltip:
            if text.rule_numbers(words) and (key := ui.host.keys.label("rules")):
                words += f"\n{key} opens the rule."
            self.tooltip_box = self._place(ui, self._measure(ui, words, 340), scene.keep_clear)
            self._bubble(ui, self.tooltip_box, words, theme.FAINT)

    def _place_toast(self, box: Box, room: Box, taken: list[Rect]) -> Box:
        """The first place, from the top down, that covers nothing that matters."""
        xs = room.centerx - box.w // 2, room.left, room.right - box.w
        ys = range(room.top, max(room.top + 1, room.bottom - box.h), 2 * theme.GAP)
        places = (Box(x, y, *box.size) for y in ys for x in xs)
        first = Box(xs[0], room.top, *box.size)
        return next((place for place in places if place.collidelist(taken) < 0), first)

    def _place(self, ui: Ui, box: Box, keep_clear: list[Rect]) -> Box:
        """Put a tooltip under its subject, or as near as it can without covering what matters."""
        anchor, screen, (width, height) = self._anchor, ui.screen.inset(4), box.size
        avoided = [anchor.inflate(0, 10), *keep_clear]
        xs = {anchor.x, *(x for rect in avoided for x in (rect.left - width - 2, rect.right + 2))}
        ys = {y for rect in avoided for y in (rect.top - height - 1, rect.bottom + 1)} | {anchor.y}

        def drawback(place: Box) -> tuple[int, int]:
            covered = (place.clip(avoided[n]) for n in place.collidelistall(avoided))
            far = abs(place.x - anchor.x) + abs(place.y - anchor.bottom)
            return sum(box.w * box.h for box in covered), far

        return min((Box(x, y, width, height).clamp(screen) for x in xs for y in ys), key=drawback)

    def _follow(self, ui: Ui) -> None:
        tip = ""
        pointed = next((widget for widget in ui.under_mouse() if _tip_of(widget)), None)
        focused = ui.widgets.get(ui.focus or "")
        if focused and not focused.typing:
            tip, self._anchor = _tip_of(focused), focused.shown
        if ui.mouse != self._dismissed_at:
            self._dismissed_at = None
        if pointed and not (tip or self._dismissed_at) and ui.pressed is None:
            tip, self._anchor = _tip_of(pointed), Rect(ui.mouse[0] + 10, ui.mouse[1] - 4, 1, 20)
        if tip != self._tip:
            self._tip, self._tip_due = tip, self.clock + TIP_DELAY

    def _measure(self, ui: Ui, words: str, widest: int) -> Box:
        lines = ui.wrap(words[:_LONGEST], widest, _STYLE)
        width = max(ui.width(line, _STYLE) for line in lines)
        return Box(0, 0, width + 24, ui.height(words[:_LONGEST], width, _STYLE) + 16)

    def _bubble(self, ui: Ui, box: Box, words: str, edge: theme.Colour) -> None:
        ui.shadow(box, 6)
        ui.fill(box, theme.TABLE, theme.RADIUS)
        ui.outline(box, edge, width=1)
        ui.paragraph(box.inset(12, 8), words[:_LONGEST], _STYLE, links=False)
