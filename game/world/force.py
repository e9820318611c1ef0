"""A company as a player lists it (2.1), and how two of them become a world."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Annotated

from msgspec import Meta, Struct

from game.board.hex_map import Edge
from game.world.components import Company, Platoon, Side, Team
from game.world.kinds import BY_QUALITY_NAME, TeamKind
from game.world.nations import Nation
from game.world.store import World

EDITION = 3
"""The current edition of the standard rules."""

_LETTERS = "AB"

Quality = Annotated[int, Meta(ge=3, le=6), BY_QUALITY_NAME]
LeaderQuality = Annotated[int, Meta(ge=4, le=6), BY_QUALITY_NAME]
LeaderModifier = Annotated[int, Meta(ge=-2, le=1)]


class ListedCommander(Struct, frozen=True, forbid_unknown_fields=True):
    team: str
    quality: LeaderQuality = 4
    leader: LeaderModifier = 0
    name: str | None = None


class ListedPlatoon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    teams: tuple[str, ...]
    """Kinds of team; the first is the command team."""
    quality: Quality = 4
    leader: LeaderModifier = 0
    leader_quality: LeaderQuality | None = None
    names: tuple[str, ...] | None = None
    """The names of its first few teams. The first is its leader's, and any may be empty."""

    @property
    def team_names(self) -> tuple[str, ...]:
        return (*(self.names or ()), *[""] * len(self.teams))[: len(self.teams)]

    @property
    def qualities(self) -> tuple[int, ...]:
        """Each team's Q. No leader is green (2.3)."""
        command = self.leader_quality or max(self.quality, 4)
        return (command, *[self.quality] * (len(self.teams) - 1))


class Force(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    commander: ListedCommander
    platoons: tuple[ListedPlatoon, ...]
    description: str = ""
    edition: int = EDITION
    """The edition whose prices and limits the force was written for."""
    nation: Nation | None = None
    """Whose names and vehicles its teams have."""
    nation_name: str = ""
    """The name of the nation that it fights for, if that is another."""

    @property
    def nationality(self) -> str:
        return self.nation_name or (self.nation or "").title()


def muster(
    forces: tuple[Force, Force], kinds: Mapping[str, TeamKind], edges: tuple[Edge, Edge]
) -> World:
    """A world before set-up. Side A's commander is `A0`, and its first platoon `A1`: `A1a`…"""
    world = World(companies=[])
    for side, (force, edge) in enumerate(zip(forces, edges, strict=True)):
        letter, listed = _LETTERS[side], force.commander
        hq = f"{letter}0"
        world.companies.append(Company(force.name, hq, edge, nation=force.nation))
        kind, name = kinds[listed.team], listed.name or ""
        world.teams[hq] = Team(side, None, listed.team, kind, listed.quality, name)
        world.leader[hq] = listed.leader
        for number, platoon in enumerate(force.platoons, 1):
            _enlist(world, side, f"{letter}{number}", number, platoon, kinds)
    return world


def relettered(key: str) -> str:
    """The key that `muster` would give this team or platoon on the other side."""
    return _LETTERS[1 - _LETTERS.index(key[0])] + key[1:]


def _enlist(
    world: World,
    side: Side,
    key: str,
    number: int,
    listed: ListedPlatoon,
    kinds: Mapping[str, TeamKind],
) -> None:
    teams = tuple(key + letter for letter in ascii_lowercase[: len(listed.teams)])
    members = zip(teams, listed.teams, listed.qualities, listed.team_names, strict=True)
    for team, kind, quality, name in members:
        world.teams[team] = Team(side, key, kind, kinds[kind], quality, name)
    world.leader[teams[0]] = listed.leader
    recce = kinds[listed.teams[0]].recce
    world.platoons[key] = Platoon(listed.name, side, number, teams, teams[0], recce)
