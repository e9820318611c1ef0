"""The guided first battle: an ordinary battle, with a coach who watches and never forbids."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.battle.orders import AnyOrder, EndPhase
from game.board.hexes import Hex
from game.files.first_battle import PLAYER, read_first_battle
from game.files.scenario import fresh_seed
from game.referee.match import Match
from game.referee.seats import Seat
from game.rules.refusal import Refusal
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.scene import BattleScene
from game.ui.first_battle.coach import READING, Advice, Coach, lessons_in
from game.ui.first_battle.column import CoachedTable, draw_column, draw_pointer
from game.ui.first_battle.enemy import spar
from game.ui.first_battle.pointer import Pointer, pointer
from game.ui.kit import Callback, Ui
from game.ui.shell.scene import Shell


class FirstBattleScene(BattleScene):
    def __init__(self, app: Shell, seed: int | None = None, *, match: Match | None = None) -> None:
        """Start a new first battle or, given a `match`, go on with a saved one."""
        listed = read_first_battle()
        match = match or listed.start(fresh_seed() if seed is None else seed)
        journal, venue = match.journal, LocalVenue(app, match, ais={1 - PLAYER: spar})
        table = CoachedTable(app, venue.battlefield, None, journal.first_world)
        super().__init__(app, venue, table)
        self.coach = Coach(listed.cards)
        given = (entry.order for entry in journal.entries)
        self.coach.catch_up(listed.start(match.seed).journal.battle, given)
        self._pointed_at: object = None
        self._steered: set[str] = set()
        self.briefer.mission_due = False  # the coach tells the mission
        self._zoomed = True  # the whole map fits, and the player is to do the first zooming

    @property
    def advice(self) -> Advice:
        if self.decision_panel:
            return self.coach.advise(self.decision_panel.mode.battle)
        return Advice("over" if self.over and not self.table.playing else "watch")

    @property
    def pointer(self) -> Pointer | None:
        return pointer(self.advice, self.decision_panel) if self.decision_panel else None

    def give(self, order: AnyOrder) -> None:
        battle = self.watched.question
        if battle and not isinstance(battle.check(order), Refusal):
            if self.advice.key in READING:
                self.coach.skipped.add(self.advice.key)
            self.coach.done |= lessons_in(battle, order)
        super().give(order)

    def queue(self, orders: Seat) -> None:
        if self.decision_panel and len(self.decision_panel.mode.picked.staged) > 1:
            self.coach.done.add("platoon")
        super().queue(orders)

    def end_phase(self) -> None:
        """End the phase, with no reminder if that is what the coach advises."""
        if self.advice.key not in READING and self.advice.order == EndPhase():
            self.give(EndPhase())
        else:
            super().end_phase()

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEWHEEL:
            self._steer("pan" if event.x else "zoom")
        elif self.table.map.controls.dragging:
            self._steer("pan")

    def actions(self) -> Mapping[str, Callback]:
        return {
            name: partial(self._steer, way, action) if way in ("pan", "zoom") else action
            for name, action in super().actions().items()
            for way in [name.partition("_")[0]]
        }

    def _steer(self, way: str, action: Callback = lambda: None) -> None:
        action()
        self._steered.add(way)
        if self._steered == {"pan", "zoom"}:
            self.coach.done.add("look")

    def update(self, dt: float) -> None:
        super().update(dt)
        controls, at = self.table.map.controls, self.pointer and self.pointer.at
        if at != self._pointed_at and not controls.dragging:
            self._pointed_at = at
            if isinstance(at, Hex):
                controls.bring_into_view([at])
            elif (card := self.ui.widgets.get(at or "")) and card.scroll:
                card.scroll.reveal(card.box)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        key, board = self.advice.key, self.table.lay_out(ui)[1]
        draw_column(ui, board, self.coach, key, partial(self.coach.pass_over, key))
        if self.pointer:
            draw_pointer(ui, self.table.map.camera, self.pointer)
