"""Leaders and who they command (2.3, 2.4)."""

from collections.abc import Iterable

from game.rules.events import LeaderReplaced
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

WORST_LEADER = 1


def _within_command(top: Tabletop, leader: TeamId, team: TeamId) -> bool:
    world = top.world
    return (
        world.on_table(leader)
        and top.board.distance(world.where(leader), world.where(team)) <= top.rules.ranges.command
    )


def counting(top: Tabletop, teams: Iterable[TeamId]) -> list[TeamId]:
    """Those that count towards their platoon's AP and its morale (3.2, 10.1)."""
    return [
        each for each in teams if top.rules.company.unarmed_teams_count or top.world.armed(each)
    ]


def in_command(top: Tabletop, team: TeamId) -> bool:
    platoon = top.world.teams[team].platoon
    if platoon is None:
        return False
    return _within_command(top, top.world.platoons[platoon].command_team, team)


def leader_modifier(top: Tabletop, team: TeamId) -> int:
    world = top.world
    listed = world.teams[team]
    platoon_leader = world.platoons[listed.platoon].command_team if listed.platoon else None
    best, reach = None, top.board.within(world.where(team), top.rules.ranges.command)
    for leader in (platoon_leader, world.companies[listed.side].commander):
        at = leader and world.position.get(world.aboard.get(leader, leader))
        if leader in world.leader and at and reach >> top.board.index[at] & 1:
            offered = (
                max(world.leader[leader], 0) if leader in world.state else world.leader[leader]
            )
            best = offered if best is None or offered < best else best
    return best or 0


def hand_over(top: Tabletop, gone: TeamId) -> None:
    """If the team that has gone led a platoon, the first team still on the table takes over."""
    world = top.world
    key = world.teams[gone].platoon
    if key is None or world.platoons[key].command_team != gone:
        return
    if heirs := world.present(world.platoons[key]):
        top.emit(LeaderReplaced(key, heirs[0], min(world.leader.get(gone, 0) + 1, WORST_LEADER)))
