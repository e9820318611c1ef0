"""From a match to a save."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.json import encode

from game import __version__
from game.battle.record.journal import Entry
from game.files.disk import write_whole
from game.files.saves.envelope import FORMAT, KIND, Envelope, seal
from game.files.saves.map_files import reference
from game.files.saves.schema import Moment, Scripted, Seeded, Setting
from game.referee.match import Match
from game.rules.dice import ScriptedDice, SeededDice


def write_save(path: Path, match: Match) -> None:
    """Write the save whole or not at all. Raises FileError."""
    Encoder(match).draft().write(path)


class EncodedSave(NamedTuple):
    """A save in pieces. It shares nothing with the battle, so any thread may write it."""

    setting: bytes
    now: bytes
    entries: tuple[bytes, ...]
    format: int = FORMAT

    def sealed(self) -> bytes:
        entries = b'"entries":[\n%s\n]' % b",\n".join(self.entries)
        fields = [b'"now":' + self.now, b'"setting":' + self.setting, entries]
        return seal(fields, Envelope(KIND, self.format, {}))

    def write(self, path: Path) -> None:
        write_whole(path, self.sealed())


class Encoder:
    """Drafts one match again and again, encoding only the orders that are new each time."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._setting = encode(_setting(match))
        self._entries: list[Entry] = []
        self._encoded: list[bytes] = []

    def draft(self) -> EncodedSave:
        entries = self._match.journal.entries
        same = min(len(entries), len(self._entries))
        # Undo takes orders off the end, and others may have taken their places since.
        while same and entries[same - 1] is not self._entries[same - 1]:
            same -= 1
        self._entries[same:] = entries[same:]
        self._encoded[same:] = map(encode, entries[same:])
        return EncodedSave(self._setting, encode(_moment(self._match)), tuple(self._encoded))


def _setting(match: Match) -> Setting:
    journal, tabletop = match.journal, match.journal.battle.tabletop
    return Setting(
        version=__version__,
        key=match.key,
        seed=match.seed,
        briefings=match.briefings,
        map_file=reference(match.map_file),
        legend=reference(match.legend),
        map=tabletop.board.map,
        rules=tabletop.rules,
        first_world=journal.first_world,
        opening=journal.opening,
        first_agenda=journal.first_agenda,
        scenario=match.scenario,
        campaign=match.campaign,
        edition=match.edition,
        scenario_settings=match.scenario_settings,
    )


def _moment(match: Match) -> Moment:
    battle = match.journal.battle
    return Moment(
        title=match.title,
        saved=datetime.now(UTC).replace(microsecond=0),
        sides=match.sides,
        standing=match.standing,
        dice=_dice(match),
        agenda=battle.agenda,
        world=battle.world,
        names=match.names,
        dice_known=match.dice_known,
        absent=match.absent,
    )


def _dice(match: Match) -> Seeded | Scripted:
    dice = match.journal.battle.tabletop.dice
    if isinstance(dice, SeededDice):
        return Seeded(dice.seed, dice.rolled)
    if isinstance(dice, ScriptedDice):
        return Scripted(tuple(dice.faces))
    # Dice of any other kind can't be kept, so the battle goes on with the seed's.
    return Seeded(match.seed, match.journal.count_dice())
