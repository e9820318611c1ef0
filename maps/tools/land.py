"""The ground itself: grass, slopes, crops, water and marsh."""

from functools import partial

from canvas import AWAY_FROM_LIGHT, SIDE, Canvas, dot, mix, polar
from shapes import Patch, Station, aside, band, hatch, meander, spaced

GRASS = "#a9b677"


def tufts(canvas: Canvas, points: list[complex], colour: str, height: float, fade: float) -> None:
    blades = [
        [at + lean / 22, at + lean / 22 + polar(height * canvas.between(0.7, 1.2), lean - 90)]
        for at in points
        for lean in (-28, 2, 30)
    ]
    canvas.line(blades, colour, 0.9, fade)


def grass(canvas: Canvas, joins: int) -> None:
    canvas.fill([canvas.towards(side + 0.5, SIDE + 1.6) for side in range(6)], GRASS)
    for colour in ("#879c5c", "#cbd094"):
        for at in canvas.scatter(5, 40, 22):
            canvas.lump(at, canvas.between(5, 10), colour, 0.085, 8, 1.4)
        flecks = [[at, at + polar(canvas.between(1, 3), -70)] for at in canvas.scatter(44, 50, 6)]
        canvas.line(flecks, colour, 1.2, 0.45)
    tufts(canvas, canvas.scatter(4, 46, 24), "#768c50", 4.4, 0.6)


def meadow(canvas: Canvas, joins: int, colour: str) -> None:
    """Lusher or drier grass, spilling over the hexsides so that the ground shows no pattern."""
    canvas.glow(0, 80, colour, 0.28)
    for at in canvas.scatter(3, 42, 30):
        canvas.glow(at, canvas.between(22, 36), colour, 0.19)
    bed = canvas.near(34)
    tufts(canvas, [canvas.near(17, bed) for _ in range(4)], mix(colour, "#4c6338", 0.5), 5, 0.5)
    if canvas.dice.random() < 0.45:
        petals = canvas.dice.choice(("#f1eccb", "#ecdc85"))
        canvas.dots([canvas.near(14, bed) for _ in range(7)], petals, 1.6, 0.7)


def _slope_width(station: Station, facing: complex, least: float, most: float) -> float:
    turned = (dot(station.left, facing) + 1) / 2
    return least + (most - least) * turned**2


def slope(canvas: Canvas, joins: int) -> None:
    """One level's rise. It is translucent, so that levels add up and crops show through."""
    patch = Patch(canvas, joins, sway=1)
    canvas.warp = meander(canvas, joins, 7)
    canvas.fill(patch.outline(), "#e6cf94", 0.3)
    for rim in patch.rims():
        for share in (step / 6 for step in range(1, 7)):
            for facing, least, most, colour, opacity in (
                (AWAY_FROM_LIGHT, 5, 24, "#333c20", 0.058),
                (AWAY_FROM_LIGHT, 0, -42, "#4f4a24", 0.062),
                (-AWAY_FROM_LIGHT, 0, -42, "#fff6cc", 0.088),
            ):
                width = partial(_slope_width, facing=facing, least=least * share, most=most * share)
                canvas.fill(band(rim, width), colour, opacity)
        hachures = [
            [s.at, s.at - s.left * (canvas.between(13, 19) if n % 2 else 8)]
            for n, s in enumerate(spaced(rim, 7))
        ]
        canvas.line(hachures, "#6f5c30", 1, 0.3)
        canvas.line([aside(rim)], "#755d32", 1.5, 0.6, "butt")


def crops(canvas: Canvas, joins: int, colour: str, side: int) -> None:
    """A field, sown in rows that run towards one hexside."""
    patch = Patch(canvas, joins)
    canvas.fill(patch.outline(12), "#7d8a4c", 0.3)
    canvas.fill(patch.outline(8, 1), mix(colour, "#66703c", 0.5))
    canvas.fill(patch.outline(6, 2), mix(colour, "#8a7c48", 0.18))
    canvas.fill(patch.outline(2, 2.5), colour)
    # Ten rows to a hex, along a line of hexes, carry on from one tile into the next.
    heading = canvas.towards(side, 1)
    sown = patch.outline(0, 3.5)
    canvas.line(hatch(sown, heading, 9), mix(colour, "#77652f", 0.27), 2.2, cap="butt")
    canvas.line(hatch(sown, heading, 9, 2.4), mix(colour, "#fff6cc", 0.27), 1.7, cap="butt")
    ears = [
        start + (end - start) * canvas.dice.random()
        for start, end in hatch(patch.outline(-8), heading, 9, -1.5)
        for _ in range(int(abs(end - start) / 28))
    ]
    canvas.line(([at, at + 0.8 - 3j] for at in ears), mix(colour, "#77652f", 0.5), 0.9, 0.6)
    weeds = [s.at + s.left * canvas.between(6, 10) for rim in patch.rims() for s in spaced(rim, 15)]
    tufts(canvas, weeds[::2], "#6f8348", 5, 0.8)
    canvas.dots(weeds[1::2], "#859552", 4, 0.8)


def water(canvas: Canvas, joins: int) -> None:
    """A chain of these is a stream, and a clump is a pond."""
    patch = Patch(canvas, joins, sway=2)
    canvas.warp = meander(canvas, joins, 11)
    for grow in (8, 3, -3):
        canvas.fill(patch.outline(grow), "#5f8450", 0.16)
    shore = ((-7, "#809862"), (-10, "#b5b487"), (-13, "#55797c"), (-15, "#8fb8bd"))
    depths = [(-18 - 2.6 * n, mix("#82afba", "#689aae", n / 5)) for n in range(6)]
    for n, (grow, colour) in enumerate((*shore, *depths)):
        canvas.fill(patch.outline(grow, 1 + 0.25 * n), colour)
    if joins.bit_count() > 2:
        canvas.line(([at - 4, at + 4] for at in canvas.scatter(4, 24, 16)), "#a5c8d0", 1, 0.5)
    for rim in patch.rims():
        ripples = [
            [(at := s.at - s.left * canvas.between(22, 34)), at + s.heading * canvas.between(3, 9)]
            for s in spaced(rim, 30)
        ]
        canvas.line(ripples, "#c9e2e2", 1, 0.55)
        for s in spaced(rim, 24):
            if canvas.dice.random() < 0.55:
                at = s.at - s.left * canvas.between(8, 11)
                canvas.lump(at, canvas.between(2.5, 4.5), "#5f7f47", lobes=5)
                canvas.dots([at], "#7f9c58", 2.6)


def ford(canvas: Canvas, joins: int) -> None:
    """A marsh hex in the line of a stream: reedy shallows, where men can wade."""
    water(canvas, joins)
    canvas.glow(0, 50, "#93ab8a", 0.95)
    for at in canvas.scatter(7, 32, 17):
        canvas.lump(at, canvas.between(6, 10), "#7f9a6c", 0.9, 8)
    canvas.dots(pebbles := canvas.scatter(16, 36, 9), "#667462", 4.6)
    canvas.dots(pebbles, "#d3d0b6", 3.2)
    for at in canvas.scatter(13, 44, 16):
        reeds = [[at, at + polar(canvas.between(4, 7), turn)] for turn in range(0, 360, 51)]
        canvas.line(reeds, "#46653f", 0.9)


def marsh(canvas: Canvas, joins: int) -> None:
    canvas.glow(0, 80, "#769574", 0.9)
    pools = canvas.scatter(7, 44, 26)
    for at in pools:
        size = canvas.between(4.5, 10)
        canvas.lump(at, size + 2, "#5d7d62", 0.7, 9, 1.7)
        canvas.lump(at + 0.6j, size, "#86aeb2", 1, 9, 1.7)
        canvas.line([[at - size * 0.7, at + size * 0.4]], "#cbe1dc", 0.9, 0.7)
    reeds = canvas.scatter(17, 52, 16)
    canvas.line(([at - 4, at + 4] for at in reeds), "#47644a", 1, 0.6)
    tufts(canvas, reeds, "#3f5d3c", 8, 0.95)
    tufts(canvas, [at + 2 for at in reeds[::2]], "#cdc98a", 7, 0.9)
