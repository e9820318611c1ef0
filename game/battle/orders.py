"""Orders are plain data. The window, the AI, demonstrations and replays all give the same ones."""

import re
from typing import TypeAlias

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import PlatoonId, TeamId


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Order(
    Struct, frozen=True, tag=_snake_case, tag_field="order", omit_defaults=True,
    forbid_unknown_fields=True,
):  # fmt: skip
    pass


class TeamOrder(Order, frozen=True):
    team: TeamId


class ChooseEdge(Order, frozen=True):
    edge: Edge


class HoldBack(Order, frozen=True):
    reserve: tuple[PlatoonId, ...]
    ambush: PlatoonId | None = None


class BringOn(Order, frozen=True):
    """Name the platoon whose arrival area is rolled next."""

    platoon: PlatoonId


class SpringAmbush(Order, frozen=True):
    pass


class Place(TeamOrder, frozen=True):
    at: Hex


class Move(TeamOrder, frozen=True):
    """A move, a free move or a dodge, as the decision in hand has it."""

    to: Hex
    double: bool = False
    via: tuple[Hex, ...] = ()
    """Every hex between the two ends. Left out, the team takes a cheapest path."""


class Leave(TeamOrder, frozen=True):
    """Go to a hex of the enemy's edge, and step off the table."""

    to: Hex
    double: bool = False
    via: tuple[Hex, ...] = ()


class DigIn(TeamOrder, frozen=True):
    pass


class Embark(TeamOrder, frozen=True):
    vehicle: TeamId


class StepDown(TeamOrder, frozen=True):
    to: Hex


class Steady(TeamOrder, frozen=True):
    points: int = 1


class FireOrder(TeamOrder, frozen=True):
    target: TeamId
    weapon: str


class Fire(FireOrder, frozen=True):
    """Fire for effect."""


class Suppress(FireOrder, frozen=True):
    heavy: bool = False


class Drive(FireOrder, frozen=True):
    pass


class Charge(TeamOrder, frozen=True):
    target: TeamId
    to: Hex
    via: tuple[Hex, ...] = ()


class Counter(TeamOrder, frozen=True):
    weapon: str
    at: Hex
    """The hex of the mover's path."""


class CounterFire(Counter, frozen=True):
    pass


class DefensiveFire(Counter, frozen=True):
    pass


class Dodge(Order, frozen=True):
    pass


class Decline(Order, frozen=True):
    """Pass up a counter, a dodge, free moves or an ambush."""


class EndPhase(Order, frozen=True):
    pass


MovingOrder: TypeAlias = Move | Leave | DigIn | Embark | StepDown | Charge
"""The orders that fire may answer."""

AnyOrder: TypeAlias = (
    ChooseEdge | HoldBack | BringOn | SpringAmbush | Place | MovingOrder | Steady
    | Fire | Suppress | Drive | CounterFire | DefensiveFire | Dodge | Decline | EndPhase
)  # fmt: skip
