"""The melee system: charges and their result (9)."""

from game.board.hexes import Hex, HexSet
from game.board.terrain import CoverClass, Going, Mobility
from game.rules.concealment import cover_of, note_attack
from game.rules.data import MeleeResult, RulesData
from game.rules.events import Attack, Cause, Gait, SkillChecked
from game.rules.losses import eliminate
from game.rules.missions import mission_of
from game.rules.movement import IMMOBILE, obstacles, reach
from game.rules.refusal import DOUBLED, PASSENGER, Refusal
from game.rules.shifts import cover_term
from game.rules.skill_check import Check, SkillModifier, roll_check, skill_modifier
from game.rules.suppression import settle, take_points
from game.rules.tabletop import Tabletop
from game.rules.works import walk
from game.world.components import TeamId
from game.world.terms import Modifier, Term, nonzero

NOT_STEADY = Refusal("not_steady", "A pinned or retreating team can't charge", "9.1")
GUN = Refusal("gun", "A gun team can't charge", "9.1")
HAS_CHARGED = Refusal("has_charged", "This team has charged this turn", "3.1")


def why_no_charge(tabletop: Tabletop, team: TeamId) -> Refusal | None:
    world, done = tabletop.world, tabletop.world.done(team)
    if team in world.aboard:
        return PASSENGER
    if team in world.state:
        return NOT_STEADY
    if world.teams[team].kind.moves is Mobility.GUN:
        return GUN
    if world.teams[team].kind.immobile:
        return IMMOBILE
    if done.doubled:
        return DOUBLED
    return HAS_CHARGED if done.charged else None


def charge_ends(tabletop: Tabletop, team: TeamId) -> HexSet:
    """Where a charge can stop, which may be where the team stands."""
    own = tabletop.board.bit(tabletop.world.position[team])
    return reach(tabletop, team, Gait.CHARGE).hexes & ~tabletop.occupancy.occupied | own


def melee_modifier(
    rules: RulesData, cq: int, defence: int, cover: CoverClass, points: int
) -> SkillModifier:
    shelter = nonzero((cover_term(cover), rules.shifts.cover[cover]))
    terms = (Modifier(Term.CQ_LESS_DEF, cq - defence), *shelter)
    return skill_modifier(rules, terms, nonzero((Term.TARGET_POINTS, points)))


def modifier_against(tabletop: Tabletop, team: TeamId, target: TeamId) -> SkillModifier:
    teams = tabletop.world.teams
    cq, defence = teams[team].kind.cq, teams[target].kind.defence
    cover, points = cover_of(tabletop, target), tabletop.world.points(target)
    return melee_modifier(tabletop.rules, cq, defence, cover, points)


def melee_result(rules: RulesData, check: Check) -> MeleeResult:
    result: MeleeResult = getattr(rules.melee, check)
    return result


def suffer(tabletop: Tabletop, team: TeamId, eliminated: bool, points: int) -> None:
    if eliminated:
        eliminate(tabletop, team)
    elif points:
        take_points(tabletop, team, points, Cause.MELEE)


def fight(tabletop: Tabletop, team: TeamId, target: TeamId) -> None:
    modifier = modifier_against(tabletop, team, target)
    check, rolled = roll_check(tabletop.dice, modifier.total)
    side, at = tabletop.world.teams[team].side, tabletop.world.where(target)
    note_attack(tabletop, target)
    tabletop.emit(
        SkillChecked(side, rolled, Attack.MELEE, team, target, None, None, modifier, check)
    )
    mission_of(tabletop.world).after_hit(tabletop, target)
    mission_of(tabletop.world).after_hit(tabletop, team)
    result = melee_result(tabletop.rules, check)
    suffer(tabletop, target, result.target_eliminated, result.target_points)
    if tabletop.rules.melee.charger_takes_the_hex and team in tabletop.shaken:
        tabletop.shaken.remove(team)
    settle(tabletop)
    if tabletop.world.on_table(team):
        suffer(tabletop, team, result.attacker_eliminated, result.attacker_points)
        settle(tabletop)
    if tabletop.rules.melee.charger_takes_the_hex and _may_take(tabletop, team, at):
        walk(tabletop, team, (tabletop.world.position[team], at), Gait.TAKE_HEX)


def may_enter(tabletop: Tabletop, team: TeamId, start: Hex, at: Hex) -> bool:
    """Whether the ground lets a team step from one hex into the next."""
    moves = tabletop.world.teams[team].kind.moves
    barred = tabletop.board.has(obstacles(tabletop, moves)[0] | tabletop.occupancy.impassable, at)
    return not barred and tabletop.board.going(moves, start, at) is not Going.IMPASSABLE


def _may_take(tabletop: Tabletop, team: TeamId, at: Hex) -> bool:
    """Whether a charger may move into the hex that its target was in (9.3)."""
    world = tabletop.world
    steady = team in world.position and team not in world.state
    free = at not in tabletop.occupancy.occupant
    return steady and free and may_enter(tabletop, team, world.where(team), at)
