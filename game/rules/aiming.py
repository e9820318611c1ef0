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
"""The teams that cover the target, passed in by a caller who aims many shots at it."""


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


def _shelter(tabletop: Tabletop, target: TeamId) -> tuple[CoverClass, bool, Protection]:
    """A target's cover, whether that is only from lying low, and its protection."""
    world, cover = tabletop.world, cover_of(tabletop, target)
    protection = Protection.RIDER if target in world.aboard else world.teams[target].kind.protection
    return cover, cover != hex_cover(tabletop, world.where(target)), protection


def exposure(tabletop: Tabletop, target: TeamId) -> Circumstances:
    """The circumstances of fire that nobody aims: just the target's cover and protection (13.1)."""
    cover, lying_low, protection = _shelter(tabletop, target)
    return Circumstances(cover=cover, lying_low=lying_low, protection=protection)


def would_surprise(tabletop: Tabletop, team: TeamId) -> bool:
    """Whether a shot by this team would come from hiding, and so be a surprise (14.3)."""
    return bool(tabletop.world.fog) and gone_to_ground(tabletop, team) and hidden(tabletop, team)


def open_fire(tabletop: Tabletop, team: TeamId, deed: Deed, surprise: bool) -> None:
    """Firing gives a team away, so its surprise is noted until the shot is rolled."""
    tabletop.emit(Acted(team, deed))
    if surprise:
        tabletop.emit(Acted(team, Deed.SURPRISE))


def _circumstances(
    tabletop: Tabletop, team: TeamId, there: Hex, weapon: Weapon, spotted: bool, friends: Friends,
    cover: CoverClass, lying_low: bool = False, protection: Protection = Protection.NONE,
    doubled: bool = False,
) -> Circumstances:  # fmt: skip
    world, board, here = tabletop.world, tabletop.board, tabletop.world.position[team]
    return Circumstances(
        leader_modifier(tabletop, team),
        not spotted and board.cells[here].level > board.cells[there].level,
        world.state_of(team),
        cover=cover,
        lying_low=lying_low,
        protection=protection,
        doubled=doubled,
        long_range=at_long_range(weapon, board.distance(here, there)),
        surprise=world.done(team).surprise or would_surprise(tabletop, team),
        crossfire=Trait.INDIRECT not in weapon.traits
        and bool(crossfire_friend(tabletop, team, there, friends)),
    )


def aim(
    tabletop: Tabletop, team: TeamId, target: TeamId, weapon_key: str, friends: Friends = None
) -> Shot:
    world, weapon = tabletop.world, tabletop.rules.weapons[weapon_key]
    eyes = observer(tabletop, team, weapon, target) if Trait.INDIRECT in weapon.traits else team
    spotter, there = None if eyes == team else eyes, world.where(target)
    exposed = *_shelter(tabletop, target), world.done(target).doubled
    case = _circumstances(tabletop, team, there, weapon, bool(spotter), friends, *exposed)
    return Shot(team, target, weapon_key, weapon, spotter, case)


def aim_at_hex(
    tabletop: Tabletop, team: TeamId, at: Hex, weapon_key: str, cover: CoverClass
) -> Circumstances:
    """The circumstances of area fire (8.8). `cover` is the hex's, as the firer knows it."""
    weapon = tabletop.rules.weapons[weapon_key]
    return _circumstances(tabletop, team, at, weapon, False, None, cover)
