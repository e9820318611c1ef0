"""The hexes of the arrival areas, and the named areas and points, that a map draws (11.2, 12.5)."""

from bisect import bisect
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import ceil, dist
from pathlib import Path
from typing import Any

from game.board.edges import AREA_NUMBERS
from game.board.hex_map import ArrivalArea, Edge, HexMap, NamedHexes
from game.board.hexes import Hex, reading_order
from game.files.maps.geometry import Geometry, MapRect, Point
from game.files.maps.tiled import limits
from game.files.maps.tiled.clean import OBJECTIVE
from game.files.maps.tiled.meaning import whole_number
from game.files.maps.tiled.node import quoted
from game.files.problems import FileError, Problem, as_key, printable, suggest

_SAMPLES_A_HEX = 8


def arrival_areas(
    path: Path, objects: Iterable[Any], geometry: Geometry, hex_map: HexMap
) -> tuple[ArrivalArea, ...]:
    """Read the areas from pytmx's objects. Several with one edge and number make one area."""
    areas: dict[tuple[Edge, int], set[Hex]] = {}
    cells = hex_map.cells()
    for item in objects:
        name = _name(path, item.properties)
        if not (hexes := _covered(item, geometry, hex_map) & cells.keys()):
            cause = "the arrival area covers no hex of the board"
            raise FileError(path, item.properties["place"], cause, "Move it onto the terrain.")
        areas.setdefault(name, set()).update(hexes)
    return tuple(
        ArrivalArea(edge, number, tuple(sorted(hexes, key=reading_order)))
        for (edge, number), hexes in sorted(areas.items())
    )


def named_hexes(
    path: Path, objects: Iterable[Any], geometry: Geometry, hex_map: HexMap
) -> tuple[tuple[NamedHexes, ...], list[Problem]]:
    """The named areas and points, and a warning for each unusable one. Namesakes are merged."""
    found: dict[tuple[str, bool], set[Hex]] = {}
    cells, warnings = hex_map.cells(), []
    for item in objects:
        name = printable(" ".join(str(item.properties["label"] or "")[:80].split()))
        hexes, place = _covered(item, geometry, hex_map) & cells.keys(), item.properties["place"]
        if name and hexes:
            found.setdefault((name, item.type == OBJECTIVE), set()).update(hexes)
        elif name:
            cause = f"nothing can use this {item.type}, as it covers no hex of the board"
            warnings.append(Problem(path, place, cause, "Move it onto the terrain."))
        else:
            cause = f"nothing can use this {item.type}, as it has no name"
            warnings.append(Problem(path, place, cause, "Give it one."))
    named = tuple(
        NamedHexes(name, tuple(sorted(hexes, key=reading_order)), point)
        for (name, point), hexes in found.items()
    )
    return named, warnings


def _covered(item: Any, geometry: Geometry, hex_map: HexMap) -> set[Hex]:
    corners = [(x, y) for x, y in item.apply_transformations()]
    return _inside(corners, geometry, hex_map) if item.closed else _along(corners, geometry)


def _name(path: Path, given: dict[str, str]) -> tuple[Edge, int]:
    place, edges = given["place"], [edge.value for edge in Edge]
    for key, wanted in (("edge", "top, bottom, left or right"), ("number", "1 to 6")):
        if not given[key]:
            mend = f'Give it a property "{key}": {wanted}.'
            raise FileError(path, place, f'the arrival area has no "{key}"', mend)
    edge, number = as_key(given["edge"]), whole_number(given["number"])
    if edge not in edges:
        raise FileError(path, place, f"{quoted(given['edge'])} is no edge", suggest(edge, edges))
    if number is None or number not in AREA_NUMBERS:
        cause = f"the arrival area's number is {quoted(given['number'])}"
        raise FileError(path, place, cause, "Make it from 1 to 6.")
    return Edge(edge), number


def _inside(corners: list[Point], geometry: Geometry, hex_map: HexMap) -> set[Hex]:
    """The hexes whose centres a polygon covers; if there are none, the hex that it lies in."""
    sides = list(pairwise([*corners, corners[0]]))

    @cache
    def crossings(y: float) -> list[float]:
        return sorted(
            ax + (y - ay) / (by - ay) * (bx - ax)
            for (ax, ay), (bx, by) in sides
            if (ay > y) != (by > y)
        )

    def covers(at: Hex) -> bool:
        x, y = geometry.centre(at)
        return bisect(crossings(y), x) % 2 == 1

    box = MapRect.around(corners)
    near = geometry.within(box, hex_map.width, hex_map.height)
    return set(filter(covers, near)) or {geometry.hex_at(box.centre)}


def _along(corners: list[Point], geometry: Geometry) -> set[Hex]:
    """The hexes that a line runs through, or that a point lies in."""
    hexes = {geometry.hex_at(corners[0])}
    for (ax, ay), (bx, by) in pairwise(corners):
        length = min(dist((ax, ay), (bx, by)) / geometry.spacing, 2 * limits.SIDE)
        steps = ceil(length * _SAMPLES_A_HEX)
        shares = (step / steps for step in range(1, steps + 1))
        hexes.update(geometry.hex_at((ax + (bx - ax) * t, ay + (by - ay) * t)) for t in shares)
    return hexes
