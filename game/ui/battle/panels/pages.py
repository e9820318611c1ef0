"""The lower part of the side panel: the overview, the log, or one roll's report over them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from game.battle.text.formatting import Voice
from game.battle.text.objectives import owner, progress
from game.battle.text.outcomes import AttackEvent
from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.ui import kit
from game.ui.art.pictures import flag
from game.ui.battle.panels import roll_report
from game.ui.battle.panels.log_panel import draw_log, entry_words
from game.ui.battle.panels.prospects import score_if_ended
from game.ui.battle.panels.roster import draw_roster
from game.ui.battle.playback.last_turn import News
from game.ui.battle.playback.log import Line
from game.ui.battle.playback.playback import Animation, Playback
from game.ui.kit import Box, Ui, Widget, theme
from game.world.components import Phase, TeamId

Page = Literal["Overview", "Log"]

_PAGES: dict[Page, str] = {
    "Overview": "The enemy's last turn, and how both companies stand.",
    "Log": "All that has happened, with its dice.",
}
_LINGER = 3.0
_LEAST = 90
_NEWS = theme.Style(13)


class Pages:
    """The pages lie beside the map, so that a report never covers the teams that it is about."""

    def __init__(self, look_at: Callable[[Sequence[Hex]], object]) -> None:
        self._look_at = look_at
        self.page: Page = "Overview"
        self.go_to: Callable[[TeamId], object] = lambda team: None
        """This is called when a team is clicked in the roster, after the map has moved to it."""
        self.report: int | None = None
        self.linger: float | None = None
        """Seconds until the report closes; None for one that the player opened."""
        self.pointed_out: Sequence[Hex] = ()
        """The hexes of the line or the team that was last clicked."""

    def close(self) -> bool:
        """Close the report, and clear its rings from the map. False if neither was showing."""
        had = self.report is not None or bool(self.pointed_out)
        self.report, self.pointed_out = None, ()
        return had

    def follow(self, playback: Playback, animation: Animation, *, at_once: bool) -> None:
        """Show each roll as it is made. Only attacks are worth showing once they are over."""
        if animation.line:
            first = playback.log[animation.line.report]
            attack = isinstance(first.event, AttackEvent | ev.Shelled)
            shown = attack or (first.dice and not at_once)
            self.report, self.linger = first.report if shown else None, _LINGER if attack else 0
            self.pointed_out = ()

    def opened(self, playback: Playback) -> list[Line]:
        """The report that the player opened, if any."""
        asked = self.report is not None and self.linger is None
        return playback.log.report(self.report or 0) if asked else []

    def draw(
        self, ui: Ui, box: Box, playback: Playback, tumbling: float | None, full: bool
    ) -> None:
        """With `full`, or if the player opened it, a report has its whole sum."""
        if box.h >= _LEAST:
            state = (
                playback,
                playback.changes,
                self.page,
                self.report,
                self.linger is None,
                tumbling,
            )
            ui.keep("Pages", box, state, lambda box: self._draw(ui, box, playback, tumbling, full))

    def _draw_report(
        self,
        ui: Ui,
        box: Box,
        playback: Playback,
        lines: list[Line],
        tumbling: float | None,
        full: bool,
    ) -> None:
        head, full = box.cut_top(24, 4), full or self.linger is None
        kit.button(ui, head.cut_right(70, 4), "Close", self.close, name="Close the report")
        if not full:
            tip = "Open the modifiers, the fire table and the rules. Settings can keep them open."
            kit.button(
                ui,
                head.cut_right(120),
                "Show the sum",
                partial(self._open, playback, lines[0].report),
                tip=tip,
            )
        ui.text(head, "THE DICE", theme.SECTION)
        newest = lines[-1] is playback.log[-1]
        spin = tumbling if newest else None
        # Nothing is said until all of it is known. Its room is kept, so that nothing jumps.
        unsettled = spin is not None or (newest and playback.to_come)
        outcome = "" if unsettled else entry_words(playback.voice, lines)[0]
        height = max(2 * theme.STRONG.line, ui.height(outcome, box.w - 16, theme.STRONG))
        with kit.scroll_area(ui, box, "Report") as column:
            ui.paragraph(column.cut_top(height, 4), outcome, theme.STRONG, 0, links=False)
            if full:
                with ui.citing_rules():
                    roll_report.draw_report(ui, column, playback.tabletop.rules, lines, spin)
            else:
                roll_report.draw_brief(ui, column, lines, spin)

    def _draw(
        self, ui: Ui, box: Box, playback: Playback, tumbling: float | None, full: bool
    ) -> None:
        log = playback.log
        if self.report is not None and (lines := log.report(self.report)):
            self._draw_report(ui, box, playback, lines, tumbling, full)
            return
        head = box.cut_top(24, 4)
        self._draw_tabs(ui, head)
        if self.page == "Log":
            unsettled = log and (tumbling is not None or playback.to_come)
            count = log[-1].report if unsettled else len(log)
            draw_log(ui, box, playback.voice, log, count, partial(self._open, playback), full)
        else:
            with kit.scroll_area(ui, box, "Overview") as column:
                self._draw_overview(ui, column, playback)

    def _draw_tabs(self, ui: Ui, row: Box) -> None:
        for (page, tip), tab in zip(_PAGES.items(), row.columns(len(_PAGES), 0), strict=True):
            widget = ui.add(Widget(f"{page} tab", tab, tip, partial(setattr, self, "page", page)))
            shown = page == self.page
            ui.fill(tab.cut_bottom(2, 0), theme.TEXT if shown else theme.CONTROL)
            lit = shown or widget.name == ui.hovered
            ui.text(tab, page, theme.Style(14, shown, theme.TEXT if lit else theme.QUIET), "centre")
            ui.ring(widget)

    def _draw_overview(self, ui: Ui, column: Box, playback: Playback) -> None:
        tabletop, voice, last = playback.tabletop, playback.voice, playback.last_turn
        if news := last.news():
            ui.text(column.cut_top(18, 1), last.title.upper(), theme.SECTION)
            for number, item in enumerate(news, 1):
                self._draw_news(ui, column, number, item)
            column.cut_top(6, 0)
        if tabletop.world.phase is not Phase.SET_UP and not tabletop.world.result:
            words = f"If it ended now: {score_if_ended(voice, tabletop)}"
            ui.text(column.cut_top(18, 4), words, theme.SECTION)
        for state in mission_of(tabletop.world).objectives(tabletop):
            self._draw_objective(ui, column, voice, state)
        draw_roster(ui, column, voice, tabletop, partial(self._go_to, playback))

    def _draw_objective(self, ui: Ui, column: Box, voice: Voice, state: ObjectiveState) -> None:
        objective, row = state.objective, column.cut_top(18, 0)
        press = partial(self._point_out, [objective.ground]) if objective.ground else None
        tip = f"{progress(voice, state)} (12.2)."
        name = f"objective {objective.name}"
        ui.add(Widget(name, Box(row), tip, press, focusable=False, nested=True))
        colour = ui.palette.of_objective(state.owner)
        ui.image(row.cut_left(16, 4), flag(ui.px(16), colour))
        whose = f"{owner(voice, state.owner)} · {objective.points}"
        ui.text(row.cut_right(ui.width(whose, _NEWS)), whose, _NEWS)
        ui.text(row, objective.name, _NEWS, may_shorten=True)
        if state.needed:
            ui.paragraph(column, progress(voice, state), theme.SMALL, 0, links=False)
        column.cut_top(3, 0)

    def _draw_news(self, ui: Ui, column: Box, number: int, news: News) -> None:
        style = _NEWS.tinted(ui.palette.bad) if news.grave else _NEWS
        row = column.cut_top(ui.height(news.words, column.w, style), 0)
        if news.hexes:
            tip, press = "Click to see where.", partial(self._point_out, news.hexes)
            widget = ui.add(Widget(f"news {number}", row, tip, press, nested=True))
            if widget.name in (ui.hovered, ui.focus):
                ui.fill(row, theme.CARD, 4)
        ui.paragraph(row, news.words, style, 0, links=False)

    def _point_out(self, hexes: Sequence[Hex]) -> None:
        self.pointed_out = hexes
        self._look_at(hexes)

    def _go_to(self, playback: Playback, team: TeamId) -> None:
        self._point_out([playback.tabletop.world.where(team)])
        self.go_to(team)

    def _open(self, playback: Playback, number: int) -> None:
        self.report, self.linger = number, None
        if hexes := playback.log[number].hexes:
            self._look_at(hexes)
