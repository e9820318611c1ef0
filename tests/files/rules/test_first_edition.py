"""The first edition lives on in saves, in old companies and as house rules."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files.problems import FileError
from game.files.rules.read import first_edition, standard_rules
from game.files.saves.read import read_save
from game.files.scenario import load_scenario
from game.rules.data import Support, Works
from game.rules.forces import force_cost

RELEASED = Path(__file__).parents[2] / "released" / "0.1.0"


def company(folder, version, platoons):
    """Jeeps were 18 points, and so in the first edition this costs 18 + 36 for each platoon."""
    platoon = '[[platoons]]\nname = "Jeeps"\nteams = ["jeep", "jeep"]\nleader = 1\n'
    head = f'{version}\nname = "Old"\ncommander = {{ team = "jeep", leader = 1 }}\n'
    (folder / "old.toml").write_text(head + platoon * platoons, encoding="utf-8")
    return load_scenario("crossroads", forces=(folder / "old.toml", None))


def test_the_house_rules_are_those_that_a_save_of_the_first_release_carries():
    carried = read_save(RELEASED / "save-recce-exits.json").journal.battle.top.rules
    edition = first_edition()
    mission = replace(edition.mission, first_exit_turn=5, ambush_last_turn=4, turn_limit=10)
    # Support, works and the means to lay smoke or to clear play no part in a Probing Attack.
    weapons = {key: replace(each, smoke=0) for key, each in edition.weapons.items()}
    teams = {key: replace(each, clears_works=False) for key, each in edition.teams.items()}
    then = {"weapons": weapons, "teams": teams, "support": Support(), "works": Works()}
    assert carried == replace(edition, format=1, mission=mission, **then)


@pytest.mark.parametrize("version", ["format = 1", ""])
def test_a_company_that_was_legal_then_plays_with_a_warning_of_todays_cost(tmp_path, version):
    scenario = company(tmp_path, version, 6)
    (warning,) = scenario.warnings
    today = force_cost(standard_rules(), scenario.forces[0])
    assert today > scenario.budgets[0]
    assert f"Today it costs {today} points" in warning.cause


@pytest.mark.parametrize(("version", "platoons"), [("format = 1", 7), ("format = 2", 6)])
def test_one_that_was_never_legal_or_is_written_for_today_is_refused(tmp_path, version, platoons):
    with pytest.raises(FileError, match="over the budget of 250"):
        company(tmp_path, version, platoons)
