import shutil

import pytest

from game.files.folders import shipped
from game.ui.lobby.scene import NewBattleScene
from game.ui.settings.scene import SettingsScene

EXAMPLES = shipped("docs", "examples")


@pytest.fixture
def begin(monkeypatch):
    """Presses Begin, and gives the match that the battle screen was handed."""

    def begin(game):
        matches = []

        def battle(app, match, way_back):
            matches.append(match)
            return SettingsScene(app)

        monkeypatch.setattr("game.ui.battle.local.opening.open_battle", battle)
        game.scene.ui.focus = "Begin"
        game.press("return")
        return matches[0]

    return begin


def pick(game, opener, choice):
    for name in (opener, f"choices: {choice}"):
        game.click(name)
        assert game.faults() == []
    game.click("Choose")


def test_one_key_starts_a_battle(drive, begin):
    game = drive(NewBattleScene)
    assert (game.scene.ui.focus, game.faults()) == ("Begin", [])
    match = begin(game)
    assert (match.title, match.sides) == ("Probing Attack", ("human", "regular"))
    assert len(game.app.stack) == 2


def test_every_choice_reaches_the_battle(drive, begin):
    game = drive(NewBattleScene)
    for name in ("scenario: Hull Down", "side: Second", "opponent: Veteran", "seed"):
        game.click(name)
    game.type("42")
    pick(game, "map", "Random map")
    pick(game, "company 2", "Airborne Company")
    pick(game, "house rules", "Heavy going")
    match = begin(game)
    battle = match.journal.battle
    assert (match.sides, match.seed, match.map_file) == (("veteran", "human"), 42, None)
    assert [one.name for one in battle.world.companies] == ["Armoured Squadron", "Airborne Company"]
    assert not battle.tabletop.rules.terrain["woods"].burns


def test_hotseat_and_the_budget(drive, begin):
    game = drive(lambda app: NewBattleScene(app, "hotseat"))
    game.click("scenario: Crossroads")
    game.click("budget: −")
    assert "over the budget of 225" in game.widget("Begin").disabled
    assert game.faults() == []
    game.click("Reset")
    assert begin(game).sides == ("human", "human")


def test_a_bad_file_is_a_dialog_that_the_arrows_can_pass(drive, home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "a.toml").write_text('name = "<b>Bad</b>"\nmpa = "x"')
    shutil.copy(shipped("assets", "scenarios", "crossroads.toml"), home / "scenarios" / "b.toml")
    game = drive(NewBattleScene)
    scene = game.scene
    scene.ui.focus = "scenario"
    game.press("end", "up")
    assert 'Did you mean "map"?' in game.text()
    game.press("escape")
    assert "<b>Bad</b>" in game.text()
    assert game.widget("Begin").disabled
    game.press("up")
    assert (game.scene, game.widget("Begin").disabled) == (scene, "")


def test_dropped_files(drive, begin, tmp_path):
    (tmp_path / "empty.tmx").touch()
    game = drive(lambda app: NewBattleScene(app, file=tmp_path / "empty.tmx"))
    assert "the file is empty" in game.text()
    game.drop(EXAMPLES / "mill-fight.toml")
    assert "scenario: The Mill" in game.names()
    game.drop(shipped("maps", "crossroads.tmx"))
    match = begin(game)
    assert (match.title, match.map_file.name) == ("The Mill", "crossroads.tmx")


def test_any_scenario_can_be_played_as_a_stock_mission(drive, begin):
    game = drive(NewBattleScene)
    game.click("scenario: Crossroads")
    pick(game, "mission", "Meeting")
    plan = begin(game).journal.battle.world.plan
    assert [its.points for its in plan.objectives] == [3, 2, 2]
