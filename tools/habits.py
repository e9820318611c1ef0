"""Play `master` against itself with one habit changed, and print what the changed player takes.

Each plays every stock mission and set battle, with fog and without. It plays each seed from both
sides, so that a habit which changes nothing takes exactly half.
"""

from itertools import permutations, product
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from game.ai.officer.doctrine import MASTER, Doctrine
from game.ai.officer.officer import Officer
from game.ai.simulation.reports import win_share
from game.ai.simulation.series import Series, cores, in_parallel
from tools.missions import every_battle, games_of

HABITS = [name for name in Doctrine.__struct_fields__ if name != "weights"]


def __getattr__(habit: str) -> type[Officer]:
    """So that `tools.habits:HABIT` names a bot, in any process."""
    if habit not in HABITS:
        raise AttributeError(habit)

    class Changed(Officer):
        def __init__(self, seed: int) -> None:
            super().__init__(replace(MASTER, **{habit: not getattr(MASTER, habit)}), seed)

    return Changed


@click.command(help=__doc__)
@click.argument("habits", nargs=-1, type=click.Choice(HABITS))
@click.option(
    "--seeds", type=click.IntRange(1), default=2, show_default=True, help="For each kind."
)
@click.option("--seed", type=int, default=1, show_default=True)
def main(habits: tuple[str, ...], seeds: int, seed: int) -> None:
    for habit in habits or HABITS:
        changed = f"tools.habits:{habit}"
        kinds = product(every_battle(), (False, True), permutations((changed, "master")))
        with TemporaryDirectory() as folder:
            series = (Series(name, (a, b), seed, fog=fog) for name, fog, (a, b) in kinds)
            games = (game for each in series for game in games_of(each, seeds, Path(folder)))
            reports = list(in_parallel(games, cores()))
        share = win_share((report, report.sides.index(changed)) for report in reports)
        click.echo(f"| `{habit}` | {len(reports)} | {share} |")


if __name__ == "__main__":
    main()
