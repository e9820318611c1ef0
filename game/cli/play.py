"""`headsdown play`: straight into a battle, new or saved."""

from dataclasses import replace
from pathlib import Path

import click

from game.ai.roster import LEVELS, UnknownPlayerError, make_player, proper_name
from game.cli.options import (
    PATH,
    fog_option,
    forces_option,
    legend_option,
    map_option,
    mission_option,
    rules_option,
    warn,
)
from game.files.rules.validate import tidy_name
from game.referee.match import HUMAN
from game.rules.missions.stock import MissionName
from game.ui.shell import routes

DEFAULT_SIDES = ("human", "regular")


def _players(
    ctx: click.Context, option: click.Parameter, names: tuple[str, str] | None
) -> tuple[str, str] | None:
    return names and (_player(names[0]), _player(names[1]))


def _player(name: str) -> str:
    if name.strip().casefold() == HUMAN:
        return HUMAN
    try:
        make_player(name, 0)
    except UnknownPlayerError as error:
        raise click.BadParameter(f'{error} To play a side yourself, say "{HUMAN}".') from None
    return proper_name(name)


def _people(sides: tuple[str, str]) -> list[bool]:
    return [name == HUMAN for name in sides]


@click.command(epilog="Example: headsdown play crossroads --sides human veteran --seed 7")
@click.argument("source", metavar="[SCENARIO or SAVE]", default="probing-attack", type=PATH)
@click.option(
    "--sides",
    nargs=2,
    metavar="A B",
    callback=_players,
    help=f"human, or one of {', '.join(LEVELS)}. Without it: human regular, or as saved.",
)
@click.option("--names", nargs=2, metavar="A B", help="The players' names, for `standings`.")
@click.option("--seed", type=int, metavar="N", help="Fixes the dice. Without it, a fresh one.")
@mission_option
@fog_option
@forces_option
@map_option
@legend_option
@rules_option
def play(
    source: Path,
    sides: tuple[str, str] | None,
    names: tuple[str, str] | None,
    seed: int | None,
    mission: MissionName | None,
    fog: bool | None,
    forces: tuple[Path, Path] | None,
    map_file: Path | None,
    legend: Path | None,
    house_rules: Path | None,
) -> None:
    """Go straight into a battle: a scenario by name or path, a save, or a map."""
    from game.cli.window import open_window
    from game.files.kinds import FileKind, kind_of
    from game.files.saves.read import read_save
    from game.files.scenario import DEFAULT_SCENARIO, fresh_seed, load_scenario

    kind = kind_of(source, FileKind.SCENARIO)
    if kind is FileKind.SAVE:
        given = {
            "--seed": seed,
            "--mission": mission,
            "--fog" if fog else "--no-fog": fog,
            "--forces": forces,
            "--map": map_file,
            "--legend": legend,
            "--rules": house_rules,
        }
        if flags := [flag for flag, value in given.items() if value is not None]:
            raise click.UsageError(
                f"A save has its own dice, mission, fog, forces, map and rules: drop {flags[0]}."
            )
        match = read_save(source)
        if (sides or names) and match.campaign:
            raise click.UsageError("This save has its own players: drop --sides and --names.")
        if sides and match.keeps_secrets and _people(sides) != _people(match.sides):
            raise click.UsageError(
                "This battle is under fog and unfinished, so nobody may change seats: drop --sides."
            )
        if sides:
            match = replace(match, sides=sides, notices=())
    else:
        if kind is FileKind.MAP and not map_file:
            source, map_file = Path(DEFAULT_SCENARIO), source
        scenario = load_scenario(
            source,
            map_file=map_file,
            legend=legend,
            house_rules=house_rules,
            forces=forces or (None, None),
            mission=mission,
            fog=fog,
        )
        warn(scenario.warnings)
        match = scenario.start(fresh_seed() if seed is None else seed, sides or DEFAULT_SIDES)
    if names:
        match.names = tidy_name(names[0]), tidy_name(names[1])
    open_window(routes.ToSavedBattle(match) if kind is FileKind.SAVE else routes.ToBattle(match))
