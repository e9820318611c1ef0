from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from game.ai.simulation.reports import WinShare
from game.files.forces import read_force, write_force
from game.files.rules.read import standard_rules
from game.world.force import EDITION, Force
from tools.prices import games
from tools.prices.fit import fit
from tools.prices.lists import random_list
from tools.prices.search import ROUND, Search

FILE = click.Path(path_type=Path, dir_okay=False)
OLD_FILE = click.Path(path_type=Path, dir_okay=False, exists=True)
BUDGETS = (420, 580)
"""Lists of unequal cost show how much a point is worth."""


@click.group()
def main() -> None:
    """Fit the prices in assets/rules.toml to simulated games."""


@main.command()
@click.argument("record", type=FILE)
@click.option("--games", "count", type=click.IntRange(min=1), default=4000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def play(record: Path, count: int, seed: int) -> None:
    """Play random legal lists against each other, and add the games to RECORD."""
    rules, chance = standard_rules(), Random(seed)
    lists = [random_list(rules, chance, chance.randint(*BUDGETS)) for _ in range(2 * count)]
    listed = [
        games.Game((lists[2 * n], lists[2 * n + 1]), seed + n, "regular") for n in range(count)
    ]
    click.echo(f"Played {len(list(games.play(listed, record)))} games.")


@main.command("fit")
@click.argument("records", type=OLD_FILE, nargs=-1, required=True)
def fit_prices(records: tuple[Path, ...]) -> None:
    """Print the prices that fit the games in RECORDS."""
    played = [game for record in records for game in games.read(record)]
    prices, steepness = fit(standard_rules(), played)
    for name, today, price, error in prices:
        click.echo(f"{name:<32}{today:>5.0f} →{price:>6.1f} ±{error:.1f}")
    edge = 1.1**steepness / (1 + 1.1**steepness)
    click.echo(f"From {len(played)} games. A list that costs a tenth more takes {edge:.0%}.")


@main.command()
@click.argument("best", type=FILE)
@click.argument("starts", type=OLD_FILE, nargs=-1)
@click.option("--generations", type=click.IntRange(min=1), default=8, show_default=True)
@click.option(
    "--only",
    "kinds",
    multiple=True,
    type=click.Choice(list(standard_rules().teams)),
    help="Use only such kinds of team.",
)
@click.option("--record", type=FILE, help="Add the games to this file, for the fit.")
@click.option("--seed", default=1, show_default=True)
def search(
    best: Path,
    starts: tuple[Path, ...],
    generations: int,
    kinds: tuple[str, ...],
    record: Path | None,
    seed: int,
) -> None:
    """Search for the list that beats the shipped companies, and write it to BEST.

    It begins from random lists, and from any STARTS and legal lists like them.
    """
    rules = standard_rules()
    given = [replace(read_force(path, rules).force, edition=EDITION) for path in starts]
    searching = Search(rules, seed, record, kinds)
    found = searching.run(given, generations, click.echo)
    write_force(best, replace(found, name="Best Found"))
    _tell(found, searching.against_field([found], 12 * ROUND)[0])


@main.command()
@click.argument("lists", type=OLD_FILE, nargs=-1, required=True)
@click.option("--rounds", type=click.IntRange(min=1), default=4, help=f"Each is {ROUND} games.")
@click.option("--seed", default=1, show_default=True)
def trial(lists: tuple[Path, ...], rounds: int, seed: int) -> None:
    """Play each of LISTS against the shipped companies."""
    forces = [read_force(path, standard_rules()).force for path in lists]
    played = Search(standard_rules(), seed, None).against_field(forces, rounds * ROUND)
    for force, shares in zip(forces, played, strict=True):
        _tell(force, shares)


def _tell(force: Force, shares: list[float]) -> None:
    share = WinShare.of(sum(shares), len(shares))
    click.echo(f"{force.name} takes {share} of {len(shares)} new games.")


if __name__ == "__main__":
    main()
