"""Hex geometry in Tiled's four layouts (1.1)."""

from bisect import bisect_left
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

Axial: TypeAlias = tuple[int, int]

HexSet: TypeAlias = int
"""A set of one board's hexes, a bit for each: `|` joins, `&` intersects, `& ~` removes."""


class Hex(NamedTuple):
    """Tiled's column and row, from the top left."""

    col: int
    row: int

    def __str__(self) -> str:
        return f"{self.col},{self.row}"


def reading_order(at: Hex) -> tuple[int, int]:
    return at.row, at.col


_CLOCKWISE_FROM_UP: tuple[Axial, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Layout(StrEnum):
    """Which way the hexes point, and which columns (flat tops) or rows are pushed in."""

    FLAT_ODD = "flat_odd"
    FLAT_EVEN = "flat_even"
    POINTY_ODD = "pointy_odd"
    POINTY_EVEN = "pointy_even"

    @property
    def flat(self) -> bool:
        return self in (Layout.FLAT_ODD, Layout.FLAT_EVEN)

    @property
    def even(self) -> bool:
        return self in (Layout.FLAT_EVEN, Layout.POINTY_EVEN)

    @property
    def directions(self) -> tuple[Axial, ...]:
        """The six steps, in the order of the die faces that point to them."""
        first = 0 if self.flat else 1
        return _CLOCKWISE_FROM_UP[first:] + _CLOCKWISE_FROM_UP[:first]

    def to_axial(self, at: Hex) -> Axial:
        if self.flat:
            return at.col, at.row - (at.col + self.even) // 2
        return at.col - (at.row + self.even) // 2, at.row

    def from_axial(self, q: int, r: int) -> Hex:
        if self.flat:
            return Hex(q, r + (q + self.even) // 2)
        return Hex(q + (r + self.even) // 2, r)

    def neighbours(self, at: Hex) -> tuple[Hex, ...]:
        """All six, on the board or not, in the order of the die faces."""
        q, r = self.to_axial(at)
        return tuple(self.from_axial(q + dq, r + dr) for dq, dr in self.directions)


def bits(hexes: HexSet) -> Iterator[int]:
    """The index of each set bit, lowest first."""
    while hexes:
        lowest = hexes & -hexes
        yield lowest.bit_length() - 1
        hexes ^= lowest


def nth_bit(hexes: HexSet, n: int) -> int:
    """The index that `bits` would give in place n, without counting up to it."""
    above = hexes.bit_count() - n
    return bisect_left(
        range(hexes.bit_length()), True, key=lambda i: (hexes >> i + 1).bit_count() < above
    )


@lru_cache(maxsize=8192)
def line(dq: int, dr: int) -> tuple[tuple[Axial, ...], ...]:
    """What a thread from the origin's centre to (dq, dr) crosses between its ends, in order.

    Each item is one hex, or the two hexes of a hexside that the thread runs exactly along.
    A hex that it touches only at a corner isn't crossed. Whole numbers keep this exact.
    """

    def along(at: Axial) -> int:
        return at[0] * dq + at[1] * dr + (at[0] + at[1]) * (dq + dr)

    # How far each pair of a hex's corners sticks out sideways from the thread, times three.
    corners = (abs(dq + 2 * dr), abs(dq - dr), abs(2 * dq + dr))
    width = max(corners) + (0 in corners)
    if abs(dq) >= abs(dr):
        span = range(min(0, dq), max(0, dq) + 1) if dq else ()
        near = [(q, q * dr // dq + off) for q in span for off in (-1, 0, 1, 2)]
    else:
        span = range(min(0, dr), max(0, dr) + 1)
        near = [(r * dq // dr + off, r) for r in span for off in (-1, 0, 1, 2)]
    end = along((dq, dr))
    crossed = [
        at for at in near if 3 * abs(dq * at[1] - dr * at[0]) < width and 0 < along(at) < end
    ]
    return tuple(tuple(abreast) for _, abreast in groupby(sorted(crossed, key=along), key=along))
