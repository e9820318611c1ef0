"""A still picture of a battle: the map, with the teams on it."""

from functools import lru_cache
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

from game.board.hex_map import HexMap
from game.board.hexes import Hex, reading_order
from game.board.terrain import Terrain
from game.files.geometry import Geometry
from game.files.match import Match
from game.files.painter.paint import paint
from game.files.picture import Picture
from game.ui.art import pictures
from game.ui.art.counters import CounterLook, counter, silhouette_of
from game.ui.kit import shapes, theme
from game.ui.map.scenery import Scenery, snapshot
from game.world.components import State, TeamId
from game.world.store import World

Size = tuple[int, int]

_COUNTER_SHARE = 0.74
_SMALLEST_COUNTER = 22
"""Below this, a team is a plain chip in its side's colour and shape."""
_STANDARD = theme.PALETTES["standard"]


class _Field(NamedTuple):
    surface: Surface
    geometry: Geometry
    corner: tuple[float, float]
    scale: float

    def centre(self, at: Hex) -> tuple[int, int]:
        (x, y), (left, top) = self.geometry.centre(at), self.corner
        return round((x - left) * self.scale), round((y - top) * self.scale)


def portrait(match: Match, size: Size | None = None, palette: theme.Palette = _STANDARD) -> Surface:
    """As large as fits `size` with its shape kept, or as in Tiled. This needs no display."""
    top = match.journal.battle.top
    if match.picture:
        field = _field(match.picture, size)
    else:
        # Many saves share a map, so the list of them paints it once.
        painted = _painted if size else _painted.__wrapped__
        field = painted(top.board.map, tuple(top.rules.terrain.items()), size)
    surface, world = field.surface.copy(), top.world
    across = max(2, round(field.geometry.spacing * field.scale))
    marks = [(at, pictures.picture("foxhole", across)) for at in world.dug_in]
    marks += [(at, pictures.fire(across)) for at in world.burning]
    for team, at in sorted(world.position.items(), key=lambda item: reading_order(item[1])):
        marks.append((at, _piece(world, team, across, palette)))
    for at, mark in marks:
        surface.blit(mark, mark.get_rect(center=field.centre(at)))
    return surface


def _field(picture: Picture, size: Size | None) -> _Field:
    scenery, surface = Scenery(picture), snapshot(picture, size)
    bounds = scenery.bounds
    return _Field(surface, scenery.geometry, bounds[:2], surface.width / bounds.size[0])


@lru_cache(maxsize=8)
def _painted(
    hex_map: HexMap, terrains: tuple[tuple[str, Terrain], ...], size: Size | None
) -> _Field:
    return _field(paint(hex_map, dict(terrains)), size)


def _piece(world: World, team: TeamId, across: int, palette: theme.Palette) -> Surface:
    listed, size = world.teams[team], round(across * _COUNTER_SHARE)
    if size < _SMALLEST_COUNTER:
        return _chip(listed.side, max(6, round(across * 0.85)), palette)
    look = CounterLook(
        listed.side,
        silhouette_of(listed.key, listed.kind),
        world.platoons[listed.platoon].number if listed.platoon else 0,
        listed.quality,
        world.leader.get(team),
        commander=listed.platoon is None,
        recce=listed.kind.recce,
        passenger=world.passenger_of(team) is not None,
        points=world.points(team),
        pinned=world.state_of(team) is State.PINNED,
        retreating=world.state_of(team) is State.RETREATING,
    )
    return counter(look, size, palette)


@lru_cache(maxsize=16)
def _chip(side: int, size: int, palette: theme.Palette) -> Surface:
    surface = Surface((size, size), SRCALPHA)
    whole, rim, radius = Rect(0, 0, size, size), max(1, size // 7), 0 if side else size // 2
    shapes.rounded(surface, whole, theme.INK, radius)
    face = theme.mix(palette.sides[side], theme.TEXT, 0.2)
    shapes.rounded(surface, whole.inflate(-2 * rim, -2 * rim), face, max(0, radius - rim))
    return surface
