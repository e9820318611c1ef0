"""Moving the camera and the cursor: drag, wheel, keys, edges, and gliding to the action."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.board.board import Board
from game.board.hexes import Hex
from game.files.maps.geometry import Point
from game.ui.kit import Callback, Ui
from game.ui.map.camera import Camera
from game.ui.shell.scene import Shell

_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PAN_SPEED = 900
_NOTCH = 56
_GLIDE = 9
_DRAG_AFTER = 6
_EDGE = 4


class MapControls:
    def __init__(self, app: Shell, board: Board, camera: Camera) -> None:
        self._app, self._board, self.camera = app, board, camera
        self.cursor: Hex | None = None
        """The hex under the keyboard's cursor. Moving the mouse clears it."""
        self._glide_to: Vector2 | None = None
        self._pressed_at: Vector2 | None = None
        self.dragging = self._at_limit = False
        self._wheel = self._own_zoom = 0.0
        self.zooms: list[tuple[int, Point | None]] = []
        """The zooms that have been asked for, and not yet carried out."""

    @property
    def gliding(self) -> bool:
        return self._glide_to is not None

    @property
    def busy(self) -> bool:
        return self.gliding or bool(self.zooms) or (bool(self._pull()) and not self._at_limit)

    def pointed(self, ui: Ui) -> Hex | None:
        mouse = self._app.mouse if ui.hovered is None and not self.dragging else None
        return self.cursor or (self.camera.hex_at(mouse) if mouse else None)

    def actions(self) -> Mapping[str, Callback]:
        actions: dict[str, Callback] = {
            "zoom_in": partial(self._zoom, 1),
            "zoom_out": partial(self._zoom, -1),
            "fit_map": self.fit,
        }
        for name, way in _WAYS.items():
            actions[f"pan_{name}"] = partial(setattr, self, "_at_limit", False)
            actions[f"cursor_{name}"] = partial(self._step_cursor, *way)
        return actions

    def fit(self) -> None:
        self._glide_to, self._own_zoom = None, 0
        self.camera.fit()

    def handle(self, event: pygame.Event, ui: Ui) -> Hex | None:
        """The hex that was clicked, if this event ends a click."""
        if event.type == pygame.MOUSEWHEEL and event.x:
            self._glide_to = None
            self.camera.pan(-event.x * _NOTCH * self._app.scale, 0)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel += event.y
            self._zoom(int(self._wheel), self._app.mouse)
            self._wheel -= int(self._wheel)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (1, 2):
            self._pressed_at, self.dragging = Vector2(event.pos), False
        elif event.type == pygame.MOUSEMOTION:
            self._follow_mouse(event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in (1, 2):
            clicked = self._pressed_at is not None and not self.dragging and event.button == 1
            self._pressed_at, self.dragging = None, False
            return self.camera.hex_at(event.pos) if clicked and ui.hovered is None else None
        return None

    def update(self, dt: float) -> None:
        camera, before = self.camera, self.camera.centre
        if pull := self._pull():
            self._glide_to = None
            camera.pan(*(-pull * _PAN_SPEED * self._app.scale * min(dt, 0.1)))
            self._at_limit = bool(dt) and camera.centre == before
        elif self._glide_to is not None and dt:
            x, y = Vector2(before).lerp(self._glide_to, min(1, _GLIDE * dt))
            camera.look_at((x, y))
            if Vector2(before).distance_to(camera.centre) * camera.scale < 180 * dt:
                self._glide_to = None

    def bring_into_view(self, hexes: Sequence[Hex], *, all_of_them: bool = False) -> None:
        """Move the camera if any hex is off screen.

        If they can't all fit, the last count most; or, for `all_of_them`, it zooms out for a while.
        """
        camera = self.camera
        if (
            hexes
            and all_of_them
            and (step := camera.step_to_show(hexes, camera.step)) < camera.step
        ):
            self._own_zoom = self._own_zoom or camera.hex_size
            camera.zoom(step - camera.step)
        inner = camera.viewport.inflate(-camera.hex_size, -camera.hex_size)
        points = [camera.to_screen(at) for at in hexes]
        if not camera.step or all(map(inner.collidepoint, points)):
            return
        shown = FRect(points[-1], (0, 0))
        for point in reversed(points):
            wider = shown.union(FRect(point, (0, 0)))
            if wider.w < inner.w and wider.h < inner.h:
                shown = wider
        goal = Vector2(camera.to_map(shown.center))
        if self._app.settings.reduced_motion or not self._app.settings.pace:
            camera.look_at((goal.x, goal.y))
        else:
            self._glide_to = goal

    def restore_zoom(self) -> None:
        """Go back to the player's own zoom, if the view has left it to take in a long shot."""
        if size := self._own_zoom:
            self._own_zoom = 0
            self.camera.zoom_to(size)

    def apply_zoom(self, camera: Camera) -> None:
        """Carry out the zooms that were asked for, on the camera or on a copy of it."""
        for steps, at in self.zooms:
            camera.zoom(steps, at)
        if camera is self.camera:
            self.zooms = []

    def put_cursor(self, at: Hex) -> None:
        self.cursor = at
        self.bring_into_view([at])

    def _follow_mouse(self, event: pygame.Event) -> None:
        self.cursor, self._at_limit = None, False
        slack = _DRAG_AFTER * self._app.scale
        if self._pressed_at is None or not any(event.buttons[:2]):
            self._pressed_at, self.dragging = None, False
        elif self.dragging or self._pressed_at.distance_to(event.pos) > slack:
            self.camera.pan(*(event.pos - self._pressed_at))
            self._pressed_at, self.dragging, self._glide_to = Vector2(event.pos), True, None

    def _pull(self) -> Vector2:
        app, pull = self._app, Vector2()
        for name, way in _WAYS.items():
            if app.held(f"pan_{name}"):
                pull += way
        if app.settings.edge_panning and app.mouse and not self.dragging:
            for axis, length in enumerate(app.display.surface.size):
                pull[axis] += (app.mouse[axis] >= length - _EDGE) - (app.mouse[axis] < _EDGE)
        return pull

    def _zoom(self, steps: int, at: tuple[int, int] | None = None) -> None:
        if steps:
            self._glide_to, self._own_zoom = None, 0
            self.zooms.append((steps, at or (self.cursor and self.camera.to_screen(self.cursor))))

    def _step_cursor(self, across: int, down: int) -> None:
        cells, middle = self._board.cells, self.camera.viewport.center
        if self.cursor is None:
            self.put_cursor(self.camera.hex_at(middle) or next(iter(cells)))
            return
        col, row = self.cursor
        longest = max(self._board.map.width, self._board.map.height)
        ahead = (Hex(col + across * far, row + down * far) for far in range(1, longest))
        self.put_cursor(next((at for at in ahead if at in cells), self.cursor))
