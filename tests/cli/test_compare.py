import json

import pytest
from click.testing import CliRunner

from game.ai.simulation.comparison import Comparison
from game.cli.main import main


def test_the_interval_is_of_the_paired_differences():
    """30 swings one way and 10 the other in 100, with one more each way: 42/102 - (20/102)²."""
    found = Comparison.of([(0, 1)] * 30 + [(1, 0)] * 10 + [(1, 1)] * 60)
    assert (found.without, found.changed) == (0.7, 0.9)
    assert found.interval == pytest.approx((0.0802, 0.3198), abs=1e-4)
    assert found.in_words("Ours")[-1] == "The rules help Ours."


def test_a_few_games_that_agree_are_too_few_to_tell():
    assert "too wide to tell" in Comparison.of([(0, 1)] * 2).in_words("Ours")[-1]
    assert Comparison.of([(1, 1)] * 4).interval[1] > 0.5


def test_compare_plays_the_seeds_of_simulate_both_ways(tmp_path):
    (rules := tmp_path / "idle.toml").write_text("[mission]\nturn_limit = 1\n")
    common = ["crossroads", "--games", "3", "--seed", "4", "--sides", "recruit", "random", "--json"]
    found = json.loads(CliRunner().invoke(main, ["compare", *common, "--rules", str(rules)]).stdout)

    def taken(*more):
        lines = CliRunner().invoke(main, ["simulate", *common, "--jobs", "1", *more]).stdout
        winners = [json.loads(line)["winner"] for line in lines.splitlines()]
        return round((winners.count(0) + winners.count(None) / 2) / 3, 4)

    without, changed = taken(), taken("--rules", str(rules))
    assert (found["games"], found["without"], found["with"]) == (3, without, changed)
    assert found["difference"] == pytest.approx(changed - without, abs=1e-3)
    assert found["interval"][0] < found["difference"] < min(0, found["interval"][1])
