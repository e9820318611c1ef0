"""`python -m tools.online [load] [waiting] [kills] [delay] [disk]`: one line for each."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tools.online import capacity, mishaps

MEASURES = {
    "load": capacity.load,
    "waiting": capacity.waiting,
    "kills": mishaps.kills,
    "delay": mishaps.delay,
    "disk": mishaps.disk,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    for name in names or MEASURES:
        with TemporaryDirectory() as folder:
            os.environ["HEADSDOWN_HOME"] = folder
            click.echo(f"{name}: {MEASURES[name](Path(folder))}")


main()
