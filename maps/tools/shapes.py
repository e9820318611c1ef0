"""The curves by which a tile joins its neighbours. Bit n of `joins` is hexside n."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from canvas import APOTHEM, SIDE, Canvas, dot, polar


class Station(NamedTuple):
    """A point of a curve, and the way that the curve runs there."""

    at: complex
    heading: complex

    @property
    def left(self) -> complex:
        """On the rim of a patch, this points outwards."""
        return self.heading * -1j


Curve = list[Station]


def bend(start: complex, control: complex, end: complex, steps: int, sway: float = 0) -> Curve:
    """A quadratic curve. `sway` pushes its middle aside and leaves its ends as they are."""
    curve = []
    for t in (step / steps for step in range(steps + 1)):
        at = start * (1 - t) ** 2 + control * 2 * t * (1 - t) + end * t * t
        heading = (control - start) * (1 - t) + (end - control) * t
        heading /= abs(heading)
        curve.append(Station(at + heading * 1j * sway * math.sin(math.pi * t) ** 2, heading))
    return curve


def aside(curve: Curve, distance: float = 0, overrun: float = 0) -> list[complex]:
    """The curve's points, moved to its left. An overrun at each end hides the seam."""
    points = [station.at + station.left * distance for station in curve]
    points[0] -= curve[0].heading * overrun
    points[-1] += curve[-1].heading * overrun
    return points


def spaced(curve: Curve, gap: float) -> Iterator[Station]:
    """Stations at even steps of about `gap`, half a step in from each end."""
    length = sum(abs(b.at - a.at) for a, b in pairwise(curve))
    step = length / max(1, round(length / gap))
    ahead = step / 2
    for a, b in pairwise(curve):
        stretch = abs(b.at - a.at)
        while ahead < stretch:
            heading = (b.at - a.at) / stretch
            yield Station(a.at + heading * ahead, heading)
            ahead += step
        ahead -= stretch


def sides(joins: int) -> list[int]:
    return [side for side in range(6) if joins >> side & 1]


def tracks(canvas: Canvas, joins: int, sway: float = 0, stub: float = 34) -> list[Curve]:
    """A line through the hex: the straightest way across it first, then its branches."""
    ends = [canvas.towards(side) for side in sides(joins)]
    sway *= canvas.between(-1, 1)
    if not ends:
        return [bend(canvas.towards(0, 44), canvas.towards(1.5, 4), canvas.towards(3, 44), 10)]
    if len(ends) == 1:
        return [bend(ends[0], 0, ends[0] * -stub / APOTHEM, 10, sway)]
    a, b = max(combinations(ends, 2), key=lambda pair: round(abs(pair[0] - pair[1])))
    # A hairpin is pulled past the centre, so that the line still fills its hex.
    if abs(a - b) < SIDE:
        turn = (a + b) * -0.06
        across = (b - a) * 0.3
        main = bend(a, turn - across, turn, 6) + bend(turn, turn + across, b, 6)[1:]
    elif slanted := [canvas.towards(side) for side in sides(joins >> 6)]:
        chord = (b - a) / abs(b - a)
        out, back = (
            chord * way if end in slanted else -end / APOTHEM for end, way in ((a, 1), (b, -1))
        )
        first, last = a + out * 22, b + back * 22
        middle = (first + last) / 2
        main = bend(a, first, middle, 6) + bend(middle, last, b, 6)[1:]
    else:
        main = bend(a, 0, b, 12, sway)
    fork = main[6].at
    return [main] + [bend(end, end / 2, fork, 6) for end in ends if end not in (a, b)]


def meander(canvas: Canvas, joins: int, reach: float) -> Callable[[complex], complex]:
    """A warp that pushes the middle of a tile aside, and leaves the hexsides that it joins."""
    push = polar(reach * canvas.between(0.75, 1), canvas.between(0, 360))
    normals = [canvas.towards(side, 1) for side in sides(joins)]

    def warp(point: complex) -> complex:
        inside = (min(1, max(0, 1 - dot(point, normal) / APOTHEM)) for normal in normals)
        return point + push * math.prod(t * t * (3 - 2 * t) for t in inside)

    return warp


class Patch:
    """This hex's share of a field, a pond or a hill.

    The rim is a spline steered by the middles of the patch's outer hexsides. Each hex can work out
    its own stretch from its six neighbours, and the stretches meet without a kink.
    """

    def __init__(self, canvas: Canvas, joins: int, sway: float = 0) -> None:
        self._canvas = canvas
        self._joined = [bool(joins >> side & 1) for side in range(6)]
        self._stretches = {
            side: bend(
                self._meeting(side, -1),
                canvas.towards(side),
                self._meeting(side, 1),
                5,
                sway * canvas.between(-1, 1),
            )
            for side in range(6)
            if not self._joined[side]
        }

    def rims(self) -> list[Curve]:
        """The unbroken runs of the rim, clockwise."""
        firsts = [side for side in self._stretches if self._joined[side - 1]]
        runs = []
        for first in firsts or list(self._stretches)[:1]:
            run = self._stretches[first][:1]
            for side in range(first, first + 6):
                if self._joined[side % 6]:
                    break
                run += self._stretches[side % 6][1:]
            runs.append(run)
        return runs

    def outline(self, grow: float = 0, overrun: float = 0) -> list[complex]:
        points = []
        for side in range(6):
            before, after = self._joined[side - 1], self._joined[(side + 1) % 6]
            if not self._joined[side]:
                stretch = aside(self._stretches[side], grow, overrun)
                plain = aside(self._stretches[side], grow)
                points += stretch[:1] * before + plain[1:-1] + (stretch if after else plain)[-1:]
            elif after:
                points.append(self._canvas.towards(side + 0.5, SIDE + overrun))
        return points

    def _meeting(self, side: int, way: int) -> complex:
        towards = self._canvas.towards
        onward = towards(side + way)
        if self._joined[(side + way) % 6]:
            onward += towards(side)
        return (towards(side) + onward) / 2


def band(curve: Curve, width: Callable[[Station], float]) -> list[complex]:
    """The strip between a rim and a line outside it, or inside where `width` is negative."""
    outer = [station.at + station.left * width(station) for station in curve]
    return aside(curve) + outer[::-1]


def hatch(
    outline: Sequence[complex], heading: complex, gap: float, shift: float = 0
) -> Iterator[list[complex]]:
    """Parallel lines, cut to an outline."""
    turned = [point / heading for point in (*outline, outline[0])]
    for row in range(-int(80 / gap), int(80 / gap) + 1):
        y = (row + 0.5) * gap + shift
        cuts = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in pairwise(turned)
            if (a.imag < y) != (b.imag < y)
        )
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            yield [complex(start, y) * heading, complex(end, y) * heading]
