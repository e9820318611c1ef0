"""Kinds of weapon and of team (2.2, 2.5)."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.board.terrain import Mobility

Rating = Annotated[int, Meta(ge=1, le=6)]
Range = Annotated[int, Meta(ge=1, le=99)]
Column = Annotated[int, Meta(ge=0, le=30)]

QUALITY_NAMES = {3: "green", 4: "average", 5: "hardened", 6: "elite"}
BY_QUALITY_NAME = Meta(extra={"of": "quality", "names": QUALITY_NAMES})
"""Lets a typed file give a quality by its name."""


class Armour(StrEnum):
    GROUP = "group"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Protection(StrEnum):
    NONE = "none"
    RIDER = "rider"
    SOFT_TOP = "soft_top"
    GUN_SHIELD = "gun_shield"
    ARMOURED = "armoured"


class Trait(StrEnum):
    CARBINE = "carbine"
    MACHINE_GUN = "machine_gun"
    FLAMER = "flamer"
    INDIRECT = "indirect"
    SET_UP = "set_up"


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    range: tuple[Range, Range]
    columns: dict[Armour, Column]
    """The base column against each class. Missing or 0: it can't fire for effect on that class."""
    traits: tuple[Trait, ...] = ()
    blast: bool = False
    """Its fire for effect falls on the target's neighbours too (13.5)."""
    smoke: Annotated[int, Meta(ge=0, le=99)] = 0
    """The rounds of smoke that it carries (13.2)."""
    ammunition: Annotated[int, Meta(ge=0, le=99)] = 0
    """How many shots the weapon has in a battle. At 0 there is no limit."""


class TeamKind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    armour: Armour
    rat: Rating
    defence: Rating
    cq: Rating
    moves: Mobility
    cost: Annotated[int, Meta(ge=0, le=9999)]
    weapons: tuple[str, ...] = ()
    protection: Protection = Protection.NONE
    recce: bool = False
    carrier: bool = False
    takes_riders: bool = False
    silhouette: str = ""
    """The picture on its counter, if not the one named like the kind."""
    picture: str = ""
    """A picture file of the player's own, which takes the silhouette's place."""
    clears_works: bool = False
    immobile: bool = False

    @property
    def takes_passengers(self) -> bool:
        return self.carrier or self.takes_riders
