"""The odds of an attack for people: the sum by name, then each chance with a bar."""

from collections.abc import Iterable
from fractions import Fraction

from rich.console import Console
from rich.table import Table
from rich.text import Text

from game.battle.text.formatting import check_name, counted
from game.battle.text.terms import TERM_NAMES
from game.rules.he_fire import TableSum
from game.rules.odds.case import Answer, CaseKind, OddsCase
from game.rules.odds.dummy_target import Outcome
from game.rules.odds.oddsmaker import Chances
from game.rules.skill_check import Check, SkillModifier
from game.world.components import Fate, State
from game.world.terms import Modifier

_BAR = 30
_TITLES = {
    CaseKind.HE: "Fire for effect (6.2)",
    CaseKind.SUPPRESS: "Suppressive fire (8.3)",
    CaseKind.COUNTER: "Counter-fire: the mover rolls (8.5)",
    CaseKind.MELEE: "Melee (9.2)",
    CaseKind.AREA: "Area fire, if the target is in the hex (8.8)",
}
_COLOURS: dict[State | Fate, str] = {
    State.STEADY: "green",
    State.PINNED: "yellow",
    State.RETREATING: "dark_orange",
    Fate.ROUTED: "red",
    Fate.SURRENDERED: "red",
    Fate.ELIMINATED: "red",
}
"""The keys run from the best outcome for the team to the worst."""

Row = tuple[str, Fraction, str]


def show(case: OddsCase, found: Answer) -> None:
    console, odds = Console(highlight=False, markup=False), found.odds
    console.print(_TITLES[case.kind], style="bold")
    terms = Table.grid(padding=(0, 2))
    terms.add_column(min_width=24)
    terms.add_column(justify="right")
    for name, value in _sum(found.sum):
        terms.add_row(f"  {name}", value)
    console.print(terms)
    stopped = odds.hit if case.kind is CaseKind.COUNTER else Fraction()
    checks = [(check_name(each), odds.checks.get(each, Fraction()), "cyan") for each in Check]
    sections: dict[str, list[Row]] = {
        "The check": checks,
        "The target ends": _outcomes(odds.outcomes),
        "The attacker, if average and fresh, ends": _outcomes(odds.attacker),
        "Also": [
            ("the move is stopped", stopped, "magenta"),
            ("the hex catches fire", odds.fire, "magenta"),
            ("the enemy moves for free", odds.free_moves, "magenta"),
            ("the firer jams", odds.jam, "magenta"),
        ],
    }
    for title, rows in sections.items():
        if possible := [row for row in rows if row[1]]:
            console.print(f"\n{title}", style="bold")
            console.print(_bars(possible))


def _sum(total: TableSum | SkillModifier) -> list[tuple[str, str]]:
    def signed(modifiers: Iterable[Modifier]) -> list[tuple[str, str]]:
        return [(TERM_NAMES[each.term], f"{each.value:+}") for each in modifiers]

    if isinstance(total, TableSum):
        column = str(total.column) if total.column else "left of 1: no effect"
        return [("base column", str(total.base)), *signed(total.shifts), ("= column", column)]
    rows = signed(total.terms)
    if total.held != sum(term.value for term in total.terms):
        rows.append(("which is held at", f"{total.held:+}"))
    return [*rows, *signed(total.bonuses), ("= 2d6", f"{total.total:+}")]


def _outcomes(chances: Chances[Outcome]) -> list[Row]:
    def name(outcome: Outcome) -> str:
        if isinstance(outcome.state, Fate):
            return outcome.state
        points = counted(outcome.points, "point") if outcome.points else "no points"
        return f"{outcome.state}, {points}"

    ranked = sorted(chances, key=lambda each: (list(_COLOURS).index(each.state), each.points))
    return [(name(each), chances[each], _COLOURS[each.state]) for each in ranked]


def _bars(rows: list[Row]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(min_width=26)
    table.add_column(justify="right", min_width=6)
    table.add_column(justify="right", min_width=9, style="dim")
    table.add_column(no_wrap=True, overflow="crop")
    for name, chance, colour in rows:
        bar = Text("█" * max(1, round(chance * _BAR)), style=colour)
        table.add_row(f"  {name}", f"{float(chance):.1%}", str(chance), bar)
    return table
