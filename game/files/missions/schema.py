"""The `[[sides]]` and `[[objectives]]` of a scenario's file (12)."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, field

from game.battle.position import Amount, SideNumber, Written
from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.forces import Budget
from game.world.mission_plan import MOST_SET_UPS, Face
from game.world.objectives import Turn

BRIEFING_LENGTH = 1200
MOST_OBJECTIVES = 8
USUAL_DEPLOYMENT = 4

Briefing = Annotated[str, Meta(max_length=BRIEFING_LENGTH)]
Reference = Annotated[str, Meta(min_length=1, max_length=1000)]
Points = Annotated[int, Meta(ge=1, le=12)]
Hexes = Annotated[tuple[Hex, ...], Meta(min_length=1, max_length=5000)]
Area: TypeAlias = Reference | Hexes
"""The name of one of the map's areas, or its hexes."""
ForceEntry: TypeAlias = Reference | dict[str, Any]
"""A force's file or name, or its keys."""


class SupportEntry(Written, frozen=True):
    barrage: Amount = 0
    smoke: Amount = 0


class WorksEntry(Written, frozen=True):
    wire: Amount | Area = 0
    mines: Amount | Area = 0


class ArrivalEntry(Written, frozen=True):
    platoon: Reference
    turn: Turn
    area: Area | None = None
    roll: Face = 1


Places: TypeAlias = dict[str, list[Any] | str]
"""Where each platoon, or "commander", starts: a list of hexes, or just one."""


class AlternativeEntry(Written, frozen=True):
    place: Places | None = None
    works: WorksEntry | None = None


class SideEntry(Written, frozen=True):
    force: ForceEntry
    budget: Budget | None = None
    edge: Edge | None = None
    first: bool = False
    briefing: Briefing = ""
    deploy: Annotated[int, Meta(ge=1, le=256)] | Area = USUAL_DEPLOYMENT
    dug_in: bool = False
    support: SupportEntry = SupportEntry()
    works: WorksEntry = WorksEntry()
    arrivals: tuple[ArrivalEntry, ...] = ()
    place: Places = field(default_factory=dict)
    aboard: dict[str, Reference] = field(default_factory=dict)
    suppressed: dict[str, Points] = field(default_factory=dict)
    alternatives: Annotated[tuple[AlternativeEntry, ...], Meta(max_length=MOST_SET_UPS - 1)] = ()
    secret: bool = False


class ObjectiveEntry(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    name: str
    points: Annotated[int, Meta(ge=1, le=20)]


class HoldEntry(ObjectiveEntry, frozen=True, tag="hold"):
    at: Hex | Reference
    held_by: SideNumber | None = None
    deadline: Turn | None = None


class DestroyEntry(ObjectiveEntry, frozen=True, tag="destroy"):
    side: SideNumber
    platoon: Reference
    deadline: Turn | None = None


class ExitEntry(ObjectiveEntry, frozen=True, tag="exit"):
    side: SideNumber
    teams: Annotated[int, Meta(ge=1, le=99)]
    edge: Edge | None = None
    deadline: Turn | None = None


ObjectiveEntries = Annotated[
    tuple[HoldEntry | DestroyEntry | ExitEntry, ...], Meta(max_length=MOST_OBJECTIVES)
]
