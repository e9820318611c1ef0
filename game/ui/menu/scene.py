"""The main menu."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from game import __version__
from game.files.campaigns.folder import unfinished_campaign
from game.files.problems import FileError
from game.files.saves.retention import autosaves, can_continue, named_saves, unrecorded
from game.ui import kit, navigation
from game.ui.art.pictures import picture
from game.ui.kit import Box, Ui, theme
from game.ui.menu.picture import menu_picture
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


class MenuEntry(NamedTuple):
    group: Literal["Play", "Learn and make", "Game"]
    label: str
    opener: Callable[["App"], Scene]
    about: str
    unavailable: Callable[[], str] | None = None
    """Says why the entry can't be chosen now, if it can't. Keep it quick."""


def _nothing_to_continue() -> str:
    if can_continue() or unfinished_campaign():
        return ""
    return "There is no unfinished battle. Every battle saves itself."


_MAKE: Literal["Learn and make"] = "Learn and make"

ENTRIES = [
    MenuEntry(
        "Play",
        "Continue",
        navigation.continue_battle,
        "Go on with your last battle or campaign.",
        _nothing_to_continue,
    ),
    MenuEntry("Play", "Solo battle", navigation.lobby, "Play against the AI."),
    MenuEntry("Play", "Quick battle", navigation.quick_battle, "A fresh map, mission and enemy."),
    MenuEntry("Play", "Campaigns", navigation.campaigns, "Lead one company from battle to battle."),
    MenuEntry(
        "Play", "Hotseat", partial(navigation.lobby, mode="hotseat"), "Two players at one mouse."
    ),
    MenuEntry(
        "Play", "Play by file", partial(navigation.lobby, mode="by_file"), "Send turns to a friend."
    ),
    MenuEntry(
        "Play",
        "First battle",
        navigation.first_battle,
        "Learn in a guided fight of a quarter of an hour.",
    ),
    MenuEntry("Play", "Load", navigation.load, "Open a saved battle, or watch its replay."),
    MenuEntry(
        "Play", "Service record", navigation.service_record, "Every battle you have finished."
    ),
    MenuEntry(
        _MAKE, "Demonstrations", navigation.demos, "Watch a rule, step by step, and take over."
    ),
    MenuEntry(
        _MAKE, "Sandbox", navigation.sandbox, "Lay out any position, and try it with any dice."
    ),
    MenuEntry(_MAKE, "Odds lab", navigation.odds_lab, "Exact odds for any shot, under any rules."),
    MenuEntry(_MAKE, "Force builder", navigation.force_builder, "Make a company of your own."),
    MenuEntry(_MAKE, "Rules", navigation.rulebook, "The whole rulebook, searchable."),
    MenuEntry("Game", "Settings", navigation.settings, "Scale, colours, animation and sound."),
    MenuEntry("Game", "Keys", navigation.keys, "Every key, and what a counter's markers mean."),
]

_WIDTH = 440
_HEIGHT = 672
_FULL_WIDTH = 1
"""The first so many entries have a row each."""
_MOTTO = "Pin them down, then go round. A company-level wargame of the Second World War."


class MenuScene(Scene):
    def shown(self) -> None:
        if unrecorded():
            self._record_missed()
        self._reasons = {e.label: e.unavailable() if e.unavailable else "" for e in ENTRIES}
        ready = next(entry.label for entry in ENTRIES if not self._reasons[entry.label])
        self.main = (
            ready if named_saves() or autosaves() or unfinished_campaign() else "First battle"
        )

    def _record_missed(self) -> None:
        from game.files.saves.service_record import record_missed

        try:
            record_missed()
        except FileError as error:
            self.app.toast(f"A finished battle isn't in your service record yet. {error}")

    def draw(self, ui: Ui) -> None:
        view = ui.screen
        panel = view.cut_left(max(_WIDTH, view.w // 4), 0)
        ui.image(view, menu_picture(ui.pixels(view).size, ui.palette))
        ui.panel(panel)
        ui.fill(Box(panel).cut_right(2), theme.ACCENT)
        column = panel.centred(_WIDTH - 80, _HEIGHT)
        title = column.cut_top(64)
        ui.image(title.cut_left(60, 14), picture("icon", ui.px(60)))
        ui.text(title, "Heads Down", theme.Style(44, True))
        ui.paragraph(column, _MOTTO, theme.BODY.tinted(theme.QUIET), 4)
        ui.text(column.cut_bottom(18, 10), f"Version {__version__}", theme.SMALL)
        for group, entries in groupby(ENTRIES, lambda entry: entry.group):
            column.cut_top(10, 0)
            kit.section(ui, column, group)
            listed, alone = list(entries), _FULL_WIDTH * (group == "Play")
            self._draw_group(ui, column, listed[:alone], 1)
            self._draw_group(ui, column, listed[alone:], 2)
        kit.button(ui, column.cut_bottom(theme.ROW), "Quit", self.app.quit, align="left")

    def _draw_group(self, ui: Ui, column: Box, entries: list[MenuEntry], across: int) -> None:
        for start in range(0, len(entries), across):
            row = entries[start : start + across]
            for entry, box in zip(
                row, column.cut_top(theme.ROW, 6).columns(len(row), 6), strict=True
            ):
                kit.button(
                    ui,
                    box,
                    entry.label,
                    partial(self._open, entry),
                    primary=entry.label == self.main,
                    tip=entry.about,
                    disabled=self._reasons[entry.label],
                    align="left",
                )

    def dropped(self, path: Path) -> bool:
        """A file opens on the screen for its kind, over whatever was showing."""
        from game.files.kinds import FileKind, kind_of
        from game.files.saves.read import read_save

        kind = kind_of(path)
        if kind in (FileKind.SAVE, FileKind.PROGRESS):
            scene = navigation.resume(self.app, read_save(path))
        elif kind is FileKind.CAMPAIGN:
            scene = navigation.campaigns(self.app, path)
        elif kind is FileKind.DEMONSTRATION:
            scene = navigation.demo(self.app, path)
        else:
            scene = navigation.lobby(self.app, file=path)
        self.app.push(scene)
        return True

    def _open(self, entry: MenuEntry) -> None:
        self.app.push(entry.opener(self.app))
