"""A map's look as plain data: which tile goes where. `game.ui` draws it."""

from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.board.hex_map import Season
from game.board.hexes import Hex, Layout

Colour: TypeAlias = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)


class Grid(NamedTuple):
    """Where Tiled puts each hex, in the map's own pixels."""

    layout: Layout
    tile_width: int
    tile_height: int
    side: int
    """Tiled's `hexsidelength`."""


class Tile(NamedTuple):
    """A picture, or a part of a sheet, and how it is turned."""

    image: Path
    rect: tuple[int, int, int, int]
    """Left, top, width and height within the image."""
    offset: tuple[int, int] = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    turn: float = 0
    """Degrees clockwise about its middle, after the flips. In a hex, a multiple of 60."""
    size: tuple[float, float] | None = None
    """The size that the tile is stretched to, in the map's pixels."""
    colour_key: Colour | None = None
    """The colour that stands for transparent."""

    @property
    def drawn_size(self) -> tuple[float, float]:
        return self.size or self.rect[2:]


class Stamp(NamedTuple):
    """A picture that belongs to no hex: a tile object, or an image layer's image."""

    tile: Tile
    centre: tuple[float, float]
    opacity: float = 1


class Layer(NamedTuple):
    name: str
    tiles: dict[Hex, Tile]
    """As in Tiled, a tile's bottom left corner stands on that of its hex's box."""
    offset: tuple[float, float] = (0, 0)
    opacity: float = 1
    tint: Colour = WHITE
    stamps: tuple[Stamp, ...] = ()


class Picture(NamedTuple):
    grid: Grid
    width: int
    height: int
    layers: tuple[Layer, ...]
    """The visible layers, from the bottom up."""
    season: Season = Season.SUMMER
