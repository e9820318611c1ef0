"""Fit `master`'s weights by self-play, and write them to assets/weights.toml.

In each generation, CMA-ES scatters sets of weights round the best so far. Each set plays its mirror
image, once from each side of one battle, so that neither the ground nor the companies favour it.
The battles are stock missions on generated maps: the set battles are kept for judging the result.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp
from random import Random

import click
import cma
import numpy as np
import tomlkit
from msgspec.structs import asdict, replace

from game.ai.ai_seats import play_out
from game.ai.officer.doctrine import MASTER, Weights
from game.ai.officer.officer import Officer
from game.ai.simulation.processes import in_processes
from game.ai.simulation.series import cores, one_collection
from game.board.generator.generate import generate
from game.files.catalogue import COMPANIES, find
from game.files.folders import shipped
from game.files.forces import read_force
from game.files.kinds import FileKind
from game.files.scenario import Scenario, load_scenario
from game.rules.missions import mission_of
from game.rules.missions.stock import STOCK
from game.rules.morale import armed_losses
from game.world.components import SIDES

MISSIONS = tuple(STOCK)
DUELS_ON_A_MAP = len(COMPANIES)
"""A map's caches are slow to fill, so each is used once for each company."""
MAP_SIZE = (30, 20)
"""Smaller than usual, for more games in an hour."""
SCATTER = 0.45
"""The standard deviation of a weight's logarithm."""
LOSSES, SCORE = 1.5, 0.4
"""What a lead of the whole company in teams left counts for, and one of all the score, beside 1
for winning rather than losing."""


@lru_cache(1)
def _on_map(number: int) -> Scenario:
    mission = MISSIONS[number % len(MISSIONS)]
    return load_scenario("mirror", map_file=generate(number, *MAP_SIZE), mission=mission)


def _margin(scenario: Scenario, seed: int, sides: Sequence[Weights]) -> float:
    """The first side's. Losses tell the better player apart in fewer games than wins alone."""
    journal = scenario.start(seed, ("master", "master")).journal
    with one_collection():
        play_out(journal, [Officer(replace(MASTER, weights=its), seed) for its in sides])
    world = journal.battle.world
    assert world.result
    ours, theirs = (lost / teams for lost, teams in (armed_losses(world, side) for side in SIDES))
    won = 0 if world.result.winner is None else 0.5 - world.result.winner
    lead = (world.result.score[0] - world.result.score[1]) / mission_of(world).all_points(
        scenario.rules
    )
    return won + LOSSES * (theirs - ours) + SCORE * lead


def _duel(seed: int, one: Weights, other: Weights) -> float:
    ground, name = _on_map(seed // DUELS_ON_A_MAP), COMPANIES[seed % len(COMPANIES)]
    company = read_force(find(FileKind.FORCE, name), ground.rules).force
    scenario = ground.with_forces((company, company)).changed(fog=Random(seed).random() < 0.5)
    return _margin(scenario, seed, (one, other)) - _margin(scenario, seed, (other, one))


def _scaled(start: Weights, logarithms: Sequence[float]) -> Weights:
    pairs = zip(asdict(start).items(), logarithms, strict=True)
    return Weights(**{name: float(f"{was * exp(by):.3g}") for (name, was), by in pairs})


def fit(start: Weights, duels: int, seed: int) -> Iterator[Weights]:
    """The best so far, after each generation."""
    size = len(Weights.__struct_fields__)
    # Results are too noisy to learn a shape or a step from, so only the mean moves.
    options = {"popsize": 2 * duels, "CMA_on": 0, "AdaptSigma": False, "CMA_cmean": 1.5}
    options |= {"seed": seed, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(size), SCATTER, options)
    while True:
        pairs = [(it, 2 * search.mean - it) for it in search.ask()[:duels]]
        tasks = (
            (seed + n, _scaled(start, one), _scaled(start, other))
            for n, (one, other) in enumerate(pairs)
        )
        leads = list(in_processes(_duel, tasks, cores()))
        search.tell([it for pair in pairs for it in pair], [by for it in leads for by in (-it, it)])
        seed += duels
        yield _scaled(start, search.mean)


@click.command(help=__doc__)
@click.option("--generations", type=click.IntRange(1), default=5, show_default=True)
@click.option("--duels", type=click.IntRange(2), default=192, show_default=True, help="In each.")
@click.option("--seed", type=click.IntRange(1), default=1, show_default=True)
def main(generations: int, duels: int, seed: int) -> None:
    path = shipped("assets", "weights.toml")
    for number, best in zip(range(generations), fit(MASTER.weights, duels, seed), strict=False):
        tables = tomlkit.parse(path.read_text("utf-8"))
        tables["master"] = asdict(best)
        path.write_text(tomlkit.dumps(tables), "utf-8")
        click.echo(f"Generation {number + 1} is written.")


if __name__ == "__main__":
    main()
