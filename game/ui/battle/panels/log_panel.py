"""The log in the side panel, newest first: an entry for each report, with its outcome first."""

from collections.abc import Callable
from functools import partial

from game.battle.text.formatting import Voice
from game.battle.text.outcomes import AttackEvent, dice_of, means_of, outcome_of
from game.rules import events as ev
from game.ui import kit
from game.ui.battle.panels.roll_report import draw_dice
from game.ui.battle.playback.log import Line, Log
from game.ui.kit import Box, Ui, Widget, theme

_DIE, _MOST_DICE, _BADGE, _PAD = 17, 3, 16, 4
_USUAL_HEIGHT = 40
_OUTCOME = theme.Style(13)


def entry_words(voice: Voice, lines: list[Line], *, full: bool = False) -> tuple[str, str]:
    """A report's outcome, and the means by which it came about. `full` adds what the dice said."""
    first, following = lines[0], lines[1:]
    heavier = [line.words.outcome for line in following if isinstance(line.event, ev.Lost)]
    if isinstance(first.event, AttackEvent | ev.Shelled):
        outcome = outcome_of(voice, first.event, [line.event for line in following])
        means = means_of(voice, first.event) + (f": {dice_of(first.event)}" if full else "")
    else:
        plain = full or not isinstance(first.event, ev.QualityRoll)
        outcome, means = first.words.headline, first.words.outcome if plain else ""
    if first.let_pass:
        passed = (
            "You didn't dodge" if isinstance(first.event, AttackEvent) else "You didn't counter"
        )
        means = ". ".join(filter(None, (means, passed)))
    return ". ".join([outcome.removesuffix("."), *filter(None, heavier)]), means


def draw_log(
    ui: Ui,
    box: Box,
    voice: Voice,
    log: Log,
    count: int,
    choose: Callable[[int], object],
    full: bool,
) -> None:
    """Draw the reports that begin in the first `count` lines of the log."""
    firsts = [number for number in range(count) if log[number].report == number]
    with kit.scroll_area(ui, box, "Log") as column:
        for number in reversed(firsts):
            if column.top > box.bottom + _USUAL_HEIGHT:
                # Entries far below aren't measured: a guess is enough for the scroll bar.
                column.cut_top(_USUAL_HEIGHT * (firsts.index(number) + 1), 0)
                break
            _draw_entry(ui, column, voice, log.report(number), partial(choose, number), full)


def _draw_entry(
    ui: Ui, column: Box, voice: Voice, lines: list[Line], press: Callable[[], object], full: bool
) -> None:
    first, (outcome, means) = lines[0], entry_words(voice, lines, full=full)
    style = theme.SECTION if isinstance(first.event, ev.TurnBegan) else _OUTCOME
    shown = len(first.dice) if len(first.dice) <= _MOST_DICE else 0
    width, dice = column.w - _BADGE - 2 * _PAD, shown * (_DIE + 3)
    width -= 0 if means else dice
    below = ui.height(means, width - dice, theme.SMALL) if means else 0
    row = column.cut_top(ui.height(outcome, width, style) + below + 2 * _PAD, 0)
    if not ui.shows(row):
        return
    tip = f"Click to see where, with the whole sum ({first.words.rule})."
    widget = ui.add(Widget(f"log {first.report}", row, tip, press, nested=True))
    if widget.name in (ui.hovered, ui.focus):
        ui.fill(row, theme.CARD, 4)
    row = row.inset(_PAD)
    kit.side_badge(ui, row.cut_left(_BADGE - 6, 6).cut_top(18), first.words.side, 10)
    lower = row.cut_bottom(below, 0) if means else row
    if dice:
        draw_dice(ui, lower.cut_right(dice, 0), first, _DIE)
    ui.paragraph(row, outcome, style, 0, links=False)
    if means:
        ui.paragraph(lower, means, theme.SMALL, 0, links=False)
