"""A demonstration, a step at a time."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import pygame

from game.files.demos import catalogue
from game.files.demos.demo import Demo
from game.files.demos.playing import Played, play, take_over
from game.files.demos.read import read_demo
from game.files.scenario import fresh_seed
from game.rules.events import AreaFired, SkillChecked
from game.ui import kit
from game.ui.battle.panels import roll_report
from game.ui.demos import notes
from game.ui.demos.marks import marks_of
from game.ui.demos.table import DemoTable, gauges_for
from game.ui.demos.take_over import DemoTakeOver
from game.ui.kit import Box, Callback, Ui, Widget, theme
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell

_MOST_PIPS = 14
_OVER = "The battle is over at this step. Go back a step to take over."


def open_demo(app: Shell, demo: Demo | str | Path, house_rules: Path | None = None) -> "DemoScene":
    """A string names a demonstration in the catalogue. Raises FileError."""
    read = demo if isinstance(demo, Demo) else read_demo(catalogue.find(demo), house_rules)
    return DemoScene(app, read)


class DemoScene(Scene):
    def __init__(self, app: Shell, demo: Demo) -> None:
        super().__init__(app)
        self.demo, self.rules = demo, demo.battlefield.rules
        self.steps = list(play(demo))
        self.following = catalogue.after(demo.file) if demo.file else None
        self.table = DemoTable(app, demo, self.steps[0].before)
        self.table.gauges = gauges_for(demo, self.steps)
        self.go_to(0, animate=True)

    @property
    def played(self) -> Played:
        return self.steps[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.steps) - 1

    def go_to(self, index: int, *, animate: bool = False) -> None:
        self.index = index
        self.ui.scrolls.clear()
        self.table.look_as(self.played.step.show.view)
        self.table.show(self.played.before, () if animate else self.played.events)
        if animate:
            self.table.play(self.played.events)

    def step_on(self) -> None:
        if not self.at_end:
            self.go_to(self.index + 1, animate=True)

    def step_back(self) -> None:
        if self.index:
            self.go_to(self.index - 1)

    def go_on(self) -> None:
        """Go to the next step or, unlike `step_on`, on from the last one to what follows."""
        if not self.at_end:
            self.step_on()
        elif self.following:
            self.app.replace(open_demo(self.app, self.following.file, self.demo.house_rules))
        else:
            self.back()

    def actions(self) -> Mapping[str, Callback]:
        steps = {"step_on": self.step_on, "step_back": self.step_back, "end_phase": self.go_on}
        return {**self.table.actions(), **steps, "menu": self.back}

    def handle(self, event: pygame.Event) -> None:
        self.table.handle(event, self.ui)

    def update(self, dt: float) -> None:
        self.table.update(dt)

    @property
    def busy(self) -> bool:
        return self.table.busy

    def draw(self, ui: Ui) -> None:
        table = self.table
        marks = marks_of(table.tabletop, self.played, table.playback.log, not table.playing)
        panel = table.draw(ui, marks, self._prompt(), self.back)
        table.draw_caption(ui, self.played.step.caption)
        ui.text(panel.cut_top(30, 4), self.demo.title, theme.HEADING, may_shorten=True)
        self._draw_progress(ui, panel.cut_top(26, 12))
        self._draw_buttons(ui, panel.cut_bottom(2 * theme.ROW + 12))
        follow = table.playing and not self.played.differences
        with kit.scroll_area(ui, panel, "Dice", follow_end=follow) as column:
            self._draw_notes(ui, column, column.top + panel.h)

    def _prompt(self) -> str:
        house_rules = self.demo.house_rules
        words = f"Step {self.index + 1} of {len(self.steps)}."
        if self.played.step.position is not None:
            words += " The table is set out afresh."
        return f"{words} House rules: {house_rules.name}." if house_rules else words

    def _draw_progress(self, ui: Ui, row: Box) -> None:
        count = len(self.steps)
        if count > _MOST_PIPS:
            kit.slider(ui, row, "step", self.index, (0, count - 1), self.go_to)
            return
        for index, place in enumerate(row.columns(count, 4)):
            press = partial(self.go_to, index, animate=True)
            pip = ui.add(Widget(f"step {index + 1}", place, f"Go to step {index + 1}.", press))
            face = theme.HOVER if index < self.index or ui.hovered == pip.name else theme.CARD
            face = theme.ACCENT if index == self.index else face
            ui.fill(place, face, 5)
            style = theme.Style(13, index == self.index, theme.ink_on(face))
            ui.text(place, str(index + 1), style, "centre")
            ui.ring(pip, 5)

    def _draw_notes(self, ui: Ui, column: Box, bottom: int) -> None:
        """Draw the dice first. The teams that the step is about get whatever room is left."""
        played, table, log = self.played, self.table, self.table.playback.log
        if played.differences:
            notes.difference(ui, column, self.demo, played)
        teams = list(played.step.show.teams)
        for line in log:
            tumbling = table.tumbling if line is log[-1] else None
            roll_report.draw_report(ui, column, self.rules, [line], tumbling)
            if isinstance(line.event, SkillChecked | AreaFired) and tumbling is None:
                notes.check_scale(ui, column, line.event)
                teams += line.event.team, getattr(line.event, "target", line.event.team)
        if table.playing:
            return
        if played.refusal:
            notes.notice(ui, column, "Not allowed", str(played.refusal), ui.palette.bad)
        for team in dict.fromkeys(teams):
            if column.top + notes.TEAM_CARD + theme.GAP <= bottom:
                notes.team_card(ui, column, table.tabletop, team)
        if not log and not played.refusal:
            notes.about(ui, column, self.demo)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        again, mine = box.cut_top(theme.ROW).columns(2)
        replay = partial(self.go_to, self.index, animate=True)
        still = "" if self.played.events else "Nothing moves in this step."
        kit.button(ui, again, "Show it again", replay, tip="Play this step again.", disabled=still)
        tip, over = "Play on from here, with real dice.", _OVER if self.played.after.result else ""
        kit.button(ui, mine, "Take over", self._ask_to_take_over, tip=tip, disabled=over)
        first = "" if self.index else "This is the first step."
        back = box.cut_left(130)
        kit.button(ui, back, "Previous", self.step_back, action="step_back", disabled=first)
        label, tip = "Next step", ""
        if self.at_end and self.following:
            label, tip = "Next demonstration", self.following.title
        elif self.at_end:
            label = "Finish"
        kit.button(ui, box, label, self.go_on, primary=True, action="end_phase", tip=tip)

    def _ask_to_take_over(self) -> None:
        self.table.skip()
        waiting, world = self.played.waiting_for, self.played.after
        side = waiting.side if waiting else world.side
        self.app.push(DemoTakeOver(self.app, world, side, self._take_over))

    def _take_over(self, players: tuple[str, str]) -> None:
        match = take_over(self.demo, self.played, players, fresh_seed())
        self.app.push(routes.ToBattle(match, way_back="Back to the lesson"))
