"""The guided first battle: an ordinary battle, with a coach who watches and never forbids."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.battle.loop import Seat
from game.battle.orders import AnyOrder, EndPhase
from game.board.hexes import Hex
from game.files.first_battle import PLAYER, read_first_battle
from game.files.scenario import fresh_seed
from game.rules.refusal import Refusal
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.first_battle.coach import Advice, Coach, lessons_in
from game.ui.first_battle.column import CoachedView, draw_column, draw_pointer
from game.ui.first_battle.enemy import spar
from game.ui.first_battle.pointer import Pointer, pointer
from game.ui.kit import Callback, Ui


class FirstBattleScene(BattleScene):
    def __init__(self, app: App, seed: int | None = None) -> None:
        listed = read_first_battle()
        match = listed.start(fresh_seed() if seed is None else seed)
        super().__init__(app, match, autosave=False)
        self.view = CoachedView(app, self.battle.top.battlefield, match.picture, self.battle.world)
        self.seats[1 - PLAYER] = spar
        self.coach = Coach(listed.cards)
        self._pointed_at: object = None
        self._steered: set[str] = set()
        self.briefer.mission_due = False  # the coach tells the mission
        self._zoomed = True  # the whole farm fits, and the player is to do the first zooming

    @property
    def advice(self) -> Advice:
        if self.decision_panel:
            return self.coach.advise(self.battle)
        return Advice("over" if self.battle.result and not self.view.playing else "watch")

    @property
    def pointer(self) -> Pointer | None:
        return pointer(self.advice, self.decision_panel) if self.decision_panel else None

    def give(self, order: AnyOrder) -> None:
        battle = self.battle
        if not isinstance(battle.check(order), Refusal) and battle.decision.side == PLAYER:
            if self.advice.key == "look":
                self.coach.skipped.add("look")
            self.coach.done |= lessons_in(battle, order)
        super().give(order)

    def queue(self, orders: Seat) -> None:
        if self.decision_panel and len(self.decision_panel.mode.picked.staged) > 1:
            self.coach.done.add("platoon")
        super().queue(orders)

    def end_phase(self) -> None:
        """No "are you sure?" for doing as the coach says."""
        if self.advice.key != "look" and self.advice.order == EndPhase():
            self.give(EndPhase())
        else:
            super().end_phase()

    def handle(self, event: pygame.Event) -> None:
        super().handle(event)
        if event.type == pygame.MOUSEWHEEL:
            self._steer("zoom")
        elif self.view.map.controls.dragging:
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
        controls, at = self.view.map.controls, self.pointer and self.pointer.at
        if at != self._pointed_at and not controls.dragging:
            self._pointed_at = at
            if isinstance(at, Hex):
                controls.bring_into_view([at])
                self._uncover(at)
            elif (card := self.ui.widgets.get(at or "")) and card.scroll:
                card.scroll.reveal(card.box)

    def _uncover(self, at: Hex) -> None:
        """Close the last roll's report, if it covers the hex that is to be clicked."""
        report, place = (
            self.ui.widgets.get("Close the report"),
            self.view.map.camera.to_screen(at),
        )
        if report and self.ui.pixels(report.box).collidepoint(place):
            self.view.close_report()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        key = self.advice.key
        draw_column(
            ui, self.view.lay_out(ui)[1], self.coach, key, partial(self.coach.pass_over, key)
        )
        if self.pointer:
            draw_pointer(ui, self.view.map.camera, self.pointer)
