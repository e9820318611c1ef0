"""Random gestures, through every scene: no crash, no dead end and nothing cut off.

`MONKEY_SEED=7 pytest tests/ui/test_monkey.py` throws others, and `MONKEY_GESTURES` sets how many.
"""

import asyncio
import inspect
import os
import pkgutil
from concurrent.futures import Future
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest

import game.ui
from game.battle import decisions as d
from game.files.catalogue import find
from game.files.folders import home
from game.files.kinds import FileKind
from game.files.maps.tiled.read import read_map
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.online.calls import create
from game.online.hosting import own_referee
from game.rules.missions.stock import MissionName
from game.ui.map.scenery import Scenery
from game.ui.menu.scene import ENTRIES
from game.ui.online.battle_scene import OnlineBattleScene
from game.ui.online.terms_scene import TermsScene
from game.ui.online.waiting_scene import WaitingScene
from game.ui.shell import routes
from game.ui.shell.scene import Scene
from tests.files.maps.tiled.maps import layer, tmx, write
from tests.online.club import Socket, an_offer
from tests.online.club import until as wait_until
from tests.ui.monkey import Monkey

GESTURES = int(os.environ.get("MONKEY_GESTURES", 3_200))
AN_OUTING = 220
"""Gestures before the monkey must find its way back to the menu, and start again."""


def played(until, sides=("human", "recruit"), mission=None, fog=False):
    """A small battle of random orders, stopped when `until(battle)`."""
    scenario = load_scenario("crossroads", mission=mission, fog=fog)
    for seed in range(50):
        match, chance = scenario.start(seed, sides), Random(seed)
        while not (until(battle := match.journal.battle) or battle.result):
            match.journal.give(chance.choice(battle.legal_orders()))
        if until(battle):
            return match
    raise AssertionError("no battle came to that")


def show(route, until, *sides):
    return lambda game: game.app.push(route(played(until, *sides)))


def facing(decision, *sides, turn=3, side=0):
    def until(battle):
        step = None if battle.result else battle.decision
        asked = isinstance(step, decision) and step.side == side
        return asked and battle.world.companies[0].turn >= turn

    return show(routes.ToBattle, until, *sides)


def editing(name):
    return lambda game: game.app.push(routes.ToSandbox(find(FileKind.SCENARIO, name)))


def until_there_is(kind):
    def wait(game):
        wait_until(lambda: kind in map(type, game.app.stack), game.step)
        while type(game.scene) is not kind:
            game.press("escape")

    return wait


def invited(game):
    organiser = own_referee.start()
    created = asyncio.run(create(organiser, an_offer("mirror")))
    own, other = (organiser._replace(secret=secret) for secret in created.seats)
    (socket := Socket(other)).sit().next(object)
    socket.close()
    game.app.push(routes.ToInvitation(own))


def over(battle):
    return battle.result


def place_teams(game):
    x, y = game.scene.table.map.camera.viewport.center
    for across in (-90, 0, 90):
        game.click((x + across, y))


def drop_a_stranger_s_map(game):
    folder = Path(mkdtemp(dir=home().parent))
    game.drop(write(folder, tmx(layer(7, 8, 7, 7))))


def until_a_roll(game):
    game.click("Dice: I type the dice")
    for _ in range(30):
        if not game.scene.modal:
            game.press("space")


@cache
def saved_battle():
    return played(lambda battle: battle.world.companies[0].turn == 3)


INVITED = [invited, until_there_is(TermsScene)]
SEATED = [*INVITED, "Accept", until_there_is(OnlineBattleScene)]
HOTSEAT, ASSAULT = ("human", "human"), MissionName.ASSAULT
ROUTES = {
    "menu.scene.MenuScene": [],
    "load.scene.LoadScene": ["Load"],
    "lobby.scene.NewBattleScene": ["Solo battle"],
    "picker.dialog.Picker": ["Hotseat", "map"],
    "legend.scene.LegendScene": ["Solo battle", drop_a_stranger_s_map],
    "battle.scene.BattleScene": ["Continue"],
    "battle.scene.BattleScene new": ["Solo battle", "Begin"],
    "battle.scene.BattleScene placing": [facing(d.PlaceTeams, HOTSEAT, turn=0)],
    "battle.scene.BattleScene moving": [facing(d.MoveTeams, HOTSEAT)],
    "battle.scene.BattleScene firing": [facing(d.FireTeams)],
    "battle.scene.BattleScene countering": [facing(d.OfferCounter, HOTSEAT)],
    "battle.scene.BattleScene quick": ["Quick battle", lambda window: window.press("return")],
    "battle.scene.BattleScene works": [facing(d.PlaceWorks, HOTSEAT, ASSAULT, turn=0, side=1)],
    "battle.scene.BattleScene support": [facing(d.FireTeams, HOTSEAT, ASSAULT, turn=1)],
    "battle.scene.BattleScene fog": [facing(d.OfferCounter, ("human", "recruit"), None, True)],
    "battle.hand_over.HandOver": [facing(d.MoveTeams, HOTSEAT, ASSAULT, True)],
    "battle.shared_screen.SharedScreenScene": [
        facing(d.MoveTeams, HOTSEAT, ASSAULT, True),
        "Show my side",
    ],
    "online.list_scene.OnlineBattlesScene": ["Online battles"],
    "online.errand.Errand": ["Online battles", "Host a battle", "Host"],
    "online.waiting_scene.WaitingScene": [
        "Online battles",
        "Host a battle",
        "Host",
        until_there_is(WaitingScene),
    ],
    "online.terms_scene.TermsScene": INVITED,
    "online.battle_scene.OnlineBattleScene": SEATED,
    "online.battle_scene.Messages": [*SEATED, "Menu", "Messages"],
    "online.links.LinkDialog": [*SEATED, "Menu", "Carry your seat"],
    "campaign.list_scene.CampaignsScene": ["Campaigns"],
    "campaign.scene.CampaignScene": ["Campaigns", "Begin"],
    "campaign.equip.EquipDialog": ["Campaigns", "Begin", "equip 1"],
    "campaign.briefing._LargeMap": ["Campaigns", "Begin", "the map"],
    "load.scene.LoadScene record": ["Service record"],
    "odds_lab.who_wins.WhoWins": [
        "Odds lab",
        "Compare rules…",
        "choices: First edition",
        "Choose",
        "Who wins?",
    ],
    "battle.menu.BattleMenu": [facing(d.MoveTeams), "Menu"],
    "shell.dialogs.AskText": [facing(d.FireTeams, HOTSEAT), "Menu", "Save"],
    "shell.dialogs.Dialog": ["Load", "Delete"],
    "result.scene.ResultScene": [show(routes.ToResult, over)],
    "replay.scene.ReplayScene": ["Load", "Watch the replay"],
    "replay.take_over.ReplayTakeOver": [
        "Load",
        "Watch the replay",
        "Timeline",
        "Take over from here",
    ],
    "demos.list_scene.DemosScene": ["Demonstrations"],
    "demos.scene.DemoScene": ["Demonstrations", "Watch"],
    "demos.take_over.DemoTakeOver": ["Demonstrations", "Watch", "Take over"],
    "first_battle.scene.LessonScene": ["First battle"],
    "sandbox.scene.SandboxScene": ["Sandbox"],
    "sandbox.scene.SandboxScene mission": ["Sandbox", place_teams, "Tab: Mission"],
    "sandbox.scene.SandboxScene sides": [editing("the-canal-bridge"), "Tab: Sides"],
    "sandbox.scene.SandboxScene stock": [editing("crossroads"), "Tab: Map"],
    "shell.dialogs.EditParagraphs": [editing("brecourt-manor"), "Description"],
    "sandbox.orders_scene.OrdersScene": ["Sandbox", place_teams, "Give orders"],
    "sandbox.dice_source.AskDice": ["Sandbox", place_teams, until_a_roll],
    "sandbox.saving.StepsDialog": ["Sandbox", place_teams, "Save…"],
    "odds_lab.scene.OddsLabScene": ["Odds lab"],
    "picker.dialog.Picker firer": ["Odds lab", "firer"],
    "picker.dialog.Picker rules": ["Odds lab", "Compare rules…"],
    "force_builder.scene.ForceBuilderScene": ["Force builder"],
    "rulebook.scene.RulesScene": ["Rules"],
    "settings.scene.SettingsScene": ["Settings"],
    "help.scene.HelpScene": ["Keys"],
    "help.scene.KeyPrompt": ["Keys", "hint 1"],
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

    for module in ("local.venue", "modes.decision_panel"):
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

    monkeypatch.setattr("game.files.scenario_file.read_map", read_once)
    monkeypatch.setattr(Scenery, "paint", lambda *_: iter(()))
    monkeypatch.setattr("game.ui.map.portrait._FIELDS", {})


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
        write_save(
            retention.autosaves_folder() / retention.autosave_name(saved.key, "0" * 8, 3), saved
        )
        monkey = Monkey(window := drive(), chance)
        for step in ROUTES[start]:
            window.click(step) if isinstance(step, str) else step(window)
            window.step()
        assert start.split()[0] in map(name_of, monkey.seen), window.text()
        until = max(0, left - AN_OUTING)
        while left > until and window.app.running:
            left -= monkey.act()
        if window.app.running:
            monkey.go_on()
            monkey.go_home()
        window.close()
        own_referee.stop()
