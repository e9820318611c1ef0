"""Telling each person what the battle is for (11.1)."""

from game.battle.text.formatting import counted, side_names
from game.files.match import HUMAN, Match
from game.ui.app import App
from game.world.components import SIDES, Phase

_MISSION = (
    "Two companies on the march are about to meet. There are two ways to score.\n\n"
    "Recce platoons that leave by the enemy's edge take points from a shared pool of {pool}, and "
    "more if they were never hit. When it is empty, the battle ends (11.6).\n\n"
    "Or break the enemy company, by destroying half of the platoons that it has brought on. Its "
    "recce points still count against you, so you can break it and lose (11.7).\n\n"
    "After {turns}, recce points decide."
)


class Briefer:
    """A briefing is due as a new battle opens, and again when the attacker is known."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        world = match.journal.battle.world
        self.mission_due = world.phase is Phase.SET_UP and not match.journal.entries
        self._attacker = world.attacker

    def brief_if_due(self) -> bool:
        attacker = self._match.journal.battle.world.attacker
        due = self.mission_due or attacker != self._attacker
        if due:
            self.mission_due, self._attacker = False, attacker
            brief(self._app, self._match)
        return due


def brief(app: App, match: Match) -> None:
    """The mission until the initiative is rolled, and then each person's own orders."""
    world, mission = match.journal.battle.world, match.journal.battle.top.rules.mission
    if HUMAN not in match.sides:
        return
    if world.attacker is None or not any(match.briefings):
        turns = counted(mission.turn_limit, "turn")
        app.tell("The mission", _MISSION.format(pool=mission.recce_pool, turns=turns))
        return
    # The last one told is on top, so the attacker reads first.
    for side in sorted(SIDES, key=lambda side: side == world.attacker):
        role = int(side != world.attacker)
        if match.sides[side] == HUMAN:
            title = f"{side_names(world)[side]}: you {('attack', 'defend')[role]}"
            app.tell(title, match.briefings[role])
