"""The first battle's enemy. It keeps to the rules and the dice, but plays to teach."""

from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.board.hexes import Hex
from game.ui.first_battle.suggestions import bridge_post, towards

_SHOTS_A_TURN = 2
_ENOUGH_POINTS = 2
_BEAT = (Hex(11, 1), Hex(9, 1))


def spar(battle: Battle) -> o.AnyOrder:
    """The patrol paces in the open, to be countered. The post suppresses, and shakes off whatever
    suppression it is given, so that only a charge in the same turn can use it."""
    match battle.decision:
        case d.MoveTeams():
            return _steady(battle) or _pace(battle) or o.EndPhase()
        case d.FireTeams():
            return _suppress(battle) or o.EndPhase()
        case d.ChargeTeams():
            return o.EndPhase()
    orders = battle.legal_orders()
    return o.Decline() if orders.only(o.Decline) else orders[0]


def _steady(battle: Battle) -> o.AnyOrder | None:
    post = bridge_post(battle)
    legal = battle.legal_orders().only(o.Steady)
    orders = (order for order in legal if isinstance(order, o.Steady))
    return max(orders, key=lambda order: (order.team in post, order.points), default=None)


def _pace(battle: Battle) -> o.AnyOrder | None:
    """A move that takes the patrol to and fro along the far bank, clear of the road."""
    world, board, post = battle.world, battle.tabletop.board, bridge_post(battle)
    movers = battle.legal_orders().only(o.Move).teams()
    patrol = (team for team in movers if world.teams[team].platoon and team not in post)
    goal = board.bit(_BEAT[world.companies[battle.decision.side].turn % 2])
    return next(filter(None, (towards(battle, team, goal) for team in patrol)), None)


def _suppress(battle: Battle) -> o.AnyOrder | None:
    world, own = battle.world, battle.tabletop.occupancy.teams[battle.decision.side]
    if sum(world.done(team).fired for team in own) >= _SHOTS_A_TURN:
        return None
    shots = [
        order
        for order in battle.legal_orders().only(o.Suppress)
        if isinstance(order, o.Suppress)
        and not (world.teams[order.target].kind.recce or world.points(order.team))
        and world.points(order.target) < _ENOUGH_POINTS
    ]
    post = bridge_post(battle)
    return max(shots, key=lambda shot: (shot.team in post, shot.heavy), default=None)
