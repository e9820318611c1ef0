"""Area fire: suppressing a hex, and so whoever may be hiding in it (8.8)."""

from game.board.hexes import Hex, HexSet
from game.board.terrain import CoverClass
from game.rules import targeting
from game.rules.aiming import aim_at_hex
from game.rules.concealment import note_attack
from game.rules.data import RulesData
from game.rules.events import AreaFired, Attack, Cause
from game.rules.missions import mission_of
from game.rules.refusal import Refusal
from game.rules.shifts import Circumstances
from game.rules.skill_check import Check, SkillModifier, roll_check
from game.rules.suppression import settle, take_points
from game.rules.suppressive_fire import (
    SOFT_SKINNED,
    Matchup,
    check_modifier,
    jam,
    jams,
    points_inflicted,
)
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId
from game.world.kinds import Armour, Trait, Weapon
from game.world.terms import Term, nonzero

NO_AREA_FIRE = Refusal("no_area_fire", "These rules have no area fire", "8.8")
HAS_A_TARGET = Refusal("has_a_target", "This team can see the enemy there: fire at him", "8.8")
FRIENDS_THERE = Refusal("friends_there", "One of your own teams is in that hex", "8.8")
TOO_WELL_ARMOURED = "Area fire touches only groups and light vehicles (8.8)"
NOT_CLOSEST = Refusal(
    "not_closest", "A nearer enemy comes first, unless he is engaged or suppressed", "8.8"
)


def hexes_to_fire_on(
    tabletop: Tabletop, team: TeamId, weapon: Weapon, among: HexSet = -1
) -> HexSet:
    if not tabletop.rules.area_fire.allowed:
        return 0
    world, board, here = tabletop.world, tabletop.board, tabletop.world.position[team]
    hexes = among & targeting.field_of_fire(tabletop, team, weapon) & board.everywhere
    friends = tabletop.occupancy.held[world.teams[team].side]
    hexes = tabletop.occupancy.sight.seen_from(here, hexes & ~friends)
    valid = targeting.valid_targets(tabletop, team, weapon) if hexes else []
    for target in valid:
        hexes &= ~board.bit(world.where(target))
    if (nearest := targeting.nearest_pressing(tabletop, team, valid)) is not None:
        hexes &= board.within(here, nearest)
    return hexes


def suspected(tabletop: Tabletop, side: Side) -> HexSet:
    """Where a side knows of an enemy whom area fire could touch, or has his faded counter."""
    world = tabletop.world
    faded = world.knowledge(side).faded_counters if world.fog else {}
    where = {team: world.where(team) for team in tabletop.occupancy.teams[1 - side]}
    where |= {team: last.at for team, last in faded.items()}
    return tabletop.board.set_of(
        at
        for team, at in where.items()
        if world.teams[team].kind.armour in SOFT_SKINNED and not world.inside_carrier(team)
    )


def why_not_at(tabletop: Tabletop, team: TeamId, weapon: Weapon, at: Hex) -> Refusal | None:
    """Why a hex isn't among `hexes_to_fire_on`."""
    world = tabletop.world
    if hexes_to_fire_on(tabletop, team, weapon, tabletop.board.bit(at)):
        return None
    if not tabletop.rules.area_fire.allowed:
        return NO_AREA_FIRE
    if tabletop.board.has(tabletop.occupancy.held[world.teams[team].side], at):
        return FRIENDS_THERE
    if not tabletop.board.has(targeting.field_of_fire(tabletop, team, weapon), at):
        return targeting.why_not_in_field(tabletop, team, weapon, at)
    if not tabletop.occupancy.sight.sees(world.position[team], at):
        return targeting.why_unseen(tabletop, team, at)
    valid = targeting.valid_targets(tabletop, team, weapon)
    return HAS_A_TARGET if at in map(world.where, valid) else NOT_CLOSEST


def against_the_hex(rules: RulesData, rat: int, traits: tuple[Trait, ...]) -> Matchup:
    """The check is the same whoever is there, so that it tells the firer nothing."""
    return Matchup(rat, rules.area_fire.defence, Armour.GROUP, traits)


def area_modifier(
    rules: RulesData, attack: Attack, match: Matchup, case: Circumstances
) -> SkillModifier:
    unseen = nonzero((Term.AREA_FIRE, rules.area_fire.shift))
    return check_modifier(rules, attack, match, case, *unseen)


def modifier_at(
    tabletop: Tabletop, team: TeamId, at: Hex, weapon_key: str, attack: Attack, cover: CoverClass
) -> SkillModifier:
    rules, rat = tabletop.rules, tabletop.world.teams[team].kind.rat
    match = against_the_hex(rules, rat, rules.weapons[weapon_key].traits)
    return area_modifier(rules, attack, match, aim_at_hex(tabletop, team, at, weapon_key, cover))


def teams_at_risk(tabletop: Tabletop, team: TeamId, at: Hex) -> list[TeamId]:
    teams = tabletop.world.teams
    exposed = targeting.exposed_in(tabletop, at) if at in tabletop.occupancy.occupant else ()
    enemies = (each for each in exposed if teams[each].side != teams[team].side)
    return [each for each in enemies if teams[each].kind.armour in SOFT_SKINNED]


def matchup_with(tabletop: Tabletop, team: TeamId, target: TeamId) -> Matchup:
    """A team that is hit takes its points by its own DEF."""
    kind = tabletop.world.teams[target].kind
    return Matchup(tabletop.world.teams[team].kind.rat, kind.defence, kind.armour)


def fire_at_hex(
    tabletop: Tabletop, team: TeamId, at: Hex, weapon_key: str, attack: Attack, cover: CoverClass
) -> Check:
    """The free moves that a failure gives are the caller's to offer."""
    modifier = modifier_at(tabletop, team, at, weapon_key, attack, cover)
    check, rolled = roll_check(tabletop.dice, modifier.total)
    targeting.spend_ammunition(tabletop, team, weapon_key)
    side = tabletop.world.teams[team].side
    tabletop.emit(AreaFired(side, rolled, attack, team, at, weapon_key, modifier, check))
    for target in teams_at_risk(tabletop, team, at) if check.succeeded else ():
        if tabletop.world.on_table(target):
            note_attack(tabletop, target)
            mission_of(tabletop.world).after_hit(tabletop, target)
            points = points_inflicted(attack, matchup_with(tabletop, team, target), check, 0)
            take_points(tabletop, target, points, Cause.SUPPRESSIVE_FIRE)
    if jams(attack, check):
        jam(tabletop, team)
    settle(tabletop)
    return check
