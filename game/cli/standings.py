"""`headsdown standings`: a tournament table from finished saves."""

import json
from pathlib import Path

import click

from game.cli.options import PATH, warn
from game.cli.replacing import check_replaceable, force_option
from game.files.problems import printable

_COLUMNS = ("name", "played", "won", "drawn", "points")


@click.command(epilog="Example: headsdown standings round-1/*.json --bye Ann --csv table.csv")
@click.argument("saves", metavar="[SAVE...]", nargs=-1, type=PATH)
@click.option(
    "--entrants", type=PATH, metavar="FILE",
    help="Everyone who plays, a name a line. With no saves, it pairs the first round.",
)  # fmt: skip
@click.option(
    "--bye", "byes", multiple=True, metavar="NAME",
    help="Someone who sat a round out, which is a win. Give it once for each such round.",
)  # fmt: skip
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each player.")
@click.option("--csv", "sheet", type=PATH, metavar="FILE", help="Write the table there too.")
@force_option
def standings(
    saves: tuple[Path, ...],
    entrants: Path | None,
    byes: tuple[str, ...],
    as_json: bool,
    sheet: Path | None,
    force: bool,
) -> None:
    """Verify finished battles, rank their players, and suggest the next round's pairings."""
    from rich.cells import cell_len, set_cell_size

    from game.files.disk import decode, write_whole
    from game.files.exports import as_csv
    from game.files.standings import MOST_SAVES, Standings, next_round

    if not (saves or entrants):
        raise click.UsageError("Name the finished saves, or give --entrants.")
    if len(saves) > MOST_SAVES:
        raise click.UsageError(f"Name at most {MOST_SAVES} saves.")
    if sheet and sheet.suffix.lower() == ".json":
        raise click.BadParameter("that looks like a save; name a .csv file", param_hint="--csv")
    if sheet and not force:
        heading = ",".join(_COLUMNS) + "\n"
        check_replaceable(sheet, lambda old: decode(old, "replace").startswith(heading))
    table = Standings(entrants)
    table.add_saves(saves)
    for name in byes:
        if not table.add_bye(name):
            raise click.BadParameter(printable(f'"{name}" is no entrant.'), param_hint="--bye")
    warn(table.warnings)
    rows = table.rows
    cells = [[getattr(row, column) for column in _COLUMNS] for row in rows]
    if sheet:
        write_whole(sheet, as_csv([_COLUMNS, *cells]))
    if as_json:
        for line in cells:
            click.echo(json.dumps(dict(zip(_COLUMNS, line, strict=True))))
        return
    lines = [[column.title() for column in _COLUMNS], *cells]
    width = max(cell_len(printable(line[0])) for line in lines)
    for name, *numbers in lines:
        figures = "".join(f"{number:>8}" for number in numbers)
        click.echo(set_cell_size(printable(name), width) + figures)
    pairings = next_round(rows)
    click.echo("\nNext round:" if pairings else "\nAny next round would have a rematch.")
    for one, other in pairings or ():
        click.echo(printable(f"  {one} against {other}" if other else f"  {one} sits out"))
