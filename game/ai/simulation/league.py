"""Every company against every other, to check their costs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from game.ai.simulation.reports import GameReport, WinShare, win_share
from game.ai.simulation.series import Series
from game.world.components import SIDES, Side


class Fixture(NamedTuple):
    companies: tuple[str, str]
    seed: int
    house_rules: Path | None = None
    player: str = "regular"

    def game(self) -> tuple[Series, int]:
        first, second = map(Path, self.companies)
        sides = self.player, self.player
        series = Series("mirror", sides, 0, house_rules=self.house_rules, forces=(first, second))
        return series, self.seed


def fixtures(companies: Sequence[str], games: int, seed: int = 1) -> list[Fixture]:
    """Each pair changes sides in every second game, and no two games share a seed."""
    pairs = list(combinations(companies, 2))
    return sorted(
        Fixture((pair[leg % 2], pair[1 - leg % 2]), seed + leg * len(pairs) + number)
        for leg in range(games)
        for number, pair in enumerate(pairs)
    )


def shares(played: Iterable[tuple[Fixture, GameReport]]) -> dict[tuple[str, str | None], WinShare]:
    """Each company's share of wins against each rival, and against all of them under None."""
    games: dict[tuple[str, str | None], list[tuple[GameReport, Side]]] = defaultdict(list)
    for fixture, report in played:
        for side in SIDES:
            for rival in (fixture.companies[1 - side], None):
                games[fixture.companies[side], rival].append((report, side))
    return {key: win_share(each) for key, each in games.items()}


def table(companies: Sequence[str], played: Iterable[tuple[Fixture, GameReport]]) -> Iterator[str]:
    """The lines of the league table in Markdown, with its columns numbered as its rows are."""
    taken, numbers = shares(played), range(1, len(companies) + 1)
    yield f"| Company | Against the field | {' | '.join(map(str, numbers))} |"
    yield "|---" * (len(companies) + 2) + "|"
    for number, company in zip(numbers, companies, strict=True):
        cells = (
            "" if rival == company else f"{taken[company, rival].share:.0%}" for rival in companies
        )
        yield f"| {number}. `{company}` | {taken[company, None]} | {' | '.join(cells)} |"
