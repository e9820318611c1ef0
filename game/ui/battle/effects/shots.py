"""Each class of weapon's flash, flight and strike."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.battle.effects.bursts import (
    DUST,
    FIRE,
    SOOT,
    TRACER,
    WHITE_SMOKE,
    explosion,
    flash,
    puff,
    sparks,
)
from game.ui.battle.playback.weapons import WeaponClass
from game.ui.kit import shapes, theme


class Flight(NamedTuple):
    surface: Surface
    start: Vector2
    end: Vector2
    size: float
    """The size of a hex."""
    time: float
    """The shot is in the air from 0 to 1, and its strike is over by 2."""

    @property
    def muzzle(self) -> Vector2:
        return self.start.move_towards(self.end, self.size * 0.5)

    @property
    def width(self) -> float:
        return max(2, self.size / 24)

    def near_the_end(self, number: int) -> Vector2:
        """Where one of several rounds strikes."""
        return self.end + Vector2(self.size * 0.3, 0).rotate(137 * number + 40)

    def tracer(self, to: Vector2, flown: float, length: float, weight: float = 1) -> None:
        if 0 <= flown < 1:
            head = self.muzzle.lerp(to, flown)
            tail = head.move_towards(self.muzzle, self.size * length)
            shapes.line(self.surface, [tail, head], FIRE, self.width * weight * 1.6)
            shapes.line(self.surface, [tail.lerp(head, 0.3), head], TRACER, self.width * weight)


def _rifles(shot: Flight) -> None:
    """A few cracks, each with a thin streak and a kick of dust."""
    for number in range(3):
        since, to = shot.time - 0.3 * number, shot.near_the_end(number)
        puff(shot.surface, shot.muzzle, shot.size * 0.35, since / 0.9, WHITE_SMOKE)
        flash(shot.surface, shot.muzzle, shot.size * 0.4, since / 0.22)
        shot.tracer(to, since / 0.3, 1.6, 0.55)
        puff(shot.surface, to, shot.size * 0.45, since - 0.3, DUST)


def _machine_gun(shot: Flight) -> None:
    """A stream of tracer."""
    if shot.time < 1:
        flash(shot.surface, shot.muzzle, shot.size * 0.5, shot.time * 9 % 1)
    for number in range(11):
        since, to = shot.time - number / 11, shot.near_the_end(number)
        shot.tracer(to, since / 0.45, 0.34)
        puff(shot.surface, to, shot.size * 0.4, (since - 0.45) / 0.55, DUST)


def _cannon(shot: Flight) -> None:
    """Three small shells."""
    for number in range(3):
        since, to = shot.time - 0.28 * number, shot.near_the_end(number)
        flash(shot.surface, shot.muzzle, shot.size * 0.6, since / 0.22)
        shot.tracer(to, since / 0.45, 0.5, 1.4)
        explosion(shot.surface, to, shot.size * 0.6, since - 0.45)


def _gun(shot: Flight) -> None:
    puff(shot.surface, shot.muzzle, shot.size * 0.9, shot.time / 1.8, WHITE_SMOKE)
    flash(shot.surface, shot.muzzle, shot.size, shot.time / 0.5)
    shot.tracer(shot.end, (shot.time - 0.15) / 0.7, 0.9, 1.9)
    explosion(shot.surface, shot.end, shot.size * 1.25, (shot.time - 0.85) / 1.15)


def _rocket(shot: Flight) -> None:
    """A back-blast, and a trail of smoke."""
    flash(shot.surface, 2 * shot.start - shot.muzzle, shot.size * 0.7, shot.time / 0.4)
    for step in range(10):
        at = shot.muzzle.lerp(shot.end, step / 10)
        puff(shot.surface, at, shot.size * 0.36, shot.time - step / 11, WHITE_SMOKE)
    shot.tracer(shot.end, shot.time / 0.9, 0.25, 1.9)
    explosion(shot.surface, shot.end, shot.size * 1.1, (shot.time - 0.9) / 1.1)


def lob(shot: Flight) -> None:
    """A bomb on its high arc, over its own shadow."""

    def at(share: float) -> Vector2:
        height = math.sin(share * math.pi) * shot.start.distance_to(shot.end) * 0.3
        return shot.start.lerp(shot.end, share) - (0, height)

    puff(shot.surface, shot.start - (0, shot.size * 0.4), shot.size * 0.6, shot.time, WHITE_SMOKE)
    if shot.time < 1:
        shadow = shot.start.lerp(shot.end, shot.time)
        shapes.circle(shot.surface, shadow, shot.width * 1.6, (0, 0, 0, 70))
        for back in range(1, 9):
            earlier = at(max(0, shot.time - back / 24))
            shapes.circle(
                shot.surface, earlier, shot.width, theme.fade(WHITE_SMOKE, 250 - 24 * back)
            )
        shapes.circle(shot.surface, at(shot.time), shot.width * 2.2, theme.INK)


def _mortar(shot: Flight) -> None:
    lob(shot)
    explosion(shot.surface, shot.end, shot.size * 1.2, shot.time - 1)


def _flame(shot: Flight) -> None:
    for number in range(16):
        flown = (shot.time - number / 15) / 0.6
        if 0 <= flown < 1:
            at = shot.muzzle.lerp(shot.near_the_end(number), flown)
            flash(shot.surface, at, shot.size * (0.25 + 0.6 * flown), 0.2 + 0.5 * flown)
    puff(shot.surface, shot.end, shot.size * 1.1, shot.time - 1, SOOT)


def _melee(shot: Flight) -> None:
    """Two blows, as the counters meet."""
    between = shot.start.lerp(shot.end, 0.6)
    puff(shot.surface, between, shot.size * 1.1, (shot.time - 0.25) / 1.6, DUST)
    for blow in (0.25, 0.75):
        sparks(shot.surface, between, shot.size * 0.8, (shot.time - blow) / 0.45, theme.TEXT)
        flash(shot.surface, between, shot.size * 0.5, (shot.time - blow) / 0.3)


SHOTS: dict[WeaponClass, Callable[[Flight], None]] = {
    WeaponClass.RIFLE: _rifles,
    WeaponClass.MACHINE_GUN: _machine_gun,
    WeaponClass.CANNON: _cannon,
    WeaponClass.GUN: _gun,
    WeaponClass.ROCKET: _rocket,
    WeaponClass.MORTAR: _mortar,
    WeaponClass.FLAME: _flame,
    WeaponClass.MELEE: _melee,
}
