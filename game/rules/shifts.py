"""The one list of what helps and hinders a shot (6.3), for resolvers, odds and AI alike."""

from typing import NamedTuple

from game.board.terrain import Cover
from game.rules.command import leader_modifier
from game.rules.concealment import cover_of, hex_cover
from game.rules.data import RulesData
from game.rules.suppression import named
from game.rules.tabletop import Tabletop
from game.rules.targeting import observer
from game.world.components import Modifier, State, TeamId
from game.world.kinds import Protection, Trait, Weapon


class Circumstances(NamedTuple):
    leader: int = 0
    high_ground: bool = False
    firer_state: State = State.STEADY
    cover: Cover = Cover.NONE
    lying_low: bool = False
    """The cover is that of men who have kept still in the open (5.1)."""
    protection: Protection = Protection.NONE
    doubled: bool = False
    long_range: bool = False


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


def shifts(rules: RulesData, case: Circumstances) -> tuple[Modifier, ...]:
    """Every shift that applies, by name; plus is to the right."""
    by = rules.shifts
    return named(
        ("leader", -case.leader),
        ("high ground", by.high_ground * case.high_ground),
        ("concealed" if case.lying_low else f"{case.cover} cover", by.cover[case.cover]),
        (case.protection.replace("_", " "), by.protection[case.protection]),
        ("pinned", by.pinned * (case.firer_state is State.PINNED)),
        ("retreating", by.retreating * (case.firer_state is State.RETREATING)),
        ("At the Double", by.doubled * case.doubled),
        ("long range", by.long_range * case.long_range),
    )
