import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files.catalogue import catalogue
from game.files.folders import shipped
from game.files.forces import read_force, write_force
from game.files.kinds import FileKind, kind_of
from game.files.missions.briefings import BRIEFINGS
from game.files.problems import FileError
from game.files.rules.read import changes, load_rules, standard_rules
from game.files.scenario import load_scenario
from game.rules.forces import force_cost
from game.rules.missions.stock import MissionName

EXAMPLES = shipped("docs", "examples")
NAMES = ("mill-guard.toml", "mill-fight.toml", "club-rules.toml")


@pytest.fixture
def folder(tmp_path):
    """The examples, on a shipped map so that they can be moved."""
    for name in NAMES:
        shutil.copy(EXAMPLES / name, tmp_path)
    edit(tmp_path / "mill-fight.toml", "mill.tmx", "Crossroads")
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_manual_shows_the_example_files():
    names = ("forces.md", "scenarios.md", "house-rules.md")
    page = "".join(shipped("docs", name).read_text(encoding="utf-8") for name in names)
    files = [(EXAMPLES / name).read_text(encoding="utf-8") for name in NAMES]
    assert re.findall(r"```toml\n(.*?)```", page, re.DOTALL) == files


def test_the_example_scenario():
    scenario = load_scenario(EXAMPLES / "mill-fight.toml")
    assert [force.name for force in scenario.forces] == ["Mill Guard", "Fighting Patrol"]
    assert scenario.forces[0].platoons[0].qualities == (4, 3, 3)
    assert (scenario.rules.mission.turn_limit, scenario.rules.teams["sniper"].rat) == (12, 5)
    match = scenario.start(7, ("human", "recruit"))
    assert (match.title, match.seed, match.map_file) == ("The Mill", 7, EXAMPLES / "mill.tmx")
    assert match.briefings[1].startswith("Watch both bridges")


@pytest.mark.parametrize("entry", catalogue(FileKind.SCENARIO), ids=lambda entry: entry.path.stem)
def test_shipped_scenarios_have_no_warnings(entry):
    assert entry.own or load_scenario(entry.path.stem).warnings == ()


@pytest.mark.parametrize("entry", catalogue(FileKind.SCENARIO), ids=lambda entry: entry.path.stem)
def test_no_shipped_scenario_changes_a_rule_that_the_sources_fix(entry):
    changed = changes(standard_rules(), load_scenario(entry.path).rules)
    assert set(changed) <= {"mission"}
    assert set(changed.get("mission", ())) <= {"turn_limit", "ambush_last_turn"}


def test_shipped_companies_spend_most_of_their_budget():
    rules, qualities = standard_rules(), set()
    for entry in catalogue(FileKind.FORCE):
        force, budget = read_force(entry.path, rules)
        assert 0.9 * budget <= force_cost(rules, force) <= budget, entry.name
        qualities |= {platoon.quality for platoon in force.platoons}
    assert qualities == {3, 4, 5, 6}


def test_rules_given_last_win_and_briefings_have_defaults(folder):
    (folder / "mine.toml").write_text("mission.turn_limit = 5")
    edit(folder / "mill-fight.toml", "defender =", "#")
    edit(folder / "mill-fight.toml", "mill-guard.toml", f"..\\{folder.name}\\Mill-Guard.TOML")
    scenario = load_scenario(folder / "mill-fight.toml", house_rules=folder / "mine.toml")
    assert scenario.rules.mission.turn_limit == 5
    assert "rubble" in scenario.rules.terrain
    assert scenario.briefings[1] == BRIEFINGS[MissionName.PROBING_ATTACK][1]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (0, '"rocket_team"', '"rocket"', 'line 9 (platoons[1].teams[3]): "rocket" is no kind of'),
        (0, '"rocket_team"', '"jeep"', "all recce, or none is (2.1)"),
        (0, '"jeep", "jeep"', '"jeep"', "the platoon has 1 team. A platoon has 2 to 5"),
        (0, '[[platoons]]\nname = "Jeeps"\nteams', "#", "the company has 3 platoons"),
        (0, '"hardened"', '"green"', "Make it 4 to 6."),
        (0, '"elite"', '"elit"', 'Did you mean "elite"?'),
        (0, "Mill Guard", "x" * 41, "at most 40"),
        (0, "Mill Guard", r"\u001b[2J", "control character"),
        (1, "budget = 250", "budget = 100", "over the budget of 100"),
        (1, "fighting-patrol", "fihgting-patrol", "line 5 (forces[1]): there is no force"),
        (1, "mill-guard.toml", "club-rules.toml", "a house-rules file, not a force"),
        (1, "Crossroads", "x" * 900, "there is no map"),
        (1, "turn_limit", "turn_limt", "line 14 (rules.mission.turn_limt)"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_fault_is_named(folder, name, old, new, message):
    edit(folder / NAMES[name], old, new)
    with pytest.raises(FileError) as caught:
        load_scenario(folder / "mill-fight.toml")
    assert message in str(caught.value)
    assert caught.value.problem.file.parent == folder


def test_the_players_files_are_listed_by_what_they_are(home):
    inner = home / "scenarios" / "mill"
    inner.mkdir(parents=True)
    shutil.copy(EXAMPLES / "mill-guard.toml", inner)
    (inner / "broken_one.toml").write_bytes(b"\0\1")
    assert [entry.name for entry in catalogue(FileKind.FORCE) if entry.own] == ["Mill Guard"]
    assert [entry.name for entry in catalogue(FileKind.SCENARIO) if entry.own] == ["Broken one"]
    assert load_scenario(forces=(Path("mill guard"), None)).forces[0].name == "Mill Guard"


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.TMX", "", FileKind.MAP),
        ("a.json", '{"tilewidth": 3', FileKind.MAP),
        ("a.bak", '{"kind":"headsdown-save"', FileKind.SAVE),
        ("a.txt", '[[Platoons]]\nname = "cut', FileKind.FORCE),
        ("a.toml", 'Map = "x"\n[rules.shifts]', FileKind.SCENARIO),
        ("a.toml", "[map]\n[[steps]]", FileKind.DEMONSTRATION),
        ("a.toml", "[movement]\nsteps.foot.road = 1", FileKind.RULES),
        ("a.toml", '[terrain]\nwoods = { cover = "hard" }', FileKind.RULES),
        ("a.toml", '[terrain]\n"tiles:1" = "woods"', FileKind.LEGEND),
    ],
)
def test_kinds_of_file(tmp_path, name, text, kind):
    (tmp_path / name).write_text(text, encoding="utf-16")
    assert kind_of(tmp_path / name) is kind


@settings(max_examples=40)
@given(name=st.text(st.characters(exclude_categories=("C", "Z")), min_size=1, max_size=30))
def test_any_name_survives_saving(tmp_path, name):
    rules = standard_rules()
    force = replace(read_force(EXAMPLES / NAMES[0], rules).force, name=f'{name}\\"n.toml')
    write_force(tmp_path / "saved.toml", force, 300)
    assert read_force(tmp_path / "saved.toml", rules) == (force, 300)


PIECES = [*"\"'[]{}=,.#\\\n“−0", '"""', "[[a]]", "-1", "99999", "true", "1.5", "nan", "1979-05-27"]
PIECES += ["[]", "{}", '""', '"\\u0000"', '"²"', "[[1]]", "{a = 1}", "0x" + "f" * 4000]


def mangled(text, dice):
    words = re.findall(r'"[^"\n]*"|\[.*\]|\{.*\}|\w+|\W', text)
    for _ in range(dice.randint(1, 2)):
        values = [at for at in range(2, len(words)) if words[at - 2] == "="]
        at = dice.choice(values) if dice.random() < 0.7 else dice.randrange(len(words))
        words[at] = dice.choice([dice.choice(PIECES), dice.choice(words)])
    return "".join(words)


@pytest.mark.parametrize(
    ("name", "read", "rounds"),
    [
        (NAMES[0], lambda path: read_force(path, standard_rules()), 400),
        (NAMES[1], lambda path: load_scenario(path).start(1, ("human", "human")), 60),
        (NAMES[2], load_rules, 250),
    ],
    ids=NAMES,
)
def test_a_mangled_file_reads_or_is_refused(folder, name, read, rounds):
    path, dice, sound = folder / name, random.Random(7), 0
    text = path.read_text(encoding="utf-8")
    for _ in range(rounds):
        path.write_text(mangled(text, dice), encoding="utf-8")
        with suppress(FileError):
            read(path)
            sound += 1
    assert 0 < sound < rounds / 2
