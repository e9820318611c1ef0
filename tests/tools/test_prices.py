from random import Random

import pytest
from msgspec.structs import replace

from game.files.rules.read import overridden, standard_rules
from game.files.toml.typed import KeyPath
from game.rules.forces import force_cost
from tools.prices.games import Game
from tools.prices.lists import changed, legal, random_list

RULES = standard_rules()


def test_random_lists_and_changes_to_them_are_legal_and_spend_their_budget():
    chance = Random(1)
    for _ in range(10):
        force = random_list(RULES, chance, 500, ("riflemen", "truck", "jeep"))
        other = changed(RULES, chance, force, 500, ("riflemen", "truck", "jeep"))
        assert other != force
        for each in (force, other):
            assert legal(RULES, each, 500)
            assert 480 <= force_cost(RULES, each) <= 500
            assert {kind for plan in each.platoons for kind in plan.teams} <= {
                "riflemen", "truck", "jeep",
            }  # fmt: skip


def test_the_fit_finds_a_team_that_is_worth_twice_its_price():
    fit = pytest.importorskip("tools.prices.fit", reason="needs numpy, of the dev extra").fit
    worth = 2 * RULES.teams["mortar"].cost
    true = overridden(RULES, {"teams": {"mortar": {"cost": worth}}}, KeyPath("true.toml"))
    chance = Random(2)
    lists = [random_list(RULES, chance, chance.randint(420, 580)) for _ in range(120)]

    def played(game):
        ours, theirs = (force_cost(true, force) ** 5 for force in game.forces)
        return replace(game, share=ours / (ours + theirs))

    prices, steepness = fit(
        RULES, [played(Game(tuple(chance.sample(lists, 2)), 0, "")) for _ in range(4000)]
    )
    rises = {name: price / today for name, today, price, _ in prices if today}
    assert rises["teams.mortar.cost"] / rises["teams.riflemen.cost"] == pytest.approx(2, rel=0.1)
    assert steepness == pytest.approx(5, rel=0.1)
