import json

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.folders import shipped
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.ui.shell import routes


def run(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture
def opened(monkeypatch):
    """The kind of route that `play` asks for, and its match."""
    seen = []
    monkeypatch.setattr(
        "game.cli.window.open_window", lambda route: seen.extend((type(route), route.match))
    )
    return seen


@pytest.fixture
def save(tmp_path):
    write_save(tmp_path / "a.json", load_scenario("crossroads").start(3, ("random", "human")))
    return tmp_path / "a.json"


def test_by_default_a_human_meets_the_regular(opened):
    assert run("play").exit_code == 0
    scene, match = opened
    assert scene is routes.ToBattle
    assert (match.title, match.sides) == ("Probing Attack", ("human", "regular"))


def test_every_flag(opened):
    flags = "--sides Veteran HUMAN --seed 0 --map forest --rules heavy-going"
    run("play", "Crossroads", *flags.split())
    match = opened[1]
    assert (match.sides, match.seed, match.map_file.name) == (("veteran", "human"), 0, "forest.tmx")
    assert not match.journal.battle.tabletop.rules.terrain["woods"].burns


def test_a_save_keeps_its_sides_unless_told(opened, save):
    run("play", save)
    run("play", save, "--sides", "human", "human")
    assert opened[0] is routes.ToSavedBattle
    assert (opened[1].sides, opened[3].sides) == (("random", "human"), ("human", "human"))
    assert run("play", save, "--seed", 0).exit_code == 2


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["mirorr"], 1, 'Did you mean "mirror"?'),
        ([shipped("assets")], 1, "this is a folder"),
        ([shipped("assets", "forces", "rifle-company.toml")], 1, "a force, not a scenario"),
        (["--sides", "human", "vetran"], 2, 'Did you mean "veteran"?'),
    ],
)
def test_mistakes(opened, words, status, message):
    result = run("play", *words)
    assert (result.exit_code, opened) == (status, [])
    assert message in result.stderr


def test_check_knows_each_kind(save):
    examples = shipped("docs", "examples")
    files = {
        "scenario": "mirror",
        "force": examples / "mill-guard.toml",
        "rules": examples / "club-rules.toml",
        "save": save,
    }
    for kind, file in files.items():
        answer = json.loads(run("check", file, "--json").stdout)
        assert (answer["ok"], answer["kind"], answer["problems"]) == (True, kind, [])


def test_check_holds_a_force_to_its_budget_at_the_prices_in_play(tmp_path):
    (tmp_path / "dear.toml").write_text("teams.jeep.cost = 200")
    force = shipped("docs", "examples", "mill-guard.toml")
    result = run("check", force, "--rules", tmp_path / "dear.toml")
    assert result.exit_code == 1
    assert "over the budget of 250" in result.stderr


def test_render_draws_a_scenarios_map(tmp_path):
    for name, source in (("a", "crossroads"), ("b", shipped("maps", "crossroads.tmx"))):
        run("render", source, "-o", tmp_path / f"{name}.png", "--fit", 100)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize(
    ("saved", "given", "status"),
    [
        ("human human", "regular human", 2),
        ("human regular", "human human", 2),
        ("human regular", "regular regular", 2),
        ("human regular", "human veteran", 0),
    ],
)
def test_nobody_changes_seats_in_an_unfinished_battle_under_fog(
    opened, tmp_path, saved, given, status
):
    match = load_scenario("crossroads", fog=True).start(3, tuple(saved.split()))
    write_save(path := tmp_path / "fog.json", match)
    assert run("play", path, "--sides", *given.split()).exit_code == status
