"""The orders that the game gives itself: the AI's, standing orders, and a loaded battle's start."""

import threading

from game.ai.roster import LEVELS
from game.battle import orders as o
from game.board.hexes import Hex
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.referee.standing_orders import Standing
from game.ui.battle.local.opening import resume

RIFLES, FOE = ("riflemen", 0, 6, 10), ("riflemen", 1, 6, 6)
APART = {"a": ("riflemen", 0, 0, 13), "z": ("riflemen", 1, 13, 0)}


def orders_of(person, side):
    return [entry.order for entry in person.scene.venue.match.journal.entries if entry.side == side]


def against(monkeypatch, choose):
    player = type("Player", (), {"choose": staticmethod(choose)})
    monkeypatch.setattr("game.ui.battle.local.venue.make_player", lambda name, seed: player())


def test_the_window_draws_on_while_the_ai_thinks(sit, monkeypatch):
    done = threading.Event()
    against(monkeypatch, lambda battle: done.wait(60) and o.EndPhase())
    me = sit(APART, sides=("human", "slow"))
    me.game.app.change(ask_before_ending=False)
    me.give(o.EndPhase())
    frames = me.game.app.frames
    for _ in range(5):
        me.game.step()
    assert (me.game.app.frames, orders_of(me, 1)) == (frames + 5, [])
    done.set()
    assert me.wait()
    assert orders_of(me, 1) == [o.EndPhase()] * 3


def test_an_ai_that_fails_ends_its_phase_and_the_player_is_told(sit, monkeypatch, home):
    against(monkeypatch, lambda battle: 1 / 0)
    me = sit(APART, sides=("human", "broken"))
    for _ in range(3):
        me.scene.give(o.EndPhase())
    me.game.settle()
    assert "broken failed at MoveTeams, ZeroDivisionError" in me.game.scene.words
    assert me.wait()
    assert orders_of(me, 1) == [o.EndPhase()] * 3
    (log,) = (home / "logs").iterdir()
    assert "1 / 0" in log.read_text(encoding="utf-8")


def test_an_automatic_standing_order_counters_unasked(sit):
    me = sit({"jeep": ("jeep", 0, 6, 10), "tank": ("medium_tank", 1, 6, 4), "a": APART["a"]})
    me.scene.venue.match.standing[1].company = Standing.AUTOMATIC
    me.give(o.Move("jeep", Hex(6, 8)))
    me.wait()
    assert isinstance(orders_of(me, 1)[0], o.Counter)


def test_not_again_this_turn_lasts_for_the_turn(sit):
    me = sit({"a": RIFLES, "c": ("riflemen", 0, 8, 10), "d": ("riflemen", 0, 4, 11), "b": FOE})
    me.give(o.Move("a", Hex(6, 9)))
    me.wait()
    me.card("Don't ask again")
    me.wait()
    me.give(o.Move("c", Hex(8, 9)))
    me.wait()
    assert (me.mode.side, orders_of(me, 1)) == (0, [o.Decline()] * 2)


def test_a_loaded_battle_plays_the_enemys_last_turn_again(sit, tmp_path):
    me = sit(APART)
    for order in (o.EndPhase(), o.Move("z", Hex(13, 2)), o.EndPhase()):
        me.give(order)
        me.wait()
    write_save(tmp_path / "sent.json", me.scene.venue.match)
    me.game.app.change(speed="normal")
    me.game.app.replace(loaded := resume(me.game.app, read_save(tmp_path / "sent.json")))
    assert loaded.table.tabletop.world.position["z"] == Hex(13, 0)
    me.game.settle()
    assert (loaded.table.tabletop.world.position["z"], loaded.decision_panel.mode.side) == (
        Hex(13, 2),
        0,
    )


def test_an_ai_gets_the_players_seed_and_the_menu_does_not_show_that_of_the_dice(sit, monkeypatch):
    given = []
    monkeypatch.setattr(
        "game.ui.battle.local.venue.make_player", lambda name, seed: given.append(seed)
    )
    me = sit(APART, sides=("human", "regular"))
    assert given == [me.scene.venue.match.players_seed]
    me.game.click("Menu")
    assert "human against regular" in me.game.text() and "seed" not in me.game.text().lower()


def test_a_saved_opponent_plays_on_if_it_is_in_the_one_list_and_is_replaced_if_not(
    sit, tmp_path, monkeypatch
):
    me = sit(APART)
    me.scene.venue.match.sides = ("human", "newcomer")
    write_save(tmp_path / "s.json", me.scene.venue.match)
    match = resume(me.game.app, read_save(tmp_path / "s.json")).venue.match
    assert match.sides == ("human", "regular") and '"newcomer"' in match.notices[0]
    monkeypatch.setitem(LEVELS, "newcomer", LEVELS["veteran"])
    match = resume(me.game.app, read_save(tmp_path / "s.json")).venue.match
    assert (match.sides, match.notices) == (("human", "newcomer"), ())


def test_undo_goes_over_no_earlier_event_and_leaves_the_log_as_it_was(sit, monkeypatch):
    me = sit(APART)
    me.game.app.change(ask_before_ending=False)
    for _ in range(6):
        me.give(o.EndPhase())
        me.wait()
    log, world = list(me.scene.table.playback.log), me.scene.venue.match.journal.battle.world.copy()
    me.give(o.Move("a", Hex(0, 12)))
    me.wait()
    assert len(me.scene.table.playback.log) == len(log) + 1
    monkeypatch.delattr("game.ui.battle.playback.log.narrate")
    monkeypatch.delattr("game.rules.effects.apply")
    me.scene.undo()
    assert (me.scene.table.playback.log, me.scene.table.tabletop.world) == (log, world)
