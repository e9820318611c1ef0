"""Giving either side's orders in the sandbox, with the battle's own controls."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.person_seat import PersonSeat
from game.battle.loop import Seat
from game.battle.orders import AnyOrder, EndPhase
from game.battle.record.journal import Entry, Journal
from game.battle.state_machine import Battle
from game.files.match import HUMAN, Match
from game.rules.dice import Dice
from game.rules.refusal import Refusal
from game.ui import kit
from game.ui.battle.scene import BattleScene
from game.ui.kit import Box, Callback, Ui
from game.ui.sandbox import recording
from game.world.components import Side

if TYPE_CHECKING:
    from game.ui.sandbox.scene import SandboxScene


class UndoableJournal(Journal):
    """Nothing is at stake here, so even a roll can be taken back."""

    def give(self, order: AnyOrder) -> Entry:
        before = [*self._before, self.battle]
        entry = super().give(order)
        self._before = before
        return entry


class _SandboxSeat(PersonSeat):
    def __init__(self, match: Match, side: Side, must_ask: Callable[[], bool]) -> None:
        super().__init__(match, side)
        self.ends_empty_phases, self._must_ask = False, must_ask

    def __call__(self, battle: Battle) -> AnyOrder | None:
        if self._must_ask():
            self.queued = None
            return None
        return super().__call__(battle)


class OrdersScene(BattleScene):
    """Lies over the editor. Each order is one change in its edit history."""

    def __init__(self, editor: "SandboxScene", journal: Journal) -> None:
        work = editor.history.work
        journal = UndoableJournal(journal.first_world, journal.opening, (), journal.battle)
        match = Match(
            work.title, (HUMAN, HUMAN), editor.dice_source.own.seed, journal, work.picture
        )
        super().__init__(editor.app, match, autosave=False)
        self._editor, self._history = editor, editor.history
        self._must_ask = False
        """Set after an undo or a cancelled throw, so that the same order isn't given again."""
        self.briefer.mission_due = False
        self.view = editor.view
        self.view.show(journal.first_world)
        self.view.play(journal.opening)

    def ask(self, side: Side) -> None:
        """One person plays both sides, so under fog the map turns to whoever must decide."""
        if self.battle.world.fog and self.view.playback.viewer != side:
            self.show_side(side)
        super().ask(side)

    def _seat(self, side: Side) -> Seat:
        return _SandboxSeat(self.match, side, lambda: self._must_ask)

    def give(self, order: AnyOrder) -> None:
        if isinstance(refusal := self.battle.check(order), Refusal):
            self.app.refuse(str(refusal))
        else:
            attempt, rehearsal = partial(self._attempt, order), partial(self._rehearse, order)
            self._editor.dice_source.throw(attempt, rehearsal, self._ask_next)

    def given(self, entry: Entry) -> None:
        self._must_ask = False
        self._history.change(recording.with_order(self._history.work, entry, self.battle))
        super().given(entry)

    def queue(self, orders: Seat) -> None:
        self._must_ask = False
        super().queue(orders)

    def hold_fire_this_turn(self) -> None:
        self._must_ask = False
        super().hold_fire_this_turn()

    def end_phase(self) -> None:
        self.give(EndPhase())

    def _why_no_undo(self) -> str:
        if self.match.journal.can_undo and self._history.can_undo:
            return ""
        return "There is no order to undo. Earlier changes are undone in the editor."

    def undo(self) -> None:
        if not self._why_no_undo():
            self._ask_next()
            self._result_shown = False
            super().undo()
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
        if not (
            self.view.close_report() or (self.decision_panel and self.decision_panel.mode.back())
        ):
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
        journal = self.match.journal
        journal.battle = journal.battle.copy(dice)
        try:
            return partial(self.given, journal.give(order))
        finally:
            journal.battle = journal.battle.without_dice()

    def _rehearse(self, order: AnyOrder, dice: Dice) -> Battle:
        battle = self.battle.copy(dice)
        battle.give(order)
        return battle

    def _ask_next(self) -> None:
        self._must_ask = True

    def _save(self) -> None:
        self.app.pop()
        self._editor.open_steps()
