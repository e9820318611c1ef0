"""A map ready for play: neighbours, distances, and sets of hexes as bits.

Bits are numbered along axial coordinates, with a gap after each line of hexes. A step in one
direction is then the same shift for every hex, so a whole set of hexes can take it at once.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from game.board.hex_map import Cell, HexMap
from game.board.hexes import Hex, HexSet, bits
from game.board.terrain import Going, Mobility, Terrain

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_MEMO_BITS = 20_000_000


class Memo(dict[K, V], Generic[K, V]):
    """A cache: a dict that computes a missing key, and is cleared when it is full.

    Threads may share one, so long as they only index it: at worst, work is done twice.
    """

    def __init__(self, work_out: Callable[[K], V], limit: int) -> None:
        super().__init__()
        self._work_out = work_out
        self._limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


class Board:
    """Never changes, so every copy of a battle shares it and all that it has worked out."""

    def __init__(self, hex_map: HexMap, terrains: Mapping[str, Terrain]) -> None:
        self.map = hex_map
        self.layout = layout = hex_map.layout
        self.cells = hex_map.cells()
        self.terrain = {at: terrains[cell.terrain] for at, cell in self.cells.items()}

        self._stride = (hex_map.height if layout.flat else hex_map.width) + 2
        self._per_q, self._per_r = (self._stride, 1) if layout.flat else (1, self._stride)
        grid = [Hex(col, row) for row in range(hex_map.height) for col in range(hex_map.width)]
        self.axial = {at: layout.to_axial(at) for at in grid}
        self.index = {at: self.shift(*axial) for at, axial in self.axial.items()}
        self.hex_at = {self.index[at]: at for at in self.cells}
        self.shifts = tuple(self.shift(*step) for step in layout.directions)
        self._size = max(self.index.values()) + 1
        self._grid = self.set_of(grid)
        self.everywhere = self.set_of(self.cells)
        by_cell: defaultdict[Cell, list[Hex]] = defaultdict(list)
        for at, cell in self.cells.items():
            by_cell[cell].append(at)
        self.alike = {hexes[0]: self.set_of(hexes) for hexes in by_cell.values()}
        """The sets of hexes alike in terrain, level and road, each keyed by its first hex."""

        self.top_level = max(cell.level for cell in by_cell)
        self.memo_limit = max(64, _MEMO_BITS // max(self._size, 1000))
        self.neighbours: Mapping[Hex, tuple[Hex, ...]] = Memo(self._neighbours, len(grid))
        self._discs: Memo[tuple[Hex, int], HexSet] = Memo(self._disc, self.memo_limit)

    def shift(self, dq: int, dr: int) -> int:
        """How far an axial step moves a hex's bit."""
        return dq * self._per_q + dr * self._per_r

    def bit(self, at: Hex) -> HexSet:
        return 1 << self.index[at]

    def has(self, hexes: HexSet, at: Hex) -> bool:
        """Whether a set holds a hex. Any hex may be asked about, on the board or not."""
        index = self.index.get(at)
        return index is not None and bool(hexes >> index & 1)

    def set_of(self, hexes: Iterable[Hex]) -> HexSet:
        packed = bytearray(self._size // 8 + 1)
        for index in map(self.index.__getitem__, hexes):
            packed[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(packed, "little")

    def hexes(self, hexes: HexSet) -> list[Hex]:
        return list(map(self.hex_at.__getitem__, bits(hexes & self.everywhere)))

    def middle_of(self, hexes: HexSet) -> Hex:
        """The hex of a set that is nearest the set's centre."""
        listed = self.hexes(hexes)
        if len(listed) == 1:
            return listed[0]
        col, row = (sum(axis) / len(listed) for axis in zip(*listed, strict=True))
        return min(listed, key=lambda at: (at.col - col) ** 2 + (at.row - row) ** 2)

    def distance(self, a: Hex, b: Hex) -> int:
        (aq, ar), (bq, br) = self.axial[a], self.axial[b]
        dq, dr = aq - bq, ar - br
        return (abs(dq) + abs(dr) + abs(dq + dr)) >> 1

    def direction(self, start: Hex, neighbour: Hex) -> int:
        """The direction of a step, from 0 to 5: one less than the die face that points that way."""
        return self.shifts.index(self.index[neighbour] - self.index[start])

    def beside(self, hexes: HexSet) -> HexSet:
        """These hexes and their neighbours, with stray bits off the board to be masked away."""
        pairs = hexes | hexes << 1
        return pairs | hexes >> 1 | pairs << self._stride - 1 | pairs >> self._stride

    def around(self, hexes: HexSet, radius: int = 1) -> HexSet:
        """These hexes, and every hex within `radius` of any of them."""
        for _ in range(radius):
            hexes = self.beside(hexes) & self._grid
        return hexes

    def within(self, at: Hex, radius: int) -> HexSet:
        return self._discs[at, radius]

    def going(self, mobility: Mobility, start: Hex, end: Hex) -> Going:
        """The going of one step between neighbours (1.2)."""
        here, there, terrain = self.cells[start], self.cells[end], self.terrain[end]
        if here.road and there.road:
            return Going.ROAD
        if not terrain.admits(mobility):
            return Going.IMPASSABLE
        return Going.ROUGH if there.level > here.level else terrain.going

    def _neighbours(self, at: Hex) -> tuple[Hex, ...]:
        return tuple(beside for beside in self.layout.neighbours(at) if beside in self.cells)

    def _disc(self, key: tuple[Hex, int]) -> HexSet:
        at, radius = key
        return self.around(self.bit(at), radius) if radius >= 0 else 0
