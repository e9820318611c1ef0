"""`headsdown simulate`: AI against AI."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.ai.roster import LEVELS, UnknownPlayerError, make_player, proper_name
from game.cli.options import PATH, legend_option, map_option, rules_option, warn
from game.files.match import HUMAN
from game.files.problems import FileError, printable

if TYPE_CHECKING:
    from game.ai.simulation.reports import GameReport

INTERRUPTED = 130
MOST_JOBS = 61
"""Windows can wait on no more processes than this."""


def _players(ctx: click.Context, option: click.Parameter, names: Sequence[str]) -> tuple[str, ...]:
    for name in names:
        if name.strip().casefold() == HUMAN:
            raise click.BadParameter("a simulation has no human side; use `headsdown play`.")
        try:
            with redirect_stdout(sys.stderr):
                make_player(name, 0)
        except UnknownPlayerError as error:
            raise click.BadParameter(str(error)) from None
    return tuple(map(proper_name, names))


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
    callback=_players,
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
@map_option
@legend_option
@rules_option
@click.option("--record", type=PATH, metavar="DIR", help="Write each game there as a save.")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each game.")
def simulate(
    scenario: str,
    games: int,
    sides: tuple[str, str],
    swap: bool,
    seed: int,
    jobs: int | None,
    map_file: Path | None,
    legend: Path | None,
    house_rules: Path | None,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play AI against AI, and sum up the results. Ctrl-C stops, and keeps those so far."""
    import msgspec

    from game.ai.simulation.series import GameError, Series, cores, play_series

    series = Series(scenario, sides, seed, swap, map_file, legend, house_rules, record)
    loaded = series.load()
    warn(loaded.warnings)
    if record:
        _make_folder(record)
    reports: list[GameReport] = []
    stopped: BaseException | None = None
    try:
        with closing(play_series(series, loaded, games, min(jobs or cores(), MOST_JOBS))) as played:
            for report in _with_progress(played, games, quiet=as_json and sys.stdout.isatty()):
                reports.append(report)
                if as_json:
                    click.echo(msgspec.json.encode(report).decode())
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(reports)} of {games} games.", err=True)
        stopped = click.exceptions.Exit(INTERRUPTED)
    except GameError as error:
        stopped = click.ClickException(printable(str(error)))
    if reports and not as_json:
        _sum_up(loaded.name, reports)
    if stopped:
        raise stopped


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"Games can't be recorded there ({error.strerror})"
        raise FileError(folder, "", cause, "Name a folder that you can write to.") from None


def _with_progress(played: Iterator[GameReport], games: int, quiet: bool) -> Iterator[GameReport]:
    """A bar on standard error, where that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True,
        redirect_stdout=False, disable=quiet or not console.is_terminal,
    ) as progress:  # fmt: skip
        yield from progress.track(played, games, description="Playing")


def _sum_up(title: str, reports: Sequence[GameReport]) -> None:
    from statistics import mean, median

    from rich.console import Console
    from rich.table import Column, Table

    from game.ai.simulation.reports import COUNTS, win_share
    from game.battle.text.formatting import counted
    from game.world.components import Ending

    def table(label: str, *figures: str) -> Table:
        columns = (Column(figure, justify="right") for figure in figures)
        return Table(label, *columns, box=None, pad_edge=False)

    wins = table("Side", "Won", "Drawn", "Share (95% interval)")
    drawn = sum(game.winner is None for game in reports)
    seats = [(name, [side] * len(reports)) for side, name in enumerate(reports[0].sides)]
    for name, sides in (*seats, ("whoever went first", [game.first for game in reports])):
        games = list(zip(reports, sides, strict=True))
        won = sum(game.winner == side for game, side in games)
        wins.add_row(printable(name), str(won), str(drawn), str(win_share(games)))

    endings = table("Ending", "Games", "Share")
    for ending in Ending:
        count = sum(game.ending is ending for game in reports)
        endings.add_row(ending.replace("_", " "), str(count), f"{count / len(reports):.1%}")

    counts = table("In a game", "Mean")
    for name in COUNTS:
        label = name.replace("_", " ").replace("he shots", "HE shots")
        counts.add_row(label, f"{mean(game.counts[name] for game in reports):.1f}")

    turns = [game.turns for game in reports]
    played = counted(len(reports), "game")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(f"{title}: {played} from seed {reports[0].seed}. A draw counts half."))
    for part in (wins, endings, counts):
        console.print()
        console.print(part)
    console.print(f"\nTurns: median {median(turns):g}, from {min(turns)} to {max(turns)}.")
