"""Where every word of the rules goes. It is worked out once, so that a frame only paints."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from game.ui.kit import Box, text, theme
from game.ui.kit.theme import Colour, Style
from game.ui.rulebook.document import Figure, PageTable, Paragraph, Passage, Section, Span

WIDTH = 880
BADGE = theme.SECTION
BADGE_PAD = 7
CHIP = Style(14, colour=theme.ACCENT)

_MEASURE = 800
_PROSE = Style(16, colour=theme.mix(theme.TEXT, theme.QUIET, 0.25))
_CELL = Style(14, colour=_PROSE.colour)
_CELL_PAD = 10
_FIGURE = (640, 300)
_WORD = re.compile(r"[^ ]+ *| +")


class DemoLink(NamedTuple):
    name: str
    title: str


class TextRun(NamedTuple):
    """Words in one style on one line. Boxes are measured from the page's top left."""

    box: Box
    span: Span
    style: Style


@dataclass
class SetSection:
    section: Section
    box: Box
    passages: list[list[TextRun]] = field(default_factory=list)
    """Each heading, paragraph and cell: what a search may find words across."""
    fills: list[tuple[Box, Colour]] = field(default_factory=list)
    figures: list[tuple[Box, str]] = field(default_factory=list)
    demos: list[tuple[Box, DemoLink]] = field(default_factory=list)


class Typesetter:
    def __init__(self, scale: float) -> None:
        self.scale = scale

    def page(
        self, sections: Sequence[Section], demos: Mapping[str, Sequence[DemoLink]]
    ) -> list[SetSection]:
        column, page = Box(0, 20, WIDTH, 10_000_000), []
        for section in sections:
            page.append(into := SetSection(section, Box(column)))
            self._heading(into, column)
            for block in section.blocks:
                if isinstance(block, Figure):
                    place = column.cut_top(_FIGURE[1], 16).cut_left(_FIGURE[0])
                    into.figures.append((place, block.name))
                elif isinstance(block, PageTable):
                    self._table(into, column, block)
                else:
                    self._paragraph(into, column, block)
            self._demos(into, column, demos.get(section.number, ()))
            into.box.h = column.y - into.box.y
            column.cut_top(20 if section.blocks else 8, 0)
        return page

    def advance(self, words: str, style: Style) -> float:
        return text.width(words, round(style.size * self.scale), style.bold) / self.scale

    def _width(self, span: Span, style: Style) -> float:
        if span.mark:
            return self.advance(span.text, BADGE) + 2 * BADGE_PAD
        return self.advance(span.text, _styled(span, style))

    def _words(self, passage: Passage, style: Style) -> Iterator[tuple[list[Span], float]]:
        """The unbreakable pieces, with their widths. A mark keeps to the word after it."""
        word: list[Span] = []
        for span in passage:
            for part in _WORD.findall(span.text):
                word.append(Span(part, *span[1:]))
                if part.endswith(" ") and not (len(word) == 2 and word[0].mark):
                    yield word, sum(self._width(each, style) for each in word)
                    word = []
        if word:
            yield word, sum(self._width(each, style) for each in word)

    def _lines(self, passage: Passage, style: Style, room: int) -> list[list[Span]]:
        lines: list[list[Span]] = [[]]
        used = 0.0
        for word, width in self._words(passage, style):
            if used and used + width > room:
                lines.append([])
                used = 0
            lines[-1] += word
            used += width
        return [_joined(line) for line in lines]

    def _set(
        self, into: SetSection, room: Box, passage: Passage, style: Style, *, centred: bool = False
    ) -> int:
        """Set a passage from the top of `room`, and give its height."""
        pieces, pitch = [], round(style.size * 1.56)
        lines = self._lines(passage, style, room.w)
        for number, line in enumerate(lines):
            widths = [math.ceil(self._width(span, style)) for span in line]
            x = room.x + (max(0, room.w - sum(widths)) // 2 if centred else 0)
            for span, width in zip(line, widths, strict=True):
                shown = min(width, max(0, room.right + _CELL_PAD - x))
                box = Box(x, room.y + number * pitch, shown, pitch)
                pieces.append(TextRun(box, span, _styled(span, style)))
                x += width
        into.passages.append(pieces)
        return len(lines) * pitch

    def _heading(self, into: SetSection, column: Box) -> None:
        section = into.section
        style = theme.HEADING if section.is_rule else theme.TITLE
        column.cut_top(4 if section.is_rule else 0, 0)
        words = (Span(f"{section.number}  " if section.number else ""), Span(section.title, True))
        column.cut_top(self._set(into, column, words, style), 6)
        if section.number:
            heading = into.passages[-1]
            heading[0] = heading[0]._replace(style=style.tinted(theme.ACCENT))
        if not section.is_rule:
            into.fills.append((column.cut_top(2, 14), theme.CONTROL))

    def _paragraph(self, into: SetSection, column: Box, block: Paragraph) -> None:
        room = Box(column).cut_left(_MEASURE)
        if block.bullet:
            margin = room.cut_left(28, 4)
            self._set(into, margin, (Span(block.bullet),), _PROSE.tinted(theme.QUIET), centred=True)
        column.cut_top(self._set(into, room, block.passage, _PROSE), 8 if block.bullet else 12)

    def _column_widths(self, table: PageTable) -> list[int]:
        """Columns as wide as their words, with the widest narrowed until all fit."""
        wanted = [
            math.ceil(max(self._unbroken(cell, row == 0) for row, cell in enumerate(cells)))
            + 2 * _CELL_PAD
            for cells in zip(*table.rows, strict=True)
        ]
        most = next(n for n in range(WIDTH, 0, -4) if sum(min(n, w) for w in wanted) <= WIDTH)
        widths = [min(most, width) for width in wanted]
        spare = max(0, min(_MEASURE - sum(widths), 40 * len(widths))) // len(widths)
        return [width + spare for width in widths]

    def _unbroken(self, cell: Passage, head: bool) -> float:
        return 2 + sum(width for _, width in self._words(cell, _cell_style(head)))

    def _table(self, into: SetSection, column: Box, table: PageTable) -> None:
        widths = self._column_widths(table)
        column.cut_top(2, 0)
        for number, row in enumerate(table.rows):
            rest, style = column.inset(0, 5), _cell_style(number == 0)
            height = max(
                self._set(into, rest.cut_left(w, 0).inset(_CELL_PAD, 0), cell, style, centred=mid)
                for cell, w, mid in zip(row, widths, table.centred, strict=True)
            )
            band = column.cut_top(height + 10, 1).cut_left(sum(widths))
            into.fills.append((band, theme.fade(theme.TEXT, 13 if number else 34)))
        column.cut_top(16, 0)

    def _demos(self, into: SetSection, column: Box, demos: Sequence[DemoLink]) -> None:
        row = Box(0, 0, 0, 0)
        for demo in demos:
            width = min(WIDTH, math.ceil(self.advance(demo.title, CHIP)) + 46)
            if width > row.w:
                row = column.cut_top(30)
            into.demos.append((row.cut_left(width), demo))


def _cell_style(head: bool) -> Style:
    return Style(_CELL.size, True) if head else _CELL


def _styled(span: Span, style: Style) -> Style:
    colour = theme.LINK if span.link else theme.TEXT if span.bold else style.colour
    return Style(style.size, style.bold or span.bold, colour)


def _joined(line: Sequence[Span]) -> list[Span]:
    runs = (list(run) for _, run in groupby(line, lambda span: span[1:]))
    return [run[0]._replace(text="".join(span.text for span in run)) for run in runs]
