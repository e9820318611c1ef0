"""A mission with objectives, as plain data: who starts where, and what each side is after (12)."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import Feature, PlatoonId, Side, TeamId
from game.world.objectives import AnyObjective

ARRIVAL_DEPTH = 2
"""How far from its edge a platoon arrives, if it has no area of its own."""
MOST_SET_UPS = 6
"""One for each face of the die that picks among them."""

Face = Annotated[int, Meta(ge=1, le=6)]
Works: TypeAlias = dict[Feature, int | tuple[Hex, ...]]
"""For wire and for mines, a count to place, or their fixed hexes."""


class LateArrival(Struct, frozen=True, forbid_unknown_fields=True):
    platoon: PlatoonId
    turn: int
    hexes: tuple[Hex, ...]
    roll: Face = 1
    """From its turn on, it comes on a die of this or more. At 1 there is no roll."""

    def wait(self, turn: int) -> float:
        """How many turns after this one it can be expected, if it hasn't come yet."""
        failures = 6 / (7 - self.roll) - 1
        return max(self.turn - turn, self.roll > 1) + failures


class SetUp(Struct, frozen=True, forbid_unknown_fields=True):
    position: dict[TeamId, Hex]
    works: Works


class SidePlan(Struct, frozen=True, forbid_unknown_fields=True):
    edge: Edge
    deploy: tuple[Hex, ...] = ()
    dug_in: bool = False
    position: dict[TeamId, Hex] = {}
    """Teams whose hexes are fixed."""
    arrivals: tuple[LateArrival, ...] = ()
    works: Works = {}
    barrages: int = 0
    smoke: int = 0
    aboard: dict[TeamId, TeamId] = {}
    """Teams that start as passengers, each with its vehicle."""
    suppressed: dict[TeamId, int] = {}
    """Teams that start with suppression points."""
    alternatives: Annotated[tuple[SetUp, ...], Meta(max_length=MOST_SET_UPS - 1)] = ()
    """Set-ups that a die may pick in place of `position` and `works`."""
    secret: bool = False
    """Whether fog hides the company's list from its enemy (14.1)."""

    @property
    def set_ups(self) -> tuple[SetUp, ...]:
        return SetUp(self.position, self.works), *self.alternatives

    def set_up_as(self, number: int) -> "SidePlan":
        chosen = self.set_ups[number]
        return replace(self, position=chosen.position, works=chosen.works)


class MissionPlan(Struct, frozen=True, forbid_unknown_fields=True):
    turns: int
    first: Side
    sides: tuple[SidePlan, SidePlan]
    objectives: tuple[AnyObjective, ...]

    def arrival_of(self, platoon: PlatoonId | None) -> LateArrival | None:
        arrivals = (arrival for side in self.sides for arrival in side.arrivals)
        return next((each for each in arrivals if each.platoon == platoon), None)
