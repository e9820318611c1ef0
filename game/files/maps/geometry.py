"""Where Tiled puts each hex, in the map's own pixels."""

from collections.abc import Iterable
from math import ceil, floor, hypot
from typing import NamedTuple, TypeAlias

from game.board.hexes import Hex
from game.board.picture import Grid

Point: TypeAlias = tuple[float, float]


class MapRect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "MapRect":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, x: float, y: float) -> "MapRect":
        return MapRect(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, x: float, y: float) -> "MapRect":
        return MapRect(self.left + x, self.top + y, self.right + x, self.bottom + y)


class Geometry:
    """A grid's hexes in pixels. Pointed tops are worked out as flat tops with x and y swapped."""

    def __init__(self, grid: Grid) -> None:
        self.layout = grid.layout
        self._flat, self._even = grid.layout.flat, grid.layout.even
        across, along = self._turned(grid.tile_width, grid.tile_height)
        slope = (across - grid.side) // 2
        self._pitch = slope + grid.side
        self._breadth, self._length = 2 * slope + grid.side, along // 2 * 2
        self.cell = self._turned(self._breadth, self._length)
        """The width and height of the box round one hex."""
        self.step = self._turned(self._pitch, self._length)
        """The pixels from one column to the next, and from one row to the next."""
        self.spacing = min(self._length, hypot(self._pitch, self._length / 2))
        """The distance between neighbouring centres; on a squashed grid, the shortest."""

        tip, side, half = self._breadth / 2, grid.side / 2, self._length / 2
        ring = [(-side, -half), (side, -half), (tip, 0), (side, half), (-side, half), (-tip, 0)]
        pointed = [(y, x) for x, y in (ring[index] for index in (5, 4, 3, 2, 1, 0))]
        self.outline: tuple[Point, ...] = tuple(ring if self._flat else pointed)
        """A hex's corners, clockwise about its centre. The side from corner `i` to the next
        faces the neighbour `layout.neighbours(at)[i]`."""

    def _turned(self, a: float, b: float) -> Point:
        return (a, b) if self._flat else (b, a)

    def centre(self, at: Hex) -> Point:
        line, place = at if self._flat else (at[1], at[0])
        across = line * self._pitch + self._breadth / 2
        along = (place + (1 if (line + self._even) & 1 else 0.5)) * self._length
        return (across, along) if self._flat else (along, across)

    def corners(self, at: Hex) -> list[Point]:
        x, y = self.centre(at)
        return [(x + dx, y + dy) for dx, dy in self.outline]

    def hex_at(self, point: Point) -> Hex:
        """The hex that holds a point, on the map or not."""
        across, along = self._turned(*point)
        line = floor(across / self._pitch)
        down = along / self._length - (line + self._even) % 2 / 2
        slope = self._breadth - self._pitch
        if across - line * self._pitch < slope * abs(2 * (down % 1) - 1):
            line -= 1
        place = floor(along / self._length - (line + self._even) % 2 / 2)
        return Hex(line, place) if self._flat else Hex(place, line)

    def size(self, width: int, height: int) -> Point:
        """The pixels that a map of so many columns and rows takes."""
        lines, places = self._turned(width, height)
        stagger = 0.5 if lines > 1 or self._even else 0
        across = (lines - 1) * self._pitch + self._breadth
        return self._turned(across, (places + stagger) * self._length)

    def bounds(self, hexes: Iterable[Hex]) -> MapRect:
        return MapRect.around(map(self.centre, hexes)).grown(self.cell[0] / 2, self.cell[1] / 2)

    def within(self, box: MapRect, width: int, height: int) -> list[Hex]:
        """A map's hexes whose centres lie in a box, in the order that Tiled draws them."""
        low, high = self._turned(box.left, box.top), self._turned(box.right, box.bottom)
        line_count, place_count = (width, height) if self._flat else (height, width)
        first = max(0, ceil((low[0] - self._breadth / 2) / self._pitch))
        last = min(line_count - 1, floor((high[0] - self._breadth / 2) / self._pitch))
        # In half hexes along a line, a centre is at 2 * place + 1, or one more if pushed in.
        start = max(0, ceil(2 * low[1] / self._length) - 1)
        stop = min(2 * place_count, floor(2 * high[1] / self._length))
        if self._flat:
            return [
                Hex(col, half >> 1)
                for half in range(start, stop)
                for col in range(first + (first + self._even + half) % 2, last + 1, 2)
            ]
        return [
            Hex(half >> 1, row)
            for row in range(first, last + 1)
            for half in range(start + (start + self._even + row) % 2, stop, 2)
        ]
