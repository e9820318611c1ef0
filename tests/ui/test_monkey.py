"""20,000 random gestures, through every scene: no crash, no dead end and nothing cut off.

`MONKEY_SEED=7 pytest tests/ui/test_monkey.py` throws different ones.
"""

import inspect
import os
import pkgutil
from concurrent.futures import Future
from functools import cache
from importlib import import_module
from random import Random

import pytest

import game.ui
from game.battle import decisions as d
from game.files.saves import shelf
from game.files.saves.autosave import Autosaver
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.files.tiled.read import read_map
from game.ui import scenes
from game.ui.map.scenery import Scenery
from game.ui.scene import Scene
from game.ui.scenes.menu import ENTRIES
from tests.ui.monkey import Monkey

GESTURES = int(os.environ.get("MONKEY_GESTURES", 20_000))
AN_OUTING = 220
"""Gestures before the monkey must find its way back to the menu, and start again."""


def played(until, sides=("human", "recruit")):
    """A small battle of random orders, stopped when `until(battle)`."""
    scenario = load_scenario("crossroads")
    for seed in range(50):
        match, chance = scenario.start(seed, sides), Random(seed)
        while not (until(battle := match.journal.battle) or battle.result):
            match.journal.give(chance.choice(battle.legal_orders()))
        if until(battle):
            return match
    raise AssertionError("no battle came to that")


def show(address, until, *sides):
    return lambda game: game.app.push(scenes.load(address)(game.app, played(until, *sides)))


def facing(decision, *sides, turn=3):
    def until(battle):
        step = None if battle.result else battle.decision
        asked = isinstance(step, decision) and step.side == 0
        return asked and battle.world.companies[0].turn >= turn

    return show("battle:BattleScene", until, *sides)


def over(battle):
    return battle.result


def place_teams(game):
    x, y = game.scene.view.field.camera.viewport.center
    for across in (-90, 0, 90):
        game.click((x + across, y))


def until_a_roll(game):
    game.click("Dice: I type the dice")
    for _ in range(30):
        if not game.scene.modal:
            game.press("space")


@cache
def saved_battle():
    return played(lambda battle: battle.world.companies[0].turn == 3)


HOTSEAT = ("human", "human")
ROUTES = {
    "scenes.menu.MenuScene": [],
    "scenes.load_battle.LoadScene": ["Load"],
    "scenes.new_battle.NewBattleScene": ["Solo battle"],
    "lobby.picker.Picker": ["Hotseat", "map"],
    "scenes.battle.BattleScene": ["Continue"],
    "scenes.battle.BattleScene new": ["Solo battle", "Begin"],
    "scenes.battle.BattleScene placing": [facing(d.PlaceTeams, HOTSEAT, turn=0)],
    "scenes.battle.BattleScene moving": [facing(d.MoveTeams, HOTSEAT)],
    "scenes.battle.BattleScene firing": [facing(d.FireTeams)],
    "scenes.battle.BattleScene countering": [facing(d.OfferCounter, HOTSEAT)],
    "scenes.battle_menu.BattleMenu": [facing(d.MoveTeams), "Menu"],
    "dialogs.AskText": [facing(d.FireTeams, HOTSEAT), "Menu", "Save"],
    "dialogs.Dialog": ["Load", "Delete"],
    "scenes.result.ResultScene": [show("result:ResultScene", over)],
    "scenes.replay.ReplayScene": ["Load", "Watch the replay"],
    "scenes.replay.TakeOver": ["Load", "Watch the replay", "Timeline", "Take over from here"],
    "scenes.demos.DemosScene": ["Demonstrations"],
    "scenes.demo.DemoScene": ["Demonstrations", "Watch"],
    "lesson.take_over.TakeOver": ["Demonstrations", "Watch", "Take over"],
    "scenes.first_battle.FirstBattleScene": ["First battle"],
    "scenes.sandbox.SandboxScene": ["Sandbox"],
    "sandbox.table.TableScene": ["Sandbox", place_teams, "Give orders"],
    "sandbox.dice_cup.AskDice": ["Sandbox", place_teams, until_a_roll],
    "sandbox.saving.StepsDialog": ["Sandbox", place_teams, "Save…"],
    "scenes.odds_lab.OddsLabScene": ["Odds lab"],
    "lab.pickers.PickDialog": ["Odds lab", "firer"],
    "lab.rules_dialog.RulesFileDialog": ["Odds lab", "Compare rules…"],
    "scenes.force_builder.ForceBuilderScene": ["Force builder"],
    "scenes.rules.RulesScene": ["Rules"],
    "scenes.settings.SettingsScene": ["Settings"],
    "scenes.help.HelpScene": ["Keys"],
    "scenes.help.KeyPrompt": ["Keys", "hint 1"],
}
"""The scene that a start must visit, perhaps with a remark, and the clicks that lead there."""


def name_of(kind):
    return f"{kind.__module__}.{kind.__qualname__}".removeprefix("game.ui.")


def every_scene():
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass):
            if issubclass(kind, Scene) and not inspect.isabstract(kind):
                yield name_of(kind)


@pytest.fixture
def repeatable(monkeypatch, tmp_path):
    """Threads and fresh seeds would make each run differ. Stray files land in `tmp_path`."""

    def at_once(work):
        future = Future()
        future.set_result(work())
        return future

    for module in ("umpire", "desk"):
        monkeypatch.setattr(f"game.ui.battle.{module}.in_background", at_once)
    monkeypatch.setattr(Autosaver, "ready", True)
    monkeypatch.setattr("secrets.randbelow", Random(0).randrange)
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))


_MAPS = {}


@pytest.fixture
def thrifty(monkeypatch):
    """Shipped maps are read once, and tiles go unpainted: those would take most of the time."""

    def read_once(path, terrain, legend):
        key = path, tuple(terrain.items()), legend
        if key not in _MAPS:
            _MAPS[key] = read_map(path, terrain, legend)
        return _MAPS[key]

    monkeypatch.setattr("game.files.scenario.read_map", read_once)
    monkeypatch.setattr(Scenery, "paint", lambda *_: iter(()))
    monkeypatch.setattr("game.ui.map.portrait._FIELDS", {})
    monkeypatch.setattr("gc.collect", lambda: 0)


def test_every_scene_and_menu_entry_is_a_start():
    assert set(every_scene()) == {start.split()[0] for start in ROUTES}
    assert {entry.label for entry in ENTRIES} <= {route[0] for route in ROUTES.values() if route}


@pytest.mark.parametrize("start", ROUTES)
def test_the_monkey(drive, repeatable, thrifty, monkeypatch, tmp_path, start):
    chance = Random(start + os.environ.get("MONKEY_SEED", ""))
    saved = saved_battle()
    left, outing = -(-GESTURES // len(ROUTES)), 0
    while left > 0:
        outing += 1
        monkeypatch.setenv("HEADSDOWN_HOME", str(tmp_path / f"home {outing}"))
        write_save(shelf.autosaves_folder() / shelf.autosave_name(saved.key, "0" * 8, 3), saved)
        monkey = Monkey(window := drive(), chance)
        for step in ROUTES[start]:
            window.click(step) if isinstance(step, str) else step(window)
            window.step()
        assert start.split()[0] in map(name_of, monkey.seen)
        until = max(0, left - AN_OUTING)
        while left > until and window.app.running:
            left -= monkey.act()
        if window.app.running:
            monkey.go_on()
            monkey.go_home()
        window.close()
