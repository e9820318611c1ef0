"""Autosaves, written on a thread of their own."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from msgspec.json import encode

from game.battle.record.statistics import turn_reached
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.write import EncodedSave, Encoder
from game.referee.match import Match, new_key


class Autosaver:
    """Writes one save at a time and skips none, so the disk is never more than one behind."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._encoder = Encoder(match)
        self._folder = retention.autosaves_folder()
        self._sitting = new_key()
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing: Future[None] | None = None
        self._tidied: Path | None = None
        self.failure: FileError | None = None
        """Why the last write failed, if it did."""
        # A battle that was only continued, or only looked at after its end, needs no new file.
        source, over = match.source, match.journal.battle.result is not None
        kept = source is not None and (over or source.parent == self._folder)
        self._kept = (source if kept else None, self._mark())

    @property
    def ready(self) -> bool:
        """Whether `begin` would return at once."""
        return self._writing is None or self._writing.done()

    def begin(self) -> None:
        """Start to save the battle as it stands. It waits only for a write still under way."""
        draft, path = self._encoder.draft(), self._path()
        self._wait()
        self._writing = self._writer.submit(self._write, draft, path, self._mark())

    def flush(self) -> Path:
        """Have the battle as it stands on disk. Raises FileError."""
        self._wait()
        path, mark = self._kept
        if path is None or mark != self._mark() or not os.path.lexists(path):
            path = self._path()
            self._write(self._encoder.draft(), path, self._mark())
            if self.failure:
                raise self.failure
        return path

    def close(self) -> None:
        self._writer.shutdown()

    def _mark(self) -> object:
        """A value that changes whenever there is more to save: each order makes a new Battle."""
        match = self._match
        return match.journal.battle, encode((match.sides, match.standing))

    def _path(self) -> Path:
        world = self._match.journal.battle.world
        turn = None if world.result else turn_reached(world)
        return self._folder / retention.autosave_name(self._match.key, self._sitting, turn)

    def _wait(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def _write(self, draft: EncodedSave, path: Path, mark: object) -> None:
        try:
            draft.write(path)
        except FileError as error:
            self.failure = error
            return
        self.failure, self._kept = None, (path, mark)
        if path != self._tidied:
            self._tidied = path
            retention.tidy(self._folder)
