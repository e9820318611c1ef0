"""Exact odds after volley upon volley, chained from the odds of one.

Between volleys nothing else happens: the target pays off no points and doesn't rally, and it is
shot at in the same circumstances even after it has fallen back.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import NEVER, Chances, Odds, tally
from game.world.components import Fate, State


class Cumulative(NamedTuple):
    """The chances of being at least so badly off: each includes those after it."""

    pinned_or_worse: Fraction
    retreating_or_worse: Fraction
    gone: Fraction
    """Routed, surrendered or eliminated."""


def after_volleys(
    volley: Callable[[Target], Odds], target: Target, count: int
) -> Iterator[Chances[Outcome]]:
    """What has become of the target after each of `count` volleys."""

    def after_one(before: Outcome) -> Chances[Outcome]:
        if isinstance(before.state, Fate):
            return {before: Fraction(1)}
        return volley(target._replace(state=before.state, points=before.points)).outcomes

    chances = {Outcome(target.state, target.points): Fraction(1)}
    for _ in range(count):
        chances = tally(
            (outcome, chance * further)
            for before, chance in chances.items()
            for outcome, further in after_one(before).items()
        )
        yield chances


def cumulative(chances: Chances[Outcome]) -> Cumulative:
    states = tally((outcome.state, chance) for outcome, chance in chances.items())
    steady, pinned, retreating = (
        states.get(state, NEVER) for state in (State.STEADY, State.PINNED, State.RETREATING)
    )
    return Cumulative(1 - steady, 1 - steady - pinned, 1 - steady - pinned - retreating)
