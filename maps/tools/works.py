"""Things built or dug along a line: roads, bridges, walls, ditches and trenches."""

from itertools import pairwise

from canvas import AWAY_FROM_LIGHT, SHADOW, Canvas, mix
from shapes import Curve, aside, spaced, tracks

ROAD = "#e0d3ab"


def _strokes(canvas: Canvas, curves: list[Curve], *coats: tuple[str, float]) -> None:
    """Solid coats, each running a little further into the next hex than the one beneath."""
    for n, (colour, width) in enumerate(coats):
        lines = [aside(curve, 0, 0.8 + 0.4 * n) for curve in curves]
        canvas.line(lines, colour, width, cap="butt")
        canvas.dots(_loose_ends(curves), colour, width)


def _loose_ends(curves: list[Curve]) -> list[complex]:
    return [end.at for curve in curves for end in (curve[0], curve[-1]) if abs(end.at) < 50]


def _verge(canvas: Canvas, curves: list[Curve], colour: str, *widths: float) -> None:
    for width in widths:
        canvas.line([aside(curve) for curve in curves], colour, width, 0.16, "butt")


def _shadow(canvas: Canvas, curves: list[Curve], height: float, width: float) -> None:
    for share in (0.4, 0.7, 1):
        cast = AWAY_FROM_LIGHT * height * share
        lines = [[point + cast for point in aside(curve)] for curve in curves]
        canvas.line(lines, SHADOW, width, 0.16, "butt")


def road(canvas: Canvas, joins: int) -> None:
    curves = tracks(canvas, joins, sway=2, stub=8)
    _verge(canvas, curves, "#77794a", 33, 28)
    _strokes(canvas, curves, ("#9c9163", 23), ("#d0c294", 20.5), (ROAD, 16))
    ruts = [aside(curve, side, 2) for curve in curves for side in (-4.2, 4.2)]
    canvas.line(ruts, "#d3c59a", 2.2, cap="butt")
    grit = [canvas.near(8, s.at) for curve in curves for s in spaced(curve, 11)]
    canvas.dots(grit, "#b0a276", 1.1, 0.7)


def bridge(canvas: Canvas, joins: int) -> None:
    curves = tracks(canvas, joins, stub=30)
    spans = [curves[0][1:-1]] + [curve[1:] for curve in curves[1:]]
    _verge(canvas, spans, SHADOW, 48, 43, 38)
    _strokes(canvas, curves, ("#9c9163", 23))
    for colour, width in (("#55544c", 35), ("#cfccbd", 32.5), ("#726e60", 23.5)):
        canvas.line([aside(span) for span in spans], colour, width, cap="butt")
    stations = [station for span in spans for station in spaced(span, 8)]
    joints = [[s.at - s.left * 16, s.at + s.left * 16] for s in stations]
    canvas.line(joints, "#8a877a", 0.8, cap="butt")
    _strokes(canvas, curves, ("#d0c294", 20.5), ("#d9cfb0", 16))
    ends = (spans[0][0], spans[0][-1])
    piers = [s.at + s.left * side for s in ends for side in (-15, 15)]
    canvas.dots(piers, "#55544c", 9)
    canvas.dots(piers, "#dcd9cb", 6.6)


def stone_wall(canvas: Canvas, joins: int) -> None:
    curves = tracks(canvas, joins, stub=42)
    _verge(canvas, curves, "#75855a", 28, 20)
    _shadow(canvas, curves, 8, 11)
    _strokes(canvas, curves, ("#53544d", 12))
    stones = [
        [(at := s.at + s.left * side + s.heading * side * 0.7) - s.heading * 1.4, at + s.heading]
        for curve in curves
        for s in spaced(curve, 7.6)
        for side in (-2.6, 2.6)
    ]
    canvas.dots(_loose_ends(curves), "#b9b8ac", 9.4)
    canvas.dice.shuffle(stones)
    for n in range(3):
        canvas.line(stones[n::3], mix("#a3a398", "#d2d0c3", n / 2), 4.6)
    canvas.dots([stone[0] - AWAY_FROM_LIGHT for stone in stones[::2]], "#eceadd", 1.7, 0.8)


def wooden_wall(canvas: Canvas, joins: int) -> None:
    curves = tracks(canvas, joins, stub=42)
    _verge(canvas, curves, "#8b8550", 26, 17)
    _shadow(canvas, curves, 9, 7)
    _strokes(canvas, curves, ("#513a24", 8), ("#b4864f", 5.6), ("#7d5a35", 0.9))
    posts = [s.at for curve in curves for s in spaced(curve, 17)] + _loose_ends(curves)
    canvas.line(([at, at + AWAY_FROM_LIGHT * 11] for at in posts), SHADOW, 5, 0.2)
    canvas.dots(posts, "#47321f", 10)
    canvas.dots([at - AWAY_FROM_LIGHT * 0.6 for at in posts], "#cfa569", 6.6)


def ditch(canvas: Canvas, joins: int) -> None:
    curves = tracks(canvas, joins, sway=4)
    _verge(canvas, curves, "#c9cb8c", 42, 36)
    banks = [(mix("#929c60", "#4e5231", n / 4), 29 - 5 * n) for n in range(5)]
    _strokes(canvas, curves, *banks, ("#3d452f", 5.5), ("#6f8d86", 2.2))
    ticks = [
        [s.at + s.left * side * 14.5, s.at + s.left * side * canvas.between(6, 10)]
        for curve in curves
        for s in spaced(curve, 6.5)
        for side in (-1, 1)
        if all(abs(s.at - other.at) > 20 for c in curves if c is not curve for other in c)
    ]
    canvas.line(ticks, "#4c552f", 1, 0.6)


def entrenchment(canvas: Canvas, joins: int) -> None:
    """A zigzag trench between sandbags, in a belt of spoil."""
    curves = tracks(canvas, joins)
    _verge(canvas, curves, "#a08a58", 48, 43, 38)
    _strokes(canvas, curves, ("#a39a68", 33))
    cuts, bags = [], []
    for curve in curves:
        bays = [s.at + s.left * 5 * (-1) ** n for n, s in enumerate(spaced(curve, 20))]
        cut = [curve[0].at - curve[0].heading * 3, *bays, curve[-1].at + curve[-1].heading * 3]
        cuts.append(cut)
        for start, end in pairwise(cut):
            count = round(abs(end - start) / 7.5)
            along = (end - start) / abs(end - start)
            spots = [start + (end - start) * (n + 0.5) / count for n in range(count)]
            rows = [at + along * side for at in spots for side in (-9j, 9j)]
            bags += [[at - along * 1.4, at + along * 1.4] for at in rows]
    canvas.line(bags, "#6d5c3a", 6.4)
    canvas.line(bags, "#d6c697", 4.6)
    for colour, width in (("#584d33", 12), ("#302b1f", 8), ("#6a5535", 2.4)):
        canvas.line(cuts, colour, width)
