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
    platoons: tuple[Colour, ...]
    good: Colour
    bad: Colour
    points: Colour
    pinned: Colour
    retreats: Colour
    no_effect: Colour = (84, 93, 85)
    eliminated: Colour = (244, 240, 228)

    def platoon(self, number: int) -> Colour:
        """Platoons count from 1; 0 is the company command team."""
        return self.platoons[(number - 1) % len(self.platoons)] if number else INK


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple((r, g, b) for r, g, b in map(bytes.fromhex, codes.split()))


PALETTES = {
    "standard": Palette(
        "Standard",
        sides=((201, 207, 150), (180, 195, 207)),
        platoons=_colours("2c6e4f 8c2f33 2d5f8f 8a5a1c 6b3f78 1f6f78 a04a1e 4b5566 96386b 5a6420"),
        good=(134, 196, 120),
        bad=(240, 122, 106),
        points=(220, 197, 122),
        pinned=(228, 143, 56),
        retreats=BABY_DIE,
    ),
    "red_green": Palette(
        "Red–green safe",
        sides=((238, 230, 200), (160, 196, 232)),
        platoons=_colours("005a9c 9a5b00 3d3d3d 7d4a8c 00695c 5c3a00 22307a 6b6b6b 8f3c00 35688a"),
        good=(96, 184, 240),
        bad=(240, 160, 40),
        points=(240, 228, 110),
        pinned=(222, 140, 0),
        retreats=(40, 110, 200),
    ),
    "blue_yellow": Palette(
        "Blue–yellow safe",
        sides=((240, 196, 188), (160, 214, 216)),
        platoons=_colours("a3202c 00666b 3d3d3d 96386b 0b3f4a 5e1420 6b6b6b a8481f 2a7355 52305e"),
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
