"""Finding words on the page."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.kit import Box
from game.ui.rulebook.typeset import SetSection, TextRun, Typesetter

_ALIKE = str.maketrans("−–—’“”", '---\'""')


class SearchHit(NamedTuple):
    number: str
    """The number of the section that the match is in."""
    boxes: list[Box]
    """A match has several boxes if it runs over a line's end or a change of style."""


def find(page: Sequence[SetSection], setter: Typesetter, query: str) -> list[SearchHit]:
    """The matches in reading order. Case is ignored, and a hyphen, dash and space are alike."""
    words = query.translate(_ALIKE).split()
    if not words:
        return []
    typed = "[ -]+".join(map(re.escape, words))
    pattern = re.compile(re.sub(r"(?<=\w)\\-(?=[^\W\d])", "[ -]", typed), re.IGNORECASE)
    return [
        SearchHit(each.section.number, list(_boxes(pieces, setter, *found.span())))
        for each in page
        for pieces in each.passages
        for found in pattern.finditer("".join(p.span.text for p in pieces).translate(_ALIKE))
    ]


def _boxes(pieces: Sequence[TextRun], setter: Typesetter, start: int, end: int) -> Iterator[Box]:
    for box, span, style in pieces:
        if start < len(span.text) and end > 0:
            left = round(setter.advance(span.text[: max(0, start)], style))
            right = round(setter.advance(span.text[:end], style))
            yield box if span.mark else Box(box.x + left, box.y, right - left, box.h)
        start, end = start - len(span.text), end - len(span.text)
