"""What a demonstration is."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from game.battle.orders import AnyOrder
from game.battle.position import Position, SideNumber, Written
from game.board.hexes import Hex
from game.board.picture import Picture
from game.rules.battlefield import Battlefield
from game.rules.skill_check import Check
from game.world.components import Ending, Phase, TeamId, Verdict

MOST_STEPS = 500
MOST_TEAMS = 120

Die = Annotated[int, Meta(ge=1, le=6)]


class Condition(StrEnum):
    """A team's state or, once it is out of play, its fate."""

    STEADY = "steady"
    PINNED = "pinned"
    RETREATING = "retreating"
    ROUTED = "routed"
    SURRENDERED = "surrendered"
    ELIMINATED = "eliminated"
    LEFT = "left"
    LEFT_AT_THE_DOUBLE = "left_at_the_double"
    WAITING = "waiting"
    """The team isn't on the table yet."""


class TeamResult(Written, frozen=True):
    state: Condition | None = None
    points: int | None = None
    at: Hex | None = None
    aboard: TeamId | None = None
    located: bool | None = None
    known: bool | None = None
    """Under fog, whether the team is known to its enemy."""


class Expected(Written, frozen=True):
    """What must be so after a step. Whatever is None isn't checked. Pairs are by side."""

    refused: str | None = None
    """The name of the refusal that the step's last order meets."""
    shifts: tuple[int, ...] | None = None
    columns: tuple[int, ...] | None = None
    cells: tuple[str, ...] | None = None
    modifiers: tuple[int, ...] | None = None
    checks: tuple[Check, ...] | None = None
    rolls: tuple[Literal["passed", "failed"], ...] | None = None
    areas: tuple[int, ...] | None = None
    teams: dict[TeamId, TeamResult] = field(default_factory=dict)
    burning: tuple[Hex, ...] | None = None
    dug_in: tuple[Hex, ...] | None = None
    smoke: tuple[Hex, ...] | None = None
    wire: tuple[Hex, ...] | None = None
    mines: tuple[Hex, ...] | None = None
    action_points: tuple[int, int] | None = None
    recce_points: tuple[int, int] | None = None
    side: SideNumber | None = None
    phase: Phase | None = None
    ending: Ending | None = None
    score: tuple[int, int] | None = None
    verdict: Verdict | None = None


class Show(Written, frozen=True):
    """What a step points at."""

    teams: tuple[TeamId, ...] = ()
    hexes: tuple[Hex, ...] = ()
    sight: TeamId | None = None
    reach: TeamId | None = None
    command: TeamId | None = None
    areas: SideNumber | None = None
    view: SideNumber | None = None
    """Under fog, the step shows only what this side knows."""


class DemoStep(Written, frozen=True):
    caption: Annotated[str, Meta(max_length=1000)]
    position: Position | None = None
    """If given, the step begins from this, and not from where the last one ended."""
    dice: Annotated[tuple[Die, ...], Meta(max_length=500)] = ()
    orders: Annotated[tuple[AnyOrder, ...], Meta(max_length=100)] = ()
    show: Show = Show()
    expect: Expected = Expected()


@dataclass(frozen=True)
class Demo:
    title: str
    battlefield: Battlefield
    """The map, under the rules in play."""
    position: Position
    steps: tuple[DemoStep, ...]
    summary: str = ""
    shows: tuple[str, ...] = ()
    """The numbers of the rules that it teaches, the main one first."""
    file: Path | None = None
    picture: Picture | None = None
    """The map's own picture, or None where the game must paint the terrain itself."""
    house_rules: Path | None = None
