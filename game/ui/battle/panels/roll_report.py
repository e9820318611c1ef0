"""The dice on the table: one roll, its whole sum, its cell of the fire table, and what followed."""

from collections.abc import Sequence

import pygame

from game.battle.text.outcomes import AttackEvent
from game.rules import events as ev
from game.rules.data import RulesData
from game.ui.art.dice import DieKind, die
from game.ui.art.fire_table import FIRE_TABLE_SIZE, fire_table
from game.ui.battle.playback.log import Line
from game.ui.kit import Box, Ui, theme

_DIE, _GUTTER, _IN_A_ROW = 24, 60, 2
_BRIEF_GUTTER, _BRIEF_IN_A_ROW, _BRIEF = 86, 3, theme.Style(14)
_HEADLINE = theme.Style(14, True)
_OUTCOME = theme.Style(14, colour=theme.ACCENT)


def draw_dice(ui: Ui, box: Box, line: Line, size: int, tumbling: float | None = None) -> None:
    """Draw a line's dice in rows. While `tumbling`, from 0 to 1, they spin and change faces."""
    across = max(1, (box.w + 3) // (size + 3))
    for place, face in enumerate(line.dice):
        row, column = divmod(place, across)
        rogue = place == 2 and isinstance(line.event, ev.SkillChecked)
        kind: DieKind = "rogue" if rogue else "white"
        if tumbling is not None:
            face = (face + int((1 - tumbling) * 7) * (place % 2 * 4 + 1)) % 6 + 1
        image = die(face, ui.px(size), kind)
        if tumbling is not None:
            image = pygame.transform.rotozoom(image, (1 - tumbling) ** 2 * (400 - 170 * place), 1)
        ui.image(Box(box.x + column * (size + 3), box.y + row * (size + 3), size, size), image)


def _texts(line: Line) -> list[tuple[str, theme.Style]]:
    words = line.words
    if not line.dice and not words.sum:
        outcome = words.outcome and f": {words.outcome}"
        return [(f"{words.headline}{outcome} ({words.rule})", _HEADLINE)]
    texts = [
        (f"{words.headline} ({words.rule})", _HEADLINE),
        (words.sum, theme.SMALL),
        (words.outcome, _OUTCOME),
    ]
    return [text for text in texts if text[0]]


def _line_height(ui: Ui, line: Line, width: int) -> int:
    texts = sum(ui.height(words, width - _GUTTER, style) for words, style in _texts(line))
    return max(texts, -(-len(line.dice) // _IN_A_ROW) * (_DIE + 3))


def draw_brief(ui: Ui, column: Box, lines: Sequence[Line], tumbling: float | None) -> None:
    """Each roll of a report, with its dice and a few plain words."""
    for line in (line for line in lines if line.dice or line is lines[0]):
        spin = tumbling if line is lines[-1] else None
        attack = isinstance(line.event, AttackEvent | ev.Shelled)
        # The headline of any other first roll stands above the report already.
        told = line.words
        words = (told.outcome or told.sum) if line is lines[0] and not attack else told.headline
        tall = -(-len(line.dice) // _BRIEF_IN_A_ROW) * (_DIE + 3)
        row = column.cut_top(max(ui.height(words, column.w - _BRIEF_GUTTER, _BRIEF), tall), 4)
        draw_dice(ui, row.cut_left(_BRIEF_GUTTER - 6, 6), line, _DIE, spin)
        if spin is None or attack:
            ui.paragraph(row, words, _BRIEF, 0)


def draw_report(
    ui: Ui, column: Box, rules: RulesData, lines: Sequence[Line], tumbling: float | None = None
) -> None:
    """Draw at the top of `column`, and cut that off. Only the last line's dice may tumble."""
    for line in lines:
        spin = tumbling if line is lines[-1] and line.dice else None
        row = column.cut_top(_line_height(ui, line, column.w), 4)
        draw_dice(ui, row.cut_left(_GUTTER - 6, 6), line, _DIE, spin)
        for words, style in _texts(line):
            if spin is None or (style is _HEADLINE):
                ui.paragraph(row, words, style, 0)
        if isinstance(line.event, ev.FiredForEffect | ev.Shelled):
            roll = sum(line.dice) if spin is None else None
            fire_table(ui, column.cut_top(FIRE_TABLE_SIZE[1]), rules, line.event.column, roll)
