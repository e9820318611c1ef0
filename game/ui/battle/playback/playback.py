"""The tabletop as the player sees it, catching up with the battle one event at a time."""

from collections import deque
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from itertools import chain, takewhile

from game.battle.text.formatting import Voice
from game.battle.text.outcomes import AttackEvent
from game.board.hexes import Hex
from game.board.terrain import Mobility
from game.rules import events as ev
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from game.rules.tabletop import Tabletop
from game.ui.art.counters import CounterLook
from game.ui.battle.playback.last_turn import LastTurn
from game.ui.battle.playback.log import Line, Log, is_consequence, scene_of
from game.ui.battle.playback.objective_marks import ObjectiveMarks, objective_marks
from game.ui.battle.playback.scars import Scar, scars_of
from game.ui.battle.playback.weapons import class_of
from game.ui.kit.theme import Palette
from game.ui.map.counter_looks import look_of
from game.world.components import Fate, Feature, Side, State, TeamId
from game.world.store import World

TUMBLE = 0.45
"""The share of a roll's time for which its dice are in the air."""

_STEP, _LONGEST_MOVE = 0.085, 0.7
_SECONDS: dict[type[ev.Event], float] = {
    ev.FiredForEffect: 1.3,
    ev.SkillChecked: 1.3,
    ev.AreaFired: 1.3,
    ev.NightComing: 1.4,
    ev.Shelled: 0.9,
    ev.BarrageLanded: 2.4,
    ev.BarrageCalled: 0.9,
    ev.SmokeLaid: 0.8,
    ev.WireFlattened: 0.25,
    ev.WorksLaid: 0.12,
    ev.ObjectiveTaken: 1.4,
    ev.DeadlinePassed: 1.4,
    ev.ArrivalRolled: 1.1,
    ev.RolledOff: 1.1,
    ev.ReinforcementsRolled: 1.1,
    ev.PlatoonMoraleRolled: 1.2,
    ev.CompanyMoraleRolled: 1.6,
    ev.TurnBegan: 0.9,
    ev.RecceScored: 1.4,
    ev.PointsTaken: 0.55,
    ev.StateChanged: 0.6,
    ev.Lost: 1.1,
    ev.CaughtFire: 0.6,
    ev.Located: 0.4,
    ev.MoveStopped: 0.5,
    ev.Placed: 0.1,
    ev.Boarded: 0.25,
    ev.BattleEnded: 1.0,
    ev.StoppedShort: 1.0,
    ev.GoneUnseen: 0.5,
}
_ANY_OTHER_ROLL = 0.75
_TO_READ = 0.3
"""More for the last of an attack's results, since the next attack clears its words away."""
_QUICK_ROLL = 0.45
"""For the rolls that a hit forces, unless the dice are shown in full."""
_NEW_MATTER = (
    AttackEvent | ev.Shelled | ev.Paid | ev.Acted | ev.PhaseBegan | ev.TurnBegan | ev.RallyRolled
)
"""Each of these begins something new, so nothing after it came of an earlier roll."""
_FIRST_CONTACT, _NEXT_CONTACT = 0.8, 0.12
_SOUNDS: dict[type[ev.Event], str] = {
    ev.TurnBegan: "turn",
    ev.CaughtFire: "flame",
    ev.RecceScored: "alert",
    ev.ObjectiveTaken: "alert",
    ev.DeadlinePassed: "alert",
    ev.NightComing: "alert",
    ev.DigInRolled: "dig",
    ev.BarrageCalled: "signal",
    ev.BarrageLanded: "barrage",
    ev.SmokeLaid: "smoke",
    ev.WireFlattened: "wire",
    ev.StoppedShort: "alert",
}


@dataclass
class Animation:
    """An event that is being shown. The world changes when it ends."""

    event: ev.AnyEvent
    line: Line | None
    hexes: tuple[Hex, ...]
    seconds: float
    progress: float = 0.0
    first_contact: bool = False
    """Whether this is the first of several sightings in a row. Only the first is announced."""


def _seconds(event: ev.AnyEvent) -> float:
    if isinstance(event, ev.Moved | ev.Left):
        return min(_LONGEST_MOVE, _STEP * len(event.path)) if len(event.path) > 1 else 0
    return _SECONDS.get(type(event), _ANY_OTHER_ROLL if isinstance(event, ev.Roll) else 0)


def sound_of(tabletop: Tabletop, event: ev.AnyEvent) -> str | None:
    if isinstance(event, ev.Shelled):
        return "mine" if event.source is ev.Shelling.MINES else "gun"
    if isinstance(event, ev.WorksLaid | ev.ClearingRolled):
        return "wire" if event.feature is Feature.WIRE else "dig"
    if type(event) in _SOUNDS:
        return _SOUNDS[type(event)]
    if isinstance(event, ev.Moved | ev.Left):
        on_foot = tabletop.world.teams[event.team].kind.moves in (Mobility.FOOT, Mobility.GUN)
        return "step" if on_foot else "engine"
    if isinstance(event, AttackEvent):
        return class_of(tabletop.rules, event.weapon).sound
    if isinstance(event, ev.Lost):
        return "explosion" if event.fate is Fate.ELIMINATED else "pinned"
    if isinstance(event, ev.StateChanged):
        return None if event.state is State.STEADY else "pinned"
    return "dice" if isinstance(event, ev.Roll | ev.RolledOff) else None


class Playback:
    def __init__(
        self,
        battlefield: Battlefield,
        world: World,
        began: Callable[[Animation], None],
        viewer: Side | None = None,
    ) -> None:
        self._battlefield, self._began, self.viewer = battlefield, began, viewer
        self.full_dice = True
        self.let_pass: Container[int] = ()
        """The places, among the events, of the enemy's orders that the viewer didn't answer."""
        self.changes = 0
        """This count goes up whenever the tabletop or the log changes."""
        self._last_turn: tuple[int, LastTurn] | None = None
        self._mission: tuple[object, ObjectiveMarks] | None = None
        self.show(world)

    def show(self, world: World, events: Iterable[ev.AnyEvent] = ()) -> None:
        """Jump to `world` with `events` applied and logged, without animating them."""
        self.tabletop = Tabletop(self._battlefield, world.copy(), ScriptedDice())
        self.log = Log()
        self.scars: dict[Scar, None] = {}
        """In the order in which they were left."""
        self.changes += 1
        self.animation: Animation | None = None
        self._queue = deque(events)
        self._looks: dict[TeamId, CounterLook] | None = None
        self.skip()

    def take_back(self, events: int, world: World) -> None:
        self.skip()
        self.log.take_back(events)
        self.tabletop = Tabletop(self._battlefield, world.copy(), ScriptedDice())
        scars = (scars_of(self.tabletop, line.event, line.hexes) for line in self.log)
        self._looks, self.scars = None, dict.fromkeys(chain.from_iterable(scars))
        self.changes += 1

    @property
    def voice(self) -> Voice:
        return Voice(self.tabletop.world, self.tabletop.rules, self.viewer)

    @property
    def last_turn(self) -> LastTurn:
        if self._last_turn is None or self._last_turn[0] != self.changes:
            self._last_turn = self.changes, LastTurn(self.voice, self.log)
        return self._last_turn[1]

    def objective_marks(self, palette: Palette) -> ObjectiveMarks:
        if self._mission is None or self._mission[0] != (self.changes, palette):
            self._mission = (self.changes, palette), objective_marks(self.tabletop, palette)
        return self._mission[1]

    @property
    def playing(self) -> bool:
        return bool(self.animation or self._queue)

    @property
    def report(self) -> list[Line]:
        """The lines so far of the report that is playing, which begin with its cause."""
        line = self.animation and self.animation.line
        return self.log.report(line.report) if line else []

    @property
    def to_come(self) -> list[ev.AnyEvent]:
        """What has yet to be shown of the consequences of the last roll."""
        soon = takewhile(lambda event: not isinstance(event, _NEW_MATTER), self._queue)
        return list(filter(is_consequence, soon))

    @property
    def looks(self) -> dict[TeamId, CounterLook]:
        """The counter of each team on the table."""
        if self._looks is None:
            teams = (*self.tabletop.world.position, *self.tabletop.world.aboard)
            self._looks = {team: look_of(self.tabletop, team) for team in teams}
        return self._looks

    def play(self, events: Iterable[ev.AnyEvent]) -> None:
        self._queue += events

    def update(self, dt: float, pace: float) -> None:
        """`pace` stretches time: at 0 everything is over at once."""
        if self.animation:
            self.animation.progress += dt / (self.animation.seconds * pace) if pace else 1
            if self.animation.progress < 1:
                return
            self._end_animation()
        while self._queue and not self.animation:
            animation = self._next_animation()
            self._began(animation)
            if not (animation.seconds and pace):
                self._end_animation()

    def skip(self) -> None:
        while self.animation or self._queue:
            if not self.animation:
                self._next_animation()
            self._end_animation()

    def _next_animation(self) -> Animation:
        event, world = self._queue.popleft(), self.tabletop.world
        self.changes += 1
        line = self.log.note(self.voice, event, self.let_pass)
        self.animation = Animation(event, line, scene_of(world, event), _seconds(event))
        if isinstance(event, ev.SuppressionRolled | ev.QualityChecked) and not self.full_dice:
            self.animation.seconds = _QUICK_ROLL
        if isinstance(event, ev.PointsTaken | ev.StateChanged) and not self.to_come:
            self.animation.seconds += _TO_READ
        if line and isinstance(event, ev.Learnt) and not world.umpired:
            first = len(self.log) < 2 or type(self.log[-2].event) is not type(event)
            self.animation.seconds = _FIRST_CONTACT if first else _NEXT_CONTACT
            self.animation.first_contact = first
        return self.animation

    def _end_animation(self) -> None:
        if animation := self.animation:
            self.scars |= dict.fromkeys(scars_of(self.tabletop, animation.event, animation.hexes))
            self.tabletop.emit(animation.event)
            self.tabletop.events.clear()
        self.animation = self._looks = None
        self.changes += 1
