"""`headsdown host`: create a battle at a referee."""

import asyncio
from pathlib import Path

import click
import msgspec

from game.cli import options
from game.files.problems import printable
from game.online.link import read_link
from game.rules.missions.stock import MissionName


@click.command(epilog="Example: headsdown host the-trench-line --fog --at headsdown://…")
@click.argument("source", metavar="SCENARIO", type=options.PATH)
@click.option("--at", "typed", metavar="LINK", required=True, help="The organiser's link.")
@options.mission_option
@options.fog_option
@options.forces_option
@options.map_option
@options.legend_option
@options.rules_option
@click.option("--hints", is_flag=True, help="Let both players have the AI's hints.")
@click.option(
    "--days", type=click.IntRange(1, 365), default=7, show_default=True, metavar="N",
    help="How long a player may take over a turn before the other can claim the battle.",
)  # fmt: skip
@options.json_option
def host(
    source: Path, typed: str, mission: MissionName | None, fog: bool | None,
    forces: tuple[Path, Path] | None, map_file: Path | None, legend: Path | None,
    house_rules: Path | None, hints: bool, days: int, as_json: bool,
) -> None:  # fmt: skip
    """Create an online battle, and print an invitation for each side.

    SCENARIO may also be the save of an unfinished battle between two people. It goes on
    with new dice.
    """
    from game.files.kinds import FileKind, kind_of
    from game.files.saves.read import read_save
    from game.files.scenario import load_scenario
    from game.online.calls import create
    from game.online.offer import offer_of, offer_to_go_on

    link = read_link(typed)
    if kind_of(source, FileKind.SCENARIO) is FileKind.SAVE:
        if fog is not None or any((mission, forces, map_file, legend, house_rules)):
            raise click.UsageError("A save has its own mission, fog, forces, map and rules.")
        offer = offer_to_go_on(read_save(source, picture=False))
    else:
        scenario = load_scenario(
            source, map_file=map_file, legend=legend, house_rules=house_rules,
            forces=forces or (None, None), mission=mission, fog=fog,
        )  # fmt: skip
        options.warn(scenario.warnings)
        offer = offer_of(scenario)
    created = asyncio.run(create(link, msgspec.structs.replace(offer, hints=hints, days=days)))
    seats = [str(link._replace(secret=secret)) for secret in created.seats]
    if as_json:
        click.echo(msgspec.json.encode({"battle": created.battle, "seats": seats}).decode())
        return
    click.echo(f"Battle {created.battle}. Each invitation works once.")
    for company, seat in zip(offer.companies, seats, strict=True):
        click.echo(f"{printable(company)}: {seat}")
