"""Between two people under fog: a screen that shows nothing, while they change seats."""

from collections.abc import Mapping

from game.battle.text.formatting import side_names
from game.ui import kit
from game.ui.kit import Callback, Ui, theme
from game.ui.shell.scene import Scene, Shell
from game.world.components import Phase, Side
from game.world.store import World


class HandOver(Scene):
    def __init__(
        self, app: Shell, world: World, names: tuple[str, str], side: Side, then: Callback,
        back: Callback,
    ) -> None:  # fmt: skip
        super().__init__(app)
        self._side, self._then, self._back = side, then, back
        self._name, self._other = (
            names[each] or side_names(world)[each] for each in (side, 1 - side)
        )
        turn = max(1, world.companies[side].turn)
        self._when = "Set-up" if world.phase is Phase.SET_UP else f"Turn {turn}"
        app.notices.toasts.clear()

    def actions(self) -> Mapping[str, Callback]:
        """The key that ends a phase is left out: an extra press would show the enemy's map."""
        return {"confirm": self._sit_down, "menu": self.back}

    def back(self) -> None:
        self._back()

    def _sit_down(self) -> None:
        self.app.pop()
        self._then()

    def draw(self, ui: Ui) -> None:
        colour = ui.palette.sides[self._side]
        ui.fill(ui.screen, theme.TABLE)
        box = ui.screen.centred(560, 250)
        ui.text(box.cut_top(24), f"{self._when} · fog of war", theme.SECTION, "centre")
        ui.fill(banner := box.cut_top(64, 16), colour, 0 if self._side else 18)
        style = theme.TITLE.tinted(theme.ink_on(colour))
        ui.text(banner.inset(16, 0), self._name, style, "centre", may_shorten=True)
        words = f"Change seats. {self._other} must look away."
        ui.text(box.cut_top(28, 24), words, align="centre", may_shorten=True)
        place = box.cut_top(48).centred(280, 48)
        kit.button(ui, place, "Show my side", self._sit_down, primary=True, action="confirm")
