"""The picture beside the main menu: a corner of a battle, on a lit table."""

import math
import random
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.board.terrain import Cover
from game.ui.art.counters import CounterLook, counter
from game.ui.art.dice import DieKind, die
from game.ui.kit import shapes, theme
from game.ui.kit.theme import Palette

# Places are hexes, as (column, row), counted from the middle of the picture.
_WOODS = {(-3, -2), (-3, -1), (-2, -2), (-4, -1), (-4, -2), (3, 1), (4, 1), (4, 2), (3, 2), (2, -3)}
_CROPS = {(-2, 1), (-1, 1), (-2, 2), (-3, 1), (3, -2), (4, -1), (4, -2)}
_TEAMS = {
    (-2, 1): CounterLook(0, "machine_gun_team", 2, 5, cover=Cover.SOFT),
    (-1, 1): CounterLook(0, "command", 1, 5, leader=-1, cover=Cover.SOFT),
    (2, 1): CounterLook(0, "riflemen", 1, double=True),
    (0, 2): CounterLook(0, "medium_tank", 3),
    (1, -2): CounterLook(1, "riflemen", 2, 3, points=3, pinned=True, dug_in=True),
    (-2, -2): CounterLook(1, "anti_tank_gun", 5, points=1, cover=Cover.SOFT),
}
_SHOT = ((-2, 1), (1, -2))
_DICE: tuple[tuple[int, DieKind, tuple[float, float], int], ...] = (
    (5, "white", (2.2, 3.3), 14),
    (4, "white", (3.15, 3.05), -22),
)


def _centre(column: int, row: int) -> Vector2:
    """A hex's centre, measured in hex radii from the middle of the picture."""
    return Vector2(1.5 * column, math.sqrt(3) * (row + column % 2 / 2))


@lru_cache(maxsize=1)
def menu_picture(size: tuple[int, int], palette: Palette) -> Surface:
    surface = Surface(size)
    surface.fill((179, 188, 127))
    radius = max(size[0] / 12, size[1] / 10.4)
    middle = Vector2(size) / 2

    def at(hex_: tuple[int, int]) -> Vector2:
        return middle + _centre(*hex_) * radius

    chance = random.Random(3)
    for hex_ in ((column, row) for column in range(-4, 5) for row in range(-4, 4)):
        _draw_ground(surface, at(hex_), radius, hex_ in _CROPS, chance)
    _draw_stream(surface, middle, radius)
    for hex_ in sorted(_WOODS, key=lambda wood: at(wood).y):
        _draw_trees(surface, at(hex_), radius, chance)
    _dim_the_edges(surface)
    firer, target = map(at, _SHOT)
    shapes.dashes(surface, firer, target, theme.INK, radius / 10, radius / 5)
    shapes.dashes(surface, firer, target, theme.ACCENT, radius / 15, radius / 5)
    for hex_, look in _TEAMS.items():
        piece = counter(look, round(radius * 1.15), palette)
        surface.blit(piece, piece.get_rect(center=at(hex_)))
    for value, kind, place, angle in _DICE:
        face = die(value, round(radius * 0.7), kind)
        thrown = pygame.transform.rotozoom(face, angle, 1)
        shade = thrown.copy()
        shade.fill((0, 0, 0, 90), special_flags=pygame.BLEND_RGBA_MULT)
        box = thrown.get_rect(center=middle + Vector2(place) * radius)
        surface.blits([(shade, box.move(radius / 16, radius / 12)), (thrown, box)])
    return surface


def _draw_ground(
    surface: Surface, centre: Vector2, radius: float, crops: bool, chance: random.Random
) -> None:
    ground = (216, 197, 132) if crops else (179, 188, 127)
    colour = theme.mix(ground, theme.INK, chance.random() / 18)
    corners = [centre + Vector2(radius, 0).rotate(60 * n) for n in range(6)]
    pygame.draw.polygon(surface, colour, corners)
    darker = theme.mix(colour, theme.INK, 0.16)
    pygame.draw.aalines(surface, darker, True, corners)
    for n in range(-4, 5) if crops else ():
        reach = 0.85 - abs(n) * 0.09
        ends = [centre + Vector2(x, n * 0.17) * radius for x in (-reach, reach)]
        shapes.line(surface, ends, darker, radius / 40)
    for _ in range(0 if crops else 5):
        root = centre + Vector2(radius * chance.uniform(0.1, 0.8), 0).rotate(chance.uniform(0, 360))
        for lean in (-28, 0, 28):
            pygame.draw.aaline(surface, darker, root, root + Vector2(0, -radius / 12).rotate(lean))


def _draw_stream(surface: Surface, middle: Vector2, radius: float) -> None:
    course = [Vector2(n / 5, 0.45 * math.sin(n / 7) + n / 45 - 0.3) for n in range(-32, 33)]
    for colour, half in (((142, 154, 100), 0.3), ((111, 160, 180), 0.21), ((139, 183, 200), 0.08)):
        near = [middle + (point + Vector2(0, half)) * radius for point in course]
        far = [middle + (point - Vector2(0, half)) * radius for point in reversed(course)]
        shapes.polygon(surface, near + far, colour)


def _draw_trees(surface: Surface, centre: Vector2, radius: float, chance: random.Random) -> None:
    ring = [Vector2(chance.uniform(0.5, 0.65), 0).rotate(n * 45 + 200) for n in range(8)]
    for offset in sorted([*ring, Vector2()], key=lambda tree: tree.y):
        tree, crown = centre + offset * radius, radius * chance.choice((0.28, 0.32, 0.36))
        shapes.circle(surface, tree + Vector2(crown, crown) / 3.5, crown, (20, 30, 15, 70))
        for n, green in enumerate(((62, 90, 48), (86, 117, 64), (104, 136, 76))):
            shapes.circle(surface, tree - Vector2(crown, crown) * n / 7, crown * (1 - n / 4), green)


def _dim_the_edges(surface: Surface) -> None:
    light = Surface((24, 24))
    for x in range(24):
        for y in range(24):
            level = max(90, round(255 - 0.55 * ((x - 11) ** 2 + (y - 11) ** 2)))
            light.fill((level, level, level - 6), Rect(x, y, 1, 1))
    lamp = pygame.transform.smoothscale(light, surface.size)
    surface.blit(lamp, special_flags=pygame.BLEND_RGB_MULT)
