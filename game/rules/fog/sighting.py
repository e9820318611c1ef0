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
    """Those in which nobody could hide."""


def viewers_of(top: Tabletop, side: Side) -> list[Viewer]:
    where = top.world.where
    return [(where(team), spotting_range(top, team)) for team in top.occupancy.teams[side]]


def look(top: Tabletop, viewers: Iterable[Viewer], among: HexSet) -> Seen:
    sight, within = top.occupancy.sight, top.board.within
    in_sight = close = 0
    for at, radius in viewers:
        near = within(at, radius or 1)
        seen = sight.seen_from(at, among & ~close & (near | ~in_sight))
        in_sight |= seen
        close |= seen & near
    return Seen(in_sight, close)


def with_passenger(world: World, team: TeamId) -> tuple[TeamId, ...]:
    """A vehicle and its passenger are known together. The vehicle is first."""
    vehicle = world.aboard.get(team, team)
    passenger = world.passenger_of(vehicle)
    return (vehicle, passenger) if passenger else (vehicle,)


def picked_out(top: Tabletop, seen: Seen, team: TeamId, at: Hex) -> bool:
    """Whether a team, were it in this hex, would be known by sight."""
    bit = top.board.bit(at)
    if not seen.in_sight & bit or seen.close & bit:
        return bool(seen.close & bit)
    world = top.world
    exposed = (each for each in with_passenger(world, team) if not world.inside_carrier(each))
    return not all(gone_to_ground(top, each, at) for each in exposed)


def seen_on_path(top: Tabletop, team: TeamId, path: Path) -> list[bool]:
    """For each hex, whether the enemy would know a team that is on the move there."""
    enemy = 1 - top.world.teams[team].side
    if top.world.knowledge(enemy).known.get(team):
        return [True] * len(path)
    seen = look(top, viewers_of(top, enemy), top.board.set_of(path))
    return [picked_out(top, seen, team, at) for at in path]


def ruled_out(top: Tabletop, seen: Seen, team: TeamId) -> HexSet:
    """Where a team can't be without being known, whatever it has done."""
    kind = top.world.teams[team].kind
    hides_anywhere = kind.armour is Armour.GROUP or kind.recce
    return seen.close if hides_anywhere else seen.close | seen.in_sight & ~top.battlefield.cover


def hidden(top: Tabletop, team: TeamId) -> bool:
    """Unknown to its enemy; or, in a side's view, to all the enemies that the side knows of."""
    world, side = top.world, top.world.teams[team].side
    if not world.fog or world.fog.viewer is None:
        return bool(world.fog) and team not in world.knowledge(1 - side).known
    done, at = world.done(team), world.where(team)
    if side != world.fog.viewer or done.fired or done.charged:
        return False
    # Cached, as the AI asks for every shot that it weighs.
    if (seen := top.move_cache.get(key := (Seen, at, top.occupancy.held[1 - side]))) is None:
        seen = top.move_cache[key] = look(top, viewers_of(top, 1 - side), top.board.bit(at))
    return not picked_out(top, seen, team, at)
