"""A mission with objectives, as plain data: who starts where, and what each side is after (12)."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import Feature, PlatoonId, Side, TeamId

ARRIVAL_DEPTH = 2
"""How far from its edge a platoon arrives, if it has no area of its own."""


class Objective(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """Files store each kind of objective under its `tag`, so a tag never changes."""

    name: Annotated[str, Meta(max_length=100)]
    points: Annotated[int, Meta(ge=1, le=20)]


class Hold(Objective, frozen=True, tag="hold"):
    at: Hex
    held_by: Side | None = None
    """At the start."""


class Destroy(Objective, frozen=True, tag="destroy"):
    side: Side
    platoon: PlatoonId


class ExitBy(Objective, frozen=True, tag="exit"):
    side: Side
    teams: int
    edge: Edge


AnyObjective: TypeAlias = Hold | Destroy | ExitBy


class LateArrival(Struct, frozen=True, forbid_unknown_fields=True):
    platoon: PlatoonId
    turn: int
    hexes: tuple[Hex, ...]


class SidePlan(Struct, frozen=True, forbid_unknown_fields=True):
    edge: Edge
    deploy: tuple[Hex, ...] = ()
    dug_in: bool = False
    position: dict[TeamId, Hex] = {}
    """Teams whose hexes are fixed."""
    arrivals: tuple[LateArrival, ...] = ()
    works: dict[Feature, int | tuple[Hex, ...]] = {}
    """For wire and for mines, a count to place, or their fixed hexes."""
    barrages: int = 0
    smoke: int = 0


class MissionPlan(Struct, frozen=True, forbid_unknown_fields=True):
    turns: int
    first: Side
    sides: tuple[SidePlan, SidePlan]
    objectives: tuple[AnyObjective, ...]

    def arrival_of(self, platoon: PlatoonId | None) -> LateArrival | None:
        arrivals = (arrival for side in self.sides for arrival in side.arrivals)
        return next((each for each in arrivals if each.platoon == platoon), None)


def in_a_sentence(name: str) -> str:
    """An objective's name, with a small letter for any "The"."""
    return f"the {name[4:]}" if name.startswith("The ") else name
