"""Painting the sections of the rules that are in view."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.data import RulesData
from game.ui.art.dice import die
from game.ui.art.fire_table import fire_table
from game.ui.kit import Box, Ui, Widget, theme
from game.ui.rulebook.document import ARRIVAL_AREAS, FIRE_TABLE
from game.ui.rulebook.typeset import BADGE, CHIP, DemoLink, SetSection, TextRun

_MARKS: dict[str, tuple[theme.Colour, str]] = {
    "source": ((176, 206, 140), "One of the three source texts says so."),
    "ruling": ((200, 176, 226), "The sources are silent or unclear: this is our reading."),
    "tuned": ((232, 176, 128), "A value of our own, which we tune for balance."),
}


class Painter(NamedTuple):
    ui: Ui
    origin: tuple[int, int]
    """Where the page's top left is in the window."""
    rules: RulesData
    titles: Mapping[str, str]
    follow: Callable[[str], object]
    watch: Callable[[str], object]

    def section(self, each: SetSection, lit: bool, marked: Sequence[tuple[Box, bool]]) -> None:
        """`marked` are a search's matches, each with whether it is the current one."""
        ui = self.ui
        if lit:
            glow = self._placed(each.box).inset(-16, -4)
            ui.fill(glow, theme.mix(theme.PANEL, theme.ACCENT, 0.05), theme.RADIUS)
            ui.fill(glow.cut_left(4), theme.ACCENT, 2)
        for box, colour in each.fills:
            ui.fill(self._placed(box), colour)
        for box, current in marked:
            if ui.shows(place := self._placed(box).inset(-2, 1)):
                ui.fill(place, theme.mix(theme.PANEL, theme.ACCENT, 0.36), 3)
                if current:
                    ui.outline(place.inset(-2), theme.ACCENT, 5)
        for pieces in each.passages:
            for piece in pieces:
                if ui.shows(place := self._placed(piece.box)):
                    self._piece(place, piece)
        for box, name in each.figures:
            if name == FIRE_TABLE:
                fire_table(ui, self._placed(box), self.rules)
            elif name == ARRIVAL_AREAS:
                _arrival_areas(ui, self._placed(box))
        for box, demo in each.demos:
            if ui.shows(place := self._placed(box)):
                self._demo(place, demo)

    def _placed(self, box: Box) -> Box:
        return Box(box.move(self.origin))

    def _piece(self, box: Box, piece: TextRun) -> None:
        ui, words = self.ui, piece.span.text
        if piece.span.mark and words in _MARKS:
            colour, meaning = _MARKS[words]
            ui.fill(box.centred(box.w, 19), theme.fade(colour, 40), 9)
            ui.text(box.move(0, -1), words, BADGE.tinted(colour), "centre")
            ui.tip(box, meaning, f"mark: {words}")
            return
        if piece.span.link:
            tip, press = f"{words}  {self.titles[words]}", partial(self.follow, words)
            link = ui.add(Widget(f"rule {words}", box, tip, press, nested=True))
            if link.name in (ui.hovered, ui.focus):
                ui.fill(box.inset(-3, 1), theme.fade(theme.LINK, 70), 3)
            ui.fill(Box(box.x, box.bottom - 4, box.w, 1), theme.LINK)
        ui.text(box, words, piece.style, may_shorten=True)

    def _demo(self, box: Box, demo: DemoLink) -> None:
        ui, tip = self.ui, "Watch this demonstration, and take over at any step."
        chip = ui.add(Widget(f"demo: {demo.name}", box, tip, partial(self.watch, demo.name)))
        share = 0.26 if chip.name == ui.hovered else 0.12
        ui.fill(box, theme.mix(theme.PANEL, theme.ACCENT, share), box.h // 2)
        ui.ring(chip, box.h // 2)
        x, y = box.cut_left(30, 0).center
        ui.polygon([(x - 2, y - 5), (x + 7, y), (x - 2, y + 5)], theme.ACCENT)
        ui.text(box, demo.title, CHIP, may_shorten=True)


def _arrival_areas(ui: Ui, box: Box) -> None:
    """One side's half of the table, seen from its home edge."""
    ui.text(box.cut_top(20, 4), "The middle of the table", theme.SMALL, "centre")
    ui.text(box.cut_bottom(20, 4), "Your home edge", theme.SMALL, "centre")
    ui.fill(box, theme.CARD)
    for x in range(box.left, box.right, 16):
        ui.fill(Box(x + 3, box.top, 10, 2), theme.FAINT)
    ui.fill(box.cut_bottom(3, 0), theme.ACCENT)
    half = box.inset(4)
    strip = half.cut_bottom(76, 4).columns(4, 4)
    half.cut_top(38, 0)
    for number, area in enumerate((half.cut_left(76), *strip, half.cut_right(76)), 1):
        ui.fill(area, theme.mix(theme.CARD, ui.palette.sides[0], 0.3), 4)
        ui.image(area, die(number, ui.px(34)))
