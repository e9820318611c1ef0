"""The kinds of objective (12.2).

The rules, the AI and the window never ask which kind one is. They ask for its ground, its quarry
and its way out, so a new kind is understood as soon as it says which of those it has.
"""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta, Struct

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.world.components import PlatoonId, Side

COMMANDER = "commander"
"""What stands for the company command team, where a platoon could be named."""

Turn = Annotated[int, Meta(ge=1, le=99)]


class Objective(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """Files store each kind of objective under its `tag`, so a tag never changes."""

    name: Annotated[str, Meta(max_length=100)]
    points: Annotated[int, Meta(ge=1, le=20)]

    task: ClassVar[str]
    label: ClassVar[str] = "{name} · {points}"
    """The objective's words on the map. `label` and `task` are filled in by `str.format`."""

    @property
    def seeker(self) -> Side | None:
        """The one side that seeks the objective. None if either may win it."""
        return None

    @property
    def first_owner(self) -> Side | None:
        return None if self.seeker is None else 1 - self.seeker

    @property
    def ground(self) -> Hex | None:
        """The hex that is claimed by standing near it (12.3)."""
        return None

    @property
    def quarry(self) -> PlatoonId | None:
        """The platoon that is to be destroyed, or `COMMANDER`."""
        return None

    @property
    def way_out(self) -> Edge | None:
        return None

    @property
    def leavers(self) -> int:
        """How many teams must take the way out."""
        return 0


class Hold(Objective, frozen=True, tag="hold"):
    at: Hex
    held_by: Side | None = None
    """The side that holds the hex at the start, if either does."""
    deadline: Turn | None = None

    task = "Hold the ground round its flag"

    @property
    def first_owner(self) -> Side | None:
        return self.held_by

    @property
    def ground(self) -> Hex:
        return self.at


class Destroy(Objective, frozen=True, tag="destroy"):
    side: Side
    platoon: PlatoonId | None = None
    """None for the enemy's commander."""
    deadline: Turn | None = None

    task = "{seeker} must destroy {quarry}"
    label = "Destroy: {name} · {points}"

    @property
    def seeker(self) -> Side:
        return self.side

    @property
    def quarry(self) -> PlatoonId:
        return self.platoon or COMMANDER


class ExitBy(Objective, frozen=True, tag="exit"):
    side: Side
    teams: int
    edge: Edge
    deadline: Turn | None = None

    task = "{seeker} must get {leavers} off the {way_out} edge"
    label = "{name} · {points} · {done} of {needed} out"

    @property
    def seeker(self) -> Side:
        return self.side

    @property
    def way_out(self) -> Edge:
        return self.edge

    @property
    def leavers(self) -> int:
        return self.teams


AnyObjective: TypeAlias = Hold | Destroy | ExitBy
"""Each has a `deadline`: the turn after which whoever has it keeps it, if there is one."""


def in_a_sentence(name: str) -> str:
    """An objective's name, with a small letter for any "The"."""
    return f"the {name[4:]}" if name.startswith("The ") else name
