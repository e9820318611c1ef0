"""How to split the platoons between the objectives, for the best chance of the most points (12.4).

A side's chance at an objective goes by the square of the strength that can be there in time.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from game.ai.officer.doctrine import REGULAR, Weights
from game.board.hexes import Hex
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.rules.missions.objectives import can_claim
from game.rules.tabletop import Tabletop
from game.world.components import PlatoonId, Posting, Side

MOST_OBJECTIVES = 5
"""Every way in which they could fall is counted, so with more it would take too long."""
BODY = REGULAR.weights.body
"""What is added to a team's price to give its strength."""
SHAKEN, CANNOT_CLAIM = 0.4, 0.4
"""What is left of the strength of a team that is shaken, and of one that can't claim ground."""
UNGUARDED = 8
"""What is added to the strength of an objective's owner."""
LONG_MARCH = 8
"""A march of this many turns halves a platoon's strength, which keeps it to one objective."""
BY_MORE = 0.003
"""The worth of each point of lead, where a win is 1."""

Split = dict[PlatoonId, int]
"""Each platoon's objective, by its place among those that are open."""


class Splitter:
    def __init__(
        self,
        tabletop: Tabletop,
        side: Side,
        weights: Weights,
        platoons: Mapping[PlatoonId, Hex],
        objectives: Sequence[tuple[ObjectiveState, Hex]],
    ) -> None:
        """`platoons` are both sides', and `objectives` those still open, each with its hex."""
        self._tabletop, self._side, self._numbers = tabletop, side, range(len(objectives))
        self._holder, reacts = weights.holder, min(1, weights.reacts)
        self._states = [state for state, _ in objectives]
        self._ours: dict[PlatoonId, list[float]] = {}
        self._theirs = [0.1] * len(objectives)
        for key, start in platoons.items():
            marches = [self._march(key, start, to) for _, to in objectives]
            strengths = [
                self._strength_after(key, march, state.objective.deadline)
                for march, state in zip(marches, self._states, strict=True)
            ]
            if tabletop.world.platoons[key].side == side:
                self._ours[key] = strengths
                continue
            pulls = [1 / (0.5 + march) ** 2 for march in marches]
            for n in self._numbers:
                self._theirs[n] += strengths[n] * (reacts + (1 - reacts) * pulls[n] / sum(pulls))
        every = mission_of(tabletop.world).objectives(tabletop)
        self._worths = [
            self._worth(every, held) for held in product((False, True), repeat=len(objectives))
        ]
        self._chance_of = cache(self._chance_with)

    def best(self) -> Split:
        """Massing pays only once several platoons join in, so the search also starts massed."""
        nearest = {key: strengths.index(max(strengths)) for key, strengths in self._ours.items()}
        starts = [nearest, *(dict.fromkeys(self._ours, n) for n in self._numbers)]
        return max(map(self._improved, starts), key=self._chance)

    def _improved(self, split: Split) -> Split:
        for key in [*split] * 2:
            split = max((split | {key: n} for n in self._numbers), key=self._chance)
        return split

    def _chance(self, split: Split) -> float:
        return self._chance_of(tuple(split.values()))

    def _chance_with(self, numbers: tuple[int, ...]) -> float:
        sent, worths = [0.1] * len(self._states), self._worths
        for strengths, number in zip(self._ours.values(), numbers, strict=True):
            sent[number] += strengths[number]
        # Settling the first objective that is left halves the ways in which the rest could fall.
        for state, ours, theirs in zip(self._states, sent, self._theirs, strict=True):
            if state.owner == self._side:
                ours = ours * self._holder + UNGUARDED
            elif state.owner is not None:
                theirs = theirs * self._holder + UNGUARDED
            taken, half = ours**2 / (ours**2 + theirs**2), len(worths) // 2
            worths = [
                lost + taken * (worths[half + n] - lost) for n, lost in enumerate(worths[:half])
            ]
        return worths[0]

    def _worth(self, every: Sequence[ObjectiveState], held: tuple[bool, ...]) -> float:
        """The worth of ending the battle with the open objectives that `held` marks."""
        ours = dict(zip(self._states, held, strict=True))
        lead = sum(
            state.objective.points * (1 if ours.get(state, state.owner == self._side) else -1)
            for state in every
        )
        return (lead > 0) + (lead == 0) / 2 + BY_MORE * lead

    def _march(self, key: PlatoonId, start: Hex, to: Hex) -> float:
        """The turns that a platoon needs to reach a hex, with any wait until it comes on."""
        world, movement = self._tabletop.world, self._tabletop.rules.movement
        platoon = world.platoons[key]
        kinds = (world.teams[team].kind for team in platoon.teams if team not in world.fate)
        step = max(movement.steps[kind.moves].open for kind in kinds)
        hexes = max(0, self._tabletop.board.distance(start, to) - 2)
        turns = hexes * step / max(1, movement.points)
        arrival = world.plan and world.plan.arrival_of(key)
        if not arrival or platoon.posting is Posting.COMMITTED:
            return turns
        return turns + arrival.wait(world.companies[platoon.side].turn)

    def _strength_after(self, key: PlatoonId, march: float, deadline: int | None) -> float:
        world, platoon = self._tabletop.world, self._tabletop.world.platoons[key]
        strength = sum(
            (world.teams[team].kind.cost + BODY)
            * (SHAKEN if team in world.state else 1)
            * (1 if can_claim(world, team) else CANNOT_CLAIM)
            for team in platoon.teams
            if team not in world.fate
        )
        spare = mission_of(world).turns_until(self._tabletop, platoon.side, deadline) - march
        return strength * max(0.01, min(1, (spare + 0.5) / 2)) / (1 + march / LONG_MARCH)
