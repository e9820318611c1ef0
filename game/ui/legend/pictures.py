"""One tile alone, and the map with that tile's hexes marked."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.board.picture import Layer, Picture, Stamp, Tile
from game.files.maps.geometry import MapRect
from game.files.maps.tiled.tiles_in_use import TileInUse
from game.ui.kit import theme
from game.ui.map.scenery import Scenery, snapshot

_Size = tuple[int, int]


class TilePictures:
    def __init__(self, picture: Picture, tiles: list[TileInUse]) -> None:
        self._scenery, self._tiles = Scenery(picture), tiles
        self.tile = lru_cache(200)(self._tile)
        self.marked = lru_cache(1)(self._marked)
        self._whole = lru_cache(1)(lambda size: snapshot(picture, size))

    def _tile(self, art: Tile, size: _Size) -> Surface:
        width, height = art.drawn_size
        alone = Layer("", {}, stamps=(Stamp(art, (width / 2, height / 2)),))
        picture = self._scenery.picture._replace(layers=(alone,))
        return snapshot(picture, size, MapRect(0, 0, width, height))

    def _marked(self, index: int, size: _Size) -> Surface:
        surface, bounds = self._whole(size).copy(), self._scenery.bounds
        scale, geometry = surface.width / bounds.size[0], self._scenery.geometry
        radius = max(1, min(size[0] / 80, geometry.spacing * scale / 6))
        for at in self._tiles[index].hexes:
            x, y = geometry.centre(at)
            centre = (x - bounds.left) * scale, (y - bounds.top) * scale
            pygame.draw.aacircle(surface, theme.INK, centre, radius * 1.5)
            pygame.draw.aacircle(surface, theme.ACCENT, centre, radius)
        return surface
