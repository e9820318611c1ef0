"""A battle to watch: the map, the bars, the dice and the log, all drawn from events."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import pygame

from game.battle.text.outcomes import AttackEvent
from game.board.hexes import Hex
from game.board.picture import Picture
from game.rules import events as ev
from game.rules.battlefield import Battlefield
from game.rules.tabletop import Tabletop
from game.ui import kit
from game.ui.battle.panels import bars
from game.ui.battle.panels.pages import Pages
from game.ui.battle.playback.log import Line
from game.ui.battle.playback.playback import TUMBLE, Animation, Playback, sound_of
from game.ui.battle.table.table_map import TableMap
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.marks import Marks, Ring, SightLine, Trail
from game.ui.shell.scene import Shell
from game.world.components import Side
from game.world.store import World

PANEL_WIDTH = 360

_ANNOUNCED = (ev.TurnBegan, ev.RecceScored, ev.ObjectiveTaken, ev.DeadlinePassed, ev.BattleEnded)


class Table:
    """A table hides nothing that it is given. `viewer` only says whose teams are "your" teams."""

    def __init__(
        self,
        app: Shell,
        battlefield: Battlefield,
        picture: Picture | None,
        world: World,
        panel_width: int = PANEL_WIDTH,
        viewer: Side | None = None,
    ) -> None:
        self._app, self._panel_width = app, panel_width
        self.map = TableMap(app, battlefield, picture)
        self.playback = Playback(battlefield, world, self._began, viewer)
        self.pages = Pages(lambda hexes: self.map.controls.bring_into_view(hexes))
        self.hurry = False
        """While this is true, events play at once, with no animation."""
        self.follow = True
        """Whether the camera follows the events as they play."""
        self.gauges = bars.Gauges()
        self.menu_label = "Menu"
        self.recap = False
        """Whether the events that are playing are a recap of the enemy's last turn."""

    @property
    def tabletop(self) -> Tabletop:
        """The tabletop as shown, which lags behind the battle while events play."""
        return self.playback.tabletop

    @property
    def playing(self) -> bool:
        return self.playback.playing

    @property
    def busy(self) -> bool:
        return self.playing or self.map.busy

    @property
    def full_dice(self) -> bool:
        """Whether every roll is shown with its whole sum."""
        return self._app.settings.full_dice

    @property
    def tumbling(self) -> float | None:
        """How far the dice of the newest line have fallen, while they are in the air."""
        animation = self.playback.animation
        if not (animation and animation.line and animation.line.dice):
            return None
        in_the_air = animation.progress < TUMBLE and not self._app.settings.reduced_motion
        return animation.progress / TUMBLE if in_the_air else None

    def show(self, world: World, events: Iterable[ev.AnyEvent] = ()) -> None:
        """Jump to `world` with `events` applied and logged, without animating them."""
        self.playback.show(world, events)
        self.map.callouts.clear(losses=True)
        self.close_report()

    def take_back(self, events: int, world: World) -> None:
        """Jump back to `world`, and drop the last so many events from the log."""
        self.playback.take_back(events, world)
        self.map.callouts.clear(losses=True)
        self.close_report()

    def play(self, events: Iterable[ev.AnyEvent]) -> None:
        self.playback.full_dice = self.full_dice
        self.playback.play(events)
        if self.hurry or not self._app.settings.pace:
            self.playback.update(0, 0)

    def skip(self) -> None:
        """Show at once all that has happened. Only the words for losses stay."""
        self.playback.update(0, 0)
        self.map.callouts.clear(losses=False)

    def close_report(self) -> bool:
        """Close the open report. False if there was nothing to close."""
        return self.pages.close()

    def update(self, dt: float) -> None:
        self.map.update(dt)
        if self.playing:
            waiting = self.map.controls.gliding and not self.hurry
            self.playback.update(0 if waiting else dt, 0 if self.hurry else self._app.settings.pace)
        elif self.pages.report is not None and self.pages.linger is not None:
            self.pages.linger -= dt
            if self.pages.linger > 0:
                self._app.wake_in(self.pages.linger)
            else:
                self.close_report()
                self._app.redraw()
        self.recap &= self.playing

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
        marks = _with_scene_of(marks, self.pages.opened(self.playback), self.pages.pointed_out)
        animation = self.playback.animation
        self.map.draw(ui, board, self.playback, marks)
        tabletop, voice = self.tabletop, self.playback.voice
        now, gauges = (self.playback, self.playback.changes), self.gauges
        draw_bar = partial(bars.top_bar, ui, tabletop, gauges, self.menu_label, menu)
        ui.keep("Top bar", bar, now, draw_bar)
        ui.keep(
            "Prompt",
            line,
            (now, prompt),
            partial(bars.bottom_line, ui, tabletop, gauges, voice, prompt),
        )
        ui.panel(panel)
        if self.recap:
            _label_recap(ui, board)
        if animation and animation.line and isinstance(animation.event, _ANNOUNCED):
            _banner(ui, board, animation.line)
        return panel.inset(14, 10)

    def draw_pages(self, ui: Ui, box: Box) -> None:
        self.pages.draw(ui, box, self.playback, self.tumbling, self.full_dice)

    def _began(self, animation: Animation) -> None:
        at_once = self.hurry or not self._app.settings.pace
        self.pages.follow(self.playback, animation, at_once=at_once)
        loss = isinstance(animation.event, ev.Lost)
        if loss or not self.hurry:
            self.map.callouts.add(
                self.playback, self._app.palette, self._app.settings.pace * (not at_once)
            )
        if notice := _notice_of(animation):
            self._app.toast(notice)
        if animation.seconds and not self.hurry:
            sound = "alert" if animation.first_contact else sound_of(self.tabletop, animation.event)
            if sound:
                self._app.play(sound)
            if (self.follow or loss) and animation.hexes and not at_once:
                attack = isinstance(animation.event, AttackEvent)
                self.map.controls.bring_into_view(animation.hexes, all_of_them=attack)


def _notice_of(animation: Animation) -> str:
    """The words of a toast for an event that mustn't be missed, even if nothing is animated."""
    if not animation.line:
        return ""
    event, words = animation.event, animation.line.words
    if isinstance(event, ev.Lost | ev.GoneUnseen):
        return words.outcome and f"{words.outcome} (10.2)."
    if isinstance(event, ev.StoppedShort | ev.PlacingMoved):
        return f"{words.headline}: {words.outcome} ({words.rule})."
    return f"{words.headline}." if animation.first_contact else ""


def _label_recap(ui: Ui, board: Box) -> None:
    words = "RECAP · the enemy's last turn, as it was played"
    label = Box(board).cut_top(36).centred(ui.width(words, theme.STRONG) + 28, 28)
    ui.fill(label, theme.ACCENT, 14)
    ui.text(label, words, theme.STRONG.tinted(theme.INK), "centre")


def _banner(ui: Ui, board: Box, line: Line) -> None:
    words = line.words
    width = max(ui.width(words.headline, theme.TITLE) + 30, ui.width(words.outcome)) + 60
    height = 96 if words.outcome else 72
    places = Box(board).cut_top(height + 80), Box(board).cut_bottom(height + 80)
    banners = [place.centred(width, height) for place in places]
    with ui.floating(min(banners, key=lambda box: box.collidelist(ui.keep_clear) >= 0)) as inside:
        if words.outcome:
            ui.text(inside.cut_bottom(22, 0), words.outcome, align="centre", may_shorten=True)
        kit.side_badge(ui, inside.cut_left(26), words.side, 22)
        ui.text(inside, words.headline, theme.TITLE, "centre", may_shorten=True)


def _with_scene_of(marks: Marks, lines: list[Line], pointed_out: Sequence[Hex]) -> Marks:
    scene = Marks(rings=[Ring(at, theme.LINK) for at in pointed_out])
    for line in lines:
        if isinstance(line.event, ev.Moved | ev.Left):
            scene.trails.append(Trail(line.hexes, theme.LINK))
        elif len(line.hexes) == 2:
            scene.lines.append(SightLine(line.hexes[0], line.hexes[1]))
        scene.rings += (Ring(at, theme.LINK) for at in line.hexes[:1] + line.hexes[-1:])
    return marks.plus(scene)
