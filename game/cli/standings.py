"""`headsdown standings`: a tournament table from finished saves."""

import json
from pathlib import Path

import click

from game.cli.options import PATH, warn
from game.files.problems import printable

_COLUMNS = ("name", "played", "won", "drawn", "points")


@click.command(epilog="Example: headsdown standings round-1/*.json --csv table.csv")
@click.argument("saves", metavar="SAVE...", nargs=-1, required=True, type=PATH)
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each player.")
@click.option("--csv", "sheet", type=PATH, metavar="FILE", help="Write the table there too.")
def standings(saves: tuple[Path, ...], as_json: bool, sheet: Path | None) -> None:
    """Verify finished battles, rank their players, and suggest the next round's pairings."""
    from rich.cells import cell_len, set_cell_size

    from game.files.disk import write_whole
    from game.files.exports import as_csv
    from game.files.standings import MOST_SAVES, next_round, table_of

    if len(saves) > MOST_SAVES:
        raise click.UsageError(f"Name at most {MOST_SAVES} saves.")
    if sheet and sheet.suffix.lower() == ".json":
        raise click.BadParameter("that looks like a save; name a .csv file", param_hint="--csv")
    rows, warnings = table_of(saves)
    warn(warnings)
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
        click.echo(set_cell_size(printable(name), width) + "".join(f"{it:>8}" for it in numbers))
    pairings = next_round(rows)
    click.echo("\nNext round:" if pairings else "\nAny next round would have a rematch.")
    for one, other in pairings or ():
        click.echo(printable(f"  {one} against {other}" if other else f"  {one} sits out"))
