"""Having the company commander where his modifier helps the teams in action (2.4)."""

from game.ai.officer.budget import CONTACT
from game.ai.officer.situation import Situation
from game.ai.officer.team_values import USUAL_RAT
from game.board.hexes import HexSet
from game.world.components import TeamId


def leadership(situation: Situation, team: TeamId) -> list[tuple[HexSet, float]]:
    """The hexes in which this team would lead others or be led, and what that would add."""
    world, weights, board = situation.world, situation.weights, situation.board
    commander, radius = world.companies[situation.side].commander, situation.rules.ranges.command
    if not (commander and commander in world.position and (weights.leads or weights.led)):
        return []
    fighting = situation.imagined.near_enemy(situation.side, CONTACT + radius)

    def good(each: TeamId) -> float:
        key, kind = world.teams[each].platoon, world.teams[each].kind
        if not (key and kind.weapons and each in world.position) or situation.values.runs[each]:
            return 0
        better = world.leader.get(world.platoons[key].command_team, 0) - world.leader[commander]
        in_action = better > 0 and board.has(fighting, world.position[each])
        return better * (kind.rat / USUAL_RAT) ** 2 if in_action else 0

    if team != commander:
        worth = weights.led * good(team)
        return [(board.within(world.position[commander], radius), worth)] if worth else []
    return [
        (board.within(world.position[each], radius), worth)
        for each in situation.tabletop.occupancy.teams[situation.side]
        if (worth := weights.leads * good(each))
    ]
