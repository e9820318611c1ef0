import os
import random

import pygame
import pytest

from game.battle.orders import EndPhase, Fire
from game.board.hex_map import Cell
from game.board.hexes import Hex
from game.files.demos.catalogue import own_demos, shipped_demos
from game.files.demos.playing import verify
from game.files.demos.read import read_demo
from game.files.demos.validate import position_fault
from game.files.folders import shipped
from game.files.maps.tiled.read import read_map
from game.files.scenario import load_scenario
from game.ui.sandbox import recording
from game.ui.sandbox.dice_source import AskDice
from game.ui.sandbox.orders_scene import OrdersScene
from game.ui.sandbox.scene import SandboxScene
from game.world.components import Phase, State
from tests.ui.player import Person

TILES = """<tileset firstgid="1" name="plain" tilewidth="120" tileheight="104" tilecount="2">
<tile id="0">{}<image source="tile.png" width="120" height="104"/></tile>
<tile id="1">{}<image source="tile.png" width="120" height="104"/></tile></tileset>"""
TERRAIN = '<properties><property name="terrain" value="{}"/></properties>'


def write_map(path, water=(), size=(10, 8), terrains=("open", "water")):
    if not (tile := path.with_name("tile.png")).exists():
        pygame.image.save(pygame.Surface((120, 104)), tile)
    width, height = size
    cells = (str(1 + ((col, row) in water)) for row in range(height) for col in range(width))
    tiles = TILES.format(*(TERRAIN.format(name) if name else "" for name in terrains))
    before = path.stat().st_mtime if path.exists() else 0
    path.write_text(
        f'<map orientation="hexagonal" width="{width}" height="{height}" tilewidth="120" '
        f'tileheight="104" hexsidelength="60" staggeraxis="x" staggerindex="odd">{tiles}'
        f'<layer name="Ground" width="{width}" height="{height}"><data encoding="csv">'
        f"{','.join(cells)}</data></layer></map>"
    )
    os.utime(path, (before + 5, before + 5))
    return path


class Designer:
    def __init__(self, game):
        self.game, self.editor = game, game.scene
        game.app.change(speed="instant", edge_panning=False)

    @property
    def work(self):
        return self.editor.history.work

    @property
    def teams(self):
        return list(self.work.position.teams.values())

    def point(self, col, row):
        return self.editor.table.map.camera.to_screen(Hex(col, row))

    def click(self, *targets):
        for target in targets:
            self.game.click(target if isinstance(target, str) else self.point(*target))

    def duel(self):
        """Riflemen three hexes apart on the road, with South to fire."""
        self.click((8, 12), "Side: North", (8, 9), "Tab: Turn", "Phase: Fire")

    def play(self):
        self.click("Give orders")
        person = Person(self.game)
        person.wait()
        return person

    def save(self):
        self.game.press("save", "save")
        (listed,) = own_demos()
        verify(demo := read_demo(listed.file))
        return demo


@pytest.fixture
def me(drive):
    return Designer(drive(SandboxScene))


SHOT = Fire("riflemen_1", "riflemen_2", "rifles")


def test_a_team_is_placed_changed_moved_and_removed(me):
    assert me.game.widget("Give orders").disabled == "Place a team first."
    me.click((4, 10), (4, 10), "Quality: +", "Leader: −", "Points: +", "State: Pinned", (5, 11))
    (team,) = me.teams
    assert (team.at, team.quality, team.leader, team.points) == (Hex(5, 11), 5, -1, 1)
    assert team.state is State.PINNED
    me.game.drag(me.point(5, 11), me.point(9, 12))
    assert me.teams[0].at == Hex(9, 12)
    me.game.press("delete")
    assert me.teams == []
    me.game.press("undo", "undo")
    assert me.teams[0].at == Hex(5, 11)


def test_a_sixth_team_or_a_scout_begins_a_new_platoon(me):
    me.click(
        *((col, 13) for col in range(6)), "team", "choices: Scouts", "Choose", "Located", (7, 13)
    )
    assert [its.platoon[-1] for its in me.teams] == list("AAAAABC")
    assert me.teams[-1].located


def test_passengers_board_by_list_or_by_drag_and_follow_their_vehicle(me):
    me.click(
        (3, 13),
        "team",
        "choices: Truck",
        "Choose",
        (5, 13),
        (6, 13),
        (6, 13),
        "passenger",
        "choices: Scouts",
        "Choose",
    )
    me.game.drag(me.point(3, 13), me.point(5, 13))
    assert {its.kind: its.aboard for its in me.teams if its.aboard} == {
        "riflemen": "truck_1",
        "scouts": "truck_2",
    }
    me.click((6, 13), "Side: North")
    assert [its.kind for its in me.teams if its.side] == ["truck", "scouts"]
    me.click("Remove")
    assert sorted(its.kind for its in me.teams) == ["riflemen", "truck"]


def test_a_tank_is_refused_a_house(me):
    me.click("team", "choices: Medium tank", "Choose", (9, 4))
    assert me.teams == []
    assert "can't be in the stone building" in me.game.text()


def test_a_stroke_paints_every_hex_on_its_way_spares_teams_and_is_one_undo(me):
    me.click((6, 11), "Tab: Paint", "Water")
    camera = me.editor.table.map.camera
    camera.zoom(1)
    view = camera.step, camera.centre
    me.game.drag(me.point(6, 9), me.point(6, 12))
    cells = me.work.battlefield.board.cells
    assert [cells[Hex(6, row)].terrain for row in range(9, 13)] == [
        "water", "water", "open", "water",
    ]  # fmt: skip
    me.game.settle()
    red, _, blue, _ = me.game.app.display.surface.get_at(tuple(map(round, me.point(6, 10))))
    assert blue > red
    me.click("Brush: Road", (6, 10), "Brush: Level", "Level: 2", (6, 10))
    assert me.work.battlefield.board.cells[Hex(6, 10)] == Cell("water", 2, road=True)
    me.game.press("undo", "undo", "undo")
    assert not me.work.painted
    assert len(me.teams) == 1
    camera = me.editor.table.map.camera
    assert (camera.step, camera.centre) == view


def test_typed_dice_are_asked_for_by_purpose_and_cancelling_changes_nothing(me):
    me.duel()
    me.click("Dice: I type the dice")
    person = me.play()
    before = me.work
    person.give(SHOT)
    assert isinstance(me.game.scene, AskDice)
    assert me.game.scene.title.startswith("Die 1: for the")
    assert me.game.scene.words.startswith("South rolls it")
    assert me.game.faults() == []
    me.game.press("back")
    assert me.work is before
    assert person.scene.venue.match.journal.battle.world == before.battle.world
    me.game.press("card_1")
    me.game.type("1")  # a real key sends its text as well, and that is no die
    typed = []
    while isinstance(me.game.scene, AskDice):
        if "suppression roll" in me.game.scene.title or "quality" in me.game.scene.title:
            assert me.game.scene.words.startswith("North rolls it")
        typed.append(6)
        me.game.press("6")
    assert me.work.steps[-1].dice == tuple(typed)
    if not person.wait():  # sixes may have ended the battle
        me.click("Look at the field")
    me.game.press("undo")
    assert me.work is before
    assert person.scene.venue.match.journal.battle.world == before.battle.world


def test_steps_edits_and_captions_are_saved_and_opened_again(me):
    me.duel()
    me.play().give(SHOT)
    me.click("Edit", "Tab: Teams", (2, 10))
    me.game.press("save")
    assert me.game.faults() == []
    me.click("Caption")
    me.game.press("end")
    me.game.type(' <b>"Ünd"</b>')
    me.click("Close")
    demo = me.save()
    assert [step.orders for step in demo.steps] == [(), (SHOT,), ()]
    assert demo.steps[-1].caption == 'The position. <b>"Ünd"</b>'
    position = me.work.position
    me.click("Tab: Map", "Clear the table", "Open a demonstration", "Choose")
    assert me.work.position == position
    assert not me.editor.history.unsaved


def test_a_caption_stays_with_the_position_that_it_was_written_for(me):
    me.duel()
    me.play()
    me.click("Edit", "South AP: +", "Save…", "Caption")
    me.game.type("!")
    me.click("Close")
    me.play().give(SHOT)
    first, shot = me.save().steps
    assert "!" in first.caption
    assert shot.expect.action_points == (11 - me.editor.rules.action_points.shot, 10)


def test_steps_that_painting_has_spoilt_are_left_out_with_a_warning(me):
    me.duel()
    me.click("Tab: Teams", (2, 2))  # so that no roll of the shot ends the battle
    me.play().give(SHOT)
    me.click("Edit", "Tab: Paint", "Woods", (8, 10), (8, 11), "Save…", "Save")
    assert "1 step will be left out" in me.game.text()
    me.click("Save")
    verify(read_demo(own_demos()[0].file))


@pytest.mark.parametrize("seed", range(2))
def test_any_play_is_saved_as_a_demonstration_that_verifies(me, seed):
    luck = random.Random(seed)
    me.editor.dice_source.own.seed = seed
    me.game.drop(shipped("assets", "demos", "reinforcements.toml"))
    for _ in range(3):
        me.editor.play()
        table = me.game.scene
        for _ in range(25):
            if not table.venue.match.journal.battle.result:
                orders = table.venue.match.journal.battle.legal_orders()
                table.give(luck.choice(orders.only(luck.choice(orders.kinds()))))
        me.game.app.pop()
        me.click("Tab: Turn", "South AP: +")
    assert len(me.save().steps) > 10


def test_every_shipped_demonstration_opens_and_can_be_saved_again():
    for listed in shipped_demos():
        work = recording.work_of(read_demo(listed.file))
        assert position_fault(work.battlefield, work.position) is None, listed.name
        assert recording.spoilt(work) == {}, listed.name


def test_the_start_phase_rolls_its_dice_before_the_first_order(me):
    me.click((8, 12), "Tab: Turn", "Phase: Start", "Dice: I type the dice", "Give orders", "Die 5")
    world = me.game.scene.venue.match.journal.battle.world
    assert (world.phase, world.companies[0].turn) == (Phase.MOVEMENT, 3)
    assert world.companies[0].action_points == 5 + 3 + 1
    me.game.scene.give(EndPhase())
    assert me.save().steps[0].dice == (5,)


def test_leaving_asks_and_quitting_keeps_a_draft(me):
    me.click((8, 12))
    me.game.press("back")
    me.click("Stay")
    assert me.game.scene is me.editor
    me.play()
    me.game.post(pygame.QUIT)
    me.game.step()
    (listed,) = own_demos()
    assert read_demo(listed.file).position.teams["riflemen_1"].at == Hex(8, 12)


def test_discarding_keeps_nothing(me):
    me.click((8, 12))
    me.game.press("back")
    me.click("Discard")
    assert me.editor not in me.game.app.stack
    assert own_demos() == []


def test_the_map_follows_its_file_and_outlives_a_broken_one(me, tmp_path):
    path = write_map(tmp_path / "mine.tmx")
    me.game.drop(path)
    me.click((1, 1), (2, 2), (9, 7))
    path.write_text(path.read_text()[:300])
    me.game.step(1)
    assert me.game.scene is me.editor
    assert "can't be read" in me.game.text()
    assert len(me.teams) == 3
    path.unlink()
    me.game.step(1)
    me.play()
    assert isinstance(me.game.scene, OrdersScene)
    write_map(path, water={(2, 2)}, size=(9, 7))
    me.game.step(1)
    assert me.game.scene is me.editor
    assert [its.at for its in me.teams] == [Hex(1, 1)]
    assert "2 teams" in me.game.text()
    me.game.settle()
    me.game.step(60)
    frames = me.game.app.frames
    me.game.step(1)
    assert me.game.app.frames == frames


def test_a_strangers_map_plays_once_its_legend_is_dropped(me, tmp_path):
    me.game.drop(write_map(tmp_path / "plain.tmx", water={(2, 2)}, terrains=("", "")))
    assert "legend" in me.game.text()
    legend = tmp_path / "legend.toml"
    legend.write_text('[terrain]\n"plain:0" = "open"\n"plain:1" = "marsh"\n')
    me.game.drop(legend)
    assert me.work.battlefield.board.cells[Hex(2, 2)].terrain == "marsh"


def test_house_rules_and_a_random_map_go_into_the_saved_file(me):
    me.click((8, 12), "Tab: Map", "Choose a map", "choices: Random map", "Choose")
    me.game.drop(shipped("assets", "house-rules", "heavy-going.toml"))
    demo = me.save()
    assert demo.battlefield.rules == me.editor.rules != SandboxScene(me.game.app).rules
    assert demo.battlefield.board.map.width == 36


def test_the_keyboard_alone_places_selects_and_plays(me):
    me.game.press("cursor_down", "confirm", "next_team", "cursor_down", "confirm", "end_phase")
    assert len(me.teams) == 1
    assert isinstance(me.game.scene, OrdersScene)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((2560, 1440), 200)])
def test_nothing_is_cut_off(drive, size, scale):
    me = Designer(drive(SandboxScene, size, scale))
    me.click("team", "choices: Jeep", "Choose", (8, 12), (8, 12))
    for tab in me.editor.tools:
        me.click(f"Tab: {tab}")
        assert me.game.faults() == []
    me.play()
    assert me.game.faults() == []


def test_a_scenario_is_made_without_typing(me, home):
    me.click((8, 12), "Side: North", (8, 9), (9, 9), "Tab: Mission")
    me.click((8, 10), "Marker: Destroy", (9, 9), "Turns: −", "Tab: Sides")
    me.game.drag(me.point(6, 12), me.point(10, 12))
    me.click("Tab: Scenario", "Save as a scenario", "Save")
    (path,) = (home / "scenarios").iterdir()
    assert load_scenario(path).warnings == ()
    plan = load_scenario(path).start(1, ("human", "regular")).journal.battle.world.plan
    hold, destroy = plan.objectives
    assert (plan.turns, hold.at, hold.held_by, destroy.side) == (9, Hex(8, 10), 1, 0)
    assert {Hex(6, 12), Hex(8, 12), Hex(10, 12)} <= set(plan.sides[0].deploy)
    assert {Hex(8, 9), Hex(9, 9)} <= set(plan.sides[1].position.values())
    me.click("Play it")
    assert me.game.widget("Begin").disabled == ""


def test_painted_ground_is_saved_as_a_tiled_map(me, home):
    me.click("Tab: Paint", (3, 3), "Tab: Map")
    me.click(next(name for name in me.game.names() if "Tiled map" in name), "Save")
    battlefield = me.work.battlefield
    saved = read_map(home / "maps" / "My map.tmx", battlefield.rules.terrain)
    assert saved.hex_map.cells() == battlefield.board.map.cells()
