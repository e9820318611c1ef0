"""The game offers the best order first, and asks only what is worth asking."""

import pytest

from game.battle import orders as o
from game.battle.decisions import OfferCounter
from game.board.hexes import Hex
from game.files.scenario import load_scenario
from game.referee.standing_orders import Standing
from game.world.components import Activity

SOLO = ("human", "scripted")
MOVED = {"done": Activity(moved=True)}


def last_order(me):
    return [entry.order for entry in me.scene.venue.match.journal.entries if entry.side == 0][-1]


def test_a_second_click_on_a_target_fires_the_card_that_is_marked(sit):
    me = sit({"a": ("medium_tank", 0, 6, 10), "b": ("truck", 1, 6, 6)}, "fire")
    me.select("a")
    me.game.hover(me.point(Hex(6, 6)))
    marked = [card.title for card in me.scene.decision_panel.offer()[0] if card.chosen]
    assert marked == ["Fire for effect: tank gun"]
    me.click_hex(Hex(6, 6))
    assert not me.scene.venue.match.journal.entries
    me.click_hex(Hex(6, 6))
    assert me.scene.venue.match.journal.entries[0].order == o.Fire("a", "b", "tank_gun")


@pytest.mark.parametrize("row", [6, 2])
def test_a_tanks_cards_fit_the_panel(sit, row):
    foe = ("riflemen", 1, 6, row, MOVED)
    me = sit({"a": ("medium_tank", 0, 6, 10, {"points": 2, "leader": -1}), "b": foe}, "fire")
    me.select("a")
    me.aim("b")
    me.game.step()
    assert len(me.scene.decision_panel.offer()[0]) >= 5
    assert me.scene.ui.scrolls["Orders"].end == 0


def test_a_counter_starts_on_the_best_team_even_if_none_is_worth_its_price(sit):
    shaken = ("riflemen", 1, 5, 3, {"points": 2})
    teams = {"shaken": shaken, "gun": ("machine_gun_team", 1, 7, 4)}
    me = sit({"a": ("half_track", 0, 6, 11), **teams}, ap=(9, 3))
    me.give(o.Move("a", Hex(6, 10)))
    me.wait()
    assert me.mode.picked.team == "gun"
    assert any(card.chosen for card in me.scene.decision_panel.offer()[0])


@pytest.mark.parametrize(("firer", "asked"), [("anti_tank_gun", True), ("riflemen", False)])
def test_worth_it_asks_about_a_good_counter_and_lets_a_poor_one_pass(sit, firer, asked):
    ours = {"a": ("half_track", 0, 6, 11), "b": ("truck", 0, 0, 13), "c": ("truck", 0, 1, 13)}
    me = sit(
        {**{key: (*its, {"platoon": "p"}) for key, its in ours.items()}, "z": (firer, 1, 6, 3)}
    )
    me.scene.venue.match.standing[1].company = Standing.WORTH_IT
    me.give(o.Move("a", Hex(6, 10)))
    me.wait()
    assert isinstance(me.scene.venue.match.journal.battle.decision, OfferCounter) == asked
    assert me.scene.venue.match.journal.battle.world.companies[1].action_points == 10


def test_a_new_battle_asks_when_it_is_worth_it():
    match = load_scenario("crossroads").start(1, ("human", "regular"))
    assert match.standing[0].company is Standing.WORTH_IT


@pytest.mark.parametrize("skip", ["end_phase", "confirm", "Main button"])
def test_what_skips_an_animation_never_answers_the_question_after_it(sit, enemy, skip):
    enemy.append(o.Move("z", Hex(6, 5)))
    me = sit({"a": ("riflemen", 0, 6, 10), "z": ("riflemen", 1, 6, 4)}, "assault", sides=SOLO)
    game = me.game
    game.app.change(speed="normal", ask_before_ending=False)
    assert isinstance(me.scene.venue.match.journal.battle.decision, OfferCounter)
    me.game.press("decline")
    enemy.append(o.Move("z", Hex(6, 6)))
    while not isinstance(me.scene.venue.match.journal.battle.decision, OfferCounter):
        game.step(0.1)
        if me.scene.decision_panel and not me.scene.pausing:
            game.press("end_phase")
    for _ in range(8):
        (game.click if skip == "Main button" else game.press)(skip)
        game.step(0.2)
    assert isinstance(me.scene.venue.match.journal.battle.decision, OfferCounter)
    game.step(1)
    game.press("end_phase")
    assert last_order(me) == o.Decline()
    assert me.scene.venue.match.journal.battle.world.where("z") == Hex(6, 6)


@pytest.mark.parametrize(("action_points", "asks"), [(3, False), (9, True)])
def test_a_player_who_keeps_a_few_ap_back_is_not_told_that_teams_can_fire(sit, action_points, asks):
    teams = {"a": ("riflemen", 0, 6, 10), "z": ("riflemen", 1, 6, 6)}
    me = sit(teams, "fire", ap=(action_points, 0))
    me.game.click("Main button")
    assert ("can still fire" in me.game.text()) == asks
