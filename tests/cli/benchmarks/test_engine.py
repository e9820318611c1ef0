from game.cli.benchmarks import engine
from game.files.scenario import load_scenario


def test_the_engine_gives_each_of_its_figures(monkeypatch):
    monkeypatch.setattr(engine, "BATCH_SECONDS", 0.001)
    figures = engine.measure(load_scenario(), games=1)
    assert {"orders_per_second", "copy_us", "visible_set_ms", "odds_ms"} <= set(figures)
    assert "simulated_orders_per_second" in figures
    assert all(0 < figure < 1e7 for figure in figures.values())


def test_mid_battle_is_some_turns_in_and_not_over():
    battle = engine.mid_battle(load_scenario())
    assert battle.result is None
    assert min(company.turn for company in battle.world.companies) == engine.MID_BATTLE_TURN
