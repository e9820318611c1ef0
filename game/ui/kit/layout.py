"""Layout by cutting: each piece is taken off a box, so no two pieces can overlap."""

import pygame

from game.ui.kit.theme import GAP


class Box(pygame.Rect):
    """A rectangle in logical pixels. A `cut_` method shrinks it and returns the piece."""

    def cut_top(self, height: int, gap: int = GAP) -> "Box":
        piece = Box(self.x, self.y, self.w, min(height, self.h))
        used = min(height + gap, self.h)
        self.update(self.x, self.y + used, self.w, self.h - used)
        return piece

    def cut_bottom(self, height: int, gap: int = GAP) -> "Box":
        height = min(height, self.h)
        piece = Box(self.x, self.bottom - height, self.w, height)
        self.h = max(0, self.h - height - gap)
        return piece

    def cut_left(self, width: int, gap: int = GAP) -> "Box":
        piece = Box(self.x, self.y, min(width, self.w), self.h)
        used = min(width + gap, self.w)
        self.update(self.x + used, self.y, self.w - used, self.h)
        return piece

    def cut_right(self, width: int, gap: int = GAP) -> "Box":
        width = min(width, self.w)
        piece = Box(self.right - width, self.y, width, self.h)
        self.w = max(0, self.w - width - gap)
        return piece

    def inset(self, x: int, y: int | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, max(0, self.w - 2 * x), max(0, self.h - 2 * y))

    def centred(self, width: int, height: int) -> "Box":
        """A box in the middle of this one, and no larger than it."""
        width, height = min(width, self.w), min(height, self.h)
        return Box(self.x + (self.w - width) // 2, self.y + (self.h - height) // 2, width, height)

    def columns(self, count: int, gap: int = GAP) -> list["Box"]:
        return [Box(self.x + at, self.y, w, self.h) for at, w in _shares(self.w, count, gap)]

    def rows(self, count: int, gap: int = GAP) -> list["Box"]:
        return [Box(self.x, self.y + at, self.w, h) for at, h in _shares(self.h, count, gap)]


def _shares(length: int, count: int, gap: int) -> list[tuple[int, int]]:
    step = (length + gap) / max(1, count)
    starts = [round(n * step) for n in range(count + 1)]
    return [(starts[n], max(0, starts[n + 1] - starts[n] - gap)) for n in range(count)]
