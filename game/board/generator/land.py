"""A map in the making, with its home edges at the top and bottom."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random

from game.board.board import Board
from game.board.edges import Home
from game.board.hex_map import Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.board.terrain import Terrain

LAYOUT = Layout.FLAT_ODD
TOP, MIDDLE, BOTTOM = -1, 0, 1

OBSTACLES = frozenset(
    {"bocage", "stone_wall", "stone_building", "wooden_building", "marsh", "water"}
)
"""The terrains that some movement type can't enter (1.2)."""

_ARRIVAL_DEPTH, _FLANK_GAP = 4, 2
_OBSTRUCTED_SHARE = 4
"""At most one in this many of an arrival area's hexes is an obstacle."""


class Land:
    def __init__(self, dice: Random, width: int, height: int) -> None:
        self.dice, self.width, self.height = dice, width, height
        blank = HexMap("", LAYOUT, ((Cell("open"),) * width,) * height)
        self.board = Board(blank, {"open": Terrain()})
        self.terrain = dict.fromkeys(self.board.cells, "open")
        self.level = dict.fromkeys(self.board.cells, 0)
        self.roads: dict[Hex, None] = {}
        self.farmed: set[Hex] = set()
        self._area_of = {
            at: (edge, number)
            for edge in (Edge.TOP, Edge.BOTTOM)
            for number, area in Home(self.board, edge, _ARRIVAL_DEPTH, _FLANK_GAP).areas.items()
            for at in self.board.hexes(area)
        }
        self._room = Counter(self._area_of.values())
        self._obstructed: Counter[tuple[Edge, int]] = Counter()

    def half(self, at: Hex) -> int:
        """Whose half a hex is in. A map of odd depth has a middle row that is nobody's."""
        depth = self.height // 2
        return TOP if at.row < depth else BOTTOM if at.row >= self.height - depth else MIDDLE

    def is_free(self, at: Hex) -> bool:
        return self.terrain.get(at) == "open" and at not in self.roads

    def touches(self, at: Hex, *terrains: str) -> bool:
        return any(self.terrain[beside] in terrains for beside in self.board.neighbours[at])

    def by_road(self, at: Hex) -> bool:
        return any(beside in self.roads for beside in self.board.neighbours[at])

    def put(self, at: Hex, terrain: str) -> bool:
        """Lays terrain on a free hex, unless it would wall ground off or crowd an arrival area."""
        if not self.is_free(at):
            return False
        if terrain in OBSTACLES:
            area = self._area_of.get(at)
            if area and (self._obstructed[area] + 1) * _OBSTRUCTED_SHARE > self._room[area]:
                return False
            if not self._can_be_walked_round(at):
                return False
            self._obstructed.update([area] if area else [])
        self.terrain[at] = terrain
        return True

    def anywhere(self) -> Hex:
        return Hex(self.dice.randrange(self.width), self.dice.randrange(self.height // 2))

    def near(self, at: Hex, reach: int) -> Hex:
        col, row = (place + self.dice.randint(-reach, reach) for place in at)
        return Hex(min(max(col, 0), self.width - 1), min(max(row, 0), self.height - 1))

    def opposite(self, at: Hex) -> Hex:
        """The same place as the other side sees it."""
        return Hex(self.width - 1 - at.col, self.height - 1 - at.row)

    def clump(self, heart: Hex, size: int, allowed: Callable[[Hex], bool]) -> list[Hex]:
        """Up to `size` hexes that hang together in a rough oval, from the heart outwards."""
        lie = complex(1, self.dice.uniform(-0.8, 0.8))
        stretch = self.dice.uniform(1.1, 1.9)

        def remoteness(at: Hex) -> float:
            offset = (_place(at) - _place(heart)) / lie
            return abs(complex(offset.real / stretch, offset.imag)) + self.dice.random() * 0.45

        found: list[Hex] = []
        fringe, seen = {heart: 0.0} if allowed(heart) else {}, {heart}
        while fringe and len(found) < size:
            found.append(at := min(fringe, key=fringe.__getitem__))
            del fringe[at]
            for beside in self.board.neighbours[at]:
                if beside not in seen and allowed(beside):
                    fringe[beside] = remoteness(beside)
                seen.add(beside)
        return found

    def cells(self) -> Iterable[tuple[Cell, ...]]:
        for row in range(self.height):
            hexes = (Hex(col, row) for col in range(self.width))
            yield tuple(Cell(self.terrain[at], self.level[at], at in self.roads) for at in hexes)

    def _can_be_walked_round(self, at: Hex) -> bool:
        """Whether the clear hexes round a hex form one arc, so that no route depends on it."""
        ring = LAYOUT.neighbours(at)
        clear = [self.terrain.get(beside, "water") not in OBSTACLES for beside in ring]
        return sum(a != b for a, b in pairwise([*clear, clear[0]])) <= 2


def _place(at: Hex) -> complex:
    return complex(at.col * 0.866, at.row + at.col % 2 / 2)
