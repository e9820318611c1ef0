"""Going round: where a team would put an enemy in a crossfire with its friends (6.3)."""

from typing import NamedTuple

from game.ai.officer.situation import Situation
from game.board.hexes import Hex, HexSet
from game.rules.crossfire import crossfire_friend, far_enough_round
from game.world.components import TeamId

WITHIN = 9
"""A team can get round an enemy in one move only from within this many hexes."""
MOST_TARGETS, MOST_FIRERS = 2, 3


class Flank(NamedTuple):
    target: Hex
    base: Hex
    """The hex of the best of the friends that cover the target."""
    field: HexSet
    """The hexes that have the target in sight and in range."""
    worth: float


def flanks_for(situation: Situation, team: TeamId) -> list[Flank]:
    """The flanks of the nearest enemies that friends cover, and that nobody has got round yet."""
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    longest, indirect = tabletop.battlefield.longest_shot[world.teams[team].kind.weapons]
    if indirect or not (situation.rules.shifts.crossfire and world.on_table(team)):
        return []
    here, found = world.where(team), []
    near = board.within(here, WITHIN) & tabletop.occupancy.held[1 - situation.side]
    if not near:
        return []
    contacts = [contact for contact in situation.threats.contacts if board.has(near, contact.at)]
    contacts.sort(key=lambda contact: board.distance(here, contact.at))
    for contact in contacts[:MOST_TARGETS]:
        if friends := [each for each in situation.covering(contact.at) if each != team]:
            base = max(friends, key=lambda each: world.teams[each].kind.rat)
            if not crossfire_friend(tabletop, base, contact.at, friends):
                worth = contact.exposed.mark.value.worth * (1 + min(len(friends), MOST_FIRERS))
                field = contact.sees & board.within(contact.at, longest)
                worth_added = situation.weights.crossfire * worth
                found.append(Flank(contact.at, world.position[base], field, worth_added))
    return found


def flanking(situation: Situation, flanks: list[Flank], index: int) -> float:
    """What the best of these flanks is worth to a team in the hex with this bit."""
    best, board, degrees = 0.0, situation.board, situation.rules.shifts.crossfire_degrees
    for target, base, field, worth in flanks:
        better = worth > best and field >> index & 1
        if better and far_enough_round(board, target, base, board.hex_at[index], degrees):
            best = worth
    return best
