"""Where an ambush may be placed (11.4)."""

from game.board.hexes import HexSet
from game.rules.reinforcements import has_room, needed_by, standing_room
from game.rules.tabletop import Tabletop
from game.world.components import Platoon, Side, TeamId


def hiding_places(top: Tabletop, side: Side) -> HexSet:
    """The hexes of a side's half that no enemy watches too closely."""
    world, board, mission = top.world, top.board, top.rules.mission
    places = top.home(side).half
    bare = ~(top.ground.cover | board.set_of(world.dug_in))
    for enemy in top.survey.teams[1 - side]:
        at = world.where(enemy)
        watched = board.within(at, mission.ambush_open_clearance) & bare
        if world.teams[enemy].kind.recce:
            watched |= board.within(at, mission.ambush_recce_clearance)
        places &= ~top.survey.sight.seen_from(at, watched & places)
    return places


def ambush_room(top: Tabletop, platoon: Platoon, team: TeamId) -> HexSet:
    """Where one team may go and leave room for the rest. The command team is placed first."""
    world, board, radius = top.world, top.board, top.rules.ranges.command
    hidden = hiding_places(top, platoon.side)
    room = standing_room(top, team) & hidden
    others = [
        standing_room(top, other) & hidden
        for other in platoon.teams
        if other != team and not world.on_table(other)
    ]
    if team == platoon.command_team:
        return board.set_of(
            at
            for at in board.hexes(room)
            if has_room([other & board.within(at, radius) & ~board.bit(at) for other in others])
        )
    if not world.on_table(platoon.command_team):
        return 0
    in_command = board.within(world.where(platoon.command_team), radius)
    return room & in_command & ~needed_by([other & in_command for other in others])
