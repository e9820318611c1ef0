"""Does a house rule change who wins? The same seeds are played without it and with it."""

from collections.abc import Generator, Sequence
from contextlib import closing
from math import sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from game.ai.simulation.series import Series, in_parallel

_Z_95 = NormalDist().inv_cdf(0.975)

Pair = tuple[float, float]
"""The first side's result in one seed's game, without the house rules and with. A draw is 0.5."""


def play_pairs(
    without: Series, changed: Series, games: int, jobs: int
) -> Generator[Pair, None, None]:
    """Play each seed under both sets of rules. Close the generator to stop its processes."""
    both = ((series, number) for number in range(games) for series in (without, changed))
    with closing(in_parallel(both, min(jobs, 2 * games))) as reports:
        taken = (0.5 if report.winner is None else float(report.winner == 0) for report in reports)
        yield from zip(taken, taken, strict=True)


class Comparison(NamedTuple):
    games: int
    without: float
    changed: float
    interval: tuple[float, float]
    """The 95% interval of the difference between the two shares."""

    @staticmethod
    def of(pairs: Sequence[Pair]) -> "Comparison":
        """A normal interval on the paired differences. One swing each way is added to their
        spread, as Bonett and Price do, so that a few games that happen to agree prove nothing."""
        without, changed = (fmean(each) for each in zip(*pairs, strict=True))
        swings = [after - before for before, after in pairs] + [-1, 1]
        spread = fmean(swing * swing for swing in swings) - fmean(swings) ** 2
        margin, middle = _Z_95 * sqrt(spread / len(pairs)), changed - without
        interval = max(-1, middle - margin), min(1, middle + margin)
        return Comparison(len(pairs), without, changed, interval)

    @property
    def difference(self) -> float:
        return self.changed - self.without

    def in_words(self, first_side: str) -> list[str]:
        low, high = (f"{100 * end:+.1f}".replace("-", "−") for end in self.interval)
        by = f"{100 * self.difference:+.1f}".replace("-", "−")
        verdict = f"The rules {'help' if self.difference > 0 else 'hurt'} {first_side}."
        if self.interval[0] <= 0 <= self.interval[1]:
            verdict = (
                "That is too wide to tell whether the rules change who wins. Four times the games "
                "would halve it."
            )
        return [
            f"{first_side} takes {self.without:.1%} without the rules, and {self.changed:.1%} with "
            f"them, in {self.games} games each.",
            f"The difference is {by} points, with a 95% interval of {low} to {high}.",
            verdict,
        ]
