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
    """From which it could charge."""
    worth: float
    """What it would add to the strike."""


def jump_offs(now: Situation, team: TeamId) -> list[JumpOff]:
    """Against the nearest enemies that it could reach this turn."""
    world, board = now.world, now.board
    moving = world.side == now.side and world.phase is Phase.MOVEMENT
    if not (now.doctrine.plans_strikes and moving and could_go_in(now, team)):
        return []
    movement, here = now.rules.movement, world.where(team)
    move = movement.points // movement.steps[Mobility.FOOT].open
    within = board.within(here, move + _charge_range(now))
    near = [
        its
        for its in now.threats.contacts
        if board.has(within, its.at) and world.position.get(its.team) == its.at
    ]
    found = []
    for its in sorted(near, key=lambda its: board.distance(here, its.at))[:MOST_TARGETS]:
        target = its.team
        hexes = charges_from(now, its)
        there = board.hexes(hexes & now.top.occupancy.held[now.side])
        mates = map(now.top.occupancy.occupant.__getitem__, there)
        others = [each for each in mates if each != team and could_go_in(now, each)]
        base = [each for each in now.covering(its.at) if each != team]
        marks = [now.mark(each) for each in (target, team, *others)]
        firers = [(each, world.position[each]) for each in base]
        facts = its, marks, others, firers
        worth = now.cache.recall(
            (JumpOff, team, target), facts, partial(_adds, now, team, its, others, base)
        )
        if worth > 0:
            at_stake = 1 + unseating(now, target) / max(1, marks[0].value.worth)
            found.append(JumpOff(target, hexes, worth * at_stake * now.weights.within_a_charge))
    return found


def _charge_range(now: Situation) -> int:
    """For men, over any ground."""
    return 1 + now.rules.movement.charge_points // now.rules.movement.steps[Mobility.FOOT].rough


def charges_from(now: Situation, enemy: Contact) -> HexSet:
    return enemy.sees & now.board.within(enemy.at, _charge_range(now))


def could_go_in(now: Situation, team: TeamId) -> bool:
    world = now.world
    return team in world.position and team not in world.state and now.goes_in(team)


def _adds(
    now: Situation, team: TeamId, enemy: Contact, others: list[TeamId], base: list[TeamId]
) -> float:
    bursts = [burst for each in base for burst in _bursts(now, each, enemy)]
    own = _bursts(now, team, enemy, close=True)
    without = Strike(now, enemy.team, others, bursts).worth()
    return Strike(now, enemy.team, [*others, team], bursts + own).worth() - without


def _bursts(now: Situation, team: TeamId, enemy: Contact, *, close: bool = False) -> list[Burst]:
    """Roughly: it leaves out leaders, heights and crossfire."""
    if not now.doctrine.suppression:
        return []
    listed, prices = now.world.teams[team], now.rules.action_points
    distance = 2 if close else now.board.distance(now.world.where(team), enemy.at)
    found = []
    for key in listed.kind.weapons:
        weapon = now.rules.weapons[key]
        if weapon.range[0] <= distance <= weapon.range[1]:
            case = Circumstances(
                cover=enemy.exposed.cover, long_range=at_long_range(weapon, distance)
            )
            attacks = {Attack.SUPPRESS: prices.shot}
            if Trait.MACHINE_GUN in weapon.traits:
                attacks[Attack.HEAVY_FIRE] = prices.heavy_fire
            shot = partial(now.attacks.shot, listed.key, key)
            found += [
                Burst(team, partial(shot, attack, case, enemy.exposed.mark.kind), cost)
                for attack, cost in attacks.items()
            ]
    return found
