"""`headsdown scenarios`: the shipped scenarios, and the player's own."""

import json

import click

from game.cli.options import warn
from game.files.problems import FileError, printable


@click.command(epilog="Example: headsdown scenarios --json")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each.")
def scenarios(as_json: bool) -> None:
    """List the scenarios that can be played by name. One with a fault gets a warning."""
    from game.files.catalogue import catalogue
    from game.files.kinds import FileKind
    from game.files.scenario import mission_and_turns

    for entry in catalogue(FileKind.SCENARIO):
        try:
            mission, turns = mission_and_turns(entry.path)
        except FileError as error:
            warn([error.problem])
            continue
        key = entry.path.stem
        if as_json:
            facts = {"key": key, "name": entry.name, "mission": mission, "turns": turns}
            click.echo(json.dumps(facts))
        else:
            line = f"{key:<24} {mission.label:<15} {turns:>2} turns  {entry.name}"
            click.echo(printable(line))
