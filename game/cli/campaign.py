"""`headsdown campaign`: open a campaign, list them, or have an AI play one through."""

import json
import sys
from contextlib import redirect_stdout
from itertools import repeat
from pathlib import Path

import click
import msgspec

from game.ai.ai_seats import PlayerError
from game.ai.campaign.play_through import BattleLine, play_through
from game.ai.roster import LEVELS
from game.battle.text.formatting import signed_or_zero
from game.cli.options import PATH, warn
from game.cli.simulate import ai_name
from game.files.campaigns.offer import NewCampaign, on_offer, source_of
from game.files.campaigns.progress import Progress
from game.files.campaigns.tour import TOUR
from game.files.catalogue import find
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
    "--opponent", type=click.Choice(list(LEVELS), case_sensitive=False), metavar="LEVEL",
    help="With --auto, who plays the enemy: recruit, regular (the default), veteran or master.",
)  # fmt: skip
@click.option(
    "--company", type=PATH, metavar="FORCE",
    help="With --auto, a company in place of the campaign's own, by name or path.",
)  # fmt: skip
@click.option(
    "--seed", type=int, metavar="N",
    help="Deals a tour. With --auto it fixes the dice too, and is 1 unless given.",
)  # fmt: skip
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
    company: Path | None,
    seed: int | None,
    fog: bool | None,
    as_json: bool,
) -> None:
    """Open a campaign, by name or path, or `tour` for one that is dealt from a seed.

    With neither, open the list of them.
    """
    touring = str(source).casefold() == TOUR
    if not auto and (opponent or company or fog is not None or (seed is not None and not touring)):
        raise click.UsageError("--opponent, --company, --seed and --fog go with --auto.")
    if as_json and not (auto or listing):
        raise click.UsageError("--json goes with --auto or --list.")
    if listing and (source or auto):
        raise click.UsageError("--list goes by itself.")
    if auto and not source:
        raise click.UsageError("Name the campaign to play. --list shows them.")
    path = source and source_of(source)
    if listing:
        for entry in on_offer():
            facts = {"key": entry.path.stem, "name": entry.name}
            click.echo(json.dumps(facts) if as_json else printable(entry.path.stem))
    elif path and auto:
        seed = 1 if seed is None else seed
        offer = NewCampaign(path, seed)
        if company:
            offer.use_company(find(FileKind.FORCE, company))
        offer.fog = offer.fog if fog is None else fog
        warn(offer.warnings())
        _play_through(offer.begun(opponent or "regular"), auto, seed, as_json)
    else:
        from game.cli.window import open_window

        if path:
            warn(NewCampaign(path, seed or 0).warnings())
        open_window(routes.ToCampaigns(path, seed))


def _play_through(progress: Progress, player: str, seed: int, as_json: bool) -> None:
    out = sys.stdout
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints mustn't spoil the JSON
            for line in play_through(progress, repeat(player), seed):
                text = msgspec.json.encode(line).decode() if as_json else printable(_in_words(line))
                click.echo(text, out)
    except PlayerError as error:
        raise click.ClickException(printable(f"{player} failed {error}")) from None


def _in_words(line: BattleLine) -> str:
    fared = {line.side: f"a {line.verdict} victory", None: "a draw"}
    words = (
        f"{line.name}: {fared.get(line.winner, f'a {line.verdict} defeat')}, "
        f"{line.score[line.side]}–{line.score[1 - line.side]}. "
        f"Campaign score: {signed_or_zero(line.campaign_score)}. "
        f"Teams: {line.teams_before} − {line.teams_lost} lost + {line.teams_joined} joined = "
        f"{line.teams_after}."
    )
    return f"{words}\nThe campaign ends in {line.ending}." if line.ending else words
