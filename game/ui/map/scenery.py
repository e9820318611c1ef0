"""Drawing any part of a map's picture at any scale, as Tiled does."""

from collections.abc import Iterator
from concurrent.futures import Future
from math import ceil, floor, hypot
from typing import TypeAlias

import pygame
from pygame import Rect, Surface

from game.board.hexes import Hex
from game.board.picture import Layer, Picture, Stamp, Tile
from game.files.maps.geometry import Geometry, MapRect, Point
from game.ui.map.sprites import Look, Sprites

Work: TypeAlias = Iterator[Future[Surface] | None]
"""Drawing that pauses often. A step yields any background job that the next step needs."""

_LARGEST_SPRITE = 1536
_LARGEST_SOURCE = 4096
_LARGEST_SNAPSHOT = 4096 * 4096 * 2


def _reach(tile: Tile) -> Point:
    """How far a tile goes from its middle."""
    width, height = tile.drawn_size
    return (hypot(width, height) / 2,) * 2 if tile.turn % 180 else (width / 2, height / 2)


class Scenery:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.geometry = Geometry(picture.grid)
        self.sprites = Sprites(self.geometry, picture.season)
        self._overhangs = [self._overhang(layer) for layer in picture.layers]
        grid = MapRect(0, 0, *self.geometry.size(picture.width, picture.height))
        moved = [grid.moved(*layer.offset) for layer in picture.layers if layer.tiles]
        self.bounds = MapRect.around(
            corner for box in (grid, *moved) for corner in (box[:2], box[2:])
        )
        """The grid, with room for the layers that are shifted off it."""

    def _shift(self, tile: Tile) -> Point:
        """The offset from a hex's centre to the centre of its tile."""
        (width, height), (across, down) = tile.drawn_size, self.geometry.cell
        return tile.offset[0] + (width - across) / 2, tile.offset[1] + (down - height) / 2

    def _overhang(self, layer: Layer) -> Point:
        spans = [(self._shift(tile), _reach(tile)) for tile in set(layer.tiles.values())]
        x, y = (max((abs(s[i]) + r[i] for s, r in spans), default=0) for i in (0, 1))
        return x, y

    def paint(self, surface: Surface, corner: tuple[int, int], scale: float) -> Work:
        """Draw the part that starts at `corner` of the scaled map, pausing after each tile."""
        area = Rect(corner, surface.size).inflate(4, 4)
        box = MapRect(area.left / scale, area.top / scale, area.right / scale, area.bottom / scale)
        largest = _LARGEST_SOURCE if scale == 1 else _LARGEST_SPRITE
        for layer, overhang in zip(self.picture.layers, self._overhangs, strict=True):
            dx, dy = layer.offset
            placed = self._placed(layer, box.moved(-dx, -dy), overhang)
            for (tile, (x, y), opacity), in_hex in placed:
                middle = (x + dx) * scale, (y + dy) * scale
                look = Look(tile, layer.tint, layer.opacity * opacity)
                if max(tile.drawn_size) * scale > largest:
                    self._paint_large(surface, corner, look, middle, scale)
                else:
                    if begun := self.sprites.begin(look, scale, seal=in_hex):
                        yield begun
                    sprite, left, top = self.sprites.get(look, scale, seal=in_hex)
                    at = floor(middle[0] + left + 0.5), floor(middle[1] + top + 0.5)
                    surface.blit(sprite, (at[0] - corner[0], at[1] - corner[1]))
                yield None

    def _placed(self, layer: Layer, box: MapRect, overhang: Point) -> Iterator[tuple[Stamp, bool]]:
        """The tiles that may touch a box, each with its middle and whether it is a hex's."""
        for at in self.hexes(box.grown(*overhang)) if layer.tiles else ():
            if tile := layer.tiles.get(at):
                (x, y), (dx, dy) = self.geometry.centre(at), self._shift(tile)
                yield Stamp(tile, (x + dx, y + dy)), True
        for stamp in layer.stamps:
            near, (x, y) = box.grown(*_reach(stamp.tile)), stamp.centre
            if near.left < x < near.right and near.top < y < near.bottom:
                yield stamp, False

    def hexes(self, box: MapRect) -> list[Hex]:
        return self.geometry.within(box, self.picture.width, self.picture.height)

    def _paint_large(
        self, surface: Surface, corner: tuple[int, int], look: Look, middle: Point, scale: float
    ) -> None:
        """A picture too large to keep at this scale is kept smaller, and enlarged piecemeal."""
        kept = min(scale, _LARGEST_SPRITE / max(look.tile.drawn_size))
        sprite, left, top = self.sprites.get(look, kept)
        zoom = scale / kept
        x, y = middle[0] + left * zoom - corner[0], middle[1] + top * zoom - corner[1]
        span = ceil(surface.width / zoom) + 2, ceil(surface.height / zoom) + 2
        part = Rect((floor(-x / zoom), floor(-y / zoom)), span).clip(sprite.get_rect())
        size = ceil(part.width * zoom), ceil(part.height * zoom)
        if part and max(size) <= 2 * max(*surface.size, _LARGEST_SPRITE):
            piece = pygame.transform.smoothscale(sprite.subsurface(part), size)
            surface.blit(piece, (round(x + part.left * zoom), round(y + part.top * zoom)))


def snapshot(
    picture: Picture, size: tuple[int, int] | None = None, area: MapRect | None = None
) -> Surface:
    """The map, or an area of it, on a transparent ground. This needs no display.

    It is as large as fits `size` with its shape kept; with no size, as large as in Tiled, up to
    32 megapixels.
    """
    scenery = Scenery(picture)
    area = area or scenery.bounds
    width, height = area.size
    scale = min(size[0] / width, size[1] / height) if size else 1
    scale = max(min(scale, (_LARGEST_SNAPSHOT / (width * height)) ** 0.5), 1 / max(width, height))
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    surface = Surface(pixels, pygame.SRCALPHA)
    for _ in scenery.paint(surface, (round(area.left * scale), round(area.top * scale)), scale):
        pass
    return surface
