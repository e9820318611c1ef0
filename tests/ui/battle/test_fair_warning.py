"""Keys that keep their meaning, safe default answers, and warnings that come in time."""

import pytest

from game.battle import orders as o
from game.battle.decisions import MoveTeams
from game.board.hexes import Hex
from game.referee.standing_orders import Standing, StandingOrders
from game.rules.events import FreeMovesGranted
from game.world.components import Activity

SOLO = ("human", "regular")
MOVED = {"done": Activity(moved=True)}


@pytest.mark.parametrize("mover", ["riflemen", "jeep"])
@pytest.mark.parametrize("gun", ["machine_gun_team", "medium_tank"])
def test_a_number_key_means_the_same_kind_of_fire_in_every_prompt(sit, mover, gun):
    me = sit({"a": (mover, 0, 6, 10), "b": (gun, 1, 6, 6)})
    me.give(o.Move("a", Hex(7, 9)))
    me.wait()
    numbered = {card.action: type(card.order) for card in me.scene.decision_panel.offer()[0]}
    assert (numbered["card_1"], numbered["card_2"]) == (o.DefensiveFire, o.CounterFire)
    me.game.press("hint")
    me.game.settle()
    me.game.press("card_2")
    assert isinstance(me.scene.venue.match.journal.entries[1].order, o.CounterFire)


def under_fire(sit, enemy, standing, dice):
    """The enemy suppresses our riflemen with these dice, after our standing order is set."""
    teams = {"a": ("riflemen", 0, 6, 10), "b": ("riflemen", 1, 6, 6, MOVED)}
    me = sit(teams, "movement", [3, *dice], sides=SOLO)
    enemy.append(o.Suppress("b", "a", "rifles"))
    me.scene.set_standing(StandingOrders(standing))
    while me.wait() and enemy:
        me.scene.give(o.EndPhase())
    return me


def test_on_auto_a_free_move_is_made_without_a_question(sit, enemy):
    me = under_fire(sit, enemy, Standing.AUTOMATIC, [1, 2, 3])
    assert any(isinstance(event, FreeMovesGranted) for event in me.scene.watched.events)
    assert isinstance(me.mode.battle.decision, MoveTeams)


def test_the_log_says_when_a_standing_order_lets_a_dodge_pass(sit, enemy):
    me = under_fire(sit, enemy, Standing.WORTH_IT, [4, 5])
    assert isinstance(me.mode.battle.decision, MoveTeams)
    me.scene.table.close_report()
    me.game.click("Log tab")
    assert "You didn't dodge" in me.game.text()


def test_enter_does_not_concede(sit):
    me = sit({"a": ("riflemen", 0, 6, 10), "b": ("riflemen", 1, 6, 2)})
    me.game.press("menu")
    me.game.click("Concede")
    me.game.press("confirm")
    assert me.game.scene is me.scene
    assert not me.scene.over


@pytest.mark.parametrize(
    ("ap", "warned"), [(2, ["Heavy fire"]), (1, ["Fire for effect", "Suppress", "Drive back"])]
)
def test_the_card_that_would_take_the_last_ap_says_so(sit, ap, warned):
    me = sit({"a": ("machine_gun_team", 0, 6, 10), "b": ("riflemen", 1, 6, 7)}, "fire", ap=(ap, 0))
    me.select("a")
    me.aim("b")
    cards = me.scene.decision_panel.offer()[0]
    assert [card.title for card in cards if "no AP for counters" in card.risks] == warned


@pytest.mark.parametrize(("at", "stops"), [(Hex(6, 7), True), (Hex(1, 12), False)])
def test_smoke_says_which_charge_it_would_stop(sit, at, stops):
    me = sit({"a": ("riflemen", 0, 6, 10), "b": ("riflemen", 1, 6, 7)}, "fire", support=1)
    me.select("a")
    me.card("Call smoke")
    me.click_hex(at)
    assert ("stops your charge on enemy Riflemen 1" in me.game.text()) is stops
