"""Leaders and who they command (2.3, 2.4)."""

from collections.abc import Iterable

from game.rules.events import LeaderReplaced
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

WORST_LEADER = 1


def _within_command(tabletop: Tabletop, leader: TeamId, team: TeamId) -> bool:
    world, radius = tabletop.world, tabletop.rules.ranges.command
    if not world.on_table(leader):
        return False
    return tabletop.board.distance(world.where(leader), world.where(team)) <= radius


def counting(tabletop: Tabletop, teams: Iterable[TeamId]) -> list[TeamId]:
    """The teams among these that count towards their platoon's AP and morale (3.2, 10.1)."""
    unarmed_count = tabletop.rules.company.unarmed_teams_count
    return [team for team in teams if unarmed_count or tabletop.world.armed(team)]


def in_command(tabletop: Tabletop, team: TeamId) -> bool:
    platoon = tabletop.world.teams[team].platoon
    if platoon is None:
        return False
    return _within_command(tabletop, tabletop.world.platoons[platoon].command_team, team)


def leader_modifier(tabletop: Tabletop, team: TeamId) -> int:
    world = tabletop.world
    listed = world.teams[team]
    platoon_leader = world.platoons[listed.platoon].command_team if listed.platoon else None
    best, reach = None, tabletop.board.within(world.where(team), tabletop.rules.ranges.command)
    for leader in (platoon_leader, world.companies[listed.side].commander):
        at = leader and world.position.get(world.aboard.get(leader, leader))
        if leader in world.leader and at and reach >> tabletop.board.index[at] & 1:
            modifier = world.leader[leader]
            offered = max(modifier, 0) if leader in world.state else modifier
            best = offered if best is None or offered < best else best
    return best or 0


def hand_over(tabletop: Tabletop, gone: TeamId) -> None:
    """If the team that has gone led a platoon, the first team still on the table takes over."""
    world = tabletop.world
    key = world.teams[gone].platoon
    if key is None or world.platoons[key].command_team != gone:
        return
    if heirs := world.present(world.platoons[key]):
        modifier = min(world.leader.get(gone, 0) + 1, WORST_LEADER)
        tabletop.emit(LeaderReplaced(key, heirs[0], modifier))
