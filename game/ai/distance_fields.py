"""How far every hex is from a goal, by the ways that a team can really take."""

from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

from game.board.board import Board, Memo
from game.board.hexes import HexSet
from game.board.paths import Pace
from game.board.terrain import Mobility
from game.rules import movement
from game.rules.tabletop import Tabletop

ExtraCosts = tuple[tuple[HexSet, int], ...]
"""Sets of hexes that share none, each with what it adds to the cost of a step out of it."""

WIRE_DELAY, MINE_DETOUR = 14, 30
"""The movement points that a team would spend to go round a hex of wire, and one of mines."""


class DistanceField:
    """The movement points from each hex to the nearest hex of a goal.

    It is Dijkstra's search backwards from the goal, taken only as far as it has been asked about.
    """

    def __init__(self, pace: Pace, goal: HexSet, closed: HexSet, extra_costs: ExtraCosts) -> None:
        self._pace = pace
        self._unsettled = pace.footing & ~closed
        self._waiting = {0: goal}
        self._extra_costs = [*extra_costs, (~sum(hexes for hexes, _ in extra_costs), 0)]
        self._bands: list[tuple[int, HexSet]] = []
        """The hexes at each cost, cheapest first."""
        self._lock = Lock()  # a hint and an AI may think at the same time

    def split(self, hexes: HexSet) -> Iterator[tuple[int, HexSet]]:
        """These hexes by their cost, cheapest first. Those with no way to the goal come last."""
        if hexes & self._unsettled:
            self._settle(hexes)
        for cost, band in self._bands:
            if found := band & hexes:
                yield cost, found
                if not (hexes := hexes ^ found):
                    return
        if hexes:
            yield self._beyond_all(), hexes

    def cost(self, index: int) -> int:
        """The movement points to the goal from the hex with this bit."""
        if (bit := 1 << index) & self._unsettled:
            self._settle(bit)
        for cost, band in self._bands:
            if band & bit:
                return cost
        return self._beyond_all()

    def leads_from(self, index: int) -> bool:
        bit = 1 << index
        self._settle(bit)
        return any(band & bit for _, band in self._bands)

    def nearest(self, among: HexSet, slack: int = 0) -> HexSet:
        """Those of these hexes that are nearest the goal, give or take `slack` points."""
        found, limit = 0, None
        for cost, hexes in self.split(among):
            limit = cost + slack if limit is None else limit
            if cost > limit:
                break
            found |= hexes
        return found

    def _beyond_all(self) -> int:
        self._settle(-1)
        return self._bands[-1][0] + 1 if self._bands else 1

    def _settle(self, wanted: HexSet) -> None:
        with self._lock:
            waiting, steps_back = self._waiting, self._pace.steps_back
            while waiting and wanted & self._unsettled:
                spent = min(waiting)
                if not (fresh := waiting.pop(spent) & self._unsettled):
                    continue
                self._bands.append((spent, fresh))
                self._unsettled ^= fresh
                for cost, starts in steps_back(fresh):
                    for hexes, extra in self._extra_costs:
                        if found := starts & self._unsettled & hexes:
                            total = spent + cost + extra
                            waiting[total] = waiting.get(total, 0) | found


def distance_field(
    pace: Pace, goal: HexSet, closed: HexSet = 0, extra_costs: ExtraCosts = ()
) -> DistanceField:
    return _recent(pace.board)[pace, goal, closed, extra_costs]


def way_to(tabletop: Tabletop, moves: Mobility, goal: HexSet) -> DistanceField:
    pace, closed = tabletop.battlefield.pace[moves], tabletop.occupancy.impassable
    if not tabletop.occupancy.works:
        return distance_field(pace, goal, closed)
    barred, stops = movement.obstacles(tabletop, moves)
    extra = (stops, WIRE_DELAY), (tabletop.board.set_of(tabletop.world.mines), MINE_DETOUR)
    return distance_field(pace, goal, closed | barred, extra)


@lru_cache(maxsize=1)
def _recent(board: Board) -> Memo[tuple[Pace, HexSet, HexSet, ExtraCosts], DistanceField]:
    """The distance fields last used. Few are kept on a large map, where each is large."""
    return Memo(lambda key: DistanceField(*key), max(12, board.memo_limit // 80))
