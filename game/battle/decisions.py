"""The steps of a battle's agenda: decisions that wait for a player, and routines that don't."""

from typing import TypeAlias

from msgspec import Struct

from game.battle.orders import MovingOrder, Suppress
from game.board.paths import Path
from game.rules.events import Arrival, Gait
from game.rules.tasks import Task
from game.world.components import Feature, Side, TeamId


class Step(Struct, frozen=True, tag_field="step", forbid_unknown_fields=True):
    """Saves store each kind of step under its `tag`, so a tag never changes."""

    side: Side


class Routine(Step, frozen=True, tag="Routine"):
    task: Task


class Decision(Step, frozen=True):
    """`side` must decide, whoever's turn it is."""


class PickEdge(Decision, frozen=True, tag="PickEdge"):
    pass


class PickReserves(Decision, frozen=True, tag="PickReserves"):
    pass


class PickPlatoon(Decision, frozen=True, tag="PickPlatoon"):
    arrival: Arrival


class PlaceTeams(Decision, frozen=True, tag="PlaceTeams"):
    teams: tuple[TeamId, ...]
    """The teams that are still to be placed."""
    arrival: Arrival
    area: int | None = None
    """The arrival area (11.2). If None, the kind of arrival or the mission's plan says where."""


class PlaceWorks(Decision, frozen=True, tag="PlaceWorks"):
    feature: Feature
    left: int


class OfferAmbush(Decision, frozen=True, tag="OfferAmbush"):
    pass


class MoveTeams(Decision, frozen=True, tag="MoveTeams"):
    pass


class FireTeams(Decision, frozen=True, tag="FireTeams"):
    pass


class ChargeTeams(Decision, frozen=True, tag="ChargeTeams"):
    pass


class OfferCounter(Decision, frozen=True, tag="OfferCounter"):
    """An enemy's move is paid for, and the mover waits in its first hex for any counter."""

    order: MovingOrder
    path: Path
    gait: Gait
    stopped_by: TeamId | None = None
    """The unknown enemy that has cut the path short (14.2)."""


class OfferDodge(Decision, frozen=True, tag="OfferDodge"):
    order: Suppress


class OfferDodgeMove(Decision, frozen=True, tag="OfferDodgeMove"):
    team: TeamId
    steps: int


class OfferFreeMoves(Decision, frozen=True, tag="OfferFreeMoves"):
    left: int
    dodger: TeamId | None = None
    """The free move that a dodge earns is for another team."""


PhaseDecision: TypeAlias = MoveTeams | FireTeams | ChargeTeams

AnyOffer: TypeAlias = OfferCounter | OfferDodge | OfferDodgeMove | OfferFreeMoves
"""The decisions that a side is offered in its enemy's turn."""

AnyStep: TypeAlias = (
    Routine | PickEdge | PickReserves | PickPlatoon | PlaceTeams | OfferAmbush | PhaseDecision
    | AnyOffer | PlaceWorks
)  # fmt: skip

Agenda: TypeAlias = tuple[AnyStep, ...]
"""What is to come, the next step first."""
