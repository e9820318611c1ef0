from game.ai.simulation import series
from game.files.scenario import fresh_seed
from game.rules.dice import SeededDice
from tests.files.saves.battles import skirmish


def rolls(seed):
    dice = SeededDice(seed)
    return [dice.roll("") for _ in range(30)]


def test_the_players_seed_foretells_no_roll_and_differs_from_game_to_game():
    given = {seed: skirmish(seed).players_seed for seed in (-1, 0, 1, 2, 3, 2**70)}
    assert len(set(given.values())) == 6
    assert all(rolls(seed) != rolls(theirs) for seed, theirs in given.items())


def test_a_simulation_gives_its_players_that_seed(monkeypatch):
    given, real = [], series.make_player
    monkeypatch.setattr(series, "make_player", lambda *its: given.append(its[1]) or real(*its))
    run = series.Series("crossroads", ("recruit", "recruit"), first_seed=5)
    series.play_game(run, run.load(), 0)
    assert given == [skirmish(5).players_seed] * 2


def test_a_fresh_seed_is_too_long_to_search_for():
    assert max(fresh_seed() for _ in range(20)) > 10**14
