"""Objectives, support and works on the battle screen."""

import pytest

from game.ai.roster import make_player
from game.battle import orders as o
from game.board.hexes import Hex
from game.files.best_results import best_results
from game.files.scenario import load_scenario
from game.rules.missions.stock import MissionName
from game.ui.lobby.scene import NewBattleScene
from game.ui.result.scene import ResultScene
from game.ui.shell import routes
from game.world.objectives import Hold
from tests.ui.player import Person

FARM = Hold("The farm", 4, Hex(7, 3), 1)


def play(game, match, until=lambda given: False):
    """Clicks what `regular` would order, and returns the kinds of order that went through."""
    game.app.change(speed="instant", edge_panning=False, ask_before_ending=False)
    game.app.push(routes.ToBattle(match))
    me, mind, journal, given = Person(game), make_player("regular", 1), match.journal, set()
    while me.wait() and not until(given):
        order, before = mind.choose(journal.battle.without_dice()), len(journal.entries)
        me.give(order)
        assert game.faults() == []
        me.wait()
        assert len(journal.entries) > before, (order, game.text())
        given.add(type(journal.entries[before].order))
    return given


def test_a_set_battle_to_its_end_screen_and_its_line_in_the_list(drive):
    game, match = drive(), load_scenario("the-trench-line").start(2, ("human", "recruit"))
    assert {o.Place, o.Move, o.Suppress} <= play(game, match)
    assert isinstance(game.scene, ResultScene)
    assert "The trench" in game.text()
    best = best_results()["the-trench-line"]
    assert (best.own, best.enemy) == match.journal.battle.result.score
    game.app.push(NewBattleScene(game.app))
    game.step()
    assert str(best) in game.text()


def test_the_defender_lays_its_works(drive):
    scenario = load_scenario("crossroads", mission=MissionName.ASSAULT)
    match = scenario.start(2, ("recruit", "human"))
    assert o.Lay in play(drive(), match, lambda _: match.journal.battle.world.phase != "set_up")
    laid = [entry.order.at for entry in match.journal.entries if isinstance(entry.order, o.Lay)]
    assert len(set(laid)) == sum(match.journal.battle.world.plan.sides[1].works.values())


@pytest.fixture
def caller(sit):
    teams = {
        "eyes": ("scouts", 0, 7, 11),
        "tube": ("mortar", 0, 8, 11),
        "foe": ("riflemen", 1, 7, 3),
    }
    return sit(teams, "fire", support=2, objectives=(FARM,))


@pytest.mark.parametrize(
    "order",
    [
        o.CallBarrage("eyes", Hex(7, 3)),
        o.CallSmoke("eyes", Hex(7, 6)),
        o.FireSmoke("tube", "mortar", Hex(7, 4)),
    ],
)
def test_support_is_a_card_and_two_clicks_on_a_hex(caller, order):
    caller.give(order)
    assert caller.scene.venue.match.journal.entries[0].order == order


def test_a_barrage_shows_the_odds_of_each_team_under_it_before_it_is_called(caller):
    caller.select("eyes")
    caller.card("Call a barrage")
    caller.click_hex(Hex(7, 3))
    # It drifts one hex at most, so a team in the marked hex is always caught (13.1).
    assert "100% to be caught" in caller.game.text()
    assert not caller.scene.venue.match.journal.entries


def test_pioneers_have_a_card_for_the_wire_beside_them(sit):
    teams = {"sappers": ("pioneers", 0, 7, 11), "foe": ("riflemen", 1, 0, 0)}
    me = sit(teams, wire=(Hex(7, 10),), dice=[4])
    me.select("sappers")
    assert "67% to clear it" in me.game.text()  # a die of Q4 or less (13.4)
    me.give(o.Clear("sappers", Hex(7, 10)))
    me.wait()
    assert not any(name.startswith("Clear") for name in me.game.names())
    assert me.scene.venue.match.journal.entries[0].order == o.Clear("sappers", Hex(7, 10))


def test_quick_battle_is_one_click_and_never_the_same(drive):
    game, maps = drive(), set()
    for _ in range(2):
        game.click("Quick battle")
        match = Person(game).scene.venue.match
        assert sorted(match.sides) == ["human", "regular"]
        maps.add(match.journal.battle.tabletop.board.map.rows)
        game.app.to_menu()
        game.step()
    assert len(maps) == 2
