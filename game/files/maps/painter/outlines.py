"""The polygon that holds a set of hexes and no others, in a Tiled map's pixels."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from game.board.hexes import Hex
from game.board.picture import Grid
from game.files.maps.tiled import limits

Point: TypeAlias = tuple[int, int]


def outlines(grid: Grid, hexes: Sequence[Hex]) -> list[list[Point]]:
    """One polygon, or several if one would have more corners than a map may."""
    whole, half = _outline(grid, hexes), len(hexes) // 2
    if len(whole) <= limits.CORNERS:
        return [whole] if whole else []
    return outlines(grid, hexes[:half]) + outlines(grid, hexes[half:])


def _outline(grid: Grid, hexes: Sequence[Hex]) -> list[Point]:
    """One polygon, with separate parts and holes tied to its first corner by a doubled line."""
    sides = {side for at in hexes for side in pairwise(_corners(grid, at))}
    onward = {start: end for start, end in sorted(sides) if (end, start) not in sides}
    points: list[Point] = []
    while onward:
        loop = [next(iter(onward))]
        while loop[-1] in onward:
            loop.append(onward.pop(loop[-1]))
        points += loop + points[:1]
    return points[:-1]


def _corners(grid: Grid, at: Hex) -> list[Point]:
    """A hex's corners, with the first repeated at the end. Pointed tops swap x and y."""
    flat = grid.layout.flat
    line, place = at if flat else at[::-1]
    long, short = (grid.tile_width, grid.tile_height)[:: 1 if flat else -1]
    tip, half = (long - grid.side) // 2, short // 2
    x = line * (tip + grid.side)
    y = place * short + half * ((line + grid.layout.even) % 2)
    ring = [(0, half), (tip, 0), (long - tip, 0), (long, half), (long - tip, short), (tip, short)]
    return [(x + dx, y + dy) if flat else (y + dy, x + dx) for dx, dy in (*ring, ring[0])]
