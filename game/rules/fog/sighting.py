"""What a side's teams see and pick out (14.1)."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.rules.concealment import gone_to_ground, spotting_range
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.kinds import Armour
from game.world.store import World

Viewer: TypeAlias = tuple[Hex, int]
"""Where a team looks from, and within how many hexes it picks out one that has gone to ground."""


class Seen(NamedTuple):
    in_sight: HexSet
    close: HexSet
    """The hexes in sight that are so near that nobody could hide in them."""


def viewers_of(tabletop: Tabletop, side: Side) -> list[Viewer]:
    where, teams = tabletop.world.where, tabletop.occupancy.teams[side]
    return [(where(team), spotting_range(tabletop, team)) for team in teams]


def look(tabletop: Tabletop, viewers: Iterable[Viewer], among: HexSet) -> Seen:
    sight, within = tabletop.occupancy.sight, tabletop.board.within
    in_sight = close = 0
    for at, radius in viewers:
        near = within(at, radius or 1)
        seen = sight.seen_from(at, among & ~close & (near | ~in_sight))
        in_sight |= seen
        close |= seen & near
    return Seen(in_sight, close)


def with_passenger(world: World, team: TeamId) -> tuple[TeamId, ...]:
    """A team with its vehicle or passenger, the vehicle first. The two are known together."""
    vehicle = world.aboard.get(team, team)
    passenger = world.passenger_of(vehicle)
    return (vehicle, passenger) if passenger else (vehicle,)


def picked_out(tabletop: Tabletop, seen: Seen, team: TeamId, at: Hex) -> bool:
    """Whether a team, were it in this hex, would be known by sight."""
    bit = tabletop.board.bit(at)
    if not seen.in_sight & bit or seen.close & bit:
        return bool(seen.close & bit)
    world = tabletop.world
    exposed = (each for each in with_passenger(world, team) if not world.inside_carrier(each))
    return not all(gone_to_ground(tabletop, each, at) for each in exposed)


def seen_on_path(tabletop: Tabletop, team: TeamId, path: Path) -> list[bool]:
    """For each hex, whether the enemy would know a team that is on the move there."""
    enemy = 1 - tabletop.world.teams[team].side
    if tabletop.world.knowledge(enemy).known.get(team):
        return [True] * len(path)
    seen = look(tabletop, viewers_of(tabletop, enemy), tabletop.board.set_of(path))
    return [picked_out(tabletop, seen, team, at) for at in path]


def ruled_out(tabletop: Tabletop, seen: Seen, team: TeamId) -> HexSet:
    """Where a team can't be without being known, whatever it has done."""
    kind = tabletop.world.teams[team].kind
    if kind.armour is Armour.GROUP or kind.recce:  # these may hide in the open
        return seen.close
    return seen.close | seen.in_sight & ~tabletop.battlefield.cover


def hidden(tabletop: Tabletop, team: TeamId) -> bool:
    """Whether a team is unknown to its enemy. A side's view judges by the enemies that it knows."""
    world, side = tabletop.world, tabletop.world.teams[team].side
    if not world.fog or world.fog.viewer is None:
        return bool(world.fog) and team not in world.knowledge(1 - side).known
    done, at = world.done(team), world.where(team)
    if side != world.fog.viewer or done.fired or done.charged:
        return False
    # Cached, as the AI asks for every shot that it weighs.
    key = (Seen, at, tabletop.occupancy.held[1 - side])
    if (seen := tabletop.move_cache.get(key)) is None:
        viewers = viewers_of(tabletop, 1 - side)
        seen = tabletop.move_cache[key] = look(tabletop, viewers, tabletop.board.bit(at))
    return not picked_out(tabletop, seen, team, at)
