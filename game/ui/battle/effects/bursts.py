"""Fire, smoke, dust and sparks. `share` is how far one has got: outside 0 to 1, nothing shows."""

import math
from functools import cache

import pygame
from pygame import Surface, Vector2

from game.ui.art.pictures import picture
from game.ui.kit import shapes
from game.ui.kit.theme import Colour

TRACER: Colour = (255, 240, 170)
FIRE: Colour = (244, 122, 36)
SOOT: Colour = (52, 46, 40)
DUST: Colour = (150, 124, 84)
WHITE_SMOKE: Colour = (236, 236, 230)

_MASTER = 96
"""Each picture is made once at this size and scaled, so that no zoom waits for a new one."""
_SMOKE_GREYS = ((74, 72, 68), (92, 90, 85), (110, 108, 102))


@cache
def _cloud(colour: Colour) -> Surface:
    return picture("smoke", _MASTER, *((grey, colour) for grey in _SMOKE_GREYS))


def _blot(surface: Surface, master: Surface, centre: Vector2, size: float, opacity: float) -> None:
    image = pygame.transform.scale(master, (max(2, round(size)),) * 2)
    image.set_alpha(round(255 * max(0, min(1, opacity))))
    surface.blit(image, image.get_rect(center=centre))


def puff(surface: Surface, centre: Vector2, size: float, share: float, colour: Colour) -> None:
    """A cloud that swells, drifts and thins."""
    if 0 <= share < 1:
        drift = Vector2(0.12, -0.2) * size * share
        _blot(surface, _cloud(colour), centre + drift, size * (0.6 + share), 1.6 * (1 - share))


def flash(surface: Surface, centre: Vector2, size: float, share: float) -> None:
    if 0 <= share < 1:
        swell = 0.55 + 0.45 * math.sin(math.pi * share**0.6)
        _blot(surface, picture("fireball", _MASTER), centre, size * swell, 2.5 * (1 - share))


def sparks(surface: Surface, centre: Vector2, size: float, share: float, colour: Colour) -> None:
    for number in range(9 if 0 <= share < 1 else 0):
        way = Vector2(size * (0.45 + 0.14 * (number % 3)), 0).rotate(number * 40 + 12)
        ends = [centre + way * (0.2 + 0.8 * share), centre + way * (0.5 + 0.55 * share)]
        shapes.line(surface, ends, colour, max(2, size / 30))


def explosion(surface: Surface, centre: Vector2, size: float, share: float) -> None:
    """A flash, flying earth, and then dust and smoke."""
    for turn in (30, 150, 270):
        aside = Vector2(size * 0.25 * share, 0).rotate(turn)
        puff(surface, centre + aside, size * 0.7, (share - 0.1) / 0.9, DUST)
    puff(surface, centre, size * 0.8, (share - 0.15) / 0.85, SOOT)
    sparks(surface, centre, size, share / 0.5, SOOT)
    flash(surface, centre, size, share / 0.45)
