"""Aiming a shot: who spots for it, and the circumstances that will shift it (6.1, 6.3)."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from game.board.hexes import Hex
from game.board.terrain import CoverClass
from game.rules.command import leader_modifier
from game.rules.concealment import cover_of, gone_to_ground, hex_cover
from game.rules.crossfire import crossfire_friend
from game.rules.events import Acted, Deed
from game.rules.fog.sighting import hidden
from game.rules.shifts import Circumstances
from game.rules.tabletop import Tabletop
from game.rules.targeting import observer
from game.world.components import TeamId
from game.world.kinds import Protection, Trait, Weapon

Friends: TypeAlias = Iterable[TeamId] | None
"""Those that cover the target, from a caller who aims many shots at it."""


class Shot(NamedTuple):
    """A legal shot, as it would be taken now."""

    team: TeamId
    target: TeamId
    weapon_key: str
    weapon: Weapon
    spotter: TeamId | None
    circumstances: Circumstances


def at_long_range(weapon: Weapon, distance: int) -> bool:
    return 2 * distance > weapon.range[1] and Trait.INDIRECT not in weapon.traits


def _shelter(top: Tabletop, target: TeamId) -> tuple[CoverClass, bool, Protection]:
    """Its cover, whether that is only from lying low, and its protection."""
    world, cover = top.world, cover_of(top, target)
    protection = Protection.RIDER if target in world.aboard else world.teams[target].kind.protection
    return cover, cover != hex_cover(top, world.where(target)), protection


def exposure(top: Tabletop, target: TeamId) -> Circumstances:
    """Of fire that nobody aims: the target's cover and protection alone (13.1)."""
    cover, lying_low, protection = _shelter(top, target)
    return Circumstances(cover=cover, lying_low=lying_low, protection=protection)


def would_surprise(top: Tabletop, team: TeamId) -> bool:
    """14.3."""
    return bool(top.world.fog) and gone_to_ground(top, team) and hidden(top, team)


def open_fire(top: Tabletop, team: TeamId, deed: Deed, surprise: bool) -> None:
    """Firing gives a team away, so its surprise is noted until the shot is rolled."""
    top.emit(Acted(team, deed))
    if surprise:
        top.emit(Acted(team, Deed.SURPRISE))


def _line_of_fire(
    top: Tabletop, team: TeamId, there: Hex, weapon: Weapon, spotted: bool, friends: Friends
) -> Circumstances:
    """All that doesn't depend on who is in the hex."""
    world, board, here = top.world, top.board, top.world.position[team]
    return Circumstances(
        leader_modifier(top, team),
        not spotted and board.cells[here].level > board.cells[there].level,
        world.state_of(team),
        long_range=at_long_range(weapon, board.distance(here, there)),
        surprise=world.done(team).surprise or would_surprise(top, team),
        crossfire=Trait.INDIRECT not in weapon.traits
        and bool(crossfire_friend(top, team, there, friends)),
    )


def aim(
    top: Tabletop, team: TeamId, target: TeamId, weapon_key: str, friends: Friends = None
) -> Shot:
    world, weapon = top.world, top.rules.weapons[weapon_key]
    eyes = observer(top, team, weapon, target) if Trait.INDIRECT in weapon.traits else team
    spotter = None if eyes == team else eyes
    cover, lying_low, protection = _shelter(top, target)
    circumstances = _line_of_fire(
        top, team, world.where(target), weapon, bool(spotter), friends
    )._replace(
        cover=cover, lying_low=lying_low, protection=protection, doubled=world.done(target).doubled
    )
    return Shot(team, target, weapon_key, weapon, spotter, circumstances)


def aim_at_hex(
    top: Tabletop, team: TeamId, at: Hex, weapon_key: str, cover: CoverClass
) -> Circumstances:
    """For area fire (8.8). `cover` is the hex's, as the firer knows it."""
    line = _line_of_fire(top, team, at, top.rules.weapons[weapon_key], False, None)
    return line._replace(cover=cover)
