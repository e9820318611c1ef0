"""Play each lesson as its coach advises, and again without each of its ideas."""

import click
from msgspec.structs import replace

from game.ai.officer.doctrine import MASTER
from game.ai.officer.officer import Officer
from game.ai.simulation.reports import WinShare
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.files.course import PLAYER, Lesson, lessons
from game.referee.seats import Seat, run
from game.ui.first_battle.coach import advice_at
from game.ui.first_battle.enemy import Sparring


def coached(battle: Battle) -> o.AnyOrder | None:
    return advice_at(battle).order


def without(*kinds: type[o.Order], **habits: bool) -> Seat:
    """`master`, with these habits changed, who passes rather than give these kinds of order."""
    officer = Officer(replace(MASTER, **habits))

    def seat(battle: Battle) -> o.AnyOrder:
        if isinstance(order := officer.choose(battle), kinds):
            return battle.legal_orders().only(o.EndPhase, o.Decline)[0]
        return order

    return seat


PLAYERS: list[dict[str, Seat]] = [
    {"no suppression": without(suppression=False), "no charge": without(o.Charge)},
    {"no area fire, barrage or smoke": without(support=False, area_fire=False)},
    {"no counters": without(o.Counter), "no scouts through": without(o.Leave)},
]


def wins(lesson: Lesson, seat: Seat, seed: int) -> bool:
    journal = lesson.start(seed).journal
    run(journal, [seat, Sparring()], journal.give)
    assert journal.battle.result
    return journal.battle.result.winner == PLAYER


@click.command(help=__doc__)
@click.argument("numbers", nargs=-1, type=click.IntRange(1, len(PLAYERS)))
@click.option("--games", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True)
def main(numbers: tuple[int, ...], games: int, seed: int) -> None:
    for number in numbers or range(1, len(PLAYERS) + 1):
        lesson = lessons()[number - 1]
        for name, seat in {"coached": coached, **PLAYERS[number - 1]}.items():
            won = sum(wins(lesson, seat, seed + game) for game in range(games))
            click.echo(f"| {lesson.title} | {name} | {WinShare.of(won, games)} |")


if __name__ == "__main__":
    main()
