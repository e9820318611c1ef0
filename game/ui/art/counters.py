"""A team's counter, drawn from a plain description of how it looks."""

import io
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.board.terrain import Cover, CoverClass
from game.files.maps.images import read_image
from game.files.problems import FileError
from game.ui.art.dice import die
from game.ui.art.pictures import picture, silhouettes
from game.ui.kit import shapes, text, theme
from game.ui.kit.theme import Colour, Palette
from game.world.components import BabyDie
from game.world.kinds import Armour, TeamKind
from game.world.nations import Nation

_STANDARD = theme.PALETTES["standard"]
_MARGIN = 0.36
_FADED = 125
_WHITE = (255, 255, 255)
_SOOT, _RUST = (44, 38, 34), (150, 84, 48)
_BY_CLASS = {
    Armour.GROUP: "riflemen",
    Armour.LIGHT: "armoured_car",
    Armour.MEDIUM: "medium_tank",
    Armour.HEAVY: "heavy_tank",
}
_DRAWN_IN, _DRAWN_ON = (32, 36, 31), (213, 217, 196)
"""The two colours of the pictures in assets/art/teams."""
_LARGEST_SET, _MASTER = 15, 44
TOKEN_BELOW = 34
"""A smaller counter is a token: its side, one bold symbol, its state and its baby die."""
_LABELLED_FROM = 26
"""A token this large has room for its label too."""
_DUCKS_BY = 0.16


class CounterLook(NamedTuple):
    side: int
    """Side 0 is light with round corners, and side 1 dark with square ones."""
    silhouette: str
    """A picture in assets/art/teams: see `silhouette_of`."""
    platoon: int = 1
    """Platoons count from 1, and 0 is the company command team."""
    quality: int = 4
    leader: int | None = None
    """The leader's modifier, on a command team."""
    commander: bool = False
    recce: bool = False
    cover: CoverClass = Cover.NONE
    passenger: bool = False
    points: int = 0
    pinned: bool = False
    retreating: bool = False
    dug_in: bool = False
    gone_to_ground: bool = False
    located: bool = False
    double: bool = False
    acted: bool = False
    letter: str = ""
    """The letter that tells the team from others of its kind in its platoon."""
    hidden: bool = False
    last_seen: int | None = None
    """The turn in which the team was last seen. It makes the counter faded."""
    bare: bool = False
    """Whether the figure stands alone, with no platoon or quality under it."""


def silhouette_of(key: str, kind: TeamKind, nation: Nation | None = None) -> str:
    """The picture for the kind of team listed under `key`, or else one for its armour class."""
    if kind.picture and _own_picture(kind.picture, _MASTER):
        return kind.picture
    names = (kind.silhouette, f"{nation}_{key}", key)
    return next((name for name in names if name in silhouettes()), _BY_CLASS[kind.armour])


@lru_cache(maxsize=128)
def _own_picture(path: str, width: int) -> Surface | None:
    """A picture that house rules name, fitted to a square. None if it has gone."""
    try:
        image = read_image(Path(path))
        data = io.BytesIO(image.data)
        if image.vector:
            loaded = pygame.image.load_sized_svg(data, (width, width))
        else:
            loaded = pygame.image.load(data)
    except (FileError, pygame.error):
        return None
    whole = Surface(loaded.size, pygame.SRCALPHA)
    whole.blit(loaded, (0, 0))
    return pygame.transform.smoothscale_by(whole, width / max(loaded.size))


def silhouette(name: str, width: int, ink: Colour, ground: Colour) -> Surface:
    if name not in silhouettes() and (own := _own_picture(name, max(2, width))):
        return own
    name = name if name in silhouettes() else _BY_CLASS[Armour.GROUP]
    return picture(f"teams/{name}", width, (_DRAWN_ON, ground), (_DRAWN_IN, ink))


@lru_cache(maxsize=160)
def counter(look: CounterLook, size: int, palette: Palette = _STANDARD) -> Surface:
    """A cached counter, for panels and lists. The map keeps its own, larger ones."""
    return fresh_counter(look, size, palette)


def fresh_counter(look: CounterLook, size: int, palette: Palette) -> Surface:
    """A counter `size` across, in the middle of a larger surface that holds its markers."""
    margin = round(size * _MARGIN)
    surface = Surface((size + 2 * margin,) * 2, pygame.SRCALPHA)
    body = Rect(margin, margin, size, size)
    if look.pinned:
        body.top, body.h = body.top + (lower := round(size * _DUCKS_BY)), size - lower
    surface.blit(_shadow(size), (0, (size - body.h) // 2))
    _draw_face(surface, body, look, palette)
    if look.last_seen is None:
        _draw_markers(surface, body, look, palette)
    else:
        surface.fill((*_WHITE, _FADED), special_flags=pygame.BLEND_RGBA_MULT)
        _stamp(surface, _turn_tab(look.last_seen, size), body.centerx, body.top)
    return surface


def _turn_tab(turn: int, size: int) -> Surface:
    height = max(13, round(size * 0.3))
    label = f"Turn {turn}" if size >= TOKEN_BELOW else f"T{turn}"
    words = _figures(label, height - 1, True, _WHITE)
    tab = Surface((words.width + height // 2, height), pygame.SRCALPHA)
    shapes.rounded(tab, tab.get_rect(), theme.INK, height // 4)
    _stamp(tab, words, *tab.get_rect().center)
    return tab


@lru_cache(maxsize=32)
def _shadow(size: int) -> Surface:
    whole = size + 2 * round(size * _MARGIN)
    return pygame.transform.smoothscale(_small_shadow(), (whole, whole))


@cache
def _small_shadow() -> Surface:
    small = Surface((42, 42), pygame.SRCALPHA)
    small.fill((0, 0, 0, 140), (10, 11, 25, 25))
    return pygame.transform.gaussian_blur(small, 2)


def _figures(words: str, size: int, bold: bool, ink: Colour) -> Surface:
    """Large figures are scaled from one size, since a font takes half a frame to open."""
    if size <= _LARGEST_SET or not words:
        return text.render(words, min(size, _LARGEST_SET), bold, ink)
    return pygame.transform.smoothscale_by(text.render(words, _MASTER, bold, ink), size / _MASTER)


def _stamp(surface: Surface, image: Surface, x: float, y: float) -> None:
    surface.blit(image, image.get_rect(center=(round(x), round(y))))


def _draw_face(surface: Surface, body: Rect, look: CounterLook, palette: Palette) -> None:
    size, colour = body.w, palette.sides[look.side]
    ink = theme.mix(_WHITE if look.side else theme.INK, colour, 0.45 * look.acted)
    radius, rim = (0 if look.side else round(size * 0.26)), max(1, size // 30)
    shapes.rounded(surface, body, theme.INK, radius)
    shapes.rounded(surface, body.inflate(-2 * rim, -2 * rim), colour, max(0, radius - rim))
    if look.bare or size < _LABELLED_FROM:
        _stamp(surface, _figure(look, size - 4, ink, colour), *body.center)
        return
    points, token = max(13, round(size * 0.26)), size < TOKEN_BELOW
    figure = _figure(look, round(size * (0.7 if token else 0.82)), ink, colour)
    _stamp(surface, figure, body.centerx, body.top + (body.h - points) / 2 + rim + token)
    label = f"{look.platoon}{look.letter}" if look.platoon else "HQ"
    number = _figures(label, points, True, ink)
    quality = _figures(f"Q{look.quality}", points, False, ink)
    line, pad = body.bottom - rim - points * (0.5 if token else 0.7), round(size * 0.09)
    if number.width + quality.width + 2 * pad > size:
        _stamp(surface, number, body.centerx, line)
    else:
        _stamp(surface, number, body.left + pad + number.width / 2, line)
        _stamp(surface, quality, body.right - pad - quality.width / 2, line)


def _figure(look: CounterLook, width: int, ink: Colour, ground: Colour) -> Surface:
    """The team's picture. It ducks while the team is pinned, and turns tail as it retreats."""
    figure = silhouette(look.silhouette, width, ink, ground)
    if look.pinned:
        return pygame.transform.smoothscale_by(figure, (1, 1 - 2 * _DUCKS_BY))
    if look.retreating:
        return pygame.transform.rotozoom(pygame.transform.flip(figure, True, False), 14, 0.92)
    return figure


def _leader_tab(look: CounterLook, size: int) -> Surface:
    height = max(13, round(size * 0.27))
    badge = picture("markers/commander" if look.commander else "markers/leader", height * 3 // 4)
    modifier = f"{look.leader or 0:+}".replace("-", "−")
    figure = _figures(modifier if look.leader else "", height, True, _WHITE)
    pad = height // 4
    tab = Surface((badge.width + figure.width + 2 * pad, height), pygame.SRCALPHA)
    shapes.rounded(tab, tab.get_rect(), theme.INK, pad)
    if look.commander:
        shapes.rounded(tab, tab.get_rect(), theme.ACCENT, pad, max(1, size // 60))
    _stamp(tab, badge, pad + badge.width / 2, height / 2)
    _stamp(tab, figure, pad + badge.width + figure.width / 2, height / 2)
    return tab


def _draw_markers(surface: Surface, body: Rect, look: CounterLook, palette: Palette) -> None:
    size = body.w
    small, large = round(size * 0.33), max(11, round(size * 0.4))
    out = size * 0.06
    if look.retreating or look.pinned:
        swaps = (_STANDARD.pinned, palette.pinned), (_STANDARD.retreats, palette.retreats)
        state = picture(f"markers/{'retreating' if look.retreating else 'pinned'}", large, *swaps)
        _stamp(surface, state, body.left - out, body.top + out)
    for n, face in enumerate(BabyDie(look.points).faces[:2]):
        baby = die(face, max(12, round(size * 0.38)), "baby")
        _stamp(surface, baby, body.right + out, body.top - out + n * baby.height)
    if look.hidden:
        eye = picture("markers/hidden", max(13, small))
        beside, above = (body.right + out, body.bottom - small * 0.6), body.midtop
        _stamp(surface, eye, *(above if size < TOKEN_BELOW else beside))
    if size < TOKEN_BELOW:
        return
    if look.leader is not None or look.commander:
        _stamp(surface, _leader_tab(look, size), body.centerx - out / 2, body.top - out * 1.5)
    if look.cover != Cover.NONE:
        kind = look.cover if look.cover in list(Cover) else Cover.STONE
        cover = picture(f"markers/cover_{kind}", small)
        _stamp(surface, cover, body.left - out * 1.5, body.centery)
    flags = ("recce", "located", "passenger", "dug_in", "gone_to_ground", "double", "acted")
    row = [flag for flag in flags if getattr(look, flag)]
    pitch = min(small, size * 1.5 / max(1, len(row)))
    for n, flag in enumerate(row):
        x = body.centerx + (n - (len(row) - 1) / 2) * pitch
        _stamp(surface, picture(f"markers/{flag}", small), x, body.bottom + small * 0.45)


def wreck(name: str, size: int) -> Surface:
    """A burnt-out vehicle, askew on scorched ground."""
    surface = Surface((round(size * 1.3),) * 2, pygame.SRCALPHA)
    hulk = pygame.transform.rotozoom(silhouette(name, size, _SOOT, _RUST), -9, 1)
    middle = surface.width / 2
    pygame.draw.ellipse(surface, theme.fade(_SOOT, 70), (0, middle, 2 * middle, middle * 0.7))
    _stamp(surface, hulk, middle, middle)
    _stamp(surface, picture("smoke", round(size * 0.7)), middle * 1.15, middle * 0.55)
    return surface
