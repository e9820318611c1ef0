"""What a kind of terrain does (1.2), and what a step costs (4.1)."""

from enum import StrEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

CoverClass: TypeAlias = str
"""One of `Cover`, or a class that house rules add."""


class Cover(StrEnum):
    NONE = "none"
    SOFT = "soft"
    HARD = "hard"
    STONE = "stone"


class Going(StrEnum):
    ROAD = "road"
    OPEN = "open"
    ROUGH = "rough"
    IMPASSABLE = "impassable"


class Mobility(StrEnum):
    """A team's movement type."""

    FOOT = "foot"
    GUN = "gun"
    TRACKED = "tracked"
    HALF_TRACKED = "half_tracked"
    WHEELED = "wheeled"


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    cover: CoverClass = Cover.NONE
    going: Going = Going.OPEN
    only: tuple[Mobility, ...] = ()
    """The movement types that may enter off the road; empty means all of them."""
    blocks_sight: bool = False
    burns: bool = False
    can_dig_in: bool = False

    def admits(self, mobility: Mobility) -> bool:
        return self.going is not Going.IMPASSABLE and (not self.only or mobility in self.only)


StepCost = Annotated[int, Meta(ge=1, le=99)]


class StepCosts(Struct, frozen=True, forbid_unknown_fields=True):
    road: StepCost
    open: StepCost
    rough: StepCost

    def of(self, going: Going) -> int:
        return {Going.ROAD: self.road, Going.OPEN: self.open, Going.ROUGH: self.rough}[going]
