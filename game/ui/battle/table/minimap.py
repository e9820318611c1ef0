"""The whole map in a corner, with the teams and the part on screen. A click goes there."""

import pygame
from pygame import Rect, Surface, Vector2

from game.board.picture import Picture
from game.files.maps.geometry import Point
from game.ui.kit import Box, Ui, Widget, theme
from game.ui.map.camera import Camera
from game.ui.map.terrain import snapshot
from game.world.store import World

NAME = "Small map"

_LARGEST = (176, 136)
_CORNERS = ("bottomright", "bottomleft", "topright", "topleft")


class Minimap:
    def __init__(self, picture: Picture, camera: Camera) -> None:
        self._picture, self._camera = picture, camera
        self._image: Surface | None = None
        self._corner = _CORNERS[0]

    def draw(self, ui: Ui, room: Box, world: World, taken: list[Rect]) -> None:
        """Draw in a corner of `room` that is clear of all that is `taken`, if there is one."""
        camera, bounds = self._camera, self._camera.bounds
        scale = min(most / length for most, length in zip(_LARGEST, bounds.size, strict=True))
        box = Box((0, 0), [max(8, round(length * scale)) for length in bounds.size])
        for corner in (self._corner, *_CORNERS):
            setattr(box, corner, getattr(room, corner))
            # It holds still under the pointer, or a drag on it would chase it round the window.
            in_use = corner == self._corner and NAME in (ui.hovered, ui.pressed)
            if in_use or box.inset(-3).collidelist(taken) < 0:
                self._corner = corner
                break
        else:
            return

        def small(point: Point) -> Vector2:
            return (Vector2(point) - bounds[:2]) * scale + box.topleft

        def go(mouse: tuple[int, int]) -> None:
            x, y = (Vector2(mouse) - box.topleft) / scale + bounds[:2]
            camera.look_at((x, y))

        place = ui.pixels(box)
        if self._image is None or self._image.size != place.size:
            self._image = Surface(place.size, 0, ui.surface)
            whole = snapshot(self._picture, place.size)
            self._image.blit(pygame.transform.smoothscale(whole, place.size))
        ui.fill(box.inset(-3), theme.PANEL, 4)
        ui.add(Widget(NAME, box, "Click or drag to move the view.", drag=go))

        def draw_teams(_: Box) -> None:
            ui.surface.blit(image, place)
            with ui.clipped(box):
                for team, at in world.position.items():
                    _dot(ui, small(camera.geometry.centre(at)), world.teams[team].side)

        image = self._image
        ui.keep("Minimap", box, (image, dict(world.position)), draw_teams)
        low, high = small(camera.shown[:2]), small(camera.shown[2:])
        frame = ui.pixels(Rect(low, high - low).clip(box))
        pygame.draw.rect(ui.surface, theme.ACCENT, frame, ui.px(1))


def _dot(ui: Ui, centre: Vector2, side: int) -> None:
    dot = Rect(0, 0, 6, 6)
    dot.center = centre
    if side:
        ui.fill(dot, theme.TEXT)
        ui.fill(dot.inflate(-2, -2), ui.palette.sides[side])
    else:
        ui.circle(dot.center, 3, theme.INK)
        ui.circle(dot.center, 2, ui.palette.sides[side])
