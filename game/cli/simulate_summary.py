"""What `headsdown simulate` prints for people."""

from collections.abc import Sequence
from statistics import mean, median

from rich.console import Console
from rich.table import Column, Table

from game.ai.simulation.reports import COUNTS, GameReport, win_share
from game.battle.text.formatting import counted
from game.files.problems import printable
from game.world.components import SIDES, Ending

EARLY = 5
"""The last turn that counts as early."""


def sum_up(title: str, reports: Sequence[GameReport]) -> None:
    wins = _table("Side", "Won", "Drawn", "Share (95% interval)")
    drawn = sum(game.winner is None for game in reports)
    for name, sides in _rows(reports):
        games = list(zip(reports, sides, strict=True))
        won = sum(game.winner == side for game, side in games)
        wins.add_row(printable(name), str(won), str(drawn), str(win_share(games)))

    endings = _table("Ending", "Games", "Share")
    for ending in Ending:
        count = sum(game.ending is ending for game in reports)
        endings.add_row(ending.replace("_", " "), str(count), f"{count / len(reports):.1%}")

    counts = _table("In a game", "Mean")
    for name in COUNTS:
        label = name.replace("_", " ").replace("he shots", "HE shots")
        counts.add_row(label, f"{mean(game.counts[name] for game in reports):.1f}")

    turns = [game.turns for game in reports]
    played = counted(len(reports), "game")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(printable(f"{title}: {played} from seed {reports[0].seed}. A draw counts half."))
    for part in (wins, endings, _course(reports), counts, _kinds(reports)):
        console.print()
        console.print(part)
    console.print(f"\nTurns: median {median(turns):g}, from {min(turns)} to {max(turns)}.")


def _rows(reports: Sequence[GameReport]) -> list[tuple[str, list[int]]]:
    """Each row's label, and its side in each game. With --swap, players and companies differ."""
    first, games = reports[0], len(reports)
    if any(game.swapped for game in reports):
        rows = [(name, [side] * games) for side, name in enumerate(first.sides)]
        rows += [(first.forces[side], [side ^ game.swapped for game in reports]) for side in SIDES]
    else:
        rows = [(f"{first.forces[side]} ({first.sides[side]})", [side] * games) for side in SIDES]
    return [*rows, ("whoever went first", [game.first for game in reports])]


def _table(label: str, *figures: str) -> Table:
    columns = (Column(figure, justify="right") for figure in figures)
    return Table(label, *columns, box=None, pad_edge=False)


def _share(part: float, whole: float) -> str:
    return f"{part / whole:.1%}" if whole else "–"


def _course(reports: Sequence[GameReport]) -> Table:
    games, table = len(reports), _table("How it went", "Share")
    scored = [turn for game in reports for turn in game.recce_turns]
    by_recce = sum(game.broken in (None, game.winner) for game in reports)
    early = sum(game.turns <= EARLY for game in reports)
    table.add_row(f"over by turn {EARLY}", _share(early, games))
    for number in range(len(reports[0].objectives)):
        taken = sum(game.objectives[number] == game.first for game in reports)
        table.add_row(f"objective {number + 1} to whoever went first", _share(taken, games))
    if reports[0].objectives:
        return table
    table.add_row("decided by recce: nobody broke, or the broken side won", _share(by_recce, games))
    late = sum(turn > EARLY for turn in scored)
    table.add_row(f"recce points scored after turn {EARLY}", _share(late, len(scored)))
    return table


def _kinds(reports: Sequence[GameReport]) -> Table:
    def total(field: str, key: str | None = None) -> int:
        kinds = (pair for game in reports for pair in game.kinds.items())
        return sum(getattr(report, field) for kind, report in kinds if key in (None, kind))

    table = _table("Kind of team", "Of all cost", "Of all kills", "Fielded", "Of those, fought")
    for key in sorted({key for game in reports for key in game.kinds}):
        table.add_row(
            printable(key.replace("_", " ")),
            _share(total("cost", key), total("cost")),
            _share(total("kills", key), total("kills")),
            _share(total("fielded", key), total("teams", key)),
            _share(total("fought", key), total("fielded", key)),
        )
    return table
