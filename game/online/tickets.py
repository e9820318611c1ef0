"""A player's seats in online battles: a ticket for each, in his own folder."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.files.disk import read_text, write_whole
from game.files.folders import home, own_files
from game.files.problems import FileError
from game.online import messages as m
from game.online.error import OnlineError
from game.online.link import Link, hashed, new_secret, read_link
from game.world.force import Force

FOLDER, FORMAT = "online", 1


class Ticket(Struct, frozen=True, forbid_unknown_fields=True):
    link: str
    key: m.Secret
    """The secret that the seat is bound to. Whoever has it can play the seat."""
    agreed: m.Conditions
    """As they were shown before the seat was taken. The battle is held to these."""
    name: m.Line
    force: Force | None = None
    invitation: m.Secret | None = None
    """For the other seat, if this player's game is the referee."""
    stage: m.Stage = "open"
    opponent: m.Line = ""
    firm: m.Shown = m.Shown()
    """The events that have been shown, and can't be undone."""
    notes_read: m.Count = 0
    doubt: str = ""
    """How the referee has been caught out, if he has."""
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT

    @property
    def way_in(self) -> Link:
        return read_link(self.link)

    @property
    def path(self) -> Path:
        return _path(self.way_in)

    @property
    def carried(self) -> Link:
        """A link that opens the seat on another machine."""
        return self.way_in._replace(secret=self.key)

    def keep(self) -> None:
        """Raises FileError."""
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            cause = f"the folder can't be made ({error.strerror})"
            raise FileError(self.path.parent, "", cause, "Check the folder above it.") from None
        write_whole(self.path, msgspec.json.encode(self))


def new_ticket(
    link: Link, conditions: m.Conditions, name: str, force: Force | None = None
) -> Ticket:
    """A link to a seat that is taken already holds its key: the seat has been carried here."""
    key = new_secret() if conditions.stage == "open" else link.secret
    opponent = conditions.names[1 - conditions.side]
    return Ticket(str(link), key, conditions, name, force, None, conditions.stage, opponent)


def ticket_for(link: Link) -> Ticket | None:
    """The link may give the referee a new address. Raises FileError."""
    path = _path(link)
    return msgspec.structs.replace(read_ticket(path), link=str(link)) if path.exists() else None


def ticket_files() -> list[Path]:
    return own_files(FOLDER, ".json")


def read_ticket(path: Path) -> Ticket:
    try:
        ticket = msgspec.json.decode(read_text(path), type=Ticket)
        read_link(ticket.link)
    except (msgspec.DecodeError, RecursionError, OnlineError) as error:
        cause = f"this seat's ticket is damaged, or from a newer game ({error})"
        raise FileError(path, "", cause, "It is left as it is. Restore it from a backup.") from None
    return ticket


def _path(link: Link) -> Path:
    return home(FOLDER, f"{hashed(link.secret)[:16]}.json")
