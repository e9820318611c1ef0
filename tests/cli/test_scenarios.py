import json

from click.testing import CliRunner

from game.cli.main import main


def listed(*arguments):
    return CliRunner().invoke(main, ["scenarios", *arguments]).stdout.splitlines()


def test_each_scenario_has_its_mission_and_length():
    rows = {row["key"]: row for row in map(json.loads, listed("--json"))}
    assert rows["crossroads"] == {
        "key": "crossroads", "name": "Crossroads", "mission": "probing_attack", "turns": 10,
    }  # fmt: skip
    assert sum(row["mission"] == "own" for row in rows.values()) >= 8
    assert len(listed()) == len(rows)


def test_a_broken_file_of_the_players_hides_no_other(home):
    before = listed()
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "broken.toml").write_text("map = ")
    assert {line.split()[0] for line in listed()} >= {line.split()[0] for line in before}
