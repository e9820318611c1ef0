"""For battles played by file: which side this player has, and the last turn that he sent."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.files.disk import read_text, write_whole
from game.files.folders import home
from game.files.problems import FileError
from game.referee.match import ByFile

FORMAT = 1


class Correspondence(Struct, frozen=True):
    side: Annotated[int, Meta(ge=0, le=1)]
    orders_sent: int = 0
    """How many orders the battle had in the last file that was sent."""
    digest: str = ""
    """The digest of the battle's events when that file was sent."""
    file: str = ""
    format: Annotated[int, Meta(le=FORMAT)] = FORMAT


def _path(battle: str) -> Path:
    return home("by-file", f"{battle}.json")


def correspondence(battle: str) -> Correspondence | None:
    """The note kept on a battle, or None if it hasn't been opened here. Raises FileError."""
    if not (path := _path(battle)).is_file():
        return None
    try:
        return msgspec.json.decode(read_text(path), type=Correspondence)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = f"the note of which side you play is damaged, or from a newer game ({error})"
        raise FileError(path, "", cause, "Delete it, and open the last turn sent to you.") from None


def note_correspondence(battle: str, noted: Correspondence) -> None:
    """Raises FileError."""
    write_whole(_path(battle), msgspec.json.encode(noted))


def as_held_here(battle: str, by_file: ByFile) -> ByFile:
    """A player keeps his side, even when he opens the file that he wrote for the other."""
    noted = correspondence(battle)
    return replace(by_file, holder=noted.side) if noted else by_file
