"""Whole battles through the real loop, from the main menu to the score."""

import pytest

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.battle import orders as o
from game.files.scenario import load_scenario
from game.ui.result.scene import ResultScene
from tests.ui.player import Person


def begin(game, entry):
    game.app.change(speed="instant", edge_panning=False)
    game.click(entry)
    game.click(next(name for name in game.names() if "Crossroads" in name))
    game.scene.seed, game.scene.opponent = "3", "recruit"
    game.click("Begin")
    assert "There are two ways to score" in game.text()
    return Person(game)


def test_a_solo_battle_by_mouse(drive):
    game = drive()
    me, mind = begin(game, "Solo battle"), make_player("recruit", 3)
    journal, given = me.scene.venue.match.journal, set()
    while me.wait():
        order, before = mind.choose(journal.battle.without_dice()), len(journal.entries)
        me.give(order)
        me.wait()
        assert len(journal.entries) > before, (order, game.text())
        assert game.faults() == []
        given.add(type(order))
    assert isinstance(game.scene, ResultScene)
    assert {o.HoldBack, o.Place, o.Move, o.Fire, o.Suppress, o.EndPhase} <= given
    assert me.scene.table.tabletop.world == journal.battle.world


def press_order(game, me, order):
    """Reach the order's team with Tab, and its hex with the cursor keys."""
    for _ in range(30):
        if me.mode.picked.team != order.team:
            game.press("next_team")
    if isinstance(order, o.Move):
        game.press(*["double"] * order.double)
        controls = me.scene.table.map.controls
        game.press(*["cursor_up"] * (controls.cursor is None))
        across, down = order.to.col - controls.cursor.col, order.to.row - controls.cursor.row
        game.press(*["cursor_right"] * across, *["cursor_left"] * -across)
        game.press(*["cursor_down"] * down, *["cursor_up"] * -down, "confirm")
    else:
        game.press("next_target", "card_1")


def test_a_hotseat_battle_by_keyboard(drive):
    game = drive()
    me, mind = begin(game, "Hotseat"), make_player("recruit", 3)
    game.app.change(ask_before_ending=False)
    journal = me.scene.venue.match.journal
    while me.wait():
        order, before = mind.choose(journal.battle.without_dice()), len(journal.entries)
        # Each step of the cursor is a frame, so after a while the teams stand and fight.
        if isinstance(order, o.FireOrder) or (isinstance(order, o.Move) and before < 90):
            press_order(game, me, order)
        if len(journal.entries) == before:
            game.press("end_phase")
    assert isinstance(game.scene, ResultScene)
    assert {o.Move, o.Fire} <= {type(entry.order) for entry in journal.entries}


@pytest.mark.parametrize(
    ("button", "sides"), [("Rematch", ("human", "recruit")), ("Swap sides", ("recruit", "human"))]
)
def test_the_end_screen_starts_the_same_battle_afresh(drive, button, sides):
    match = load_scenario("crossroads").start(1, ("human", "recruit"))
    play_out(match.journal, [make_player("recruit", 1)] * 2)
    game = drive()
    game.app.push(ResultScene(game.app, match))
    game.step()
    game.click(button)
    again = Person(game).scene.venue.match
    assert (again.sides, again.journal.first_world) == (sides, match.journal.first_world)
    assert again.seed != match.seed
    assert again.key != match.key
    assert again.journal.battle.world.phase == "set_up"


def test_the_menus_gold_button_leaves_the_first_battle_once_anything_is_autosaved(drive):
    game = drive()
    assert game.scene.main == "First battle"
    me = begin(game, "Solo battle")
    me.wait()
    game.click("Main button")
    game.app.to_menu()
    assert game.scene.main == "Continue"
