"""Many games of AI against AI, on every core, in the order of their seeds."""

import gc
import os
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from game.ai.ai_seats import PlayerError, play_out
from game.ai.roster import make_player
from game.ai.simulation.processes import ProcessLostError, in_processes
from game.ai.simulation.reports import GameReport, report
from game.files.saves.write import write_save
from game.files.scenario import Scenario, load_scenario
from game.rules.missions.stock import MissionName
from game.world.force import Force


class Series(NamedTuple):
    """All that a process needs to play any game of a run."""

    scenario: str
    sides: tuple[str, str]
    first_seed: int = 1
    swap: bool = False
    """In every second game, each player takes the other's force."""
    map_file: Path | None = None
    legend: Path | None = None
    house_rules: Path | None = None
    record: Path | None = None
    forces: tuple[Path | Force | None, Path | Force | None] = (None, None)
    """Forces to use in place of the scenario's own."""
    any_cost: bool = False
    mission: MissionName | None = None
    fog: bool | None = None

    def load(self) -> Scenario:
        return load_scenario(
            self.scenario,
            map_file=self.map_file,
            legend=self.legend,
            house_rules=self.house_rules,
            forces=self.forces,
            mission=self.mission,
            any_cost=self.any_cost,
            fog=self.fog,
        )


class GameError(Exception):
    """A game couldn't be finished. `str()` of it is the whole message for the user."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def one_collection() -> Iterator[None]:
    """Collect garbage after a game, and rarely in it: each collection searches the AI's caches."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000, 20, 100)
    try:
        yield
    finally:
        gc.collect(0)
        gc.set_threshold(*usual)


def play_game(series: Series, scenario: Scenario, number: int) -> GameReport:
    began = perf_counter()
    seed, swapped = series.first_seed + number, series.swap and number % 2 == 1
    names = (series.sides[1], series.sides[0]) if swapped else series.sides
    match = scenario.start(seed, names)
    try:
        # What a bot prints mustn't spoil the JSON.
        with one_collection(), redirect_stdout(sys.stderr):
            players = [make_player(name, match.players_seed) for name in names]
            slowest = play_out(match.journal, players)
    except PlayerError as error:
        cause = f"{names[error.side]} failed in the game of seed {seed}, {error}"
        raise GameError(cause) from error
    seconds = perf_counter() - began
    if series.record:
        write_save(series.record / f"game-{seed}.json", match)
    return report(match, swapped, seconds, slowest)


def play_series(
    series: Series, scenario: Scenario, games: int, jobs: int
) -> Generator[GameReport, None, None]:
    """Play the games, and report them in order. Close the generator to stop its processes."""
    if min(jobs, games) > 1:
        yield from in_parallel(((series, number) for number in range(games)), min(jobs, games))
    else:
        yield from (play_game(series, scenario, number) for number in range(games))


def in_parallel(
    games: Iterable[tuple[Series, int]], jobs: int
) -> Generator[GameReport, None, None]:
    """Each game is a series and a number in it. The reports keep their order."""
    try:
        yield from in_processes(_play_in_worker, games, jobs)
    except ProcessLostError:
        cause = "A process stopped in mid-game: it may have run out of memory, or a bot ended it."
        raise GameError(cause) from None


_LOADED: dict[Series, Scenario] = {}


def _play_in_worker(series: Series, number: int) -> GameReport:
    # Series that differ only in players and forces share one battlefield, and so its caches.
    shared = series._replace(sides=("", ""), forces=(None, None)) if all(series.forces) else series
    if shared not in _LOADED:
        _LOADED[shared] = series.load()
    loaded = _LOADED[shared]
    scenario = loaded if shared is series else loaded.with_forces(series.forces)
    return play_game(series, scenario, number)
