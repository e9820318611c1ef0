"""For each of the coach's cards, an order that fits the moment, or None if the card doesn't."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from game.ai.deployment import deploy
from game.ai.distance_fields import distance_field
from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.board.hexes import HexSet
from game.rules import movement
from game.rules.action_points import Cost
from game.rules.events import Arrival
from game.world.components import TeamId
from game.world.kinds import Trait

Suggestion = Callable[[Battle], o.AnyOrder | None]
O = TypeVar("O", bound=o.Order)  # noqa: E741

_CHARGING_DISTANCE = 2
_SOFT_ENOUGH = 6
_POST = "Bridge post"


def towards(battle: Battle, team: TeamId, goal: HexSet) -> o.Move | None:
    """A move that takes the team nearer these hexes, into cover if that costs nothing."""
    tabletop = battle.tabletop
    pace = tabletop.battlefield.pace[tabletop.world.teams[team].kind.moves]
    way = distance_field(pace, goal, tabletop.occupancy.impassable)
    best = way.nearest(movement.destinations(tabletop, team))
    here = tabletop.board.index[tabletop.world.where(team)]
    if not best or way.cost(best.bit_length() - 1) >= way.cost(here):
        return None
    order = o.Move(team, tabletop.board.hexes(best & tabletop.battlefield.cover or best)[0])
    return order if isinstance(battle.check(order), Cost) else None


def bridge_post(battle: Battle) -> list[TeamId]:
    return battle.world.present(battle.world.platoons[_POST])


def _legal(battle: Battle, kind: type[O]) -> list[O]:
    return [order for order in battle.legal_orders().only(kind) if isinstance(order, kind)]


def _spare(battle: Battle) -> int:
    """The AP that can be spent, and still leave enough for a charge and a counter."""
    prices = battle.tabletop.rules.action_points
    left = battle.world.companies[battle.decision.side].action_points
    return left - prices.charge - prices.counter


def _affordable(battle: Battle, orders: Iterable[O]) -> list[O]:
    costs = ((order, battle.check(order)) for order in orders)  # type: ignore[arg-type]
    spare = _spare(battle)
    return [order for order, cost in costs if isinstance(cost, Cost) and cost.total <= spare]


def _arriving(battle: Battle, *arrivals: Arrival) -> o.AnyOrder | None:
    decision = battle.decision
    due = isinstance(decision, d.PickPlatoon | d.PlaceTeams) and decision.arrival in arrivals
    return deploy(battle).order if due else None


def _movers(battle: Battle) -> list[TeamId]:
    moving = isinstance(battle.decision, d.MoveTeams)
    return battle.legal_orders().only(o.Move).teams() if moving else []


def _scout(battle: Battle) -> o.AnyOrder | None:
    edge = battle.tabletop.home(1 - battle.decision.side).edge_hexes
    scouts = (team for team in _movers(battle) if battle.world.teams[team].kind.recce)
    return next(filter(None, (towards(battle, team, edge) for team in scouts)), None)


def _stormer(battle: Battle, team: TeamId) -> bool:
    """Whether a team is fit to charge: it is no scout, machine gun or company commander."""
    listed, weapons = battle.world.teams[team], battle.tabletop.rules.weapons
    gun = any(Trait.MACHINE_GUN in weapons[key].traits for key in listed.kind.weapons)
    return bool(listed.platoon) and not (gun or listed.kind.recce)


def _advance(battle: Battle) -> o.AnyOrder | None:
    """A move towards the bridge post by a platoon's leader, so that the rest can follow."""
    board = battle.tabletop.board
    if not (post := board.set_of(map(battle.world.where, bridge_post(battle)))):
        return None
    goal = board.around(post, _CHARGING_DISTANCE)
    leaders = (t for t in _movers(battle) if t in battle.world.leader and _stormer(battle, t))
    moves = filter(None, (towards(battle, team, goal) for team in leaders))
    return next(iter(_affordable(battle, moves)), None)


def _steady(battle: Battle) -> o.AnyOrder | None:
    moving = isinstance(battle.decision, d.MoveTeams)
    orders = _legal(battle, o.Steady) if moving else []
    return min(orders, key=lambda order: order.points, default=None)


def _range(battle: Battle, team: TeamId, target: TeamId) -> int:
    return battle.tabletop.board.distance(battle.world.where(team), battle.world.where(target))


def _shots(battle: Battle, kind: type[O]) -> list[O]:
    """The affordable shots of this kind. Scouts don't fire, so that they stay hidden."""
    teams = battle.world.teams
    orders = _legal(battle, kind)
    return _affordable(battle, (order for order in orders if not teams[order.team].kind.recce))  # type: ignore[attr-defined]


def _fire(battle: Battle) -> o.AnyOrder | None:
    def awkwardness(shot: o.Fire) -> tuple[bool, int]:
        return not _stormer(battle, shot.team), _range(battle, shot.team, shot.target)

    return min(_shots(battle, o.Fire), key=awkwardness, default=None)


def _suppress(battle: Battle) -> o.AnyOrder | None:
    own = battle.tabletop.occupancy.teams[battle.decision.side]
    stormers = [team for team in own if _stormer(battle, team)]

    def awkwardness(shot: o.Suppress) -> tuple[int, int, bool]:
        near = min((_range(battle, team, shot.target) for team in stormers), default=0)
        return -battle.world.points(shot.target), near, not shot.heavy

    post = [team for team in bridge_post(battle) if battle.world.points(team) < _SOFT_ENOUGH]
    shots = (shot for shot in _shots(battle, o.Suppress) if shot.target in post)
    return min(shots, key=awkwardness, default=None)


def _keep(battle: Battle) -> o.AnyOrder | None:
    left = battle.world.companies[battle.decision.side].action_points
    firing = isinstance(battle.decision, d.FireTeams)
    return o.EndPhase() if firing and left >= battle.tabletop.rules.action_points.counter else None


def _reading(battle: Battle) -> o.AnyOrder | None:
    return o.EndPhase() if isinstance(battle.decision, d.MoveTeams | d.FireTeams) else None


def _counter(battle: Battle) -> o.AnyOrder | None:
    return next(iter(battle.legal_orders().only(o.Counter)), None)


def _charge(battle: Battle) -> o.AnyOrder | None:
    world = battle.world
    charges = (
        order
        for order in _legal(battle, o.Charge)
        if world.points(order.target) > 1 and not world.teams[order.team].kind.recce
    )
    return max(charges, key=lambda order: world.points(order.target), default=None)


def _leave(battle: Battle) -> o.AnyOrder | None:
    return next((order for order in _legal(battle, o.Leave) if not order.double), None)


SUGGESTIONS: dict[str, Suggestion] = {
    "place": lambda battle: _arriving(battle, Arrival.SET_UP),
    "reinforce": lambda battle: _arriving(battle, Arrival.REINFORCEMENT),
    "look": lambda battle: o.EndPhase() if isinstance(battle.decision, d.MoveTeams) else None,
    "move": lambda battle: _scout(battle) or _advance(battle),
    "pay_off": _steady,
    "platoon": _advance,
    "odds": _fire,
    "fire": _fire,
    "suppress": _suppress,
    "quality": _reading,
    "standing": _reading,
    "keep": _keep,
    "counter": _counter,
    "charge": _charge,
    "leave": _leave,
    "leave_too": _leave,
    "placing": lambda battle: _arriving(battle, *Arrival),
    "scout": _scout,
    "advance": _advance,
    "soften": _suppress,
    "press_on": _charge,
    "answer": lambda battle: next(iter(_legal(battle, o.Decline)), None),
    "carry_on": lambda battle: next(iter(_legal(battle, o.EndPhase)), None),
}
