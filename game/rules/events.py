"""Events say what happened and why. They are the only way that the world changes (effects.py),
so the log, the animations and the replays never work a rule out again."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.board.paths import Path
from game.rules.skill_check import Check, SkillModifier
from game.world.components import Fate, Modifier, Phase, PlatoonId, Result, Side, State, TeamId


class Event(Struct, frozen=True, tag=True, tag_field="event"):
    pass


class Roll(Event, frozen=True):
    """An event with dice, and the side that threw them."""

    side: Side
    dice: tuple[int, ...]


# Set-up and arrivals (11.1 to 11.4)


class Contest(StrEnum):
    EDGE = "edge"
    PLACING = "placing"
    INITIATIVE = "initiative"


class RolledOff(Event, frozen=True):
    contest: Contest
    dice: tuple[int, int]
    """By side."""
    bonus: tuple[int, int]
    higher: Side | None


class EdgeChosen(Event, frozen=True):
    side: Side
    edge: Edge


class HeldBack(Event, frozen=True):
    side: Side
    reserve: tuple[PlatoonId, ...]
    ambush: PlatoonId | None


class ReinforcementsRolled(Roll, frozen=True):
    needed: int
    arriving: int


class AreaRolled(Roll, frozen=True):
    platoon: PlatoonId
    area: int | None
    """The area that has room, or None if the platoon stays in reserve."""


class Arrival(StrEnum):
    SET_UP = "set_up"
    COMMANDER = "commander"
    REINFORCEMENT = "reinforcement"
    AMBUSH = "ambush"


class Placed(Event, frozen=True):
    team: TeamId
    at: Hex
    arrival: Arrival


class AmbushSprung(Event, frozen=True):
    platoon: PlatoonId


class AmbushLapsed(Event, frozen=True):
    platoon: PlatoonId


# The turn (3)


class BattleOpened(Event, frozen=True):
    attacker: Side
    defender_action_points: int


class TurnBegan(Event, frozen=True):
    side: Side
    turn: int


class PhaseBegan(Event, frozen=True):
    side: Side
    phase: Phase


class TurnEnded(Event, frozen=True):
    side: Side


class ActionPointsRolled(Roll, frozen=True):
    platoons: int
    total: int


class Paid(Event, frozen=True):
    team: TeamId
    action: int
    points: int
    """The suppression points paid off, at 1 AP each."""


class PlatoonOrdered(Event, frozen=True):
    platoon: PlatoonId
    teams: tuple[TeamId, ...]


class Deed(StrEnum):
    MOVE = "move"
    DOUBLE = "double"
    FIRE = "fire"
    CHARGE = "charge"
    COUNTER = "counter"
    DODGE = "dodge"
    FREE_MOVE = "free_move"


class Acted(Event, frozen=True):
    team: TeamId
    deed: Deed


# Movement (4)


class Gait(StrEnum):
    MOVE = "move"
    DOUBLE = "double"
    CHARGE = "charge"
    FREE_MOVE = "free_move"
    DODGE = "dodge"
    STEP_DOWN = "step_down"
    FALL_BACK = "fall_back"
    DRIVEN = "driven"
    STAGGER = "stagger"
    LEAVE_FIRE = "leave_fire"
    PUT_DOWN = "put_down"


class Moved(Event, frozen=True):
    team: TeamId
    path: Path
    gait: Gait


class MoveStopped(Event, frozen=True):
    team: TeamId
    at: Hex


class DigInRolled(Roll, frozen=True):
    team: TeamId
    at: Hex
    quality: int
    passed: bool


class Boarded(Event, frozen=True):
    team: TeamId
    vehicle: TeamId


class Left(Event, frozen=True):
    """A recce team goes along its path and off the table, with any passenger."""

    team: TeamId
    path: Path
    fate: Fate
    passenger: TeamId | None


# Fire and melee (6, 8, 9)


class FiredForEffect(Roll, frozen=True):
    """Left of column 1 there are no dice."""

    team: TeamId
    target: TeamId
    weapon: str
    spotter: TeamId | None
    defensive: bool
    base: int
    shifts: tuple[Modifier, ...]
    column: int
    cell: str


class Attack(StrEnum):
    SUPPRESS = "suppress"
    HEAVY_FIRE = "heavy_fire"
    DRIVE = "drive"
    COUNTER_FIRE = "counter_fire"
    MELEE = "melee"


class SkillChecked(Roll, frozen=True):
    """`team` attacks `target`. Under counter-fire it is the target that rolls."""

    attack: Attack
    team: TeamId
    target: TeamId
    weapon: str | None
    spotter: TeamId | None
    modifier: SkillModifier
    check: Check


class FxRolled(Roll, frozen=True):
    team: TeamId
    steps: int
    gait: Gait


class Staggered(Roll, frozen=True):
    team: TeamId
    into: Hex | None


class FreeMovesGranted(Event, frozen=True):
    side: Side
    count: int


class CaughtFire(Event, frozen=True):
    at: Hex


class Located(Event, frozen=True):
    team: TeamId


# Suppression and morale (7, 10)


class Cause(StrEnum):
    FIRE = "fire"
    NEIGHBOUR = "neighbour"
    SUPPRESSIVE_FIRE = "suppressive_fire"
    COUNTER_FIRE = "counter_fire"
    JAM = "jam"
    MELEE = "melee"
    VEHICLE_LOST = "vehicle_lost"


class QualityRoll(Roll, frozen=True):
    """One die and its modifiers, against a team's Q."""

    team: TeamId
    modifiers: tuple[Modifier, ...]
    quality: int
    passed: bool


class SuppressionRolled(QualityRoll, frozen=True):
    cause: Cause


class QualityChecked(QualityRoll, frozen=True):
    points: int


class RallyRolled(QualityRoll, frozen=True):
    pass


class PlatoonMoraleRolled(QualityRoll, frozen=True):
    platoon: PlatoonId


class CompanyMoraleRolled(QualityRoll, frozen=True):
    """With the commander destroyed it fails, and there are no dice."""


class PointsTaken(Event, frozen=True):
    team: TeamId
    points: int
    total: int
    cause: Cause


class StateChanged(Event, frozen=True):
    team: TeamId
    was: State
    state: State
    cut_off: bool = False


class Lost(Event, frozen=True):
    """Any passenger is left standing in the hex."""

    team: TeamId
    at: Hex
    fate: Fate
    passenger: TeamId | None


class LeaderReplaced(Event, frozen=True):
    platoon: PlatoonId
    team: TeamId
    modifier: int


# Victory (11.6, 11.7)


class RecceScored(Event, frozen=True):
    side: Side
    platoon: PlatoonId | None
    """None for the company command team."""
    reason: str
    earned: int
    points: int
    """What the pool could pay of that."""


class BattleEnded(Event, frozen=True):
    result: Result


AnyEvent: TypeAlias = (
    RolledOff | EdgeChosen | HeldBack | ReinforcementsRolled | AreaRolled | Placed
    | AmbushSprung | AmbushLapsed | BattleOpened | TurnBegan | PhaseBegan | TurnEnded
    | ActionPointsRolled | Paid | PlatoonOrdered | Acted | Moved | MoveStopped | DigInRolled
    | Boarded | Left | FiredForEffect | SkillChecked | FxRolled | Staggered | FreeMovesGranted
    | CaughtFire | Located | SuppressionRolled | QualityChecked | RallyRolled
    | PlatoonMoraleRolled | CompanyMoraleRolled | PointsTaken | StateChanged | Lost
    | LeaderReplaced | RecceScored | BattleEnded
)  # fmt: skip
