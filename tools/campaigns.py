"""Play each shipped campaign many times, and print how the company fares in each battle."""

from collections import defaultdict
from pathlib import Path
from statistics import median

import click

from game.ai.campaign import BattleLine, play_through
from game.ai.simulation.processes import in_processes
from game.ai.simulation.reports import WinShare
from game.ai.simulation.series import cores
from game.files.campaigns.battles import shipped_company
from game.files.campaigns.progress import begun
from game.files.campaigns.read import VICTORY, read_campaign
from game.files.folders import shipped


def run(path: Path, player: str, seed: int) -> list[BattleLine]:
    campaign = read_campaign(path)
    progress = begun(campaign, path, shipped_company(campaign, path), "regular")
    return list(play_through(progress, player, seed))


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--player", default="regular", show_default=True)
@click.option("--runs", type=click.IntRange(1), default=30, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first run.")
def main(names: tuple[str, ...], player: str, runs: int, seed: int) -> None:
    for path in sorted(shipped("assets", "campaigns").glob("*.toml")):
        if names and path.stem not in names:
            continue
        tasks = ((path, player, each) for each in range(seed, seed + runs))
        played = list(in_processes(run, tasks, cores()))
        victories = sum(lines[-1].outcome == VICTORY for lines in played)
        click.echo(f"{path.stem}: {player} wins {WinShare.of(victories, runs)}")
        battles = defaultdict(list)
        for lines in played:
            for place, line in enumerate(lines, 1):
                battles[place, line.name].append(line)
        for (place, name), lines in sorted(battles.items()):
            won = sum(line.winner == line.side for line in lines)
            teams = sorted(line.teams_before for line in lines)
            strength = f"{teams[0]} to {teams[-1]} teams, median {median(teams):g}"
            click.echo(f"  {place}. {name}: won {won} of {len(lines)}, with {strength}")


if __name__ == "__main__":
    main()
