"""Where movement points reach, and by which path (4.1)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct

from game.board.board import Board, Memo
from game.board.hexes import Hex, HexSet, moved
from game.board.terrain import Going, Mobility, StepCosts

Path: TypeAlias = tuple[Hex, ...]
"""Every hex of a move, from the one that it starts in."""

Barred: TypeAlias = tuple[HexSet, ...]
"""For each of the six directions, the hexes that a step in that direction may not enter."""

StepPrices: TypeAlias = tuple[tuple[int, HexSet], ...]
"""Each price of a step out of some hex, with the hexes that a step enters at that price."""

Way: TypeAlias = tuple[int, Hex, int, int, int, int]
"""A step's direction, the hex that it leaves with its bit and axial coordinates, and its cost."""


class Reach(Struct, frozen=True):
    hexes: HexSet
    by_cost: dict[int, HexSet]
    """The hexes in reach, keyed by their lowest cost, cheapest first."""
    pace: "Pace"
    barred: Barred
    stops: HexSet = 0
    """Hexes that a move may enter, but not go on from."""

    def cost(self, to: Hex) -> int:
        bit = self.pace.board.bit(to)
        for cost, hexes in self.by_cost.items():
            if hexes & bit:
                return cost
        raise KeyError(to)

    def allows(self, path: Path, points: int) -> bool:
        """Whether a path of the player's own keeps within the points and limits of this reach."""
        board = self.pace.board
        for start, end in pairwise(path):
            cost = self.pace.step_cost(start, end)
            if cost is None or board.has(self.barred[board.direction(start, end)], end):
                return False
            points -= cost
        halted = any(board.has(self.stops, at) for at in path[1:-1])
        return points >= 0 and len(set(path)) == len(path) and not halted

    def path(self, to: Hex) -> Path:
        """A cheapest path, and of those one that keeps near the straight line."""
        board, by_cost, barred = self.pace.board, self.by_cost, self.barred
        start = board.hex_at[by_cost[0].bit_length() - 1]
        (aq, ar), (bq, br) = board.axial[start], board.axial[to]
        if self.stops:
            by_cost = {
                cost: hexes & ~self.stops if cost else hexes for cost, hexes in by_cost.items()
            }
        path, left, ways_into = [to], self.cost(to), self.pace.ways_into
        while left:
            into, best = board.index[path[-1]], None
            for direction, before, index, q, r, cost in ways_into[path[-1]]:
                if by_cost.get(left - cost, 0) >> index & 1 and not barred[direction] >> into & 1:
                    way = abs((q - aq) * (br - ar) - (r - ar) * (bq - aq)), direction, before, cost
                    best = way if best is None or way < best else best
            assert best is not None
            path.append(best[2])
            left -= best[3]
        return tuple(reversed(path))


class Pace:
    """How one movement type crosses a board: the price of every step that it may take."""

    def __init__(
        self, board: Board, mobility: Mobility, costs: StepCosts, *, rough: bool = True
    ) -> None:
        self.board = board
        self._mobility = mobility
        self._price = {going: costs.of(going) for going in (Going.ROAD, Going.OPEN, Going.ROUGH)}
        if not rough:
            del self._price[Going.ROUGH]
        self._cheapest = min(self._price.values())
        # Hexes of one level, with a road or without, charge alike for the steps out of them.
        self._prices_from: defaultdict[StepPrices, HexSet] = defaultdict(int)
        for start, hexes in board.alike.items():
            self._prices_from[self._step_prices(start)] |= hexes
        self.footing = sum(
            hexes
            for at, hexes in board.alike.items()
            if board.cells[at].road or board.terrain[at].admits(mobility)
        )
        """The hexes that a team of this type can stand in."""
        self.ways_into: Memo[Hex, list[Way]] = Memo(self._ways_into, board.memo_limit)
        self._clear: Memo[tuple[Hex, int], Reach] = Memo(
            lambda key: self._reach(*key), board.memo_limit // 8
        )
        self._hemmed: Memo[tuple[Hex, int, HexSet, HexSet], Reach] = Memo(
            lambda key: self._reach(*key), board.memo_limit // 32
        )

    def steps_back(self, ends: HexSet) -> Iterator[tuple[int, HexSet]]:
        """Each cost of a step into `ends`, and the hexes that it leaves, with some of `ends`."""
        for (cost, into), origins in self._origins.items():
            if entered := ends & into:
                yield cost, self.board.beside(entered) & origins

    @cached_property
    def _origins(self) -> dict[tuple[int, HexSet], HexSet]:
        """For each price and the hexes entered at that price, the hexes that such steps leave."""
        origins: defaultdict[tuple[int, HexSet], HexSet] = defaultdict(int)
        for prices, hexes in self._prices_from.items():
            for price in prices:
                origins[price] |= hexes
        return origins

    def step_cost(self, start: Hex, end: Hex) -> int | None:
        """None if the hexes aren't neighbours, or this type can't take the step."""
        return self._cost(start, end) if end in self.board.neighbours[start] else None

    def reach(self, start: Hex, points: int, closed: HexSet = 0, stops: HexSet = 0) -> Reach:
        """Everywhere that `points` lead without entering a closed hex."""
        # Only closed hexes within reach matter, so most moves share one remembered answer.
        clear = self._clear[start, points]
        closed, stops = closed & clear.hexes, stops and stops & clear.hexes
        return self._hemmed[start, points, closed, stops] if closed or stops else clear

    def flood(self, start: HexSet, points: int, barred: Barred, stops: HexSet = 0) -> Reach:
        """Dijkstra's search, settling all the hexes of one cost at once."""
        board, prices_from = self.board, self._prices_from.items()
        one_way = barred.count(barred[0]) < len(barred)
        unsettled = open_ = start | board.everywhere & ~(0 if one_way else barred[0])
        waiting, by_cost = {0: start}, {}
        while waiting:
            spent = min(waiting)
            if not (fresh := waiting.pop(spent) & unsettled):
                continue
            unsettled ^= fresh
            by_cost[spent] = fresh
            if stops and spent:
                fresh &= ~stops
            for prices, origins in prices_from if spent + self._cheapest <= points else ():
                if not (leaving := fresh & origins):
                    continue
                beside = _stepped(board, leaving, barred) if one_way else board.beside(leaving)
                beside &= unsettled
                for cost, into in prices:
                    if (total := spent + cost) <= points and (arrived := beside & into):
                        waiting[total] = waiting.get(total, 0) | arrived
        return Reach(open_ ^ unsettled, by_cost, self, barred, stops)

    def _cost(self, start: Hex, end: Hex) -> int | None:
        return self._price.get(self.board.going(self._mobility, start, end))

    def _step_prices(self, start: Hex) -> StepPrices:
        into: defaultdict[int, HexSet] = defaultdict(int)
        for end, hexes in self.board.alike.items():
            if cost := self._cost(start, end):
                into[cost] |= hexes
        return tuple(sorted(into.items()))

    def _ways_into(self, end: Hex) -> list[Way]:
        board = self.board
        return [
            (board.direction(start, end), start, board.index[start], *board.axial[start], cost)
            for start in board.neighbours[end]
            if (cost := self._cost(start, end))
        ]

    def _reach(self, start: Hex, points: int, closed: HexSet = 0, stops: HexSet = 0) -> Reach:
        return self.flood(self.board.bit(start), points, (closed,) * 6, stops)


def _stepped(board: Board, hexes: HexSet, barred: Barred) -> HexSet:
    """Where one step from these hexes leads, if each direction has its own bars."""
    entered = 0
    for shift, closed in zip(board.shifts, barred, strict=True):
        entered |= moved(hexes, shift) & ~closed
    return entered


def rings(board: Board, centre: HexSet, covering: HexSet) -> list[HexSet]:
    """The hexes at distance 0, 1, 2… from the nearest of `centre`, until `covering` is covered."""
    found, inside = [centre], centre
    while centre and covering & ~inside:
        grown = board.around(inside)
        found.append(grown & ~inside)
        inside = grown
    return found


def barring_inward(board: Board, outward: Sequence[HexSet], closed: HexSet) -> Barred:
    """Bar the closed hexes, and every step from one of these rings to the ring inside it."""
    barred = []
    for shift in board.shifts:
        inward = closed
        for inner, outer in pairwise(outward):
            inward |= moved(outer, shift) & inner
        barred.append(inward)
    return tuple(barred)
