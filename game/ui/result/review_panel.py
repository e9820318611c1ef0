"""The review: the battle's course, the moments on which it turned, and who did most."""

from collections.abc import Callable
from functools import partial

from game.ai.review.review import Review
from game.ai.review.turning_points import TurningPoint
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.world.components import Side

_CHART = 130
_BADGE = 20


def draw_review(
    ui: Ui,
    box: Box,
    review: Review,
    names: tuple[str, str],
    side: Side,
    open_at: Callable[[TurningPoint], object],
) -> None:
    """Draw the review, with the chances of winning given for `side`."""
    _draw_course(ui, box.cut_top(max(_CHART, box.h // 3), 6), review, side)
    with kit.scroll_area(ui, box, "review") as column:
        for number, point in enumerate(review.turning_points, 1):
            _draw_point(ui, column, number, point, side, partial(open_at, point))
        for each in (side, 1 - side):
            kit.side_badge(ui, Box(column.x, column.y, 12, theme.SMALL.line), each, 12)
            words = Box(column.x + 20, column.y, column.w - 20, column.h)
            ui.paragraph(words, f"{names[each]}: {review.did_most[each]}", theme.SMALL, 4)
            column.cut_top(words.y - column.y, 0)
        ui.paragraph(column, review.dice, theme.SMALL, 0)


def _for(side: Side, chance: float) -> float:
    return 1 - chance if side else chance


def _draw_course(ui: Ui, plot: Box, review: Review, side: Side) -> None:
    moments = review.course.moments
    axis, margin = plot.cut_bottom(16, 4), plot.cut_left(38)
    plot = plot.inset(_BADGE // 2, _BADGE // 2)
    for chance in (0, 0.5, 1):
        y = plot.bottom - round(plot.h * chance)
        ui.fill(Box(plot.x, y, plot.w, 1), theme.FAINT if chance == 0.5 else theme.CONTROL)
        ui.text(Box(margin.x, y - 8, margin.w, 16), f"{chance:.0%}", theme.SMALL, "right")
    if not moments:
        return
    first, last = moments[0].given, moments[-1].given + len(moments[-1].entries)

    def point(given: float, chance: float) -> tuple[float, float]:
        across = (given - first) / (last - first)
        return plot.x + plot.w * across, plot.bottom - plot.h * _for(side, chance)

    free = axis.x
    for turn in review.course.turns:
        x = round(point(max(first, turn.given), 0)[0])
        if turn.side == review.course.turns[0].side and x - 10 >= free:
            ui.fill(Box(x, plot.y, 1, plot.h), theme.CARD)
            ui.text(Box(x - 10, axis.y, 20, axis.h), str(turn.turn), theme.SMALL, "centre")
            free = x + 10
    line = [point(moment.given + len(moment.entries), moment.after) for moment in moments]
    ui.line([point(first, moments[0].before), *line], ui.palette.bright(side), 2)
    # Moments often come close together, so a later one's badge may push an earlier one's aside.
    limit = plot.right
    for number, (moment, _, _) in reversed(list(enumerate(review.turning_points, 1))):
        x, y = map(round, point(moment.given + len(moment.entries), moment.after))
        x = min(x, limit)
        limit = x - _BADGE
        _badge(ui, Box(x, y, 0, 0).inflate(_BADGE, _BADGE), number)


def _badge(ui: Ui, box: Box, number: int) -> None:
    ui.fill(box, theme.ACCENT, _BADGE // 2)
    ui.text(box, str(number), theme.STRONG.tinted(theme.INK), "centre")


def _draw_point(
    ui: Ui, column: Box, number: int, point: TurningPoint, side: Side, press: Callable[[], object]
) -> None:
    moment, room = point.moment, column.w - _BADGE - 34
    lines = len(ui.wrap(point.text, room, theme.SMALL))
    place = column.cut_top(lines * theme.SMALL.line + 32, 6)
    tip = "Open the replay here, see what master would have done, and try again."
    inside = kit.card(ui, place, f"turning point {number}", press, tip=tip)
    _badge(ui, inside.cut_left(_BADGE, 8).cut_top(_BADGE), number)
    head = inside.cut_top(20, 0)
    before, after = (_for(side, chance) for chance in (moment.before, moment.after))
    colour = ui.palette.good if after > before else ui.palette.bad
    swing = f"{before:.0%} → {after:.0%}"
    ui.text(head.cut_right(110), swing, theme.STRONG.tinted(colour), "right")
    cause = "the dice" if point.by_dice else "a choice"
    ui.text(head, f"Turn {moment.turn}: {cause}", theme.STRONG)
    inside.w = room
    ui.paragraph(inside, point.text, theme.SMALL.tinted(theme.TEXT), 0, links=False)
