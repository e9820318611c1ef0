"""Crossfire: a friend who has the target covered from another side (6.3)."""

from collections.abc import Iterable, Iterator
from math import atan2, pi, sqrt

from game.board.board import Board, Memo
from game.board.hexes import Axial, Hex
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.kinds import Trait

_ROUNDING = 1e-9
_BEARINGS: Memo[Axial, float] = Memo(
    lambda to: atan2(to[1] * sqrt(3), 2 * to[0] + to[1]) * 180 / pi, 1 << 14
)
"""The direction of each offset in degrees, given that the axes are 60 apart."""


def far_enough_round(board: Board, target: Hex, one: Hex, other: Hex, degrees: int) -> bool:
    """Whether two hexes lie at least this angle apart, as seen from the target."""
    (q, r), (q1, r1), (q2, r2) = board.axial[target], board.axial[one], board.axial[other]
    apart = abs(_BEARINGS[q1 - q, r1 - r] - _BEARINGS[q2 - q, r2 - r])
    return degrees - _ROUNDING <= apart <= 360 - degrees + _ROUNDING or target in (one, other)


def covering(tabletop: Tabletop, side: Side, target: Hex) -> Iterator[TeamId]:
    """A side's steady, unsuppressed teams that have a hex in sight and in direct range."""
    world, board, occupancy = tabletop.world, tabletop.board, tabletop.occupancy
    weapons = tabletop.rules.weapons
    for at in board.hexes(occupancy.sight.seen_from(target, occupancy.held[side])):
        team = occupancy.occupant[at]
        if team not in world.state and team not in world.baby_die:
            distance = board.distance(at, target)
            for key in world.teams[team].kind.weapons:
                least, most = weapons[key].range
                if least <= distance <= most and Trait.INDIRECT not in weapons[key].traits:
                    yield team
                    break


def crossfire_friend(
    tabletop: Tabletop, team: TeamId, target: Hex, friends: Iterable[TeamId] | None = None
) -> TeamId | None:
    """The first friend that gives a team's direct fire at this hex its shift, if any does.

    `friends` are those `covering` it, from a caller who has them already.
    """
    world, board, by = tabletop.world, tabletop.board, tabletop.rules.shifts
    if not by.crossfire:
        return None
    here, side = world.position[team], world.teams[team].side
    for friend in covering(tabletop, side, target) if friends is None else friends:
        if far_enough_round(board, target, here, world.position[friend], by.crossfire_degrees):
            return friend
    return None
