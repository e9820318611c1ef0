"""Every rule that a player can use, used with the mouse."""

from functools import cache
from types import SimpleNamespace

import pytest

from game.battle import orders as o
from game.board.hexes import Hex
from game.rules.events import AreaFired
from game.ui.battle.panels.log_panel import entry_words
from game.world.components import Fate, Phase, State

RIFLES, FOE = ("riflemen", 0, 6, 10), ("riflemen", 1, 6, 6)
FAR_FOE = ("truck", 1, 13, 0)
MG = ("machine_gun_team", 0, 6, 10)


def give(person, *orders):
    for order in orders:
        person.give(order)
        person.wait()
        assert person.game.faults() == []
    return person.scene.venue.match.journal.battle.world


def test_a_move_shows_its_price_before_the_click(sit):
    me = sit({"a": (*RIFLES, {"points": 2}), "z": FAR_FOE})
    me.select("a")
    me.game.hover(me.point(Hex(6, 9)))
    assert me.scene.marks().labels[0].words.endswith("1 + 2 AP")
    world = give(me, o.Move("a", Hex(6, 9)))
    assert (world.position["a"], world.companies[0].action_points) == (Hex(6, 9), 7)


def test_a_refused_move_says_why_and_changes_nothing(sit):
    me = sit({"a": (*RIFLES, {"state": State.PINNED}), "b": FOE})
    me.give(o.Move("a", Hex(6, 9)))
    assert "Pinned: this team can't move closer to the enemy (7.5)" in me.game.text()
    assert me.scene.venue.match.journal.entries == []


def test_shift_clicks_pick_the_path(sit):
    me = sit({"a": RIFLES, "z": FAR_FOE})
    me.select("a")
    me.click_hex(Hex(5, 9), shift=True)
    me.click_hex(Hex(6, 9))
    assert me.scene.venue.match.journal.entries[0].order.via == (Hex(5, 9),)


def test_a_platoon_moves_with_one_order_after_an_adjustment(sit):
    platoon = {
        name: ("riflemen", 0, col, 11, {"platoon": "p"}) for name, col in (("a", 6), ("b", 7))
    }
    me = sit({**platoon, "z": FAR_FOE})
    me.select("a")
    me.card("Move the platoon")
    me.click_hex(Hex(6, 9))
    me.click_hex(Hex(7, 11))
    me.click_hex(Hex(8, 10))
    assert me.scene.venue.match.journal.entries == []
    me.game.click("Main button")
    me.wait()
    world = me.scene.venue.match.journal.battle.world
    assert (world.position["a"], world.position["b"]) == (Hex(6, 9), Hex(8, 10))
    assert world.companies[0].action_points == 9


def test_undo_and_redo_stop_at_a_roll(sit):
    me = sit({"a": RIFLES, "b": ("riflemen", 0, 2, 12), "z": FAR_FOE})
    give(me, o.Move("a", Hex(6, 9)))
    me.game.click("Undo")
    assert me.scene.table.tabletop.world.position["a"] == Hex(6, 10)
    me.wait()
    me.game.click("Redo")
    me.wait()
    assert me.scene.table.tabletop.world.position["a"] == Hex(6, 9)
    assert give(me, o.DigIn("b")).dug_in == (Hex(2, 12),)
    assert "dice are rolled" in me.game.tooltip("Undo")


def test_at_the_double(sit):
    me = sit({"a": ("riflemen", 0, 1, 13), "z": FAR_FOE})
    assert give(me, o.Move("a", Hex(1, 7), double=True)).done("a").doubled


def test_boarding_and_stepping_down(sit):
    aboard = ("riflemen", 0, None, None, {"aboard": "tank"})
    me = sit(
        {
            "a": RIFLES,
            "truck": ("truck", 0, 6, 11),
            "b": aboard,
            "tank": ("medium_tank", 0, 2, 11),
            "z": FAR_FOE,
        }
    )
    world = give(me, o.Embark("a", "truck"), o.StepDown("b", Hex(2, 12)))
    assert (world.aboard, world.position["b"]) == ({"a": "truck"}, Hex(2, 12))


def test_recce_leaves_and_scores(sit):
    me = sit({"jeep": ("jeep", 0, 2, 1), "a": RIFLES, "z": FAR_FOE}, turn=9, ap=(10, 0))
    world = give(me, o.Leave("jeep", Hex(2, 0)))
    assert (world.fate["jeep"], world.companies[0].recce_points) == (Fate.LEFT, 3)


def test_steadying(sit):
    me = sit({"a": (*RIFLES, {"points": 3}), "z": FAR_FOE})
    assert give(me, o.Steady("a", 1)).points("a") == 2


def test_pointing_at_a_target_shows_every_kind_of_fire_with_its_odds(sit):
    me = sit({"a": MG, "b": FOE}, "fire")
    me.select("a")
    me.game.hover(me.point(Hex(6, 6)))
    cards = {card.title: card for card in me.scene.decision_panel.offer()[0]}
    assert list(cards) == ["Fire for effect", "Suppress", "Heavy fire", "Drive back"]
    # RAT 5 against DEF 3, concealed: +1, so 2d6 fails on 5 or less, 10 times in 36.
    assert cards["Suppress"].detail.replace("\xa0", " ") == "RAT − DEF +2 · concealed −1"
    assert "concealed −1 → +1" in cards["Suppress"].tip.replace("\xa0", " ")
    assert cards["Suppress"].risks == "enemy free moves 28% · jam 6%"
    assert me.game.faults() == []


def test_a_sight_line_shows_the_hex_that_blocks_it(sit):
    me = sit(
        {"a": ("riflemen", 0, 3, 8), "b": ("riflemen", 1, 3, 4), "c": ("riflemen", 1, 6, 8)}, "fire"
    )
    me.select("a")
    me.game.hover(me.point(Hex(3, 4)))
    assert me.scene.marks().lines[0].blocker == Hex(3, 6)
    assert "behind the woods" in me.scene.decision_panel.offer()[0][0].disabled


def test_fire_for_effect_and_its_report_from_the_log(sit):
    me = sit({"a": MG, "b": FOE, "c": ("riflemen", 0, 12, 3), "z": FAR_FOE}, "fire", dice=(6, 6))
    assert give(me, o.Fire("a", "b", "machine_gun")).fate["b"] is Fate.ELIMINATED
    me.scene.table.close_report()
    me.game.app.redraw()
    me.game.step()
    me.game.click("Log tab")
    assert "North Riflemen 1 is eliminated" in me.game.text()
    me.game.click("log 0")
    assert "rolls 12: eliminated" in me.game.text()
    assert "2d6" in me.game.text()


def test_driving_fire(sit):
    me = sit({"a": MG, "b": FOE}, "fire", dice=(4, 5, 3))
    assert give(me, o.Drive("a", "b", "machine_gun")).position["b"].row == 4


def test_a_dodge_its_move_and_its_free_move(sit):
    me = sit({"a": MG, "b": FOE, "c": ("riflemen", 1, 10, 2)}, "fire", dice=(4, 5, 4, 1))
    give(me, o.Suppress("a", "b", "machine_gun", heavy=True))
    assert f"To decide: {me.mode.world.companies[1].name}" in me.game.text()
    world = give(me, o.Dodge(), o.Move("b", Hex(6, 5)), o.Move("c", Hex(10, 3)))
    assert (world.position["b"], world.position["c"]) == (Hex(6, 5), Hex(10, 3))


def test_counter_fire_in_a_picked_hex(sit):
    me = sit({"a": RIFLES, "b": ("riflemen", 1, 6, 5)}, dice=(3, 5, 3, 1))
    give(me, o.Move("a", Hex(6, 7)))
    assert me.scene.marks().trails[0].path == tuple(Hex(6, row) for row in (10, 9, 8, 7))
    world = give(me, o.CounterFire("b", "rifles", Hex(6, 9)))
    assert (world.position["a"], world.points("a")) == (Hex(6, 9), 3)


def test_defensive_fire_at_a_charge_and_the_melee(sit):
    me = sit({"a": ("riflemen", 0, 6, 8), "b": FOE, "z": FAR_FOE}, "assault", dice=(1, 1, 5, 6))
    world = give(me, o.Charge("a", "b", Hex(6, 7)), o.DefensiveFire("b", "rifles", Hex(6, 7)))
    assert world.fate["b"] is Fate.ELIMINATED


def test_one_key_declines_a_counter(sit):
    me = sit({"a": RIFLES, "b": FOE})
    give(me, o.Move("a", Hex(6, 9)))
    me.game.press("decline")
    assert me.scene.venue.match.journal.battle.world.position["a"] == Hex(6, 9)


def test_standing_orders_spare_the_question(sit):
    me = sit({"a": RIFLES, "b": FOE}, side=1)
    me.game.click("Standing order: Hold")
    me.select("b")
    me.game.click("Standing order: Ask")
    standing = me.scene.venue.match.standing
    assert (standing[1].company, standing[1].teams) == ("hold_fire", {"b": "ask"})
    standing[0].company = standing[1].company
    give(me, o.Move("b", Hex(6, 7)))
    assert me.scene.venue.match.journal.entries[1].order == o.Decline()


def test_an_ambush_is_sprung_on_the_map(sit):
    hidden = ("anti_tank_gun", 0, None, None)
    me = sit({"gun": hidden, "a": RIFLES, "z": FAR_FOE}, "start", ambush=("gun",))
    assert give(me, o.SpringAmbush(), o.Place("gun", Hex(2, 12))).position["gun"] == Hex(2, 12)


def test_ending_with_a_shot_left_asks_once_and_can_be_switched_off(sit):
    me = sit({"a": MG, "b": FOE}, "fire")
    me.game.click("Main button")
    assert "1 team can still fire." in me.game.text()
    me.game.click("Go back")
    me.game.click("Main button")
    me.wait()
    assert me.scene.venue.match.journal.battle.world.side == 1
    me.game.click("Main button")
    me.game.click("End, and never ask")
    assert not me.game.app.settings.ask_before_ending


def test_phases_with_nothing_to_do_pass_by_themselves(sit):
    me = sit({"a": ("riflemen", 0, 0, 13), "z": ("riflemen", 1, 13, 0)})
    give(me, o.EndPhase())
    world = me.scene.venue.match.journal.battle.world
    assert (world.side, world.phase) == (1, Phase.MOVEMENT)


def test_area_fire_is_aimed_at_men_gone_to_ground_with_two_clicks(sit):
    me = sit({"a": ("machine_gun_team", 0, 6, 12), "b": FOE}, "fire", (3, 4, 1), dug_in=[Hex(6, 6)])
    me.select("a")
    me.click_hex(Hex(6, 6))
    assert {"Area fire", "Heavy area fire"} <= set(me.game.names())
    assert "Gone to ground" in me.game.text()
    me.click_hex(Hex(6, 6))
    me.wait()
    assert me.scene.venue.match.journal.battle.world.points("b") == 2


def test_under_fog_area_fire_is_aimed_at_an_empty_looking_hex_and_the_log_tells_who_was_there(sit):
    teams = {"a": ("machine_gun_team", 0, 6, 12), "c": ("riflemen", 0, 7, 12), "b": FOE}
    me = sit(
        teams, "fire", (6, 5, 3, 4, 1), dug_in=[Hex(6, 6)], fog=True, sides=("human", "recruit")
    )
    give(me, o.AreaFire("c", Hex(5, 6), "rifles"))
    assert "Nothing stirs in hex 5,6" in me.game.text()
    me.give(o.AreaFire("a", Hex(6, 6), "machine_gun"))
    me.game.step(3)
    entries = me.scene.table.playback.log
    shot = next(line for line in reversed(entries) if isinstance(line.event, AreaFired))
    outcome, means = entry_words(me.scene.table.playback.voice, entries.report(shot.report))
    assert "takes 2 suppression" in outcome
    assert means.startswith("Area fire by your")


def test_crossfire_is_named_on_the_card_and_drawn_from_the_friend(sit):
    me = sit({"a": RIFLES, "c": ("riflemen", 0, 10, 6), "b": FOE}, "fire")
    me.select("a")
    me.aim("b")
    assert "crossfire +1" in me.game.text().replace("\xa0", " ")
    assert [line.start for line in me.scene.marks().lines] == [Hex(6, 10), Hex(10, 6)]


def test_a_hint_can_be_followed(sit):
    me = sit({"a": MG, "b": FOE}, "fire")
    me.game.click("Hint")
    me.game.settle(limit=200_000)
    me.card("Hint: click")
    assert len(me.scene.venue.match.journal.entries) == 1


@pytest.mark.parametrize("looks", range(8))
def test_a_hint_is_shown_however_soon_it_is_ready(sit, monkeypatch, looks):
    def ready_after_some_looks(work):
        answers = iter([False] * looks)
        return SimpleNamespace(done=lambda: next(answers, True), result=cache(work))

    monkeypatch.setattr("game.ui.battle.modes.decision_panel.in_background", ready_after_some_looks)
    me = sit({"a": MG, "b": FOE}, "fire")
    me.game.settle()
    me.game.click("Hint")
    me.game.settle()
    assert "Hint: click to follow it" in me.game.names()


def test_a_click_skips_an_animation(sit):
    me = sit({"a": RIFLES, "z": FAR_FOE})
    me.game.app.change(speed="slow")
    me.give(o.Move("a", Hex(6, 8)))
    assert me.scene.table.tabletop.world.position["a"] == Hex(6, 10)
    me.game.click((20, 300))
    assert me.scene.table.tabletop.world.position["a"] == Hex(6, 8)


def test_a_window_that_waits_draws_nothing(sit):
    me = sit({"a": RIFLES, "z": FAR_FOE})
    me.game.settle()
    me.game.step()
    frames = me.game.app.frames
    me.game.step(0.1)
    assert me.game.app.frames == frames


def test_a_counter_brings_the_picked_hex_and_its_firer_into_view(sit):
    me = sit({"a": ("riflemen", 0, 12, 12), "b": ("riflemen", 1, 12, 7)})
    camera = me.scene.table.map.camera
    camera.zoom_to(90)
    me.give(o.Move("a", Hex(12, 11)))
    camera.centre_on(Hex(0, 0))
    me.scene.decision_panel = None
    me.wait()
    for at in (me.mode.picked.at, Hex(12, 7)):
        assert camera.hex_at(camera.to_screen(at)) == at
