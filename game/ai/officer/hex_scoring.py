"""The best hex for one team: its shot, its danger, the way there, and its goal."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from msgspec import Struct

from game.ai.officer.assignments import Duty
from game.ai.officer.contacts import has_trait
from game.ai.officer.covered_routes import safest_first
from game.ai.officer.flanks import flanking, flanks_for
from game.ai.officer.goals import Goal, goal_of
from game.ai.officer.hazards import hazards
from game.ai.officer.jump_offs import jump_offs
from game.ai.officer.leadership import leadership
from game.ai.officer.objective_goals import claims_worth
from game.ai.officer.situation import Situation
from game.ai.officer.threat_map import HexValue, HexValues
from game.board.hexes import Hex, HexSet, bits
from game.board.paths import Reach
from game.board.terrain import Cover, CoverClass
from game.rules import movement
from game.rules.concealment import cover_of, hexes_with_cover
from game.rules.events import Gait
from game.rules.reinforcements import union
from game.world.components import TeamId
from game.world.kinds import Trait

RECCE_FIRE = 0.1
"""How much a shot counts with recce that is out to score."""
FEW_HEXES = 24
"""Up to this many hexes are all weighed."""
DOUBLE_SLACK = 12
"""At the Double, only hexes within this many movement points of the farthest are weighed."""
FAR_AHEAD = 8
"""A team this far out of command no longer waits for its platoon."""
SHORT_RANGE = 6
KEEPS_STILL = 1.0
"""The worth to a defender in cover of staying gone to ground."""
HEARS_AN_ENGINE = 18
"""An enemy this near could move up and fire on recce that has shown itself."""
_COUNTERED = (Gait.MOVE, Gait.DOUBLE, Gait.STEP_DOWN)


class ScoredHex(Struct, frozen=True, gc=False):
    merit: float
    bit: int
    gait: Gait
    reach: Reach | None
    """The reach that gives the path to the hex. None if the team is placed, not moved."""


class Anchor(NamedTuple):
    """A hex and a radius that a team should stay within, to keep with its platoon."""

    at: Hex
    radius: int


class HexScorer:
    """Weighs hexes for one team."""

    def __init__(self, situation: Situation, team: TeamId, anchor: Anchor | None) -> None:
        self.situation, self.team, self._anchor = situation, team, anchor
        rules, weights, listed = situation.rules, situation.weights, situation.world.teams[team]
        self.goal: Goal = goal_of(situation, team)
        self.hex_values: HexValues = situation.hex_values(team)
        self._caution = situation.caution(team)
        avoids_fights = situation.values.runs[team] or situation.scouts(team)
        self._fire_weight = RECCE_FIRE if avoids_fights else 1
        self._sets_up = has_trait(situation.tabletop, team, Trait.SET_UP)
        self._spots = weights.spotting * _spots(situation, team)
        self._guards = situation.guards(team)
        each = weights.cover + weights.stays_down * self._guards
        self._shelter = {cover: -shift * each for cover, shift in rules.shifts.cover.items()}
        """The worth of each kind of cover, against enemies that aren't in sight yet."""
        step = rules.movement.steps[listed.kind.moves].open
        self._lead = 0 if self._fire_weight < 1 else self.goal.pull * step
        """What a hex nearer the goal is worth. A team gains none of it by leaving its platoon."""
        self._leadership = leadership(situation, team)
        self._claims = claims_worth(situation, team) + self._leadership
        self._hazards = hazards(situation, team)
        fights = self._fire_weight == 1 and listed.platoon and not self._sets_up
        self._flanks = flanks_for(situation, team) if fights else []
        self._jump_offs = jump_offs(situation, team)
        self._marked = union(
            [hexes for hexes, _ in self._claims]
            + [each.field for each in self._flanks]
            + [each.hexes for each in self._jump_offs]
        )
        """The hexes that any of those three adds to."""

    def _ground(self, index: int) -> float:
        """What objectives, crossfire, mines and barrages add to a hex."""
        if not self._marked >> index & 1:
            return -self._hazards.get(index, 0)
        claimed = sum([worth for hexes, worth in self._claims if hexes >> index & 1])
        turned = flanking(self.situation, self._flanks, index)
        return claimed + turned + self._striking(index) - self._hazards.get(index, 0)

    def _striking(self, index: int) -> float:
        return max([0, *[each.worth for each in self._jump_offs if each.hexes >> index & 1]])

    def _merit(self, value: HexValue, ready: bool) -> float:
        """The merit of a hex's cover, danger and shot. Unless `ready`, the shot must wait."""
        merit = self._shelter[value.cover] - self._caution * value.danger
        return merit + self._fire_merit(value.fire, ready) if value.fire else merit

    def _fire_merit(self, fire: float, ready: bool) -> float:
        share = 1 if ready else self.situation.weights.later
        return self._spots + fire * self._fire_weight * share * self.situation.weights.shot

    def staying(self, cover: CoverClass | None = None, *, moved: bool = False) -> float:
        situation = self.situation
        at = situation.world.where(self.team)
        index = situation.board.index[at]
        hides = situation.stays_down(self.team)
        values = situation.hex_values(self.team, hides=True) if hides else self.hex_values
        value = values.at(index)
        if (its_cover := cover or cover_of(situation.tabletop, self.team)) != value.cover:
            # Lying low in the open helps against today's guns, but is no place to stay for.
            lying = values.in_cover(index, its_cover)
            value = HexValue(cover or value.cover, lying.fire, lying.danger)
        merit = self._merit(value, not (moved and self._sets_up)) - self._out_of_command(at)
        if self._guards and value.cover != Cover.NONE:
            merit += KEEPS_STILL
        return merit + self._ground(index) - self.goal.distance_cost(self.goal.way.cost(index))

    def has_arrived(self) -> bool:
        """Whether the team is near enough to its goal, or has a shot that it means to take."""
        index = self.situation.board.index[self.situation.world.where(self.team)]
        fights = self._fire_weight == 1 and self.hex_values.at(index).fire > 0
        if self.situation.job(self.team):
            fights = False  # its objective won't wait
        return fights or self.goal.way.cost(index) <= self.goal.near_enough

    def best_move(self, gait: Gait, least: float, steps: int | None = None) -> ScoredHex | None:
        """The best hex that a move of this kind could end in, if its merit is over `least`."""
        situation, team = self.situation, self.team
        reach = movement.reach(situation.tabletop, team, gait, steps, round_mines=True)
        ends, taken = reach.hexes ^ reach.by_cost[0], situation.tabletop.occupancy.occupied
        # Friends are ignored at first, so that the answer still holds after they have moved.
        ground = self._claims, self._hazards, self._flanks, self._jump_offs, situation.turn
        facts = self.hex_values, self.goal, self._spots, self._anchor, reach, least, ground
        best = situation.cache.recall(
            (team, gait), facts, lambda: self._move(reach, ends, gait, least)
        )
        if best and taken >> best.bit & 1:
            return self._move(reach, ends & ~taken, gait, least)
        return best

    def _move(self, reach: Reach, ends: HexSet, gait: Gait, least: float) -> ScoredHex | None:
        if gait is Gait.DOUBLE:
            ends = self.goal.way.nearest(ends, DOUBLE_SLACK)
            within_a_walk = movement.reach(self.situation.tabletop, self.team).hexes
            ends &= ~within_a_walk & ~self._too_near_to_double()
        best, ready = None, not (gait is Gait.DOUBLE or self._sets_up)
        for part, risk, way in self._crossings(reach, self._shortlist(ends), gait):
            if found := self._search(part, gait, ready, risk, best.merit if best else least):
                best = ScoredHex(*found, gait, way)
        return best

    def _too_near_to_double(self) -> HexSet:
        """The hexes so near the enemy that a team shouldn't end there At the Double (4.4)."""
        situation = self.situation
        job = situation.job(self.team)
        left = situation.turns_until(job.deadline if job else None)
        hurries = left <= 2 or (job and job.duty is Duty.LEAVE)
        if hurries or self._fire_weight < 1 or not situation.doctrine.looks_ahead:
            return 0
        near = situation.imagined.near_enemy(situation.side, SHORT_RANGE)
        return near & situation.threats.overlooked

    def best_place(self, room: HexSet, ready: bool) -> ScoredHex:
        found = self._search(self._shortlist(room), Gait.FREE_MOVE, ready or not self._sets_up)
        assert found is not None
        return ScoredHex(*found, Gait.MOVE, None)

    def _search(
        self, hexes: HexSet, gait: Gait, ready: bool, risk: float = 0, least: float = -inf
    ) -> tuple[float, int] | None:
        """The best merit over `least`, and its hex. `risk` is the worst counter on the way.

        It works outwards from the goal, and stops once no farther hex could be better.
        """
        situation, doubled, found = self.situation, gait is Gait.DOUBLE, None
        values = situation.hex_values(self.team, doubled=True) if doubled else self.hex_values
        countered = situation.countered if gait in _COUNTERED else None
        on_the_way = countered(risk) if countered else 0
        most_fire = values.most_fire(hexes)
        at_best = (most_fire and self._fire_merit(most_fire, ready)) - on_the_way
        at_best += sum([worth for near, worth in self._claims if near & hexes])
        at_best += max([flank.worth for flank in self._flanks if flank.field & hexes], default=0)
        at_best += max([each.worth for each in self._jump_offs if each.hexes & hexes], default=0)
        plain = not (self._marked & hexes or self._hazards)
        in_cover, in_the_open = max(self._shelter.values()), self._shelter[Cover.NONE]
        sheltered, anchor = hexes_with_cover(situation.tabletop), self._anchor
        in_command = situation.board.within(*anchor) if anchor else hexes
        double_risk = situation.weights.at_the_double * doubled
        if doubled and hexes & situation.imagined.near_enemy(situation.side, HEARS_AN_ENGINE):
            loss_if_hit = situation.values.of[self.team].loss_if_hit
            double_risk += situation.weights.seen_at_the_double * loss_if_hit
        for points, band in self.goal.way.split(hexes):
            cost = self.goal.distance_cost(points) + double_risk
            if at_best + in_cover - cost <= least:
                break
            for index in bits(band if at_best + in_the_open - cost > least else band & sheltered):
                merit = -cost if plain else self._ground(index) - cost
                if not in_command >> index & 1:
                    merit -= self._out_of_command(situation.board.hex_at[index])
                    if merit + at_best + in_cover <= least:
                        continue
                value = values.at(index)
                lost = (
                    countered(value.counter) if countered and value.counter > risk else on_the_way
                )
                merit += self._merit(value, ready) - lost
                if merit > least:
                    least, found = merit, (merit, index)
        return found

    def _shortlist(self, hexes: HexSet) -> HexSet:
        """Of many hexes, only those with cover, those nearest the goal, and a third of the rest."""
        if hexes.bit_count() <= FEW_HEXES:
            return hexes
        every_third = ((1 << 3 * (hexes.bit_length() // 3 + 1)) - 1) // 7
        wanted = hexes_with_cover(self.situation.tabletop) | union(near for near, _ in self._claims)
        return hexes & (wanted | every_third | self.goal.way.nearest(hexes))

    def _crossings(
        self, reach: Reach, ends: HexSet, gait: Gait
    ) -> Iterator[tuple[HexSet, float, Reach]]:
        """These hexes in groups, each with the worst counter on the way and the paths to take."""
        situation = self.situation
        if not ends:
            return
        exposed = reach.hexes & situation.threats.countered
        if not (exposed and situation.doctrine.covered_routes and gait in (Gait.MOVE, Gait.DOUBLE)):
            yield ends, self.hex_values.at(reach.by_cost[0].bit_length() - 1).counter, reach
            return
        points = movement.allowance(situation.tabletop, gait)
        values = situation.hex_values(self.team, doubled=gait is Gait.DOUBLE)
        for risk, way in safest_first(reach, points, values):
            yield ends & way.hexes, risk, way
            if not (ends := ends & ~way.hexes):
                return

    def _out_of_command(self, at: Hex) -> float:
        if self._anchor is None:
            return 0
        beyond = self.situation.board.distance(at, self._anchor.at) - self._anchor.radius
        if beyond <= 0:
            return 0
        straying = self.situation.weights.cohesion * (1 + min(beyond, 3))
        return straying + self._lead * min(beyond, FAR_AHEAD)

    def why(self, scored: ScoredHex) -> str:
        """What the team gains most by going there."""
        situation, goal, flanks = self.situation, self.goal, self._flanks
        at, to = situation.world.where(self.team), situation.board.hex_at[scored.bit]
        start, end, cost = situation.board.index[at], scored.bit, goal.distance_cost
        here, there = self.hex_values.at(start), self.hex_values.at(end)
        shot = self._fire_weight * (scored.gait is not Gait.DOUBLE)
        escaped = self._hazards.get(start, 0) - self._hazards.get(end, 0)
        turned = flanking(situation, flanks, end) - flanking(situation, flanks, start)
        strikes = self._striking(end) - self._striking(start)
        led = sum(
            worth * ((near >> end & 1) - (near >> start & 1)) for near, worth in self._leadership
        )
        claimed = self._ground(end) - self._ground(start) - escaped - turned - strikes - led
        gains = {
            "for a better shot": (there.fire - here.fire) * shot,
            "to be safer from the enemy's fire": (here.danger - there.danger) * self._caution,
            "for better cover": self._shelter[there.cover] - self._shelter[here.cover],
            "to keep the platoon together": self._out_of_command(at) - self._out_of_command(to),
            "to have the commander with the teams in action": led,
            "to claim the objective": claimed,
            "to charge once the enemy is suppressed": strikes,
            "to catch the enemy in a crossfire": turned,
            "to get out from under the barrage": escaped,
            goal.purpose: cost(goal.way.cost(start)) - cost(goal.way.cost(end)),
        }
        return max(
            (why for why in gains if gains[why]), key=gains.__getitem__, default=goal.purpose
        )


def anchor_of(situation: Situation, team: TeamId) -> Anchor | None:
    """A team keeps in command of its leader, who keeps to where his slowest team can follow.

    A vehicle that carries the leader does as he would.
    """
    world, board, radius = situation.world, situation.board, situation.rules.ranges.command
    if (key := world.teams[team].platoon) is None:
        return None
    platoon = world.platoons[key]
    if team not in ((leader := platoon.command_team), world.aboard.get(leader)):
        return Anchor(world.where(leader), radius) if world.on_table(leader) else None
    anchors = [
        Anchor(world.position[mate], radius + _may_follow(situation, mate))
        for mate in platoon.teams
        if mate != team and mate in world.position and mate not in world.state
    ]
    if not (anchors and world.on_table(team)):
        return None
    here = world.where(team)
    return min(anchors, key=lambda anchor: anchor.radius - board.distance(here, anchor.at))


def _may_follow(situation: Situation, team: TeamId) -> int:
    """The hexes that a team can be expected to move this turn, over mixed ground."""
    world, rules = situation.world, situation.rules
    if world.side != situation.side or world.done(team).had_move or world.points(team):
        return 0
    steps = rules.movement.steps[world.teams[team].kind.moves]
    return 2 * rules.movement.points // (steps.open + steps.rough)


def _spots(situation: Situation, team: TeamId) -> bool:
    world = situation.world
    if team not in world.leader and not world.teams[team].kind.recce:
        return False
    if world.companies[situation.side].barrages and situation.doctrine.support:
        return True
    friends = situation.tabletop.occupancy.teams[situation.side]
    return situation.cache.recall(
        Trait.INDIRECT,
        (situation.values, friends),
        lambda: any(has_trait(situation.tabletop, friend, Trait.INDIRECT) for friend in friends),
    )
