"""The menu over a battle."""

from collections.abc import Mapping
from functools import partial

from game.ui import kit
from game.ui.kit import Callback, Ui, theme
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell

_WIDTH = 320


class BattleMenu(Scene):
    """`entries` are added to the usual ones. The menu closes before it calls an entry."""

    modal = True

    def __init__(self, app: Shell, title: str, about: str, entries: Mapping[str, Callback]) -> None:
        super().__init__(app)
        self._title, self._about = title, about
        self._entries: dict[str, Callback] = {
            "Resume": lambda: None,
            **entries,
            "Rules": app.open_rules,
            "Keys and markers": app.open_help,
            "Settings": lambda: app.push(routes.ToSettings()),
            "Main menu": app.to_menu,
            "Quit": app.quit,
        }
        self.ui.focus = "Resume"

    def draw(self, ui: Ui) -> None:
        height = 2 * theme.MARGIN + 52 + len(self._entries) * (theme.ROW + 6)
        with ui.floating(ui.screen.centred(_WIDTH, height)) as column:
            ui.text(column.cut_top(28, 0), self._title, theme.HEADING, "centre", may_shorten=True)
            ui.text(column.cut_top(20), self._about, theme.SMALL, "centre", may_shorten=True)
            for label, then in self._entries.items():
                box = column.cut_top(theme.ROW, 6)
                kit.button(ui, box, label, partial(self._choose, then), primary=label == "Resume")

    def _choose(self, then: Callback) -> None:
        self.app.pop()
        then()
