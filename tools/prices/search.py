"""A search for the list that does best against the shipped companies."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from random import Random

from game.files.catalogue import COMPANIES, find
from game.files.forces import STANDARD_BUDGET, read_force
from game.files.kinds import FileKind
from game.rules.data import RulesData
from game.world.force import Force
from tools.prices.games import SETTINGS, Game, play
from tools.prices.lists import changed, legal, random_list

ROUND = len(COMPANIES) * len(SETTINGS)
"""In this many games a list meets each shipped company in each setting."""
PLAYER = "veteran"
KEPT = 4
NEW = 10


class Search:
    """Each generation tries changes to the best lists so far, and plays the leaders more."""

    def __init__(
        self, rules: RulesData, seed: int, record: Path | None, kinds: Sequence[str] = ()
    ) -> None:
        self._rules, self._record, self._kinds = rules, record, kinds
        self._chance, self._seeds = Random(seed), count(seed * ROUND)
        self._field = [read_force(find(FileKind.FORCE, name), rules).force for name in COMPANIES]
        self._shares: dict[Force, list[float]] = {}

    def against_field(self, forces: Sequence[Force], games: int) -> list[list[float]]:
        """What each list takes in each of so many games, on seeds that haven't been used."""
        listed = []
        for force in forces:
            for number in range(games):
                seed = next(self._seeds)
                rival = self._field[(seed // len(SETTINGS) + number // ROUND) % len(self._field)]
                first = self._chance.random() < 0.5
                pair = (force, rival) if first else (rival, force)
                listed.append((Game(pair, seed, PLAYER), first))
        played = play([game for game, _ in listed], self._record)
        shares = [
            it.share if first else 1 - it.share
            for it, (_, first) in zip(played, listed, strict=True)
        ]
        return [shares[start : start + games] for start in range(0, len(shares), games)]

    def run(
        self, starts: Sequence[Force], generations: int, tell: Callable[[str], object]
    ) -> Force:
        rules, chance, kinds = self._rules, self._chance, self._kinds
        fresh = [
            *(it for it in starts if legal(rules, it, STANDARD_BUDGET)),
            *(changed(rules, chance, it, STANDARD_BUDGET) for it in starts for _ in range(KEPT)),
            *(random_list(rules, chance, STANDARD_BUDGET, kinds) for _ in range(3 * NEW)),
        ]
        for generation in range(generations):
            self._try(fresh, ROUND // 2)
            self._try(sorted(fresh, key=self._estimate, reverse=True)[: len(fresh) // 3], ROUND)
            self._try(self._leaders(), ROUND)
            best = self._leaders()
            tell(
                f"Generation {generation + 1}: "
                + ", ".join(f"{self._estimate(it):.0%}" for it in best)
            )
            fresh = [
                changed(rules, chance, chance.choice(best), STANDARD_BUDGET, kinds)
                for _ in range(NEW)
            ]
        return self._leaders()[0]

    def _try(self, forces: Sequence[Force], games: int) -> None:
        for force, shares in zip(forces, self.against_field(forces, games), strict=True):
            self._shares.setdefault(force, []).extend(shares)

    def _estimate(self, force: Force) -> float:
        """Its share, pulled towards 45% by a round of games, so that a lucky few don't lead."""
        shares = self._shares[force]
        return (sum(shares) + 0.45 * ROUND) / (len(shares) + ROUND)

    def _leaders(self) -> list[Force]:
        return sorted(self._shares, key=self._estimate, reverse=True)[:KEPT]
