"""Telling each person what the battle is for (11.1)."""

from game.battle.text.formatting import side_names
from game.files.match import HUMAN, Match
from game.rules.missions import mission_of
from game.ui.app import App
from game.world.components import SIDES, Phase


class Briefer:
    """A briefing is due as a new battle opens, and again when the attacker is known."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        world = match.journal.battle.world
        self.mission_due = world.phase is Phase.SET_UP and not match.journal.entries
        self._attacker = world.attacker

    @property
    def due(self) -> bool:
        return self.mission_due or self._match.journal.battle.world.attacker != self._attacker

    def brief(self) -> None:
        self.mission_due, self._attacker = False, self._match.journal.battle.world.attacker
        brief(self._app, self._match)


def brief(app: App, match: Match) -> None:
    """The mission until the initiative is rolled, and then each person's own orders."""
    top = match.journal.battle.top
    world = top.world
    if HUMAN not in match.sides:
        return
    if world.attacker is None or not any(match.briefings):
        app.tell("The mission", mission_of(world).briefing(top.rules))
        return
    # The last one told is on top, so the attacker reads first.
    for side in sorted(SIDES, key=lambda side: side == world.attacker):
        role = int(side != world.attacker)
        if match.sides[side] == HUMAN:
            title = f"You {('attack', 'defend')[role]}: {side_names(world)[side]}"
            app.tell(title, match.briefings[role])
