"""How far every hex is from a goal, by the ways that a team can really take."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.board.hexes import HexSet
from game.board.paths import Pace

ExtraCosts = Sequence[tuple[HexSet, int]]
"""Sets of hexes that share none, each with what it adds to the cost of a step out of it."""


class DistanceField:
    """The movement points from each hex to the nearest hex of a goal."""

    def __init__(
        self, pace: Pace, goal: HexSet, closed: HexSet = 0, extra_costs: ExtraCosts = ()
    ) -> None:
        self.bands = _spread(pace, goal & pace.footing & ~closed, closed, extra_costs)
        """The hexes at each cost, cheapest first."""
        self._reached = sum(self.bands.values())
        self.longest = max(self.bands, default=0)

    def split(self, hexes: HexSet) -> Iterator[tuple[int, HexSet]]:
        """These hexes by their cost. Those with no way to the goal count as just the farthest."""
        if stranded := hexes & ~self._reached:
            yield self.longest + 1, stranded
            hexes ^= stranded
        for cost, band in self.bands.items():
            if found := band & hexes:
                yield cost, found
                if not (hexes := hexes ^ found):
                    return

    def cost(self, index: int) -> int:
        """From a hex's bit."""
        return next(self.split(1 << index))[0]

    def nearest(self, among: HexSet, slack: int = 0) -> HexSet:
        """Those of these hexes that are nearest the goal, give or take `slack` points."""
        found, limit = 0, self.longest
        for cost, hexes in self.bands.items():
            if cost > limit:
                break
            if hexes & among:
                found, limit = found | hexes & among, min(limit, cost + slack)
        return found


def _spread(pace: Pace, goal: HexSet, closed: HexSet, extra_costs: ExtraCosts) -> dict[int, HexSet]:
    """Dijkstra's search, backwards from the goal, settling all the hexes of one cost at once."""
    waiting, bands, unsettled = {0: goal}, {}, pace.footing & ~closed
    extra_costs = [*extra_costs, (~sum(hexes for hexes, _ in extra_costs), 0)]
    while waiting:
        spent = min(waiting)
        if not (fresh := waiting.pop(spent) & unsettled):
            continue
        unsettled ^= fresh
        bands[spent] = fresh
        behind: dict[int, HexSet] = {}
        for shift, prices in pace.steps:
            for cost, into in prices:
                if ends := fresh & into:
                    starts = ends >> shift if shift > 0 else ends << -shift
                    behind[cost] = behind.get(cost, 0) | starts
        for cost, starts in behind.items():
            for hexes, extra in extra_costs:
                if found := starts & unsettled & hexes:
                    total = spent + cost + extra
                    waiting[total] = waiting.get(total, 0) | found
    return bands


@lru_cache(maxsize=256)
def distance_field(
    pace: Pace, goal: HexSet, closed: HexSet = 0, extra_costs: tuple[tuple[HexSet, int], ...] = ()
) -> DistanceField:
    return DistanceField(pace, goal, closed, extra_costs)
