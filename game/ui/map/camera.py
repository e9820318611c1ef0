"""Which part of the map the window shows, and how large."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.board.hex_map import HexMap
from game.board.hexes import Hex
from game.board.picture import Grid
from game.files.maps.geometry import Geometry, MapRect, Point

LARGEST_HEX = 220
ZOOM_STEP = 1.2

_FIT_SHARE = 0.97
_RIM, _AROUND = 0.2, 1.6
"""In hexes: the table that may show beyond the board, and the room round what is framed."""


class Camera:
    """Zoom moves in fixed steps, and the map by whole pixels, so that caches stay valid.

    Screen points are the window's, not the viewport's.
    """

    def __init__(self, grid: Grid, hex_map: HexMap, viewport: Rect) -> None:
        self.geometry = Geometry(grid)
        self._map = hex_map
        self.bounds = self.geometry.bounds(hex_map.cells())
        """The board, in the map's own pixels."""
        self.centre = self.bounds.centre
        """The point of the map in the middle of the viewport."""
        self.step = 0
        """The step of zoom; at 0 the whole board fits."""
        self.resize(viewport)

    @property
    def scale(self) -> float:
        """Screen pixels to one of the map's."""
        return self.ladder[self.step]

    @property
    def hex_size(self) -> float:
        """The distance on the screen between neighbouring centres."""
        return self.scale * self.geometry.spacing

    @property
    def shown(self) -> MapRect:
        """The viewport, in the map's own pixels."""
        return MapRect(*self.to_map(self.viewport.topleft), *self.to_map(self.viewport.bottomright))

    def resize(self, viewport: Rect) -> None:
        """Take a new viewport. Keep the place and the zoom, or the whole board if that showed."""
        before = self.scale if self.step else 0
        self.viewport = Rect(viewport)
        width, height = self.bounds.size
        fit = _FIT_SHARE * min(max(1, viewport.width) / width, max(1, viewport.height) / height)
        rungs, scale = [], LARGEST_HEX / self.geometry.spacing
        fit = min(fit, scale)
        while scale > fit * ZOOM_STEP**0.5:
            rungs.append(scale)
            scale /= ZOOM_STEP
        self.ladder = (fit, *reversed(rungs))
        self.step = self._nearest_step(before)
        self.look_at(self.centre)

    def fit(self) -> None:
        self.step = 0
        self.look_at(self.bounds.centre)

    def zoom(self, steps: int, at: Point | None = None) -> None:
        """Zoom in, or out if `steps` is negative, about a point of the screen."""
        at = at or self.viewport.center
        x, y = self.to_map(at)
        self.step = max(0, min(len(self.ladder) - 1, self.step + steps))
        dx, dy = at[0] - self.viewport.centerx, at[1] - self.viewport.centery
        self.look_at((x - dx / self.scale, y - dy / self.scale))

    def zoom_to(self, hex_size: float) -> None:
        """Zoom to the step at which a hex is nearest to this size."""
        self.zoom(self._nearest_step(hex_size / self.geometry.spacing) - self.step)

    def step_to_show(self, hexes: Sequence[Hex], closest: int) -> int:
        """The closest step, up to `closest`, at which all these hexes could be in view."""
        width, height = MapRect.around(map(self.geometry.centre, hexes)).size
        room = _AROUND * self.geometry.spacing
        scale = min(self.viewport.w / (width + room), self.viewport.h / (height + room))
        return max((step for step in range(closest + 1) if self.ladder[step] <= scale), default=0)

    def frame(self, hexes: Sequence[Hex], hex_size: float) -> None:
        """Show all these hexes, as near to this size as they fit."""
        self.step = self.step_to_show(hexes, self._nearest_step(hex_size / self.geometry.spacing))
        self.look_at(MapRect.around(map(self.geometry.centre, hexes)).centre)

    def pan(self, dx: float, dy: float) -> None:
        """Drag the map by so many screen pixels."""
        self.look_at((self.centre[0] - dx / self.scale, self.centre[1] - dy / self.scale))

    def centre_on(self, at: Hex) -> None:
        self.look_at(self.geometry.centre(at))

    def look_at(self, point: Point) -> None:
        """Centre on a point of the map, clamped so that the board can't be lost from view."""
        left, top, right, bottom = self.bounds
        x, y = self.centre = (
            self._clamped(point[0], left, right, self.viewport.width),
            self._clamped(point[1], top, bottom, self.viewport.height),
        )
        self.origin = (
            self.viewport.centerx - round(x * self.scale),
            self.viewport.centery - round(y * self.scale),
        )
        """Where the map's top left corner is on the screen."""

    def to_map(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.scale, (point[1] - self.origin[1]) / self.scale

    def from_map(self, point: Point) -> Point:
        return point[0] * self.scale + self.origin[0], point[1] * self.scale + self.origin[1]

    def to_screen(self, at: Hex) -> Point:
        """Where a hex's centre is on the screen."""
        return self.from_map(self.geometry.centre(at))

    def corners(self, at: Hex) -> list[Point]:
        """A hex's corners, clockwise. The side from corner `i` to the next faces neighbour `i`."""
        (x, y), scale = self.to_screen(at), self.scale
        return [(x + dx * scale, y + dy * scale) for dx, dy in self.geometry.outline]

    def hex_at(self, point: Point) -> Hex | None:
        """The hex at a point of the screen; None off the board, or outside the viewport."""
        at = self.geometry.hex_at(self.to_map(point))
        on_grid = 0 <= at.col < self._map.width and 0 <= at.row < self._map.height
        shown = on_grid and self.viewport.collidepoint(point)
        return at if shown and self._map.rows[at.row][at.col] else None

    def visible(self) -> list[Hex]:
        """The hexes of the board that show, if only in part, from the top down."""
        box = self.shown.grown(*(ceil(side / 2) for side in self.geometry.cell))
        near = self.geometry.within(box, self._map.width, self._map.height)
        return [at for at in near if self._map.rows[at.row][at.col]]

    def _nearest_step(self, scale: float) -> int:
        return min(range(len(self.ladder)), key=lambda step: abs(self.ladder[step] - scale))

    def _clamped(self, value: float, low: float, high: float, window: int) -> float:
        """The view is full of map where it can be, but for room for the last row's markers."""
        keep = min(window / self.scale / 2 - _RIM * self.geometry.spacing, (high - low) / 2)
        return max(low + keep, min(high - keep, value))
