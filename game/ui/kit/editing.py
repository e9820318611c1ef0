"""Editing one line of text: the caret, the selection and the clipboard."""

import re
import unicodedata
from dataclasses import dataclass

import pygame

_WORD_BEFORE, _WORD_AFTER = re.compile(r"\w*\W*$"), re.compile(r"\W*\w*")
_OTHER_CHORDS = {"shift+insert": "ctrl+v", "ctrl+insert": "ctrl+c", "shift+delete": "ctrl+x"}
# Persian and Indian scripts are spelt with these two.
_JOINERS = "\u200c\u200d"


def one_line(text: str) -> str:
    """The text without line breaks, or the unseen marks that come with a pasted path."""
    joined = re.sub(r"\s*[\n\r\t]\s*", " ", text.strip("\n\r\t"))
    kept = (c for c in joined if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept))


def _clipboard() -> str:
    """An old program may put text there that isn't UTF-8. Its odd letters are shown as unknown."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode(errors="replace")


@dataclass
class EditedLine:
    text: str
    limit: int
    caret: int = 0
    anchor: int = 0
    """The other end of the selection."""
    composing: str = ""
    """What an input method has of a word that isn't yet entered."""
    scrolled: int = 0
    """Screen pixels that are out of sight to the left or, in wrapped text, rows above."""

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move(self, to: int, select: bool = False) -> None:
        self.caret = max(0, min(len(self.text), to))
        self.anchor = self.anchor if select else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        self.put(one_line(text[: 10 * self.limit]))

    def put(self, text: str) -> None:
        """Put as much of the text as there is room for in place of the selection."""
        start, end = self.selection
        room = max(0, self.limit - len(self.text) + end - start)
        text = text[:room]
        self.text, self.composing = self.text[:start] + text + self.text[end:], ""
        self.move(start + len(text))

    def key(self, chord: str) -> None:
        chord = _OTHER_CHORDS.get(chord, chord)
        start, end = self.selection
        *held, key = chord.split("+")
        by_word, select = "ctrl" in held or "alt" in held, "shift" in held
        if chord == "ctrl+a":
            self.select_all()
        elif chord == "ctrl+v":
            self.insert(_clipboard())
        elif chord in ("ctrl+c", "ctrl+x") and start < end:
            pygame.scrap.put_text(self.text[start:end])
            if key == "x":
                self.insert("")
        elif key in ("backspace", "delete"):
            if start == end:
                self.move(self._next(key == "delete", by_word), select=True)
            self.insert("")
        elif key in ("left", "right") and start < end and not held:
            self.move(start if key == "left" else end)
        elif key in ("left", "right"):
            self.move(self._next(key == "right", by_word), select)
        elif key in ("home", "end"):
            self.move(0 if key == "home" else len(self.text), select)

    def _next(self, forward: bool, by_word: bool) -> int:
        if not by_word:
            return self.caret + (1 if forward else -1)
        if forward:
            return next(_WORD_AFTER.finditer(self.text, self.caret)).end()
        return next(_WORD_BEFORE.finditer(self.text[: self.caret])).start()
