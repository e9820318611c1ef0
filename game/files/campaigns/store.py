"""A campaign's progress on disk, and taking a battle's result into it exactly once."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import __version__
from game.files.campaigns.folder import progress_files, progress_folder, progress_path
from game.files.campaigns.progress import Progress, with_result
from game.files.disk import set_aside, write_whole
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.envelope import Envelope, NewerGameError, seal, unreadable, unseal
from game.files.saves.read import read_save
from game.files.saves.service_record import keep_in_service_record
from game.referee.match import Match

PROGRESS = Envelope("headsdown-campaign", 1, {})
COPIES_KEPT = 3


class ProgressDocument(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    format: int
    version: str
    progress: Progress


def write_progress(progress: Progress) -> None:
    """Write a new copy, whole or not at all, and delete the oldest. Raises FileError."""
    older = progress_files().get(progress.key, [])
    over = not (progress.options or progress.debrief_due)
    path = progress_path(progress.key, older[0].copy + 1 if older else 1, over)
    fields = [
        b'"version":"%s"' % __version__.encode(),
        b'"progress":' + msgspec.json.encode(progress),
    ]
    write_whole(path, seal(fields, PROGRESS))
    for file in older[COPIES_KEPT - 1 :]:
        with suppress(OSError):
            file.path.unlink()


def read_progress(path: Path) -> Progress:
    """Raises FileError."""
    document = unseal(path, PROGRESS)
    try:
        progress = msgspec.convert(document, ProgressDocument).progress
    except msgspec.ValidationError as error:
        raise unreadable(path, document, str(error)) from None
    platoons, kinds = progress.company.platoons, progress.rules.teams
    listed = (kind for platoon in platoons for kind in (*platoon.full_strength, *platoon.teams))
    sound = (
        all(0 <= number < len(platoons) and platoons[number].teams for number in progress.chosen)
        and all(0 <= fought.number < len(progress.campaign.battles) for fought in progress.fought)
        and all(kind in kinds for kind in listed)
    )
    if not sound:
        raise unreadable(path, document, "it names a platoon, battle or team that isn't there")
    return progress


class DamagedProgressError(FileError):
    """A campaign's newest progress can't be read, and there is an older copy to go back to."""


def open_progress(key: str) -> Progress:
    """Read a campaign's newest copy, adding any result that a kill left out. Raises FileError.

    It never falls back on an older copy, since that would undo whatever came after it.
    """
    if not (files := progress_files().get(key)):
        raise FileError(progress_folder(), "", "that campaign is no longer here")
    try:
        progress = read_progress(files[0].path)
    except FileError as error:
        if isinstance(error, NewerGameError) or len(files) == 1:
            raise
        mend = "Under Campaigns, you can go back to the copy before it."
        raise DamagedProgressError(*error.problem._replace(mend=mend)) from None
    match = saved_battle(progress).match
    if match and (settled := with_result(progress, match)) is not progress:
        keep_in_service_record(match)
        write_progress(progress := settled)
    return progress


def set_newest_aside(key: str) -> None:
    """Set a campaign's newest copy aside, so that the one before it opens. Raises FileError."""
    set_aside(progress_files()[key][0].path)


class SavedBattle(NamedTuple):
    match: Match | None
    failure: FileError | None = None
    """Why a later save of the battle couldn't be opened, if one couldn't."""


def saved_battle(progress: Progress) -> SavedBattle:
    """The battle under way: finished if any save has it so, or else as it was last autosaved."""
    if not (under_way := progress.under_way):
        return SavedBattle(None)
    autosaves = [save for save in retention.autosaves() if save.battle == under_way.key]
    paths = [save.path for save in sorted(autosaves, key=lambda save: not save.over)]
    failure = None
    for path in filter(os.path.lexists, (retention.record_path(under_way.key), *paths)):
        try:
            return SavedBattle(read_save(path), failure)
        except FileError as error:
            failure = failure or error
    return SavedBattle(None, failure)
