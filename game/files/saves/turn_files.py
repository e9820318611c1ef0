"""Playing by file: writing a turn for the other player, and judging one that is opened."""

from contextlib import suppress
from dataclasses import replace as with_changes
from pathlib import Path

from msgspec.structs import replace

from game.battle.record.journal import Journal
from game.battle.record.replay import DivergedError, verify
from game.files.correspondence import Correspondence, correspondence, note_correspondence
from game.files.folders import home
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.read import read_save
from game.files.saves.service_record import keep_in_service_record
from game.files.saves.write import write_save
from game.referee.match import Match
from game.world.components import Phase


def send(match: Match) -> Path:
    """Write the other player's copy, and note that it has gone. Raises FileError."""
    assert match.by_file
    side, world, orders = match.by_file.holder, match.journal.battle.world, match.journal.entries
    stage = f"turn {world.companies[1 - side].turn}"
    if world.result:
        stage = "result"
    elif world.phase is Phase.SET_UP:
        stage = f"set-up {len(orders)}"
    name = f"{match.title[:60]} {match.key[:4]}, {stage}, for {match.name_of(1 - side)}"
    path = home("to-send", retention.file_name(name))
    write_save(path, with_changes(match, by_file=replace(match.by_file, holder=1 - side)))
    noted = Correspondence(side, len(orders), match.journal.digest(), str(path))
    note_correspondence(match.key, noted)
    return path


def sent_file(match: Match) -> Path | None:
    """The file that holds the battle as it stands, if this player has sent it so."""
    noted = correspondence(match.key)
    sent = noted and noted.file and noted.orders_sent == len(match.journal.entries)
    return Path(noted.file) if noted and sent else None


def as_received(match: Match) -> Match:
    """The battle to go on with: `match`, or an autosave that has got further. Raises FileError."""
    assert match.by_file
    noted, journal, file = correspondence(match.key), match.journal, match.source or match.title
    if noted and len(journal.entries) < noted.orders_sent:
        mend = f"Your answer is {noted.file}. Wait for the reply to that, and open it."
        raise FileError(file, "", "this turn is stale: you have answered it already", mend)
    if noted and noted.digest not in ("", _digest_after(journal, noted.orders_sent)):
        cause = "this doesn't follow from the turn that you last sent"
        raise FileError(file, "", cause, f"Send {noted.file} again, and ask for an answer to it.")
    try:
        verify(journal)
    except DivergedError as error:
        mend = "It was changed, or played in another version of the game. Ask for it again."
        raise FileError(file, f"order {error.number}", "the result differs", mend) from None
    if not noted:
        note_correspondence(match.key, Correspondence(match.by_file.holder))
    if journal.battle.result:  # it ended in the other player's turn
        keep_in_service_record(match)
    return _further_on(match) or match


def _digest_after(journal: Journal, orders: int) -> str:
    entries = journal.entries[:orders]
    return Journal(journal.first_world, journal.opening, entries, journal.battle).digest()


def _further_on(match: Match) -> Match | None:
    orders = len(match.journal.entries)
    for autosave in (save for save in retention.autosaves() if save.battle == match.key):
        with suppress(FileError):
            later = read_save(autosave.path)
            if len(later.journal.entries) <= orders:
                return None
            if _digest_after(later.journal, orders) == match.journal.digest():
                notice = "You had begun to answer this turn, so it goes on from where you left it."
                return with_changes(later, notices=(notice,))
    return None
