"""The steps of a battle's agenda: decisions that wait for a player, and routines that don't."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.battle.orders import MovingOrder, Suppress
from game.board.paths import Path
from game.rules.events import Arrival, Gait
from game.world.components import Side, TeamId


class Step(Struct, frozen=True, tag=True, tag_field="step"):
    side: Side


class Task(StrEnum):
    ROLL_FOR_EDGE = "roll_for_edge"
    ROLL_TO_PLACE = "roll_to_place"
    NEXT_PLATOON = "next_platoon"
    COMMANDER = "commander"
    ROLL_FOR_INITIATIVE = "roll_for_initiative"
    START = "start"
    COMPANY_MORALE = "company_morale"
    REINFORCEMENTS = "reinforcements"
    ACTION_POINTS = "action_points"
    MOVEMENT = "movement"
    FIRE = "fire"
    ASSAULT = "assault"
    END = "end"


class Routine(Step, frozen=True):
    task: Task


class Decision(Step, frozen=True):
    """`side` must decide, whoever's turn it is."""


class PickEdge(Decision, frozen=True):
    pass


class PickReserves(Decision, frozen=True):
    pass


class PickPlatoon(Decision, frozen=True):
    arrival: Arrival


class PlaceTeams(Decision, frozen=True):
    teams: tuple[TeamId, ...]
    """Those still to be placed."""
    arrival: Arrival
    area: int | None = None


class OfferAmbush(Decision, frozen=True):
    pass


class MoveTeams(Decision, frozen=True):
    pass


class FireTeams(Decision, frozen=True):
    pass


class ChargeTeams(Decision, frozen=True):
    pass


class OfferCounter(Decision, frozen=True):
    """An enemy order is paid for, and waits in its first hex."""

    order: MovingOrder
    path: Path
    gait: Gait


class OfferDodge(Decision, frozen=True):
    order: Suppress


class OfferDodgeMove(Decision, frozen=True):
    team: TeamId
    steps: int


class OfferFreeMoves(Decision, frozen=True):
    left: int
    dodger: TeamId | None = None
    """The free move that a dodge earns is for another team."""


PhaseDecision: TypeAlias = MoveTeams | FireTeams | ChargeTeams

AnyStep: TypeAlias = (
    Routine | PickEdge | PickReserves | PickPlatoon | PlaceTeams | OfferAmbush | PhaseDecision
    | OfferCounter | OfferDodge | OfferDodgeMove | OfferFreeMoves
)  # fmt: skip

Agenda: TypeAlias = tuple[AnyStep, ...]
"""What is to come, the next step first."""
