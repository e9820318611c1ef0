"""A mission with objectives, as plain data: who starts where, and what each side is after (12)."""

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import Feature, PlatoonId, Side, TeamId
from game.world.objectives import AnyObjective

ARRIVAL_DEPTH = 2
"""How far from its edge a platoon arrives, if it has no area of its own."""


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
