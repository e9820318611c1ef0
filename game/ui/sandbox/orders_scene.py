"""Giving either side's orders in the sandbox, with the battle's own controls."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Protocol

from game.battle.orders import AnyOrder, EndPhase
from game.battle.record.journal import Entry, Journal
from game.battle.state_machine import Battle
from game.referee.connection import Follower
from game.referee.match import HUMAN, Match
from game.referee.seats import Seat
from game.referee.updates import Update
from game.rules.dice import Dice
from game.rules.refusal import Refusal
from game.ui import kit
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, Callback, Ui
from game.ui.sandbox import recording
from game.ui.sandbox.dice_source import DiceSource
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.table import SandboxTable
from game.ui.shell.scene import Shell
from game.world.components import Side


class Editor(Protocol):
    """What the orders scene needs of the sandbox's editor, which lies beneath it."""

    app: Shell
    history: EditHistory
    dice_source: DiceSource
    table: SandboxTable

    def watch_map(self, dt: float) -> bool: ...
    def open_menu(self) -> None: ...
    def open_steps(self) -> None: ...


class UndoableJournal(Journal):
    """Nothing is at stake here, so even a roll can be taken back."""

    def give(self, order: AnyOrder, side: Side | None = None) -> Entry:
        before = [*self._before, self.battle]
        entry = super().give(order, side)
        self._before = before
        return entry


class OrdersScene(BattleScene):
    """This scene lies over the editor. Each order is one change in the edit history."""

    def __init__(self, editor: Editor, journal: Journal) -> None:
        work, seed = editor.history.work, editor.dice_source.own.seed
        journal = UndoableJournal(journal.first_world, journal.opening, (), journal.battle)
        match = Match(work.title, (HUMAN, HUMAN), seed, journal, work.picture)
        venue = LocalVenue(editor.app, match, autosave=False)
        super().__init__(editor.app, venue, editor.table)
        self._editor, self._history = editor, editor.history
        self._referee, self._journal = venue.referee, journal
        # The deputies' orders may need dice that are typed in, so this scene gives them.
        self._deputies, venue.referee.deputies = venue.referee.deputies, {}
        self._must_ask = False
        """Set after an undo or a cancelled throw, so that the same order isn't given again."""
        self.briefer.mission_due = self.unasked.ends_empty_phases = False

    def ask(self, follower: Follower) -> None:
        """One person plays both sides, so under fog the map turns to whoever must decide."""
        if follower.latest.view.fog and self.table.playback.viewer != follower.terms.side:
            self.watch(follower)
        super().ask(follower)

    def order_unasked(self, question: Battle, update: Update) -> AnyOrder | None:
        if self._must_ask:
            self.unasked.queued.clear()
            return None
        deputy = self._deputies[question.decision.side]
        return deputy(question) or super().order_unasked(question, update)

    def give(self, order: AnyOrder) -> None:
        if isinstance(refusal := self._journal.battle.check(order), Refusal):
            self.app.refuse(str(refusal))
        else:
            attempt, rehearsal = partial(self._attempt, order), partial(self._rehearse, order)
            self._editor.dice_source.throw(attempt, rehearsal, self._ask_next)

    def _given(self, entry: Entry) -> None:
        self._must_ask = False
        self._history.change(recording.with_order(self._history.work, entry, self._journal.battle))
        if asked := self.asked:
            asked.question = None
        self._close_panel()
        self._referee.tell_of(entry)
        self.receive()

    def queue(self, orders: Seat) -> None:
        self._must_ask = False
        super().queue(orders)

    def hold_fire_this_turn(self) -> None:
        self._must_ask = False
        self._deputies[self._journal.battle.decision.side].hold_fire_this_turn()
        self._close_panel()

    def end_phase(self) -> None:
        self.give(EndPhase())

    def _why_no_undo(self) -> str:
        if self._journal.can_undo and self._history.can_undo:
            return ""
        return "There is no order to undo. Earlier changes are undone in the editor."

    def undo(self) -> None:
        if not self._why_no_undo():
            self._ask_next()
            self._result_shown = False
            for follower in self.followers:
                follower.question = None
            self._referee.take_back()
            self.receive()
            self._history.undo()
        else:
            self.app.refuse(self._why_no_undo())

    def update(self, dt: float) -> None:
        if self._editor.watch_map(dt):
            self.app.pop()
        else:
            super().update(dt)

    def actions(self) -> Mapping[str, Callback]:
        return {**super().actions(), "save": self._save}

    def open_menu(self) -> None:
        self.app.pop()
        self._editor.open_menu()

    def back(self) -> None:
        if not self._step_back():
            self.app.pop()

    def dropped(self, path: Path) -> bool:
        if self.app.scene is self:
            self.app.pop()
        return False

    def rescue(self) -> Path | None:
        """The editor beneath has all that there is to save."""
        return None

    def draw_panel(self, ui: Ui, panel: Box) -> None:
        row = panel.cut_bottom(30)
        tip = "Back to editing. The orders so far are kept as steps."
        kit.button(ui, row.cut_left(64, 6), "Edit", self.app.pop, action="back", tip=tip)
        self._editor.dice_source.draw(ui, row)
        super().draw_panel(ui, panel)

    def _attempt(self, order: AnyOrder, dice: Dice) -> Callback:
        journal = self._journal
        journal.battle = journal.battle.copy(dice)
        try:
            return partial(self._given, journal.give(order))
        finally:
            journal.battle = journal.battle.without_dice()

    def _rehearse(self, order: AnyOrder, dice: Dice) -> Battle:
        battle = self._journal.battle.copy(dice)
        battle.give(order)
        return battle

    def _ask_next(self) -> None:
        self._must_ask = True

    def _save(self) -> None:
        self.app.pop()
        self._editor.open_steps()
