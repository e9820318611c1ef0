"""Having the company commander where his modifier helps the teams in action (2.4)."""

from game.ai.officer.budget import CONTACT
from game.ai.officer.situation import Situation
from game.ai.officer.team_values import USUAL_RAT
from game.board.hexes import HexSet
from game.world.components import TeamId


def leadership(situation: Situation, team: TeamId) -> list[tuple[HexSet, float]]:
    """If a team is the commander, the hexes in which he would lead each other, and its worth."""
    world, board, radius = situation.world, situation.board, situation.rules.ranges.command
    if world.teams[team].platoon or not situation.weights.leads:
        return []
    fighting, found = situation.imagined.near_enemy(situation.side, CONTACT + radius), []
    for each in situation.tabletop.occupancy.teams[situation.side]:
        listed, at = world.teams[each], world.position.get(each)
        if listed.platoon and listed.kind.weapons and at and board.has(fighting, at):
            own = world.leader.get(world.platoons[listed.platoon].command_team, 0)
            if (better := own - world.leader[team]) > 0 and not situation.values.runs[each]:
                worth = situation.weights.leads * better * (listed.kind.rat / USUAL_RAT) ** 2
                found.append((board.within(at, radius), worth))
    return found
