"""Strikes: suppressing one enemy and then charging him, planned together by the exact odds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.ai.officer.attack_values import Effect, ValuedTarget
from game.ai.officer.charges import melee_value
from game.ai.officer.situation import Situation
from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import Chances
from game.world.components import Fate, State, TeamId

MOST_SHOTS, MOST_CHARGES = 2, 2
"""The most shots and charges that are planned ahead on one target."""


class Burst(NamedTuple):
    """One team's suppressive fire on the target."""

    team: TeamId
    effect: Callable[[Target], Effect]
    cost: int


class Strike:
    """What can still be done to one enemy this turn, breaking off whenever it no longer pays."""

    def __init__(
        self,
        situation: Situation,
        target: TeamId,
        chargers: Iterable[TeamId],
        bursts: Iterable[Burst],
    ) -> None:
        self._situation, self._target, self._mark = situation, target, situation.mark(target)
        teams, plans = situation.world.teams, situation.doctrine.plans_strikes
        self.chargers = sorted(
            chargers, key=lambda team: (situation.world.points(team) - teams[team].kind.cq, team)
        )[: MOST_CHARGES if plans else 1]
        self._bursts = _best_of_each_team(situation, self._mark, bursts) if plans else []
        self.means = (
            [situation.mark(team) for team in self.chargers],
            [(burst.team, burst.cost) for burst in self._bursts],
        )
        """The chargers and the bursts. The strike's worth holds until they or the target change."""
        self._worth = cache(self._worth_of)
        self._charging = cache(self._charging_by)

    def worth(self) -> float:
        return self._worth(self._mark.target, self._later(None))

    def after(self, team: TeamId, shot: Effect) -> float:
        """What this team's shot adds to the rest of the strike."""
        later, target = self._later(team), self._mark.target
        then = self._then(target, shot.odds.outcomes, lambda left: self._worth(left, later))
        gone = sum(float(p) for to, p in shot.odds.outcomes.items() if _out_of_reach(to))
        return then - (1 - gone) * self._worth(target, later)

    def _later(self, team: TeamId | None) -> tuple[Burst, ...]:
        return tuple(burst for burst in self._bursts if burst.team != team)[:MOST_SHOTS]

    def _worth_of(self, target: Target, bursts: tuple[Burst, ...]) -> float:
        charging = self._charging(target, 0)
        if not bursts:
            return charging
        burst, weights = bursts[0], self._situation.weights
        shot = burst.effect(target)
        price = weights.next_shot + (burst.cost - 1) * weights.action_point
        firing = shot.harm(self._mark.value) - price
        firing += self._then(target, shot.odds.outcomes, lambda left: self._worth(left, bursts[1:]))
        return max(charging, firing)

    def _charging_by(self, target: Target, first: int) -> float:
        if first == len(self.chargers):
            return 0
        situation, team = self._situation, self.chargers[first]
        melee = melee_value(situation, team, self._target, self._mark._replace(target=target))
        gain = melee.gain - situation.weights.next_charge
        if first + 1 < len(self.chargers):
            outcomes = melee.odds.outcomes
            gain += self._then(target, outcomes, lambda left: self._charging(left, first + 1))
        return max(0, gain)

    @staticmethod
    def _then(
        target: Target, outcomes: Chances[Outcome], worth: Callable[[Target], float]
    ) -> float:
        return sum(
            float(chance) * worth(target._replace(state=to.state, points=to.points))
            for to, chance in outcomes.items()
            if isinstance(to.state, State) and not _out_of_reach(to)
        )


def _out_of_reach(outcome: Outcome) -> bool:
    return isinstance(outcome.state, Fate) or outcome.state is State.RETREATING


def _best_of_each_team(
    situation: Situation, mark: ValuedTarget, bursts: Iterable[Burst]
) -> Sequence[Burst]:
    """Each team's best burst, the strongest first."""

    def gain(burst: Burst) -> float:
        price = burst.cost * situation.weights.action_point
        return burst.effect(mark.target).harm(mark.value) - price

    best: dict[TeamId, Burst] = {}
    for burst in sorted(bursts, key=gain, reverse=True):
        best.setdefault(burst.team, burst)
    return list(best.values())
