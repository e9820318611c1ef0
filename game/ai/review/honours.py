"""Who did most for a side, and how its dice fell, each in a sentence."""

from collections import Counter

from game.battle.record.journal import Journal
from game.battle.record.luck import luck
from game.battle.record.statistics import team_records
from game.battle.text.formatting import Voice, counted, team_name
from game.world.components import Side, TeamId

HOW_MANY = 2


def did_most(journal: Journal, credits: Counter[TeamId], side: Side) -> str:
    """A sentence naming the teams whose orders added most to a side's chance of winning."""
    world, records = journal.battle.world, team_records(journal)
    best = [team for team, _ in (+credits).most_common() if world.teams[team].side == side]
    if not best:
        return "Nobody stood out."

    def deeds(team: TeamId) -> str:
        kills, left = records[team].kills, team in world.fate and not world.destroyed(team)
        told = ([f"destroyed {counted(kills, 'team')}"] if kills else []) + (
            ["got through"] if left else []
        )
        return team_name(world, team) + (f" ({', '.join(told)})" if told else "")

    words = f"{' and '.join(map(deeds, best[:HOW_MANY]))} did most."
    platoons = journal.first_world.platoons_of(side).values()
    totals = [
        (sum(credits[team] for team in platoon.teams), n) for n, platoon in enumerate(platoons)
    ]
    total, number = max(totals, default=(0, 0))
    if len(platoons) < 2 or total <= 0:
        return words
    led = list(platoons)[number]
    return f"{words} {team_name(world, led.command_team)} led the best platoon, {led.name}."


def dice_in_a_line(journal: Journal, voice: Voice) -> str:
    def fell(side: Side) -> str:
        deviations = luck(journal, side)
        how = "fair to" if abs(deviations) < 1 else "kind to" if deviations > 0 else "hard on"
        very = "very " if abs(deviations) >= 2 else ""
        return f"{very}{how} {voice.company(side)} ({deviations:+.1f})"

    first, second = map(fell, voice.sides)
    return f"The dice were {first} and {second}, in standard deviations."
