"""Trees, bushes and hedgerows."""

from canvas import AWAY_FROM_LIGHT, SHADOW, Canvas, dot, mix, polar
from land import tufts
from shapes import aside, spaced, tracks

TREES = ("#567540", "#4e7042", "#5f7d3f", "#4a6a3d", "#69833f")
HEDGES = ("#43653a", "#4a6c3a", "#3f6039")
BUSHES = ("#74894a", "#82904f", "#6a844a")


def crown(canvas: Canvas, at: complex, radius: float, colour: str) -> None:
    lit = -AWAY_FROM_LIGHT * radius
    lobes = 9 if radius > 15 else 6
    canvas.lump(at, radius, mix(colour, "#14281c", 0.45), lobes=lobes)
    canvas.lump(at + lit * 0.13, radius * 0.84, colour, lobes=lobes)
    canvas.lump(at + lit * 0.3, radius * 0.54, mix(colour, "#c3d27c", 0.2), lobes=6)
    if radius > 15:
        for turn in (-55, 10, 70):
            spot = at + lit * polar(canvas.between(0.3, 0.58), turn)
            canvas.lump(spot, radius * 0.2, mix(colour, "#d3dd8a", 0.38), 0.85, 5)
        gaps = [at - lit * polar(canvas.between(0.2, 0.5), turn) for turn in (-60, 0, 65)]
        canvas.dots(gaps, "#1f3823", 2.4, 0.3)
    else:
        canvas.dots([at + lit * 0.45], mix(colour, "#d3dd8a", 0.38), round(radius * 0.36, 1))


def grove(canvas: Canvas, plants: list[tuple[complex, float]], colours: tuple[str, ...]) -> None:
    """Plants, each a place and a radius, with their shadows. The tallest come out on top."""
    for at, radius in plants:
        canvas.glow(at + AWAY_FROM_LIGHT * radius * 0.55, radius * 1.36, SHADOW, 0.5)
    for at, radius in sorted(plants, key=lambda p: p[1] * 6 + dot(p[0], AWAY_FROM_LIGHT)):
        crown(canvas, at, radius, canvas.dice.choice(colours))


def woods(canvas: Canvas, joins: int) -> None:
    canvas.glow(0, 78, "#425c35", 0.9)
    ring = [canvas.near(6, canvas.towards(side, 36)) for side in range(6)]
    trees = [(at, canvas.between(16, 22)) for at in (*ring, canvas.near(7))]
    corners = [canvas.near(4, canvas.towards(side + 0.5, 49)) for side in range(6)]
    grove(canvas, trees + [(at, canvas.between(8, 13)) for at in corners], TREES)


def brush(canvas: Canvas, joins: int) -> None:
    canvas.glow(0, 80, "#8d9254", 0.8)
    tufts(canvas, canvas.scatter(16, 52, 14), "#66713c", 5.5, 0.8)
    bushes = canvas.scatter(14, 51, 19)
    grove(canvas, [(at, canvas.between(5, 12)) for at in bushes], BUSHES)
    gorse = [canvas.near(4, at) for at in bushes[::3] for _ in range(3)]
    canvas.dots(gorse, "#dccb68", 1.6, 0.9)


def bocage(canvas: Canvas, joins: int) -> None:
    """A thick hedge on an earth bank, with here and there a tree."""
    curves = tracks(canvas, joins, sway=3, stub=38)
    lines = [aside(curve) for curve in curves]
    for station in (station for curve in curves for station in spaced(curve, 26)):
        canvas.glow(station.at, 37, "#737b46", 0.45)
    canvas.line(lines, "#2c4529", 20)
    stations = [station for curve in curves for station in spaced(curve, 12.5)]
    bushes = [
        (s.at + s.left * (-1) ** n * canvas.between(3, 7), canvas.between(11.5, 15))
        for n, s in enumerate(stations)
    ]
    if canvas.dice.random() < 0.6:
        bushes.append((stations[len(stations) // 2 - 1].at, canvas.between(18, 22)))
    grove(canvas, bushes, HEDGES)
