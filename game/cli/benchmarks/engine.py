"""How fast the engine is. Every figure is a median, in CPU time."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random
from statistics import median
from timeit import Timer
from typing import Any

from game.ai.simulation.series import Series, play_game
from game.battle.state_machine import Battle
from game.board.hexes import line
from game.board.sight import Sight
from game.cli.benchmarks.clock import cpu_time
from game.files.scenario import Scenario
from game.rules.dice import SeededDice
from game.rules.odds.dummy_target import Target
from game.rules.odds.oddsmaker import Oddsmaker

GAMES = 40
MID_BATTLE_TURN = 6
BATCH_SECONDS = 0.05


def measure(scenario: Scenario, games: int = GAMES) -> dict[str, float]:
    """The engine's figures, and Catanatron's for comparison if it happens to be installed."""
    catanatron = import_module("catanatron") if find_spec("catanatron") else None
    ours, simulated, theirs = [], [], []
    series = Series(scenario.name, ("random", "random"), 0)
    # The two engines take turns, so that a busy machine slows both alike.
    for seed in range(1, games + 1):
        ours.append(_orders_per_second(scenario, seed))
        simulated.append(_simulated_orders_per_second(series, scenario, seed))
        if catanatron:
            theirs.append(_actions_per_second(catanatron, seed))
    battle = mid_battle(scenario)
    figures = {
        "orders_per_second": median(ours),
        "simulated_orders_per_second": median(simulated),
        "copy_us": _seconds_each(battle.copy) * 1e6,
        "visible_set_ms": _visible_set_seconds(battle) * 1e3,
        "odds_ms": _odds_seconds(battle) * 1e3,
    }
    if catanatron:
        figures["catanatron_actions_per_second"] = median(theirs)
        figures["catanatron_copy_us"] = _seconds_each(_mid_catan(catanatron).state.copy) * 1e6
    return figures


def mid_battle(scenario: Scenario, seed: int = 1) -> Battle:
    """A battle of random orders, some turns in."""
    battle, chance = _opened(scenario, seed), Random(seed)
    while min(company.turn for company in battle.world.companies) < MID_BATTLE_TURN:
        after = battle.copy()
        after.give(chance.choice(battle.legal_orders()))
        if after.result:
            break
        battle = after
    return battle


def _opened(scenario: Scenario, seed: int) -> Battle:
    return Battle.start(scenario.battlefield, scenario.muster(), SeededDice(seed))


def _since(began: float) -> float:
    """The CPU seconds since `began`. It is never 0, though some clocks tick coarsely."""
    return max(cpu_time() - began, 1e-6)


def _orders_per_second(scenario: Scenario, seed: int) -> float:
    """The rate over a whole game, with each order picked evenly from all that are legal."""
    began, chance, orders = cpu_time(), Random(seed), 0
    battle = _opened(scenario, seed)
    while not battle.result:
        battle.give(chance.choice(battle.legal_orders()))
        orders += 1
    return orders / _since(began)


def _simulated_orders_per_second(series: Series, scenario: Scenario, seed: int) -> float:
    began = cpu_time()
    return play_game(series, scenario, seed).orders / _since(began)


def _seconds_each(work: Callable[[], object]) -> float:
    """The seconds that one call takes, timed in batches that outlast many ticks of the clock."""
    timer, number = Timer(work, timer=cpu_time), 1
    while timer.timeit(number) < BATCH_SECONDS:
        number *= 4
    return median(timer.repeat(5, number)) / number


def _visible_set_seconds(battle: Battle) -> float:
    """The time to find every hex seen from a team's hex, with no line of sight remembered."""
    board = battle.tabletop.board
    viewer = next(iter(battle.world.position.values()), next(iter(board.cells)))

    def look() -> None:
        line.cache_clear()
        Sight(board).seen_from(viewer, board.everywhere)

    return _seconds_each(look)


def _odds_seconds(battle: Battle) -> float:
    """The time to find the odds of a column 7 shot at a team with a point, with none cached."""
    rules = battle.tabletop.rules
    column = min(7, rules.last_column)
    return _seconds_each(lambda: Oddsmaker(rules).fire_for_effect(column, Target(points=1)))


def _catan(catanatron: Any, seed: int) -> Any:
    return catanatron.Game([catanatron.RandomPlayer(each) for each in catanatron.Color], seed=seed)


def _actions_per_second(catanatron: Any, seed: int) -> float:
    began, game = cpu_time(), _catan(catanatron, seed)
    game.play()
    return len(game.state.actions) / _since(began)


def _mid_catan(catanatron: Any) -> Any:
    game = _catan(catanatron, 1)
    while len(game.state.actions) < 400 and game.winning_color() is None:
        game.play_tick()
    return game
