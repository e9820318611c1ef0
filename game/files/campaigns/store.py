"""A campaign's progress on disk, and taking a battle's result into it exactly once."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game import __version__
from game.files.campaigns.folder import progress_files, progress_path
from game.files.campaigns.progress import Progress, with_result
from game.files.disk import write_whole
from game.files.match import Match
from game.files.problems import FileError
from game.files.rules.read import standard_rules
from game.files.saves import retention
from game.files.saves.envelope import Envelope, seal, unreadable, unseal
from game.files.saves.read import read_save
from game.files.saves.write import keep_in_service_record

PROGRESS = Envelope("headsdown-campaign", 1, {})
COPIES_KEPT = 3


class ProgressDocument(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    format: int
    version: str
    progress: Progress


def write_progress(progress: Progress) -> None:
    """Whole or not at all. Raises FileError."""
    older = progress_files().get(progress.key, [])
    path = progress_path(progress.key, older[0].copy + 1 if older else 1, bool(progress.outcome))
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
    platoons, kinds = progress.company.platoons, standard_rules().teams
    sound = (
        all(0 <= number < len(platoons) and platoons[number].teams for number in progress.chosen)
        and all(0 <= its.number < len(progress.campaign.battles) for its in progress.fought)
        and all(kind in kinds for its in platoons for kind in (*its.full_strength, *its.teams))
    )
    if not sound:
        raise unreadable(path, document, "it names a platoon, battle or team that isn't there")
    return progress


def open_progress(key: str) -> Progress:
    """The newest copy that opens, with any result that a killed game left out. Raises FileError."""
    failures = []
    for file in progress_files().get(key, []):
        try:
            progress = read_progress(file.path)
        except FileError as error:
            failures.append(error)
            continue
        match = saved_battle(progress)
        if match and (settled := with_result(progress, match)) is not progress:
            keep_in_service_record(match)
            write_progress(progress := settled)
        return progress
    gone = FileError(progress_path(key, 1, False).parent, "", "that campaign is no longer here")
    raise failures[0] if failures else gone


def saved_battle(progress: Progress) -> Match | None:
    """The battle under way: finished if any save has it so, or else as it was last autosaved."""
    if not (under_way := progress.under_way):
        return None
    autosaves = [its for its in retention.autosaves() if its.battle == under_way.key]
    paths = [its.path for its in sorted(autosaves, key=lambda its: not its.over)]
    for path in (retention.record_path(under_way.key), *paths):
        with suppress(FileError):
            return read_save(path)
    return None
