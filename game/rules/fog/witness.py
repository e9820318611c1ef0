"""The events of a battle as one side sees them. Played on its view, they give its next view."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules import effects
from game.rules import events as ev
from game.rules.fog.secret_list import unidentified
from game.rules.fog.view import world_seen_by
from game.world.components import Feature, Side
from game.world.store import World

_PUBLIC = (
    ev.RolledOff | ev.EdgeChosen | ev.BattleOpened | ev.TurnBegan | ev.PhaseBegan | ev.TurnEnded
    | ev.FreeMovesGranted | ev.CaughtFire | ev.BarrageCalled | ev.BarrageLanded | ev.SmokeLaid
    | ev.SmokeLifted | ev.LeaderReplaced | ev.RecceScored | ev.ObjectiveTaken | ev.ExitCounted
    | ev.BattleEnded | ev.AreaFired | ev.NightComing | ev.DeadlinePassed
)  # fmt: skip
_SEEN_IF_THE_TEAM_IS = (
    ev.Acted | ev.MoveStopped | ev.DigInRolled | ev.FxRolled | ev.Staggered | ev.Located
    | ev.AmmunitionSpent | ev.SuppressionRolled | ev.QualityChecked | ev.RallyRolled
    | ev.PlatoonMoraleRolled | ev.PointsTaken | ev.StateChanged | ev.Lost | ev.Boarded
    | ev.StoppedShort | ev.Attacked
)  # fmt: skip


class Witness:
    """Follows a battle for one side. Without fog, or with no one side, it passes everything on."""

    def __init__(self, world: World, side: Side | None) -> None:
        self._side = side if world.umpired else None
        self.view = world_seen_by(world, side)
        self._teams, self._platoons = world.teams.copy(), world.platoons.copy()
        self._unidentified = [] if self._side is None else unidentified(world, self._side)

    def sees(self, events: Iterable[ev.AnyEvent]) -> list[ev.AnyEvent]:
        """What the side sees of these events, which must be the whole battle's next, in order."""
        if self._side is None:
            return list(events)
        seen: list[ev.AnyEvent] = []
        for event in events:
            for told in self._as_seen(event):
                for each in (*self._identified_by(told), told) if self._unidentified else (told,):
                    effects.apply(self.view, each)
                    seen.append(each)
        return seen

    def _identified_by(self, event: ev.AnyEvent) -> list[ev.Identified]:
        """What an event gives away of a secret list. The end of the battle gives away all."""
        found = []
        if isinstance(event, ev.Sighted | ev.GoneUnseen):
            found = [unit for unit in self._unidentified if event.team in unit.listed]
        elif isinstance(event, ev.BattleEnded) or (
            isinstance(event, ev.CompanyMoraleRolled) and not event.passed
        ):
            found = self._unidentified
        self._unidentified = [unit for unit in self._unidentified if unit not in found]
        return found

    def _as_seen(self, event: ev.AnyEvent) -> list[ev.AnyEvent]:
        if isinstance(event, _PUBLIC):
            return [event]
        if isinstance(event, ev.EmptyHexShelled):
            return []
        if self._whose(event) != self._side:
            return self._of_the_enemy(event)
        if isinstance(event, ev.SeenMoving):
            return [ev.Moved(event.team, event.path, event.gait)]
        return [event]

    def _whose(self, event: ev.AnyEvent) -> Side:
        """The side that an event befalls, which isn't always the one that throws its dice."""
        if isinstance(event, ev.Learnt):
            return event.side
        if isinstance(event, ev.Shelled):
            return self._teams[event.target].side
        if team := getattr(event, "team", None):
            return self._teams[team].side
        if platoon := getattr(event, "platoon", None):
            return self._platoons[platoon].side
        side: Side = event.side  # type: ignore[union-attr]
        return side

    def _of_the_enemy(self, event: ev.AnyEvent) -> list[ev.AnyEvent]:
        """What the side sees of an event that befalls its enemy. Any not named here is secret."""
        view, known = self.view, self.view.on_table
        match event:
            case ev.FiredForEffect() | ev.SkillChecked():
                return [event if known(event.spotter or "") else replace(event, spotter=None)]
            case ev.Shelled() if known(event.target):
                return [event]
            case ev.Left() if known(event.team):
                return [replace(event, path=event.path[-1:])]
            case ev.Left():
                gone = filter(None, (event.team, event.passenger))
                return [ev.GoneUnseen(team, event.fate) for team in gone]
            case ev.Lost() if not known(event.team):
                return [ev.GoneUnseen(event.team, event.fate)]
            case ev.Paid() if event.points and known(event.team):
                return [replace(event, action=0)]
            case ev.WorksLaid(feature=Feature.WIRE) | ev.CompanyMoraleRolled(passed=False):
                return [event]
            case ev.ClearingRolled() if known(event.team):
                return [event] if event.at in view.features.get(event.feature, ()) else []
            case _ if isinstance(event, _SEEN_IF_THE_TEAM_IS) and known(event.team):
                return [event]
        return []
