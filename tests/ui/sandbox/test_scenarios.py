"""Opening, changing, trying, sharing and printing a scenario, all by mouse."""

import time

import pytest

from game.board.hex_map import Edge, Season
from game.board.hexes import Hex, Layout
from game.files.catalogue import find
from game.files.kinds import FileKind
from game.files.scenario import load_scenario
from game.ui.lobby.scene import NewBattleScene
from game.ui.sandbox import trial
from game.ui.sandbox.resizing import resized
from game.ui.shell import routes
from game.world.components import Feature
from tests.ui.sandbox.test_sandbox import Designer


def shipped(name):
    return find(FileKind.SCENARIO, name)


@pytest.fixture
def editing(drive):
    return lambda name: Designer(drive(routes.ToSandbox(shipped(name))))


def retype(me, entry, words):
    me.click(entry)
    me.game.press("ctrl+a")
    me.game.type(words)


def saved(me, home):
    me.click("Tab: Scenario", "Save as a scenario", "Save", "Go on editing")
    (path,) = (home / "scenarios").iterdir()
    return load_scenario(path)


@pytest.mark.parametrize("name", ["brecourt-manor", "take-that-ridge", "hull-down"])
def test_every_tab_fits_and_an_untouched_scenario_is_saved_as_it_was(editing, home, name):
    me = editing(name)
    for tab in ("Teams", "Map", "Mission", "Sides", "Scenario"):
        me.click(f"Tab: {tab}")
        assert me.game.faults() == []
    assert not me.editor.history.unsaved
    saved(me, home)
    assert next((home / "scenarios").iterdir()).read_bytes() == shipped(name).read_bytes()


def test_every_word_and_setting_has_a_control(editing, home):
    me = editing("the-trench-line")
    retype(me, "Scenario's name", "The Wire")
    retype(me, "Description", "Cold.")
    me.game.press("return")
    me.game.type("And wet.")
    me.click("Done", "Difficulty: Hard", "Tab: Map", "Season: Snow", "Tab: Mission")
    retype(me, "Objective 1's name", "The crest")
    me.click(*["Objective 1 deadline: +"] * 6, "Tab: Sides")
    retype(me, "Side's name", "Le Royal")
    retype(me, "Nation", "Canadian")
    retype(me, "Platoon 2's name", "Cinq")
    retype(me, "Briefing", "Allez.")
    me.click("Done", "Edge: W", "Secret list", "Platoon 2 starts: Late", "Platoon 2 arrives: +")
    me.click("Platoon 2 rolls: +", "Platoon 2's area", (0, 9), (0, 10), (1, 10))
    it = saved(me, home)
    assert (it.name, it.description, it.briefings[0]) == ("The Wire", "Cold.\nAnd wet.", "Allez.")
    force, plan, (objective,) = it.forces[0], it.plan.sides[0], it.plan.objectives
    assert (force.name, force.nationality, force.nation) == ("Le Royal", "Canadian", "british")
    assert (it.hex_map.season, objective.name, objective.deadline) == (Season.SNOW, "The crest", 6)
    assert (plan.edge, plan.secret, force.platoons[1].name) == (Edge.LEFT, True, "Cinq")
    (late,) = plan.arrivals
    assert (late.turn, late.roll, late.hexes) == (2, 2, (Hex(0, 9), Hex(0, 10), Hex(1, 10)))


def test_a_second_set_up_has_its_own_hexes_and_mines_and_a_commander_can_be_hunted(editing, home):
    me = editing("the-canal-bridge")
    me.click("Tab: Sides", "For: Bridge Garrison", "Add a set-up", "Tab: Teams", (11, 6), (11, 5))
    retype(me, "Team's name", "Gefr Otto")
    me.click("Tab: Paint", "Works: Mines", (12, 7), "Tab: Sides", "Set-up: −")
    assert (me.work.position.teams["B1c"].at, me.work.position.mines) == (Hex(11, 6), ())
    me.click("Tab: Mission", "Marker: Destroy", (6, 6))
    it = saved(me, home)
    first, second = it.plan.sides[1].set_ups
    assert (first.position["B1c"], first.works) == (Hex(11, 6), {})
    assert (second.position["B1c"], second.works) == (Hex(11, 5), {Feature.MINES: (Hex(12, 7),)})
    assert (it.forces[1].platoons[0].names, it.plan.objectives[2].quarry) == (
        ("", "", "Gefr Otto"),
        "commander",
    )


@pytest.mark.parametrize("edge", list(Edge))
@pytest.mark.parametrize("layout", ["flat_odd", "pointy_even"])
def test_growing_the_map_keeps_everything_on_its_ground(drive, home, tmp_path, edge, layout):
    text = shipped("out-of-the-pocket").read_text("utf-8")
    (path := tmp_path / "mine.toml").write_text(
        text.replace("[map]", f'[map]\nlayout = "{layout}"')
    )
    was = Designer(drive(routes.ToSandbox(path))).work
    now = resized(was, edge, 1)

    def ground(work):
        board, side = work.battlefield.board, work.position.sides[0]
        hexes = [laid.at for laid in work.position.teams.values() if laid.at]
        hexes += [*side.deploy, *work.notes.unit(1, "B4").area]
        return [(board.cells[at], board.distance(at, hexes[0])) for at in hexes]

    assert ground(now) == ground(was)
    assert len(now.battlefield.board.cells) > len(was.battlefield.board.cells)
    assert resized(now, edge, -1).content == was.content
    assert was.battlefield.board.map.layout is Layout(layout)


def test_the_ground_is_not_taken_from_under_a_team(editing):
    me = editing("brecourt-manor")
    me.click("Tab: Map", *["West edge: −"] * 3)
    assert len(me.work.position.teams) == 19
    assert "A team or an objective is on that edge" in me.game.text()


def test_ones_own_scenario_goes_back_to_its_file_unless_that_has_changed(drive, tmp_path):
    text = "# my notes\n" + shipped("the-rearguard").read_text("utf-8")
    (path := tmp_path / "mine.toml").write_text(text, "utf-8")
    me = Designer(drive(routes.ToSandbox(path)))
    me.click("Tab: Mission", "Turns: +")
    me.game.press("save")
    me.click("Save", "Go on editing", "Turns: +")
    assert path.read_text("utf-8") == text.replace("turns = 10", "turns = 11")
    path.write_text(text + "# by hand", "utf-8")
    me.click("Save…", "Save")
    assert "exists, and will be replaced" in me.game.text()


def test_playing_on_in_the_sandbox_keeps_the_areas(editing, home):
    me = editing("house-by-house")
    me.play()
    me.game.press("back")
    assert saved(me, home).plan == load_scenario("house-by-house").plan


def test_quitting_keeps_an_edited_scenario(editing, home):
    me = editing("the-rearguard")
    retype(me, "Scenario's name", "Late Again")
    me.game.app.quit()
    (path,) = (home / "scenarios").iterdir()
    assert load_scenario(path).name == "Late Again"


def test_try_it_plays_in_the_background_and_says_who_wins_how_and_when(editing, monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 2)
    me = editing("brecourt-manor")
    me.click("Try it")
    assert "0 of 2 games" in me.game.text()
    while me.editor.tool.trial.running:
        time.sleep(0.05)
    me.game.step()
    for words in ("AS IT STANDS", "Easy Company won", "They ended", "The guns went to"):
        assert words in me.game.text()
    me.click("Difficulty: Hard")
    assert "BEFORE YOUR LAST CHANGE" in me.game.text()


def test_a_shared_file_opens_when_it_is_dropped_on_the_menu_and_a_pack_is_printed(editing, home):
    me = editing("sunken-lanes")
    me.click("Share", "OK", "Print…", "Everything", "Close")
    page, shared = sorted((home / "exports").iterdir())
    assert "Sunken Lanes" in page.read_text("utf-8")
    me.game.app.to_menu(routes.ToLobby())
    me.game.drop(shared)
    assert me.game.scene.setup.scenario.muster() == load_scenario("sunken-lanes").muster()


def test_the_new_battle_screen_keeps_a_secret_list_under_fog(drive):
    game = drive(routes.ToLobby(file=shipped("brecourt-manor")))
    assert "3 platoons" in game.text()
    game.click("Fog of war")
    assert "Its list is a secret" in game.text()
    assert "company 2" not in game.names()
    game.click("Edit")
    assert not isinstance(game.scene, NewBattleScene)


def test_a_new_season_shows_at_once(editing):
    me = editing("the-trench-line")
    me.click("Tab: Map", "Season: Snow")
    me.game.settle()
    assert min(me.game.app.display.surface.get_at(tuple(map(round, me.point(13, 9))))[:3]) > 180


def test_paragraphs_wrap_and_the_arrow_keys_go_between_them(editing):
    me = editing("the-trench-line")
    retype(me, "Description", "One")
    me.game.press("return")
    me.game.type("Two " * 40)
    assert me.game.faults() == []
    me.game.press(*["up"] * 5, "home", "right", "shift+down", "delete", "back")
    assert me.work.notes.description.startswith("Owo Two")


def test_the_new_battle_screen_plays_what_was_just_saved(drive, tmp_path):
    (path := tmp_path / "mine.toml").write_bytes(shipped("the-rearguard").read_bytes())
    game = drive(routes.ToLobby(file=path))
    for name in ("Edit", "Tab: Mission", "Turns: +", "Save…", "Save", "Go on editing"):
        game.click(name)
    game.press("back")
    assert game.scene.setup.scenario.turns == 11
