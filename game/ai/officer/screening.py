"""Screening the home edge: where enemy recce will run, so that guns can be waiting for it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.distance_fields import distance_field
from game.ai.officer.attack_values import AttackValues
from game.ai.officer.contacts import Contact, view_from
from game.ai.officer.doctrine import Weights
from game.ai.officer.team_values import TeamValues
from game.board.hexes import Hex
from game.rules.concealment import hex_cover
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId

MOVES_AHEAD = 3


class Lane(NamedTuple):
    team: TeamId
    halts: tuple[Hex, ...]
    """Where each of its next moves would end, by the quickest way to our edge."""


def lanes_of(tabletop: Tabletop, side: Side, values: TeamValues) -> list[Lane]:
    """A lane for each enemy recce platoon on the table."""
    world, lanes = tabletop.world, {}
    for team in tabletop.occupancy.teams[1 - side]:
        if team in world.position and values.runs[team]:
            teams_of_platoon = world.teams[team].platoon or team
            if teams_of_platoon not in lanes:
                lanes[teams_of_platoon] = Lane(team, _halts(tabletop, side, team))
    return list(lanes.values())


def _halts(tabletop: Tabletop, side: Side, team: TeamId) -> tuple[Hex, ...]:
    board, impassable = tabletop.board, tabletop.occupancy.impassable
    edge = tabletop.home(side).edge_hexes
    pace = tabletop.battlefield.pace[tabletop.world.teams[team].kind.moves]
    way, at, halts = distance_field(pace, edge, impassable), tabletop.world.position[team], []
    for _ in range(MOVES_AHEAD):
        ahead = way.nearest(pace.reach(at, tabletop.rules.movement.points, impassable).hexes)
        if not ahead or board.has(edge, at):
            break
        start = at
        at = min(board.hexes(ahead), key=lambda end: board.distance(start, end))
        halts.append(at)
    return tuple(halts)


def expected_contacts(
    tabletop: Tabletop,
    contacts: Sequence[Contact],
    lanes: Sequence[Lane],
    weights: Weights,
    attacks: AttackValues,
) -> list[Contact]:
    """Each lane's team as it would stand at its next halts: something to aim at, not to fear."""
    by_team, expected = {contact.team: contact for contact in contacts}, []
    for team, halts in lanes:
        contact = by_team[team]
        for at in halts[:2]:
            (q, r), sees = tabletop.board.axial[at], view_from(tabletop, at, attacks.longest_range)
            cover = hex_cover(tabletop, at)
            exposed = attacks.exposed(contact.exposed.mark, cover, False, False, weights.lane)
            expected.append(
                replace(
                    contact, at=at, q=q, r=r, level=tabletop.board.cells[at].level, exposed=exposed,
                    sees=sees, covers=sees, readiness=0, counters=0,
                )
            )  # fmt: skip
    return expected
