"""A battle to watch: the map, the bars, the dice and the log, all drawn from events."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import pygame

from game.board.hexes import Hex
from game.files.maps.picture import Picture
from game.rules import events as ev
from game.rules.battlefield import Battlefield
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.app import App
from game.ui.battle import bars, roll_report
from game.ui.battle.log import Line
from game.ui.battle.log_panel import draw_log
from game.ui.battle.map_view import MapView
from game.ui.battle.marks import Marks, Ring, SightLine, Trail
from game.ui.battle.playback import TUMBLE, Animation, Playback, sound_of
from game.ui.kit import Box, Callback, Ui, Widget, theme
from game.world.store import World

PANEL_WIDTH = 360

_LINGER = 3.0
_NARROW_REPORT = 300
_ATTACKS = (ev.FiredForEffect, ev.SkillChecked)
_ANNOUNCED = (ev.TurnBegan, ev.RecceScored, ev.BattleEnded)


class BattleView:
    def __init__(
        self,
        app: App,
        battlefield: Battlefield,
        picture: Picture | None,
        world: World,
        panel_width: int = PANEL_WIDTH,
    ) -> None:
        self._app, self._panel_width = app, panel_width
        self.map = MapView(app, battlefield, picture)
        self.playback = Playback(battlefield, world, self._began)
        self.hurry = False
        """Play everything at once, until this is cleared."""
        self.follow = True
        """Keep what is playing in view."""
        self.floating_report = True
        """Off for a scene that puts `roll_report.draw_report` in its own panel."""
        self.menu_label = "Menu"
        self._report: int | None = None
        self._corner: str | None = None
        self._linger: float | None = None
        """How long the report has left; None for one that the player opened."""

    @property
    def top(self) -> Tabletop:
        """The table as shown, which lags the battle while events play."""
        return self.playback.top

    @property
    def playing(self) -> bool:
        return self.playback.playing

    @property
    def busy(self) -> bool:
        return self.playing or self.map.busy

    @property
    def tumbling(self) -> float | None:
        """How far the dice of the newest line have fallen, while they are in the air."""
        animation = self.playback.animation
        rolling = (
            animation
            and animation.line
            and animation.line.dice
            and not self._app.settings.reduced_motion
        )
        return (
            animation.progress / TUMBLE
            if animation and rolling and animation.progress < TUMBLE
            else None
        )

    def show(self, world: World, events: Iterable[ev.AnyEvent] = ()) -> None:
        """Cut to the world that these events make of this one, with them in the log."""
        self.playback.show(world, events)
        self.close_report()

    def take_back(self, events: int, world: World) -> None:
        """Cut to `world`, which is as things stood before the last so many events."""
        self.playback.take_back(events, world)
        self.close_report()

    def play(self, events: Iterable[ev.AnyEvent]) -> None:
        self.playback.play(events)
        if self.hurry or not self._app.settings.pace:
            self.playback.update(0, 0)

    def skip(self) -> None:
        self.playback.update(0, 0)

    def close_report(self) -> bool:
        """False if none was open."""
        was, self._report = self._report, None
        return was is not None

    def update(self, dt: float) -> None:
        self.map.update(dt)
        if self.playing:
            waiting = self.map.controls.gliding and not self.hurry
            self.playback.update(0 if waiting else dt, 0 if self.hurry else self._app.settings.pace)
        elif self._report is not None and self._linger is not None:
            self._linger -= dt
            if self._linger > 0:
                self._app.wake_in(self._linger)
            else:
                self.close_report()
                self._app.redraw()

    def actions(self) -> Mapping[str, Callback]:
        return self.map.actions()

    def handle(self, event: pygame.Event, ui: Ui) -> Hex | None:
        """The hex that was clicked, if any. A click while events play only skips them."""
        clicked = self.map.controls.handle(event, ui)
        if clicked and self.playing:
            self.skip()
            return None
        if clicked:
            self.close_report()
        return clicked

    def lay_out(self, ui: Ui) -> tuple[Box, Box, Box, Box]:
        """The top bar, the map, the bottom line and the side panel."""
        rest = ui.screen
        bar, panel = rest.cut_top(52, 0), rest.cut_right(self._panel_width, 0)
        return bar, rest, rest.cut_bottom(44, 0), panel

    def draw(self, ui: Ui, marks: Marks, prompt: str, menu: Callback) -> Box:
        """Draw all but the side panel's contents, and give its inside."""
        bar, board, line, panel = self.lay_out(ui)
        lines = self.playback.log.report(self._report) if self._report is not None else []
        if lines and self._linger is None:
            marks = _with_scene_of(marks, lines)
        self.map.draw(ui, board, self.playback, marks)
        top, now = self.top, (self.playback, self.playback.changes)
        ui.keep("Top bar", bar, now, lambda box: bars.top_bar(ui, box, top, self.menu_label, menu))
        ui.keep("Prompt", line, (now, prompt), lambda box: bars.bottom_line(ui, box, top, prompt))
        ui.panel(panel)
        if lines and self.floating_report:
            self._draw_report(ui, board, lines)
        if (
            (animation := self.playback.animation)
            and animation.line
            and isinstance(animation.event, _ANNOUNCED)
        ):
            _banner(ui, board, animation.line)
        return panel.inset(14, 10)

    def draw_log(self, ui: Ui, box: Box) -> None:
        log, chosen = self.playback.log, self._report
        count = len(log) - (self.tumbling is not None)
        state = self.playback, self.playback.changes, count, chosen
        ui.keep(
            "Log", box, state, lambda _: draw_log(ui, box, log, count, chosen, self._open_report)
        )

    def _open_report(self, number: int) -> None:
        line = self.playback.log[number]
        self._report, self._linger, self._corner = line.report, None, None
        if line.hexes:
            self.map.controls.bring_into_view(line.hexes)

    def _began(self, animation: Animation) -> None:
        at_once = self.hurry or not self._app.settings.pace
        if animation.line and (self.playback.log[animation.line.report].dice or not at_once):
            first = self.playback.log[animation.line.report]
            shown = first.dice or isinstance(first.event, ev.FiredForEffect)
            self._corner = self._corner if animation.line.report == self._report else None
            self._report, self._linger = animation.line.report if shown else None, _LINGER
        if animation.seconds and not self.hurry:
            if sound := sound_of(self.top, animation.event):
                self._app.play(sound)
            if self.follow and animation.hexes and not at_once:
                self.map.controls.bring_into_view(animation.hexes)

    def _clearest_corner(self, ui: Ui, room: Box, size: tuple[int, int], first: Line) -> str:
        """Clear of the action above all, then of other teams, with room for the report to grow."""

        def hidden(corner: str) -> tuple[int, ...]:
            covered = ui.pixels(_in_corner(room, size, corner).inflate(60, 160)).collidepoint
            groups = first.hexes, self.top.world.position.values()
            return tuple(
                sum(covered(self.map.camera.to_screen(at)) for at in its) for its in groups
            )

        return min(("topleft", "topright", "bottomleft", "bottomright"), key=hidden)

    def _draw_report(self, ui: Ui, board: Box, lines: list[Line]) -> None:
        room, margins = self.map.fit_into(ui, board)[0].inset(10), 2 * theme.MARGIN
        width = roll_report.WIDTH if isinstance(lines[0].event, _ATTACKS) else _NARROW_REPORT
        size = (
            width + margins + 12,
            min(room.h, roll_report.report_height(ui, lines, width) + margins),
        )
        if self._corner is None:
            self._corner = self._clearest_corner(ui, room, size, lines[0])
        box = _in_corner(room, size, self._corner)
        tumbling = self.tumbling if lines[-1] is self.playback.log[-1] else None
        closer = Widget(
            "Close the report", box, "", self.close_report, focusable=False, nested=True
        )
        with (
            ui.floating(box) as inside,
            kit.scroll_area(ui, inside, "Report", follow_end=True) as column,
        ):
            ui.add(closer)
            roll_report.draw_report(ui, column, self.top.rules, lines, tumbling)


def _in_corner(room: Box, size: tuple[int, int], corner: str) -> Box:
    return Box((0, 0), size).move_to(**{corner: getattr(room, corner)})


def _banner(ui: Ui, board: Box, line: Line) -> None:
    words = line.words
    width = max(ui.width(words.headline, theme.TITLE) + 30, ui.width(words.outcome)) + 60
    with ui.floating(board.centred(width, 96 if words.outcome else 72)) as inside:
        if words.outcome:
            ui.text(inside.cut_bottom(22, 0), words.outcome, align="centre", may_shorten=True)
        kit.side_badge(ui, inside.cut_left(26), words.side, 22)
        ui.text(inside, words.headline, theme.TITLE, "centre", may_shorten=True)


def _with_scene_of(marks: Marks, lines: list[Line]) -> Marks:
    marks = replace(marks, trails=[*marks.trails], lines=[*marks.lines], rings=[*marks.rings])
    for line in lines:
        if isinstance(line.event, ev.Moved | ev.Left):
            marks.trails.append(Trail(line.hexes, theme.LINK))
        elif len(line.hexes) == 2:
            marks.lines.append(SightLine(line.hexes[0], line.hexes[1]))
        marks.rings += (Ring(at, theme.LINK) for at in line.hexes[:1] + line.hexes[-1:])
    return marks
