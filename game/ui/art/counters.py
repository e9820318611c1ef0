"""A team's counter, drawn from a plain description of how it looks."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.terrain import Cover
from game.ui.art.dice import die
from game.ui.art.pictures import picture, silhouettes
from game.ui.kit import shapes, text, theme
from game.ui.kit.theme import Palette
from game.world.components import BabyDie
from game.world.kinds import Armour, TeamKind

_STANDARD = theme.PALETTES["standard"]
_MARGIN = 0.36
_WHITE = (255, 255, 255)
_BY_CLASS = {
    Armour.GROUP: "riflemen",
    Armour.LIGHT: "armoured_car",
    Armour.MEDIUM: "medium_tank",
    Armour.HEAVY: "heavy_tank",
}
_ROOM_FOR_ALL = 36
"""Below this size, a leader's counter shows its star but not its modifier."""


class CounterLook(NamedTuple):
    side: int
    """0 has round corners, and 1 square."""
    silhouette: str
    """A picture in assets/art/teams: see `silhouette_of`."""
    platoon: int = 1
    """From 1; 0 is the company command team."""
    quality: int = 4
    leader: int | None = None
    """The leader's modifier, on a command team."""
    commander: bool = False
    recce: bool = False
    cover: Cover = Cover.NONE
    passenger: bool = False
    points: int = 0
    pinned: bool = False
    retreating: bool = False
    dug_in: bool = False
    gone_to_ground: bool = False
    located: bool = False
    double: bool = False
    acted: bool = False


def silhouette_of(key: str, kind: TeamKind) -> str:
    """The picture for the kind of team listed under `key`, or else one for its armour class."""
    named = (name for name in (kind.silhouette, key) if name in silhouettes())
    return next(named, _BY_CLASS[kind.armour])


@lru_cache(maxsize=160)
def counter(look: CounterLook, size: int, palette: Palette = _STANDARD) -> Surface:
    """A shared counter, for panels and lists. The map's are large, and it keeps its own."""
    return fresh_counter(look, size, palette)


def fresh_counter(look: CounterLook, size: int, palette: Palette) -> Surface:
    """A counter `size` across, in the middle of a larger surface that holds its markers."""
    margin = round(size * _MARGIN)
    surface = Surface((size + 2 * margin,) * 2, pygame.SRCALPHA)
    body = Rect(margin, margin, size, size)
    surface.blit(_shadow(size), (0, 0))
    _draw_face(surface, body, look, palette)
    _draw_markers(surface, body, look, palette)
    return surface


@lru_cache(maxsize=32)
def _shadow(size: int) -> Surface:
    small = Surface((42, 42), pygame.SRCALPHA)
    small.fill((0, 0, 0, 140), (10, 11, 25, 25))
    whole = size + 2 * round(size * _MARGIN)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), (whole, whole))


def _stamp(surface: Surface, image: Surface, x: float, y: float) -> None:
    surface.blit(image, image.get_rect(center=(round(x), round(y))))


def _draw_face(surface: Surface, body: Rect, look: CounterLook, palette: Palette) -> None:
    size = body.w
    colour = theme.mix(palette.sides[look.side], theme.INK, 0.22 if look.acted else 0)
    radius, rim = (0 if look.side else round(size * 0.19)), max(1, size // 44)
    shapes.rounded(surface, body, theme.INK, radius)
    face = body.inflate(-2 * rim, -2 * rim)
    radius = max(0, radius - rim)
    shapes.rounded(surface, face, theme.mix(colour, _WHITE, 0.5), radius)
    lit = Rect(face.x + rim, face.y + rim, face.w - rim, face.h - rim)
    shapes.rounded(surface, lit, colour, radius)

    name = look.silhouette if look.silhouette in silhouettes() else _BY_CLASS[Armour.GROUP]
    band = Rect(face)
    band.h = max(10, round(size * 0.3))
    band.bottom = face.bottom
    figure = picture(f"teams/{name}", round(size * 0.84))
    _stamp(surface, figure, body.centerx, (face.top + band.top) / 2 + size * 0.02)
    surface.set_clip(band)
    shapes.rounded(surface, face, palette.platoon(look.platoon), radius)
    surface.set_clip(None)
    _draw_band(surface, band, look, size)


def _draw_band(surface: Surface, band: Rect, look: CounterLook, size: int) -> None:
    """The platoon's number at the left and the quality at the right; a leader's tab is on top."""
    points = max(9, round(size * 0.25))
    pad = max(2, round(size * 0.09))
    label = str(look.platoon or "HQ")
    number = text.render(label, max(9, points * (6 - len(label)) // 5), True, _WHITE)
    quality = text.render(f"Q{look.quality}", points, True, _WHITE)
    if number.width + quality.width + 3 * pad > band.w:
        pad = 2
    if number.width + quality.width + 4 * pad > band.w:
        quality = text.render(str(look.quality), points, True, _WHITE)
    _stamp(surface, number, band.left + pad + number.width / 2, band.centery)
    if number.width + quality.width + 2 * pad <= band.w:
        _stamp(surface, quality, band.right - pad - quality.width / 2, band.centery)


def _leader_tab(look: CounterLook, size: int, palette: Palette) -> Surface:
    height = max(10, round(size * 0.27))
    badge = picture("markers/commander" if look.commander else "markers/leader", height * 3 // 4)
    modifier = f"{look.leader:+}".replace("-", "−") if look.leader else "0"
    shown = modifier if size >= _ROOM_FOR_ALL else ""
    figure = text.render(shown, max(9, round(size * 0.22)), True, _WHITE)
    pad = height // 4
    tab = Surface((badge.width + figure.width + 2 * pad, height), pygame.SRCALPHA)
    shapes.rounded(tab, tab.get_rect(), palette.platoon(look.platoon), pad)
    rim = theme.ACCENT if look.commander else theme.INK
    shapes.rounded(tab, tab.get_rect(), rim, pad, max(1, size // 60))
    _stamp(tab, badge, pad + badge.width / 2, height / 2)
    _stamp(tab, figure, pad + badge.width + figure.width / 2, height / 2)
    return tab


def _draw_markers(surface: Surface, body: Rect, look: CounterLook, palette: Palette) -> None:
    size = body.w
    small, large = max(11, round(size * 0.33)), max(13, round(size * 0.4))
    out = size * 0.06
    if look.leader is not None or look.commander:
        _stamp(surface, _leader_tab(look, size, palette), body.centerx - out / 2, body.top - out)
    if look.cover is not Cover.NONE:
        cover = picture(f"markers/cover_{look.cover}", small)
        _stamp(surface, cover, body.left - out, body.centery)
    if look.retreating or look.pinned:
        swaps = (_STANDARD.pinned, palette.pinned), (_STANDARD.retreats, palette.retreats)
        state = picture(f"markers/{'retreating' if look.retreating else 'pinned'}", large, *swaps)
        _stamp(surface, state, body.left - out, body.top + out)
    for n, face in enumerate(BabyDie(look.points).faces[:2]):
        baby = die(face, max(12, round(size * 0.38)), "baby")
        _stamp(surface, baby, body.right + out, body.top - out + n * baby.height)
    flags = ("recce", "located", "passenger", "dug_in", "gone_to_ground", "double", "acted")
    row = [flag for flag in flags if getattr(look, flag)]
    pitch = min(small, size * 1.5 / max(1, len(row)))
    for n, flag in enumerate(row):
        x = body.centerx + (n - (len(row) - 1) / 2) * pitch
        _stamp(surface, picture(f"markers/{flag}", small), x, body.bottom + small * 0.4)
