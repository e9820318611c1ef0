"""From a finished battle to the result that a campaign takes back (15.2)."""

from collections import Counter
from collections.abc import Sequence

from game.battle.record.journal import Journal
from game.battle.record.statistics import team_records
from game.rules.campaign.aftermath import BattleOutcome, PlatoonOutcome
from game.rules.events import ExitCounted, RecceScored
from game.world.components import Fate, PlatoonId, Side, TeamId


def battle_outcome(journal: Journal, side: Side, chosen: Sequence[int]) -> BattleOutcome:
    """`chosen` has the place in the company of each platoon that the side brought.

    Any further platoons of the side were only attached to it for the battle.
    """
    world, records, scored = journal.battle.world, team_records(journal), _scored(journal)
    assert world.result is not None

    def lost(team: TeamId | None) -> Fate | None:
        fate = world.fate.get(team or "")
        return fate if fate in (Fate.ELIMINATED, Fate.SURRENDERED) else None

    platoons = {}
    for number, (key, platoon) in zip(chosen, world.platoons_of(side).items(), strict=False):
        teams = platoon.teams
        leaders = [team for team in teams if team in world.leader and lost(team) and lost(teams[0])]
        platoons[number] = PlatoonOutcome(
            any(records[team].fielded for team in teams),
            tuple(place for place, team in enumerate(teams) if lost(team)),
            len(leaders),
            sum(records[team].kills for team in teams),
            scored[key],
            lost(teams[0]),
        )
    commander = world.companies[side].commander
    return BattleOutcome(world.result.winner == side, lost(commander), platoons)


def _scored(journal: Journal) -> Counter[PlatoonId | None]:
    """What each platoon scored: recce points, and one for each team that left for an objective."""
    teams, scored = journal.first_world.teams, Counter[PlatoonId | None]()
    for event in journal.events():
        if isinstance(event, RecceScored):
            scored[event.platoon] += event.points
        elif isinstance(event, ExitCounted):
            scored[teams[event.team].platoon] += 1
    return scored
