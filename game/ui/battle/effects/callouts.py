"""The word or two that rises from a team when something has come of a roll."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battle.text.outcomes import AttackEvent, effects_on
from game.board.hexes import Hex
from game.rules import events as ev
from game.ui.battle.playback.playback import TUMBLE, Animation, Playback
from game.ui.kit import theme
from game.ui.map.marks import OVER_A_COUNTER, Label
from game.world.components import Fate, State

LIFE = 1.7
"""Seconds for which the words stay, at the normal speed."""

_RISE = 0.25
_SUPPRESSION = " suppression"
_PLAIN: dict[type[ev.Event], str] = {
    ev.Located: "Located", ev.MoveStopped: "Stopped", ev.CaughtFire: "On fire",
    ev.Sighted: "Contact!", ev.WorksSeen: "Mines!", ev.StoppedShort: "Stops short",
    ev.Left: "Gets away", ev.Boarded: "Boards", ev.SmokeLaid: "Smoke",
    ev.BarrageCalled: "Barrage next turn",
}  # fmt: skip
_OF_A_ROLL: dict[type[ev.Event], tuple[str, str]] = {
    ev.DigInRolled: ("Fails to dig in", "Digs in"),
    ev.ClearingRolled: ("Not cleared", "Cleared"),
    ev.RallyRolled: ("Fails to rally", ""),
    ev.PlatoonMoraleRolled: ("The platoon breaks", "The platoon holds"),
}
"""The words if it fails, and if it passes."""
_FATES = {Fate.ELIMINATED: "Destroyed", Fate.ROUTED: "Routed", Fate.SURRENDERED: "Surrenders"}


class _Callout(NamedTuple):
    label: Label
    begins: float
    life: float
    loss: bool
    report: int


class Callouts:
    """They outlast their events, so that words can be read while the battle goes on."""

    def __init__(self) -> None:
        self._clock = 0.0
        self._showing: dict[Hex, _Callout] = {}

    def __bool__(self) -> bool:
        return bool(self._showing)

    @property
    def seconds_left(self) -> float:
        """Until the first of them goes."""
        return min(each.begins + each.life for each in self._showing.values()) - self._clock

    def add(self, playback: Playback, palette: theme.Palette, pace: float) -> None:
        """Add the words for the event that has just begun, to show once any dice are still."""
        if not ((animation := playback.animation) and animation.line and animation.hexes):
            return
        wait = animation.seconds * pace * TUMBLE if animation.line.dice else 0
        loss = isinstance(animation.event, ev.Lost)
        if pace and playback.report[0] is animation.line and animation.seconds:
            self.clear(losses=False)  # they would seem to tell of this
        for label in _labels(playback, animation, palette):
            # A team has one at a time, which adds up what has come of one attack.
            before = self._showing.pop(label.at, None)
            if before and before.report == animation.line.report and not loss:
                words = f"{before.label.words.removesuffix(_SUPPRESSION)}, {label.words.lower()}"
                label = label._replace(words=words)
            life = LIFE * max(pace, 1 if loss or not pace else 0.6)
            self._showing[label.at] = _Callout(
                label, self._clock + wait, life, loss, animation.line.report
            )

    def clear(self, *, losses: bool) -> None:
        self._showing = {at: it for at, it in self._showing.items() if it.loss and not losses}

    def update(self, dt: float) -> bool:
        """Let time pass. True if any has gone."""
        self._clock, before = self._clock + dt, len(self._showing)
        self._showing = {
            at: it for at, it in self._showing.items() if it.begins + it.life > self._clock
        }
        return len(self._showing) < before

    def labels(self, *, rising: bool) -> Iterator[Label]:
        for label, begins, *_ in self._showing.values():
            if (age := self._clock - begins) >= 0:
                yield label._replace(
                    lift=OVER_A_COUNTER, to_rise=_RISE * max(0, 1 - 4 * age) * rising
                )


def _labels(playback: Playback, animation: Animation, palette: theme.Palette) -> Iterator[Label]:
    words, ground = _words(animation.event, palette)
    if words:
        yield Label(animation.hexes[-1], words, theme.ink_on(ground), ground, loud=True)
    if missed := _came_to_nothing(playback):
        yield Label(*missed, loud=True)


def _words(event: ev.AnyEvent, palette: theme.Palette) -> tuple[str, theme.Colour]:
    match event:
        case ev.PointsTaken(cause=ev.Cause.JAM):
            return f"Jams: +{event.points}", palette.points
        case ev.PointsTaken(cause=ev.Cause.NEIGHBOUR):
            return f"Shaken by the loss: +{event.points}", palette.points
        case ev.PointsTaken():
            return f"+{event.points}{_SUPPRESSION}", palette.points
        case ev.StateChanged() if not event.state.worse_than(event.was) and not event.cut_off:
            return "Rallies", palette.good
        case ev.StateChanged(state=State.PINNED):
            return "Pinned", palette.pinned
        case ev.StateChanged():
            return "Retreats", palette.retreats
        case ev.Lost():
            return _FATES[event.fate], palette.eliminated
    if pair := _OF_A_ROLL.get(type(event)):
        return pair[getattr(event, "passed", False)], theme.TABLE
    return _PLAIN.get(type(event), ""), theme.TABLE


def _came_to_nothing(playback: Playback) -> tuple[Hex, str] | None:
    """The words for an attack that spares its target, once no roll is left that could harm it."""
    lines, to_come = playback.report, playback.to_come
    attack, hexes = lines[0].event, lines[0].hexes
    if not (isinstance(attack, AttackEvent | ev.Shelled) and hexes):
        return None
    if isinstance(attack, ev.AreaFired):
        hit = any(getattr(event, "team", attack.team) != attack.team for event in to_come)
        return None if hit or len(lines) > 1 else (attack.at, "Nothing stirs")
    event, later = lines[-1].event, [getattr(each, "team", None) for each in to_come]
    last = event is attack or getattr(event, "team", None) == attack.target
    if not last or attack.target in later or effects_on(attack.target, [it.event for it in lines]):
        return None
    return hexes[-1], "No effect" if getattr(attack, "weapon", True) else "Holds them off"
