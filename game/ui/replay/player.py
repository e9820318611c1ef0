"""A replay under way: where it has got to, and how fast it goes."""

from bisect import bisect_left
from itertools import chain

from game.battle.record.replay import Replay
from game.referee.match import Match
from game.ui.battle.local.recorded_table import RecordedTable
from game.ui.kit import Box, Ui
from game.ui.shell.scene import Shell
from game.world.components import Side

SPEEDS = {0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 16: "16×"}

_CONTROLS_HEIGHT = 64
_LOGGED = 60
"""After a jump, the log has the events of this many orders."""
_PAUSE, _PAUSE_UNANIMATED = 0.1, 0.6
"""Seconds between orders."""
_FASTEST_ANIMATED = 4


class _ReplayTable(RecordedTable):
    """Leaves a strip under the map for the timeline."""

    deck = Box(0, 0, 0, 0)

    def lay_out(self, ui: Ui) -> tuple[Box, Box, Box, Box]:
        bar, board, line, panel = super().lay_out(ui)
        self.deck = board.cut_bottom(_CONTROLS_HEIGHT, 0)
        return bar, board, line, panel


class ReplayPlayer:
    def __init__(self, app: Shell, match: Match, viewer: Side | None = None) -> None:
        self._app, self._journal = app, match.journal
        self.replay = Replay(match.journal, viewer)
        self.viewer = viewer
        battlefield, world = match.journal.battle.tabletop.battlefield, match.journal.first_world
        self.table = _ReplayTable(app, battlefield, match.picture, world, viewer=viewer)
        self.table.pages.page = "Log"
        self.speed: float = 1
        self.running = False
        self.place = 0
        """How many orders have been shown, or are being."""
        self._rest = 0.0
        self.seek(0)

    @property
    def at_end(self) -> bool:
        return self.place == self.replay.end

    def seek(self, place: int) -> None:
        """Jump, and pause there."""
        self.place, self.running = max(0, min(self.replay.end, place)), False
        first = max(0, self.place - _LOGGED)
        events = chain.from_iterable(e.events for e in self.replay.entries[first : self.place])
        if first:
            self.table.show(self.replay.world_after(first), events)
        else:
            self.table.show(self._journal.first_world, chain(self.replay.opening, events))

    def look_as(self, viewer: Side | None) -> None:
        """Change viewer, at the same moment or at the next that the new viewer notices."""
        given, running = self.replay.orders[self.place], self.running
        self.replay, self.viewer = Replay(self._journal, viewer), viewer
        self.table.look_as(viewer)
        self.seek(bisect_left(self.replay.orders, given))
        self.running = running

    def toggle(self) -> None:
        """Play or pause. From the end, it begins again."""
        if self.at_end and not self.running:
            self.seek(0)
        self.running = not self.running

    def step_on(self) -> None:
        self.running = False
        self.table.skip()
        if not self.at_end:
            self._play_next()

    def step_back(self) -> None:
        self.seek(self.place - 1)

    def turn_on(self) -> None:
        later = (mark.place for mark in self.replay.turns if mark.place > self.place)
        self.seek(min(later, default=self.replay.end))

    def turn_back(self) -> None:
        self.seek(max((m.place for m in self.replay.turns if m.place < self.place), default=0))

    def update(self, dt: float) -> None:
        table, pace = self.table, self._app.settings.pace
        table.hurry = self.running and self.speed > _FASTEST_ANIMATED
        table.update(dt * min(1, self.speed))
        if table.playing:
            # The rest of the time goes to the events alone, so that the map pans no faster.
            table.playback.update(dt * max(0, self.speed - 1), pace)
        elif self.running and self.at_end:
            self.running = False
        elif self.running:
            self._rest -= dt * self.speed
            if self._rest <= 0:
                self._rest = _PAUSE if pace and not table.hurry else _PAUSE_UNANIMATED
                self._play_next()

    def _play_next(self) -> None:
        self.table.play(self.replay.entries[self.place].events)
        self.place += 1
