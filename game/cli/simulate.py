"""`headsdown simulate`: AI against AI."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from game.ai.roster import LEVELS, UnknownPlayerError, make_player, proper_name
from game.cli.options import (
    PATH,
    fog_option,
    forces_option,
    legend_option,
    map_option,
    mission_option,
    rules_option,
    warn,
)
from game.cli.replacing import check_replaceable, force_option
from game.files.paths import listing
from game.files.problems import FileError, printable
from game.referee.match import HUMAN
from game.rules.missions.stock import MissionName

if TYPE_CHECKING:
    from game.ai.simulation.reports import GameReport

T = TypeVar("T")

INTERRUPTED = 130
MOST_JOBS = 61
"""Windows can wait on no more processes than this."""


def ai_name(name: str) -> str:
    """An AI's or a bot's name as the game spells it. Raises BadParameter."""
    if name.strip().casefold() == HUMAN:
        raise click.BadParameter("a simulation has no human side; use `headsdown play`.")
    try:
        with redirect_stdout(sys.stderr):
            make_player(name, 0)
    except UnknownPlayerError as error:
        raise click.BadParameter(str(error)) from None
    return proper_name(name)


@click.command(
    epilog="Example: headsdown simulate mirror --games 50 --sides veteran regular --swap"
)
@click.argument("scenario", default="probing-attack")
@click.option(
    "--games", type=click.IntRange(min=1), default=20, show_default=True, metavar="N",
    help="How many to play.",
)  # fmt: skip
@click.option(
    "--sides", nargs=2, default=("regular", "regular"), show_default=True, metavar="A B",
    callback=lambda _, __, names: tuple(map(ai_name, names)),
    help=f"One of {', '.join(LEVELS)}, perhaps with :no-suppression; or module:Class.",
)  # fmt: skip
@click.option("--swap", is_flag=True, help="In every second game the players change forces.")
@click.option(
    "--seed", type=int, default=1, show_default=True, metavar="N",
    help="The first game's seed; each game after it has the next.",
)  # fmt: skip
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N",
    help="How many games to play at once. Without it, one for each core.",
)  # fmt: skip
@mission_option
@fog_option
@forces_option
@map_option
@legend_option
@rules_option
@click.option("--record", type=PATH, metavar="DIR", help="Write each game there as a save.")
@force_option
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each game.")
def simulate(
    scenario: str,
    games: int,
    sides: tuple[str, str],
    swap: bool,
    seed: int,
    jobs: int | None,
    mission: MissionName | None,
    fog: bool | None,
    forces: tuple[Path, Path] | None,
    map_file: Path | None,
    legend: Path | None,
    house_rules: Path | None,
    record: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Play AI against AI, and sum up the results. Ctrl-C stops, and keeps those so far."""
    import msgspec

    from game.ai.simulation.series import GameError, Series, cores, play_series

    series = Series(
        scenario, sides, seed, swap, map_file, legend, house_rules, record, forces or (None, None),
        mission=mission, fog=fog,
    )  # fmt: skip
    loaded = series.load()
    warn(loaded.warnings)
    if record:
        if not force:
            _check_unrecorded(record, range(seed, seed + games))
        _make_folder(record)
    reports: list[GameReport] = []
    stopped: BaseException | None = None
    try:
        with closing(play_series(series, loaded, games, min(jobs or cores(), MOST_JOBS))) as played:
            for report in with_progress(played, games, quiet=as_json and sys.stdout.isatty()):
                reports.append(report)
                if as_json:
                    click.echo(msgspec.json.encode(report).decode())
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(reports)} of {games} games.", err=True)
        stopped = click.exceptions.Exit(INTERRUPTED)
    except GameError as error:
        stopped = click.ClickException(printable(str(error)))
    if reports and not as_json:
        from game.cli.simulate_summary import sum_up

        sum_up(loaded.name, reports)
    if stopped:
        raise stopped


def _check_unrecorded(folder: Path, seeds: range) -> None:
    for path in listing(folder):
        found = re.fullmatch(r"game-(-?[0-9]+)\.json", path.name, re.IGNORECASE)
        if found and int(found[1]) in seeds:
            check_replaceable(path)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"Games can't be recorded there ({error.strerror})"
        raise FileError(folder, "", cause, "Name a folder that you can write to.") from None


def with_progress(played: Iterator[T], games: int, quiet: bool = False) -> Iterator[T]:
    """Pass the games on, and show a progress bar on standard error if that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True,
        redirect_stdout=False, disable=quiet or not console.is_terminal,
    ) as progress:  # fmt: skip
        yield from progress.track(played, games, description="Playing")
