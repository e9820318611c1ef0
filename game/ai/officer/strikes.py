"""Strikes: suppressing one enemy and then charging him, planned together by the exact odds."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.ai.officer.attack_values import Effect, ValuedTarget
from game.ai.officer.charges import melee_value
from game.ai.officer.situation import Situation
from game.board.board import Memo
from game.rules.odds.dummy_target import Target
from game.world.components import TeamId

MOST_SHOTS, MOST_CHARGES = 2, 2
"""The most shots and charges that are planned ahead on one target."""
_REMEMBERED = 1000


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
        self._worth = Memo(self._worth_of, _REMEMBERED)
        self._charging = Memo(self._charging_by, _REMEMBERED)

    def worth(self) -> float:
        return self._worth[self._mark.target, self._later(None)]

    def after(self, team: TeamId, shot: Effect) -> float:
        """What this team's shot adds to the rest of the strike."""
        later, worth = self._later(team), self._worth
        then = sum([chance * worth[left, later] for chance, left in shot.stands])
        return then - (1 - shot.gone) * worth[self._mark.target, later]

    def _later(self, team: TeamId | None) -> tuple[int, ...]:
        """The places of the bursts that could follow this team's."""
        return tuple([n for n, burst in enumerate(self._bursts) if burst.team != team][:MOST_SHOTS])

    def _worth_of(self, key: tuple[Target, tuple[int, ...]]) -> float:
        target, later = key
        charging = self._charging[target, 0]
        if not later:
            return charging
        burst, weights = self._bursts[later[0]], self._situation.weights
        shot = burst.effect(target)
        price = weights.next_shot + (burst.cost - 1) * weights.action_point
        firing = shot.harm(self._mark.value) - price
        firing += sum([chance * self._worth[left, later[1:]] for chance, left in shot.stands])
        return max(charging, firing)

    def _charging_by(self, key: tuple[Target, int]) -> float:
        target, first = key
        if first == len(self.chargers):
            return 0
        situation, (kind, _, value) = self._situation, self._mark
        mark = ValuedTarget(kind, target, value)
        melee = melee_value(situation, self.chargers[first], self._target, mark)
        gain = melee.gain - situation.weights.next_charge
        if first + 1 < len(self.chargers):
            gain += sum([chance * self._charging[left, first + 1] for chance, left in melee.stands])
        return max(0, gain)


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
