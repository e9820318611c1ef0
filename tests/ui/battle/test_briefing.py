import re

import pytest

from game.board.hexes import Hex
from game.files.scenario import load_scenario
from game.ui.battle.local.opening import open_battle
from game.ui.battle.panels import roster
from game.ui.shell import routes
from game.world.components import Phase
from tests.ui.player import Person


def test_in_hotseat_two_companies_of_one_name_are_told_apart(drive):
    match = load_scenario("mirror").start(1, ("human", "human"))
    game = drive()
    game.app.change(speed="instant")
    game.app.push(open_battle(game.app, match, autosave=False))
    game.settle()
    assert game.scene.briefing.title == "The mission"
    game.click("Main button")
    game.settle()
    side = match.journal.battle.decision.side
    assert f"To decide: {('South', 'North')[side]} · Rifle Company" in game.text()
    roll_off = game.scene.table.playback.log[-1].words
    assert roll_off.outcome.endswith(f"Rifle Company {'AB'[side]}")

    while (battle := match.journal.battle).world.attacker is None:
        game.scene.give(battle.legal_orders()[0])
    assert game.scene.briefer.due
    game.scene.briefer.brief()
    attacker = battle.world.attacker
    assert [briefing.title for briefing in game.scene.briefer.unread] == [
        f"You attack: Rifle Company {'AB'[attacker]}",
        f"You defend: Rifle Company {'BA'[attacker]}",
    ]
    assert not game.scene.briefer.due


def test_a_briefing_sits_beside_the_map_and_points_at_places(drive):
    game = drive(routes.ToBattle(load_scenario("the-trench-line").start(1, ("human", "regular"))))
    game.settle()
    camera = game.scene.table.map.camera
    assert not game.widget("Briefing").box.colliderect(camera.viewport)
    assert "The trench, worth 7" in game.text()
    assert not re.search(r"\d+,\d+", game.text())
    assert game.scene.marks().labels[0].at == Hex(8, 3)
    assert game.faults() == []


@pytest.mark.parametrize("name", ["the-trench-line", "brecourt-manor", "the-canal-bridge"])
def test_the_first_turn_opens_on_our_teams_and_the_objectives(drive, name):
    game = drive()
    game.app.change(speed="instant")
    game.app.push(routes.ToBattle(load_scenario(name).start(1, ("human", "recruit"))))
    me = Person(game)
    while me.wait() and me.mode.world.phase is Phase.SET_UP:
        game.click("Main button")
    world, camera = me.mode.world, me.scene.table.map.camera
    ours = [at for team, at in world.position.items() if me.mode.own(team)]
    flags = [objective.ground for objective in world.plan.objectives if objective.ground]
    assert all(camera.viewport.collidepoint(camera.to_screen(at)) for at in ours + flags)


def test_a_platoon_with_a_fixed_place_is_not_listed_as_one_to_place():
    world = load_scenario("out-of-the-pocket").muster()
    to_place = [name for name, _ in roster._groups(world, 1)["To be placed"]]
    assert not any("Hill" in name for name in to_place)
    assert any("River Post" in name for name in to_place)


def test_14_1_a_secret_list_is_briefed_as_one_and_the_screen_fits(drive):
    match = load_scenario("the-canal-bridge", fog=True).start(4, ("human", "regular"))
    game = drive(routes.ToBattle(match))
    game.settle()
    assert "a company of unknown" in game.text()
    game.press("space")
    assert "0 platoons identified" in game.text()
    assert "Panzers" not in game.text()
    assert game.faults() == []
