"""What stands on the map: counters, flags, works, smoke, scars and fires."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.board.hexes import Hex
from game.rules import events as ev
from game.ui.art.counters import TOKEN_BELOW, CounterLook, fresh_counter, wreck
from game.ui.art.pictures import FIRE_FRAMES, fire, flag, ground_pictures, in_colour, picture
from game.ui.battle.effects.poses import Pose, poses
from game.ui.battle.playback.playback import Playback
from game.ui.battle.playback.scars import WRECK, Scar
from game.ui.battle.table.frame_budget import FrameBudget
from game.ui.kit import Ui, shapes, theme
from game.ui.map.camera import Camera
from game.ui.map.counter_looks import faded_counters, faded_look, plain_look
from game.ui.map.marks import Marks
from game.world.components import State

_SHARE_OF_HEX, _MOST_OF_HEX, _TOKENS_SHARE = 0.7, 0.8, 0.96
_NEW_A_FRAME = {FrameBudget.NONE: 0, FrameBudget.LITTLE: 1, FrameBudget.PLENTY: 24}
_MOST_KEPT = 200
_GHOSTLY, _OUT_OF_THE_LIGHT = 0.65, 0.55
_GOLD: theme.Colour = (255, 184, 28)
"""This gold is deeper than the accent, to stand apart from the light side's counters."""


class _Made(NamedTuple):
    image: Surface
    size: int


def counter_size(camera: Camera) -> int:
    """A counter's width in screen pixels. Zoomed far out, it is a token that fills its hex."""
    if camera.hex_size * _MOST_OF_HEX >= TOKEN_BELOW:
        return max(TOKEN_BELOW, round(camera.hex_size * _SHARE_OF_HEX))
    return max(12, round(min(TOKEN_BELOW - 4, camera.hex_size * _TOKENS_SHARE)))


@lru_cache(maxsize=64)
def _frame(size: int, side: int, *, selected: bool) -> Surface:
    """The gold frame under a team that can act. A selected team's is broad and white-rimmed."""
    width = max(2, round(size * (0.17 if selected else 0.08)))
    surface = Surface((size + 2 * width + 4,) * 2, pygame.SRCALPHA)
    radius = 0 if side else round(size * 0.26) + width
    rim = theme.TEXT if selected else theme.fade(theme.INK, 110)
    inset = 0 if selected else -2
    shapes.rounded(surface, surface.get_rect().inflate(inset, inset), rim, radius)
    shapes.rounded(surface, surface.get_rect().inflate(-4, -4), _GOLD, max(0, radius - 2))
    return surface


def scar_place(camera: Camera, scar: Scar) -> Vector2:
    aside = Vector2() if scar.turn is None else Vector2(camera.hex_size * 0.24, 0).rotate(scar.turn)
    return camera.to_screen(scar.at) + aside


class CounterDrawing:
    """Draws the counters. After a zoom it scales the old ones, and redraws a few each frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._sharp: dict[Hashable, _Made] = {}
        self._scaled: dict[Hashable, _Made] = {}
        self._may_make = 0
        self.blurred = self._begun = False

    def allow(self, frame_budget: FrameBudget) -> None:
        """Set how many pictures the next frame may redraw."""
        self._may_make, self.blurred = _NEW_A_FRAME[frame_budget], False

    def draw_scars(self, ui: Ui, scars: Iterable[Scar]) -> None:
        camera = self._camera
        near = camera.viewport.inflate(camera.hex_size, camera.hex_size)
        for scar in scars:
            if near.collidepoint(place := scar_place(camera, scar)):
                colour = ui.palette.sides[scar.side]
                make = partial(in_colour, scar.picture, colour=colour)
                key = scar.picture, scar.size, scar.silhouette, colour
                made = partial(wreck, scar.silhouette) if scar.picture == WRECK else make
                self._put(ui, self._sized(key, round(camera.hex_size * scar.size), made), place)

    def draw(self, ui: Ui, playback: Playback, marks: Marks, clock: float, slide: bool) -> None:
        camera, world, animation = self._camera, playback.tabletop.world, playback.animation
        if not self._begun:
            self._begun = True
            # Draw them all in the first frame, so that a zoom that shows many isn't slow.
            for look in playback.looks.values():
                self._image(look, ui.palette)
        for at, name, size in ground_pictures(world):
            image = self._sized(name, round(camera.hex_size * size), partial(picture, name))
            self._put(ui, image, camera.to_screen(at))
        for at in world.burning:
            frame = int(clock * 12 + at.col * 5) % FIRE_FRAMES if slide else 0
            self._put(ui, fire(round(camera.hex_size * 1.1), frame), camera.to_screen(at))
        for at, team in faded_counters(world).items():
            self._counter(ui, faded_look(world, team), Pose(Vector2(camera.to_screen(at))))
        posed = poses(animation, world, camera) if animation and slide else {}
        near = camera.viewport.inflate(2 * camera.hex_size, 2 * camera.hex_size)
        in_turn = sorted(world.position.items(), key=lambda item: (item[0] in posed, item[1].row))
        for team, at in in_turn:
            pose = posed.get(team) or Pose(Vector2(camera.to_screen(at)))
            if near.collidepoint(pose.place):
                look, both = playback.looks[team], {team, world.passenger_of(team)}
                selected = bool(marks.selected) and marks.selected in both
                if selected or both & marks.ready:
                    gold = _frame(counter_size(camera), look.side, selected=selected)
                    self._put(ui, gold, pose.place)
                if at in marks.spotlit:
                    look = look._replace(acted=False)
                elif any(playback.tabletop.board.distance(at, lit) <= 2 for lit in marks.spotlit):
                    pose = pose._replace(opacity=_OUT_OF_THE_LIGHT)
                self._counter(ui, look, pose)
        if animation and isinstance(sighted := animation.event, ev.Sighted) and not world.umpired:
            place, opacity = Vector2(camera.to_screen(sighted.at)), 0.2 + 2 * animation.progress
            self._counter(ui, plain_look(world, sighted.team), Pose(place, opacity))
        for ghost in marks.ghosts:
            if world.position.get(ghost.team) != ghost.at:
                place = Vector2(camera.to_screen(ghost.at))
                self._counter(ui, plain_look(world, ghost.team), Pose(place, _GHOSTLY))

    def draw_flags(self, ui: Ui, flags: Iterable[tuple[Hex, theme.Colour]]) -> None:
        """Draw each flag in a corner of its hex, where a counter can't hide all of it."""
        size = self._camera.hex_size
        for at, colour in flags:
            make = partial(flag, colour=colour)
            image = self._sized(("flag", colour), max(18, round(size * 0.55)), make)
            self._put(ui, image, Vector2(self._camera.to_screen(at)) + Vector2(0.5, -0.45) * size)

    def _counter(self, ui: Ui, look: CounterLook, pose: Pose) -> None:
        if state := pose.state:
            look = look._replace(pinned=state is State.PINNED, retreating=state is State.RETREATING)
        image = self._image(look, ui.palette)
        if pose.stretch != (1, 1):
            image = pygame.transform.smoothscale_by(image, pose.stretch)
        if pose.tilt:
            image = pygame.transform.rotozoom(image, pose.tilt, 1)
        if pose.opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * pose.opacity))
        self._put(ui, image, pose.place)

    def _image(self, look: CounterLook, palette: theme.Palette) -> Surface:
        make = partial(fresh_counter, look, palette=palette)
        return self._sized((look, palette), counter_size(self._camera), make)

    def _sized(self, key: Hashable, size: int, make: Callable[[int], Surface]) -> Surface:
        sharp = self._sharp.get(key)
        if sharp is None or (sharp.size != size and self._may_make):
            self._may_make = max(0, self._may_make - 1)
            if len(self._sharp) > _MOST_KEPT:
                del self._sharp[oldest := next(iter(self._sharp))]
                self._scaled.pop(oldest, None)
            sharp = self._sharp[key] = _Made(make(size), size)
            self._scaled.pop(key, None)
        if sharp.size == size:
            return sharp.image
        self.blurred = True
        if key not in self._scaled or self._scaled[key].size != size:
            image = pygame.transform.scale_by(sharp.image, size / sharp.size)
            self._scaled[key] = _Made(image, size)
        return self._scaled[key].image

    @staticmethod
    def _put(ui: Ui, image: Surface, centre: Vector2 | tuple[float, float]) -> None:
        ui.surface.blit(image, image.get_rect(center=(round(centre[0]), round(centre[1]))))
