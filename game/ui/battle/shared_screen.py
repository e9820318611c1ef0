"""A battle under fog between two people at one screen, who take turns to sit at it."""

from functools import partial

from game.referee.connection import Follower
from game.ui.battle.briefing import Briefer
from game.ui.battle.framing import Framing
from game.ui.battle.hand_over import HandOver
from game.ui.battle.scene import BattleScene
from game.ui.battle.venue import Venue
from game.ui.kit import Callback, Ui
from game.ui.shell.scene import Shell


class SharedScreenScene(BattleScene):
    def __init__(self, app: Shell, venue: Venue) -> None:
        super().__init__(app, venue)
        self._briefers = {each: Briefer([each]) for each in self.followers}
        self._seated = False

    def update(self, dt: float) -> None:
        if self._seated:
            super().update(dt)
        else:
            self._hand_over(self.asked or self.watched)

    def ask(self, follower: Follower) -> None:
        if follower is self.watched:
            super().ask(follower)
        else:
            self._hand_over(follower)

    def menu_entries(self) -> dict[str, Callback]:
        return super().menu_entries() if self._seated else {"Save": self.venue.ask_to_save}

    def draw(self, ui: Ui) -> None:
        if self._seated:
            super().draw(ui)

    def _hand_over(self, follower: Follower) -> None:
        self._seated, sit_down = False, partial(self._sit_down, follower)
        world, names, side = follower.latest.view, self.terms.names, follower.terms.side or 0
        self.app.push(HandOver(self.app, world, names, side, sit_down, self.open_menu))

    def _sit_down(self, follower: Follower) -> None:
        """Seat the next player. Neither the last one's camera nor his selection is kept."""
        self._seated, self.briefer = True, self._briefers[follower]
        self._last_team, self.table.hurry = None, False
        self.framing = Framing(self.table.map.controls)
        self.watch(follower)
        self.table.map.camera.fit()
        self.replay_last_turn()
