"""The AI in battles with objectives, with no script to go by."""

from random import Random

import pytest

from game.ai.ai_seats import play_out
from game.ai.hints import hint
from game.ai.roster import make_player
from game.battle import orders as o
from game.battle.record.journal import Journal
from game.board.hexes import Hex, Layout
from game.files.scenario import load_scenario
from game.rules.dice import SeededDice
from game.rules.missions.stock import MissionName
from game.world.components import Phase
from game.world.objectives import ExitBy, Hold
from tests.ai.field import field, ours, theirs
from tests.random_battles import random_mission

LEVELS = ("recruit", "regular", "veteran")
FARM = Hold("The farm", 7, Hex(20, 10), 1)


def first_order(level, battle):
    return make_player(level, 1).choose(battle.without_dice())


@pytest.mark.parametrize("seed", range(9))
def test_every_level_plays_any_mission_to_its_end(seed):
    battlefield, world = random_mission(Random(seed), list(Layout)[seed % 4], (14, 12), 4)
    journal = Journal.start(battlefield, world, SeededDice(seed))
    play_out(journal, [make_player(LEVELS[seed // by % 3], seed) for by in (1, 3)])
    assert journal.battle.result


@pytest.mark.parametrize("level", LEVELS)
def test_it_goes_for_the_objective_and_not_the_enemy(level):
    battle = field(objectives=(FARM,), a=ours("riflemen", 15, 10), foe=theirs("scouts", 0, 0))
    assert first_order(level, battle).to.col >= 18


@pytest.mark.parametrize("level", LEVELS)
def test_it_leaves_by_an_exit_that_wins(level):
    way_out = ExitBy("The way out", 7, 0, 1, "top")
    battle = field(objectives=(way_out,), a=ours("riflemen", 15, 1), foe=theirs("scouts", 0, 19))
    assert isinstance(first_order(level, battle), o.Leave)


def test_a_hint_names_the_objective():
    battle = field(objectives=(FARM,), a=ours("riflemen", 6, 10), foe=theirs("scouts", 0, 0))
    assert "to take the farm" in hint(battle).reason


def test_a_barrage_falls_on_a_crowded_objective_and_not_near_friends():
    guards = {f"foe{n}": theirs("riflemen", 20, 9 + n) for n in range(3)}
    woods = [("woods", 20, 9 + n) for n in range(3)]
    more = {"phase": Phase.FIRE, "objectives": (FARM,), "support": 2}
    order = first_order("regular", field(*woods, eyes=ours("riflemen", 15, 10), **guards, **more))
    assert order == o.CallBarrage("eyes", Hex(20, 10))
    friends = {f"a{n}": ours("medium_tank", 19, 8 + n) for n in range(4)}
    battle = field(*woods, eyes=ours("riflemen", 20, 15), **guards, **friends, **more)
    assert first_order("regular", battle).at.col == 21  # its neighbours then leave the tanks out


def test_a_team_in_the_open_gets_out_from_under_a_barrage():
    battle = field(
        objectives=(Hold("The farm", 7, Hex(10, 12), 0),), marked=(Hex(10, 10),),
        a=ours("jeep", 10, 10), foe=theirs("scouts", 0, 0),
    )  # fmt: skip
    assert battle.tabletop.board.distance(first_order("regular", battle).to, Hex(10, 10)) > 1


def test_an_attacker_that_sits_still_loses():
    sides = ("game.ai.simulation.tricks:SitStill", "regular")
    match = load_scenario("crossroads", mission=MissionName.ASSAULT).start(1, sides)
    play_out(match.journal, [make_player(name, 1) for name in sides])
    assert match.journal.battle.result.score == (0, 7)
