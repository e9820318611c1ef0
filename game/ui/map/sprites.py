"""Tiles as surfaces, sharp at any scale."""

import io
from collections import OrderedDict
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.hex_map import Season
from game.board.picture import WHITE, Colour, Tile
from game.files.disk import MEGABYTE
from game.files.maps.geometry import Geometry
from game.files.maps.images import IMAGE_PIXELS, Image, read_image
from game.files.problems import FileError
from game.ui.map.seasons import in_season

PIXEL_ART = 64
"""A bitmap tile no larger than this is enlarged without smoothing."""

_SPRITE_BYTES = 20 * MEGABYTE
_SOURCE_BYTES = 16 * MEGABYTE
_SOLID = 200
_UNREADABLE = (128, 128, 128, 160)

# One SVG can take several frames to draw, and pygame lets other threads run meanwhile.
_RASTERISER = ThreadPoolExecutor(1, "rasteriser")


class Look(NamedTuple):
    """A tile as one layer shows it."""

    tile: Tile
    tint: Colour
    opacity: float


class Sprite(NamedTuple):
    surface: Surface
    left: float = 0
    """`left` and `top` are measured from the tile's middle, in screen pixels."""
    top: float = 0


class _SpriteCache:
    """The sprites most lately used, up to so many bytes, and always the last one."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def get(self, key: Hashable) -> Sprite | None:
        if sprite := self._sprites.get(key):
            self._sprites.move_to_end(key)
        return sprite

    def put(self, key: Hashable, sprite: Sprite) -> Sprite:
        self._sprites[key] = sprite
        self._room -= self._bytes(sprite)
        while self._room < 0 and len(self._sprites) > 1:
            self._room += self._bytes(self._sprites.popitem(last=False)[1])
        return sprite

    @staticmethod
    def _bytes(sprite: Sprite) -> int:
        return 4 * sprite.surface.width * sprite.surface.height + 1024


def _with_alpha(surface: Surface) -> Surface:
    """A copy in the format that blits fastest. Unlike `convert_alpha`, this needs no display."""
    copy = Surface(surface.size, pygame.SRCALPHA)
    copy.blit(surface, (0, 0))
    return copy


class Sprites:
    def __init__(self, geometry: Geometry, season: Season) -> None:
        self._geometry, self._season = geometry, season
        self._sprites, self._sources = _SpriteCache(_SPRITE_BYTES), _SpriteCache(_SOURCE_BYTES)
        self._images: dict[Path, Image] = {}
        self._begun: dict[tuple[Path, tuple[int, int]], Future[Surface]] = {}
        self.unreadable: set[Path] = set()
        """Pictures that are drawn as grey patches."""

    def get(self, look: Look, scale: float, *, seal: bool = False) -> Sprite:
        """With `seal`, a tile that fills its hex grows by a pixel, so that no seam can open."""
        key = look, scale, seal
        return self._sprites.get(key) or self._sprites.put(key, self._make(look, scale, seal))

    def begin(self, look: Look, scale: float, *, seal: bool = False) -> Future[Surface] | None:
        """Start on the slow part of a sprite, if it has one, so that `get` needn't wait."""
        tile = look.tile
        image = self._images.get(tile.image)
        if not image or self._sprites.get((look, scale, seal)) or tile.rect[2:] != image.size:
            return None
        size = _size(tile, scale)
        self._begun = {(tile.image, size): _RASTERISER.submit(_from_svg, image, size)}
        return self._begun[tile.image, size]

    def _make(self, look: Look, scale: float, seal: bool) -> Sprite:
        tile = look.tile
        width, height = _size(tile, scale)
        surface, smooth = self._scaled(tile, (width, height))
        if tile.flip_x or tile.flip_y:
            surface = pygame.transform.flip(surface, tile.flip_x, tile.flip_y)
        if tile.turn % 90 and smooth:
            surface = _with_alpha(pygame.transform.rotozoom(surface, -tile.turn, 1))
        elif tile.turn:
            surface = pygame.transform.rotate(surface, -tile.turn)
        own_size = (width, height) == tile.rect[2:]
        exact = own_size and not (tile.turn % 180 or self._is_vector(tile.image))
        if seal and not exact and look.opacity == 1 and self._fills_hex(surface, scale):
            surface = _sealed(surface)
        if look.tint != WHITE or look.opacity < 1:
            shade = (*look.tint, round(255 * look.opacity))
            surface.fill(shade, special_flags=pygame.BLEND_RGBA_MULT)
        used = surface.get_bounding_rect()
        left, top = used.left - surface.width / 2, used.top - surface.height / 2
        return Sprite(surface.subsurface(used).copy(), left, top)

    def _is_vector(self, path: Path) -> bool:
        return path in self._images and self._images[path].vector

    def _scaled(self, tile: Tile, size: tuple[int, int]) -> tuple[Surface, bool]:
        """A new surface, and whether it may be smoothed."""
        if tile.image not in self.unreadable:
            try:
                part = self._part(tile, size)
            except (FileError, pygame.error, ValueError):
                self.unreadable.add(tile.image)
            else:
                small = max(tile.rect[2:]) <= PIXEL_ART and not self._is_vector(tile.image)
                if part.size == size or (small and size[0] > part.width):
                    return pygame.transform.scale(part, size), not small
                return _smoothed(part, size), True
        patch = Surface(size, pygame.SRCALPHA)
        pygame.draw.ellipse(patch, _UNREADABLE, patch.get_rect())
        return patch, False

    def _part(self, tile: Tile, size: tuple[int, int]) -> Surface:
        """A tile's part of its picture; for an SVG, drawn at about this size."""
        key = tile.image, tile.colour_key
        if not (source := self._sources.get(key)):
            if image := self._images.get(tile.image):
                return self._rasterised(tile, image, size)
            if (image := read_image(tile.image)).vector:
                painted = in_season(image.data, tile.image, self._season)
                image = self._images[tile.image] = image._replace(data=painted)
                return self._rasterised(tile, image, size)
            loaded = pygame.image.load(io.BytesIO(image.data))
            if tile.colour_key:
                loaded.set_colorkey(tile.colour_key)
            source = self._sources.put(key, Sprite(_with_alpha(loaded)))
        return source.surface.subsurface(tile.rect)

    def _rasterised(self, tile: Tile, image: Image, size: tuple[int, int]) -> Surface:
        if tile.rect == (0, 0, *image.size):
            begun = self._begun.pop((tile.image, size), None)
            return _with_alpha(begun.result() if begun else _from_svg(image, size))
        width, height = image.size
        scale = min(size[0] / tile.rect[2], (IMAGE_PIXELS / 4 / (width * height)) ** 0.5)
        whole = max(1, round(width * scale)), max(1, round(height * scale))
        if not (sheet := self._sources.get((tile.image, whole))):
            drawn = _from_svg(image, whole)
            sheet = self._sources.put((tile.image, whole), Sprite(_with_alpha(drawn)))
        part = Rect([round(value * scale) for value in tile.rect])
        return sheet.surface.subsurface(part.clip(sheet.surface.get_rect()))

    def _fills_hex(self, surface: Surface, scale: float) -> bool:
        (x, y), reach = surface.get_rect().center, 0.7 * scale
        probes = [(int(x + dx * reach), int(y + dy * reach)) for dx, dy in self._geometry.outline]
        inside = surface.get_rect().collidepoint
        return all(inside(probe) and surface.get_at(probe).a > _SOLID for probe in probes)


def _size(tile: Tile, scale: float) -> tuple[int, int]:
    width, height = tile.drawn_size
    return max(1, round(width * scale)), max(1, round(height * scale))


def _from_svg(image: Image, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(image.data), size)


def _smoothed(part: Surface, size: tuple[int, int]) -> Surface:
    """Transparent pixels take the tile's own colour first, or it would get a dark fringe."""
    backed = Surface(part.size, pygame.SRCALPHA)
    backed.fill((*pygame.transform.average_color(part, consider_alpha=True)[:3], 1))
    backed.blit(part, (0, 0))
    return pygame.transform.smoothscale(backed, size)


def _sealed(surface: Surface) -> Surface:
    grown = Surface((surface.width + 2, surface.height + 2), pygame.SRCALPHA)
    # Only what is solid spreads: a shadow stacked on itself would make a dark halo.
    mask = pygame.mask.from_surface(surface, _SOLID)
    solid = mask.to_surface(setsurface=surface, unsetcolor=(0, 0, 0, 0))
    grown.fblits([*((solid, at) for at in product(range(3), repeat=2)), (surface, (1, 1))])
    return grown
