"""The first battle's enemy. It keeps to the rules and the dice, but plays to teach."""

from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.ui.first_battle.suggestions import towards

_SHOTS_A_TURN = 2
_MOVES_A_TURN = 2
_KEEPS_AWAY = 3
_ENOUGH_POINTS = 2


def spar(battle: Battle) -> o.AnyOrder:
    """It moves in the open, to be countered, and suppresses, so that there are points to pay."""
    match battle.decision:
        case d.MoveTeams():
            return _move(battle) or o.EndPhase()
        case d.FireTeams():
            return _suppress(battle) or o.EndPhase()
        case d.ChargeTeams():
            return o.EndPhase()
    orders = battle.legal_orders()
    return o.Decline() if orders.only(o.Decline) else orders[0]


def _move(battle: Battle) -> o.AnyOrder | None:
    top, world, side = battle.top, battle.world, battle.decision.side
    if sum(world.done(team).had_move for team in top.occupancy.teams[side]) >= _MOVES_A_TURN:
        return None
    foes = (team for team in top.occupancy.teams[1 - side] if not world.teams[team].kind.recce)
    goal = top.board.around(top.board.set_of(map(world.where, foes)), _KEEPS_AWAY)
    movers = (
        team
        for team in battle.legal_orders().only(o.Move).teams()
        if world.teams[team].platoon and not world.points(team)
    )
    hindmost = sorted(movers, key=lambda team: top.home(side).depth[world.where(team)])
    return next(filter(None, (towards(battle, team, goal) for team in hindmost)), None)


def _suppress(battle: Battle) -> o.AnyOrder | None:
    world, own = battle.world, battle.top.occupancy.teams[battle.decision.side]
    if sum(world.done(team).fired for team in own) >= _SHOTS_A_TURN:
        return None
    shots = [
        order
        for order in battle.legal_orders().only(o.Suppress)
        if isinstance(order, o.Suppress)
        and not (world.teams[order.target].kind.recce or world.points(order.team))
        and world.points(order.target) < _ENOUGH_POINTS
    ]
    return max(shots, key=lambda shot: shot.heavy, default=None)
