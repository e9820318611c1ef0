"""Fit the `evening` tables of assets/missions.toml to simulated games (12.5).

Each game is `regular` against itself on a generated map, with today's handicap put out by a random
amount. A logistic regression then says which handicap would have made each game even.
"""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import Random

import click
import msgspec
import numpy as np
from msgspec.structs import replace

from game.ai.simulation.processes import in_processes
from game.ai.simulation.series import Series, cores, play_game
from game.board.generator.generate import generate
from game.files.catalogue import COMPANIES
from game.files.missions.read import stock_numbers
from game.files.scenario import Scenario, load_scenario
from game.rules.missions.evening import Evening, MakeUp, terms
from game.rules.missions.stock import MissionName, stock_plan
from tools.logistic import fit

MISSION = click.Choice([name.value for name in stock_numbers()])
GAMES_ON_A_MAP = 12
SAME_COMPANY = 0.7
"""The share of the games in which a company meets itself."""
SCATTER = 12
"""The most by which a handicap is put out."""


class Game(msgspec.Struct):
    mission: MissionName
    companies: tuple[str, str]
    terms: tuple[float, ...]
    handicap: float
    share: float
    """What the first side took."""


@lru_cache(1)
def _on_map(mission: MissionName, number: int) -> Scenario:
    return load_scenario("mirror", map_file=generate(number), mission=mission)


def _play(mission: MissionName, seed: int) -> Game:
    chance, numbers = Random(seed), stock_numbers()[mission]
    first = COMPANIES[seed % len(COMPANIES)]
    second = first if chance.random() < SAME_COMPANY else chance.choice(COMPANIES)
    scenario = _on_map(mission, seed // GAMES_ON_A_MAP).with_forces((Path(first), Path(second)))
    scenario = scenario.changed(fog=seed // len(COMPANIES) % 2 == 1)
    world = scenario.companies()
    handicap = numbers.evening.handicap(world) + chance.uniform(-SCATTER, SCATTER)
    numbers = replace(numbers, evening=Evening(handicap))
    plan = stock_plan(mission, numbers, scenario.battlefield, world)
    scenario = scenario.changed(mission=MissionName.OWN, own_plan=plan)
    winner = play_game(Series("", ("regular", "regular"), seed), scenario, 0).winner
    return Game(
        mission, (first, second), terms(world), handicap, 0.5 if winner is None else 1 - winner
    )


def fitted(games: list[Game], pull: float) -> tuple[Evening, float]:
    """And what ten more points of handicap add to the first side's chance."""
    known = np.array([(game.handicap / 100, *game.terms) for game in games], float)
    pulls = [0, 0, *[pull] * (known.shape[1] - 2)]
    weights = fit(known, np.array([game.share for game in games]), pulls)
    base, fog, *rest = (round(-100 * weight / weights[0]) for weight in weights[1:])
    half = len(rest) // 2
    return Evening(base, fog, MakeUp(*rest[:half]), MakeUp(*rest[half:])), weights[0] / 40


def _table(mission: MissionName, evening: Evening) -> Iterator[str]:
    yield f"[{mission}.evening]\nbase = {evening.base}\nfog = {evening.fog}"
    for side in ("first", "second"):
        pairs = msgspec.structs.asdict(getattr(evening, side)).items()
        yield f"{side} = {{ {', '.join(f'{key} = {value}' for key, value in pairs)} }}"


@click.command(help=__doc__)
@click.argument("mission", type=MISSION)
@click.argument("record", type=click.Path(path_type=Path, dir_okay=False))
@click.option("--games", type=click.IntRange(0), default=600, help="To add to RECORD first.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Of the first game.")
@click.option("--pull", default=0.02, help="Towards 0, for terms that the games can't tell apart.")
def main(mission: str, record: Path, games: int, seed: int, pull: float) -> None:
    name = MissionName(mission)
    with record.open("ab") as file:
        for game in in_processes(_play, ((name, seed + n) for n in range(games)), cores()):
            file.write(msgspec.json.encode(game) + b"\n")
    played = msgspec.json.Decoder(Game).decode_lines(record.read_bytes())
    played = [game for game in played if game.mission is name]
    evening, slope = fitted(played, pull)
    click.echo("\n".join(_table(name, evening)))
    click.echo(f"# From {len(played)} games. Ten points of handicap are worth {slope:.0%}.")


if __name__ == "__main__":
    main()
