"""Aiming a shot: who spots for it, and the circumstances that will shift it (6.1, 6.3)."""

from typing import NamedTuple

from game.rules.command import leader_modifier
from game.rules.concealment import cover_of, hex_cover
from game.rules.shifts import Circumstances
from game.rules.tabletop import Tabletop
from game.rules.targeting import observer
from game.world.components import TeamId
from game.world.kinds import Protection, Trait, Weapon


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


def aim(top: Tabletop, team: TeamId, target: TeamId, weapon_key: str) -> Shot:
    world, board, weapon = top.world, top.board, top.rules.weapons[weapon_key]
    here, there = world.position[team], world.where(target)
    indirect = Trait.INDIRECT in weapon.traits
    eyes = observer(top, team, weapon, target) if indirect else team
    spotter = None if eyes == team else eyes
    cover = cover_of(top, target)
    circumstances = Circumstances(
        leader=leader_modifier(top, team),
        high_ground=spotter is None and board.cells[here].level > board.cells[there].level,
        firer_state=world.state_of(team),
        cover=cover,
        lying_low=cover is not hex_cover(top, there),
        protection=Protection.RIDER
        if target in world.aboard
        else world.teams[target].kind.protection,
        doubled=world.done(target).doubled,
        long_range=at_long_range(weapon, board.distance(here, there)),
    )
    return Shot(team, target, weapon_key, weapon, spotter, circumstances)
