"""The faces of Noto Sans that the game ships, and which of them draws each character."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.files.folders import shipped


class Face(NamedTuple):
    file: str
    script: str = ""
    """The script's ISO 15924 code, if its letters join or change places."""
    right_to_left: bool = False


MAIN = Face("NotoSans-Regular.ttf")

_MAIN_BOLD = "NotoSans-Bold.ttf"
# This face also supplies the arrows and stars that the main face lacks.
_CJK = Face("NotoSansCJK-Regular.otf")
_BY_SCRIPT = {
    "ARABIC": Face("NotoSansArabic-Regular.ttf", "Arab", right_to_left=True),
    "ARMENIAN": Face("NotoSansArmenian-Regular.ttf"),
    "DEVANAGARI": Face("NotoSansDevanagari-Regular.ttf", "Deva"),
    "GEORGIAN": Face("NotoSansGeorgian-Regular.ttf"),
    "HEBREW": Face("NotoSansHebrew-Regular.ttf", "Hebr", right_to_left=True),
    "THAI": Face("NotoSansThai-Regular.ttf", "Thai"),
}


@lru_cache(maxsize=128)
def font(size: int, bold: bool = False, face: Face = MAIN) -> pygame.Font:
    pygame.font.init()
    drawn_bold = bold and face == MAIN
    loaded = pygame.Font(shipped("assets", "fonts", _MAIN_BOLD if drawn_bold else face.file), size)
    loaded.bold = bold and not drawn_bold
    if face.script:
        loaded.set_script(face.script)
    if face.right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


@cache
def face_of(char: str) -> Face | None:
    """The first face that has this character."""
    if " " <= char <= "~":
        return MAIN
    if unicodedata.category(char).startswith("C"):
        return None
    own = _BY_SCRIPT.get(unicodedata.name(char, "").partition(" ")[0])
    for face in filter(None, (own, MAIN, _CJK)):
        if _pixels(face, char) != _pixels(face, "\ue123"):
            return face
    return None


def undrawn(text: str) -> str:
    """The characters of the text that would be shown as question marks."""
    text = unicodedata.normalize("NFC", text)
    seen = (char for char in text if unicodedata.category(char) != "Cf" and not char.isspace())
    return "".join(char for char in dict.fromkeys(seen) if not face_of(char))


def _pixels(face: Face, char: str) -> bytes:
    # After a space, since SDL refuses to draw an accent that has no width of its own.
    return pygame.image.tobytes(font(24, False, face).render(f" {char}", True, "white"), "RGBA")
