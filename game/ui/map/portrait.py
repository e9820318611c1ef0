"""A still picture of a battle or a scenario: the map, with the teams on it."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from pygame import SRCALPHA, Rect, Surface, draw

from game.board.hexes import Hex, reading_order
from game.board.picture import Picture
from game.files.maps.geometry import Geometry
from game.files.maps.painter.paint import paint
from game.files.missions.areas import AreaKind, MarkedArea, as_set_out, marked_areas, rim_of
from game.files.scenario import Scenario
from game.referee.match import Match
from game.rules.dice import ScriptedDice
from game.rules.fog.view import world_seen_by
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.ui.art import pictures
from game.ui.art.counters import counter
from game.ui.kit import shapes, text, theme
from game.ui.map.counter_looks import faded_counters, look_of
from game.ui.map.scenery import Scenery, snapshot
from game.world.components import Side, TeamId
from game.world.fog import LEARNT_BY_SIGHT

Size = tuple[int, int]

_COUNTER_SHARE = 0.74
_SMALLEST_COUNTER = 22
"""Below this, a team is a plain chip in its side's colour and shape."""
_FADED = 110
_LABEL_ROWS = (-1, 1, -2, 2, -3, 3)
_PIXELS_KEPT = 3_000_000
_STANDARD = theme.PALETTES["standard"]


class _Field(NamedTuple):
    surface: Surface
    geometry: Geometry
    corner: tuple[float, float]
    scale: float

    def centre(self, at: Hex) -> tuple[int, int]:
        return self._pixel(self.geometry.centre(at))

    def corners(self, at: Hex) -> list[tuple[int, int]]:
        return list(map(self._pixel, self.geometry.corners(at)))

    def _pixel(self, point: tuple[float, float]) -> tuple[int, int]:
        (x, y), (left, top) = point, self.corner
        return round((x - left) * self.scale), round((y - top) * self.scale)


_FIELDS: dict[object, _Field] = {}


def portrait(match: Match, size: Size | None = None, palette: theme.Palette = _STANDARD) -> Surface:
    """Draw the battle to fit `size`, or else at its size in Tiled. This needs no display."""
    tabletop = _as_shown(match)
    field = _field(tabletop, match.picture, match.map_file, size)
    return _with_pieces(field.surface.copy(), field, tabletop, palette)


def scenario_portrait(
    scenario: Scenario,
    size: Size | None = None,
    palette: theme.Palette = _STANDARD,
    hidden: Collection[Side] = (),
) -> Surface:
    """Draw a scenario's objectives, areas and fixed teams, but not `hidden` sides' secrets."""
    world = scenario.muster()
    tabletop = as_set_out(scenario.battlefield, world, hidden)
    field = _field(tabletop, scenario.picture, scenario.map_file, size)
    surface, areas = field.surface.copy(), list(marked_areas(tabletop))
    for area in areas:
        _shade(surface, field, area, palette.of_objective(area.side))
    _with_pieces(surface, field, tabletop, palette)
    across = round(field.geometry.spacing * field.scale)
    written = [
        Rect(field.centre(at), (0, 0)).inflate(across, across) for at in world.position.values()
    ]
    for area in areas:
        centre = field.centre(tabletop.board.middle_of(tabletop.board.set_of(area.hexes)))
        _write(surface, area.label, centre, palette.of_objective(area.side), written)
    return surface


def _shade(surface: Surface, field: _Field, area: MarkedArea, colour: theme.Colour) -> None:
    glass, layout = Surface(surface.size, SRCALPHA), field.geometry.layout
    thick = max(1, round(field.geometry.spacing * field.scale / 12))
    for at in area.hexes if area.kind is not AreaKind.ARRIVAL else ():
        draw.polygon(glass, theme.fade(colour, 48), field.corners(at))
    rim = theme.ACCENT if area.kind is AreaKind.OBJECTIVE else colour
    for at, side in rim_of(area.hexes, layout):
        corners = field.corners(at)
        draw.line(glass, rim, corners[side], corners[(side + 1) % 6], thick)
    surface.blit(glass)


def _write(
    surface: Surface, words: str, centre: tuple[int, int], ground: theme.Colour, taken: list[Rect]
) -> None:
    """A label above a point, on the picture and clear of those that are `taken`."""
    size = max(11, surface.width // 70)
    line = text.render(words, size, True, theme.ink_on(ground))
    box = line.get_rect(center=centre).inflate(size, 2)
    places = (box.move(0, by * (box.h + 2)).clamp(surface.get_rect()) for by in _LABEL_ROWS)
    taken.append(box := next((it for it in places if it.collidelist(taken) < 0), box))
    shapes.rounded(surface, box, ground, size // 3)
    surface.blit(line, line.get_rect(center=box.center))


def _with_pieces(
    surface: Surface, field: _Field, tabletop: Tabletop, palette: theme.Palette
) -> Surface:
    world, across = tabletop.world, max(2, round(field.geometry.spacing * field.scale))
    # On a thumbnail a chip must be larger than its hex to be seen.
    chip = max(4, round(across * 0.9), min(12, surface.width // 16))
    marks = [
        (at, pictures.picture(name, round(across * size)))
        for at, name, size in pictures.ground_pictures(world)
    ]
    marks += [(at, pictures.fire(across)) for at in world.burning]
    for objective, owner, *_ in mission_of(world).objectives(tabletop):
        if objective.ground:
            colour = palette.of_objective(owner)
            marks.append((objective.ground, pictures.flag(max(chip, across), colour)))
    for at, team in faded_counters(world).items():
        faded = _piece(tabletop, team, across, chip, palette).copy()
        faded.set_alpha(_FADED)
        marks.append((at, faded))
    for team, at in sorted(world.position.items(), key=lambda item: reading_order(item[1])):
        marks.append((at, _piece(tabletop, team, across, chip, palette)))
    for at, mark in marks:
        surface.blit(mark, mark.get_rect(center=field.centre(at)))
    return surface


def _as_shown(match: Match) -> Tabletop:
    """Under fog, the lone player's view. With two players either may look, so no team shows."""
    tabletop = match.journal.battle.tabletop
    if not match.keeps_secrets:
        return tabletop
    world = world_seen_by(tabletop.world, match.lone_human)
    if match.lone_human is None:
        public = {key: hexes for key, hexes in world.features.items() if key not in LEARNT_BY_SIGHT}
        world = replace(world, position={}, aboard={}, features=public)
    return Tabletop(tabletop.battlefield, world, ScriptedDice())


def _field(tabletop: Tabletop, own: Picture | None, file: Path | None, size: Size | None) -> _Field:
    """Many saves share a map, so a list of them draws it once for each size."""
    terrain = tuple(tabletop.rules.terrain.items())
    key = tabletop.board.map, terrain, own and file, size
    if key in _FIELDS:
        return _FIELDS[key]
    picture = own or paint(tabletop.board.map, tabletop.rules.terrain)
    scenery, surface = Scenery(picture), snapshot(picture, size)
    bounds = scenery.bounds
    field = _Field(surface, scenery.geometry, bounds[:2], surface.width / bounds.size[0])
    if surface.width * surface.height <= _PIXELS_KEPT:
        _FIELDS[key] = field
    while sum(kept.surface.width * kept.surface.height for kept in _FIELDS.values()) > _PIXELS_KEPT:
        del _FIELDS[next(iter(_FIELDS))]
    return field


def _piece(
    tabletop: Tabletop, team: TeamId, across: int, chip: int, palette: theme.Palette
) -> Surface:
    if (size := round(across * _COUNTER_SHARE)) >= _SMALLEST_COUNTER:
        return counter(look_of(tabletop, team), size, palette)
    return _chip(tabletop.world.teams[team].side, chip, palette)


@lru_cache(maxsize=16)
def _chip(side: int, size: int, palette: theme.Palette) -> Surface:
    surface = Surface((size, size), SRCALPHA)
    whole, rim, radius = Rect(0, 0, size, size), max(1, size // 7), 0 if side else size // 2
    shapes.rounded(surface, whole, theme.INK, radius)
    face = palette.sides[side]
    shapes.rounded(surface, whole.inflate(-2 * rim, -2 * rim), face, max(0, radius - rim))
    return surface
