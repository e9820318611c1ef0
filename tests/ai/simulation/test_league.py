import json
from collections import Counter
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from game.ai.simulation.league import Fixture, fixtures, table
from game.cli.league import league
from game.files.catalogue import COMPANIES
from game.files.folders import shipped
from game.files.forces import read_force
from game.files.rules.read import standard_rules
from game.rules.forces import force_cost


def test_the_league_is_every_shipped_company_that_spends_nine_tenths_of_500_points():
    rules = standard_rules()
    costs = {
        path.stem: force_cost(rules, read_force(path, rules).force)
        for path in shipped("assets", "forces").glob("*.toml")
    }
    assert {name for name, cost in costs.items() if cost > 250} == set(COMPANIES)
    assert all(450 <= costs[name] <= 500 for name in COMPANIES)


def test_each_pair_meets_as_often_on_either_side_and_no_seed_is_used_twice():
    listed = fixtures("abc", 4)
    met = Counter("".join(each.companies) for each in listed)
    assert met == dict.fromkeys(["ab", "ba", "ac", "ca", "bc", "cb"], 2)
    assert sorted(each.seed for each in listed) == list(range(1, 13))


def test_a_fixture_fields_its_own_companies():
    series, _ = Fixture(("militia-company", "recce-squadron"), 1).game()
    assert [force.name for force in series.load().forces] == ["Militia Company", "Recce Squadron"]


def test_a_win_goes_to_the_company_whichever_its_side_and_a_draw_counts_half():
    winners = {"ab": 0, "ba": 1, "ac": None, "ca": 0, "bc": 1, "cb": 1}
    played = [(Fixture(tuple(pair), 1), SimpleNamespace(winner=w)) for pair, w in winners.items()]
    rows = [line.split("|")[2:-1] for line in table("abc", played)][2:]
    assert [[cell.strip().partition(" ")[0] for cell in row] for row in rows] == [
        ["62.5%", "", "100%", "25%"],
        ["25.0%", "0%", "", "50%"],
        ["62.5%", "75%", "50%", ""],
    ]


@pytest.mark.parametrize(
    ("names", "message"),
    [(["rifle-company"] * 2, "two different"), (["rifle-company", "nobody"], "nobody")],
)
def test_a_bad_list_of_companies_gets_a_message(names, message):
    result = CliRunner().invoke(league, names)
    assert isinstance(result.exception, SystemExit)
    assert message in result.output


def test_json_has_a_line_for_each_company_and_their_shares_add_up():
    arguments = ["advance-guard", "fighting-patrol", "--games", "2", "--player", "random", "--json"]
    first, second = map(json.loads, CliRunner().invoke(league, arguments).stdout.splitlines())
    assert list(first) == ["force", "name", "cost", "games", "share", "interval", "against"]
    assert (first["name"], first["games"]) == ("Advance Guard", 2)
    assert first["share"] + second["share"] == 1
    assert first["against"] == {"fighting-patrol": first["share"]}
