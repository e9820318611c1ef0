"""The best hex for one team: its shot, its danger, the way there, and its objective."""

from collections.abc import Iterator

from msgspec import Struct

from game.ai.officer.contacts import has_trait
from game.ai.officer.covered_routes import safest_first
from game.ai.officer.goals import Goal, goal_of
from game.ai.officer.situation import Situation
from game.ai.officer.threat_map import HexValue, HexValues
from game.board.hexes import Hex, HexSet, bits
from game.board.paths import Reach
from game.board.terrain import Cover
from game.rules import movement
from game.rules.concealment import cover_of, hexes_with_cover
from game.rules.events import Gait
from game.world.components import TeamId
from game.world.kinds import Trait

RECCE_FIRE = 0.1
"""How much a shot counts with recce that is out to score."""
FEW_HEXES = 24
"""Up to this many hexes are all weighed."""
DOUBLE_SLACK = 12
"""At the Double, only hexes within this many movement points of the farthest are weighed."""
DOUBLE_RISK = 1.0
"""What it costs to be unable to counter, and easier to hit, should the enemy come into view."""


class ScoredHex(Struct, frozen=True, gc=False):
    merit: float
    bit: int
    gait: Gait
    reach: Reach | None
    """Gives the path. None where the team stays, or is placed."""


class HexScorer:
    """Weighs hexes for one team."""

    def __init__(self, now: Situation, team: TeamId) -> None:
        self.now, self.team = now, team
        self.goal: Goal = goal_of(now, team)
        self.hex_values: HexValues = now.hex_values(team)
        self._caution = now.caution(team)
        self._fire_weight = RECCE_FIRE if now.values.runs[team] else 1
        self._sets_up = has_trait(now.top, team, Trait.SET_UP)
        self._spots = now.weights.spotting * _spots_for_mortars(now, team)
        self._shelter = {
            cover: -shift * now.weights.cover for cover, shift in now.rules.shifts.cover.items()
        }

    def merit(self, value: HexValue, cover: Cover, ready: bool) -> float:
        """Of a hex in itself. A team that isn't `ready` can't fire from it this turn."""
        fire = value.fire * self._fire_weight * (1 if ready else self.now.weights.later)
        seen = self._spots if value.fire else 0
        return fire + seen + self._shelter[cover] - self._caution * value.danger

    def staying(self, cover: Cover | None = None, *, moved: bool = False) -> float:
        now = self.now
        index = now.board.index[now.world.where(self.team)]
        value = self.hex_values.in_cover(index, cover or cover_of(now.top, self.team))
        merit = self.merit(value, cover or now.threats.cover[index], not (moved and self._sets_up))
        return merit - self.goal.distance_cost(self.goal.way.cost(index))

    def weigh(
        self, hexes: HexSet, gait: Gait, *, ready: bool = False
    ) -> Iterator[tuple[float, int]]:
        """Each of these hexes' merit and bit, for the team arriving there."""
        doubled = gait is Gait.DOUBLE
        hex_values = self.now.hex_values(self.team, doubled=True) if doubled else self.hex_values
        ready = ready or not (doubled or self._sets_up)
        covers, by_hex = self.now.threats.cover, hex_values.at
        for points, band in self.goal.way.split(hexes):
            cost = self.goal.distance_cost(points) + DOUBLE_RISK * doubled
            for index in bits(band):
                yield self.merit(by_hex[index], covers[index], ready) - cost, index

    def candidates(self, gait: Gait, steps: int | None = None) -> list[ScoredHex]:
        """Everywhere that a move of this kind could end, best first, friends aside."""
        now, team = self.now, self.team
        facts = (
            self.hex_values, self.goal, self._spots, now.world.where(team),
            now.world.state_of(team), steps,
        )  # fmt: skip
        return now.cache.recall((team, gait), facts, lambda: self._candidates(gait, steps))

    def _candidates(self, gait: Gait, steps: int | None) -> list[ScoredHex]:
        now = self.now
        reach = movement.reach(now.top, self.team, gait, steps)
        ends = reach.hexes & ~reach.by_cost[0]
        if gait is Gait.DOUBLE:
            ends = self.goal.way.nearest(ends, DOUBLE_SLACK)
            ends &= ~movement.reach(now.top, self.team).hexes
        found = []
        ends = self.shortlist(ends)
        for part, risk, way in self._crossings(reach, ends, gait):
            for merit, index in self.weigh(part, gait):
                worst = max(risk, self.hex_values.at[index].counter) if gait in _COUNTERED else 0
                found.append(ScoredHex(merit - now.weights.counter_risk * worst, index, gait, way))
        return sorted(found, key=lambda scored: scored.merit, reverse=True)

    def shortlist(self, hexes: HexSet) -> HexSet:
        """Of many hexes, only those with cover, those nearest the goal, and a third of the rest."""
        if hexes.bit_count() <= FEW_HEXES:
            return hexes
        every_third = ((1 << 3 * (hexes.bit_length() // 3 + 1)) - 1) // 7
        sheltered = hexes_with_cover(self.now.top)
        return hexes & (sheltered | every_third | self.goal.way.nearest(hexes))

    def _crossings(
        self, reach: Reach, ends: HexSet, gait: Gait
    ) -> Iterator[tuple[HexSet, float, Reach]]:
        """These hexes in groups, each with the worst counter on the way and the paths to take."""
        now = self.now
        exposed = reach.hexes & now.threats.overlooked
        if not (
            ends and exposed and now.doctrine.covered_routes and gait in (Gait.MOVE, Gait.DOUBLE)
        ):
            yield ends, self.hex_values.at[reach.by_cost[0].bit_length() - 1].counter, reach
            return
        for risk, way in safest_first(reach, movement.allowance(now.top, gait), self.hex_values):
            yield ends & way.hexes, risk, way
            if not (ends := ends & ~way.hexes):
                return

    def out_of_command(self, at: Hex, anchor: Hex | None) -> float:
        """What it costs to be out of command of a leader who is at `anchor`."""
        if anchor is None:
            return 0
        beyond = self.now.board.distance(at, anchor) - self.now.rules.ranges.command
        return self.now.weights.cohesion * (1 + min(beyond, 3)) if beyond > 0 else 0

    def best(
        self, candidates: list[ScoredHex], anchor: Hex | None, taken: HexSet
    ) -> ScoredHex | None:
        """The best free one, once being out of command is counted."""
        hex_at, best = self.now.board.hex_at, None
        for scored in candidates:
            if best and scored.merit <= best.merit:
                break
            if not taken >> scored.bit & 1:
                merit = scored.merit - self.out_of_command(hex_at[scored.bit], anchor)
                if not best or merit > best.merit:
                    best = ScoredHex(merit, scored.bit, scored.gait, scored.reach)
        return best

    def why(self, scored: ScoredHex) -> str:
        """What the team gains most by going there."""
        now, way = self.now, self.goal.way
        start = now.board.index[now.world.where(self.team)]
        here = self.hex_values.in_cover(start, cover_of(now.top, self.team))
        there, cost = self.hex_values.at[scored.bit], self.goal.distance_cost
        shelter, covers, anchor = self._shelter, now.threats.cover, leader_hex(now, self.team)
        gains = {
            "for a better shot": (there.fire - here.fire)
            * self._fire_weight
            * (scored.gait is not Gait.DOUBLE),
            "to be safer from the enemy's fire": (here.danger - there.danger) * self._caution,
            "for better cover": shelter[covers[scored.bit]] - shelter[covers[start]],
            "to be in command": self.out_of_command(now.board.hex_at[start], anchor)
            - self.out_of_command(now.board.hex_at[scored.bit], anchor),
            self.goal.purpose: cost(way.cost(start)) - cost(way.cost(scored.bit)),
        }
        return max(gains, key=gains.__getitem__)


_COUNTERED = (Gait.MOVE, Gait.DOUBLE, Gait.STEP_DOWN)


def leader_hex(now: Situation, team: TeamId) -> Hex | None:
    """Where the team's platoon leader is, if that is another team and it is on the table."""
    world, key = now.world, now.world.teams[team].platoon
    leader = world.platoons[key].command_team if key else team
    return world.where(leader) if leader != team and world.on_table(leader) else None


def _spots_for_mortars(now: Situation, team: TeamId) -> bool:
    world = now.world
    if team not in world.leader and not world.teams[team].kind.recce:
        return False
    friends = now.top.occupancy.teams[now.side]
    return now.cache.recall(
        Trait.INDIRECT,
        (now.values, friends),
        lambda: any(has_trait(now.top, friend, Trait.INDIRECT) for friend in friends),
    )
