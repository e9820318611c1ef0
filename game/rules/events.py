"""Events say what happened and why. They are the only way that the world changes (effects.py),
so the log, the animations and the replays never work a rule out again."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.board.paths import Path
from game.rules.skill_check import Check, SkillModifier
from game.world.components import (
    Activity,
    Fate,
    Feature,
    Phase,
    Platoon,
    PlatoonId,
    Result,
    Side,
    State,
    Team,
    TeamId,
)
from game.world.terms import Modifier


class Event(Struct, frozen=True, tag_field="event", forbid_unknown_fields=True):
    """Saves store each kind of event under its `tag`, so a tag never changes."""


class Roll(Event, frozen=True):
    """An event with dice, and the side that threw them."""

    side: Side
    dice: tuple[int, ...]


# Set-up and arrivals (11.1 to 11.4)


class Contest(StrEnum):
    EDGE = "edge"
    PLACING = "placing"
    INITIATIVE = "initiative"


class RolledOff(Event, frozen=True, tag="RolledOff"):
    contest: Contest
    dice: tuple[int, int]
    """Each side's die."""
    bonus: tuple[int, int]
    higher: Side | None


class EdgeChosen(Event, frozen=True, tag="EdgeChosen"):
    side: Side
    edge: Edge


class HeldBack(Event, frozen=True, tag="HeldBack"):
    side: Side
    reserve: tuple[PlatoonId, ...]
    ambush: PlatoonId | None


class ReinforcementsRolled(Roll, frozen=True, tag="ReinforcementsRolled"):
    needed: int
    arriving: int


class AreaRolled(Roll, frozen=True, tag="AreaRolled"):
    platoon: PlatoonId
    area: int | None
    """The area that has room, or None if the platoon stays in reserve."""


class Arrival(StrEnum):
    SET_UP = "set_up"
    COMMANDER = "commander"
    REINFORCEMENT = "reinforcement"
    AMBUSH = "ambush"


class Placed(Event, frozen=True, tag="Placed"):
    team: TeamId
    at: Hex
    arrival: Arrival


class PlacedAboard(Event, frozen=True, tag="PlacedAboard"):
    """A passenger comes on with its vehicle (12.1)."""

    team: TeamId
    vehicle: TeamId


class StartedSuppressed(Event, frozen=True, tag="StartedSuppressed"):
    team: TeamId
    points: int


class SetUpRolled(Roll, frozen=True, tag="SetUpRolled"):
    number: int
    """Which of the side's set-ups it has, from 0."""


class ArrivalRolled(Roll, frozen=True, tag="ArrivalRolled"):
    platoon: PlatoonId
    needed: int

    @property
    def passed(self) -> bool:
        return self.dice[0] >= self.needed


class AmbushSprung(Event, frozen=True, tag="AmbushSprung"):
    platoon: PlatoonId


class AmbushLapsed(Event, frozen=True, tag="AmbushLapsed"):
    platoon: PlatoonId


class PlatoonArrived(Event, frozen=True, tag="PlatoonArrived"):
    """A platoon comes on as the mission's plan says (12.1)."""

    platoon: PlatoonId
    arrival: Arrival


class DugIn(Event, frozen=True, tag="DugIn"):
    side: Side
    hexes: tuple[Hex, ...]


class WorksLaid(Event, frozen=True, tag="WorksLaid"):
    side: Side
    feature: Feature
    hexes: tuple[Hex, ...]


# The turn (3)


class BattleOpened(Event, frozen=True, tag="BattleOpened"):
    attacker: Side
    defender_action_points: int


class TurnBegan(Event, frozen=True, tag="TurnBegan"):
    side: Side
    turn: int


class PhaseBegan(Event, frozen=True, tag="PhaseBegan"):
    side: Side
    phase: Phase


class TurnEnded(Event, frozen=True, tag="TurnEnded"):
    side: Side


class ActionPointsRolled(Roll, frozen=True, tag="ActionPointsRolled"):
    modifiers: tuple[Modifier, ...]
    total: int


class Paid(Event, frozen=True, tag="Paid"):
    team: TeamId
    action: int
    points: int
    """The suppression points paid off, at 1 AP each."""


class PlatoonOrdered(Event, frozen=True, tag="PlatoonOrdered"):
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
    SURPRISE = "surprise"


class Acted(Event, frozen=True, tag="Acted"):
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
    TAKE_HEX = "take_hex"


class Moved(Event, frozen=True, tag="Moved"):
    team: TeamId
    path: Path
    gait: Gait


class MoveStopped(Event, frozen=True, tag="MoveStopped"):
    team: TeamId
    at: Hex


class DigInRolled(Roll, frozen=True, tag="DigInRolled"):
    team: TeamId
    at: Hex
    quality: int
    passed: bool


class Boarded(Event, frozen=True, tag="Boarded"):
    team: TeamId
    vehicle: TeamId


class Left(Event, frozen=True, tag="Left"):
    """A team goes along its path and off the table, with any passenger."""

    team: TeamId
    path: Path
    fate: Fate
    passenger: TeamId | None


# Fire and melee (6, 8, 9)


class FiredForEffect(Roll, frozen=True, tag="FiredForEffect"):
    """A shot on the fire table. If it is shifted left of column 1, no dice are rolled."""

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


class SkillChecked(Roll, frozen=True, tag="SkillChecked"):
    """`team` attacks `target`. Under counter-fire it is the target that rolls."""

    attack: Attack
    team: TeamId
    target: TeamId
    weapon: str | None
    spotter: TeamId | None
    modifier: SkillModifier
    check: Check


class AreaFired(Roll, frozen=True, tag="AreaFired"):
    """Fire at a hex. It doesn't say who is there: any team that is hit has events of its own."""

    attack: Attack
    team: TeamId
    at: Hex
    weapon: str
    modifier: SkillModifier
    check: Check


class Attacked(Event, frozen=True, tag="Attacked"):
    """A team is attacked for the first time since its side's turn began."""

    team: TeamId


class FxRolled(Roll, frozen=True, tag="FxRolled"):
    team: TeamId
    steps: int
    gait: Gait


class Staggered(Roll, frozen=True, tag="Staggered"):
    team: TeamId
    into: Hex | None


class FreeMovesGranted(Event, frozen=True, tag="FreeMovesGranted"):
    side: Side
    count: int


class CaughtFire(Event, frozen=True, tag="CaughtFire"):
    at: Hex


class Located(Event, frozen=True, tag="Located"):
    team: TeamId


class AmmunitionSpent(Event, frozen=True, tag="AmmunitionSpent"):
    team: TeamId
    weapon: str
    left: int


# Support and works (13)


class BarrageCalled(Event, frozen=True, tag="BarrageCalled"):
    side: Side
    team: TeamId
    at: Hex


class BarrageLanded(Roll, frozen=True, tag="BarrageLanded"):
    """A barrage lands. If it drifts, a second die gives the direction."""

    marked: Hex
    at: Hex


class Shelling(StrEnum):
    BARRAGE = "barrage"
    BLAST = "blast"
    MINES = "mines"


class Shelled(Roll, frozen=True, tag="Shelled"):
    """Fire for effect that no team aims at its target."""

    source: Shelling
    target: TeamId
    base: int
    shifts: tuple[Modifier, ...]
    column: int
    cell: str


class EmptyHexShelled(Roll, frozen=True, tag="EmptyHexShelled"):
    """A roll for a fire in an empty hex. Under fog it is secret, as it shows nobody is there."""

    at: Hex
    column: int
    cell: str


class SmokeLaid(Event, frozen=True, tag="SmokeLaid"):
    side: Side
    team: TeamId
    at: Hex
    hexes: tuple[Hex, ...]
    weapon: str | None
    """The weapon that fired the smoke, or None if the smoke was called."""


class SmokeLifted(Event, frozen=True, tag="SmokeLifted"):
    side: Side


class WireFlattened(Event, frozen=True, tag="WireFlattened"):
    team: TeamId
    at: Hex


class ClearingRolled(Roll, frozen=True, tag="ClearingRolled"):
    team: TeamId
    at: Hex
    feature: Feature
    quality: int
    passed: bool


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


class SuppressionRolled(QualityRoll, frozen=True, tag="SuppressionRolled"):
    cause: Cause


class QualityChecked(QualityRoll, frozen=True, tag="QualityChecked"):
    points: int


class RallyRolled(QualityRoll, frozen=True, tag="RallyRolled"):
    pass


class PlatoonMoraleRolled(QualityRoll, frozen=True, tag="PlatoonMoraleRolled"):
    platoon: PlatoonId


class CompanyMoraleRolled(QualityRoll, frozen=True, tag="CompanyMoraleRolled"):
    """In the first edition, a company whose commander is destroyed fails with no dice."""


class PointsTaken(Event, frozen=True, tag="PointsTaken"):
    team: TeamId
    points: int
    total: int
    cause: Cause


class StateChanged(Event, frozen=True, tag="StateChanged"):
    team: TeamId
    was: State
    state: State
    cut_off: bool = False


class Lost(Event, frozen=True, tag="Lost"):
    """A team is destroyed. Any passenger is left standing in the hex."""

    team: TeamId
    at: Hex
    fate: Fate
    passenger: TeamId | None


class LeaderReplaced(Event, frozen=True, tag="LeaderReplaced"):
    platoon: PlatoonId
    team: TeamId
    modifier: int


# Victory (11.6, 11.7, 12)


class ExitGrade(StrEnum):
    """The lines of the table in 11.6."""

    AT_THE_DOUBLE = "at_the_double"
    NEVER_HIT = "never_hit"
    HALF_UNHIT = "half_unhit"
    MOSTLY_HIT = "mostly_hit"
    COMMANDER_NEVER_HIT = "commander_never_hit"
    COMMANDER_HIT = "commander_hit"


class RecceScored(Event, frozen=True, tag="RecceScored"):
    side: Side
    platoon: PlatoonId | None
    """None for the company command team."""
    grade: ExitGrade
    earned: int
    points: int
    """As much of `earned` as the recce pool could pay."""


class ObjectiveTaken(Event, frozen=True, tag="ObjectiveTaken"):
    side: Side
    objective: int


class DeadlinePassed(Event, frozen=True, tag="DeadlinePassed"):
    objective: int
    owner: Side | None


class ExitCounted(Event, frozen=True, tag="ExitCounted"):
    side: Side
    team: TeamId
    objective: int


class NightComing(Event, frozen=True, tag="NightComing"):
    last_turn: int


class BattleEnded(Event, frozen=True, tag="BattleEnded"):
    result: Result


# Fog of war (14)


class Learnt(Event, frozen=True):
    """A change to what one side knows. Its enemy isn't told."""

    side: Side


class Sighted(Learnt, frozen=True, tag="Sighted"):
    """An enemy becomes known, with all that its counter shows."""

    team: TeamId
    at: Hex
    vehicle: TeamId | None
    points: int
    state: State
    activity: Activity
    located: bool
    new: bool
    """Whether the team was neither seen earlier in this turn, nor last seen in this hex."""


class Identified(Learnt, frozen=True, tag="Identified"):
    """In a side's view: a platoon of the enemy's secret list, or his commander (14.1)."""

    listed: dict[TeamId, Team]
    unit: Platoon | None
    modifier: int
    """Its leader's."""


class GivenAway(Learnt, frozen=True, tag="GivenAway"):
    team: TeamId


class SeenMoving(Learnt, frozen=True, tag="SeenMoving"):
    """A stretch of an enemy's move."""

    team: TeamId
    path: Path
    gait: Gait


class OutOfSight(Learnt, frozen=True, tag="OutOfSight"):
    team: TeamId
    at: Hex
    turn: int


class SeenEmpty(Learnt, frozen=True, tag="SeenEmpty"):
    """The hex in which this team was last known is seen to be empty."""

    team: TeamId


class WorksSeen(Learnt, frozen=True, tag="WorksSeen"):
    feature: Feature
    at: Hex
    there: bool


class GoneUnseen(Event, frozen=True, tag="GoneUnseen"):
    """In a side's view: an unknown enemy is lost, or has left the table."""

    team: TeamId
    fate: Fate


class StoppedShort(Event, frozen=True, tag="StoppedShort"):
    team: TeamId
    enemy: TeamId
    gait: Gait


class PlacingMoved(Event, frozen=True, tag="PlacingMoved"):
    """The team or the works placed next can't go where they were wanted."""

    side: Side
    wanted: Hex
    at: Hex


AnyEvent: TypeAlias = (
    RolledOff | EdgeChosen | HeldBack | ReinforcementsRolled | AreaRolled | Placed
    | AmbushSprung | AmbushLapsed | BattleOpened | TurnBegan | PhaseBegan | TurnEnded
    | ActionPointsRolled | Paid | PlatoonOrdered | Acted | Moved | MoveStopped | DigInRolled
    | Boarded | Left | FiredForEffect | SkillChecked | FxRolled | Staggered | FreeMovesGranted
    | CaughtFire | Located | SuppressionRolled | QualityChecked | RallyRolled
    | PlatoonMoraleRolled | CompanyMoraleRolled | PointsTaken | StateChanged | Lost
    | LeaderReplaced | RecceScored | BattleEnded | PlatoonArrived | DugIn | WorksLaid
    | AmmunitionSpent | BarrageCalled | BarrageLanded | Shelled | SmokeLaid | SmokeLifted
    | WireFlattened | ClearingRolled | ObjectiveTaken | ExitCounted | Sighted | GivenAway
    | SeenMoving | OutOfSight | SeenEmpty | WorksSeen | GoneUnseen | StoppedShort | PlacingMoved
    | AreaFired | Attacked | EmptyHexShelled | NightComing | PlacedAboard | StartedSuppressed
    | SetUpRolled | ArrivalRolled | DeadlinePassed | Identified
)  # fmt: skip
