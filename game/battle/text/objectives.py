"""What each side is after, and how it stands, in a player's words (12.2)."""

from collections.abc import Iterator

from game.battle.text.formatting import Voice, counted
from game.board.hex_map import COMPASS
from game.rules.deployment import side_plan
from game.rules.missions.mission import ObjectiveState
from game.world.components import Side
from game.world.mission_plan import LateArrival
from game.world.objectives import AnyObjective


def task(voice: Voice, objective: AnyObjective) -> str:
    seeker, platoon = objective.seeker, voice.world.platoons.get(objective.quarry or "")
    words = objective.task.format(
        seeker=None if seeker is None else voice.label(seeker),
        quarry=platoon.name if platoon else _commander(voice, objective),
        leavers=counted(objective.leavers, "team"),
        way_out=objective.way_out and COMPASS[objective.way_out].lower(),
    )
    if objective.deadline is None:
        return words
    return f"{words} {'at' if objective.ground else 'by'} the end of turn {objective.deadline}"


def _commander(voice: Voice, objective: AnyObjective) -> str:
    names = (voice.world.teams[team].name for team in voice.world.quarry_of(objective))
    return next(filter(None, names), "the company commander")


def label(state: ObjectiveState) -> str:
    objective = state.objective
    words = objective.label.format(
        name=objective.name, points=objective.points, done=state.done, needed=state.needed
    )
    if objective.deadline is None:
        return words
    return f"{words} · {'settled' if state.settled else f'until turn {objective.deadline}'}"


def when_due(late: LateArrival) -> str:
    if late.roll == 1:
        return f"in turn {late.turn}"
    return f"from turn {late.turn}, on a roll of {late.roll}{'' if late.roll == 6 else ' or more'}"


def owner(voice: Voice, side: Side | None) -> str:
    if side is None:
        return "nobody's"
    return "yours" if side == voice.viewer else f"{_named(voice, side)}'s"


def _named(voice: Voice, side: Side) -> str:
    return voice.label(side) if voice.viewer is None else "the enemy"


def progress(voice: Voice, state: ObjectiveState) -> str:
    """An objective's task, and how far that has got."""
    so_far = f": {state.done} of {state.needed} so far" if state.needed else ""
    if state.settled and state.objective.deadline:
        so_far = ", and that is settled"
    return task(voice, state.objective) + so_far


def means(voice: Voice, side: Side) -> Iterator[str]:
    """What a side has to fight with, beside the teams that it starts with."""
    world, company = voice.world, voice.world.companies[side]
    if company.barrages:
        yield counted(company.barrages, "barrage")
    if company.smoke:
        yield counted(company.smoke, "smoke screen")
    plan = world.plan and side_plan(world, side)
    for feature, works in plan.works.items() if plan else ():
        count = works if isinstance(works, int) else len(works)
        yield f"{counted(count, 'hex', 'hexes')} of {feature}"
    late = plan.arrivals if plan else ()
    if world.list_is_secret(side):
        yield "a company of unknown strength"
    elif late and world.secret(side):
        yield f"{counted(len(late), 'platoon')} to come from turn {late[0].turn}"
    else:
        for arrival in late:
            yield f"{world.platoons[arrival.platoon].name} {when_due(arrival)}"
