from itertools import count

from game.ai.simulation.series import Series, play_game
from game.cli.benchmarks import engine
from game.files.scenario import load_scenario


def test_the_figures_are_right_by_a_clock_that_gains_two_seconds_at_each_reading(monkeypatch):
    monkeypatch.setattr(engine, "cpu_time", count(step=2).__next__)
    scenario = load_scenario("crossroads")
    figures = engine.measure(scenario, games=1)
    orders = play_game(Series("", ("random", "random"), 0), scenario, 1).orders
    assert figures["simulated_orders_per_second"] == orders / 2
    assert (figures["copy_us"], figures["visible_set_ms"], figures["odds_ms"]) == (2e6, 2e3, 2e3)
    assert (2 * figures["orders_per_second"]).is_integer()


def test_mid_battle_is_some_turns_in_and_not_over():
    battle = engine.mid_battle(load_scenario())
    assert battle.result is None
    assert min(company.turn for company in battle.world.companies) == engine.MID_BATTLE_TURN
