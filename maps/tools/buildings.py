"""Houses and barns. Stone ones have grey slate roofs, and wooden ones brown boards."""

from typing import NamedTuple

from canvas import AWAY_FROM_LIGHT, SHADOW, Canvas, dot, mix, polar
from plants import TREES, grove


class House(NamedTuple):
    at: complex
    length: float
    width: float
    turn: float = 0
    hip: float = 0
    """How far each end of the ridge is set back."""
    height: float = 10


class Plot(NamedTuple):
    houses: tuple[House, ...]
    tree: complex
    garden: complex | None = None


STONE_PLOTS = (
    Plot((House(-20 + 8j, 50, 26, 90), House(2 - 17j, 70, 30, hip=11)), 30 + 26j),
    Plot((House(-4 - 19j, 62, 30), House(8 + 21j, 48, 27, hip=10)), -33 + 20j),
    Plot((House(12j, 34, 26, 90), House(-11j, 76, 33, hip=13)), 33 + 25j, -29 + 23j),
    Plot((House(-22 - 2j, 58, 29, 90), House(19 - 13j, 40, 28)), 38 + 16j, 13 + 24j),
    Plot(
        (House(-25 + 5j, 48, 22, 90), House(25 + 2j, 42, 22, 90), House(-19j, 72, 27, hip=10)),
        6 + 37j,
    ),
    Plot(
        (House(-19 - 14j, 38, 28), House(21 - 10j, 42, 27, 90), House(-8 + 23j, 44, 24)), 32 + 28j
    ),
)
CHURCH = Plot(
    (House(14, 58, 23, 90), House(6, 78, 30, hip=9), House(-32, 27, 27, hip=13.5, height=22)),
    -18 + 33j,
)
WOODEN_PLOTS = (
    Plot((House(-15j, 68, 34), House(-17 + 24j, 32, 20)), 42 + 12j, 18 + 24j),
    Plot((House(-20, 58, 31, 90), House(21 - 15j, 36, 26)), 24 + 24j),
    Plot((House(19 + 9j, 46, 24, 90), House(-2 - 16j, 66, 29)), -40 + 8j, -15 + 21j),
    Plot((House(-12 - 20j, 46, 27), House(9 + 18j, 54, 29)), 29 - 23j),
    Plot((House(-22 - 12j, 40, 26, 90), House(18 - 17j, 38, 24), House(4 + 23j, 46, 24)), 41 + 8j),
)
SCALE = 1.12
"""Houses stand a little wider than a counter, so that they show round it."""

SLATES = ("#737c84", "#7e8283", "#6c767f")
BOARDS = ("#a9683f", "#b07a45", "#9f5f3e")


def _box(house: House, grow: float = 0) -> list[complex]:
    x, y = house.length / 2 + grow, house.width / 2 + grow
    corners = (complex(-x, -y), complex(x, -y), complex(x, y), complex(-x, y))
    return [house.at + corner * polar(1, house.turn) for corner in corners]


def _shadow(canvas: Canvas, house: House) -> None:
    for share in (0.25, 0.5, 0.75, 1):
        cast = AWAY_FROM_LIGHT * house.height * share
        canvas.fill([corner + cast for corner in _box(house, 1 + share)], SHADOW, 0.14)


def _roof(canvas: Canvas, house: House, colour: str, stone: bool) -> None:
    along = polar(1, house.turn)
    a, b, c, d = _box(house)
    west, east = (house.at + along * way * (house.length / 2 - house.hip) for way in (-1, 1))
    canvas.fill(_box(house, 2.4 if stone else 1.2), "#3c3a34" if stone else "#43301f")
    if stone:
        canvas.fill(_box(house, 1.6), "#dcd7c6")
    pitches = ((a, b, east, west, -1j), (c, d, west, east, 1j), (b, c, east, east, 1))
    for start, end, top_end, top_start, facing in (*pitches, (d, a, west, west, -1)):
        if not house.hip and top_end == top_start:
            continue
        light = -dot(along * facing, AWAY_FROM_LIGHT)
        tone = (
            mix(colour, "#fff2d8", light * 0.34)
            if light > 0
            else mix(colour, "#1c2028", -light * 0.4)
        )
        canvas.fill([start, end, top_end, top_start], tone)
        if stone:
            courses = (0.2, 0.4, 0.6, 0.8)
            seams = [[start + (top_start - start) * t, end + (top_end - end) * t] for t in courses]
        else:
            count = round(house.length / 4.5)
            shares = [n / count for n in range(1, count)]
            seams = [
                [start + (end - start) * t, top_start + (top_end - top_start) * t] for t in shares
            ]
        canvas.line(seams, mix(tone, "#1c1814", 0.25), 0.7, cap="butt")
    ridges = [[west, east]] + ([[a, west, d], [b, east, c]] if house.hip else [])
    canvas.line(ridges, mix(colour, "#fff2d8", 0.5), 1.3)
    if stone and house.length > 37:
        stack = House(west + along * 7, 5, 7, house.turn, height=5)
        _shadow(canvas, stack)
        canvas.fill(_box(stack), "#c48a68")
        canvas.dots([stack.at], "#3a2f2a", 2.4)


def _garden(canvas: Canvas, bed: House) -> None:
    canvas.fill(_box(bed), "#8b7850")
    rows = [complex(x, y) for x in range(-10, 11, 4) for y in (-5, 0, 5)]
    canvas.dots([bed.at + at * polar(1, bed.turn) for at in rows], "#86a557", 3)


def build(canvas: Canvas, joins: int, plot: Plot, turn: float, stone: bool) -> None:
    turn += canvas.between(-5, 5)
    spin = polar(1, turn)
    yard = "#c9c4a8" if stone else "#c2b181"
    canvas.glow(0, 80, yard, 0.95)
    canvas.dots(canvas.scatter(30, 48, 7), mix(yard, SHADOW, 0.25), 1.4, 0.5)
    if plot.garden is not None:
        _garden(canvas, House(plot.garden * spin * SCALE, 26, 17, turn))
    for house in plot.houses:
        at, length, width = house.at * spin * SCALE, house.length * SCALE, house.width * SCALE
        house = house._replace(at=at, length=length, width=width, turn=house.turn + turn)
        _shadow(canvas, house)
        _roof(canvas, house, canvas.dice.choice(SLATES if stone else BOARDS), stone)
    grove(canvas, [(plot.tree * spin * SCALE, canvas.between(8, 11))], TREES)
