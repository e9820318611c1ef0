"""The `[[sides]]` and `[[objectives]]` of a scenario's file (12)."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, field

from game.battle.position import Amount, SideNumber, Written
from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.forces import Budget

BRIEFING_LENGTH = 1200
MOST_OBJECTIVES = 8

Briefing = Annotated[str, Meta(max_length=BRIEFING_LENGTH)]
Reference = Annotated[str, Meta(min_length=1, max_length=1000)]
Turn = Annotated[int, Meta(ge=1, le=99)]
Hexes = Annotated[tuple[Hex, ...], Meta(min_length=1, max_length=5000)]
Area: TypeAlias = Reference | Hexes
"""The name of one of the map's areas, or its hexes."""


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


class SideEntry(Written, frozen=True):
    force: Reference | dict[str, Any]
    budget: Budget | None = None
    edge: Edge | None = None
    first: bool = False
    briefing: Briefing = ""
    deploy: Annotated[int, Meta(ge=1, le=256)] | Area = 4
    dug_in: bool = False
    support: SupportEntry = SupportEntry()
    works: WorksEntry = WorksEntry()
    arrivals: tuple[ArrivalEntry, ...] = ()
    place: dict[str, list[Any] | str] = field(default_factory=dict)
    """Where each platoon, or "commander", starts: a list of hexes, or just one."""


class ObjectiveEntry(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    name: str
    points: Annotated[int, Meta(ge=1, le=20)]


class HoldEntry(ObjectiveEntry, frozen=True, tag="hold"):
    at: Hex | Reference
    held_by: SideNumber | None = None


class DestroyEntry(ObjectiveEntry, frozen=True, tag="destroy"):
    side: SideNumber
    platoon: Reference


class ExitEntry(ObjectiveEntry, frozen=True, tag="exit"):
    side: SideNumber
    teams: Annotated[int, Meta(ge=1, le=99)]
    edge: Edge | None = None


ObjectiveEntries = Annotated[
    tuple[HoldEntry | DestroyEntry | ExitEntry, ...], Meta(max_length=MOST_OBJECTIVES)
]
