"""Orders are plain data. The window, the AI, demonstrations and replays all give the same ones."""

from typing import TypeAlias

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import PlatoonId, TeamId


class Order(Struct, frozen=True, tag_field="order", omit_defaults=True, forbid_unknown_fields=True):
    """Files store each kind of order under its `tag`, so a tag never changes."""


class TeamOrder(Order, frozen=True):
    team: TeamId


class ChooseEdge(Order, frozen=True, tag="choose_edge"):
    edge: Edge


class HoldBack(Order, frozen=True, tag="hold_back"):
    reserve: tuple[PlatoonId, ...]
    ambush: PlatoonId | None = None


class BringOn(Order, frozen=True, tag="bring_on"):
    """Name the platoon whose arrival area is rolled next."""

    platoon: PlatoonId


class SpringAmbush(Order, frozen=True, tag="spring_ambush"):
    pass


class Place(TeamOrder, frozen=True, tag="place"):
    at: Hex


class Lay(Order, frozen=True, tag="lay"):
    """Place a hex of the wire or the mines that the decision in hand names."""

    at: Hex


class Move(TeamOrder, frozen=True, tag="move"):
    """A move, a free move or a dodge, depending on the decision that it answers."""

    to: Hex
    double: bool = False
    via: tuple[Hex, ...] = ()
    """Every hex between the two ends. If it is empty, the team takes a cheapest path."""


class Leave(TeamOrder, frozen=True, tag="leave"):
    """Go to a hex of an edge that the team may leave by, and step off the table."""

    to: Hex
    double: bool = False
    via: tuple[Hex, ...] = ()


class DigIn(TeamOrder, frozen=True, tag="dig_in"):
    pass


class Clear(TeamOrder, frozen=True, tag="clear"):
    """Pioneers work on a neighbouring hex of wire or mines."""

    at: Hex


class Embark(TeamOrder, frozen=True, tag="embark"):
    vehicle: TeamId


class StepDown(TeamOrder, frozen=True, tag="step_down"):
    to: Hex


class Steady(TeamOrder, frozen=True, tag="steady"):
    points: int = 1


class FireOrder(TeamOrder, frozen=True):
    target: TeamId
    weapon: str


class Fire(FireOrder, frozen=True, tag="fire"):
    """Fire for effect."""


class Suppress(FireOrder, frozen=True, tag="suppress"):
    heavy: bool = False


class Drive(FireOrder, frozen=True, tag="drive"):
    pass


class AreaFire(TeamOrder, frozen=True, tag="area_fire"):
    """Suppressive fire at a hex."""

    at: Hex
    weapon: str
    heavy: bool = False


class CallBarrage(TeamOrder, frozen=True, tag="call_barrage"):
    at: Hex


class CallSmoke(TeamOrder, frozen=True, tag="call_smoke"):
    at: Hex


class FireSmoke(TeamOrder, frozen=True, tag="fire_smoke"):
    weapon: str
    at: Hex


class Charge(TeamOrder, frozen=True, tag="charge"):
    target: TeamId
    to: Hex
    via: tuple[Hex, ...] = ()


class Counter(TeamOrder, frozen=True):
    weapon: str
    at: Hex
    """The hex of the mover's path in which it is shot at."""


class CounterFire(Counter, frozen=True, tag="counter_fire"):
    pass


class DefensiveFire(Counter, frozen=True, tag="defensive_fire"):
    pass


class Dodge(Order, frozen=True, tag="dodge"):
    pass


class Decline(Order, frozen=True, tag="decline"):
    """Pass up a counter, a dodge, free moves, an ambush, or works still to place."""


class EndPhase(Order, frozen=True, tag="end_phase"):
    pass


class Concede(Order, frozen=True, tag="concede"):
    """Give the battle up. It is legal at any decision, but never listed."""


SupportOrder: TypeAlias = CallBarrage | CallSmoke | FireSmoke
MovingOrder: TypeAlias = Move | Leave | DigIn | Clear | Embark | StepDown | Charge
"""The orders that fire may answer."""

AnyOrder: TypeAlias = (
    ChooseEdge | HoldBack | BringOn | SpringAmbush | Place | MovingOrder | Steady
    | Fire | Suppress | Drive | CounterFire | DefensiveFire | Dodge | Decline | EndPhase
    | Lay | SupportOrder | Concede | AreaFire
)  # fmt: skip
