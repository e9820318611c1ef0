"""The narrators for fog of war (14)."""

from game.battle.text.formatting import Voice, counted
from game.battle.text.narrators import Words, narrates, of_team
from game.rules import events as ev
from game.world.components import Feature, State


@narrates
def _sighted(voice: Voice, event: ev.Sighted) -> Words | None:
    headline = f"Contact: {voice.team(event.team)} at {event.at}"
    return Words(1 - event.side, headline, rule="14.1") if event.new else None


@narrates
def _identified(voice: Voice, event: ev.Identified) -> Words | None:
    if event.unit is None:
        return None
    headline = f"Identified: enemy platoon {event.unit.number} ({event.unit.name})"
    return Words(1 - event.side, headline, counted(len(event.listed), "team"), rule="14.1")


@narrates
def _works_seen(voice: Voice, event: ev.WorksSeen) -> Words | None:
    if event.feature is not Feature.MINES or not event.there:
        return None
    return Words(event.side, f"{voice.company(event.side)} finds mines at {event.at}", rule="14.1")


@narrates
def _stopped_short(voice: Voice, event: ev.StoppedShort) -> Words:
    enemy, world = voice.team(event.enemy), voice.world
    if event.gait is ev.Gait.CHARGE:
        why = f"{enemy} stands in its way"
    elif event.gait is ev.Gait.DOUBLE:
        why = f"{enemy} is too near to go on At the Double"
    elif world.state_of(event.team) is State.PINNED:
        why = f"it is pinned, and would come closer to {enemy}"
    else:
        why = f"it would come next to {enemy}"
    return of_team(voice, event.team, "stops short", why, rule="14.2")


@narrates
def _placing_moved(voice: Voice, event: ev.PlacingMoved) -> Words:
    why = f"something unknown keeps it from {event.wanted}"
    return Words(event.side, f"Placed at {event.at} instead", why, rule="14.2")
