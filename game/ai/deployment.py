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
    decision, top = battle.decision, battle.top
    if isinstance(decision, PickEdge):
        edge = max(
            top.battlefield.edges,
            key=lambda its: (top.battlefield.homes[its].half & top.battlefield.cover).bit_count(),
        )
        return Hint(ChooseEdge(edge), f"The {edge} half of the table has at least as much cover")
    if isinstance(decision, PickReserves):
        platoons = top.world.platoons_of(decision.side)
        reserves = (order for order in battle.legal_orders() if isinstance(order, HoldBack))

        def missed(order: HoldBack) -> tuple[int, bool, list[tuple[bool, int]]]:
            urgencies = sorted(
                (_urgency(top, platoons[key]) for key in order.reserve), reverse=True
            )
            return len(order.reserve), order.ambush is not None, urgencies

        return Hint(
            min(reserves, key=missed), "Hold back as few as you may, and start with your recce"
        )
    if isinstance(decision, PickPlatoon):
        waiting = [order.platoon for order in battle.legal_orders() if isinstance(order, BringOn)]
        key = max(waiting, key=lambda key: _urgency(top, top.world.platoons[key]))
        return Hint(BringOn(key), f"{top.world.platoons[key].name} is needed most")
    group = battle.legal_orders().groups[0]
    if group.team is None:
        at = max(top.board.hexes(group.hexes), key=lambda at: _works_worth(top, decision.side, at))
        return Hint(Lay(at), "In front of your teams")
    team = group.team
    at = max(top.board.hexes(group.hexes), key=lambda at: _hex_worth(top, team, at))
    return Hint(Place(team, at), "Well forward, in what cover there is, and in command")


def _urgency(top: Tabletop, platoon: Platoon) -> tuple[bool, int]:
    return platoon.recce, sum(top.world.teams[team].kind.cost for team in platoon.teams)


def nearest_objective(top: Tabletop, at: Hex, among: Iterable[ObjectiveState]) -> HexSet:
    """Of those still open: the hexes that claim it, or that its platoon holds."""
    world, board, found = top.world, top.board, []
    for objective, *_ in among:
        if objective.ground:
            found.append((objective.ground, top.rules.ranges.claim))
        elif objective.quarry:
            found += [
                (world.where(team), 2) for team in world.present(world.platoons[objective.quarry])
            ]
    nearest = min(found, key=lambda its: board.distance(at, its[0]), default=None)
    return board.within(*nearest) if nearest else 0


def _works_worth(top: Tabletop, side: Side, at: Hex) -> float:
    """Three hexes from a friend, and on the enemy's side of him."""
    board, friends = top.board, top.board.hexes(top.occupancy.held[side])
    friend = min(friends, key=lambda its: board.distance(at, its), default=at)
    depth = top.home(side).depth
    return depth[at] - depth[friend] - 3 * abs(board.distance(at, friend) - 3)


def _hex_worth(top: Tabletop, team: TeamId, at: Hex) -> float:
    world, listed = top.world, top.world.teams[team]
    appeal = top.home(listed.side).depth[at] - 2.0 * top.rules.shifts.cover[hex_cover(top, at)]
    if objective := nearest_objective(top, at, mission_of(world).objectives(top)):
        away = next(
            far
            for far, ring in enumerate(top.battlefield.rings[objective])
            if top.board.has(ring, at)
        )
        appeal -= 3 * away
    leader = world.platoons[listed.platoon].command_team if listed.platoon else team
    if world.on_table(leader):
        appeal -= 10 * max(
            0, top.board.distance(at, world.where(leader)) - top.rules.ranges.command
        )
    return appeal
