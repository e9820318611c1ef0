"""Where an ambush may be placed (11.4)."""

from functools import reduce
from operator import and_

from game.board.hexes import HexSet, moved
from game.rules.concealment import hexes_with_cover
from game.rules.reinforcements import has_room, needed_by, standing_room
from game.rules.tabletop import Tabletop
from game.world.components import Platoon, Side, TeamId


def hiding_places(tabletop: Tabletop, side: Side) -> HexSet:
    """The hexes of a side's half that no enemy watches too closely."""
    world, board, mission = tabletop.world, tabletop.board, tabletop.rules.mission
    places = tabletop.home(side).half
    bare = ~hexes_with_cover(tabletop)
    for enemy in tabletop.occupancy.teams[1 - side]:
        at = world.where(enemy)
        watched = board.within(at, mission.ambush_open_clearance) & bare
        if world.teams[enemy].kind.recce:
            watched |= board.within(at, mission.ambush_recce_clearance)
        places &= ~tabletop.occupancy.sight.seen_from(at, watched & places)
    return places


def _rooms(tabletop: Tabletop, platoon: Platoon, team: TeamId) -> tuple[HexSet, list[HexSet]]:
    """Where a team could hide, and where each of the others still to be placed could."""
    hidden = hiding_places(tabletop, platoon.side)
    others = [each for each in platoon.teams if each != team and not tabletop.world.on_table(each)]
    room = standing_room(tabletop, team) & hidden
    return room, [standing_room(tabletop, each) & hidden for each in others]


def command_posts(tabletop: Tabletop, platoon: Platoon) -> HexSet:
    """The hexes in which the command team can hide with all the rest in command."""
    board, radius = tabletop.board, tabletop.rules.ranges.command
    room, others = _rooms(tabletop, platoon, platoon.command_team)
    # A hex needs no counting if all its neighbours would do for anyone, as most do on a large map.
    for_anyone, roomy = reduce(and_, others, room), room if radius and len(others) <= 6 else 0
    for shift in board.shifts:
        roomy &= moved(for_anyone, shift)
    return roomy | board.set_of(
        at
        for at in board.hexes(room & ~roomy)
        if has_room([other & board.within(at, radius) & ~board.bit(at) for other in others])
    )


def ambush_room(tabletop: Tabletop, platoon: Platoon, team: TeamId) -> HexSet:
    """Where one team may go and leave room for the rest. The command team is placed first."""
    if team == platoon.command_team:
        return command_posts(tabletop, platoon)
    if not tabletop.world.on_table(platoon.command_team):
        return 0
    room, others = _rooms(tabletop, platoon, team)
    post = tabletop.world.where(platoon.command_team)
    in_command = tabletop.board.within(post, tabletop.rules.ranges.command)
    found = room & in_command & ~needed_by([other & in_command for other in others])
    if found or not tabletop.world.fog:
        return found
    # An unknown enemy may have moved its leader to where the rest can't hide (14.2).
    return standing_room(tabletop, team) & in_command or standing_room(tabletop, team)
