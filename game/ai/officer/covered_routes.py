"""Ways round the enemy's fields of fire: across the whole table, and within one move."""

from collections.abc import Iterator

from game.ai.officer.situation import Situation
from game.ai.officer.threat_map import HexValues
from game.board.hexes import HexSet
from game.board.paths import Reach
from game.rules.concealment import spotting_range
from game.world.components import TeamId

WATCHED, DEADLY = 1, 3
"""How many extra steps recce would take to avoid a hex under fire, and one under deadly fire."""
DEADLY_COLUMN = 8
NEAR_ENEMY = 4
"""Hexes this near an enemy count as watched, since he can move to see them."""
GRADES_OF_RISK = 3


def extra_costs(situation: Situation, team: TeamId) -> tuple[tuple[HexSet, int], ...]:
    """What crossing the enemy's fields of fire adds to a recce team's march."""
    tabletop, rules = situation.tabletop, situation.rules
    board, kind, watched, deadly = situation.board, situation.world.teams[team].kind, 0, 0
    bare = 0 if rules.ranges.recce_hides_in_the_open else ~tabletop.battlefield.cover
    for contact in situation.threats.contacts:
        if contact.exposed.likelihood < 0.5:
            continue
        revealing = bare | board.within(contact.at, spotting_range(tabletop, contact.team))
        for key in rules.teams[contact.exposed.mark.kind].weapons:
            weapon = rules.weapons[key]
            field = contact.sees & revealing & board.within(contact.at, weapon.range[1])
            watched |= field | board.within(contact.at, NEAR_ENEMY)
            if weapon.columns.get(kind.armour, 0) >= DEADLY_COLUMN:
                deadly |= field
    step = rules.movement.steps[kind.moves].open
    return (watched & ~deadly, WATCHED * step), (deadly, DEADLY * step)


def safest_first(reach: Reach, points: int, hex_values: HexValues) -> Iterator[tuple[float, Reach]]:
    """Ever larger parts of a move's reach, each with the worst counter that its paths must face."""
    start = reach.by_cost[0]
    risks = hex_values.counters_in(reach.hexes)
    least = risks.get(start.bit_length() - 1, 0)
    grades = sorted({least, *(risk for risk in risks.values() if risk > least)})
    stride = -(-(len(grades) - 1) // GRADES_OF_RISK) or 1
    for grade in grades[:-1:stride]:
        worse = sum(1 << index for index, risk in risks.items() if risk > grade)
        barred = tuple(each | worse for each in reach.barred)
        yield grade, reach.pace.flood(start, points, barred, reach.stops)
    yield grades[-1], reach
