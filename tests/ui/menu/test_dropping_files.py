import pytest

from game.files.folders import shipped
from game.files.saves.write import write_save
from game.ui.battle.scene import BattleScene
from game.ui.demos.scene import DemoScene
from game.ui.lobby.scene import NewBattleScene
from game.ui.shell.dialogs import Dialog
from tests.files.saves.battles import skirmish

GOOD = {
    "map": (("maps", "farm.tmx"), lambda setup: setup.scenario.map_file.name == "farm.tmx"),
    "scenario": (
        ("assets", "scenarios", "hull-down.toml"),
        lambda setup: setup.scenario.map_file.name == "ridges.tmx",
    ),
    "force": (
        ("assets", "forces", "militia-company.toml"),
        lambda setup: "militia" in setup.scenario.forces[0].name.lower(),
    ),
    "rules": (
        ("assets", "house-rules", "heavy-going.toml"),
        lambda setup: setup.scenario.rules != type(setup)().scenario.rules,
    ),
}
BROKEN = {
    "map.tmx": "<map",
    "scenario.toml": 'name = "X"\nmap = "nowhere"\nforces = ["a", "b"]',
    "force.toml": 'name = "X"\nplatoons = 3',
    "rules.toml": "[ranges]\ncommand = -1",
    "legend.toml": "[terrain]\nwoods = [",
    "demonstration.toml": "steps = 3",
    "save.json": '{"format": 1, "ti',
    "photo.png": "\x00\x01",
    "empty.toml": "",
}


@pytest.mark.parametrize("kind", GOOD)
def test_a_file_for_a_new_battle_is_put_to_use(drive, kind):
    parts, in_use = GOOD[kind]
    game = drive()
    game.drop(shipped(*parts))
    assert isinstance(game.scene, NewBattleScene)
    assert in_use(game.scene.setup)


def test_a_legend_goes_to_the_new_battle_screen(drive, tmp_path):
    (path := tmp_path / "legend.toml").write_text("[terrain]\nwoods = [1]")
    game = drive()
    game.drop(path)
    assert isinstance(game.app.stack[1], NewBattleScene)
    assert "Drop the map first" in game.text()


def test_a_save_is_resumed(drive, tmp_path):
    write_save(path := tmp_path / "battle.json", match := skirmish())
    game = drive()
    game.drop(path)
    assert isinstance(battle := game.app.stack[1], BattleScene)
    assert battle.venue.match.key == match.key


def test_a_demonstration_is_shown(drive):
    game = drive()
    game.drop(shipped("assets", "demos", "dodge.toml"))
    assert isinstance(game.scene, DemoScene)
    assert game.scene.demo.file.name == "dodge.toml"


@pytest.mark.parametrize("name", [*BROKEN, "gone.tmx"])
def test_a_broken_file_is_named_in_a_message(drive, tmp_path, name):
    if name in BROKEN:
        (tmp_path / name).write_text(BROKEN[name])
    game = drive()
    game.drop(tmp_path / name)
    assert isinstance(game.scene, Dialog)
    assert name in game.scene.words
    game.press("escape", "escape")
    assert len(game.app.stack) == 1
