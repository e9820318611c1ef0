"""Hex geometry in Tiled's four layouts (1.1)."""

from enum import StrEnum
from functools import lru_cache
from itertools import pairwise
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


def moved(hexes: HexSet, shift: int) -> HexSet:
    """A set with each of its bits this much higher, or lower."""
    return hexes << shift if shift > 0 else hexes >> -shift


def bits(hexes: HexSet) -> list[int]:
    """The index of each set bit, lowest first."""
    found = []
    while hexes:
        found.append(highest := hexes.bit_length() - 1)
        hexes ^= 1 << highest
    return found[::-1]


def nth_bit(hexes: HexSet, n: int) -> int:
    """The index that `bits` would give in place n, without counting up to it."""
    above, low, high = hexes.bit_count() - n, 0, hexes.bit_length()
    while high - low > 1:
        middle = (low + high) >> 1
        if (hexes >> middle).bit_count() < above:
            high = middle
        else:
            low = middle
    return low


@lru_cache(maxsize=8192)
def line(dq: int, dr: int) -> tuple[tuple[Axial, ...], ...]:
    """What a line from the origin's centre to (dq, dr) crosses between its ends, in order.

    Each item is one hex, or the two hexes of a hexside that the line runs exactly along.
    A hex that it touches only at a corner isn't crossed. Whole numbers keep this exact.
    """
    if not (dq or dr):
        return ()
    # The line is `a` steps one way and `b` steps the next way round.
    for (uq, ur), (vq, vr) in pairwise((*_CLOCKWISE_FROM_UP, _CLOCKWISE_FROM_UP[0])):
        a, b = dq * vr - dr * vq, dr * uq - dq * ur
        if a >= 0 and b >= 0:
            break
    # How far a hex's corners stick out sideways from the line, in thirds of `off` below.
    length, width = a + b, a + b + max(a, b)
    crossed: list[tuple[Axial, ...]] = []
    for distance in range(1, length):
        # At each distance the line passes between two neighbours, `off` from the first.
        turns, off = divmod(distance * b, length)
        q, r = (distance - turns) * uq + turns * vq, (distance - turns) * ur + turns * vr
        first, second = (q, r), (q + vq - uq, r + vr - ur)
        if a == b and off:
            crossed.append((first, second))
        elif 3 * (length - off) >= width:
            crossed.append((first,))
        elif 3 * off >= width:
            crossed.append((second,))
        else:
            crossed += ((first,), (second,)) if b > a else ((second,), (first,))
    return tuple(crossed)
