"""The stock missions, planned for any map and any two companies (12.5)."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import cycle
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from game.board.edges import Home
from game.board.hexes import Hex, HexSet
from game.board.terrain import Mobility
from game.rules.battlefield import Battlefield
from game.rules.forces import mustered_cost
from game.rules.missions.evening import Evening
from game.rules.missions.landmarks import pick_landmarks
from game.rules.reinforcements import union
from game.world.components import Feature, Side, Team
from game.world.mission_plan import LateArrival, MissionPlan, SidePlan
from game.world.objectives import ExitBy, Hold
from game.world.store import World

FRONT = 18
"""On a larger map the battle keeps within this many hexes of the middle."""
AREA_DEPTH = 4
USUAL_COST = 480
"""The usual cost of a company's platoons. Support and works scale with cost, up to double."""


class MissionName(StrEnum):
    PROBING_ATTACK = "probing_attack"
    ASSAULT = "assault"
    MEETING = "meeting"
    BREAKOUT = "breakout"
    OWN = "own"
    """A mission that is written out in its scenario."""

    @property
    def label(self) -> str:
        return "Set battle" if self is MissionName.OWN else self.replace("_", " ").title()


STOCK: tuple[MissionName, ...] = tuple(name for name in MissionName if name is not MissionName.OWN)


class StockSide(Struct, frozen=True):
    barrages: int = 0
    smoke: int = 0
    wire: int = 0
    mines: int = 0
    late: int = 0
    late_from: int = 1


class StockNumbers(Struct, frozen=True):
    """One table of `assets/missions.toml`."""

    turns: int
    approach: int
    points: tuple[int, ...]
    first: StockSide
    second: StockSide
    leaving: int = 0
    evening: Evening = Evening()


def stock_plan(
    name: MissionName, numbers: StockNumbers, battlefield: Battlefield, world: World
) -> MissionPlan:
    """The plan of a stock mission, for a newly mustered world. Side 0 goes first."""
    # Once all of the second side is there from the start, it is the first side that is late.
    late, first, second = round(numbers.evening.handicap(world)), numbers.first, numbers.second
    numbers = replace(
        numbers,
        first=replace(first, late=first.late + max(0, -late)),
        second=replace(second, late=max(0, late)),
    )
    planner = _Planner(numbers, battlefield, world)
    plans = {
        MissionName.ASSAULT: planner.assault,
        MissionName.MEETING: planner.meeting,
        MissionName.BREAKOUT: planner.breakout,
    }
    return plans[name]()


class _Planner:
    def __init__(self, numbers: StockNumbers, battlefield: Battlefield, world: World) -> None:
        self._numbers, self._world, self._rules = numbers, world, battlefield.rules
        self._board = board = battlefield.board
        self._homes = [battlefield.homes[edge] for edge in battlefield.edges]
        self._depth = max(self._homes[0].depth.values())
        self._pace = battlefield.pace[Mobility.FOOT]
        self._ground = self._largest_stretch() or board.everywhere
        self._middle = board.middle_of(self._ground)

    def assault(self) -> MissionPlan:
        board, approach = self._board, self._numbers.approach
        home, line = self._homes[1], self._line()
        marks = pick_landmarks(
            board, self._rows(home, line - 3, line + 2, FRONT), len(self._numbers.points),
            lambda at: abs(home.depth[at] - line) / 2 + board.distance(at, self._middle) / 4, 10,
        )  # fmt: skip
        held = board.set_of(landmark.at for landmark in marks)
        front = max(home.depth[landmark.at] for landmark in marks)
        defence = board.around(held, 5) & self._rows(home, 0, max(line, front) + 3)
        start = board.around(held, approach + AREA_DEPTH - 1) & ~board.around(held, approach - 1)
        start &= self._rows(home, front + approach * 2 // 3, self._depth)
        rear = self._rows(home, line - 9, max(1, line - 7)) & board.around(held, 14)
        objectives = zip(marks, self._numbers.points, strict=True)
        return MissionPlan(
            self._numbers.turns, 0,
            (self._side(0, start, [start]), self._side(1, defence, [rear], dug_in=True)),
            tuple(Hold(landmark.name, points, landmark.at, 1) for landmark, points in objectives),
        )  # fmt: skip

    def meeting(self) -> MissionPlan:
        board, half = self._board, self._depth // 2
        back = max(0, half - self._numbers.approach - 1)
        starts = [self._rows(home, back, back + 2, FRONT + half - back) for home in self._homes]
        ways = [self._pace.flood(start, 24 * (half + FRONT), (0,) * 6) for start in starts]

        def unfairness(at: Hex) -> float:
            if not all(board.has(way.hexes, at) for way in ways):
                return 99
            gap = abs(ways[0].cost(at) - ways[1].cost(at))
            return gap / 5 + board.distance(at, self._middle) / 4

        between = self._rows(self._homes[0], half - 3, half + 4, FRONT)
        marks = pick_landmarks(board, between, len(self._numbers.points), unfairness, 10)
        objectives = zip(marks, self._numbers.points, strict=True)
        return MissionPlan(
            self._numbers.turns, 0,
            (self._side(0, starts[0], starts[:1]), self._side(1, starts[1], starts[1:])),
            tuple(Hold(landmark.name, points, landmark.at) for landmark, points in objectives),
        )  # fmt: skip

    def breakout(self) -> MissionPlan:
        home, line, numbers = self._homes[1], min(self._line(), 8), self._numbers
        front = min(line + 2 + numbers.approach, self._depth - 2)
        start = self._rows(home, front, front + AREA_DEPTH - 1)
        flanks = [home.areas[number] & self._rows(home, 0, line + 2) for number in (1, 6)]
        attackers = (listed for listed in self._world.teams.values() if listed.side == 0)
        strides = sorted(map(self._stride, attackers))
        teams = max(1, round(len(strides) * numbers.leaving / 100))
        crossing = ceil((front + 1) / max(1, strides[-teams]))
        defence = self._side(1, self._rows(home, line - 3, line + 2), flanks, dug_in=True)
        return MissionPlan(
            numbers.turns + crossing, 0, (self._side(0, start, [start]), defence),
            (ExitBy("The way out", numbers.points[0], 0, teams, home.edge),),
        )  # fmt: skip

    def _line(self) -> int:
        """How far from its edge a defence stands: where the attacker's approach ends."""
        return max(self._depth * 3 // 10, (self._depth - self._numbers.approach) // 2)

    def _largest_stretch(self) -> HexSet:
        """The largest stretch that men can walk over, so that nothing is planned on an island."""
        left, largest = self._pace.footing, 0
        while left.bit_count() > largest.bit_count():
            stretch = left & -left
            while stretch != (stretch := self._board.around(stretch) & left):
                pass
            left, largest = left ^ stretch, max(largest, stretch, key=int.bit_count)
        return largest

    def _rows(self, home: Home, first: int, last: int, radius: int | None = None) -> HexSet:
        """The ground at these depths and this near the middle; or any, if there is none."""
        board = self._board
        rows = board.set_of(at for at, depth in home.depth.items() if first <= depth <= last)
        ground = self._ground & rows
        return (radius and ground & board.within(self._middle, radius)) or ground or self._ground

    def _stride(self, team: Team) -> float:
        movement = self._rules.movement
        return 0 if team.kind.immobile else movement.points / movement.steps[team.kind.moves].open

    def _side(
        self, side: Side, deploy: HexSet, entries: Sequence[HexSet], *, dug_in: bool = False
    ) -> SidePlan:
        given, home = (self._numbers.first, self._numbers.second)[side], self._homes[side]

        def hexes(area: HexSet) -> tuple[Hex, ...]:
            return tuple(self._board.hexes(area or union(home.areas.values()) or self._ground))

        late = zip(self._late(side, given).items(), cycle(entries), strict=False)
        arrivals = tuple(LateArrival(key, turn, hexes(entry)) for (key, turn), entry in late)
        cost = sum(self._costs(side).values())
        wire, mines, barrages, smoke = (
            count and max(1, round(count * min(cost, 2 * USUAL_COST) / USUAL_COST))
            for count in (given.wire, given.mines, given.barrages, given.smoke)
        )
        counts = {Feature.WIRE: wire, Feature.MINES: mines}
        works: dict[Feature, int | tuple[Hex, ...]] = {key: n for key, n in counts.items() if n}
        return SidePlan(home.edge, hexes(deploy), dug_in, {}, arrivals, works, barrages, smoke)

    def _costs(self, side: Side) -> dict[str, int]:
        platoons = self._world.platoons_of(side).items()
        return {key: mustered_cost(self._rules, self._world, platoon) for key, platoon in platoons}

    def _late(self, side: Side, numbers: StockSide) -> dict[str, int]:
        """The fastest platoons, up to a share of the cost, with their turns. One always starts.

        The last is only partly within that share, and so is less late: a whole platoon more or
        less would tip the battle.
        """
        world, platoons = self._world, self._world.platoons_of(side)
        costs = self._costs(side)
        speeds = {
            key: min(self._stride(world.teams[team]) for team in platoon.teams)
            for key, platoon in platoons.items()
        }
        late, left = dict[str, int](), sum(costs.values()) * numbers.late / 100
        for key in sorted(platoons, key=lambda key: -speeds[key])[:-1]:
            wait = round((numbers.late_from + len(late) - 1) * min(1, left / max(1, costs[key])))
            if speeds[key] and wait > 0:
                late[key] = 1 + wait
            left -= costs[key]
        return late
