"""Components: the small frozen values that the store keeps for teams, platoons and companies."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.kinds import TeamKind
from game.world.nations import Nation
from game.world.terms import Modifier

TeamId: TypeAlias = str
PlatoonId: TypeAlias = str
Side: TypeAlias = int
"""0 or 1; the enemy of `side` is `1 - side`."""

SIDES: tuple[Side, Side] = (0, 1)


class Team(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a team is. None of it changes in a battle."""

    side: Side
    platoon: PlatoonId | None
    """None for the company command team."""
    key: str
    """The kind's name in the rules data."""
    kind: TeamKind
    quality: int
    name: str = ""
    """Its own name or its leader's, if the company's list gives one."""


class BabyDie(Struct, frozen=True, forbid_unknown_fields=True):
    """The die beside a team that shows its suppression points (7.2)."""

    points: int

    @property
    def faces(self) -> tuple[int, ...]:
        """A second die shows the points past six."""
        return tuple(min(6, left) for left in range(self.points, 0, -6))


class State(StrEnum):
    STEADY = "steady"
    PINNED = "pinned"
    RETREATING = "retreating"

    def worse_than(self, other: "State") -> bool:
        order = list(State)
        return order.index(self) > order.index(other)


class Fate(StrEnum):
    """How a team went out of play."""

    ROUTED = "routed"
    SURRENDERED = "surrendered"
    ELIMINATED = "eliminated"
    LEFT = "left"
    LEFT_AT_THE_DOUBLE = "left_at_the_double"

    @property
    def destroyed(self) -> bool:
        return self not in (Fate.LEFT, Fate.LEFT_AT_THE_DOUBLE)


class Activity(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a team has done since its side's turn began."""

    ordered: bool = False
    """The move of the team's platoon is paid for (4.2)."""
    had_move: bool = False
    """The team has used its own move; `moved` counts forced and free moves too."""
    moved: bool = False
    doubled: bool = False
    fired: bool = False
    charged: bool = False
    countered: bool = False
    had_free_move: bool = False
    surprise: bool = False
    """The team has opened fire from hiding, and that shot is yet to be rolled (14.3)."""
    attacked: bool = False
    """The team has been shot at, shelled or charged, so it can't go to ground (5.2)."""


IDLE = Activity()


class Posting(StrEnum):
    """Where a platoon stands in the mission."""

    WAITING = "waiting"
    RESERVE = "reserve"
    AMBUSH = "ambush"
    COMMITTED = "committed"
    SCORED = "scored"
    UNKNOWN = "unknown"
    """In a side's view, an enemy platoon that it hasn't met (14.1)."""


class Platoon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    side: Side
    number: int
    teams: tuple[TeamId, ...]
    command_team: TeamId
    recce: bool
    posting: Posting = Posting.WAITING


class Company(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    commander: TeamId | None
    """None in a position laid out without one, and while a secret list hides him."""
    edge: Edge
    action_points: int = 0
    turn: int = 0
    recce_points: int = 0
    on_the_march: bool = True
    """True until the company's first turn ends (5.3)."""
    nation: Nation | None = None
    barrages: int = 0
    smoke: int = 0
    """`barrages` and `smoke` are how many calls of each the company has left (13.1, 13.2)."""
    set_up: int = 0
    """Which of its set-ups the die has picked, from 0 (12.1)."""


class Barrage(Struct, frozen=True, forbid_unknown_fields=True):
    """A barrage that has been called, and has yet to land."""

    side: Side
    at: Hex


class Feature(StrEnum):
    """Something in a hex that a battle adds to the map. `rules/features.py` says what each does."""

    FIRE = "fire"
    FOXHOLES = "foxholes"
    SMOKE = "smoke"
    WIRE = "wire"
    MINES = "mines"


class Phase(StrEnum):
    SET_UP = "set_up"
    START = "start"
    MOVEMENT = "movement"
    FIRE = "fire"
    ASSAULT = "assault"
    END = "end"


class Ending(StrEnum):
    RECCE = "recce"
    MORALE = "morale"
    DESTROYED = "destroyed"
    TURN_LIMIT = "turn_limit"
    OBJECTIVES = "objectives"
    CONCEDED = "conceded"


class Verdict(StrEnum):
    """How well a battle was won (12.6), from a draw upwards."""

    DRAW = "draw"
    NARROW = "narrow"
    CLEAR = "clear"
    DECISIVE = "decisive"


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """How the battle ended (11.7, 12.4). Pairs are by side."""

    ending: Ending
    score: tuple[int, int]
    recce_points: tuple[int, int]
    platoons_lost: tuple[int, int]
    broken: Side | None = None
    terms: tuple[Modifier, ...] = ()
    """If a side broke, the sum behind its enemy's score."""
    objectives: tuple[Side | None, ...] = ()
    """The side that scored each objective."""

    @property
    def winner(self) -> Side | None:
        return None if self.score[0] == self.score[1] else int(self.score[1] > self.score[0])
