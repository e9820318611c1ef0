"""A scenario in the making: a position, and all that a scenario says beside it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.battle.position import Position, TeamPosition
from game.board.hexes import Hex
from game.files.scenario_file import Difficulty
from game.rules.battlefield import Battlefield
from game.rules.missions.stock import MissionName
from game.world.components import Feature, PlatoonId, Side, TeamId
from game.world.objectives import COMMANDER


class Start(StrEnum):
    FIXED = "Fixed"
    PLACED = "Placed"
    LATE = "Late"


class UnitDraft(Struct, frozen=True):
    """A platoon or a commander. The turn of a late one is in the position."""

    start: Start | None = None
    """None until it is chosen: it then goes by whether the unit stands in its side's area."""
    roll: int = 1
    area: tuple[Hex, ...] = ()
    """Where it arrives, if not at its side's edge."""


class SetUpDraft(Struct, frozen=True):
    at: dict[TeamId, Hex] = {}
    laid: dict[Feature, tuple[Hex, ...]] = {}
    to_place: dict[Feature, int] = {}


class SideDraft(Struct, frozen=True):
    briefing: str = ""
    """In a stock mission, the first side's is the attacker's, and the second's the defender's."""
    description: str = ""
    nation_name: str = ""
    budget: int | None = None
    secret: bool = False
    units: dict[PlatoonId, UnitDraft] = {}
    set_ups: tuple[SetUpDraft, ...] = (SetUpDraft(),)
    shown: int = 0
    """The set-up that the position shows. Its entry here is as it was when last shown."""


class Notes(Struct, frozen=True):
    name: str = ""
    description: str = ""
    difficulty: Difficulty | None = None
    mission: MissionName = MissionName.PROBING_ATTACK
    turns: int | None = None
    """`mission` and `turns` count only while the position has no objectives."""
    sides: tuple[SideDraft, SideDraft] = (SideDraft(), SideDraft())

    def with_side(self, side: Side, **changes: object) -> "Notes":
        changed = replace(self.sides[side], **changes)
        return replace(self, sides=(self.sides[0], changed) if side else (changed, self.sides[1]))

    def unit(self, side: Side, key: PlatoonId) -> UnitDraft:
        return self.sides[side].units.get(key, UnitDraft())

    def with_unit(self, side: Side, key: PlatoonId, **changes: object) -> "Notes":
        unit = replace(self.unit(side, key), **changes)
        return self.with_side(side, units=self.sides[side].units | {key: unit})


class Draft(NamedTuple):
    battlefield: Battlefield
    position: Position
    notes: Notes = Notes()

    def units(self, side: Side) -> dict[PlatoonId, dict[TeamId, TeamPosition]]:
        """A side's commander and platoons, each with those of its teams that are in play."""
        units: dict[PlatoonId, dict[TeamId, TeamPosition]] = {COMMANDER: {}}
        for team, laid in self.position.teams.items():
            if laid.side == side and not laid.fate:
                key = COMMANDER if laid.commander else laid.platoon or team
                units.setdefault(key, {})[team] = laid
        return {key: teams for key, teams in units.items() if teams}

    def hex_of(self, laid: TeamPosition) -> Hex | None:
        return self.position.teams[laid.aboard].at if laid.aboard else laid.at

    def start_of(self, side: Side, key: PlatoonId) -> Start:
        hexes = [self.hex_of(laid) for laid in self.units(side)[key].values()]
        if None in hexes:
            return Start.PLACED if key == COMMANDER else Start.LATE
        inside = {*hexes} <= {*self.position.sides[side].deploy}
        return self.notes.unit(side, key).start or (Start.PLACED if inside else Start.FIXED)

    def set_up_shown(self, side: Side) -> SetUpDraft:
        """Works that were painted, and so are nobody's, go to the side that doesn't play first."""
        position, waits = self.position, side != (self.position.attacker or 0)
        ours, theirs = (it.set_ups[it.shown].laid for it in self.notes.sides[:: -1 if side else 1])
        laid = {
            feature: tuple(
                at
                for at in hexes
                if at in ours.get(feature, ()) or (waits and at not in theirs.get(feature, ()))
            )
            for feature, hexes in ((Feature.WIRE, position.wire), (Feature.MINES, position.mines))
        }
        at = {team: it.at for team, it in position.teams.items() if it.side == side and it.at}
        return SetUpDraft(at, laid, position.sides[side].works)

    def showing(self, side: Side, number: int) -> "Draft":
        """The draft with another of a side's set-ups on the table."""
        own, now = self.notes.sides[side], self.set_up_shown(side)
        set_ups = (*own.set_ups[: own.shown], now, *own.set_ups[own.shown + 1 :])
        notes, then = self.notes.with_side(side, set_ups=set_ups, shown=number), set_ups[number]
        if number == own.shown:
            return self._replace(notes=notes)
        theirs, cells = self.set_up_shown(1 - side).laid, self.battlefield.board.cells
        taken = {at for hexes in theirs.values() for at in hexes}
        wire, mines = (
            (*theirs[it], *(at for at in then.laid.get(it, ()) if at in cells and at not in taken))
            for it in (Feature.WIRE, Feature.MINES)
        )
        sides = list(self.position.sides)
        sides[side] = replace(sides[side], works=then.to_place)
        position = replace(self.position, sides=tuple(sides), wire=wire, mines=mines)
        kept = {team: at for team, at in then.at.items() if team in now.at and at in cells}
        wanted = {team: (at,) for team, at in (kept | now.at | kept).items()}
        return Draft(self.battlefield, stood(self.battlefield, position, wanted), notes)


def stood(
    battlefield: Battlefield, position: Position, wanted: Mapping[TeamId, tuple[Hex, ...]]
) -> Position:
    """Stand each team in one of its hexes, as near to the first as it can, or else close by."""
    teams, board = dict(position.teams), battlefield.board
    others = (laid.at for team, laid in teams.items() if laid.at and team not in wanted)
    taken = board.set_of([*others, *position.wire, *position.mines, *position.burning])
    for team, hexes in wanted.items():
        free = battlefield.pace[battlefield.rules.teams[teams[team].kind].moves].footing & ~taken
        room = board.hexes(free & board.set_of(hexes) or free)
        at = min(room, key=lambda at: board.distance(hexes[0], at), default=None)
        teams[team], taken = replace(teams[team], at=at), taken | (board.bit(at) if at else 0)
    return replace(position, teams=teams)
