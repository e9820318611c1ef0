"""Telling each person what the battle is for (11.1, 12.1)."""

from collections.abc import Sequence

from game.battle.text.formatting import Voice, side_names
from game.battle.text.objectives import means, owner, progress
from game.referee.connection import Follower
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.ui.shell.scene import Shell
from game.world.components import Phase, Side
from game.world.store import World


class Briefer:
    """A briefing is due as a new battle opens, and again once the attacker is decided."""

    def __init__(self, app: Shell, followers: Sequence[Follower]) -> None:
        self._app, self._followers = app, followers
        tabletop = followers[0].tabletop
        self._objectives = bool(mission_of(tabletop.world).objectives(tabletop))
        fresh = not any(each.terms.has_played for each in followers)
        self.mission_due = fresh and (self._objectives or tabletop.world.phase is Phase.SET_UP)
        self._briefed_with = self._first_side

    @property
    def _first_side(self) -> Side | None:
        world = self._followers[0].latest.view
        return mission_of(world).first_side(world)

    @property
    def due(self) -> bool:
        return self.mission_due or self._first_side != self._briefed_with

    def brief(self) -> None:
        """Tell the mission or, once the roles are known, each person's own orders."""
        self.mission_due, self._briefed_with = False, (first := self._first_side)
        tabletop, terms = self._followers[0].tabletop, self._followers[0].terms
        world, tell = tabletop.world, self._app.tell
        if terms.side is None:
            return
        if not self._objectives and (first is None or not any(terms.briefings)):
            tell("The mission", f"{mission_of(world).briefing(tabletop)}\n\n{_fog(world)}".strip())
            return
        # The last one told is on top, so the attacker reads first.
        for reader in sorted(self._followers, key=lambda each: each.terms.side == first):
            side = reader.terms.side or 0
            role, name = int(side != first), side_names(world)[side]
            if self._objectives:
                tell(f"Your orders: {name}", _orders(reader.tabletop, side, terms.briefings[role]))
            else:
                tell(f"You {('attack', 'defend')[role]}: {name}", terms.briefings[role])


def _fog(world: World) -> str:
    words = (
        "Fog of war: you see only the enemies that your teams can pick out. Men who keep still "
        "show only from close by, and recce finds them first. No move can be undone (14.1)."
    )
    return words if world.fog else ""


def _orders(tabletop: Tabletop, side: Side, own: str) -> str:
    """A side's own briefing, with the objectives and what each side has been given."""
    world = tabletop.world
    voice, mission = Voice(world, tabletop.rules, side), mission_of(world)
    objectives = (
        f"{state.objective.name}, worth {state.objective.points}, is {owner(voice, state.owner)}. "
        f"{progress(voice, state)}."
        for state in mission.objectives(tabletop)
    )
    given = (
        f"{'You have' if each == side else 'The enemy has'} {', '.join(words)}."
        for each in voice.sides
        if (words := list(means(voice, each)))
    )
    parts = (own, "\n".join(objectives), "\n".join(given), mission.briefing(tabletop), _fog(world))
    return "\n\n".join(filter(None, parts))
