"""Fog of war, as data: what each side knows of the other (14.1)."""

from msgspec import Struct

from game.board.hexes import Hex
from game.world.components import Feature, Side, TeamId

LEARNT_BY_SIGHT = (Feature.FOXHOLES, Feature.WIRE, Feature.MINES)
"""The features that a side can be wrong about. Fires and smoke are plain to all."""


class LastSeen(Struct, frozen=True, forbid_unknown_fields=True):
    at: Hex
    turn: int
    faded_counter: bool = True
    """False once the hex has been seen to be empty."""


class Knowledge(Struct, frozen=True, forbid_unknown_fields=True):
    """What one side knows of its enemy. Events replace its mappings, and never alter them."""

    known: dict[TeamId, bool] = {}
    """The enemies that it knows now: True for one that has given itself away, seen or not."""
    last_seen: dict[TeamId, LastSeen] = {}
    """The enemies that the side knew once, and where it last saw them."""
    located: tuple[TeamId, ...] = ()
    features: dict[Feature, tuple[Hex, ...]] = {}
    """Where the side believes the features of `LEARNT_BY_SIGHT` to be."""

    @property
    def faded_counters(self) -> dict[TeamId, LastSeen]:
        return {team: seen for team, seen in self.last_seen.items() if seen.faded_counter}


class Fog(Struct, frozen=True, forbid_unknown_fields=True):
    knowledge: tuple[Knowledge, Knowledge] = (Knowledge(), Knowledge())
    viewer: Side | None = None
    """The side whose view this is, or None in the whole world. A view holds only what it knows."""
