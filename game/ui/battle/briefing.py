"""Telling each person what the battle is for (11.1, 12.1)."""

from collections.abc import Sequence

from game.battle.text.formatting import Voice, side_names
from game.battle.text.objectives import means, owner, progress
from game.files.match import HUMAN, Match
from game.rules.fog.view import world_seen_by
from game.rules.missions import mission_of
from game.ui.app import App
from game.world.components import SIDES, Phase, Side


class Briefer:
    """A briefing is due as a new battle opens, and again if only then is the attacker known."""

    def __init__(self, app: App, match: Match, readers: Sequence[Side] = SIDES) -> None:
        self._app, self._match, self._readers = app, match, readers
        world = match.journal.battle.world
        self.mission_due = bool(world.plan or world.phase is Phase.SET_UP) and not any(
            entry.side in readers for entry in match.journal.entries
        )
        self._attacker = _first_side(match)

    @property
    def due(self) -> bool:
        return self.mission_due or _first_side(self._match) != self._attacker

    def brief(self) -> None:
        self.mission_due, self._attacker = False, _first_side(self._match)
        _brief(self._app, self._match, self._readers)


def _first_side(match: Match) -> Side | None:
    world = match.journal.battle.world
    return world.plan.first if world.plan else world.attacker


def _fog(match: Match) -> str:
    return (
        "Fog of war: you see only the enemies that your teams can pick out. Men who keep still "
        "show only from close by, and recce finds them first. No move can be undone (14.1)."
    ) * bool(match.journal.battle.world.fog)


def _orders(match: Match, side: Side) -> str:
    """A side's own briefing, with the objectives and what each side has been given."""
    top = match.journal.battle.top
    voice, mission = Voice(world_seen_by(top.world, side), top.rules, side), mission_of(top.world)
    objectives = (
        f"{its.objective.name}, worth {its.objective.points}, is {owner(voice, its.owner)}. "
        f"{progress(voice, its)}."
        for its in mission.objectives(top)
    )
    given = (
        f"{'You have' if each == side else 'The enemy has'} {', '.join(words)}."
        for each in voice.sides
        if (words := list(means(voice, each)))
    )
    own = match.briefings[side != _first_side(match)]
    parts = (own, "\n".join(objectives), "\n".join(given), mission.briefing(top), _fog(match))
    return "\n\n".join(filter(None, parts))


def _brief(app: App, match: Match, readers: Sequence[Side]) -> None:
    """The mission until the initiative is rolled, and then each person's own orders."""
    top = match.journal.battle.top
    world = top.world
    if HUMAN not in match.sides:
        return
    first = _first_side(match)
    if not world.plan and (first is None or not any(match.briefings)):
        app.tell("The mission", f"{mission_of(world).briefing(top)}\n\n{_fog(match)}".strip())
        return
    # The last one told is on top, so the attacker reads first.
    for side in sorted(readers, key=lambda side: side == first):
        role, name = int(side != first), side_names(world)[side]
        if match.sides[side] == HUMAN and world.plan:
            app.tell(f"Your orders: {name}", _orders(match, side))
        elif match.sides[side] == HUMAN:
            app.tell(f"You {('attack', 'defend')[role]}: {name}", match.briefings[role])
