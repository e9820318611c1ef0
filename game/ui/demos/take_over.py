"""The dialog that turns a demonstration into a battle."""

from collections.abc import Callable
from functools import partial

from game.ai.roster import ABOUT_LEVELS, LEVELS
from game.battle.text.formatting import side_names
from game.referee.match import HUMAN
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.scene import Shell
from game.world.components import SIDES, Side
from game.world.store import World

_WORDS = (
    "Play on from here with real dice. The demonstration waits for you, and you can come back "
    "to it at this step."
)
_LONGEST_NAME = 14


class DemoTakeOver(Dialog):
    extra_height = 2 * (theme.ROW + theme.GAP) + 12

    def __init__(
        self, app: Shell, world: World, side: Side, then: Callable[[tuple[str, str]], object]
    ) -> None:
        buttons = {"Cancel": None, "Play": lambda: then(self.players)}
        super().__init__(app, "Take over", _WORDS, buttons)
        self._names = side_names(world, _LONGEST_NAME)
        self.side: Side | None = side
        """The side that the player takes; None for both."""
        self.opponent = "regular"

    @property
    def players(self) -> tuple[str, str]:
        first, second = (HUMAN if self.side in (side, None) else self.opponent for side in SIDES)
        return first, second

    def draw_extra(self, ui: Ui, box: Box) -> None:
        sides = {0: self._names[0], 1: self._names[1], None: "Both"}
        row = kit.field(ui, box, "You play", 90)
        kit.choice(ui, row, "side", sides, self.side, partial(setattr, self, "side"))
        row, choose = kit.field(ui, box, "Against", 90), partial(setattr, self, "opponent")
        levels = {level: level.capitalize() for level in LEVELS}
        barred = "You give the orders for both sides." if self.side is None else ""
        kit.choice(
            ui, row, "opponent", levels, self.opponent, choose, tips=ABOUT_LEVELS, disabled=barred
        )
