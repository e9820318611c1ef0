"""The register of narrators: for each kind of event, the function that words it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.battle.text.formatting import Voice
from game.rules import events as ev
from game.world.components import Side, TeamId

E = TypeVar("E", bound=ev.Event)


class Words(NamedTuple):
    side: Side
    headline: str
    """What happened."""
    outcome: str = ""
    """How it came about, in a few words."""
    sum: str = ""
    """The whole working, with each modifier by name."""
    rule: str = ""


NARRATORS: dict[type[ev.Event], Callable[[Voice, Any], Words | None]] = {}


def narrates(narrator: Callable[[Voice, E], Words | None]) -> Callable[[Voice, E], Words | None]:
    NARRATORS[narrator.__annotations__["event"]] = narrator
    return narrator


def of_team(
    voice: Voice, team: TeamId, does: str, outcome: str = "", sum: str = "", rule: str = ""
) -> Words:
    return Words(voice.world.teams[team].side, f"{voice.team(team)} {does}", outcome, sum, rule)
