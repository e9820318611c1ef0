"""A battle in the window: people give orders, and the table plays the updates that follow."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

import pygame

from game.battle.orders import AnyOrder, Concede, EndPhase
from game.battle.state_machine import Battle
from game.battle.text.formatting import side_names
from game.referee.connection import Follower, why_no_undo
from game.referee.match import HUMAN
from game.referee.seats import Seat
from game.referee.standing_orders import StandingOrders
from game.referee.updates import Update
from game.rules.events import TurnBegan
from game.rules.missions import mission_of
from game.rules.refusal import RefusedError
from game.ui.battle.briefing import Briefer, Briefing
from game.ui.battle.framing import Framing
from game.ui.battle.menu import BattleMenu
from game.ui.battle.modes.decision_panel import DecisionPanel
from game.ui.battle.panels.cards import Card
from game.ui.battle.panels.side_panel import draw_buttons, draw_decider, draw_player
from game.ui.battle.reminders import Reminders
from game.ui.battle.table.table import Table
from game.ui.battle.unasked import Unasked
from game.ui.battle.venue import Venue
from game.ui.kit import Box, Callback, Ui
from game.ui.map.marks import Marks
from game.ui.shell import dialogs
from game.ui.shell.scene import Scene, Shell
from game.world.components import SIDES, Side, TeamId

_ORDERS_A_FRAME = 5
_PAUSE = 0.45
"""Seconds without a key that must pass between an animation and the answer to what follows it."""
_NO_REDO = "Nothing has been undone."
_ANSWERS = ("end_phase", "confirm", "decline", "next_team")


class BattleScene(Scene):
    def __init__(self, app: Shell, venue: Venue, table: Table | None = None) -> None:
        super().__init__(app)
        self.venue, self.rules = venue, venue.battlefield.rules
        self.followers = [Follower(each, venue.battlefield) for each in venue.connections]
        self.watched = self.followers[0]
        """The follower whose updates the table plays."""
        self.terms = self.watched.terms
        self.table = table or Table(app, venue.battlefield, venue.picture, self.terms.first_view)
        self.briefer = Briefer(self.followers)
        self.unasked = Unasked()
        self.decision_panel: DecisionPanel | None = None
        """The panel exists only while a person must decide and the table has caught up."""
        self.way_back = ""
        """The menu's entry for the screen beneath, if the battle was opened from one."""
        self._too_soon = 0.0
        """Seconds for which a key still only skips, in case it was meant for an animation."""
        self._last_team: TeamId | None = None
        self._reminders = Reminders(app)
        self.framing, self._paused = Framing(self.table.map.controls), False
        self._result_shown = self.over
        self.table.playback.viewer = self.terms.side if len(self.followers) == 1 else None
        self.table.playback.let_pass = self.watched.let_pass if len(self.followers) == 1 else ()
        if any(each.terms.has_played for each in self.followers):
            self._show_all()
        else:
            self.table.show(self.terms.first_view)
            self.table.play(self.watched.events)

    @property
    def over(self) -> bool:
        return self.watched.latest.view.result is not None

    @property
    def asked(self) -> Follower | None:
        """The person at this screen who must decide."""
        return next((each for each in self.followers if each.question), None)

    @property
    def cites_rules(self) -> bool:
        return self.table.full_dice

    @property
    def briefing(self) -> Briefing | None:
        """The briefing that is being read, which holds the battle up."""
        return next(iter(self.briefer.unread), None)

    def replay_last_turn(self) -> None:
        events, watcher = self.watched.events, self.table.playback.viewer
        enemy = 1 - (self.watched.latest.view.side if watcher is None else watcher)
        turns = ((n, event) for n, event in enumerate(events) if isinstance(event, TurnBegan))
        starts = [n for n, turn in turns if turn.side == enemy]
        if starts and not self.over:
            self.table.show(self.watched.terms.first_view, events[: starts[-1]])
            self.table.play(events[starts[-1] :])
            self.table.recap = self.table.playing

    def watch(self, follower: Follower) -> None:
        """Jump to the battle as it stands, as this follower's side knows it."""
        self.watched, self.table.playback.viewer = follower, follower.terms.side
        self._show_all()

    def _show_all(self) -> None:
        if truth := self.watched.latest.truth:
            self.table.playback.let_pass = ()  # the whole truth has other events between them
            self.table.show(truth.first_world, truth.events)
        else:
            self.table.show(self.watched.terms.first_view, self.watched.events)

    def receive(self) -> None:
        for follower in self.followers:
            for update in follower.receive():
                self._close_panel()
                if follower is self.watched:
                    self._play(update)

    def _play(self, update: Update) -> None:
        if update.taken_back:
            self.table.take_back(update.taken_back, update.view)
        if any(isinstance(event, TurnBegan) for event in update.events):
            self._last_team = None  # a selection would hide the trails of the turn that has ended
        if update.view.result:
            self.briefer.unread.clear()  # the enemy has conceded while it was being read
        self.table.follow = self.app.settings.follow_enemy or not self._others_turn
        self.table.play(update.events)

    @property
    def _others_turn(self) -> bool:
        """Whether the turn that the table shows is that of nobody at this screen."""
        return all(each.terms.side != self.table.tabletop.world.side for each in self.followers)

    # Giving orders

    def give(self, order: AnyOrder) -> None:
        """Give an order for the person who must decide or, if none must, for the watched one."""
        with self.refusals():
            if self.decision_panel:
                self.app.notices.dismiss(self.ui.mouse)
            (self.asked or self.watched).give(order)
            self._close_panel()
            self.receive()

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as refused:
            self.app.refuse(str(refused.refusal))

    def queue(self, orders: Seat) -> None:
        if self.decision_panel:
            self.unasked.queued[self.decision_panel.mode.side] = orders
            self._close_panel()

    def hold_fire_this_turn(self) -> None:
        with self.refusals():
            (self.asked or self.watched).hold_fire_this_turn()
            self._close_panel()
            self.receive()

    def set_standing(self, standing: StandingOrders) -> None:
        with self.refusals():
            (self.asked or self.watched).connection.set_standing(standing)

    def end_phase(self) -> None:
        if self.asked and self.asked.question:
            self._reminders.before_ending(self.asked.question, partial(self.give, EndPhase()))

    def _why_no_undo(self) -> str:
        if self.decision_panel and self.asked and self.asked.latest.to_undo:
            return ""
        return str(why_no_undo(self.watched.latest.view))

    def undo(self) -> None:
        if why_not := self._why_no_undo():
            self.app.refuse(why_not)
        elif asked := self.asked:
            undone = asked.latest.to_undo
            with self.refusals():
                asked.connection.undo()
            self.receive()
            self._last_team = getattr(undone, "team", None)

    @property
    def _to_redo(self) -> AnyOrder | None:
        return self.asked.latest.to_redo if self.decision_panel and self.asked else None

    def redo(self) -> None:
        if order := self._to_redo:
            self.give(order)
        else:
            self.app.refuse(_NO_REDO)

    # The loop

    @property
    def busy(self) -> bool:
        over = self.over and self._result_shown
        waiting = self.decision_panel is None and not (over or self._paused or self.briefing)
        thinking = self.decision_panel and self.decision_panel.thinking
        return bool(self.table.busy or waiting or thinking or self.pausing)

    @property
    def pausing(self) -> bool:
        return bool(self.decision_panel and self._too_soon)

    def update(self, dt: float) -> None:
        if self.table.playing and self._others_turn:
            self._too_soon = _PAUSE
        elif self.decision_panel:
            self._too_soon = max(0, self._too_soon - dt)
        self.table.update(dt)
        if self.decision_panel:
            self.decision_panel.update()
        tries = count()

        def go_on() -> bool:
            self.receive()
            return self._caught_up and not self.briefer.due and next(tries) < _ORDERS_A_FRAME

        self.venue.run_opponents(go_on)
        while go_on() and (asked := self.asked) and asked.question:
            if order := self.order_unasked(asked.question, asked.latest):
                self.give(order)
            else:
                self.ask(asked)
        if self._caught_up and self.over:
            if not self._result_shown:
                self._result_shown = True
                self.finish()
        elif self._caught_up and self.briefer.due:
            self._brief()

    def _brief(self) -> None:
        self.briefer.brief()
        if self.briefing:
            self._close_panel()
            self.table.map.controls.fit()
            self.app.redraw()

    def _read_on(self) -> None:
        del self.briefer.unread[:1]

    def order_unasked(self, question: Battle, update: Update) -> AnyOrder | None:
        return self.unasked.order(question, update)

    def finish(self) -> None:
        """Show the result of the battle that has just ended, with any fog lifted."""
        if self.watched.latest.truth:
            self.table.playback.viewer = self.terms.side if len(self.followers) == 1 else None
            self._show_all()
        if len(self.followers) == 1 and (result := self.watched.latest.view.result):
            self.app.play("victory" if result.winner == self.terms.side else "defeat")
        self.show_result()

    @property
    def _caught_up(self) -> bool:
        """Whether all that has happened is shown, and nothing holds the battle up."""
        waiting = self.decision_panel or self._paused or self.table.playing or self.briefing
        return not waiting and self.app.scene is self

    def ask(self, follower: Follower) -> None:
        """Open the decision panel for a person who must decide, once the table has caught up."""
        battle, standing = follower.question, follower.latest.standing
        assert battle is not None
        self.decision_panel = DecisionPanel(
            self, battle, standing, self.table.map.controls, self._last_team, self.terms.away
        )
        self.table.hurry = False
        self.table.pages.go_to = self._select
        hexes = self.decision_panel.mode.scene_of_action()
        if battle.decision.side != battle.world.side and hexes:
            self.table.close_report()  # it is of something else
        self.framing.look(battle, hexes, self.app.scale)
        if battle.decision.side != battle.world.side and battle.world.attacker is not None:
            self.app.play("alert")
        self.app.redraw()

    def _close_panel(self) -> None:
        if self.decision_panel:
            self._last_team, self.decision_panel = self.decision_panel.mode.picked.team, None

    def _skip(self) -> None:
        """Play at once all that comes before a person's next decision."""
        self.table.hurry = HUMAN in self.terms.players and not (
            self.decision_panel or self.briefing
        )
        self.table.skip()
        self._too_soon = _PAUSE

    def _select(self, team: TeamId) -> None:
        if self.decision_panel:
            self.decision_panel.mode.select(team)

    def handle(self, event: pygame.Event) -> None:
        clicked = self.table.handle(event, self.ui)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._step_back()
        elif clicked and self.decision_panel:
            self.decision_panel.mode.click(clicked, add=self.app.shift_held)

    def intercept(self, event: pygame.Event) -> bool:
        """Any click skips the animation. A click on a team also selects it afterwards."""
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        controls = self.table.map.controls
        if clicked and not (self.decision_panel or self.ui.pressed or controls.dragging):
            self._skip()
            if at := controls.pointed(self.ui):
                self._last_team = self.table.tabletop.occupancy.occupant.get(at, self._last_team)
        return False

    def actions(self) -> Mapping[str, Callback]:
        main = self.main_button().press
        own: dict[str, Callback] = {
            "end_phase": main,
            "confirm": self._read_on if self.briefing else self._skip,
            "next_team": self._skip,
            "undo": self.undo,
            "redo": self.redo,
            "save": self.venue.ask_to_save,
            "menu": self.open_menu,
            "hint": self._ask_for_hint,
        }
        deciding = self.decision_panel.actions() if self.decision_panel else {}
        skipping = dict.fromkeys(_ANSWERS, self._skip) if self.pausing else {}
        return {**self.table.actions(), **own, **deciding, **skipping}

    def _step_back(self) -> bool:
        panel = self.decision_panel
        return self.table.close_report() or bool(panel and panel.mode.back())

    def back(self) -> None:
        if self.briefing:
            self._read_on()
        elif not self._step_back():
            self.open_menu()

    def open_menu(self) -> None:
        terms = self.terms
        about = " against ".join(terms.names[side] or terms.players[side] for side in SIDES)
        self.app.push(BattleMenu(self.app, terms.title, about, self.menu_entries()))

    def menu_entries(self) -> dict[str, Callback]:
        entries: dict[str, Callback] = {"Save": self.venue.ask_to_save}
        entries["Briefing"] = self._brief
        alone = len(self.followers) == 1 and self.terms.side is not None
        if (self.decision_panel or alone) and not self.over:
            rule = mission_of(self.table.tabletop.world).wording.ending_rule
            words = f"The enemy scores as if your company had broken ({rule})."
            concede = partial(self.give, Concede())
            ask = dialogs.warn(self.app, "Concede?", words, "Concede", concede)
            entries["Concede"] = partial(self.app.push, ask)
        if self.way_back:
            entries[self.way_back] = self.app.pop
        return entries

    def show_result(self) -> None:
        self.app.notices.toasts.clear()  # or the battle's last news would cover the verdict
        self.app.push(self.venue.to_result())

    def save(self) -> None:
        self.venue.flush()

    def rescue(self) -> Path | None:
        return self.venue.rescue()

    def closed(self) -> None:
        self.venue.close()

    # Drawing

    def main_button(self) -> Card:
        if self.briefing:
            return Card("Understood", self._read_on)
        if self.decision_panel:
            main = self.decision_panel.mode.main()
            return main._replace(press=partial(self._unless_too_soon, main.press))
        if self.over and not self.table.playing:
            return Card("See the result", self.show_result)
        if HUMAN not in self.terms.players:
            toggle = partial(setattr, self, "_paused", not self._paused)
            return Card("Play on" if self._paused else "Pause", toggle)
        tip = "Show at once all that comes before your next decision."
        return Card("Skip", self._skip, tip=tip)

    def _unless_too_soon(self, press: Callback) -> None:
        (self._skip if self.pausing else press)()

    def prompt(self) -> str:
        if self.briefing:
            return "Read your orders. The numbers on the map are the places in them."
        if self.decision_panel:
            return self.decision_panel.mode.prompt()
        if self.over and not self.table.playing:
            return "The battle is over."
        if self.table.recap:
            return "This is a recap: it has all happened already. A click skips it."
        if self.app.scene is not self:
            return ""
        name = side_names(self.table.tabletop.world)[self._acting()]
        return "Paused." if self._paused else f"{name} is playing. A click skips ahead."

    def _acting(self) -> Side:
        follower = self.asked if self.decision_panel and self.asked else self.watched
        awaited = follower.latest.awaited
        hidden = self.table.tabletop.world.fog and not self.decision_panel
        if awaited is None or hidden or self.table.playing:
            return self.table.tabletop.world.side
        return awaited

    def marks(self) -> Marks:
        if self.briefing:
            return self.briefing.marks(self.table.tabletop)
        return self.decision_panel.offer()[1] if self.decision_panel else Marks()

    def draw(self, ui: Ui) -> None:
        board, _ = self.table.map.fit_into(ui, self.table.lay_out(ui)[1])
        if self.decision_panel:
            self.decision_panel.mode.pointed = self.table.map.controls.pointed(ui)
        panel = self.table.draw(ui, self.marks(), self.prompt(), self.open_menu)
        if self.briefing:
            draw_buttons(ui, panel, self.main_button(), [], lit=True)
            self.briefing.draw(ui, panel)
            return
        if len(self.followers) > 1 or not self.decision_panel:
            self._draw_whose(ui, panel.cut_top(26, 4), board)
        deciding = bool(self.decision_panel)
        draw_buttons(ui, panel, self.main_button(), self.lesser_buttons(), lit=deciding)
        self.draw_panel(ui, panel)

    def draw_panel(self, ui: Ui, panel: Box) -> None:
        if self.decision_panel:
            self.decision_panel.draw(ui, panel)
        self.table.draw_pages(ui, panel)

    def _draw_whose(self, ui: Ui, row: Box, board: Box) -> None:
        side = self._acting()
        name = side_names(self.table.tabletop.world)[side]
        if not self.decision_panel:
            player = self.terms.players[side]
            draw_player(ui, row, side, name if player == HUMAN else f"{player} · {name}")
            return
        decider = self.terms.names[side] or self.table.playback.voice.title(side)
        draw_decider(ui, row, side, f"To decide: {decider}")
        if len(self.followers) > 1:
            ui.outline(board, ui.palette.sides[side], 0, 5)

    def why_no_hint(self) -> str:
        return "" if self.decision_panel else "It isn't your decision."

    def _ask_for_hint(self) -> None:
        if why_not := self.why_no_hint():
            self.app.refuse(why_not)
        elif self.decision_panel:
            self.decision_panel.ask_for_hint()

    def lesser_buttons(self) -> list[Card]:
        return [
            Card("Undo", self.undo, action="undo", tip="Take back your last order.",
                 disabled=self._why_no_undo()),
            Card("Redo", self.redo, action="redo", disabled="" if self._to_redo else _NO_REDO),
            Card("Hint", self._ask_for_hint, action="hint",
                 tip="What the master AI would do, and why.",
                 disabled=self.why_no_hint()),
        ]  # fmt: skip
