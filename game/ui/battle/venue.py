"""Where a battle is refereed: all that the battle screen may ask of it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from game.board.picture import Picture
from game.referee.connection import Connection
from game.rules.battlefield import Battlefield
from game.ui.shell.routes import Route


class Venue(Protocol):
    picture: Picture | None
    connections: Sequence[Connection]
    """There is one connection for each person at this screen."""

    @property
    def battlefield(self) -> Battlefield: ...

    def run_opponents(self, go_on: Callable[[], bool]) -> None:
        """Let those who aren't at this screen play, while `go_on` says so."""

    def to_result(self) -> Route: ...

    def ask_to_save(self) -> None: ...

    def flush(self) -> None:
        """Write the battle as it stands to disk. Raises FileError."""

    def rescue(self) -> Path | None: ...

    def close(self) -> None: ...
