"""`headsdown campaign`: open a campaign, list them, or have an AI play one through."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

import click
import msgspec

from game.ai.roster import LEVELS
from game.cli.options import PATH, warn
from game.cli.simulate import ai_name
from game.files.catalogue import catalogue, find
from game.files.kinds import FileKind
from game.files.problems import printable
from game.ui.shell import routes


@click.command(epilog="Example: headsdown campaign the-road-inland --auto regular --seed 7")
@click.argument("source", metavar="[NAME or FILE]", type=PATH, required=False)
@click.option("--list", "listing", is_flag=True, help="List the campaigns, one a line.")
@click.option(
    "--auto", metavar="PLAYER", callback=lambda _, __, name: name and ai_name(name),
    help="This AI plays it through, with no window.",
)  # fmt: skip
@click.option(
    "--opponent", type=click.Choice(list(LEVELS), case_sensitive=False),
    help="With --auto, who plays the enemy. Without it, regular.",
)  # fmt: skip
@click.option("--seed", type=int, metavar="N", help="With --auto, fixes the dice. Without it, 1.")
@click.option(
    "--fog/--no-fog", default=None,
    help="With --auto, fog of war or none. Without either, as the campaign has it.",
)  # fmt: skip
@click.option("--json", "as_json", is_flag=True, help="A line of JSON for each battle or campaign.")
def campaign(
    source: Path | None,
    listing: bool,
    auto: str | None,
    opponent: str | None,
    seed: int | None,
    fog: bool | None,
    as_json: bool,
) -> None:
    """Open a campaign, by name or path. With neither, open the list of them."""
    if not auto and (opponent or seed is not None or fog is not None):
        raise click.UsageError("--opponent, --seed and --fog go with --auto.")
    if as_json and not (auto or listing):
        raise click.UsageError("--json goes with --auto or --list.")
    if listing and (source or auto):
        raise click.UsageError("--list goes by itself.")
    if auto and not source:
        raise click.UsageError("Name the campaign to play. --list shows them.")
    path = source and find(FileKind.CAMPAIGN, source)
    if listing:
        for entry in catalogue(FileKind.CAMPAIGN):
            facts = {"key": entry.path.stem, "name": entry.name}
            click.echo(json.dumps(facts) if as_json else printable(entry.path.stem))
    elif path and auto:
        _play_through(path, auto, opponent or "regular", 1 if seed is None else seed, fog, as_json)
    else:
        _open(path)


def _open(path: Path | None) -> None:
    from game.cli.window import open_window
    from game.files.campaigns.battles import check_battles
    from game.files.campaigns.read import read_campaign

    if path:
        warn(check_battles(read_campaign(path), path))
    open_window(routes.ToCampaigns(path))


def _play_through(
    path: Path, player: str, opponent: str, seed: int, fog: bool | None, as_json: bool
) -> None:
    from game.ai.ai_seats import PlayerError
    from game.ai.campaign import play_through
    from game.files.campaigns.battles import check_battles, shipped_company
    from game.files.campaigns.progress import begun
    from game.files.campaigns.read import read_campaign

    read, out = read_campaign(path), sys.stdout
    warn(check_battles(read, path))
    read = read if fog is None else msgspec.structs.replace(read, fog=fog)
    progress = begun(read, path, shipped_company(read, path), opponent)
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints mustn't spoil the JSON
            for line in play_through(progress, player, seed):
                verdict = {line.side: "won", None: "drawn"}.get(line.winner, "lost")
                words = (
                    f"{line.name}: {verdict} {line.score[line.side]}–{line.score[1 - line.side]}. "
                    f"Teams: {line.teams_before} − {line.teams_lost} lost + {line.teams_joined} "
                    f"joined = {line.teams_after}."
                ) + (f"\nThe campaign ends in {line.outcome}." if line.outcome else "")
                click.echo(msgspec.json.encode(line).decode() if as_json else printable(words), out)
    except PlayerError as error:
        raise click.ClickException(printable(f"{player} failed {error}")) from None
