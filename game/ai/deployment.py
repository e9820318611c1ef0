"""Set-up and arrivals: the edge, the reserve, the order of march and each team's hex (11)."""

from collections.abc import Iterable

from game.ai.player import Hint
from game.battle.decisions import PickEdge, PickPlatoon, PickReserves, PlaceTeams, PlaceWorks
from game.battle.orders import BringOn, ChooseEdge, HoldBack, Lay, Place
from game.battle.state_machine import Battle
from game.board.hexes import Hex, HexSet
from game.rules.concealment import hex_cover
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.rules.tabletop import Tabletop
from game.world.components import Platoon, Side, TeamId

SetUpDecision = PickEdge | PickReserves | PickPlatoon | PlaceTeams | PlaceWorks


def deploy(battle: Battle) -> Hint:
    """A plain, sound order for any decision of set-up."""
    decision, tabletop = battle.decision, battle.tabletop
    if isinstance(decision, PickEdge):
        homes, cover = tabletop.battlefield.homes, tabletop.battlefield.cover
        edge = max(
            tabletop.battlefield.edges, key=lambda edge: (homes[edge].half & cover).bit_count()
        )
        return Hint(ChooseEdge(edge), f"The {edge} half of the table has at least as much cover")
    if isinstance(decision, PickReserves):
        platoons = tabletop.world.platoons_of(decision.side)
        reserves = (order for order in battle.legal_orders() if isinstance(order, HoldBack))

        def missed(order: HoldBack) -> tuple[int, bool, list[tuple[bool, int]]]:
            urgencies = [_urgency(tabletop, platoons[key]) for key in order.reserve]
            return len(order.reserve), order.ambush is not None, sorted(urgencies, reverse=True)

        reason = "Hold back as few as you may, and start with your recce"
        return Hint(min(reserves, key=missed), reason)
    if isinstance(decision, PickPlatoon):
        waiting = [order.platoon for order in battle.legal_orders() if isinstance(order, BringOn)]
        key = max(waiting, key=lambda key: _urgency(tabletop, tabletop.world.platoons[key]))
        return Hint(BringOn(key), f"{tabletop.world.platoons[key].name} is needed most")
    group = battle.legal_orders().groups[0]
    team, hexes = group.team, tabletop.board.hexes(group.hexes)
    if team is None:
        at = max(hexes, key=lambda at: _works_worth(tabletop, decision.side, at))
        return Hint(Lay(at), "In front of your teams")
    at = max(hexes, key=lambda at: _hex_worth(tabletop, team, at))
    return Hint(Place(team, at), "Well forward, in what cover there is, and in command")


def _urgency(tabletop: Tabletop, platoon: Platoon) -> tuple[bool, int]:
    return platoon.recce, sum(tabletop.world.teams[team].kind.cost for team in platoon.teams)


def nearest_objective(tabletop: Tabletop, at: Hex, among: Iterable[ObjectiveState]) -> HexSet:
    """The hexes that claim the nearest of these objectives, or that lie round its quarry."""
    world, board, found = tabletop.world, tabletop.board, []
    for state in among:
        if state.open_ground:
            found.append((state.open_ground, tabletop.rules.ranges.claim))
        elif not state.settled:
            quarry = filter(world.on_table, world.quarry_of(state.objective))
            found += [(world.where(team), 2) for team in quarry]
    nearest = min(found, key=lambda aim: board.distance(at, aim[0]), default=None)
    return board.within(*nearest) if nearest else 0


def _works_worth(tabletop: Tabletop, side: Side, at: Hex) -> float:
    """How well a hex suits works: best three hexes from a friend, on the enemy's side of him."""
    board, friends = tabletop.board, tabletop.board.hexes(tabletop.occupancy.held[side])
    friend = min(friends, key=lambda near: board.distance(at, near), default=at)
    depth = tabletop.home(side).depth
    return depth[at] - depth[friend] - 3 * abs(board.distance(at, friend) - 3)


def _hex_worth(tabletop: Tabletop, team: TeamId, at: Hex) -> float:
    world, board, rules = tabletop.world, tabletop.board, tabletop.rules
    listed = world.teams[team]
    appeal = (
        tabletop.home(listed.side).depth[at] - 2.0 * rules.shifts.cover[hex_cover(tabletop, at)]
    )
    if objective := nearest_objective(tabletop, at, mission_of(world).objectives(tabletop)):
        rings = tabletop.battlefield.rings[objective]
        appeal -= 3 * next(far for far, ring in enumerate(rings) if board.has(ring, at))
    leader = world.platoons[listed.platoon].command_team if listed.platoon else team
    if world.on_table(leader):
        appeal -= 10 * max(0, board.distance(at, world.where(leader)) - rules.ranges.command)
    return appeal
