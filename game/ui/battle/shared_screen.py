"""A battle under fog between two people at one screen, who take turns to sit at it."""

from functools import partial

from game.files.match import Match
from game.ui.app import App
from game.ui.battle.briefing import Briefer
from game.ui.battle.hand_over import HandOver
from game.ui.battle.scene import BattleScene
from game.ui.kit import Callback, Ui
from game.world.components import SIDES, Side


class SharedScreenScene(BattleScene):
    away = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self._briefers = [Briefer(app, match, (side,)) for side in SIDES]
        self._seated: Side | None = None

    def update(self, dt: float) -> None:
        if self._seated is None:
            self._hand_over(self.battle.decision.side)
        else:
            super().update(dt)

    def ask(self, side: Side) -> None:
        if side == self._seated:
            super().ask(side)
        else:
            self._hand_over(side)

    def menu_entries(self) -> dict[str, Callback]:
        return {"Save": self.saves.ask_to_save} if self._seated is None else super().menu_entries()

    def draw(self, ui: Ui) -> None:
        if self._seated is not None:
            super().draw(ui)

    def _hand_over(self, side: Side) -> None:
        self._seated = None
        sit_down = partial(self._sit_down, side)
        self.app.push(HandOver(self.app, self.match, side, sit_down, self.open_menu))

    def _sit_down(self, side: Side) -> None:
        """Nothing of the last player's stays: not his camera, nor his selection."""
        self._seated, self.briefer = side, self._briefers[side]
        self._last_team, self._zoomed, self.view.hurry = None, False, False
        self.show_side(side)
        self.view.map.camera.fit()
        self.replay_last_turn()
