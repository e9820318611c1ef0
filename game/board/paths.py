"""Where movement points reach, and by which path (4.1)."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from game.board.board import Board, Memo
from game.board.hexes import Hex, HexSet
from game.board.terrain import Going, Mobility, StepCosts

Path: TypeAlias = tuple[Hex, ...]
"""Every hex of a move, from the one that it starts in."""

Barred: TypeAlias = tuple[HexSet, ...]
"""For each of the six directions, the hexes that a step in that direction may not enter."""


def _moved(hexes: HexSet, shift: int) -> HexSet:
    return hexes << shift if shift > 0 else hexes >> -shift


class Reach(NamedTuple):
    hexes: HexSet
    by_cost: dict[int, HexSet]
    """The same hexes under their lowest cost, cheapest first."""
    pace: "Pace"
    barred: Barred

    def cost(self, to: Hex) -> int:
        bit = self.pace.board.bit(to)
        return next(cost for cost, hexes in self.by_cost.items() if hexes & bit)

    def allows(self, path: Path, points: int) -> bool:
        """Whether a path of the player's own keeps within the points and limits of this reach."""
        board = self.pace.board
        for start, end in pairwise(path):
            cost = self.pace.step_cost(start, end)
            if cost is None or board.has(self.barred[board.direction(start, end)], end):
                return False
            points -= cost
        return points >= 0 and len(set(path)) == len(path)

    def path(self, to: Hex) -> Path:
        """A cheapest path, and of those one that keeps near the straight line."""
        board = self.pace.board
        (aq, ar), (bq, br) = board.axial[board.hexes(self.by_cost[0])[0]], board.axial[to]

        def drift(step: tuple[Hex, int]) -> int:
            q, r = board.axial[step[0]]
            return abs((q - aq) * (br - ar) - (r - ar) * (bq - aq))

        path, left = [to], self.cost(to)
        while left:
            index = board.index[path[-1]]
            ways = [
                (board.hex_at[index - shift], left - cost)
                for (shift, prices), barred in zip(self.pace.steps, self.barred, strict=True)
                if not barred >> index & 1
                for cost, into in prices
                if into >> index & 1 and self.by_cost.get(left - cost, 0) >> (index - shift) & 1
            ]
            before, left = min(ways, key=drift)
            path.append(before)
        return tuple(reversed(path))


class Pace:
    """How one movement type crosses a board: the price of every step that it may take."""

    def __init__(
        self, board: Board, mobility: Mobility, costs: StepCosts, *, rough: bool = True
    ) -> None:
        self.board = board
        price = {going: costs.of(going) for going in (Going.ROAD, Going.OPEN, Going.ROUGH)}
        if not rough:
            del price[Going.ROUGH]
        self.steps: list[tuple[int, list[tuple[int, HexSet]]]] = []
        for shift in board.shifts:
            into: defaultdict[int, list[Hex]] = defaultdict(list)
            for index, start in board.hex_at.items():
                end = board.hex_at.get(index + shift)
                if end is not None and (cost := price.get(board.going(mobility, start, end))):
                    into[cost].append(end)
            self.steps.append((shift, [(cost, board.set_of(into[cost])) for cost in sorted(into)]))
        self.footing = board.set_of(
            at
            for at, cell in board.cells.items()
            if cell.road or board.terrain[at].admits(mobility)
        )
        """The hexes that a team of this type can stand in."""
        self._reaches: Memo[tuple[Hex, int, HexSet], Reach] = Memo(
            self._reach, board.memo_limit // 6
        )

    def step_cost(self, start: Hex, end: Hex) -> int | None:
        """None if the hexes aren't neighbours, or this type can't take the step."""
        if end in self.board.neighbours[start]:
            index = self.board.index[end]
            _, prices = self.steps[self.board.direction(start, end)]
            return next((cost for cost, into in prices if into >> index & 1), None)
        return None

    def reach(self, start: Hex, points: int, closed: HexSet = 0) -> Reach:
        """Everywhere that `points` lead without entering a closed hex."""
        # Only closed hexes within reach matter, so most moves share one remembered answer.
        clear = self._reaches[start, points, 0]
        in_the_way = closed & clear.hexes
        return self._reaches[start, points, in_the_way] if in_the_way else clear

    def flood(self, start: HexSet, points: int, barred: Barred) -> Reach:
        """Dijkstra's search, taking all the hexes of one cost in a single stride."""
        waiting, by_cost, settled = {0: start}, {}, 0
        steps = list(zip(self.steps, barred, strict=True))
        while waiting:
            spent = min(waiting)
            if not (fresh := waiting.pop(spent) & ~settled):
                continue
            settled |= fresh
            by_cost[spent] = fresh
            for (shift, prices), closed in steps:
                if not prices or spent + prices[0][0] > points:
                    continue
                entered = _moved(fresh, shift) & ~(closed | settled)
                for cost, into in prices if entered else ():
                    if spent + cost <= points and (arrived := entered & into):
                        waiting[spent + cost] = waiting.get(spent + cost, 0) | arrived
        return Reach(settled, by_cost, self, barred)

    def _reach(self, key: tuple[Hex, int, HexSet]) -> Reach:
        start, points, closed = key
        return self.flood(self.board.bit(start), points, (closed,) * 6)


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
            inward |= _moved(outer, shift) & inner
        barred.append(inward)
    return tuple(barred)
