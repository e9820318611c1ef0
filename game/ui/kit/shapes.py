"""Anti-aliased shapes, in screen pixels."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.ui.kit.theme import Colour, fade

_OVERSAMPLE = 4


def fill(surface: Surface, rect: Rect, colour: Colour) -> None:
    """A plain rectangle, blended if the colour has an alpha."""
    if not (rect := rect.clip(surface.get_clip())):
        return
    if len(colour) == 3:
        surface.fill(colour, rect)
    else:
        glass = Surface(rect.size, pygame.SRCALPHA)
        glass.fill(colour)
        surface.blit(glass, rect)


@lru_cache(maxsize=512)
def _disc(radius: int, colour: Colour, width: int) -> Surface:
    large = Surface((2 * radius * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill(fade(colour, 0))
    centre = large.get_rect().center
    pygame.draw.circle(large, colour, centre, radius * _OVERSAMPLE, width * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


@lru_cache(maxsize=512)
def _quarters(radius: int, colour: Colour, width: int) -> list[Surface]:
    disc = _disc(radius, colour, width)
    return [disc.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius)]


def circle(surface: Surface, centre: Point, radius: float, colour: Colour, width: int = 0) -> None:
    disc = _disc(max(1, round(radius)), colour, width)
    surface.blit(disc, disc.get_rect(center=(round(centre[0]), round(centre[1]))))


def rounded(surface: Surface, rect: Rect, colour: Colour, radius: int, width: int = 0) -> None:
    """A rounded rectangle: filled, or an outline if `width` is given."""
    x, y, w, h = rect
    r = min(max(radius, width), w // 2, h // 2)
    if r <= 0:
        fill(surface, rect, colour)
        return
    right, low = x + w - r, y + h - r
    places = (x, y), (right, y), (x, low), (right, low)
    surface.fblits(zip(_quarters(r, colour, width), places, strict=True))
    edge = width or r
    fill(surface, Rect(x + r, y, w - 2 * r, edge), colour)
    fill(surface, Rect(x + r, y + h - edge, w - 2 * r, edge), colour)
    fill(surface, Rect(x, y + r, width or w, h - 2 * r), colour)
    if width:
        fill(surface, Rect(x + w - width, y + r, width, h - 2 * r), colour)


@lru_cache(maxsize=16)
def _blurred_square(blur: int) -> Surface:
    square = Surface((6 * blur + 1,) * 2, pygame.SRCALPHA)
    square.fill((0, 0, 0, 130), square.get_rect().inflate(-2 * blur, -2 * blur))
    return pygame.transform.gaussian_blur(square, blur)


def shadow(surface: Surface, rect: Rect, blur: int) -> None:
    """The soft shadow of an opaque panel that is about to be drawn at `rect`."""
    outer = rect.inflate(2 * blur, 2 * blur).move(blur // 4, blur // 2)
    source = _blurred_square(blur)
    corner = min(3 * blur, outer.w // 2, outer.h // 2)

    def thirds(start: int, length: int) -> list[tuple[int, int, int, int]]:
        return [
            (0, corner, start, corner),
            (corner, 1, start + corner, length - 2 * corner),
            (source.width - corner, corner, start + length - corner, corner),
        ]

    for from_x, from_w, x, w in thirds(outer.x, outer.w):
        for from_y, from_h, y, h in thirds(outer.y, outer.h):
            if not rect.contains(x, y, w, h):
                piece = source.subsurface(from_x, from_y, from_w, from_h)
                surface.blit(pygame.transform.scale(piece, (w, h)), (x, y))


def polygon(surface: Surface, points: Sequence[Point], colour: Colour) -> None:
    """A filled polygon in an opaque colour."""
    pygame.draw.aalines(surface, colour, True, points)
    pygame.draw.polygon(surface, colour, [(round(p[0]), round(p[1])) for p in points])


def line(surface: Surface, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
    """A line through the points, with round joins, in an opaque colour."""
    for start, end in pairwise(map(Vector2, points)):
        if width <= 1:
            pygame.draw.aaline(surface, colour, start, end)
        elif start != end:
            side = (end - start).normalize().rotate(90) * (width - 1) / 2
            polygon(surface, [start + side, end + side, end - side, start - side], colour)
    if width > 2:
        for point in points:
            pygame.draw.aacircle(surface, colour, point, width / 2 - 0.5)


def dashes(
    surface: Surface, start: Point, end: Point, colour: Colour, width: float, dash: float
) -> None:
    here = Vector2(start)
    while here != end:
        stop = here.move_towards(end, dash)
        line(surface, [here, stop], colour, width)
        here = stop.move_towards(end, dash)
