"""The main menu."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from game import __version__
from game.files.campaigns.folder import unfinished_campaign
from game.files.problems import FileError
from game.files.saves.retention import autosaves, can_continue, named_saves, unrecorded
from game.ui import kit
from game.ui.art.pictures import picture
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.menu.picture import menu_picture
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell


class MenuEntry(NamedTuple):
    group: Literal["Play", "Learn and make", "Game"]
    label: str
    route: routes.Route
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
        routes.ToNewestSave(),
        "Go on with your last battle or campaign.",
        _nothing_to_continue,
    ),
    MenuEntry("Play", "Solo battle", routes.ToLobby(), "Play against the AI."),
    MenuEntry("Play", "Quick battle", routes.ToQuickBattle(), "A fresh map, mission and enemy."),
    MenuEntry("Play", "Campaigns", routes.ToCampaigns(), "Lead one company from battle to battle."),
    MenuEntry("Play", "Hotseat", routes.ToLobby("hotseat"), "Two players at one mouse."),
    MenuEntry("Play", "Online battles", routes.ToOnlineBattles(), "Host, join, or take your turn."),
    MenuEntry(
        "Play",
        "First battle",
        routes.ToLesson(),
        "Learn by playing: three short battles, with a coach.",
    ),
    MenuEntry("Play", "Load", routes.ToSaves(), "Open a saved battle, or watch its replay."),
    MenuEntry(
        "Play", "Service record", routes.ToSaves("record"), "Every battle you have finished."
    ),
    MenuEntry(
        _MAKE, "Demonstrations", routes.ToDemos(), "Watch a rule, step by step, and take over."
    ),
    MenuEntry(
        _MAKE, "Sandbox", routes.ToSandbox(), "Lay out any position, and try it with any dice."
    ),
    MenuEntry(_MAKE, "Odds lab", routes.ToOddsLab(), "Exact odds for any shot, under any rules."),
    MenuEntry(_MAKE, "Force builder", routes.ToForceBuilder(), "Make a company of your own."),
    MenuEntry(_MAKE, "Rules", routes.ToRules(), "The whole rulebook, searchable."),
    MenuEntry("Game", "Settings", routes.ToSettings(), "Scale, colours, animation and sound."),
    MenuEntry("Game", "Keys", routes.ToKeys(), "Every key, and what a team's markers mean."),
]

_WIDTH = 440
_HEIGHT = 672
_FULL_WIDTH = 1
"""The first so many entries have a row each."""
_MOTTO = "Pin them down, then go round. A company-level wargame of the Second World War."


class MenuScene(Scene):
    def __init__(self, app: Shell, once_shown: Callback) -> None:
        super().__init__(app)
        self._once_shown = once_shown

    def shown(self) -> None:
        if unrecorded():
            self._record_missed()
        self._reasons = {e.label: e.unavailable() if e.unavailable else "" for e in ENTRIES}
        ready = next(entry.label for entry in ENTRIES if not self._reasons[entry.label])
        has_played = named_saves() or autosaves() or unfinished_campaign()
        self.main = ready if has_played else "First battle"

    def _record_missed(self) -> None:
        from game.files.saves.service_record import record_missed

        try:
            record_missed()
        except FileError as error:
            self.app.toast(f"A finished battle isn't in your service record yet. {error}")

    def draw(self, ui: Ui) -> None:
        if not ui.appeared("(menu)"):
            self.app.soon(self._once_shown)
        screen = ui.screen
        panel = screen.cut_left(max(_WIDTH, screen.w // 4), 0)
        ui.image(screen, menu_picture(ui.pixels(screen).size, ui.palette))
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
            boxes = column.cut_top(theme.ROW, 6).columns(len(row), 6)
            for entry, box in zip(row, boxes, strict=True):
                kit.button(
                    ui,
                    box,
                    entry.label,
                    partial(self.app.push, entry.route),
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
            self.app.push(routes.ToSavedBattle(read_save(path)))
        elif kind is FileKind.CAMPAIGN:
            self.app.push(routes.ToCampaigns(path))
        else:
            demo = kind is FileKind.DEMONSTRATION
            self.app.push(routes.ToDemo(path) if demo else routes.ToLobby(file=path))
        return True
