from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.ai.simulation.reports import WinShare, report, win_share
from game.battle.orders import Dodge, Drive, Fire, Suppress
from game.battle.record.journal import Entry, Journal
from game.battle.record.statistics import team_records
from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.dice import ScriptedDice
from game.world.components import Ending, Fate, Phase, Result, State
from tests.ai.field import field, ours, scenario, theirs


@pytest.fixture
def match():
    """Side 0 went first, broke side 1 and won 4 to 3."""
    match = scenario("mirror").start(7, ("recruit", "random"))
    world = match.journal.battle.world
    world.attacker, world.result = 0, Result(Ending.MORALE, (4, 3), (2, 4), (1, 4), broken=1)
    return match


def test_a_swapped_game_is_reported_in_the_order_of_the_players(match):
    game = report(match, True, 1.0, [0.25, 0.5])
    assert (game.sides, game.first, game.broken, game.winner) == (("random", "recruit"), 1, 0, 1)
    assert (game.score, game.recce_points, game.platoons_lost) == ((3, 4), (4, 2), (4, 1))
    assert game.slowest_turn_seconds == (0.5, 0.25)


def test_a_rally_is_no_pin_and_a_platoon_arrives_once(match):
    events = (
        ev.StateChanged("A1a", State.STEADY, State.PINNED),
        ev.StateChanged("A1a", State.PINNED, State.RETREATING),
        ev.StateChanged("A1a", State.RETREATING, State.PINNED),
        ev.Lost("A1a", Hex(0, 0), Fate.ROUTED, None),
        ev.Placed("B1a", Hex(1, 1), ev.Arrival.REINFORCEMENT),
        ev.Placed("B1b", Hex(1, 2), ev.Arrival.REINFORCEMENT),
        ev.Placed("B2a", Hex(1, 3), ev.Arrival.AMBUSH),
    )
    shot = ("B1a", "A1a", "rifles")
    match.journal.entries += [Entry(1, Fire(*shot), events), Entry(1, Suppress(*shot), ())]
    match.journal.entries += [Entry(0, Dodge(), ()), Entry(1, Drive(*shot), ())]
    counts = {name: n for name, n in report(match, False, 0, [0, 0]).counts.items() if n}
    assert counts == dict.fromkeys(
        (
            "he_shots",
            "suppressive_shots",
            "counters",
            "pins",
            "retreats",
            "routs",
            "reinforcements",
        ),
        1,
    )


def test_a_draw_counts_half(match):
    won = report(match, False, 0, [0, 0])
    games = [won, won, replace(won, winner=None), replace(won, winner=1)]
    assert win_share((game, 0) for game in games).share == 0.625


@pytest.mark.parametrize(
    ("taken", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(taken, games, interval):
    assert WinShare.of(taken, games)[1:] == pytest.approx(interval, abs=1e-4)


def test_kinds_count_who_came_on_who_fought_and_who_killed():
    battle = field(
        phase=Phase.FIRE,
        tank=ours("medium_tank", 10, 14),
        idle=ours("medium_tank", 0, 19),
        waiting=ours("medium_tank"),
        men=theirs("riflemen", 10, 10),
        others=theirs("riflemen", 20, 0),
    )
    journal = Journal.join(battle, ScriptedDice((5, 6)))
    journal.give(Fire("tank", "men", "tank_gun"))
    assert team_records(journal) == {
        "tank": (True, True, 1),
        "idle": (True, False, 0),
        "waiting": (False, False, 0),
        "men": (True, False, 0),
        "others": (True, False, 0),
    }


def test_a_report_has_each_team_under_its_kind_and_a_turn_for_each_recce_point():
    match = scenario("crossroads").start(3, ("regular", "recruit"))
    play_out(match.journal, [make_player(name, 1) for name in match.sides])
    game, world = report(match, False, 0, [0, 0]), match.journal.battle.world
    assert {key: its.teams for key, its in game.kinds.items()} == Counter(
        team.key for team in world.teams.values()
    )
    assert (
        0 < sum(its.kills for its in game.kinds.values()) <= sum(map(world.destroyed, world.teams))
    )
    assert len(game.recce_turns) == sum(game.recce_points) > 0
    assert max(game.recce_turns) <= game.turns
