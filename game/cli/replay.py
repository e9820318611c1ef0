"""`headsdown replay`: watch a save from its start, or check that it plays out the same again."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.options import PATH
from game.files.problems import FileError, printable
from game.ui.shell import routes

if TYPE_CHECKING:
    from game.referee.match import Match


@click.command(epilog="Example: headsdown replay games/game-7.json --verify")
@click.argument("file", type=PATH)
@click.option(
    "--verify",
    is_flag=True,
    help="With no window, give the orders again and name the first whose result differs.",
)
def replay(file: Path, verify: bool) -> None:
    """Watch a saved battle from its start, and take it over at any point."""
    from game.files.saves.read import read_save

    match = read_save(file, picture=not verify)
    if verify:
        _verify(file, match)
        return
    from game.cli.window import open_window

    open_window(routes.ToReplay(match))


def _verify(file: Path, match: "Match") -> None:
    from msgspec.json import encode

    from game.battle.record.replay import DivergedError, Replay, verify
    from game.battle.record.statistics import turn_reached

    journal = match.journal
    try:
        verify(journal)
    except DivergedError as error:
        place = "before the first order"
        if error.entry:
            turn = turn_reached(Replay(journal).world_after(error.number - 1))
            when = f"turn {turn}" if turn else "set-up"
            place = f"order {error.number} ({when}) {encode(error.entry.order).decode()}"
        mend = "The save still opens, and can be watched or played on from where it stands."
        raise FileError(file, place, f"the result differs: {error.how}", mend) from None
    count = len(journal.entries)
    click.echo(printable(f"{file}: all orders give the recorded results ({count} checked)."))
    click.echo(f"Digest: {journal.digest()}")
