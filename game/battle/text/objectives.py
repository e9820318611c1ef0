"""What each side is after, and how it stands, in a player's words (12.2)."""

from collections.abc import Iterator

from game.battle.text.formatting import Voice, counted
from game.rules.missions.mission import ObjectiveState
from game.world.components import Side
from game.world.objectives import AnyObjective


def task(voice: Voice, objective: AnyObjective) -> str:
    seeker, quarry = objective.seeker, objective.quarry
    return objective.task.format(
        seeker=None if seeker is None else voice.label(seeker),
        quarry=quarry and voice.world.platoons[quarry].name,
        leavers=counted(objective.leavers, "team"),
        way_out=objective.way_out,
    )


def label(state: ObjectiveState) -> str:
    objective = state.objective
    return objective.label.format(
        name=objective.name, points=objective.points, done=state.done, needed=state.needed
    )


def owner(voice: Voice, side: Side | None) -> str:
    if side is None:
        return "nobody's"
    return "yours" if side == voice.viewer else f"{_named(voice, side)}'s"


def _named(voice: Voice, side: Side) -> str:
    return voice.label(side) if voice.viewer is None else "the enemy"


def progress(voice: Voice, state: ObjectiveState) -> str:
    """An objective's task, and how far that has got."""
    so_far = f": {state.done} of {state.needed} so far" if state.needed else ""
    return task(voice, state.objective) + so_far


def means(voice: Voice, side: Side) -> Iterator[str]:
    """What a side has to fight with, beside the teams that it starts with."""
    world, company = voice.world, voice.world.companies[side]
    if company.barrages:
        yield counted(company.barrages, "barrage")
    if company.smoke:
        yield counted(company.smoke, "smoke screen")
    plan = world.plan and world.plan.sides[side]
    for feature, works in plan.works.items() if plan else ():
        count = works if isinstance(works, int) else len(works)
        yield f"{counted(count, 'hex', 'hexes')} of {feature}"
    late = plan.arrivals if plan else ()
    if late and world.secret(side):
        yield f"{counted(len(late), 'platoon')} to come from turn {late[0].turn}"
    else:
        for arrival in late:
            yield f"{world.platoons[arrival.platoon].name} in turn {arrival.turn}"
