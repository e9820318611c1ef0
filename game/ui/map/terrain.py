"""The ground under a battle: the map's own tiles, kept in chunks that are made a little a frame."""

from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor, inf
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.hex_map import HexMap
from game.files.geometry import Box, Point
from game.files.picture import Colour, Picture
from game.ui.map.camera import Camera
from game.ui.map.scenery import Scenery, Work, snapshot

__all__ = ["TerrainLayer", "snapshot"]

CHUNK = 256
BUDGET = 0.003
"""Seconds that a frame's terrain should take while the view moves.

When it is still, a slow frame can't be seen, so sharpening takes several times as much.
"""
TABLE: Colour = (27, 30, 28)

_MOST_CHUNKS = 128
_SPARE_CHUNKS = 64
_STILL_FRAMES = 12
_STILL_FACTOR = 4
_OVERVIEW = 1024
_GRID_LINE = (20, 26, 16, 58)
_SMALLEST_GRID = 14
_OVERSAMPLING = 3


class _Key(NamedTuple):
    scale: float
    col: int
    row: int

    @property
    def corner(self) -> tuple[int, int]:
        return self.col * CHUNK, self.row * CHUNK


@dataclass(slots=True)
class _Chunk:
    surface: Surface
    sharp: bool


class TerrainLayer:
    def __init__(self, picture: Picture, hex_map: HexMap, background: Colour = TABLE) -> None:
        self._scenery = scenery = Scenery(picture)
        self._map = hex_map
        self._background = background
        self._show_grid = True
        self._chunks: dict[_Key, _Chunk] = {}
        """From the least lately drawn."""
        self._job: tuple[_Key, Work] | None = None
        self._awaited: Future[Surface] | None = None
        self._spare: list[Surface] = []
        self._view, self._still = (Rect(), 0.0), 0

        self._bounds = bounds = scenery.bounds.grown(*scenery.geometry.cell)
        self._overview_scale = scale = _OVERVIEW / max(bounds.size)
        self._overview_corner = round(bounds.left * scale), round(bounds.top * scale)
        self._overview = Surface([ceil(side * scale) for side in bounds.size], 0, 32)
        self._overview.fill(background)
        for _ in scenery.paint(self._overview, self._overview_corner, scale):
            pass
        self._sharp_scale = 0.0
        """That of the last view that was wholly sharp."""

    @property
    def show_grid(self) -> bool:
        return self._show_grid

    @show_grid.setter
    def show_grid(self, shown: bool) -> None:
        if shown != self._show_grid:
            self._show_grid, self._job = shown, None
            for chunk in self._chunks.values():
                chunk.sharp = False

    def draw(self, surface: Surface, camera: Camera, budget: float | None = BUDGET) -> bool:
        """Fill the camera's viewport. True if more frames are needed to make it sharp.

        With no budget, it is sharp at once.
        """
        start = perf_counter()
        if not (self._chunks or self._spare or budget is None):
            self._stock_up(camera.viewport)
        view = camera.viewport.move(-camera.origin[0], -camera.origin[1])
        self._still = self._still + 1 if self._view == (view, camera.scale) else 0
        self._view = view, camera.scale
        shown = self._keys(view, camera.scale)
        # The ring outside the view is made too, so that panning finds it ready.
        ring = self._keys(view.inflate(CHUNK, CHUNK), camera.scale) if budget is not None else []
        wanted = list(dict.fromkeys(shown + ring))
        if budget is None:
            self._sharpen(wanted, inf)
        unfinished = any(not self._is_sharp(key) for key in wanted)

        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        self._clear_margins(surface, camera, shown)
        for key in shown:
            chunk = self._chunks.pop(key, None) or _Chunk(self._stand_in(key), sharp=False)
            self._chunks[key] = chunk
            x, y = key.corner
            surface.blit(chunk.surface, (x + camera.origin[0], y + camera.origin[1]))
        surface.set_clip(clip)

        if all(map(self._is_sharp, shown)):
            self._sharp_scale = camera.scale
        if budget is not None:
            factor = _STILL_FACTOR if self._still >= _STILL_FRAMES else 1
            self._sharpen(wanted, start + budget * factor)
        keep = set(wanted)
        spare = [key for key in self._chunks if key not in keep]
        for key in spare[: max(0, len(self._chunks) - _MOST_CHUNKS)]:
            self._discard(key)
        return unfinished

    def _stock_up(self, viewport: Rect) -> None:
        """Pay for fresh memory in the first frame, and not in the first few zooms."""
        screenful = (viewport.width // CHUNK + 2) * (viewport.height // CHUNK + 2)
        count = min(4 * screenful, _MOST_CHUNKS + _SPARE_CHUNKS)
        self._spare = [self._blank() for _ in range(count)]

    def _is_sharp(self, key: _Key) -> bool:
        return key in self._chunks and self._chunks[key].sharp

    def _discard(self, key: _Key) -> None:
        """Its surface is used again: fresh memory is slow to touch."""
        if (chunk := self._chunks.pop(key, None)) and len(self._spare) < _SPARE_CHUNKS:
            self._spare.append(chunk.surface)

    def _keys(self, view: Rect, scale: float) -> list[_Key]:
        """The chunks of the map that a view touches, from its middle outwards."""
        left, top, right, bottom = (round(side * scale) for side in self._bounds)
        area = view.clip(left, top, right - left, bottom - top)
        if not area:
            return []
        keys = [
            _Key(scale, col, row)
            for row in range(area.top // CHUNK, (area.bottom - 1) // CHUNK + 1)
            for col in range(area.left // CHUNK, (area.right - 1) // CHUNK + 1)
        ]
        x, y = view.centerx / CHUNK - 0.5, view.centery / CHUNK - 0.5
        return sorted(keys, key=lambda key: (key.col - x) ** 2 + (key.row - y) ** 2)

    def _clear_margins(self, surface: Surface, camera: Camera, shown: list[_Key]) -> None:
        view = camera.viewport
        squares = [Rect(key.corner, (CHUNK, CHUNK)).move(camera.origin) for key in shown]
        covered = squares[0].unionall(squares).clip(view) if squares else Rect(view.topleft, (0, 0))
        for margin in (
            (view.left, view.top, view.width, covered.top - view.top),
            (view.left, covered.bottom, view.width, view.bottom - covered.bottom),
            (view.left, covered.top, covered.left - view.left, covered.height),
            (covered.right, covered.top, view.right - covered.right, covered.height),
        ):
            surface.fill(self._background, margin)

    def _sharpen(self, wanted: list[_Key], deadline: float) -> None:
        """Work on these chunks in turn, and however late it is, take one step."""
        blurred = [key for key in wanted if not self._is_sharp(key)]
        if self._job and self._job[0] in blurred:
            blurred.insert(0, blurred.pop(blurred.index(self._job[0])))
        for key in blurred:
            if not self._job or self._job[0] != key:
                self._job = key, self._make(key)
            if not self._has_come(deadline):
                return
            for awaited in self._job[1]:
                self._awaited = awaited
                if not self._has_come(deadline) or perf_counter() > deadline:
                    return
        self._job = None

    def _has_come(self, deadline: float) -> bool:
        if not self._awaited or self._awaited.done():
            return True
        patience = None if deadline == inf else max(0, deadline - perf_counter())
        return bool(wait([self._awaited], patience).done)

    def _make(self, key: _Key) -> Work:
        surface = self._blank()
        yield from self._scenery.paint(surface, key.corner, key.scale)
        geometry, scale, (left, top) = self._scenery.geometry, key.scale, key.corner
        if self._show_grid and geometry.spacing * scale >= _SMALLEST_GRID:
            lines = _grid_lines(geometry.outline, scale)
            box = Box(left / scale, top / scale, (left + CHUNK) / scale, (top + CHUNK) / scale)
            for at in self._scenery.hexes(box.grown(*(0.6 * side for side in geometry.cell))):
                if self._map.rows[at.row][at.col]:
                    x, y = geometry.centre(at)
                    x, y = round(x * scale) - lines.width // 2, round(y * scale) - lines.height // 2
                    surface.blit(lines, (x - left, y - top))
                    yield None
        self._discard(key)
        self._chunks[key] = _Chunk(surface, sharp=True)

    def _blank(self) -> Surface:
        surface = self._spare.pop() if self._spare else Surface((CHUNK, CHUNK), 0, 32)
        surface.fill(self._background)
        return surface

    def _stand_in(self, key: _Key) -> Surface:
        """A quick likeness: the last sharp view scaled, and where that fails, the overview."""
        surface = self._blank()
        sources = [(self._overview, self._overview_corner, self._overview_scale)]
        scale = self._sharp_scale
        if scale / 3 < key.scale < scale * 8:
            zoom = key.scale / scale
            near = [
                _Key(scale, col, row)
                for row in range(floor(key.row / zoom), ceil((key.row + 1) / zoom))
                for col in range(floor(key.col / zoom), ceil((key.col + 1) / zoom))
            ]
            found = [(self._chunks[k].surface, k.corner, scale) for k in near if k in self._chunks]
            sources = found if len(found) == len(near) else sources
        for source, (left, top), scale in sources:
            zoom = key.scale / scale
            _enlarge(
                source, (left * zoom - key.corner[0], top * zoom - key.corner[1]), zoom, surface
            )
        return surface


def _enlarge(source: Surface, corner: Point, zoom: float, onto: Surface) -> None:
    """Blit a surface at `corner`, scaling only the part that shows."""
    x, y = corner
    span = ceil(CHUNK / zoom) + 1
    part = Rect(floor(-x / zoom), floor(-y / zoom), span, span).clip(source.get_rect())
    if part and zoom < CHUNK:
        size = ceil(part.width * zoom) + 1, ceil(part.height * zoom) + 1
        scaled = pygame.transform.scale(source.subsurface(part), size)
        onto.blit(scaled, (floor(x + part.left * zoom), floor(y + part.top * zoom)))


@lru_cache(maxsize=24)
def _grid_lines(outline: tuple[Point, ...], scale: float) -> Surface:
    """Three sides of a hex, anti-aliased; its neighbours draw the rest."""
    width, height = (min(2 * ceil(side * scale / 2) + 4, 1024) for side in Box.around(outline).size)
    large = Surface((width * _OVERSAMPLING, height * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*_GRID_LINE[:3], 0))
    points = [
        ((width / 2 + x * scale) * _OVERSAMPLING, (height / 2 + y * scale) * _OVERSAMPLING)
        for x, y in outline[:4]
    ]
    pygame.draw.lines(large, _GRID_LINE, False, points, _OVERSAMPLING + 1)
    return pygame.transform.smoothscale(large, (width, height))
