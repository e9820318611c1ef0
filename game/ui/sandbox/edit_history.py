"""The sandbox's work, as a value that is replaced whole, so that anything can be undone."""

import os
from pathlib import Path
from typing import NamedTuple

from game.battle.position import Position, SidePosition
from game.battle.state_machine import Battle
from game.battle.text.formatting import capitalised
from game.board.picture import Picture
from game.files.demos.demo import DemoStep
from game.files.demos.validate import position_fault
from game.files.disk import stamp
from game.files.missions.draft import Draft, Notes
from game.files.missions.write import MapFiles, OpenedFile
from game.rules.battlefield import Battlefield
from game.rules.events import AnyEvent
from game.ui.sandbox.placing import fitted
from game.world.store import World

UNTITLED = "My demonstration"
EMPTY = Position(sides=(SidePosition(), SidePosition(first_platoon=5)), smoke_rounds=True)
"""The sides' platoons are numbered apart, so that a caption tells them apart."""

_HISTORY = 300


class Source(NamedTuple):
    """Where a map came from."""

    file: Path
    legend: Path | None
    parts: tuple[Path, ...]
    """The files to watch."""


class Work(NamedTuple):
    battlefield: Battlefield
    picture: Picture
    source: Source | None = None
    house_rules: Path | None = None
    painted: bool = False
    position: Position = EMPTY
    steps: tuple[DemoStep, ...] = ()
    """The recorded steps. The first always sets a position."""
    battle: Battle | None = None
    """The battle as the last step left it; None once the position has been edited."""
    unfinished: tuple[World, tuple[AnyEvent, ...]] | None = None
    """The last step's first world and its events, while the next order belongs to it."""
    title: str = UNTITLED
    summary: str = ""
    shows: tuple[str, ...] = ()
    notes: Notes = Notes()
    opened: OpenedFile | None = None
    """The scenario that the work began as, if it did."""

    @property
    def draft(self) -> Draft:
        return Draft(self.battlefield, self.position, self.notes)

    @property
    def is_a_scenario(self) -> bool:
        return self.notes != Notes()

    @property
    def map_files(self) -> MapFiles | None:
        """The Tiled map that the ground still is."""
        return (self.source.file, self.source.legend) if self.source and not self.painted else None

    def at(self, position: Position) -> "Work":
        return self._replace(position=position, battle=None, unfinished=None)

    def on(self, battlefield: Battlefield, picture: Picture) -> "Work":
        """The work on another battlefield, with the teams that still fit."""
        work = self.at(fitted(battlefield, self.position))
        return work._replace(battlefield=battlefield, picture=picture)

    @property
    def content(self) -> tuple[object, ...]:
        """What a saved file would hold."""
        ground = self.battlefield.board.map, self.battlefield.rules
        return ground, self.position, self.steps, self.title, self.notes


class EditHistory:
    def __init__(self, work: Work) -> None:
        self.work = work
        self._saved = work
        self._past: list[Work] = []
        self._future: list[Work] = []
        self._run: object = None
        self.stamps: dict[Path, object] = {}
        """Of each file that was saved here."""

    @property
    def unsaved(self) -> bool:
        work = self.work
        anything = work.position.teams or work.steps or work.painted or work.is_a_scenario
        return bool(anything) and work.content != self._saved.content

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def mark_saved(self) -> None:
        self._saved = self.work

    def change(self, work: Work, run: object = None) -> None:
        """Changes in one `run`, such as a stroke of the brush, are undone together."""
        if run is None or run != self._run:
            self._past = [*self._past[-_HISTORY:], self.work]
        self.work, self._future, self._run = work, [], run

    def edit(self, position: Position, run: object = None) -> str:
        """Take this position, or say why it can't be."""
        if fault := position_fault(self.work.battlefield, position):
            return f"{capitalised(fault.cause)}. {fault.mend}"
        before = self.work.position
        if position != before or list(position.teams) != list(before.teams):
            self.change(self.work.at(position), run)
        return ""

    def is_anothers(self, path: Path) -> bool:
        """Whether writing this file would lose what wasn't opened or saved here."""
        if not os.path.lexists(path):
            return False
        if (opened := self.work.opened) and opened.path == path and path not in self.stamps:
            return opened.stamp != stamp(path)
        return self.stamps.get(path, ()) != stamp(path)

    def undo(self) -> None:
        self._future.append(self.work)
        self.work, self._run = self._past.pop(), None

    def redo(self) -> None:
        self._past.append(self.work)
        self.work, self._run = self._future.pop(), None
