"""How counters move while an event plays: they slide, recoil, flinch, duck, turn tail and fall."""

import math
from typing import NamedTuple

from pygame import Vector2

from game.battle.text.outcomes import AttackEvent
from game.board.hex_map import Edge
from game.rules import events as ev
from game.ui.battle.playback.playback import TUMBLE, Animation
from game.ui.map.camera import Camera
from game.world.components import Fate, State, TeamId
from game.world.store import World

_HOMEWARD = {Edge.TOP: (0, -1), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0), Edge.RIGHT: (1, 0)}


class Pose(NamedTuple):
    place: Vector2
    opacity: float = 1
    stretch: tuple[float, float] = (1, 1)
    tilt: float = 0
    state: State | None = None
    """The state to show, a moment before the event that brings it is over."""


def poses(animation: Animation, world: World, camera: Camera) -> dict[TeamId, Pose]:
    """The pose of each team that isn't simply standing in its hex."""
    event, share, size = animation.event, min(1, animation.progress), camera.hex_size
    if not (points := [Vector2(camera.to_screen(at)) for at in animation.hexes]):
        return {}
    match event:
        case ev.Moved() | ev.Left() | ev.Boarded() if len(points) > 1:
            rush = isinstance(event, ev.Moved) and event.gait is ev.Gait.CHARGE
            opacity = min(1, 3 * (1 - share)) if isinstance(event, ev.Left) else 1
            return {event.team: Pose(_along(points, share**2 if rush else _eased(share)), opacity)}
        case ev.Lost():
            homeward = Vector2(_HOMEWARD[world.companies[world.teams[event.team].side].edge])
            return {event.team: _lost(event.fate, points[0], homeward * size, share)}
        case ev.StateChanged():
            return {event.team: _changing(event.state, points[0], size, share)}
        case ev.Shelled():
            return {event.target: _flinching(points[-1], size, share / TUMBLE)}
    if isinstance(event, AttackEvent) and points[0] != points[-1]:
        return _fighting(event, points[0], points[-1], size, share / TUMBLE)
    return {}


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _along(points: list[Vector2], share: float) -> Vector2:
    along = share * (len(points) - 1)
    step = min(int(along), len(points) - 2)
    return points[step].lerp(points[step + 1], along - step)


def _fighting(
    event: AttackEvent, start: Vector2, end: Vector2, size: float, time: float
) -> dict[TeamId, Pose]:
    way = (end - start).normalize() * size
    if event.weapon:
        ahead, struck = -0.09 * math.sin(math.pi * min(1, 2 * time)), time - 0.7
    else:
        ahead, struck = 0.36 * abs(math.sin(math.tau * min(1, time))), time - 0.25
    found = {event.team: Pose(start + way * ahead)}
    if not isinstance(event, ev.AreaFired):
        found[event.target] = _flinching(end, size, struck)
    return found


def _flinching(place: Vector2, size: float, share: float) -> Pose:
    shake = math.sin(share * 28) * (1 - share) if 0 < share < 1 else 0
    return Pose(place + Vector2(0.07, 0.03) * size * shake)


def _changing(state: State, place: Vector2, size: float, share: float) -> Pose:
    swing, shown = math.sin(math.pi * share), state if share > 0.5 else None
    if state is State.RETREATING:
        return Pose(place, stretch=(1 - 0.92 * swing, 1), state=shown)
    down = swing if state is State.PINNED else -swing / 2
    return Pose(place + Vector2(0, 0.14 * size * down), stretch=(1, 1 - 0.35 * down), state=shown)


def _lost(fate: Fate, place: Vector2, homeward: Vector2, share: float) -> Pose:
    opacity = min(1, 2.2 * (1 - share))
    if fate is Fate.ROUTED:
        return Pose(place + 1.6 * homeward * share**2, opacity, tilt=9 * math.sin(share * 30))
    left = 1 - 0.5 * share
    return Pose(place, opacity, (left, left), 75 * share * (fate is Fate.ELIMINATED))
