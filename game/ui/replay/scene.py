"""The replay screen: watch a battle again, and take it over at any point."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.ai.hints import hint
from game.ai.review.turning_points import TurningPoint
from game.battle.record.replay import DivergedError, cut
from game.battle.text.formatting import side_names, whose
from game.referee.match import Match
from game.referee.summary import line_up
from game.ui import kit
from game.ui.battle.hand_over import HandOver
from game.ui.kit import Box, Callback, Ui, theme
from game.ui.map.marks import Marks
from game.ui.replay.controls import draw_controls
from game.ui.replay.player import SPEEDS, ReplayPlayer
from game.ui.replay.take_over import ReplayTakeOver, take_over
from game.ui.shell import routes
from game.ui.shell.scene import Scene, Shell
from game.world.components import SIDES, Side

_SECRET = "Under fog, that must wait until the battle is over (14.1)."


class ReplayScene(Scene):
    def __init__(self, app: Shell, match: Match, point: TurningPoint | None = None) -> None:
        """The replay plays from the start, or else waits just before a turning point."""
        super().__init__(app)
        self._match, self._point = match, point
        viewer = match.lone_human if match.keeps_secrets else None
        self._unseated = match.shares_a_screen_under_fog
        if self._unseated:
            viewer = match.journal.battle.decision.side
        self.player = ReplayPlayer(app, match, viewer)
        if point:
            self.player.seek(point.moment.given)
            self._advice = _advice_at(match, point.moment.given)
        else:
            self.player.toggle()

    @property
    def busy(self) -> bool:
        return self.player.running or self.player.table.busy

    def update(self, dt: float) -> None:
        if self._unseated and self.player.viewer is not None:
            sit_down = partial(setattr, self, "_unseated", False)
            world, names = self._match.journal.battle.world, self._match.names
            hand_over = HandOver(self.app, world, names, self.player.viewer, sit_down, self._leave)
            self.app.push(hand_over)
        else:
            self.player.update(dt)

    def _leave(self) -> None:
        self.app.pop()
        self.back()

    def handle(self, event: pygame.Event) -> None:
        self.player.table.handle(event, self.ui)

    def actions(self) -> Mapping[str, Callback]:
        player = self.player
        return {
            **player.table.actions(),
            **{f"card_{n}": partial(self._set_speed, speed) for n, speed in enumerate(SPEEDS, 1)},
            "end_phase": player.toggle,
            "step_on": player.step_on,
            "step_back": player.step_back,
            "next_target": player.turn_on,
            "previous_target": player.turn_back,
            "confirm": self._offer_sides,
            "menu": self.app.to_menu,
        }

    @property
    def cites_rules(self) -> bool:
        return self.app.settings.full_dice

    def draw(self, ui: Ui) -> None:
        if self._unseated:
            return
        table, player = self.player.table, self.player
        panel = table.draw(ui, Marks(), self._prompt(), self.app.to_menu)
        draw_controls(ui, Box(table.deck), player)
        head = panel.cut_top(theme.ROW, 2)
        kit.button(ui, head.cut_right(104), "Back", self.back, action="back")
        ui.text(head, f"Replay: {self._match.title}", theme.Style(17, True), may_shorten=True)
        ui.text(panel.cut_top(20), line_up(self._match), theme.SMALL, may_shorten=True)
        place = kit.field(ui, panel, "Speed", 56)
        tip = "How fast the replay goes. At the fastest, nothing is animated."
        kit.choice(ui, place, "speed", SPEEDS, player.speed, self._set_speed, tip=tip)
        if self._match.journal.first_world.fog:
            self._draw_viewers(ui, kit.field(ui, panel, "Seen by", 56))
        row = panel.cut_top(theme.ROW, 12)
        if self._match.journal.battle.result:
            tip = "The score, the losses and the review."
            kit.button(ui, row.cut_right(104), "The result", self._show_result, tip=tip)
        kit.button(
            ui, row, "Take over from here", self._offer_sides, action="confirm",
            tip="Play on from this moment, as either side.", disabled=self._why_not(),
        )  # fmt: skip
        if self._point and player.replay.orders[player.place] == self._point.moment.given:
            self._draw_point(ui, panel, self._point)
        table.draw_pages(ui, panel)

    def _draw_point(self, ui: Ui, panel: Box, point: TurningPoint) -> None:
        ui.text(panel.cut_top(18, 2), "WHAT CAME NEXT", theme.SECTION)
        ui.paragraph(panel, point.text, theme.SMALL.tinted(theme.TEXT), 6, links=False)
        if self._advice:
            ui.paragraph(panel, self._advice, theme.SMALL.tinted(theme.ACCENT), 6, links=False)
        own = self._match.lone_human
        side = point.moment.side if own is None else own
        again = partial(take_over, self.app, self._match, point.moment.given, side)
        tip = "Play on from this moment, in a new battle. The dice stand as they did then."
        place = panel.cut_top(theme.ROW, 12)
        kit.button(ui, place, "Try again from here", again, primary=True, tip=tip)

    def _draw_viewers(self, ui: Ui, place: Box) -> None:
        world = self._match.journal.battle.world
        viewers: dict[Side | None, str] = {None: "The umpire"}
        viewers |= {side: whose(world, side, None).title() for side in SIDES}
        kit.choice(
            ui, place, "seen by", viewers, self.player.viewer, self.player.look_as,
            tip="The whole truth, or only what one side knew (14.1).",
            disabled=_SECRET if self._match.keeps_secrets else "",
        )  # fmt: skip

    def _prompt(self) -> str:
        player = self.player
        count = f"Order {player.place} of {player.replay.end}."
        if player.running:
            return f"{count} Playing."
        if player.at_end:
            over = self._match.journal.battle.result
            return f"{count} {'The battle is over.' if over else 'It was saved here.'}"
        return f"{count} Paused: play, step, drag along the timeline, or take over."

    def _why_not(self) -> str:
        if self._match.keeps_secrets:
            return _SECRET
        over = self.player.at_end and self._match.journal.battle.result
        return "The battle is over. Go back to an earlier moment first." if over else ""

    def _set_speed(self, speed: float) -> None:
        self.player.speed = speed

    def _show_result(self) -> None:
        self.player.running = False
        if isinstance(self.app.stack[-2].route, routes.ToResult):
            self.app.pop()
        else:
            self.app.push(routes.ToResult(self._match))

    def _offer_sides(self) -> None:
        if reason := self._why_not():
            self.app.refuse(reason)
            return
        self.player.seek(self.player.place)
        given = self.player.replay.orders[self.player.place]
        self.app.push(ReplayTakeOver(self.app, self._match, given))


def _advice_at(match: Match, given: int) -> str:
    """What master would have done; empty for an old save that no longer plays out as it did."""
    try:
        battle = cut(match.journal, given).battle
    except DivergedError:
        return ""
    advice, side = hint(battle.view()), battle.decision.side
    who = "your" if side == match.lone_human else f"{side_names(battle.world)[side]}'s"
    would = "the same" if advice.order == match.journal.entries[given].order else "otherwise"
    return f"In {who} place, master would do {would}: “{advice.reason}.”"
