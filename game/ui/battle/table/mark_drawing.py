"""Drawing marks on the map: washes of hexes, paths, sight lines, rings and arrows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor

import pygame
from pygame import Surface, Vector2

from game.board.board import Board
from game.board.hex_map import Season
from game.board.hexes import Hex, HexSet
from game.files.maps.geometry import Point
from game.ui.battle.table.counter_drawing import counter_size
from game.ui.kit import Ui, shapes, theme
from game.ui.kit.theme import Colour
from game.ui.map.camera import Camera
from game.ui.map.marks import ON_SNOW, Arrow, Marks, Region, SightLine, Tracks, Trail

_DARK: Colour = (24, 26, 22)
_SHOT = theme.BABY_DIE


@lru_cache(maxsize=96)
def _hexagon(outline: tuple[Point, ...], scale: float, colour: Colour) -> Surface:
    """A filled hex. Dark fills overlap and light ones leave a gap, so the seams draw the grid."""
    reach = Vector2([ceil(max(map(abs, axis)) * scale) + 1 for axis in zip(*outline, strict=True)])
    stamp = Surface(2 * reach, pygame.SRCALPHA)
    corners = [Vector2(corner) * scale for corner in outline]
    inward = -0.1 if theme.ink_on(colour) == theme.TEXT else 0.7
    pygame.draw.polygon(stamp, colour, [c.move_towards((0, 0), inward) + reach for c in corners])
    return stamp


@lru_cache(maxsize=384)
def _hexside(
    outline: tuple[Point, ...], scale: float, colour: Colour, side: int, width: float
) -> tuple[Surface, Vector2]:
    """One side of a hex, and where it lies from the centre."""
    ends = [Vector2(outline[corner % 6]) * scale for corner in (side, side + 1)]
    corner = Vector2(min(end.x for end in ends) - width, min(end.y for end in ends) - width)
    size = [ceil(abs(a - b) + 2 * width) + 1 for a, b in zip(*ends, strict=True)]
    stamp = Surface(size, pygame.SRCALPHA)
    stamp.fill(theme.fade(colour, 0))
    pygame.draw.aaline(stamp, colour, ends[0] - corner, ends[1] - corner, round(width))
    return stamp, corner


@lru_cache(maxsize=32)
def _threat(radius: int, colour: Colour) -> Surface:
    """The cross-hairs that mark a hex in which the enemy could counter."""
    stamp = Surface((4 * radius + 2,) * 2, pygame.SRCALPHA)
    middle, width = 2 * radius + 1, max(1, radius // 3)
    shapes.circle(stamp, (middle, middle), radius * 1.3, colour, width)
    for across, down in ((radius * 4 - 2, width), (width, radius * 4 - 2)):
        stamp.fill(colour, pygame.Rect(middle - across // 2, middle - down // 2, across, down))
    return stamp


_Stamped = tuple[Surface, int, int]
"""A picture, and its place on the map as it is zoomed."""


def _spread(
    stamp: Surface, centres: Sequence[Point], scale: float, corner: Vector2 | None = None
) -> list[_Stamped]:
    dx, dy = (-Vector2(stamp.size) / 2 if corner is None else corner) + Vector2(0.5)
    return [(stamp, floor(x * scale + dx), floor(y * scale + dy)) for x, y in centres]


class MarkDrawing:
    def __init__(self, board: Board, camera: Camera) -> None:
        self._board, self._camera = board, camera
        self._instead = ON_SNOW if board.map.season is Season.SNOW else {}
        self._centres = lru_cache(maxsize=24)(self._centres_of)
        self._border = lru_cache(maxsize=24)(self._border_of)
        self._stamps = lru_cache(maxsize=24)(self._stamps_of)

    def under(self, ui: Ui, marks: Marks, threats: bool) -> None:
        """Draw the marks that lie on the ground, beneath the counters."""
        for region in marks.regions:
            self._region(ui, region)
        if threats and marks.threatened:
            radius = max(2, round(self._camera.hex_size * 0.075))
            stamp, centres = _threat(radius, ui.palette.retreats), self._centres(marks.threatened)
            self._stamp(ui, _spread(stamp, centres, self._camera.scale))
        for trail in marks.trails:
            self._trail(ui, trail)
        for line in marks.lines:
            self._sight_line(ui, line)
        for ring in marks.rings:
            self.ring(ui, ring.at, ring.colour)

    def tracks(self, ui: Ui, tracks: Tracks) -> None:
        """Draw a past turn's tracks thin and plain, unlike the marks of an order in the making."""
        surface, to_screen, width = ui.surface, self._camera.to_screen, self._width(ui)
        for path, side in tracks.moves:
            points, colour = [to_screen(at) for at in path], ui.palette.sides[side]
            pygame.draw.lines(surface, theme.ink_on(colour), False, points, width + 3)
            pygame.draw.lines(surface, colour, False, points, width + 1)
            shapes.circle(surface, points[0], width + 3, theme.ink_on(colour))
            shapes.circle(surface, points[0], width + 2, colour)
        for firer, target in tracks.shots:
            start, end = Vector2(to_screen(firer)), Vector2(to_screen(target))
            way = (end - start).normalize() * max(9, self._camera.hex_size * 0.2)
            tip = end.move_towards(start, self._camera.hex_size * 0.55)
            wings = [tip - way + way.rotate(turn) / 2 for turn in (90, -90)]
            pygame.draw.aaline(surface, _SHOT, start, tip - way, width)
            shapes.polygon(surface, [tip, *wings], _SHOT)
        for at in tracks.losses:
            middle, arm = Vector2(to_screen(at)), max(7, self._camera.hex_size * 0.25)
            for colour, more in ((theme.TEXT, 4), (_SHOT, 2)):
                for tilt in (Vector2(arm, arm), Vector2(arm, -arm)):
                    pygame.draw.aaline(surface, colour, middle - tilt, middle + tilt, width + more)

    def ring(self, ui: Ui, at: Hex, colour: Colour) -> None:
        centre, colour = self._camera.to_screen(at), self._instead.get(colour, colour)
        radius = max(self._camera.hex_size * 0.56, counter_size(self._camera) * 0.8)
        pygame.draw.aacircle(ui.surface, _DARK, centre, radius + 1, self._width(ui) + 2)
        pygame.draw.aacircle(ui.surface, colour, centre, radius, self._width(ui))

    def outline(self, ui: Ui, at: Hex, colour: Colour) -> None:
        corners, colour = self._camera.corners(at), self._instead.get(colour, colour)
        shapes.line(ui.surface, [*corners, corners[0]], colour, self._width(ui))

    def _width(self, ui: Ui) -> int:
        return max(ui.px(2), round(self._camera.hex_size / 32))

    def _centres_of(self, hexes: HexSet) -> list[Point]:
        return [self._camera.geometry.centre(at) for at in self._board.hexes(hexes)]

    def _border_of(self, hexes: HexSet) -> list[list[Point]]:
        """For each side of a hex, the centres of those whose neighbour that way is outside."""
        outside = ~hexes
        return [
            self._centres_of(hexes & (outside >> shift if shift > 0 else ~(hexes << -shift)))
            for shift in self._board.shifts
        ]

    def _region(self, ui: Ui, region: Region) -> None:
        self._stamp(ui, self._stamps(region, self._camera.scale, self._width(ui)))

    def _stamps_of(self, region: Region, scale: float, width: int) -> list[_Stamped]:
        outline, stamps = self._camera.geometry.outline, []
        if region.fill:
            hexagon = _hexagon(outline, scale, self._instead.get(region.fill, region.fill))
            stamps += _spread(hexagon, self._centres(region.hexes), scale)
        for side, centres in enumerate(self._border(region.hexes) if region.edge else ()):
            stamp, corner = _hexside(
                outline, scale, self._instead.get(region.edge, region.edge), side, width
            )
            stamps += _spread(stamp, centres, scale, corner)
        return stamps

    def _stamp(self, ui: Ui, stamps: list[_Stamped]) -> None:
        (dx, dy), margin = self._camera.origin, round(2 * self._camera.hex_size)
        left, top, width, height = self._camera.viewport.move(-dx, -dy)
        left, top, right, bottom = left - margin, top - margin, left + width, top + height
        shown = [
            (stamp, (x + dx, y + dy))
            for stamp, x, y in stamps
            if left < x < right and top < y < bottom
        ]
        ui.surface.fblits(shown)

    def _trail(self, ui: Ui, trail: Trail) -> None:
        points = [Vector2(self._camera.to_screen(at)) for at in trail.path]
        if len(points) < 2:
            return
        size, width = self._camera.hex_size, self._width(ui) + 1
        way = (points[-1] - points[-2]).normalize()
        tip = points[-1] - way * size * 0.34
        points[-1] = tip - way * size * 0.2
        wing = way.rotate(90) * size * 0.13
        shapes.line(ui.surface, points, _DARK, width + 2)
        shapes.line(ui.surface, points, trail.colour, width)
        shapes.polygon(ui.surface, [tip, points[-1] + wing, points[-1] - wing], trail.colour)

    def arrow(self, ui: Ui, arrow: Arrow) -> None:
        start, end = (Vector2(self._camera.to_screen(at)) for at in arrow[:2])
        if start == end:
            return
        colour, size = ui.palette.sides[arrow.side], self._camera.hex_size
        way = (end - start).normalize() * max(11, size * 0.26)
        start, tip = start.move_towards(end, size * 0.3), end.move_towards(start, size * 0.3)
        for ink, more in ((theme.ink_on(colour), 2), (colour, 0)):
            shapes.line(ui.surface, [start, tip - way], ink, self._width(ui) + more + 1)
            head = way * (1 + more / 9)
            wings = [tip - way + head.rotate(turn) / 2 for turn in (90, -90)]
            shapes.polygon(ui.surface, [tip - way + head, *wings], ink)

    def _sight_line(self, ui: Ui, line: SightLine) -> None:
        start, end = (Vector2(self._camera.to_screen(at)) for at in (line.start, line.end))
        width, dash, stop = self._width(ui), max(6, self._camera.hex_size / 6), end
        if line.blocker:
            middle = Vector2(self._camera.to_screen(line.blocker))
            stop = start + (middle - start).project(end - start)
            shapes.dashes(ui.surface, stop, end, theme.QUIET, 1, dash)
        shapes.dashes(ui.surface, start, stop, _DARK, width + 3, dash)
        shapes.dashes(ui.surface, start, stop, theme.ACCENT, width + 1, dash)
        if line.blocker:
            self.outline(ui, line.blocker, ui.palette.bad)
            arm = self._camera.hex_size * 0.16
            for tilt in (Vector2(arm, arm), Vector2(arm, -arm)):
                shapes.line(ui.surface, [stop - tilt, stop + tilt], ui.palette.bad, width + 2)
