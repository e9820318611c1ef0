"""The score with its sum, and the losses."""

from collections.abc import Sequence

from game.battle.record.statistics import Exit, losses
from game.battle.text.formatting import capitalised, side_names, signed_or_zero
from game.battle.text.terms import TERM_NAMES
from game.referee.summary import exit_words
from game.rules.deployment import plan_of
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.world.components import SIDES, Fate, Result, Side
from game.world.store import World

_LINE = 22
_FIGURE = 52
_QUIET = theme.BODY.tinted(theme.QUIET)


def draw_score(ui: Ui, column: Box, world: World, result: Result, exits: Sequence[Exit]) -> None:
    names = side_names(world)
    if result.objectives:
        _objectives(ui, column, world, result)
        return
    if result.broken is not None:
        victor = 1 - result.broken
        _heading(ui, column, victor, names[victor], result.score[victor])
        for term in result.terms:
            _line(ui, column, capitalised(TERM_NAMES[term.term]), signed_or_zero(term.value))
        full = sum(result.score)
        if (held := result.score[victor] - sum(term.value for term in result.terms)) != 0:
            _line(ui, column, f"Held between 0 and {full}", signed_or_zero(held))
        column.cut_top(4, 0)
        _heading(ui, column, result.broken, names[result.broken], result.score[result.broken])
        _line(ui, column, "What the enemy's score leaves", f"{full} − {result.score[victor]}")
        if exits:
            column.cut_top(10, 0)
            kit.section(ui, column, "Recce points")
    for side in SIDES:
        own = [left for left in exits if left.scored.side == side]
        if result.broken is None or own:
            _heading(ui, column, side, names[side], result.recce_points[side])
            _exits(ui, column, world, own)


def draw_losses(ui: Ui, column: Box, world: World, result: Result) -> None:
    lost = [losses(world, side) for side in SIDES]
    teams = [sum(listed.side == side for listed in world.teams.values()) for side in SIDES]
    head = column.cut_top(theme.SECTION.line, 4)
    for side in reversed(SIDES):
        cell = head.cut_right(_FIGURE + 26, 0)
        kit.side_badge(ui, Box(cell).cut_right(12), side, 12)
        ui.tip(cell, side_names(world)[side])
    kit.section(ui, head, "Losses")
    for fate in (fate for fate in Fate if fate.destroyed):
        _pair(ui, column, fate.value.capitalize(), [str(lost[side][fate]) for side in SIDES])
    _pair(ui, column, "Teams", [f"{lost[s].total()} of {teams[s]}" for s in SIDES], theme.STRONG)
    platoons = [f"{result.platoons_lost[s]} of {len(world.platoons_of(s))}" for s in SIDES]
    _pair(ui, column, "Platoons", platoons, theme.STRONG)


def _objectives(ui: Ui, column: Box, world: World, result: Result) -> None:
    scored = list(zip(plan_of(world).objectives, result.objectives, strict=True))
    for side in SIDES:
        _heading(ui, column, side, side_names(world)[side], result.score[side])
        for objective, _ in (pair for pair in scored if pair[1] == side):
            _line(ui, column, objective.name, signed_or_zero(objective.points))
        column.cut_top(6, 0)
    if unheld := [objective.name for objective, side in scored if side is None]:
        ui.paragraph(column, f"Nobody held: {', '.join(unheld)}.", theme.SMALL, links=False)
    if result.broken is not None:
        words = "A company that breaks keeps only what it has won for good (12.4)."
        ui.paragraph(column, words, theme.SMALL)


def _exits(ui: Ui, column: Box, world: World, exits: Sequence[Exit]) -> None:
    for left in exits:
        who, why = exit_words(world, left)
        _line(ui, column, who, signed_or_zero(left.scored.points))
        ui.paragraph(column, why, theme.SMALL, 2)
    if not exits:
        ui.paragraph(column, "No recce platoon got through (11.6).", theme.SMALL, 2)
    column.cut_top(4, 0)


def _heading(ui: Ui, column: Box, side: Side, name: str, score: int) -> None:
    row = column.cut_top(_LINE + 2, 4)
    ui.fill(Box(row.x, row.bottom + 1, row.w, 1), theme.CONTROL)
    kit.side_badge(ui, row.cut_left(12), side, 12)
    ui.text(row.cut_right(_FIGURE), str(score), theme.STRONG, "right")
    ui.text(row, name, theme.STRONG, may_shorten=True)


def _line(ui: Ui, column: Box, words: str, figure: str) -> None:
    row = column.cut_top(_LINE, 0)
    ui.text(row.cut_right(_FIGURE), figure, theme.BODY, "right")
    ui.text(row, words, theme.BODY, may_shorten=True)


def _pair(
    ui: Ui, column: Box, label: str, figures: Sequence[str], style: theme.Style = _QUIET
) -> None:
    row = column.cut_top(_LINE, 0)
    for figure in reversed(figures):
        ui.text(row.cut_right(_FIGURE + 26, 0), figure, style, "right")
    ui.text(row, label, style)
