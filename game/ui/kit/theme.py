"""Colours, type and spacing. Lengths are logical pixels: screen pixels at 100% scale."""

from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]

TABLE: Colour = (27, 31, 28)
PANEL: Colour = (38, 43, 39)
CARD: Colour = (49, 56, 50)
CONTROL: Colour = (62, 71, 63)
HOVER: Colour = (78, 89, 79)
TEXT: Colour = (239, 232, 212)
QUIET: Colour = (169, 176, 160)
FAINT: Colour = (125, 133, 120)
ACCENT: Colour = (232, 184, 74)
LINK: Colour = (150, 200, 224)
INK: Colour = (32, 36, 31)
BABY_DIE: Colour = (200, 56, 46)

GAP = 8
MARGIN = 16
RADIUS = 7
ROW = 36
"""The height of a button or any other control."""


class Style(NamedTuple):
    size: int
    bold: bool = False
    colour: Colour = TEXT

    def tinted(self, colour: Colour) -> "Style":
        return Style(self.size, self.bold, colour)

    @property
    def line(self) -> int:
        """The height of one line."""
        return round(self.size * 1.4)


SMALL = Style(13, colour=QUIET)
SECTION = Style(13, True, ACCENT)
BODY = Style(15)
STRONG = Style(15, True)
HEADING = Style(20, True)
TITLE = Style(28, True)


class Palette(NamedTuple):
    """The colours that carry a meaning, and so change for colour-blind players."""

    label: str
    sides: tuple[Colour, Colour]
    """One side is light and one dark, so that they differ in grey too."""
    good: Colour
    bad: Colour
    points: Colour
    pinned: Colour
    retreats: Colour
    no_effect: Colour = (84, 93, 85)
    eliminated: Colour = (244, 240, 228)

    def of_objective(self, owner: int | None) -> Colour:
        return ACCENT if owner is None else self.sides[owner]

    def bright(self, side: int) -> Colour:
        """A side's colour, as it shows up in a thin line on a dark panel."""
        return mix(self.sides[side], (255, 255, 255), 0.4 * side)


PALETTES = {
    "standard": Palette(
        "Standard",
        sides=((240, 223, 160), (47, 79, 134)),
        good=(134, 196, 120),
        bad=(240, 122, 106),
        points=(220, 197, 122),
        pinned=(228, 143, 56),
        retreats=BABY_DIE,
    ),
    "red_green": Palette(
        "Red–green safe",
        sides=((246, 238, 212), (24, 72, 156)),
        good=(96, 184, 240),
        bad=(240, 160, 40),
        points=(240, 228, 110),
        pinned=(222, 140, 0),
        retreats=(40, 110, 200),
    ),
    "blue_yellow": Palette(
        "Blue–yellow safe",
        sides=((250, 220, 212), (10, 82, 90)),
        good=(90, 208, 208),
        bad=(250, 120, 130),
        points=(140, 214, 214),
        pinned=(244, 140, 160),
        retreats=(190, 30, 44),
    ),
}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first`, moved `share` of the way to `second`."""
    r, g, b = (round(first[n] + (second[n] - first[n]) * share) for n in range(3))
    return r, g, b


def fade(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def ink_on(colour: Colour) -> Colour:
    """The text colour that reads best on this one."""
    return INK if 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 135 else TEXT


def code(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"
