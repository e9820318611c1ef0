"""Play every stock mission and set battle, and print what the first player takes.

A set battle is played as it is. A stock mission goes through generated maps, with the shipped
companies in turn, each against itself.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from game.ai.simulation.reports import GameReport, win_share
from game.ai.simulation.series import Series, cores, in_parallel
from game.board.generator.generate import generate
from game.files.catalogue import COMPANIES
from game.files.folders import shipped
from game.files.maps.painter.write import write_map
from game.files.scenario import mission_and_turns
from game.rules.missions.stock import STOCK, MissionName

GAMES_ON_A_MAP = 2 * len(COMPANIES)


def every_battle() -> list[str]:
    paths = sorted(shipped("assets", "scenarios").glob("*.toml"))
    sets = [path.stem for path in paths if mission_and_turns(path)[0] is MissionName.OWN]
    return [name.value for name in STOCK] + sets


def games_of(series: Series, games: int, folder: Path) -> Iterator[tuple[Series, int]]:
    """`series.scenario` may also name a stock mission. Its maps are written to `folder`."""
    for number in range(games):
        if series.scenario not in STOCK:
            yield series, number
            continue
        turn = number // GAMES_ON_A_MAP
        if not (path := folder / f"{turn}.tmx").exists():
            write_map(generate(series.first_seed + turn), path)
        company, mission = (
            Path(COMPANIES[number // (1 + series.swap) % len(COMPANIES)]),
            MissionName(series.scenario),
        )
        on_a_map = series._replace(scenario="mirror", map_file=path, mission=mission)
        yield on_a_map._replace(forces=(company, company)), number


def row(name: str, reports: list[GameReport]) -> str:
    share = win_share((report, 0) for report in reports)
    turns = median(report.turns for report in reports)
    slowest = max(max(report.slowest_turn_seconds) for report in reports)
    men = sum((Counter(report.men_lost) for report in reports), Counter())
    outright = men["outright"] / max(1, men.total())
    return f"| {name} | {len(reports)} | {share} | {turns:g} | {outright:.1%} | {slowest:.2f} s |"


def by_company(reports: list[GameReport]) -> str:
    shares = (
        f"{name} {win_share((it, 0) for it in reports[number :: len(COMPANIES)]).share:.0%}"
        for number, name in enumerate(COMPANIES[: len(reports)])
    )
    return ", ".join(shares)


@click.command(help=__doc__)
@click.argument("battles", nargs=-1)
@click.option("--sides", nargs=2, default=("regular", "regular"), metavar="A B")
@click.option("--swap", is_flag=True, help="The players change sides in every second game.")
@click.option("--fog", is_flag=True, help="Under fog of war.")
@click.option("--games", type=click.IntRange(1), default=96, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first game and map.")
@click.option("--record", type=click.Path(path_type=Path), help="Keep the saves in this folder.")
def main(
    battles: tuple[str, ...], sides: tuple[str, str], swap: bool, fog: bool, games: int, seed: int,
    record: Path | None,
) -> None:  # fmt: skip
    heads = ("Battle", "Games", "A takes", "Median turns", "Men lost outright", "Slowest turn")
    click.echo(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    played = []
    with TemporaryDirectory() as folder:
        for name in battles or every_battle():
            if saves := record and record / name:
                saves.mkdir(parents=True, exist_ok=True)
            series = Series(name, sides, seed, swap, record=saves, fog=fog)
            reports = list(in_parallel(games_of(series, games, Path(folder)), cores()))
            click.echo(row(f"`{name}`", reports))
            if name in STOCK and not swap:
                click.echo(by_company(reports))
            played += reports
    click.echo(row("All", played))


if __name__ == "__main__":
    main()
