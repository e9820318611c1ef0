"""A stacked bar of outcomes, its legend, a line chart, and a side's badge."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui


class BarShare(NamedTuple):
    label: str
    chance: float
    colour: Colour


class ChartLine(NamedTuple):
    label: str
    values: Sequence[float]
    colour: Colour


def percent(chance: float) -> str:
    """A chance in whole percents, which never calls the possible impossible, or certain."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{float(chance):.0%}"


def outcome_bar(ui: Ui, box: Rect, shares: Sequence[BarShare], name: str = "outcomes") -> None:
    """A bar of chances that add up to 1. Even the slimmest gets a sliver, and a tooltip."""
    possible = [share for share in shares if share.chance > 0]
    rest, left = Box(box), sum(share.chance for share in possible)
    for n, share in enumerate(possible):
        spare = rest.w - 2 * (len(possible) - n)
        part = rest.cut_left(2 + round(spare * share.chance / max(left, share.chance)), 0)
        left -= share.chance
        with ui.clipped(part):
            ui.fill(box, share.colour, 4)
        style = theme.SECTION.tinted(theme.ink_on(share.colour))
        if ui.width(percent(share.chance), style) + 2 <= part.w and part.h >= style.size:
            ui.text(part, percent(share.chance), style, "centre")
    ui.tip(box, "\n".join(f"{percent(s.chance)}  {s.label}" for s in possible), name)


def _flow(ui: Ui, column: Box, labels: Sequence[str], swatch: int) -> list[Box]:
    """Places for a legend's entries, in as many rows as they need."""
    places: list[Box] = []
    row = column.cut_top(theme.SMALL.line, 2)
    for label in labels:
        width = swatch + ui.width(label, theme.SMALL)
        if width > row.w and places:
            row = column.cut_top(theme.SMALL.line, 2)
        places.append(row.cut_left(width, 14))
    return places


def legend(ui: Ui, column: Box, shares: Sequence[BarShare]) -> None:
    """What a bar's colours mean, cut off the top of `column`."""
    for place, share in zip(_flow(ui, column, [s.label for s in shares], 16), shares, strict=True):
        ui.fill(place.cut_left(11, 5).centred(11, 11), share.colour, 3)
        ui.text(place, share.label, theme.SMALL)


def _marker(ui: Ui, at: tuple[float, float], number: int, colour: Colour) -> None:
    """Each line has a shape of its own as well as a colour."""
    sides, turn = ((12, 0.0), (4, 0.5), (3, 0.75), (4, 0.0), (3, 0.25))[number % 5]
    radius = 3.5 if sides > 4 else 5
    angles = [(n + turn) * math.tau / sides for n in range(sides)]
    x, y = at
    ui.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], colour)


def _tick(highest: float) -> float:
    power = 10.0 ** math.floor(math.log10(highest / 5))
    return next(power * n for n in (1, 2, 5, 10) if power * n * 5 >= highest)


def line_chart(
    ui: Ui,
    box: Rect,
    series: Sequence[ChartLine],
    x_labels: Sequence[str],
    *,
    x_title: str = "",
    chances: bool = False,
    name: str = "chart",
) -> None:
    """Lines that rise from 0, with a value for each x label. `chances` runs from 0% to 100%."""
    plot = Box(box)
    for n, place in enumerate(_flow(ui, plot, [line.label for line in series], 18)):
        _marker(ui, place.cut_left(12, 6).center, n, series[n].colour)
        ui.text(place, series[n].label, theme.SMALL, may_shorten=True)
    plot.cut_top(12, 0)
    if x_title:
        ui.text(plot.cut_bottom(18, 0), x_title, theme.SMALL, "centre")
    axis, margin = plot.cut_bottom(18, 8), plot.cut_left(40)
    highest = 1 if chances else max([5, *(value for line in series for value in line.values)])
    tick = 0.25 if chances else _tick(highest)
    ticks = math.ceil(highest / tick)
    spell = percent if chances else "{:g}".format
    for n in range(ticks + 1):
        y = plot.bottom - plot.h * n // ticks
        ui.fill(Rect(plot.x, y, plot.w, 1), theme.CONTROL if n else theme.FAINT)
        ui.text(Rect(margin.x, y - 8, margin.w, 16), spell(n * tick), theme.SMALL, "right")
    slots = plot.columns(len(x_labels), 0)
    widest = max((ui.width(label, theme.SMALL) for label in x_labels), default=0)
    every = math.ceil((widest + 8) * len(slots) / max(1, plot.w))
    for n, (slot, label) in enumerate(zip(slots, x_labels, strict=True)):
        if n % every == 0:
            under = Rect(slot.centerx - widest // 2, axis.y, widest, axis.h)
            ui.text(under, label, theme.SMALL, "centre")
        values = [f"{s.label}: {spell(s.values[n])}" for s in series if n < len(s.values)]
        ui.tip(slot, "\n".join([f"{x_title} {label}".strip(), *values]), f"{name}: {label}")
    for n, line in enumerate(series):
        points = [
            (slot.centerx, plot.bottom - plot.h * float(value) / (ticks * tick))
            for slot, value in zip(slots, line.values, strict=False)
        ]
        ui.line(points, line.colour, 2)
        for point in points[::every]:
            _marker(ui, point, n, line.colour)


def side_badge(ui: Ui, box: Box, side: int, size: int = 14) -> None:
    """A side's colour, with the round or square corners of its counters."""
    badge, radius = box.centred(size, size), 0 if side else size // 3
    ui.fill(badge, ui.palette.bright(side), radius)
    ui.fill(badge.inset(1), ui.palette.sides[side], radius)
