"""Help for a person: placing teams, automatic counters, hints and platoon moves."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.ai.formation import platoon_move
from game.ai.officer import counters
from game.ai.officer.doctrine import MASTER
from game.ai.officer.officer import Officer
from game.ai.officer.shots import ShotOrder, ShotWeigher, price_of_firing
from game.ai.officer.situation import AnswerCache, Situation
from game.ai.player import Hint
from game.battle.choices import Choices
from game.battle.decisions import OfferCounter, OfferDodge
from game.battle.orders import AnyOrder, CounterFire, DefensiveFire
from game.battle.state_machine import Battle
from game.battle.text.formatting import capitalised
from game.world.components import TeamId

__all__ = ["Adviser", "Hint", "best_counter", "best_order", "hint", "platoon_move", "worth_asking"]

WORTH_ASKING = 5
"""The least that a counter must gain. A rifle team is worth about 25 to its side."""


def best_order(battle: Battle) -> AnyOrder:
    return hint(battle).order


def best_counter(battle: Battle, among: Choices) -> AnyOrder:
    """The best of these counters or dodges, or Decline if none is worth its cost."""
    return Officer(MASTER).advise(battle, among).order


def worth_asking(battle: Battle, among: Choices) -> bool:
    return Adviser(battle).worth_asking(among)


def hint(battle: Battle) -> Hint:
    """What `master` would do, and why."""
    advice = Officer(MASTER).advise(battle)
    return advice._replace(reason=capitalised(advice.reason))


class Adviser:
    """Picks the best of some orders, whether or not it is worth its AP. Lasts for one decision."""

    def __init__(self, battle: Battle) -> None:
        self._situation = Situation(battle, MASTER, AnswerCache())

    @cached_property
    def _weigher(self) -> ShotWeigher:
        return ShotWeigher(self._situation)

    def shot(self, shots: Sequence[ShotOrder]) -> ShotOrder:
        def profit(order: ShotOrder) -> float:
            weighed = self._weigher.weigh(order)
            return weighed.worth - price_of_firing(self._situation, order.team, weighed.cost)

        return max(shots, key=profit)

    def counter(self, among: Choices) -> CounterFire | DefensiveFire | None:
        best = max(self._counters(among), key=self._gain, default=None)
        return best.order if best else None

    def worth_asking(self, among: Choices) -> bool:
        """Whether a counter or a dodge among these gains enough to stop the enemy's turn for."""
        situation, decision = self._situation, self._situation.battle.decision
        if isinstance(decision, OfferDodge):
            saved, _, _ = counters.weigh_dodge(situation, decision)
            return saved - self._price(decision.order.target) >= WORTH_ASKING
        weighed = self._counters(among)
        return any(
            counter.profit > 0 and self._gain(counter) >= WORTH_ASKING for counter in weighed
        )

    def _counters(self, among: Choices) -> Iterator[counters.WeighedCounter]:
        decision = self._situation.battle.decision
        assert isinstance(decision, OfferCounter)
        return counters.weigh(self._situation, decision, among)

    def _gain(self, weighed: counters.WeighedCounter) -> float:
        """A counter's gain from its shot alone. An AI also counters to clear suppression with spare
        AP, but to a person that looks like a dear shot with no effect."""
        return weighed.worth - self._price(weighed.order.team)

    def _price(self, team: TeamId) -> float:
        situation = self._situation
        cost = situation.rules.action_points.counter + situation.world.points(team)
        return situation.weights.action_point * cost
