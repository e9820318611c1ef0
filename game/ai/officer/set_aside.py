"""The AP that this turn's shots and charges will need, which moves and lesser shots must outbid."""

from collections.abc import Iterator

from game.ai.officer.attack_values import with_points
from game.ai.officer.contacts import MOST_POINTS_TOLD_APART
from game.ai.officer.jump_offs import charges_from, could_go_in
from game.ai.officer.situation import Situation
from game.ai.officer.threat_map import points_to_expect
from game.rules import targeting
from game.world.components import Phase, TeamId


def planned_uses(situation: Situation) -> Iterator[float]:
    """The worth of each AP that a later phase could use, as the teams stand."""
    world, weights, prices = situation.world, situation.weights, situation.rules.action_points
    for team in situation.tabletop.occupancy.teams[situation.side]:
        if team not in world.position:
            continue
        if world.phase is Phase.MOVEMENT and not targeting.why_no_fire(situation.tabletop, team):
            shot = situation.hex_values(team).at(situation.board.index[world.position[team]]).fire
            cost = prices.shot + world.points(team)
            yield from _spread(shot * weights.planned_shot, cost)
        if could_go_in(situation, team):
            yield from _spread(
                _best_charge(situation, team) * weights.planned_charge, prices.charge
            )


def _spread(worth: float, action_points: int) -> list[float]:
    return [worth / action_points] * action_points if worth > 0 and action_points else []


def _best_charge(situation: Situation, team: TeamId) -> float:
    """What a team's best charge would gain, once the guns that cover its target have fired."""
    world, best = situation.world, 0.0
    for enemy in situation.threats.contacts:
        there = world.position.get(enemy.team) == enemy.at
        if there and situation.board.has(charges_from(situation, enemy), world.position[team]):
            guns = sum(not world.done(each).fired for each in situation.covering(enemy.at))
            points = min(MOST_POINTS_TOLD_APART, world.points(enemy.team) + points_to_expect(guns))
            target = with_points(enemy.exposed.mark, points)
            charger, cover = situation.rough_mark(team), enemy.exposed.cover
            best = max(best, situation.attacks.charge(charger, target, cover).gain)
    return best
