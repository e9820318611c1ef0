"""The old editions live on in saves, in old companies and as house rules."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files.problems import FileError
from game.files.rules.read import edition_rules, standard_rules
from game.files.saves.read import read_save
from game.files.scenario import load_scenario
from game.rules.data import Support, Works
from game.rules.forces import force_cost

RELEASED = Path(__file__).parents[2] / "released"


def company(folder, version, platoons):
    """In the first edition a jeep cost 18 and scouts 12: this was 18, and 36 for each platoon."""
    platoon = '[[platoons]]\nname = "Scouts"\nteams = ["scouts", "scouts", "scouts"]\nleader = 1\n'
    head = f'{version}\nname = "Old"\ncommander = {{ team = "jeep", leader = 1 }}\n'
    (folder / "old.toml").write_text(head + platoon * platoons, encoding="utf-8")
    return load_scenario("crossroads", forces=(folder / "old.toml", None))


def as_carried(edition, file, **then):
    """A save's rules, and an edition's but for the scenario's own settings and a later weapon."""
    carried, rules = (
        read_save(RELEASED / file).journal.battle.tabletop.rules,
        edition_rules(edition),
    )
    settings = ("first_exit_turn", "ambush_last_turn", "turn_limit")
    mission = replace(rules.mission, **{key: getattr(carried.mission, key) for key in settings})
    weapons = {key: rules.weapons[key] for key in carried.weapons}
    assert all(set(kind.weapons) <= set(weapons) for kind in rules.teams.values())
    return carried, replace(rules, format=edition, mission=mission, weapons=weapons, **then)


def test_the_first_edition_is_what_a_save_of_the_first_release_carries():
    # Support, works and the means to lay smoke or to clear play no part in a Probing Attack.
    carried, rules = as_carried(1, "0.1.0/save-recce-exits.json", support=Support(), works=Works())
    weapons = {key: replace(each, smoke=0) for key, each in rules.weapons.items()}
    teams = {key: replace(each, clears_works=False) for key, each in rules.teams.items()}
    assert carried == replace(rules, weapons=weapons, teams=teams)


def test_the_second_edition_is_what_a_save_of_the_second_release_carries():
    carried, rules = as_carried(2, "0.2.0/save-fog-breakout.json")
    assert carried == rules
    assert (edition_rules(2).mission.turn_limit, rules.area_fire.allowed) == (26, False)


@pytest.mark.parametrize("version", ["format = 1", ""])
def test_a_company_that_was_legal_then_plays_with_a_warning_of_todays_cost(tmp_path, version):
    scenario = company(tmp_path, version, 6)
    (warning,) = scenario.warnings
    today = force_cost(standard_rules(), scenario.forces[0])
    assert today > scenario.budgets[0]
    assert f"Today it costs {today} points" in warning.cause


@pytest.mark.parametrize(("version", "platoons"), [("format = 1", 7), ("format = 3", 6)])
def test_one_that_was_never_legal_or_is_written_for_today_is_refused(tmp_path, version, platoons):
    with pytest.raises(FileError, match="over the budget of 250"):
        company(tmp_path, version, platoons)
