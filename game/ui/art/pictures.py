"""The SVG pictures in assets/art. Surfaces are shared: copy one before drawing on it."""

import io
import math
from collections.abc import Iterator
from functools import cache, lru_cache

import pygame
from pygame import Surface

from game.board.hexes import Hex
from game.files.folders import shipped
from game.ui.kit import theme
from game.world.components import Feature
from game.world.store import World

FIRE_FRAMES = 16

_FLAMES = ((0.32, 0.66, 0.34), (0.68, 0.7, 0.38), (0.48, 0.84, 0.48))
_PUFFS = 4
_FEATURES = {
    Feature.FOXHOLES: ("foxhole", 1.04),
    Feature.WIRE: ("wire", 1.0),
    Feature.MINES: ("mines", 0.9),
    Feature.SMOKE: ("smoke_screen", 1.5),
}


@lru_cache(maxsize=512)
def picture(name: str, width: int, *swaps: tuple[theme.Colour, theme.Colour]) -> Surface:
    """A picture by name, such as 'flame' or 'teams/jeep'. Each swap replaces one colour."""
    source = shipped("assets", "art", f"{name}.svg").read_text(encoding="utf-8")
    for old, new in swaps:
        source = source.replace(theme.code(old), theme.code(new))
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(2, width),) * 2)


@cache
def silhouettes() -> frozenset[str]:
    return frozenset(path.stem for path in shipped("assets", "art", "teams").glob("*.svg"))


@lru_cache(maxsize=4 * FIRE_FRAMES)
def fire(size: int, frame: int = 0) -> Surface:
    """Flames and smoke for a hex `size` across. The frames up to FIRE_FRAMES make a loop."""
    surface = Surface((size, size), pygame.SRCALPHA)
    time = frame / FIRE_FRAMES
    for n in range(_PUFFS):
        age = (time + n) / _PUFFS
        puff = picture("smoke", round(size * (0.45 + 0.2 * age))).copy()
        puff.set_alpha(round(255 * math.sin(age * math.pi)))
        centre = (size * (0.45 + 0.22 * age), size * (0.62 - 0.3 * age))
        surface.blit(puff, puff.get_rect(center=centre))
    for n, (x, y, share) in enumerate(_FLAMES):
        width = max(2, round(size * share))
        height = round(width * (1 + 0.14 * math.sin(math.tau * (2 * time + n / 3))))
        flame = pygame.transform.smoothscale(picture("flame", width), (width, height))
        surface.blit(flame, flame.get_rect(midbottom=(size * x, size * y)))
    return surface


def in_colour(name: str, size: int, colour: theme.Colour) -> Surface:
    """A picture whose magenta parts take a colour, such as a side's."""
    return picture(name, size, ((255, 0, 255), colour[:3]))


def flag(size: int, colour: theme.Colour) -> Surface:
    return in_colour("flag", size, colour)


def ground_pictures(world: World) -> Iterator[tuple[Hex, str, float]]:
    """What lies in a hex beneath any counter: its picture's name, and its size in hexes."""
    for feature, (name, size) in _FEATURES.items():
        yield from ((at, name, size) for at in world.features.get(feature, ()))
    yield from ((barrage.at, "barrage", 1.25) for barrage in world.barrages)
