"""What flies and flashes while an event plays: shots, bursts, and a word over a team."""

import math

from pygame import Vector2

from game.battle.text.outcomes import AttackEvent
from game.rules import events as ev
from game.rules.support import with_neighbours
from game.ui.art.pictures import picture
from game.ui.battle.playback.playback import TUMBLE, Playback, weapon_sound
from game.ui.battle.table.mark_drawing import MarkDrawing
from game.ui.kit import Ui, shapes, theme
from game.ui.map.camera import Camera
from game.ui.map.marks import Label
from game.world.components import Fate, State

_TRACER: theme.Colour = (255, 236, 160)
_FIRE: theme.Colour = (244, 140, 48)
_ROUNDS = {"machine_gun": 7, "rifle": 3, "flame": 14}
_SHOUTS: dict[type[ev.Event], str] = {
    ev.Located: "Located", ev.MoveStopped: "Stopped", ev.CaughtFire: "Fire!",
    ev.Sighted: "Contact!", ev.WorksSeen: "Mines!", ev.StoppedShort: "Stops short",
}  # fmt: skip


def draw_flashes(
    ui: Ui, camera: Camera, drawing: MarkDrawing, playback: Playback, moving: bool
) -> None:
    """With `moving` off, for reduced motion, only the words and rings show."""
    if not (animation := playback.animation) or not animation.hexes:
        return
    event, points = animation.event, [Vector2(camera.to_screen(at)) for at in animation.hexes]
    if isinstance(event, AttackEvent):
        drawing.ring(ui, animation.hexes[0], theme.ACCENT)
        drawing.ring(ui, animation.hexes[-1], ui.palette.bad)
        share = animation.progress / TUMBLE
        if moving and share < 1:
            kind = weapon_sound(playback.tabletop, event.weapon)
            _shot(ui, kind, points[0], points[-1], share, camera.hex_size)
        elif moving and share < 1.8:
            _burst(ui, points[-1], (share - 1) / 0.8, camera.hex_size * 0.7)
    elif moving and isinstance(event, ev.BarrageLanded):
        shelled = with_neighbours(playback.tabletop, event.at)
        for number, at in enumerate(playback.tabletop.board.hexes(shelled)):
            if 0 < (share := 2 * animation.progress - 0.55 - number * 3 % 7 / 14) < 1:
                _burst(ui, Vector2(camera.to_screen(at)), share, camera.hex_size * 1.2)
    elif moving and isinstance(event, ev.SmokeLaid) and event.weapon:
        _shot(ui, "mortar", points[0], points[-1], animation.progress, camera.hex_size)
    elif isinstance(event, ev.BarrageCalled | ev.SmokeLaid):
        drawing.ring(ui, animation.hexes[0], theme.ACCENT)
        drawing.ring(ui, event.at, _FIRE)
    elif isinstance(event, ev.Roll):
        if moving and isinstance(event, ev.Shelled) and animation.progress < TUMBLE:
            _burst(ui, points[0], animation.progress / TUMBLE, camera.hex_size)
        drawing.ring(ui, animation.hexes[0], theme.TEXT)
    elif moving and isinstance(event, ev.Lost) and event.fate is Fate.ELIMINATED:
        _burst(ui, points[0], animation.progress, camera.hex_size * 1.3)
    if words := _shout(event):
        lift = 0.5 + 0.3 * animation.progress * moving
        drawing.label(ui, Label(animation.hexes[0], words, theme.ACCENT), lift)


def _shout(event: ev.AnyEvent) -> str:
    if isinstance(event, ev.PointsTaken):
        return f"+{event.points} suppression"
    if isinstance(event, ev.StateChanged):
        return "Retreats" if event.state is State.RETREATING else event.state.title()
    if isinstance(event, ev.Lost):
        return event.fate.title()
    return _SHOUTS.get(type(event), "")


def _shot(ui: Ui, kind: str, start: Vector2, end: Vector2, share: float, size: float) -> None:
    if start == end:
        return
    aside, width = (end - start).normalize().rotate(90), max(2, size / 22)
    if kind == "mortar":
        ground = start.lerp(end, share)
        height = math.sin(share * math.pi) * start.distance_to(end) * 0.3
        shapes.circle(ui.surface, ground, width * 1.4, (0, 0, 0, 70))
        shapes.circle(ui.surface, ground - (0, height), width * 1.8, theme.INK)
        return
    if kind == "melee":
        _burst(ui, start.lerp(end, 0.5), share, size * 0.8)
        return
    rounds = _ROUNDS.get(kind, 1)
    for round_ in range(rounds):
        flown = share * (2 if rounds > 1 else 1) - round_ / rounds
        if 0 <= flown <= 1:
            aim = end + aside * size * 0.16 * math.sin(round_ * 2.4)
            head = start.lerp(aim, flown)
            if kind == "flame":
                radius = width * (1 + round(3 * flown))
                shapes.circle(ui.surface, head, radius, theme.fade(_FIRE, 200))
            else:
                tail = head.move_towards(start, size * 0.45)
                shapes.line(ui.surface, [tail, head], _FIRE, width * (1.4 if rounds > 1 else 2.4))
                shapes.line(ui.surface, [tail.lerp(head, 0.4), head], _TRACER, width)


def _burst(ui: Ui, centre: Vector2, share: float, size: float) -> None:
    smoke = picture("smoke", 8 * round(size * (0.7 + 0.6 * share) / 8 + 1)).copy()
    smoke.set_alpha(round(255 * max(0, 1 - share)))
    ui.surface.blit(smoke, smoke.get_rect(center=centre))
    for spark in range(9 if share < 0.6 else 0):
        way = Vector2(size * (0.5 + 0.15 * (spark % 3)), 0).rotate(spark * 40 + 12)
        ends = [centre + way * share, centre + way * (share + 0.25)]
        shapes.line(ui.surface, ends, _TRACER if spark % 2 else _FIRE, max(2, size / 26))
