"""`headsdown sheet`: a pack to print."""

from pathlib import Path

import click

from game.cli.options import PATH, rules_option, warn
from game.cli.replacing import check_replaceable, force_option
from game.files.disk import write_whole
from game.files.problems import printable


@click.command(epilog="Example: headsdown sheet the-trench-line -o pack.html --side 0")
@click.argument("scenario")
@click.option("-o", "--output", required=True, type=PATH, help="The HTML file to write.")
@click.option(
    "--side", type=click.IntRange(0, 1), metavar="N",
    help="Only what the player of side 0 or side 1 may know.",
)  # fmt: skip
@rules_option
@force_option
def sheet(
    scenario: str, output: Path, side: int | None, house_rules: Path | None, force: bool
) -> None:
    """Write a pack to print: a play sheet, briefings, rosters and the map."""
    from game.files.scenario import load_scenario
    from game.files.sheet.pack import is_a_pack, pack

    loaded = load_scenario(scenario, house_rules=house_rules)
    warn(loaded.warnings)
    if not force:
        check_replaceable(output, is_a_pack)
    write_whole(output, pack(loaded, side).encode())
    click.echo(printable(f"Wrote {output}. Open it in a browser to print it."))
