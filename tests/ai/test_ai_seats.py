import pytest

from game.ai.ai_seats import PlayerError, legal_choice, passing_order, play_out
from game.battle.decisions import MoveTeams, OfferCounter
from game.battle.orders import Decline, EndPhase, Move
from game.board.hexes import Hex
from tests.ai.field import field, ours, scenario, theirs


class Crashes:
    def choose(self, battle):
        raise RuntimeError("lost the map")


class Cheats:
    def choose(self, battle):
        return Move("nobody", Hex(0, 0))


class Mumbles:
    def choose(self, battle):
        return "advance"


class Peeks:
    def choose(self, battle):
        battle.tabletop.dice.roll("a look at the future")
        return battle.legal_orders()[0]


FAILURES = [
    (Crashes(), "lost the map"),
    (Cheats(), "RefusedError"),
    (Mumbles(), "isn't an order"),
    (Peeks(), "no die left"),
]


@pytest.mark.parametrize(("player", "cause"), FAILURES)
def test_in_the_window_a_failure_is_named_and_ends_the_phase(player, cause):
    battle = field(men=ours("riflemen", 10, 12), foe=theirs("riflemen", 10, 6))
    with pytest.raises(PlayerError, match=cause):
        legal_choice(player, battle)
    assert passing_order(battle) == EndPhase()


def test_a_failure_declines_a_counter():
    battle = field(men=ours("riflemen", 10, 12), foe=theirs("riflemen", 10, 6))
    battle.give(Move("men", Hex(10, 10)))
    assert isinstance(battle.decision, OfferCounter)
    assert passing_order(battle) == Decline()


def test_a_player_that_always_fails_is_still_set_up():
    battle = scenario("mirror").start(1, ("a", "b")).journal.battle
    while not isinstance(battle.decision, MoveTeams):
        battle.give(passing_order(battle))
    assert all(battle.tabletop.occupancy.teams)


@pytest.mark.parametrize(("player", "cause"), FAILURES)
def test_in_a_simulation_a_failure_is_an_error(player, cause):
    with pytest.raises(PlayerError, match=cause):
        play_out(scenario("mirror").start(1, ("a", "b")).journal, [player, player])
