"""The log: each event in words, grouped into reports of one roll and all that followed from it."""

from collections.abc import Container
from typing import NamedTuple

from game.battle.text.formatting import Voice
from game.battle.text.narration import Words, narrate
from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.deployment import plan_of
from game.world.store import World

_CONSEQUENCES = (
    ev.SuppressionRolled, ev.QualityChecked, ev.PointsTaken, ev.StateChanged, ev.Lost, ev.Located,
    ev.LeaderReplaced, ev.FxRolled, ev.Staggered, ev.FreeMovesGranted, ev.CaughtFire,
    ev.MoveStopped,
)  # fmt: skip
_FORCED = (
    ev.Gait.FALL_BACK, ev.Gait.DRIVEN, ev.Gait.STAGGER, ev.Gait.LEAVE_FIRE, ev.Gait.PUT_DOWN,
    ev.Gait.TAKE_HEX,
)  # fmt: skip


class Line(NamedTuple):
    event: ev.AnyEvent
    words: Words
    hexes: tuple[Hex, ...]
    """Where the event happened: a path, a firer and its target, or one hex."""
    report: int
    """The index in the log of the first line of this line's report."""
    let_pass: bool = False
    """Whether the viewer could have countered or dodged this, and didn't."""

    @property
    def dice(self) -> tuple[int, ...]:
        return self.event.dice if isinstance(self.event, ev.Roll | ev.RolledOff) else ()


def is_consequence(event: ev.AnyEvent) -> bool:
    """Whether an event is of a kind that follows from a roll."""
    return isinstance(event, _CONSEQUENCES) or (
        isinstance(event, ev.Moved) and event.gait in _FORCED
    )


def scene_of(world: World, event: ev.AnyEvent) -> tuple[Hex, ...]:
    """The hexes of an event, in the world as it was just before."""
    if isinstance(event, ev.Moved | ev.Left):
        return event.path
    if isinstance(event, ev.Placed | ev.CaughtFire | ev.BarrageLanded | ev.WireFlattened):
        return (event.at,)
    if isinstance(event, ev.Sighted | ev.WorksSeen | ev.PlacingMoved | ev.EmptyHexShelled):
        return (event.at,)
    if isinstance(event, ev.BarrageCalled | ev.SmokeLaid | ev.ClearingRolled | ev.AreaFired):
        return world.where(event.team), event.at
    if isinstance(event, ev.WorksLaid):
        return event.hexes[:1]
    if isinstance(event, ev.ObjectiveTaken | ev.DeadlinePassed):
        objective = plan_of(world).objectives[event.objective]
        return (objective.ground,) if objective.ground else ()
    teams = (getattr(event, role, "") for role in ("team", "target", "vehicle", "enemy"))
    return tuple(world.where(team) for team in teams if team and world.on_table(team))


class Log(list[Line]):
    def __init__(self) -> None:
        super().__init__()
        self._lines_before: list[int] = []
        """For each event so far, how long the log was before it."""

    def take_back(self, events: int) -> None:
        """Drop the lines of the last so many events."""
        if events:
            del self[self._lines_before[-events] :]
            del self._lines_before[-events:]

    def note(self, voice: Voice, event: ev.AnyEvent, let_pass: Container[int]) -> Line | None:
        """Add the line for an event that is about to happen, if it has one.

        `let_pass` has the places, among all the events, of those that the viewer didn't answer.
        """
        passed = len(self._lines_before) in let_pass
        self._lines_before.append(len(self))
        if (words := narrate(voice, event)) is None:
            return None
        follows = self and is_consequence(event) and self._last_has_effects()
        report = self[-1].report if follows or self._flushed_out(event) else len(self)
        self.append(Line(event, words, scene_of(voice.world, event), report, passed))
        return self[-1]

    def _flushed_out(self, event: ev.AnyEvent) -> bool:
        """Whether the event reveals a team that the last report's area fire has hit."""
        cause = self[self[-1].report].event if self else None
        sighted_at = event.at if isinstance(event, ev.Sighted) else None
        return isinstance(cause, ev.AreaFired) and cause.at == sighted_at

    def _last_has_effects(self) -> bool:
        """Whether the last report began with a roll that has effects. The AP roll has none."""
        first = self[self[-1].report]
        return bool(first.dice) and not isinstance(first.event, ev.ActionPointsRolled)

    def report(self, first: int) -> list[Line]:
        last = first
        while last < len(self) and self[last].report == first:
            last += 1
        return self[first:last]
