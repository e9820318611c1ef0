"""Drawing in logical pixels, so that a screen never has to think about the interface scale."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

from game.ui.kit import shapes, text, theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, Style


class Canvas:
    def __init__(self, surface: Surface, scale: float = 1.0) -> None:
        self.surface = surface
        self.scale = scale
        """Screen pixels to a logical pixel."""

    @property
    def screen(self) -> Box:
        """A new box of the whole window, ready to be cut up."""
        width, height = self.surface.size
        return Box(0, 0, round(width / self.scale), round(height / self.scale))

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, box: Rect) -> Rect:
        """A logical box in screen pixels, for drawing on `surface` directly."""
        scale = self.scale
        left, top = round(box.left * scale), round(box.top * scale)
        return Rect(left, top, round(box.right * scale) - left, round(box.bottom * scale) - top)

    def point(self, point: Point) -> tuple[float, float]:
        return point[0] * self.scale, point[1] * self.scale

    def logical(self, pixels: Rect) -> Box:
        return Box([round(length / self.scale) for length in pixels])

    @contextmanager
    def clipped(self, box: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def shows(self, box: Rect) -> bool:
        """Whether any of the box is in view; long lists can skip the rest."""
        return self.surface.get_clip().colliderect(self.pixels(box))

    def fill(self, box: Rect, colour: Colour, radius: int = 0) -> None:
        shapes.rounded(self.surface, self.pixels(box), colour, self.px(radius))

    def outline(
        self, box: Rect, colour: Colour, radius: int = theme.RADIUS, width: int = 2
    ) -> None:
        shapes.rounded(self.surface, self.pixels(box), colour, self.px(radius), self.px(width))

    def shadow(self, box: Rect, blur: int = 10) -> None:
        shapes.shadow(self.surface, self.pixels(box), self.px(blur))

    def circle(self, centre: Point, radius: float, colour: Colour, width: int = 0) -> None:
        shapes.circle(self.surface, self.point(centre), self.px(radius), colour, self.px(width))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        shapes.line(self.surface, [self.point(p) for p in points], colour, width * self.scale)

    def cross(self, box: Rect, colour: Colour, width: float) -> None:
        self.line([box.topleft, box.bottomright], colour, width)
        self.line([box.bottomleft, box.topright], colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        shapes.polygon(self.surface, [self.point(p) for p in points], colour)

    def image(self, box: Rect, picture: Surface) -> None:
        """Centre a picture on the box. Ask the art for it at `px(size)`, so that it is sharp."""
        self.surface.blit(picture, picture.get_rect(center=self.pixels(box).center))

    def picture(self, box: Rect, picture: Surface) -> None:
        """Scale a picture to fit the box. Slow for a large one: cache that and use `image`."""
        size = picture.get_rect().fit(self.pixels(box)).size
        self.image(box, pygame.transform.smoothscale(picture, size))

    def width(self, words: str, style: Style = theme.BODY) -> int:
        """The width of a box that will hold this line."""
        return math.ceil(text.width(words, self.px(style.size), style.bold) / self.scale) + 1

    def wrap(self, words: str, width: int, style: Style = theme.BODY) -> tuple[str, ...]:
        return text.wrap(words, int(width * self.scale), self.px(style.size), style.bold)

    def height(self, words: str, width: int, style: Style = theme.BODY) -> int:
        """The height of this paragraph when wrapped to `width`."""
        return len(self.wrap(words, width, style)) * style.line
