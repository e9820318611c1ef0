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


def why_no_charge(top: Tabletop, team: TeamId) -> Refusal | None:
    world, done = top.world, top.world.done(team)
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


def charge_ends(top: Tabletop, team: TeamId) -> HexSet:
    """Where a charge can stop, which may be where the team stands."""
    own = top.board.bit(top.world.position[team])
    return reach(top, team, Gait.CHARGE).hexes & ~top.occupancy.occupied | own


def melee_modifier(
    rules: RulesData, cq: int, defence: int, cover: CoverClass, points: int
) -> SkillModifier:
    terms = (
        Modifier(Term.CQ_LESS_DEF, cq - defence),
        *nonzero((cover_term(cover), rules.shifts.cover[cover])),
    )
    return skill_modifier(rules, terms, nonzero((Term.TARGET_POINTS, points)))


def modifier_against(top: Tabletop, team: TeamId, target: TeamId) -> SkillModifier:
    teams = top.world.teams
    cq, defence = teams[team].kind.cq, teams[target].kind.defence
    return melee_modifier(top.rules, cq, defence, cover_of(top, target), top.world.points(target))


def melee_result(rules: RulesData, check: Check) -> MeleeResult:
    result: MeleeResult = getattr(rules.melee, check)
    return result


def suffer(top: Tabletop, team: TeamId, eliminated: bool, points: int) -> None:
    if eliminated:
        eliminate(top, team)
    elif points:
        take_points(top, team, points, Cause.MELEE)


def fight(top: Tabletop, team: TeamId, target: TeamId) -> None:
    modifier = modifier_against(top, team, target)
    check, rolled = roll_check(top.dice, modifier.total)
    side, at = top.world.teams[team].side, top.world.where(target)
    note_attack(top, target)
    top.emit(SkillChecked(side, rolled, Attack.MELEE, team, target, None, None, modifier, check))
    mission_of(top.world).after_hit(top, target)
    mission_of(top.world).after_hit(top, team)
    result = melee_result(top.rules, check)
    suffer(top, target, result.target_eliminated, result.target_points)
    if top.rules.melee.charger_takes_the_hex and team in top.shaken:
        top.shaken.remove(team)
    settle(top)
    if top.world.on_table(team):
        suffer(top, team, result.attacker_eliminated, result.attacker_points)
        settle(top)
    if top.rules.melee.charger_takes_the_hex and _may_take(top, team, at):
        walk(top, team, (top.world.position[team], at), Gait.TAKE_HEX)


def may_enter(top: Tabletop, team: TeamId, start: Hex, at: Hex) -> bool:
    """Whether the ground lets a team step from one hex into the next."""
    moves = top.world.teams[team].kind.moves
    barred = top.board.has(obstacles(top, moves)[0] | top.occupancy.impassable, at)
    return not barred and top.board.going(moves, start, at) is not Going.IMPASSABLE


def _may_take(top: Tabletop, team: TeamId, at: Hex) -> bool:
    """9.3."""
    world = top.world
    steady = team in world.position and team not in world.state
    return (
        steady and at not in top.occupancy.occupant and may_enter(top, team, world.where(team), at)
    )
