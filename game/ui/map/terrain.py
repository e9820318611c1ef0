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
from game.board.hexes import Hex
from game.board.picture import Colour, Picture, Tile
from game.files.maps.geometry import MapRect, Point
from game.ui.map.camera import Camera
from game.ui.map.scenery import Scenery, Work, snapshot

__all__ = ["TerrainLayer", "snapshot"]

CHUNK = 256
BUDGET = 0.001
"""Seconds of a busy frame that go on sharpening."""
TABLE: Colour = (27, 30, 28)

_MOST_CHUNKS = 128
_SPARE_CHUNKS = 64
_OVERVIEW, _SKETCHING = 1024, 0.04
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
        """The chunks are in order, with the least recently drawn first."""
        self._wanted: list[_Key] = []
        self._job: tuple[_Key, Work] | None = None
        self._awaited: Future[Surface] | None = None
        self._spare: list[Surface] = []

        self._bounds = bounds = scenery.bounds.grown(*scenery.geometry.cell)
        self._overview_scale = scale = _OVERVIEW / max(bounds.size)
        self._overview_corner = round(bounds.left * scale), round(bounds.top * scale)
        self._overview = Surface([ceil(side * scale) for side in bounds.size], 0, 32)
        self._overview.fill(background)
        self._sketching: Work | None = scenery.paint(self._overview, self._overview_corner, scale)
        self._sharp_scale = 0.0
        """The scale of the last frame that was wholly sharp."""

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

        `budget` is the seconds to spend on sharpening. With None, it is sharp at once.
        """
        if not (self._chunks or self._spare or budget is None):
            self._preallocate(camera.viewport)
        self._sketch(inf if budget is None else _SKETCHING)
        viewport = camera.viewport.move(-camera.origin[0], -camera.origin[1])
        shown = self._keys(viewport, camera.scale)
        # The ring outside the viewport is made too, so that panning finds it ready.
        ring = [] if budget is None else self._keys(viewport.inflate(CHUNK, CHUNK), camera.scale)
        wanted = list(dict.fromkeys(shown + ring))
        if budget is None:
            self._sharpen(wanted, inf)
        unfinished = bool(self._sketching) or any(not self._is_sharp(key) for key in wanted)

        clip = surface.get_clip()
        surface.set_clip(camera.viewport.clip(clip))
        self._clear_margins(surface, camera, shown)
        for key in shown:
            x, y = key.corner
            surface.blit(self._chunk(key).surface, (x + camera.origin[0], y + camera.origin[1]))
        surface.set_clip(clip)

        if all(map(self._is_sharp, shown)):
            self._sharp_scale = camera.scale
        self._wanted = wanted if unfinished else []
        if budget:
            self.sharpen(budget)
        keep = set(wanted)
        spare = [key for key in self._chunks if key not in keep]
        for key in spare[: max(0, len(self._chunks) - _MOST_CHUNKS)]:
            self._discard(key)
        return unfinished

    def _sketch(self, seconds: float) -> None:
        """The overview takes the first few frames, so that the screen appears at once."""
        if not self._sketching:
            return
        deadline = perf_counter() + seconds
        if all(perf_counter() < deadline for _ in self._sketching):
            self._sketching = None
        for key in [key for key in self._chunks if not self._is_sharp(key)]:
            self._discard(key)

    def sharpen(self, seconds: float) -> None:
        """Work on what the last `draw` lacked."""
        if self._wanted and seconds > 0 and not self._sketching:
            self._sharpen(self._wanted, perf_counter() + seconds)

    def prepare(self, camera: Camera, seconds: float) -> bool:
        """Make, roughly, the chunks that a `draw` with this camera would lack. True when done."""
        viewport = camera.viewport.move(-camera.origin[0], -camera.origin[1])
        deadline = perf_counter() + seconds
        for key in self._keys(viewport, camera.scale):
            if key not in self._chunks and perf_counter() > deadline:
                return False
            self._chunk(key)
        return True

    def _chunk(self, key: _Key) -> _Chunk:
        chunk = self._chunks.pop(key, None) or _Chunk(self._rough_likeness(key), sharp=False)
        self._chunks[key] = chunk
        return chunk

    def repaint(self, picture: Picture, hex_map: HexMap) -> None:
        """Only chunks with a changed tile are made again, and the old ones show until then."""
        old, self._scenery = self._scenery, Scenery(picture)
        self._scenery.sprites = old.sprites
        self._map, self._job = hex_map, None
        reach = 3 * old.geometry.spacing
        changed = {at for _, at, _ in _tiles(old.picture) ^ _tiles(picture)}
        centres = [old.geometry.centre(at) for at in changed]
        for key, chunk in self._chunks.items():
            square = Rect(key.corner, (CHUNK, CHUNK)).inflate(reach * key.scale, reach * key.scale)
            if any(square.collidepoint(x * key.scale, y * key.scale) for x, y in centres):
                chunk.sharp = False

    def _preallocate(self, viewport: Rect) -> None:
        """Allocate spare chunks in the first frame, so that the first few zooms aren't slow."""
        screenful = (viewport.width // CHUNK + 2) * (viewport.height // CHUNK + 2)
        count = min(4 * screenful, _MOST_CHUNKS + _SPARE_CHUNKS)
        self._spare = [self._blank() for _ in range(count)]

    def _is_sharp(self, key: _Key) -> bool:
        return key in self._chunks and self._chunks[key].sharp

    def _discard(self, key: _Key) -> None:
        """Drop a chunk, but keep its surface, since the first write to new memory is slow."""
        if (chunk := self._chunks.pop(key, None)) and len(self._spare) < _SPARE_CHUNKS:
            self._spare.append(chunk.surface)

    def _keys(self, viewport: Rect, scale: float) -> list[_Key]:
        """The chunks of the map that a viewport touches, from its middle outwards."""
        left, top, right, bottom = (round(side * scale) for side in self._bounds)
        area = viewport.clip(left, top, right - left, bottom - top)
        if not area:
            return []
        keys = [
            _Key(scale, col, row)
            for row in range(area.top // CHUNK, (area.bottom - 1) // CHUNK + 1)
            for col in range(area.left // CHUNK, (area.right - 1) // CHUNK + 1)
        ]
        x, y = viewport.centerx / CHUNK - 0.5, viewport.centery / CHUNK - 0.5
        return sorted(keys, key=lambda key: (key.col - x) ** 2 + (key.row - y) ** 2)

    def _clear_margins(self, surface: Surface, camera: Camera, shown: list[_Key]) -> None:
        viewport = camera.viewport
        squares = [Rect(key.corner, (CHUNK, CHUNK)).move(camera.origin) for key in shown]
        nothing = Rect(viewport.topleft, (0, 0))
        covered = squares[0].unionall(squares).clip(viewport) if squares else nothing
        for margin in (
            (viewport.left, viewport.top, viewport.width, covered.top - viewport.top),
            (viewport.left, covered.bottom, viewport.width, viewport.bottom - covered.bottom),
            (viewport.left, covered.top, covered.left - viewport.left, covered.height),
            (covered.right, covered.top, viewport.right - covered.right, covered.height),
        ):
            surface.fill(self._background, margin)

    def _sharpen(self, wanted: list[_Key], deadline: float) -> None:
        """Work on these chunks in turn, for at least one step even if time is up."""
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
            box = MapRect(left / scale, top / scale, (left + CHUNK) / scale, (top + CHUNK) / scale)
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

    def _rough_likeness(self, key: _Key) -> Surface:
        """A quick stand-in for a chunk, scaled from the last sharp frame or else the overview."""
        surface = self._spare.pop() if self._spare else self._blank()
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
        if sources[0][0] is self._overview:
            surface.fill(self._background)
        for source, (left, top), scale in sources:
            zoom = key.scale / scale
            corner = left * zoom - key.corner[0], top * zoom - key.corner[1]
            _enlarge(source, corner, zoom, surface)
        return surface


def _tiles(picture: Picture) -> set[tuple[str, Hex, Tile]]:
    return {(layer.name, *placed) for layer in picture.layers for placed in layer.tiles.items()}


def _enlarge(source: Surface, corner: Point, zoom: float, onto: Surface) -> None:
    """Scale the part of a surface at `corner` that shows, straight onto another."""
    x, y = corner
    left, top = round(x), round(y)
    size = round(x + source.width * zoom) - left, round(y + source.height * zoom) - top
    place = Rect((left, top), size).clip(onto.get_rect())
    span = [max(1, round(side / zoom)) for side in place.size]
    part = Rect((round((place.x - x) / zoom), round((place.y - y) / zoom)), span)
    if place:
        part = part.clamp(source.get_rect()).clip(source.get_rect())
        pygame.transform.scale(source.subsurface(part), place.size, onto.subsurface(place))


@lru_cache(maxsize=24)
def _grid_lines(outline: tuple[Point, ...], scale: float) -> Surface:
    """Three sides of a hex, anti-aliased; its neighbours draw the rest."""
    sides = MapRect.around(outline).size
    width, height = (min(2 * ceil(side * scale / 2) + 4, 1024) for side in sides)
    large = Surface((width * _OVERSAMPLING, height * _OVERSAMPLING), pygame.SRCALPHA)
    large.fill((*_GRID_LINE[:3], 0))
    points = [
        ((width / 2 + x * scale) * _OVERSAMPLING, (height / 2 + y * scale) * _OVERSAMPLING)
        for x, y in outline[:4]
    ]
    pygame.draw.lines(large, _GRID_LINE, False, points, _OVERSAMPLING + 1)
    return pygame.transform.smoothscale(large, (width, height))
