"""Play each shipped campaign and the tour many times, and print how the company fares."""

from collections import Counter, defaultdict
from itertools import chain, repeat
from pathlib import Path
from statistics import mean

import click

from game.ai.campaign.play_through import BattleLine, play_through
from game.ai.simulation.processes import in_processes
from game.ai.simulation.reports import WinShare
from game.ai.simulation.series import cores
from game.files.campaigns.offer import NewCampaign, on_offer
from game.files.campaigns.tour import tour_path
from game.files.catalogue import COMPANIES, find
from game.files.kinds import FileKind
from game.rules.campaign.score import Grade

CONCEDES = "game.ai.simulation.tricks:Concedes"


def run(path: Path, player: str, seed: int, concedes: bool, company: str) -> list[BattleLine]:
    offer = NewCampaign(path, seed)
    if company:
        offer.use_company(find(FileKind.FORCE, company))
    players = chain([CONCEDES] * concedes, repeat(player))
    return list(play_through(offer.begun("regular"), players, seed))


def won(line: BattleLine) -> bool:
    return line.winner == line.side


def report(played: list[list[BattleLine]], by_mission: bool) -> None:
    endings = Counter(lines[-1].ending for lines in played)
    click.echo("  " + ", ".join(f"{endings[grade]} in {grade}" for grade in reversed(Grade)))
    later = [line for lines in played if all(map(won, lines[:2])) for line in lines[2:]]
    lost = sum(line.winner == 1 - line.side for line in later)
    click.echo(f"  after winning the first two, it loses {lost} of {len(later)} battles")
    battles = defaultdict(list)
    for lines in played:
        for place, line in enumerate(lines, 1):
            task = line.name.removeprefix("The ").split()[0]
            battles[task if by_mission else f"{place}. {line.name}"].append(line)
    for name, lines in sorted(battles.items()):
        losses = mean(line.teams_lost for line in lines)
        click.echo(f"  {name}: won {sum(map(won, lines))} of {len(lines)}, for {losses:.1f} teams")


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--player", default="regular", show_default=True)
@click.option("--concede", is_flag=True, help="It concedes its first battle.")
@click.option("--companies", is_flag=True, help="The shipped companies take the runs in turn.")
@click.option("--runs", type=click.IntRange(1), default=40, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="Of the first run.")
def main(
    names: tuple[str, ...], player: str, concede: bool, companies: bool, runs: int, seed: int
) -> None:
    brought = [COMPANIES[n % len(COMPANIES)] if companies else "" for n in range(runs)]
    for path in (entry.path for entry in on_offer() if not entry.own):
        if names and path.stem not in names:
            continue
        tasks = ((path, player, seed + n, concede, brought[n]) for n in range(runs))
        played = list(in_processes(run, tasks, cores()))
        victories = [lines[-1].outcome is Grade.VICTORY for lines in played]
        click.echo(f"{path.stem}: {player} wins {WinShare.of(sum(victories), runs)}")
        report(played, by_mission=path == tour_path())
        for company in COMPANIES if companies else ():
            its = [
                victory for victory, each in zip(victories, brought, strict=True) if each == company
            ]
            click.echo(f"  {company}: won {sum(its)} of {len(its)} campaigns")


if __name__ == "__main__":
    main()
