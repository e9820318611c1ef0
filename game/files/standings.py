"""A tournament's table from its finished battles, and pairings for its next round."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.battle.record.replay import DivergedError, verify
from game.files.match import Match
from game.files.problems import FileError, Problem
from game.files.rules.differences import house_rules_of
from game.files.saves.read import read_save
from game.world.components import SIDES

MOST_SAVES = 400


@dataclass
class TableRow:
    name: str
    played: int = 0
    won: int = 0
    drawn: int = 0
    points: int = 0
    """The sum of its scores."""
    met: set[str] = field(default_factory=set)


class Standings(NamedTuple):
    rows: list[TableRow]
    """By wins, and then by points."""
    warnings: list[Problem]


def table_of(paths: Iterable[Path]) -> Standings:
    """Raises FileError at a save that isn't finished, or doesn't verify."""
    rows: dict[str, TableRow] = {}
    counted: dict[str, tuple[Path, str]] = {}
    warnings = []
    for path in paths:
        match = _finished(path)
        first, digest = counted.get(match.key, (None, ""))
        if first and digest != match.journal.digest():
            cause = f"this is the battle of {first}, but played otherwise"
            raise FileError(path, "", cause, "Leave out the one that doesn't count.")
        if first:
            warnings.append(Problem(path, "", f"this is the battle of {first}, so it counts once"))
            continue
        counted[match.key] = path, match.journal.digest()
        if changed := house_rules_of(match):
            warnings.append(Problem(path, "", f"it has house rules: {', '.join(changed)}"))
        _enter(rows, match, path)
    ranked = sorted(rows.values(), key=lambda row: (-row.won, -row.points, row.name.casefold()))
    return Standings(ranked, warnings)


def _finished(path: Path) -> Match:
    match = read_save(path, picture=False)
    if not match.journal.battle.result:
        raise FileError(path, "", "the battle isn't over", "Finish it, or leave it out.")
    try:
        verify(match.journal)
    except DivergedError as error:
        cause = f"the result differs: {error.how}"
        raise FileError(path, f"order {error.number}", cause, "Leave it out.") from None
    return match


def _enter(rows: dict[str, TableRow], match: Match, path: Path) -> None:
    result, names = match.journal.battle.result, [match.name_of(side) for side in SIDES]
    assert result is not None
    pair = [rows.setdefault(name.casefold(), TableRow(name)) for name in names]
    if pair[0] is pair[1]:
        raise FileError(path, "", f'both sides are called "{names[0]}"', "Leave it out.")
    for side, row in enumerate(pair):
        row.played += 1
        row.won += result.winner == side
        row.drawn += result.winner is None
        row.points += result.score[side]
        row.met.add(pair[1 - side].name)


Pairing = tuple[str, str | None]
"""Two players, or one who sits the round out."""


def next_round(rows: list[TableRow]) -> tuple[Pairing, ...] | None:
    """Each meets the nearest below him that leaves no rematch. None if every way has one."""

    @cache
    def paired(left: tuple[int, ...]) -> tuple[Pairing, ...] | None:
        if not left:
            return ()
        first = rows[left[0]]
        for other in (n for n in left[1:] if rows[n].name not in first.met):
            if (rest := paired(tuple(n for n in left[1:] if n != other))) is not None:
                return (first.name, rows[other].name), *rest
        return None

    everyone = tuple(range(len(rows)))
    if len(rows) % 2 == 0:
        return paired(everyone)
    # The lowest of those who have played most sits out, so that nobody does so twice running.
    for resting in sorted(everyone, key=lambda n: (rows[n].played, n), reverse=True):
        if (rest := paired(tuple(n for n in everyone if n != resting))) is not None:
            return *rest, (rows[resting].name, None)
    return None
