"""A tournament's table from its finished battles, and pairings for its next round."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import nsmallest
from pathlib import Path
from unicodedata import normalize

from game.battle.record.replay import DivergedError, verify
from game.files.disk import read_text
from game.files.problems import FileError, Problem
from game.files.rules.differences import house_rules_of
from game.files.rules.validate import tidy_name
from game.files.saves.read import read_save
from game.referee.match import HUMAN, Match
from game.rules.dice import SeededDice
from game.world.components import SIDES

MOST_SAVES = 400
MOST_ENTRANTS = 2 * MOST_SAVES

_NEAREST = 24
"""A player is paired within this many of the nearest that he hasn't met, which keeps it quick."""


@dataclass
class TableRow:
    name: str
    played: int = 0
    won: int = 0
    drawn: int = 0
    points: int = 0
    """The sum of the player's scores."""
    met: set[str] = field(default_factory=set)
    byes: int = 0
    """The rounds sat out, each of which counts as played and won."""
    entered: bool = True


def _player(name: str) -> str:
    """A name as a key, since two keyboards may spell one accented letter differently."""
    return normalize("NFKC", name).casefold()


class Standings:
    """A tournament's table. Each method raises FileError at a fault."""

    def __init__(self, entrants: Path | None = None) -> None:
        self._rows: dict[str, TableRow] = {}
        self._entrants = entrants
        self._counted: dict[str, tuple[Path, str]] = {}
        self.warnings: list[Problem] = []
        if entrants:
            self._read_entrants(entrants)

    @property
    def rows(self) -> list[TableRow]:
        """The rows by wins (a draw is half), then points. Ties go by the entrants' order."""
        rows = list(self._rows.values())
        if not self._entrants:
            rows.sort(key=lambda row: _player(row.name))
        return sorted(rows, key=lambda row: (-2 * row.won - row.drawn, -row.points))

    def _read_entrants(self, path: Path) -> None:
        for number, line in enumerate(read_text(path).split("\n"), 1):
            if not (name := tidy_name(line)):
                continue
            if _player(name) in self._rows:
                cause, mend = f'"{name}" is entered twice', "Give each player a name of his own."
                raise FileError(path, f"line {number}", cause, mend)
            if len(self._rows) == MOST_ENTRANTS:
                cause = f"there are more than the limit of {MOST_ENTRANTS} entrants"
                raise FileError(path, f"line {number}", cause, "Check that it is the right file.")
            self._rows[_player(name)] = TableRow(name)

    def add_bye(self, name: str) -> bool:
        """Give a player a bye, which is a win. Returns False if there is no such player."""
        tidied = tidy_name(name)
        if row := self._rows.get(_player(tidied)):
            row.played, row.won, row.byes = row.played + 1, row.won + 1, row.byes + 1
        elif name.strip() and not self._entrants:
            self._rows[_player(tidied)] = TableRow(tidied, 1, 1, byes=1)
            cause = f'"{tidied}" is in none of the saves'
            self.warnings.append(Problem("--bye", "", cause, "Check the spelling."))
        return _player(tidied) in self._rows

    def add_saves(self, paths: Iterable[Path]) -> None:
        for path in paths:
            match = _finished(path)
            digest = match.journal.digest()
            first, first_digest = self._counted.get(match.key, (None, digest))
            if digest != first_digest:
                cause = f"this is the battle of {first}, but played otherwise"
                raise FileError(path, "", cause, "Leave out the one that doesn't count.")
            if first:
                cause = f"this is the battle of {first}, so it counts once"
                self.warnings.append(Problem(path, "", cause))
                continue
            self._counted[match.key] = path, digest
            self.warnings += (Problem(path, "", doubt) for doubt in _doubts(match))
            self._enter(match, path)

    def _row(self, name: str, path: Path) -> TableRow:
        if _player(name) not in self._rows:
            self._rows[_player(name)] = TableRow(name, entered=not self._entrants)
            if self._entrants:
                cause = f'"{name}" isn\'t among the entrants, so is ranked but not paired'
                self.warnings.append(Problem(path, "", cause, f"Check {self._entrants}."))
        return self._rows[_player(name)]

    def _enter(self, match: Match, path: Path) -> None:
        result = match.journal.battle.result
        assert result is not None
        pair = [self._row(match.name_of(side), path) for side in SIDES]
        if pair[0] is pair[1]:
            raise FileError(path, "", f'both sides are called "{pair[0].name}"', "Leave it out.")
        for side, row in enumerate(pair):
            row.played += 1
            row.won += result.winner == side
            row.drawn += result.winner is None
            row.points += result.score[side]
            row.met.add(pair[1 - side].name)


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


def _doubts(match: Match) -> Iterator[str]:
    """What an organiser should know before he counts this battle."""
    if changed := house_rules_of(match):
        yield f"it has house rules: {', '.join(changed)}"
    if match.absent is not None:
        yield f'"{match.name_of(match.absent)}" ran out of time online, and didn\'t finish it'
    dice = match.journal.battle.tabletop.dice
    if not isinstance(dice, SeededDice) or dice.rolled < match.journal.count_dice():
        yield "not all of its dice came from its seed"
    for side, player in enumerate(match.sides):
        name = match.name_of(side)
        if player != HUMAN:
            yield f'"{name}" was played by the AI {player}, not by a person'
        elif not match.names[side]:
            yield f'side {side} has no player\'s name, so it is ranked as its company, "{name}"'


Pairing = tuple[str, str | None]
"""Two players, or one who sits the round out."""


def next_round(rows: Sequence[TableRow]) -> tuple[Pairing, ...] | None:
    """Players as near in the table as they can be, with no rematch. None if every way has one."""
    import networkx  # imported here, as it is slow to load

    rows = [row for row in rows if row.entered]
    places, nobody, graph = range(len(rows)), len(rows), networkx.Graph()
    for one in places:
        unmet = (n for n in places if n != one and rows[n].name not in rows[one].met)
        for other in nsmallest(_NEAREST, unmet, key=lambda n: abs(n - one)):
            graph.add_edge(one, other, weight=(one - other) ** 2)
    if len(rows) % 2:
        # Nobody sits out twice before all have once. That outweighs how near the pairs are.
        by_turn = sorted(places, key=lambda n: (rows[n].byes, -rows[n].played, -n))
        for turn, resting in enumerate(by_turn):
            graph.add_edge(resting, nobody, weight=turn * len(rows) ** 3)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    if 2 * len(pairs) < len(rows):
        return None
    pairs.sort(key=lambda pair: nobody in pair)
    return tuple((rows[a].name, None if b == nobody else rows[b].name) for a, b in pairs)
