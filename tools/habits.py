"""Play `master` against itself with one habit changed, and print what the changed player takes.

Each plays every stock mission and set battle from both sides, half of the time under fog.
"""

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
@click.option("--games", type=click.IntRange(2), default=4, show_default=True, help="Of each kind.")
@click.option("--seed", type=int, default=1, show_default=True)
def main(habits: tuple[str, ...], games: int, seed: int) -> None:
    for habit in habits or HABITS:
        with TemporaryDirectory() as folder:
            sides = (f"tools.habits:{habit}", "master")
            every = (
                game
                for name in every_battle()
                for fog in (False, True)
                for game in games_of(Series(name, sides, seed, True, fog=fog), games, Path(folder))
            )
            reports = list(in_parallel(every, cores()))
        click.echo(f"| `{habit}` | {len(reports)} | {win_share((it, 0) for it in reports)} |")


if __name__ == "__main__":
    main()
