"""`headsdown compare`: whether house rules change who wins."""

import json
from contextlib import closing
from pathlib import Path

import click

from game.ai.simulation.comparison import Comparison, Pair, play_pairs
from game.ai.simulation.series import GameError, Series, cores
from game.cli.options import PATH, fog_option, mission_option, warn
from game.cli.simulate import INTERRUPTED, MOST_JOBS, ai_name, with_progress
from game.files.problems import printable
from game.rules.missions.stock import MissionName


@click.command(epilog="Example: headsdown compare mirror --rules first-edition --games 200")
@click.argument("scenario", default="probing-attack")
@click.option(
    "--rules", "house_rules", type=PATH, required=True, metavar="FILE",
    help="The house rules to try.",
)  # fmt: skip
@click.option(
    "--games", type=click.IntRange(1, 100_000), default=100, show_default=True, metavar="N",
    help="How many to play each way.",
)  # fmt: skip
@click.option(
    "--sides", nargs=2, default=("regular", "regular"), show_default=True, metavar="A B",
    callback=lambda _, __, names: tuple(map(ai_name, names)), help="The two AIs.",
)  # fmt: skip
@click.option(
    "--seed", type=int, default=1, show_default=True, metavar="N", help="The first game's seed."
)
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Games to play at once.")
@mission_option
@fog_option
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def compare(
    scenario: str,
    house_rules: Path,
    games: int,
    sides: tuple[str, str],
    seed: int,
    jobs: int | None,
    mission: MissionName | None,
    fog: bool | None,
    as_json: bool,
) -> None:
    """Play the same seeds without and with house rules. Ctrl-C stops, and keeps those so far."""
    without = Series(scenario, sides, seed, mission=mission, fog=fog)
    # The companies stay the same, whatever the rules make them cost.
    changed = without._replace(house_rules=house_rules, any_cost=True)
    plain, loaded = without.load(), changed.load()
    warn(plain.warnings)
    if loaded.rules == plain.rules:
        warn([f"{printable(str(house_rules))} changes nothing in this scenario."])
    pairs: list[Pair] = []
    jobs = min(jobs or cores(), MOST_JOBS)
    try:
        with closing(play_pairs(without, changed, games, jobs)) as played:
            pairs.extend(with_progress(played, games))
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(pairs)} of {games} games.", err=True)
    except GameError as error:
        raise click.ClickException(printable(str(error))) from None
    if pairs:
        _answer(Comparison.of(pairs), plain.forces[0].name, as_json)
    if len(pairs) < games:
        raise click.exceptions.Exit(INTERRUPTED)


def _answer(found: Comparison, first_side: str, as_json: bool) -> None:
    facts = {
        "games": found.games,
        "without": round(found.without, 4),
        "with": round(found.changed, 4),
        "difference": round(found.difference, 4),
        "interval": [round(end, 4) for end in found.interval],
    }
    click.echo(json.dumps(facts) if as_json else printable("\n".join(found.in_words(first_side))))
