"""A secret list, which the enemy learns a platoon at a time, as he meets each (14.1)."""

from msgspec.structs import replace

from game.rules.events import Identified
from game.world.components import Posting, Side
from game.world.store import World


def unidentified(world: World, side: Side) -> list[Identified]:
    """For each unit of its enemy that a side knows nothing of, the event that would tell it.

    Ask it of the whole world. An objective names its quarry, so that is never a secret.
    """
    if world.result or not (world.plan and world.plan.sides[1 - side].secret):
        return []
    knowledge = world.knowledge(side)
    met = {*knowledge.known, *knowledge.last_seen, *world.fate}
    met.update(*map(world.quarry_of, world.plan.objectives))
    found = []
    for teams in dict.fromkeys(map(world.platoon_teams, world.teams_of(1 - side))):
        if met.isdisjoint(teams):
            key, listed = world.teams[teams[0]].platoon, {it: world.teams[it] for it in teams}
            unit = replace(world.platoons[key], posting=Posting.UNKNOWN) if key else None
            found.append(Identified(side, listed, unit, world.leader[teams[0]]))
    return found


def identify(view: World, event: Identified) -> None:
    """Add a unit to a side's view. The lists keep their order, whichever was met first."""
    first, enemy = next(iter(event.listed)), 1 - event.side
    view.leader[first] = event.modifier
    if event.unit and (key := event.listed[first].platoon):
        platoons = (view.platoons | {key: event.unit}).items()
        view.platoons = dict(sorted(platoons, key=lambda pair: (pair[1].side, pair[1].number)))
    else:
        view.companies[enemy] = replace(view.companies[enemy], commander=first)
    numbers = {key: platoon.number for key, platoon in view.platoons.items()}
    teams = (view.teams | event.listed).items()
    view.teams = dict(
        sorted(teams, key=lambda pair: (pair[1].side, numbers.get(pair[1].platoon or "", 0)))
    )
