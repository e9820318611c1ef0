"""Which of its hexsides a hex's tile joins, as a bit for each in the order of the die's faces."""

from collections.abc import Container, Mapping

from game.board.hexes import Axial, Layout
from game.files.maps.painter.tileset import ALL_SIDES, BEND, turned

_SMALL_PATCH = 16
_BENDS = frozenset(turned(BEND, sixths) for sixths in range(6))


class Joiner:
    def __init__(self, layout: Layout, board: Container[Axial]) -> None:
        self._steps = layout.directions
        self._board = board

    def among(self, at: Axial, kin: Container[Axial]) -> int:
        q, r = at
        return sum(1 << n for n, (dq, dr) in enumerate(self._steps) if (q + dq, r + dr) in kin)

    def patch(self, at: Axial, kin: Container[Axial]) -> int:
        """A field or a hill joins all its like, and runs on past the edge of the board."""
        return self.among(at, kin) | self._off_board(at)

    def is_inland(self, at: Axial) -> bool:
        return not self._off_board(at)

    def rises(self, at: Axial, kin: Container[Axial]) -> bool:
        """Whether a small patch lies more along die face 2 than 3. A large one never does."""
        patch, lie = [at], 0
        for here in patch:
            if len(patch) > _SMALL_PATCH:
                return False
            lie += (self._step(here, 1) in kin) - (self._step(here, 2) in kin)
            beside = (self._step(here, side) for side in range(6))
            patch += [one for one in beside if one in kin and one not in patch]
        return lie > 0

    def stream(self, at: Axial, kin: Container[Axial]) -> int:
        return self._running_off(at, self.among(at, kin))

    def spans(self, at: Axial, kin: Container[Axial]) -> bool:
        """Whether a hex is a gap in a line of `kin`: it touches just two, which don't touch."""
        joins = self.among(at, kin)
        return joins.bit_count() == 2 and not joins & turned(joins, 1)

    def line(self, at: Axial, kin: Container[Axial]) -> int:
        """A road or a wall joins its like, but on only two sides of a triangle."""
        joins = self.among(at, kin)
        kept = joins
        for side in range(6):
            for way in (-1, 1):
                other = (side + way) % 6
                if joins >> side & 1 and joins >> other & 1:
                    third = self._rank(self._step(at, side), (side + 2 * way) % 6, kin)
                    if self._rank(at, side, kin) < min(self._rank(at, other, kin), third):
                        kept &= ~(1 << side)
        return self._running_off(at, kept)

    def straightened(self, at: Axial, lines: Mapping[Axial, int]) -> int:
        """Where a bend meets its opposite, both cut the corner, so that a zigzag runs straight."""
        joins = lines[at]
        if joins not in _BENDS:
            return joins
        opposite = turned(joins, 3)
        beside = {side: self._step(at, side) for side in range(6) if joins >> side & 1}
        return joins | sum(64 << side for side, to in beside.items() if lines.get(to) == opposite)

    def _rank(self, at: Axial, side: int, kin: Container[Axial]) -> tuple[int, int]:
        """How much a join is worth keeping: most if the line runs straight on from its ends."""
        return (self._step(at, side, -1) in kin) + (self._step(at, side, 2) in kin), -(side % 3)

    def _running_off(self, at: Axial, joins: int) -> int:
        """A line that ends at the edge of the board leaves it, as straight as it can."""
        if joins.bit_count() != 1:
            return joins
        off = self._off_board(at)
        return joins | next((way for n in (3, 2, 4) if (way := turned(joins, n)) & off), 0)

    def _off_board(self, at: Axial) -> int:
        return self.among(at, self._board) ^ ALL_SIDES

    def _step(self, at: Axial, side: int, count: int = 1) -> Axial:
        dq, dr = self._steps[side]
        return at[0] + dq * count, at[1] + dr * count
