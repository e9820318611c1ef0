"""A battle in the window: people and AIs give orders, and the view plays what follows."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from pathlib import Path

import pygame

from game.ai.ai_seats import PlayerError
from game.ai.person_seat import PersonSeat
from game.ai.roster import make_player
from game.battle.decisions import PlaceTeams, PlaceWorks
from game.battle.loop import Seat, run
from game.battle.orders import AnyOrder, Concede, EndPhase
from game.battle.record.journal import Entry
from game.battle.state_machine import Battle
from game.battle.text.formatting import side_names
from game.board.hexes import Hex
from game.files.match import HUMAN, Match
from game.files.problems import printable
from game.rules.data import RulesData
from game.rules.events import TurnBegan
from game.rules.refusal import RefusedError
from game.ui import dialogs, navigation
from game.ui.app import App
from game.ui.battle.background import BackgroundSeat
from game.ui.battle.briefing import Briefer
from game.ui.battle.cards import Card
from game.ui.battle.decision_panel import DecisionPanel
from game.ui.battle.marks import Marks
from game.ui.battle.menu import BattleMenu
from game.ui.battle.reminders import Reminders
from game.ui.battle.save_controller import SaveController
from game.ui.battle.side_panel import draw_buttons, draw_decider, draw_player
from game.ui.battle.view import BattleView
from game.ui.crash import write_log
from game.ui.kit import Box, Callback, Ui
from game.ui.scene import Scene
from game.world.components import SIDES, Phase, Side, TeamId

_ORDERS_A_FRAME = 4
_PLAYING_HEX = 60
_PAUSE = 0.45
"""Seconds without a key that must pass between an animation and the answer to what follows it."""
_ANSWERS = ("end_phase", "confirm", "decline", "next_team")


class BattleScene(Scene):
    away = False
    """Whether each person is away in his enemy's turn, and so can't be asked in it."""

    def __init__(self, app: App, match: Match, *, autosave: bool = True) -> None:
        super().__init__(app)
        self.match, journal = match, match.journal
        self.view = BattleView(
            app,
            journal.battle.top.battlefield,
            match.picture,
            journal.first_world,
            viewer=match.lone_human,
        )
        self.saves = SaveController(app, match)
        self._failed: set[Side] = set()
        self.seats = [self._seat(side) for side in SIDES]
        self.briefer = Briefer(app, match)
        self.decision_panel: DecisionPanel | None = None
        """Set while a person must decide, and the view has caught up."""
        self.way_back = ""
        """The menu's entry for the screen beneath, if the battle was opened from one."""
        self._autosave = autosave
        self._too_soon = 0.0
        """For this many seconds more, a key may have been meant to skip, and answers nothing."""
        self._last_team: TeamId | None = None
        self._reminders = Reminders(app)
        self._paused = self._zoomed = False
        self._result_shown = journal.battle.result is not None
        if journal.entries:
            self.show_side(match.lone_human, whole=self._result_shown)
        else:
            self.view.play(journal.opening)

    def _seat(self, side: Side) -> Seat:
        match = self.match
        if match.sides[side] == HUMAN:
            return PersonSeat(match, side, away=self.away)
        player = make_player(match.sides[side], match.players_seed)
        return BackgroundSeat(player, lambda: self.saves.ready, self._player_failed)

    def _player_failed(self, error: PlayerError) -> None:
        name = self.match.sides[error.side]
        if error.side in self._failed:
            self.app.toast(printable(f"{name} failed again, so it passes."))
            return
        self._failed.add(error.side)
        words = f"{name} failed {error}"[:600] + "\n\nIt passes, and the battle goes on."
        self.app.tell("Your opponent has a fault", printable(f"{words} {write_log([error])}"))

    @property
    def _person(self) -> PersonSeat:
        """The seat of the person who must decide."""
        seat = self.seats[self.battle.decision.side]
        assert isinstance(seat, PersonSeat)
        return seat

    @property
    def battle(self) -> Battle:
        return self.match.journal.battle

    @property
    def rules(self) -> RulesData:
        return self.battle.top.rules

    def replay_last_turn(self) -> None:
        journal = self.match.journal
        events = list(journal.events())
        watcher = self.view.playback.viewer
        enemy = 1 - (self.battle.world.side if watcher is None else watcher)
        starts = [
            n for n, it in enumerate(events) if isinstance(it, TurnBegan) and it.side == enemy
        ]
        if starts and not self.battle.result:
            self.view.show(journal.first_world, events[: starts[-1]])
            self.view.play(events[starts[-1] :])
            self.view.recap = self.view.playing

    def show_side(self, viewer: Side | None, *, whole: bool = False) -> None:
        """Cut to the battle as it stands, as this side knows it."""
        self.view.look_as(viewer, whole=whole)
        self.view.show(self.match.journal.first_world, self.match.journal.events())

    # Giving orders

    def give(self, order: AnyOrder) -> None:
        try:
            entry = self.match.journal.give(order)
        except RefusedError as refused:
            self.app.refuse(str(refused.refusal))
        else:
            self.given(entry)

    def given(self, entry: Entry) -> None:
        if self._autosave:
            self.saves.after(entry)
        self._close_panel()
        if any(isinstance(event, TurnBegan) for event in entry.events):
            self._last_team = None  # a selection would hide the trails of the turn that has ended
        by_ai = self.match.sides[self.view.top.world.side] != HUMAN
        self.view.follow = self.app.settings.follow_enemy or not by_ai
        self.view.play(entry.events)

    def queue(self, orders: Seat) -> None:
        self._person.queued = orders
        self._close_panel()

    def hold_fire_this_turn(self) -> None:
        self._person.hold_fire_this_turn()
        self._close_panel()

    def end_phase(self) -> None:
        self._reminders.before_ending(self.battle.view(), partial(self.give, EndPhase()))

    def _why_no_undo(self) -> str:
        if self.decision_panel and self.match.journal.can_undo:
            return ""
        if self.battle.world.fog:
            return "Nothing to undo: under fog, a move or a shot stands once it is made (14.3)."
        return "Nothing to undo: an order stands once dice are rolled or the enemy decides."

    def undo(self) -> None:
        if why_not := self._why_no_undo():
            self.app.refuse(why_not)
            return
        journal = self.match.journal
        undone = journal.undo()
        self._close_panel()
        self._last_team = getattr(undone.order, "team", None)
        self.view.take_back(undone.events, journal.battle.world)

    def _why_no_redo(self) -> str:
        return (
            ""
            if self.decision_panel and self.match.journal.redo_order
            else "Nothing has been undone."
        )

    def redo(self) -> None:
        if (order := self.match.journal.redo_order) and not self._why_no_redo():
            self.give(order)
        else:
            self.app.refuse(self._why_no_redo())

    # The loop

    @property
    def busy(self) -> bool:
        over = self.battle.result and self._result_shown
        waiting = self.decision_panel is None and not (over or self._paused)
        thinking = self.decision_panel and self.decision_panel.thinking
        return bool(self.view.busy or waiting or thinking or self.pausing)

    @property
    def pausing(self) -> bool:
        return bool(self.decision_panel and self._too_soon)

    def update(self, dt: float) -> None:
        enemys_turn = self.match.sides[self.view.top.world.side] != HUMAN
        if self.view.playing and enemys_turn:
            self._too_soon = _PAUSE
        elif self.decision_panel:
            self._too_soon = max(0, self._too_soon - dt)
        self.view.update(dt)
        if self.decision_panel:
            self.decision_panel.update()
        asked = count()

        def go_on() -> bool:
            return self._caught_up and not self.briefer.due and next(asked) < _ORDERS_A_FRAME

        awaited = run(self.match.journal, self.seats, self.give, go_on)
        if not self._caught_up:
            return
        if self.battle.result:
            if not self._result_shown:
                self._result_shown = True
                self.finish()
        elif self.briefer.due:
            self.briefer.brief()
        elif awaited is not None and self.match.sides[awaited] == HUMAN:
            self.ask(awaited)

    def finish(self) -> None:
        """The battle has just ended."""
        if self.battle.world.fog:
            self.show_side(self.match.lone_human, whole=True)
        self.show_result()

    @property
    def _caught_up(self) -> bool:
        """Whether all that has happened is shown, and nothing holds the battle up."""
        waiting = self.decision_panel or self._paused or self.view.playing
        return not waiting and self.app.scene is self

    def ask(self, side: Side) -> None:
        """A person must decide, and the view has caught up."""
        battle, map_view = self.battle.view(), self.view.map
        standing = self.match.standing[side]
        self.decision_panel = DecisionPanel(
            self, battle, standing, map_view.controls, self._last_team, self.away
        )
        self.view.hurry = False
        self.view.pages.go_to = self._select
        hexes = self.decision_panel.mode.scene_of_action()
        if battle.decision.side != battle.world.side and hexes:
            self.view.close_report()  # it is of something else
        self._look_at(battle, hexes)
        if battle.decision.side != battle.world.side and battle.world.attacker is not None:
            self.app.play("alert")
        self.app.redraw()

    def _look_at(self, battle: Battle, hexes: list[Hex]) -> None:
        """At what must be decided or, if none of the player's teams is in view, at the foremost."""
        map_view = self.view.map
        side, camera, close = battle.decision.side, map_view.camera, _PLAYING_HEX * self.app.scale
        placing = isinstance(battle.decision, PlaceTeams | PlaceWorks)
        choosing = battle.world.phase is Phase.SET_UP and not placing
        if choosing and not self._zoomed:
            return
        if battle.world.plan and battle.world.phase is Phase.SET_UP:
            return  # a set-up is planned with the objectives and the enemy in view
        if not self._zoomed and camera.hex_size < close * 0.8:
            camera.zoom_to(close)
        first_look, self._zoomed = not self._zoomed, True
        own = sorted(
            map(battle.world.where, battle.top.occupancy.teams[side]),
            key=battle.top.home(side).depth.__getitem__,
        )
        in_view = any(camera.viewport.collidepoint(camera.to_screen(at)) for at in own)
        if hexes := hexes or ([] if in_view and not first_look else own):
            map_view.controls.bring_into_view(hexes)

    def _close_panel(self) -> None:
        if self.decision_panel:
            self._last_team, self.decision_panel = self.decision_panel.mode.picked.team, None

    def _skip(self) -> None:
        """Play at once all that comes before a person's next decision."""
        self.view.hurry = HUMAN in self.match.sides and not self.decision_panel
        self.view.skip()
        self._too_soon = _PAUSE

    def _select(self, team: TeamId) -> None:
        if self.decision_panel:
            self.decision_panel.mode.select(team)

    def handle(self, event: pygame.Event) -> None:
        clicked = self.view.handle(event, self.ui)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._step_back()
        elif clicked and self.decision_panel:
            self.decision_panel.mode.click(clicked, add=self.app.shift_held)

    def intercept(self, event: pygame.Event) -> bool:
        """Any click skips. One on a team also selects it, so that a quick player loses none."""
        clicked = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        controls = self.view.map.controls
        if clicked and not (self.decision_panel or self.ui.pressed or controls.dragging):
            self._skip()
            if at := controls.pointed(self.ui):
                self._last_team = self.view.top.occupancy.occupant.get(at, self._last_team)
        return False

    def actions(self) -> Mapping[str, Callback]:
        main = self.main_button().press
        own: dict[str, Callback] = {
            "end_phase": main,
            "confirm": self._skip,
            "next_team": self._skip,
            "undo": self.undo,
            "redo": self.redo,
            "save": self.saves.ask_to_save,
            "menu": self.open_menu,
            "hint": self._ask_for_hint,
        }
        return {
            **self.view.actions(),
            **own,
            **(self.decision_panel.actions() if self.decision_panel else {}),
            **(dict.fromkeys(_ANSWERS, self._skip) if self.pausing else {}),
        }

    def _step_back(self) -> bool:
        return self.view.close_report() or bool(
            self.decision_panel and self.decision_panel.mode.back()
        )

    def back(self) -> None:
        if not self._step_back():
            self.open_menu()

    def open_menu(self) -> None:
        about = " against ".join(self.match.names[side] or self.match.sides[side] for side in SIDES)
        self.app.push(BattleMenu(self.app, self.match.title, about, self.menu_entries()))

    def menu_entries(self) -> dict[str, Callback]:
        entries: dict[str, Callback] = {"Save": self.saves.ask_to_save}
        entries["Briefing"] = self.briefer.brief
        if self.decision_panel:
            rule = "12.4" if self.battle.world.plan else "11.7"
            words = f"The enemy scores as if your company had broken ({rule})."
            ask = dialogs.confirm(
                self.app, "Concede?", words, "Concede", partial(self.give, Concede())
            )
            entries["Concede"] = partial(self.app.push, ask)
        if self.way_back:
            entries[self.way_back] = self.app.pop
        return entries

    def show_result(self) -> None:
        self.app.notices.toasts.clear()  # or the battle's last news would cover the verdict
        self.app.push(navigation.result(self.app, self.match))

    def save(self) -> None:
        if self._autosave:
            self.saves.flush()

    def rescue(self) -> Path | None:
        return self.saves.rescue()

    def closed(self) -> None:
        self.saves.close()

    # Drawing

    def main_button(self) -> Card:
        if self.decision_panel:
            main = self.decision_panel.mode.main()
            return main._replace(press=partial(self._unless_too_soon, main.press))
        if self.battle.result and not self.view.playing:
            return Card("See the result", self.show_result)
        if HUMAN not in self.match.sides:
            toggle = partial(setattr, self, "_paused", not self._paused)
            return Card("Play on" if self._paused else "Pause", toggle)
        tip = "Show at once all that comes before your next decision."
        return Card("Skip", self._skip, tip=tip)

    def _unless_too_soon(self, press: Callback) -> None:
        (self._skip if self.pausing else press)()

    def prompt(self) -> str:
        if self.decision_panel:
            return self.decision_panel.mode.prompt()
        if self.battle.result and not self.view.playing:
            return "The battle is over."
        if self.view.recap:
            return "This is a recap: it has all happened already. A click skips it."
        if self.app.scene is not self:
            return ""
        name = side_names(self.battle.world)[self._acting()]
        return "Paused." if self._paused else f"{name} is playing. A click skips ahead."

    def _acting(self) -> Side:
        """Under fog, that the enemy is offered a counter is a secret."""
        waiting = not (self.view.playing or self.battle.result)
        waiting &= bool(self.decision_panel) or not self.battle.world.fog
        return self.battle.decision.side if waiting else self.view.top.world.side

    def marks(self) -> Marks:
        return self.decision_panel.offer()[1] if self.decision_panel else Marks()

    def draw(self, ui: Ui) -> None:
        board, _ = self.view.map.fit_into(ui, self.view.lay_out(ui)[1])
        if self.decision_panel:
            self.decision_panel.mode.pointed = self.view.map.controls.pointed(ui)
        panel = self.view.draw(ui, self.marks(), self.prompt(), self.open_menu)
        if self.match.lone_human is None or not self.decision_panel:
            self._draw_whose(ui, panel.cut_top(26, 4), board)
        draw_buttons(
            ui, panel, self.main_button(), self._lesser_buttons(), lit=bool(self.decision_panel)
        )
        self.draw_panel(ui, panel)

    def draw_panel(self, ui: Ui, panel: Box) -> None:
        if self.decision_panel:
            self.decision_panel.draw(ui, panel)
        self.view.draw_pages(ui, panel)

    def _draw_whose(self, ui: Ui, row: Box, board: Box) -> None:
        side = self._acting()
        name = side_names(self.battle.world)[side]
        if not self.decision_panel:
            player = self.match.sides[side]
            draw_player(ui, row, side, name if player == HUMAN else f"{player} · {name}")
            return
        draw_decider(
            ui,
            row,
            side,
            f"To decide: {self.match.names[side] or self.view.playback.voice.title(side)}",
        )
        if self.match.sides == (HUMAN, HUMAN):
            ui.outline(board, ui.palette.sides[side], 0, 5)

    def why_no_hint(self) -> str:
        return "" if self.decision_panel else "It isn't your decision."

    def _ask_for_hint(self) -> None:
        if why_not := self.why_no_hint():
            self.app.refuse(why_not)
        elif self.decision_panel:
            self.decision_panel.ask_for_hint()

    def _lesser_buttons(self) -> list[Card]:
        return [
            Card("Undo", self.undo, action="undo", tip="Take back your last order.",
                 disabled=self._why_no_undo()),
            Card("Redo", self.redo, action="redo", disabled=self._why_no_redo()),
            Card("Hint", self._ask_for_hint, action="hint",
                 tip="What the master AI would do, and why.",
                 disabled=self.why_no_hint()),
        ]  # fmt: skip
