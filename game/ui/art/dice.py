"""Dice with pips."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from game.ui.kit import shapes, theme

DieKind = Literal["white", "rogue", "baby"]

_WHITE = (255, 255, 255)
# The face, the pips and the rim.
_COLOURS: dict[DieKind, tuple[theme.Colour, theme.Colour, theme.Colour]] = {
    "white": ((246, 241, 226), theme.INK, (176, 170, 152)),
    "rogue": ((22, 20, 26), theme.ACCENT, theme.ACCENT),
    "baby": (theme.BABY_DIE, _WHITE, _WHITE),
}
# Places on a three-by-three grid, in reading order.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


@lru_cache(maxsize=256)
def die(value: int, size: int, kind: DieKind = "white") -> Surface:
    face, pips, rim = _COLOURS[kind]
    large = 4 * size
    surface = Surface((large, large), pygame.SRCALPHA)
    surface.fill(theme.fade(rim, 0))
    edge = max(3, large // 20)
    pygame.draw.rect(surface, rim, surface.get_rect(), border_radius=large // 5)
    inside = surface.get_rect().inflate(-2 * edge, -2 * edge)
    pygame.draw.rect(surface, face, inside, border_radius=max(0, large // 5 - edge))
    for row, column in (divmod(int(place), 3) for place in _PIPS[value]):
        centre = (large * (0.27 + 0.23 * column), large * (0.27 + 0.23 * row))
        shapes.circle(surface, centre, large * (0.14 if value == 1 else 0.095), pips)
    return pygame.transform.smoothscale(surface, (size, size))
