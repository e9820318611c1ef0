"""A lesson of the course: an ordinary battle, with a coach who watches and never forbids."""

from collections.abc import Mapping
from functools import partial

import pygame

from game.battle.orders import AnyOrder, EndPhase
from game.board.hexes import Hex
from game.files.course import PLAYER, lesson_of, lessons
from game.files.scenario import fresh_seed
from game.referee.match import Match
from game.rules.refusal import Refusal
from game.ui.battle.local.venue import LocalVenue
from game.ui.battle.scene import BattleScene
from game.ui.first_battle.coach import READING, Advice, Coach, ratings_in
from game.ui.first_battle.column import CoachedTable, draw_column, draw_pointer
from game.ui.first_battle.enemy import Sparring
from game.ui.first_battle.pointer import Pointer, pointer
from game.ui.kit import Callback, Ui
from game.ui.shell import routes
from game.ui.shell.scene import Shell


def open_lesson(app: Shell, number: int | None, match: Match | None) -> "LessonScene":
    """A saved lesson, or a new one. With no number, it is the first that hasn't been won."""
    number = app.settings.lessons_won % len(lessons()) if number is None else number
    return LessonScene(app, match or lessons()[number].start(fresh_seed()))


class LessonScene(BattleScene):
    def __init__(self, app: Shell, match: Match) -> None:
        journal, venue = match.journal, LocalVenue(app, match, ais={1 - PLAYER: Sparring()})
        first_view = venue.connections[0].terms.first_view
        super().__init__(app, venue, CoachedTable(app, venue.battlefield, None, first_view))
        self.number = lesson_of(match) or 0
        lesson = lessons()[self.number]
        self.coach = Coach(lesson)
        given = (entry.order for entry in journal.entries)
        self.coach.catch_up(lesson.start(match.seed).journal.battle, given)
        self._pointed_at: object = None
        self._steered: set[str] = set()
        self.briefer.mission_due = not self.terms.has_played
        self.framing.opened = True  # the whole map fits, and the player is to do the first zooming

    @property
    def advice(self) -> Advice:
        if self.decision_panel:
            return self.coach.advise(self.decision_panel.mode.battle)
        if self.briefing:
            return Advice("briefing")
        return Advice("over" if self.over and not self.table.playing else "watch")

    @property
    def pointer(self) -> Pointer | None:
        order = self.advice.order
        return pointer(order, self.decision_panel) if order and self.decision_panel else None

    def give(self, order: AnyOrder) -> None:
        battle = self.watched.question
        if battle and not isinstance(battle.check(order), Refusal):
            if self.advice.card in READING:
                self.coach.done.add(self.advice.card)
            self.coach.note(battle, order)
        super().give(order)

    def end_phase(self) -> None:
        """End the phase, with no reminder if that is what the coach advises."""
        if self.advice.order == EndPhase():
            self.give(EndPhase())
        else:
            super().end_phase()

    def finish(self) -> None:
        result = self.watched.latest.view.result
        if result and result.winner == PLAYER and self.number >= self.app.settings.lessons_won:
            self.app.change(lessons_won=self.number + 1)
        super().finish()

    def menu_entries(self) -> dict[str, Callback]:
        return super().menu_entries() | {
            lesson.title: partial(self.app.to_menu, routes.ToLesson(number))
            for number, lesson in enumerate(lessons())
            if number != self.number
        }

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
        advice, panel = self.advice, self.decision_panel
        ratings = ratings_in(panel.mode.battle, advice.order) if panel else {}
        draw_column(ui, self.table.lay_out(ui)[1], self.coach, advice, ratings)
        if self.pointer:
            draw_pointer(ui, self.table.map.camera, self.pointer)
