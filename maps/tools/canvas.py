"""A tile's SVG, in the small part of the format that both pygame and Tiled draw.

Points are complex numbers about the hex's centre, with y downwards.
"""

import cmath
import math
import random
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

SIZE = 160
SIDE = 60
APOTHEM = 52
SHADOW = "#1d2a1c"
AWAY_FROM_LIGHT = cmath.rect(1, math.radians(48))


def polar(length: float, degrees: float) -> complex:
    return cmath.rect(length, math.radians(degrees))


def dot(a: complex, b: complex) -> float:
    return (a * b.conjugate()).real


def mix(a: str, b: str, share: float) -> str:
    """The colour that lies this share of the way from `a` to `b`."""
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(x + (y - x) * share) for x, y in pairs).hex()


def _pairs(points: Iterable[complex]) -> str:
    """Coordinates as briefly as SVG allows."""
    numbers = (f"{round(part, 1) + 0:g}" for point in points for part in (point.real, point.imag))
    return re.sub(r"\b0\.", ".", " ".join(numbers)).replace(" -", "-")


class Canvas:
    def __init__(self, name: str, flat: bool) -> None:
        self.dice = random.Random(name)
        self.flat = flat
        self.warp: Callable[[complex], complex] = lambda point: point
        self._glows: dict[str, str] = {}
        self._shapes: list[str] = []

    def towards(self, side: float, length: float = APOTHEM) -> complex:
        """A point towards a hexside, counted clockwise from 0. Corners lie at the halves."""
        return polar(length, (-90 if self.flat else -60) + 60 * side)

    def between(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high)

    def near(self, reach: float, centre: complex = 0) -> complex:
        return centre + polar(reach * math.sqrt(self.dice.random()), self.between(0, 360))

    def scatter(self, count: int, reach: float, gap: float) -> list[complex]:
        """Up to `count` points at least `gap` apart, from the top left to the bottom right."""
        points: list[complex] = []
        for _ in range(count * 40):
            point = self.near(reach)
            if len(points) < count and all(abs(point - other) >= gap for other in points):
                points.append(point)
        return sorted(points, key=lambda point: dot(point, AWAY_FROM_LIGHT))

    def fill(self, points: Sequence[complex], colour: str, opacity: float = 1) -> None:
        self._path(self._through(points) + "z", f'fill="{colour}"', opacity)

    def line(
        self,
        lines: Iterable[Sequence[complex]],
        colour: str,
        width: float,
        opacity: float = 1,
        cap: str = "round",
    ) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{width:g}" stroke-linecap="{cap}"'
        self._path("".join(map(self._through, lines)), style, opacity)

    def dots(self, points: Iterable[complex], colour: str, size: float, opacity: float = 1) -> None:
        self.line(([point, point + 0.3] for point in points), colour, size, opacity)

    def lump(
        self,
        centre: complex,
        radius: float,
        colour: str,
        opacity: float = 1,
        lobes: int = 7,
        stretch: float = 1,
    ) -> None:
        """A scalloped round, like a crown of leaves."""
        start, step = self.between(0, 360), 360 / lobes

        def rim(share: float, lobe: float) -> complex:
            point = polar(radius * share, start + step * lobe)
            return self._placed(centre + complex(point.real * stretch, point.imag))

        dips = [rim(self.between(0.76, 0.92), lobe) for lobe in range(lobes)]
        curves = (
            point - dip
            for lobe, dip in enumerate(dips)
            for point in (rim(self.between(1.1, 1.3), lobe + 0.5), dips[(lobe + 1) % lobes])
        )
        self._path(f"M{_pairs(dips[:1])}q{_pairs(curves)}z", f'fill="{colour}"', opacity)

    def glow(self, centre: complex, radius: float, colour: str, opacity: float) -> None:
        """A round patch that fades to nothing: a soft shadow, or a change in the grass."""
        name = self._glows.setdefault(colour, f"g{len(self._glows)}")
        at = self._placed(centre)
        place = f"translate({at.real:g} {at.imag:g}) scale({radius / 50:.2f})"
        self._shapes.append(
            f'<circle r="50" transform="{place}" fill="url(#{name})" opacity="{opacity:.2f}"/>'
        )

    def svg(self) -> str:
        stops = ((0, 1), (0.45, 0.85), (0.75, 0.33), (1, 0))
        glows = "".join(
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse"'
            ' cx="0" cy="0" fx="0" fy="0" r="50">'
            + "".join(
                f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
                for at, opacity in stops
            )
            + "</radialGradient>"
            for colour, name in self._glows.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{SIZE}" height="{SIZE}"'
            f' viewBox="0 0 {SIZE} {SIZE}"><defs>{glows}</defs>'
            f'<g transform="translate({SIZE // 2} {SIZE // 2})" stroke-linejoin="round">'
            f"{''.join(self._shapes)}</g></svg>\n"
        )

    def _placed(self, point: complex) -> complex:
        point = self.warp(point)
        return complex(round(point.real, 1), round(point.imag, 1))

    def _through(self, points: Iterable[complex]) -> str:
        placed = [self._placed(point) for point in points]
        return f"M{_pairs(placed[:1])}l{_pairs(b - a for a, b in pairwise(placed))}"

    def _path(self, data: str, style: str, opacity: float) -> None:
        if data:
            faded = f' opacity="{opacity:.2f}"' if opacity < 1 else ""
            self._shapes.append(f'<path d="{data}" {style}{faded}/>')
