"""Cached text, measured and drawn in screen pixels. Nothing in a string is ever markup."""

import re
import unicodedata
from bisect import bisect_right
from functools import lru_cache
from itertools import groupby

import pygame

from game.ui.kit.fonts import MAIN, face_of, font
from game.ui.kit.theme import Colour

_LONGEST_LINE = 600
_BRACKETS = re.compile(r"\([^()]*\)|\b[Rr]ules? \d+\.\d+")
_WORD_OR_GAP = re.compile(r"\S+| +")
_CITATION = re.compile(r" \((?:\d+\.\d+(?:, | and )?)+\)")
_NUMBER = re.compile(r"(?<![\w.])(?:1[0-5]|[1-9])\.(?:1\d|[1-9])(?=$|[),;]| and | to |–)")


def _runs(text: str, size: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    """The text as runs that each have one font, from left to right."""
    if text.isascii() and text.isprintable():
        return [(font(size, bold), run) for run in _WORD_OR_GAP.findall(text[:_LONGEST_LINE])]
    # This font's minus sign is as short as a hyphen.
    text = unicodedata.normalize("NFC", text[:_LONGEST_LINE]).replace("−", "–")
    seen = (char for char in text if unicodedata.category(char) != "Cf")
    shown = (c if face_of(c) else " " if c.isspace() else "?" for c in seen)
    # Set word by word: in a whole line, rounding to pixels can all but close a space.
    runs = groupby(shown, lambda char: (face_of(char) or MAIN, char.isspace()))
    placed = [(face, "".join(run)) for (face, _), run in runs]
    kinds = "".join(
        "R" if face.right_to_left else "L" if any(map(str.isalpha, run)) else "-"
        for face, run in placed
    )
    for phrase in re.finditer("R[R-]*R", kinds):
        start, end = phrase.span()
        placed[start:end] = reversed(placed[start:end])
    return [(font(size, bold, face), run) for face, run in placed]


@lru_cache(maxsize=8192)
def width(text: str, size: int, bold: bool = False) -> int:
    return sum(face.size(run)[0] for face, run in _runs(text, size, bold))


@lru_cache(maxsize=1024)
def render(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    """One line. The surface is shared: don't draw on it."""
    main = font(size, bold)
    line = pygame.Surface((width(text, size, bold), main.get_height()), pygame.SRCALPHA)
    x = 0
    for face, run in _runs(text, size, bold):
        if length := face.size(run)[0]:
            place = (x, main.get_ascent() - face.get_ascent())
            line.blit(face.render(run, True, colour), place, None, pygame.BLEND_RGBA_MAX)
            x += length
    return line


def offset(text: str, index: int, size: int) -> int:
    """How far from the line's left end a caret stands after this many characters."""
    before = width(text[:index], size)
    backwards = all((face_of(char) or MAIN).right_to_left for char in text if char.isalpha())
    return width(text, size) - before if backwards and any(map(str.isalpha, text)) else before


def _fitting(text: str, room: int, size: int, bold: bool, tail: str = "") -> int:
    lengths = range(1, min(len(text), _LONGEST_LINE - 1) + 1)
    return bisect_right(lengths, room, key=lambda n: width(text[:n] + tail, size, bold))


@lru_cache(maxsize=2048)
def shorten(text: str, room: int, size: int, bold: bool = False) -> str:
    """The text, or as much as fits before an ellipsis."""
    if width(text, size, bold) <= room:
        return text
    return text[: _fitting(text, room, size, bold, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrap(text: str, room: int, size: int, bold: bool = False) -> tuple[str, ...]:
    """Lines broken at spaces, or inside a word that is longer than a line."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > 1 and (len(rest) > _LONGEST_LINE or width(rest, size, bold) > room):
            fits = max(1, _fitting(rest, room, size, bold))
            space = rest.rfind(" ", 1, fits + 1)
            end = space if space > 0 else fits
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


@lru_cache(maxsize=2048)
def rule_numbers(text: str) -> tuple[tuple[int, str], ...]:
    """Each rule that the text cites, as '(7.5)' or 'rule 7.5', with the place where it starts."""
    return tuple(
        (outer.start() + number.start(), number.group())
        for outer in _BRACKETS.finditer(text)
        for number in _NUMBER.finditer(outer.group())
    )


@lru_cache(maxsize=2048)
def without_rule_numbers(text: str) -> str:
    return _CITATION.sub("", text)
