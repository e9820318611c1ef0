"""`headsdown league`: companies in pairs, AI against AI."""

import json
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from game.ai.simulation.league import Fixture, fixtures, shares, table
from game.ai.simulation.series import GameError, cores, in_parallel
from game.cli.options import rules_option, warn
from game.cli.simulate import MOST_JOBS, ai_name, with_progress
from game.files.catalogue import COMPANIES
from game.files.problems import FileError, printable
from game.rules.forces import force_cost

MOST_COMPANIES = 32


@click.command(epilog="Example: headsdown league mine.toml rifle-company motor-company --games 40")
@click.argument("companies", metavar="[FORCE]...", nargs=-1)
@click.option(
    "--games", type=click.IntRange(1, 10_000), default=20, show_default=True, metavar="N",
    help="How many for each pair.",
)  # fmt: skip
@click.option(
    "--player", default="regular", show_default=True, metavar="NAME",
    callback=lambda _, __, name: ai_name(name), help="The AI that plays both sides.",
)  # fmt: skip
@click.option(
    "--seed", type=int, default=1, show_default=True, metavar="N", help="The first game's seed."
)
@rules_option
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each company.")
def league(
    companies: Sequence[str],
    games: int,
    player: str,
    seed: int,
    house_rules: Path | None,
    as_json: bool,
) -> None:
    """Play companies in pairs on the mirror map: those named, or the shipped ones of 500 points."""
    companies = list(dict.fromkeys(companies or COMPANIES))
    if not 2 <= len(companies) <= MOST_COMPANIES:
        mend = f"Name at least two different companies, and at most {MOST_COMPANIES}."
        raise click.UsageError(mend)
    listed = [
        fixture._replace(house_rules=house_rules, player=player)
        for fixture in fixtures(companies, games, seed)
    ]
    try:
        # A faulty file is refused before any game is played.
        loaded = [Fixture((each, each), 0, house_rules).game()[0].load() for each in companies]
        warn(dict.fromkeys(warning for scenario in loaded for warning in scenario.warnings))
        with closing(in_parallel(map(Fixture.game, listed), min(cores(), MOST_JOBS))) as reports:
            played = list(zip(listed, with_progress(reports, len(listed)), strict=True))
    except (FileError, GameError) as error:
        raise click.ClickException(printable(str(error))) from None
    if not as_json:
        for line in table(companies, played):
            click.echo(printable(line))
        return
    taken = shares(played)
    for company, scenario in zip(companies, loaded, strict=True):
        force, (share, low, high) = scenario.forces[0], taken[company, None]
        rivals = [rival for rival in companies if rival != company]
        facts = {
            "force": company,
            "name": force.name,
            "cost": force_cost(scenario.rules, force),
            "games": games * (len(companies) - 1),
            "share": round(share, 4),
            "interval": [round(low, 4), round(high, 4)],
            "against": {rival: round(taken[company, rival].share, 4) for rival in rivals},
        }
        click.echo(json.dumps(facts))
