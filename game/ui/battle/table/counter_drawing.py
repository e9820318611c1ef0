"""What stands on the map: counters, flags, works, smoke, wrecks and fires."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.board.hexes import Hex
from game.rules import events as ev
from game.ui.art.counters import TOKEN_BELOW, CounterLook, fresh_counter, wreck
from game.ui.art.pictures import FIRE_FRAMES, fire, flag, ground_pictures, picture
from game.ui.battle.playback.playback import Animation, Playback
from game.ui.battle.table.frame_budget import FrameBudget
from game.ui.kit import Ui, shapes, theme
from game.ui.map.camera import Camera
from game.ui.map.counter_looks import faded_counters, faded_look, plain_look
from game.ui.map.marks import Marks
from game.world.components import TeamId

_SHARE_OF_HEX, _MOST_OF_HEX, _TOKENS_SHARE = 0.7, 0.8, 0.96
_NEW_A_FRAME = {FrameBudget.NONE: 0, FrameBudget.LITTLE: 1, FrameBudget.PLENTY: 24}
_MOST_KEPT = 200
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


def _ease(share: float) -> float:
    return share * share * (3 - 2 * share)


class CounterDrawing:
    """Draws the counters. After a zoom it scales the old ones, and redraws a few each frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._sharp: dict[Hashable, _Made] = {}
        self._scaled: dict[Hashable, _Made] = {}
        self._may_make = 0
        self.blurred = False

    def allow(self, frame_budget: FrameBudget) -> None:
        """Set how many pictures the next frame may redraw."""
        self._may_make = _NEW_A_FRAME[frame_budget]

    def draw(self, ui: Ui, playback: Playback, marks: Marks, clock: float, slide: bool) -> None:
        camera, world, animation = self._camera, playback.tabletop.world, playback.animation
        self.blurred = False
        if not self._sharp:
            # Draw them all in the first frame, so that a zoom that shows many isn't slow.
            for look in playback.looks.values():
                self._image(look, ui.palette)
        for at, name, size in ground_pictures(world):
            image = self._sized(name, round(camera.hex_size * size), partial(picture, name))
            self._put(ui, image, camera.to_screen(at))
        for at, name in playback.wrecks.items():
            hulk = self._sized(("wreck", name), counter_size(camera), partial(wreck, name))
            self._put(ui, hulk, camera.to_screen(at))
        for at in world.burning:
            frame = int(clock * 12 + at.col * 5) % FIRE_FRAMES if slide else 0
            self._put(ui, fire(round(camera.hex_size * 1.1), frame), camera.to_screen(at))
        for at, team in faded_counters(world).items():
            self._counter(ui, faded_look(world, team), Vector2(camera.to_screen(at)), 255)
        places = {team: Vector2(camera.to_screen(at)) for team, at in world.position.items()}
        fading = self._animate(animation, places) if animation and slide else {}
        near = camera.viewport.inflate(2 * camera.hex_size, 2 * camera.hex_size)
        for team, place in sorted(places.items(), key=lambda item: (item[0] in fading, item[1].y)):
            if near.collidepoint(place):
                look, both = playback.looks[team], {team, world.passenger_of(team)}
                if marks.selected and marks.selected in both:
                    self._put(ui, _frame(counter_size(camera), look.side, selected=True), place)
                elif both & marks.ready:
                    self._put(ui, _frame(counter_size(camera), look.side, selected=False), place)
                self._counter(ui, look, place, fading.get(team, 255))
        if animation and isinstance(sighted := animation.event, ev.Sighted) and not world.umpired:
            look, place = plain_look(world, sighted.team), Vector2(camera.to_screen(sighted.at))
            self._counter(ui, look, place, round(255 * min(1, 0.2 + 2 * animation.progress)))
        for ghost in marks.ghosts:
            if world.position.get(ghost.team) != ghost.at:
                place = Vector2(camera.to_screen(ghost.at))
                self._counter(ui, plain_look(world, ghost.team), place, 165)

    def draw_flags(self, ui: Ui, flags: Iterable[tuple[Hex, theme.Colour]]) -> None:
        """Draw each flag in a corner of its hex, where a counter can't hide all of it."""
        size = self._camera.hex_size
        for at, colour in flags:
            make = partial(flag, colour=colour)
            image = self._sized(("flag", colour), max(18, round(size * 0.55)), make)
            self._put(ui, image, Vector2(self._camera.to_screen(at)) + Vector2(0.5, -0.45) * size)

    def _animate(self, animation: Animation, places: dict[TeamId, Vector2]) -> Mapping[TeamId, int]:
        """Move the team that the event is about, and return its opacity."""
        event = animation.event
        if isinstance(event, ev.Moved | ev.Left | ev.Boarded) and len(animation.hexes) > 1:
            along = _ease(min(1, animation.progress)) * (len(animation.hexes) - 1)
            step = min(int(along), len(animation.hexes) - 2)
            start, end = (self._camera.to_screen(at) for at in animation.hexes[step : step + 2])
            places[event.team] = Vector2(start).lerp(end, along - step)
            opacity = min(1, 3 * (1 - animation.progress)) if isinstance(event, ev.Left) else 1
            return {event.team: round(255 * opacity)}
        if isinstance(event, ev.Lost):
            return {event.team: round(255 * (1 - animation.progress))}
        return {}

    def _counter(self, ui: Ui, look: CounterLook, place: Vector2, alpha: int) -> None:
        image = self._image(look, ui.palette)
        if alpha < 255:
            image = image.copy()
            image.set_alpha(max(0, alpha))
        self._put(ui, image, place)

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
