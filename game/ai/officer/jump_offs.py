"""Where a team should be when the Fire phase begins, so as to go in behind its friends' fire."""

from functools import partial
from typing import NamedTuple

from game.ai.officer.contacts import Contact
from game.ai.officer.objective_goals import unseating
from game.ai.officer.situation import Situation
from game.ai.officer.strikes import Burst, Strike
from game.board.hexes import HexSet
from game.board.terrain import Mobility
from game.rules.aiming import at_long_range
from game.rules.events import Attack
from game.rules.shifts import Circumstances
from game.world.components import Phase, TeamId
from game.world.kinds import Trait

MOST_TARGETS = 3


class JumpOff(NamedTuple):
    target: TeamId
    hexes: HexSet
    """The hexes from which the team could charge the target."""
    worth: float
    """What the team would add to the strike on the target."""


def jump_offs(situation: Situation, team: TeamId) -> list[JumpOff]:
    """Where a team could charge from, for each of the nearest enemies within reach this turn."""
    world, board = situation.world, situation.board
    moving = world.side == situation.side and world.phase is Phase.MOVEMENT
    if not (situation.doctrine.plans_strikes and moving and could_go_in(situation, team)):
        return []
    movement, here = situation.rules.movement, world.where(team)
    move = movement.points // movement.steps[Mobility.FOOT].open
    within = board.within(here, move + _charge_range(situation))
    near = [
        contact
        for contact in situation.threats.contacts
        if board.has(within, contact.at) and world.position.get(contact.team) == contact.at
    ]
    found = []
    near.sort(key=lambda contact: board.distance(here, contact.at))
    for contact in near[:MOST_TARGETS]:
        target = contact.team
        hexes = charges_from(situation, contact)
        there = board.hexes(hexes & situation.tabletop.occupancy.held[situation.side])
        mates = map(situation.tabletop.occupancy.occupant.__getitem__, there)
        others = [each for each in mates if each != team and could_go_in(situation, each)]
        base = [each for each in situation.covering(contact.at) if each != team]
        marks = [situation.mark(each) for each in (target, team, *others)]
        firers = [(each, world.position[each]) for each in base]
        facts = contact, marks, others, firers
        worth = situation.cache.recall(
            (JumpOff, team, target), facts, partial(_adds, situation, team, contact, others, base)
        )
        if worth > 0:
            at_stake = 1 + unseating(situation, target) / max(1, marks[0].value.worth)
            worth = worth * at_stake * situation.weights.within_a_charge
            found.append(JumpOff(target, hexes, worth))
    return found


def _charge_range(situation: Situation) -> int:
    """How many hexes off men can charge an enemy, even over rough ground."""
    movement = situation.rules.movement
    return 1 + movement.charge_points // movement.steps[Mobility.FOOT].rough


def charges_from(situation: Situation, enemy: Contact) -> HexSet:
    return enemy.sees & situation.board.within(enemy.at, _charge_range(situation))


def could_go_in(situation: Situation, team: TeamId) -> bool:
    world = situation.world
    return team in world.position and team not in world.state and situation.goes_in(team)


def _adds(
    situation: Situation, team: TeamId, enemy: Contact, others: list[TeamId], base: list[TeamId]
) -> float:
    bursts = [burst for each in base for burst in _bursts(situation, each, enemy)]
    own = _bursts(situation, team, enemy, close=True)
    without = Strike(situation, enemy.team, others, bursts).worth()
    return Strike(situation, enemy.team, [*others, team], bursts + own).worth() - without


def _bursts(
    situation: Situation, team: TeamId, enemy: Contact, *, close: bool = False
) -> list[Burst]:
    """A team's possible bursts at an enemy, leaving out leaders, heights and crossfire."""
    if not situation.doctrine.suppression:
        return []
    listed, prices = situation.world.teams[team], situation.rules.action_points
    distance = 2 if close else situation.board.distance(situation.world.where(team), enemy.at)
    found = []
    for key in listed.kind.weapons:
        weapon = situation.rules.weapons[key]
        if weapon.range[0] <= distance <= weapon.range[1]:
            long_range = at_long_range(weapon, distance)
            case = Circumstances(cover=enemy.exposed.cover, long_range=long_range)
            attacks = {Attack.SUPPRESS: prices.shot}
            if Trait.MACHINE_GUN in weapon.traits:
                attacks[Attack.HEAVY_FIRE] = prices.heavy_fire
            shot = partial(situation.attacks.shot, listed.key, key)
            found += [
                Burst(team, partial(shot, attack, case, enemy.exposed.mark.kind), cost)
                for attack, cost in attacks.items()
            ]
    return found
