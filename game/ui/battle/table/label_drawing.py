"""Words on the map. Each stands on clear ground if it can, with a tail to its team."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.kit import Ui, shapes, text, theme
from game.ui.kit.theme import Colour
from game.ui.map.camera import Camera
from game.ui.map.marks import Label

_WAYS = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))
_FARTHER = (0, 0.5, 1.1, 1.8)
"""How many hexes farther off a label may stand, to be clear of other teams."""
_A_HEX_AWAY = 260
"""A label would rather cover this many square pixels of a counter than stand a hex farther off."""


@lru_cache(maxsize=128)
def _pill(words: str, ink: Colour, ground: Colour, loud: bool, scale: float) -> Surface:
    line = text.render(words, round((15 if loud else 13) * scale), True, ink)
    size = line.width + round(14 * scale), round((24 if loud else 20) * scale)
    pill = Surface(size, pygame.SRCALPHA)
    shapes.rounded(pill, pill.get_rect(), theme.INK, size[1] // 2)
    shapes.rounded(pill, pill.get_rect().inflate(-2, -2), ground[:3], size[1] // 2 - 1)
    pill.blit(line, line.get_rect(center=pill.get_rect().center))
    return pill


def draw_labels(ui: Ui, camera: Camera, labels: Iterable[Label], avoid: list[Rect]) -> list[Rect]:
    """Draw each clear of those before it and of `avoid`, and give their places in screen pixels."""
    taken: list[Rect] = []
    for label in labels:
        centre = Vector2(camera.to_screen(label.at))
        if not camera.viewport.collidepoint(centre):
            continue
        image = _pill(label.words, label.colour, label.ground, label.loud, ui.scale)
        box = image.get_rect(center=centre).clamp(camera.viewport)
        if label.lift or box.collidelist(taken) >= 0:
            box = _place(camera, label, box, avoid + taken * 3)
            box.y += round(label.to_rise * camera.hex_size)
        if label.lift:
            _tail(ui, box, centre, camera.hex_size * 0.4, label.ground)
        ui.surface.blit(image, box)
        taken.append(box)
    return taken


def _place(camera: Camera, label: Label, box: Rect, avoid: list[Rect]) -> Rect:
    centre, size = Vector2(camera.to_screen(label.at)), camera.hex_size
    best, least, flip = box, float("inf"), -1 if label.lift < 0 else 1
    for farther in _FARTHER:
        for rank, (x, y) in enumerate(_WAYS):
            if (cost := farther * _A_HEX_AWAY + 10 * rank) >= least:
                return best
            reach = (abs(label.lift) + farther) * size * (0.75 if x and y else 1)
            aside = Vector2(x * (reach + box.w / 2), flip * y * (reach + box.h / 2))
            place = box.move_to(center=centre + aside).clamp(camera.viewport)
            covered = (place.clip(avoid[number]) for number in place.collidelistall(avoid))
            if (cost := cost + sum(part.w * part.h for part in covered)) < least:
                best, least = place, cost
    return best


def _tail(ui: Ui, box: Rect, team: Vector2, radius: float, colour: Colour) -> None:
    inside = box.inflate(-box.h, -box.h / 2)
    root = Vector2(
        max(inside.left, min(inside.right, team.x)), max(inside.top, min(inside.bottom, team.y))
    )
    if root.distance_to(team) > radius:
        tip, side = team.move_towards(root, radius), (team - root).normalize().rotate(90)
        for ink, width in ((theme.INK, 6), (colour[:3], 4)):
            wing = side * ui.px(width)
            shapes.polygon(ui.surface, [root + wing, tip, root - wing], ink)
