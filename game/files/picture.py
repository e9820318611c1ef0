"""A map's look as plain data: which tile goes where. `game.ui` draws it."""

from pathlib import Path
from typing import NamedTuple

from game.board.hexes import Hex, Layout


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
    turn: int = 0
    """Degrees clockwise, a multiple of 60."""


class Layer(NamedTuple):
    name: str
    tiles: dict[Hex, Tile]
    offset: tuple[float, float] = (0, 0)
    opacity: float = 1


class Picture(NamedTuple):
    grid: Grid
    width: int
    height: int
    layers: tuple[Layer, ...]
    """The visible ones, from the bottom up."""
