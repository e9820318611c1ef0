"""Random legal companies, and small changes to them."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from game.rules.data import RulesData
from game.rules.forces import (
    PLATOONS_IN_A_COMPANY,
    TEAMS_IN_A_PLATOON,
    company_fault,
    fielding_fault,
    force_cost,
    platoon_fault,
)
from game.world.force import Force, ListedCommander, ListedPlatoon

QUALITIES, LEADERS = (3, 4, 5, 6), (1, 0, -1, -2)
SPENT = 0.96
"""A list spends at least this share of its budget."""


def legal(rules: RulesData, force: Force, budget: int) -> bool:
    shapes = (platoon_fault(rules, plan.teams) for plan in force.platoons)
    faulty = company_fault(len(force.platoons)) or any(shapes)
    return not (faulty or fielding_fault(rules, force, budget))


class Taste:
    """How much one list's author likes each kind, quality and leader. Most like only a few, which
    makes lists differ enough for a fit to tell the prices apart."""

    def __init__(self, rules: RulesData, chance: Random, kinds: Sequence[str] = ()) -> None:
        self._rules, self._chance = rules, chance
        self._kinds = {kind: chance.gammavariate(0.5, 1) + 1e-6 for kind in kinds or rules.teams}
        self._qualities = [chance.gammavariate(0.7, 1) + 1e-6 for _ in QUALITIES]
        self._leaders = [chance.gammavariate(0.7, 1) + 1e-6 for _ in LEADERS]

    def kind(self, like: str | None = None) -> str:
        """One that may share a platoon with `like`."""
        teams = self._rules.teams
        kinds = [key for key in self._kinds if not like or teams[key].recce == teams[like].recce]
        return self._chance.choices(kinds, [self._kinds[key] for key in kinds])[0]

    def quality(self) -> int:
        return self._chance.choices(QUALITIES, self._qualities)[0]

    def leader(self) -> int:
        return self._chance.choices(LEADERS, self._leaders)[0]

    def platoon(self) -> ListedPlatoon:
        first, size = self.kind(), self._chance.choice(TEAMS_IN_A_PLATOON)
        rest = (first if self._chance.random() < 0.6 else self.kind(first) for _ in range(size - 1))
        return ListedPlatoon("Platoon", (first, *rest), self.quality(), self.leader())

    def commander(self) -> ListedCommander:
        return ListedCommander(self.kind(), max(4, self.quality()), self.leader())


def random_list(rules: RulesData, chance: Random, budget: int, kinds: Sequence[str] = ()) -> Force:
    """Of these kinds of team, or of any."""
    while True:
        taste = Taste(rules, chance, kinds)
        force = Force("Random", taste.commander(), ())
        for _ in range(2 * PLATOONS_IN_A_COMPANY[-1]):
            larger = replace(force, platoons=(*force.platoons, taste.platoon()))
            if not fielding_fault(rules, larger, budget):
                force = larger
            if _spends(rules, force, budget):
                return force


def changed(
    rules: RulesData, chance: Random, force: Force, budget: int, kinds: Sequence[str] = ()
) -> Force:
    """Another legal list, a few changes away."""
    while True:
        taste, other = Taste(rules, chance, kinds), force
        for count in range(1, 7):
            other = chance.choice(_CHANGES)(other, taste, chance)
            if count > 1 and other != force and _spends(rules, other, budget):
                return other


def _spends(rules: RulesData, force: Force, budget: int) -> bool:
    return force_cost(rules, force) >= SPENT * budget and legal(rules, force, budget)


Change = Callable[[Force, Taste, Random], Force]


def _to_a_platoon(change: Callable[[ListedPlatoon, Taste], Sequence[ListedPlatoon]]) -> Change:
    def apply(force: Force, taste: Taste, chance: Random) -> Force:
        plans = list(force.platoons)
        place = chance.randrange(len(plans))
        plans[place : place + 1] = [it for it in change(plans[place], taste) if it.teams]
        return replace(force, platoons=tuple(plans)) if plans else force

    return apply


_CHANGES: list[Change] = [
    lambda force, taste, _: replace(force, commander=taste.commander()),
    _to_a_platoon(lambda plan, taste: []),
    _to_a_platoon(lambda plan, taste: [plan, plan]),
    _to_a_platoon(lambda plan, taste: [taste.platoon()]),
    _to_a_platoon(lambda plan, taste: [plan, taste.platoon()]),
    _to_a_platoon(lambda plan, taste: [replace(plan, quality=taste.quality())]),
    _to_a_platoon(lambda plan, taste: [replace(plan, leader=taste.leader())]),
    _to_a_platoon(lambda plan, taste: [replace(plan, teams=plan.teams[:-1])]),
    _to_a_platoon(lambda plan, taste: [replace(plan, teams=(*plan.teams, plan.teams[-1]))]),
    _to_a_platoon(
        lambda plan, taste: [replace(plan, teams=(*plan.teams[1:], taste.kind(plan.teams[0])))]
    ),
]
