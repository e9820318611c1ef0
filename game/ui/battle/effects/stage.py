"""The event that is playing, on the map: who acts, on whom and with what, and all that flies."""

import pygame
from pygame import Vector2

from game.battle.text.formatting import capitalised
from game.battle.text.outcomes import AttackEvent
from game.board.hexes import reading_order
from game.rules import events as ev
from game.rules.data import RulesData
from game.ui.art.counters import TOKEN_BELOW
from game.ui.art.dice import die
from game.ui.battle.effects import bursts
from game.ui.battle.effects.shots import SHOTS, Flight, lob
from game.ui.battle.playback.objective_marks import SHELLFIRE
from game.ui.battle.playback.playback import TUMBLE, Animation, Playback
from game.ui.battle.playback.scars import Scar, scars_of
from game.ui.battle.playback.weapons import class_of
from game.ui.battle.table.counter_drawing import counter_size, scar_place
from game.ui.kit import Ui, shapes, theme
from game.ui.map.camera import Camera
from game.ui.map.marks import (
    UNDER_A_COUNTER,
    Arrow,
    Label,
    Marks,
    Region,
    Ring,
    SightLine,
    Trail,
)
from game.world.components import BabyDie, Fate
from game.world.kinds import Armour

_KINDS = {
    ev.Attack.SUPPRESS: "suppress",
    ev.Attack.HEAVY_FIRE: "heavy fire",
    ev.Attack.DRIVE: "drive back",
    ev.Attack.COUNTER_FIRE: "counter-fire",
}
_GAITS = {
    ev.Gait.DOUBLE: "At the Double", ev.Gait.CHARGE: "Charge!", ev.Gait.FREE_MOVE: "Free move",
    ev.Gait.DODGE: "Dodges", ev.Gait.FALL_BACK: "Falls back", ev.Gait.DRIVEN: "Driven back",
    ev.Gait.STAGGER: "Stumbles", ev.Gait.TAKE_HEX: "Takes the ground",
    ev.Gait.LEAVE_FIRE: "Flees the fire", ev.Gait.STEP_DOWN: "Steps down",
}  # fmt: skip
_FALLING, _BURSTING = 0.1, 0.36
"""The shares of a barrage's time for which each shell falls, and bursts."""


def still_marks(playback: Playback, palette: theme.Palette, moving: bool) -> Marks:
    """The lines and words that tell what is going on. They stay under reduced motion."""
    marks, world = Marks(), playback.tabletop.world
    if not ((animation := playback.animation) and animation.hexes):
        return marks
    event, hexes = animation.event, animation.hexes

    def tag(team: str, words: str) -> Label:
        colour = palette.sides[world.teams[team].side]
        return Label(hexes[0], words, theme.ink_on(colour), colour, UNDER_A_COUNTER)

    if isinstance(event, ev.Moved | ev.Left):
        marks.trails.append(Trail(hexes, palette.sides[world.teams[event.team].side]))
        if isinstance(event, ev.Moved) and event.gait in _GAITS:
            marks.labels.append(tag(event.team, _GAITS[event.gait]))
    elif isinstance(event, ev.BarrageCalled | ev.SmokeLaid):
        marks.lines.append(SightLine(hexes[0], event.at))
        called = "Calls a barrage" if isinstance(event, ev.BarrageCalled) else "Lays smoke"
        marks.labels.append(tag(event.team, called))
    elif isinstance(event, ev.BarrageLanded):
        board = playback.tabletop.board
        marks.regions.append(Region(board.within(event.at, 1) & board.everywhere, None, SHELLFIRE))
        colour, whose = palette.sides[event.side], capitalised(playback.voice.whose(event.side))
        marks.labels.append(Label(event.at, f"{whose} barrage", theme.ink_on(colour), colour, 1.5))
    elif isinstance(event, ev.Sighted | ev.WorksSeen | ev.StoppedShort):
        marks.rings.append(Ring(hexes[-1], palette.bad))
    if playback.report and (cause := playback.report[0]).hexes:
        event, hexes = cause.event, cause.hexes
        if isinstance(event, AttackEvent) and len(hexes) > 1 and not marks.trails:
            if not (moving and animation.event is event and animation.progress < TUMBLE):
                marks.arrows.append(Arrow(hexes[0], hexes[-1], world.teams[event.team].side))
            marks.labels.append(tag(event.team, _means(playback.tabletop.rules, event)))
            marks.rings.append(Ring(hexes[0]))
            marks.spotlit = (*hexes, *animation.hexes)
        elif isinstance(event, ev.Shelled) and event.source is not ev.Shelling.BARRAGE:
            marks.labels.append(
                Label(hexes[0], event.source.title(), theme.INK, SHELLFIRE, UNDER_A_COUNTER)
            )
        if isinstance(event, ev.Roll):
            marks.rings += (
                Ring(at, palette.bad) for at in {hexes[-1], animation.hexes[-1]} if not marks.trails
            )
    return marks


def _means(rules: RulesData, attack: AttackEvent) -> str:
    if attack.weapon is None:
        return "Close assault"
    if isinstance(attack, ev.FiredForEffect):
        kind = "defensive fire" if attack.defensive else "fire for effect"
    else:
        kind = "area fire" if isinstance(attack, ev.AreaFired) else _KINDS[attack.attack]
    return f"{capitalised(rules.weapons[attack.weapon].name)}: {kind}"


def fresh_scars(playback: Playback) -> list[Scar]:
    """Those of the playing event's scars that have been made by now."""
    if not (animation := playback.animation):
        return []
    if isinstance(animation.event, ev.BarrageLanded):
        return [scar for scar, lands in _shells(playback, animation) if lands < animation.progress]
    made = scars_of(playback.tabletop, animation.event, animation.hexes)
    return list(made) if animation.progress > TUMBLE else []


def _shells(playback: Playback, animation: Animation) -> list[tuple[Scar, float]]:
    """Each shell's crater, and when it lands. They walk across the ground, row by row."""
    craters = scars_of(playback.tabletop, animation.event, animation.hexes)
    in_turn = sorted(craters, key=lambda crater: reading_order(crater.at))
    step = (1 - _FALLING - _BURSTING) / max(1, len(in_turn) - 1)
    return [(crater, _FALLING + step * number) for number, crater in enumerate(in_turn)]


def draw_effects(ui: Ui, camera: Camera, playback: Playback) -> None:
    if not ((animation := playback.animation) and animation.hexes):
        return
    event, share, size, surface = animation.event, animation.progress, camera.hex_size, ui.surface
    start, end = (Vector2(camera.to_screen(animation.hexes[n])) for n in (0, -1))
    flight = Flight(surface, start, end, size, share / TUMBLE)
    match event:
        case ev.FiredForEffect() | ev.SkillChecked() | ev.AreaFired():
            SHOTS[class_of(playback.tabletop.rules, event.weapon)](flight)
        case ev.BarrageLanded():
            for crater, lands in _shells(playback, animation):
                _shell(ui, scar_place(camera, crater), size, share - lands)
        case ev.Lost() if playback.tabletop.world.teams[event.team].kind.armour is Armour.GROUP:
            bursts.puff(surface, end, size * 1.2, share, bursts.DUST)
        case ev.Shelled() | ev.Lost(fate=Fate.ELIMINATED):
            bursts.explosion(surface, end, size * 1.3, share / 0.8)
        case ev.SmokeLaid():
            if event.weapon:
                lob(flight)
            billow = size * (1.2 if event.weapon else 2.8)
            bursts.puff(surface, end, billow, (share - TUMBLE) / 0.7, bursts.WHITE_SMOKE)
        case ev.DigInRolled() | ev.ClearingRolled():
            bursts.sparks(surface, end, size, share * 3 % 1, bursts.DUST)
        case ev.PointsTaken():
            _baby_die(ui, camera, end, event.total, share)


def _shell(ui: Ui, at: Vector2, size: float, since: float) -> None:
    if -_FALLING <= since < 0:
        head = at + Vector2(1.2, 3) * size * since / _FALLING
        shapes.line(ui.surface, [head - Vector2(0.24, 0.6) * size, head], bursts.SOOT, size / 16)
    bursts.explosion(ui.surface, at, size * 1.6, since / _BURSTING)


def _baby_die(ui: Ui, camera: Camera, team: Vector2, total: int, share: float) -> None:
    """It tumbles down to where the counter will show it."""
    size, left = counter_size(camera), max(0, 1 - share / 0.7)
    across = max(12, round(size * 0.38))
    image = die(BabyDie(total).faces[0], across, "baby")
    image = pygame.transform.rotozoom(image, 320 * left**2, 1 + left * (1 + (size < TOKEN_BELOW)))
    place = team + Vector2(0.56, -0.56) * size + Vector2(0.7 * left, -1.1 * left**2) * size
    ui.surface.blit(image, image.get_rect(center=place))
