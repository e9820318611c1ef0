"""The prices under which the dearer list is likeliest to have won the games that it did.

The model is P(win) = logistic(steepness × log(cost ÷ the enemy's cost)), with rule 2.1's own sum
for a cost. It is fitted by Gauss–Newton steps, with a weak pull towards today's prices.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.forces import is_recce
from game.rules.data import RulesData
from game.world.force import Force
from tools.prices.games import Game
from tools.prices.lists import LEADERS, QUALITIES

Array = NDArray[np.float64]
PULL = 0.6
"""How far a price is expected to be from today's, as a logarithm."""


class Fitted(NamedTuple):
    name: str
    today: float
    price: float
    error: float
    """One standard error."""


def _today(rules: RulesData) -> dict[str, float]:
    costs = rules.costs
    return {
        **{f"teams.{kind}.cost": its.cost for kind, its in rules.teams.items()},
        **{f"costs.quality.{q}": costs.quality[q] for q in QUALITIES},
        **{f"costs.leader_percent.{by}": costs.leader_percent[by] for by in LEADERS},
        **{f"costs.commander_percent.{by}": costs.commander_percent[by] for by in LEADERS},
        "costs.platoon": costs.platoon,
        "costs.recce_platoon": costs.recce_platoon,
    }


_FIXED = ("costs.quality.4", "costs.leader_percent.1", "costs.commander_percent.1")


class _Lists:
    """Many lists as arrays, so that all their costs are one sum."""

    def __init__(self, rules: RulesData, forces: Sequence[Force]) -> None:
        kinds = list(rules.teams)
        # The commander's own team is in no platoon, so it counts as under the free leader.
        self.teams = np.zeros((len(forces), len(kinds), len(QUALITIES), len(LEADERS)))
        self.commander = np.array([LEADERS.index(force.commander.leader) for force in forces])
        recce = [[is_recce(plan, rules) for plan in force.platoons] for force in forces]
        self.platoons = np.array([(len(each), sum(each)) for each in recce])
        self.platoons[:, 1] += [rules.teams[force.commander.team].recce for force in forces]
        for row, force in enumerate(forces):
            listed = [(force.commander.team, force.commander.quality, LEADERS[0])]
            for plan in force.platoons:
                listed += [
                    (*team, plan.leader) for team in zip(plan.teams, plan.qualities, strict=True)
                ]
            for kind, quality, leader in listed:
                self.teams[
                    row, kinds.index(kind), QUALITIES.index(quality), LEADERS.index(leader)
                ] += 1

    def costs(self, prices: Array) -> Array:
        ends = np.cumsum([self.teams.shape[1], len(QUALITIES), len(LEADERS), len(LEADERS)])
        kind, quality, leader, commander, platoons = np.split(prices, ends)
        by_leader = np.einsum("fkql,kq->fl", self.teams, np.outer(kind, quality / 100))
        teams = by_leader.sum(axis=1) * (1 + commander[self.commander] / 100)
        return teams + by_leader @ leader / 100 + self.platoons @ platoons


def fit(rules: RulesData, games: Sequence[Game]) -> tuple[list[Fitted], float]:
    """The prices, scaled so that the lists cost what they did on the whole; and the steepness."""
    named = _today(rules)
    today, shares = np.array(list(named.values()), float), np.array([game.share for game in games])
    first, second = (_Lists(rules, [game.forces[side] for game in games]) for side in (0, 1))
    spread = np.array([0 if name in _FIXED else PULL * max(was, 8) for name, was in named.items()])

    def odds(moves: Array) -> Array:
        """`moves` are how far each price is from today's, in spreads; and last the steepness."""
        prices = today + spread * moves[:-1]
        costs = np.maximum([first.costs(prices), second.costs(prices)], 1)
        return moves[-1] * np.log(costs[0] / costs[1])

    moves, pull = np.append(np.zeros(len(today)), 3), np.append(np.ones(len(today)), 0)
    for _ in range(40):
        now = odds(moves)
        chance = 1 / (1 + np.exp(-now))
        slopes = np.array([(odds(moves + step) - now) / 1e-5 for step in np.eye(len(moves)) * 1e-5])
        curve = (slopes * chance * (1 - chance)) @ slopes.T + np.diag(pull)
        moves += np.linalg.solve(curve, slopes @ (shares - chance) - pull * moves) / 2
    prices = today + spread * moves[:-1]
    scale = first.costs(today).mean() / first.costs(prices).mean()
    scales = np.array([scale if ".cost" in name or "platoon" in name else 1 for name in named])
    # Doubling every price changes no ratio, so that part of the uncertainty is left out.
    alike = np.append(
        np.divide(prices, spread, where=(scales != 1) & (spread > 0), out=0 * today), 0
    )
    errors = spread * np.sqrt(np.diag(np.linalg.inv(curve + 1e6 * np.outer(alike, alike))))[:-1]
    rows = zip(named, today, prices * scales, errors * scales, strict=True)
    return [Fitted(*row) for row in rows], moves[-1]
