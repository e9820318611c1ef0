"""`recruit`: advances, uses cover, shoots at what is nearest, and goes for what scores."""

from game.ai.deployment import SetUpDecision, deploy, nearest_objective
from game.ai.distance_fields import way_to
from game.ai.player import allowed, whim
from game.battle import decisions as d
from game.battle import orders as o
from game.battle.choices import Choices
from game.battle.state_machine import Battle
from game.board.hexes import HexSet
from game.rules import he_fire, movement, targeting
from game.rules.missions import mission_of
from game.rules.missions.objectives import can_claim
from game.rules.tabletop import Tabletop
from game.world.components import TeamId

DETOUR_FOR_COVER = 6
"""The movement points of progress that it gives up to end a move in cover."""
POINTS_WORTH_A_CHARGE = 2
SAFE_FROM_A_BARRAGE = 5
COUNTER_CHANCE = 0.5


class Recruit:
    """Follows rules of thumb. It never works out odds, and saves no action points."""

    def __init__(self, seed: int, suppression: bool = True) -> None:
        self._seed = seed
        self._suppression = suppression

    def choose(self, battle: Battle) -> o.AnyOrder:
        decision, top = battle.decision, battle.top
        if isinstance(decision, SetUpDecision):
            return deploy(battle).order
        choices = allowed(battle.legal_orders(), self._suppression)
        match decision:
            case d.OfferAmbush():
                return o.SpringAmbush()
            case d.MoveTeams():
                return _move(top, choices) or o.EndPhase()
            case d.FireTeams():
                return _shell(top, choices) or _shoot(top, choices) or o.EndPhase()
            case d.ChargeTeams():
                return _charge(top, choices) or _steady(choices) or o.EndPhase()
            case d.OfferCounter() if whim(self._seed, battle).random() < COUNTER_CHANCE:
                return _counter(top, choices) or o.Decline()
            case d.OfferFreeMoves():
                return _move(top, choices) or o.Decline()
        return o.Decline()


def _move(top: Tabletop, choices: Choices) -> o.AnyOrder | None:
    for order in choices.only(o.Leave):
        if isinstance(order, o.Leave) and not order.double:
            return order
    if stepping_down := choices.only(o.StepDown):
        return stepping_down[0]
    teams = top.world.teams
    for team in sorted(choices.only(o.Move).teams(), key=lambda team: not teams[team].kind.recce):
        if hexes := _advance(top, team):
            return o.Move(team, top.board.hexes(hexes & top.battlefield.cover or hexes)[0])
    return None


def _advance(top: Tabletop, team: TeamId) -> HexSet:
    """The hexes that take a team well on its way; none if it should stay where it is."""
    listed, occupancy = top.world.teams[team], top.occupancy
    side, here = listed.side, top.board.index[top.world.position[team]]
    goal = top.home(1 - side).edge_hexes
    if mission_of(top.world).objectives(top):
        goal = _objective(top, team)
        if not goal or top.board.has(goal, top.world.position[team]):
            return 0
    elif not listed.kind.recce:
        if _has_a_target(top, team) or not listed.kind.weapons:
            return 0
        goal = top.near_enemy(side, 2) or goal
    way = way_to(top, listed.kind.moves, goal)
    reachable = movement.reach(top, team, round_mines=True).hexes & ~occupancy.occupied
    best = way.nearest(reachable)
    if not best or way.cost(best.bit_length() - 1) >= way.cost(here):
        return 0
    return way.nearest(reachable, DETOUR_FOR_COVER) & top.battlefield.cover or best


def _objective(top: Tabletop, team: TeamId) -> HexSet:
    """The nearest that its side hasn't got, or else the nearest that it has. 0 to stay put."""
    world, side, at = top.world, top.world.teams[team].side, top.world.position[team]
    states, kind = mission_of(world).objectives(top), world.teams[team].kind
    wanted = [its for its in states if its.owner != side]
    if any(its.objective.way_out and its.objective.seeker == side for its in wanted):
        return movement.exit_hexes(top, side)
    goes_in = wanted and can_claim(world, team) and kind.cq >= kind.rat
    if _has_a_target(top, team) and not goes_in:
        return 0
    held = nearest_objective(top, at, states)
    if (
        can_claim(world, team)
        and top.board.has(held, at)
        and not held & top.occupancy.held[side] & ~top.board.bit(at)
    ):
        return 0  # it is the only one there
    return nearest_objective(top, at, wanted) or top.board.around(held, 2)


def _shell(top: Tabletop, choices: Choices) -> o.AnyOrder | None:
    """One barrage a turn, on any enemy that no friend is near."""
    side = top.world.side
    clear = top.occupancy.held[1 - side] & ~top.near_enemy(1 - side, SAFE_FROM_A_BARRAGE)
    for group in choices.only(o.CallBarrage).groups:
        if (
            group.team
            and group.hexes & clear
            and all(its.side != side for its in top.world.barrages)
        ):
            return o.CallBarrage(group.team, top.board.hexes(group.hexes & clear)[0])
    return None


def _has_a_target(top: Tabletop, team: TeamId) -> bool:
    weapons = (top.rules.weapons[key] for key in top.world.teams[team].kind.weapons)
    return any(
        he_fire.base_column(top, weapon, target)
        for weapon in weapons
        for target in targeting.valid_targets(top, team, weapon)
    )


def _shoot(top: Tabletop, choices: Choices) -> o.AnyOrder | None:
    """Machine guns keep heads down; everyone else fires the best weapon at the nearest target."""
    world = top.world
    for order in choices.only(o.Suppress):
        assert isinstance(order, o.Suppress)
        harms = he_fire.base_column(top, top.rules.weapons[order.weapon], order.target)
        if order.heavy and harms and not world.points(order.target):
            return order

    def appeal(shot: o.Fire) -> tuple[int, int]:
        column = he_fire.base_column(top, top.rules.weapons[shot.weapon], shot.target)
        return column, -top.board.distance(world.where(shot.team), world.where(shot.target))

    shots = [order for order in choices.only(o.Fire) if isinstance(order, o.Fire)]
    return max(shots, key=appeal, default=None)


def _charge(top: Tabletop, choices: Choices) -> o.AnyOrder | None:
    for order in choices.only(o.Charge):
        assert isinstance(order, o.Charge)
        shaken = top.world.points(order.target) >= POINTS_WORTH_A_CHARGE
        if shaken and not top.world.teams[order.team].kind.recce:
            return order
    return None


def _steady(choices: Choices) -> o.AnyOrder | None:
    steadying = choices.only(o.Steady)
    return steadying[0] if steadying else None


def _counter(top: Tabletop, choices: Choices) -> o.AnyOrder | None:
    shots = choices.only(o.DefensiveFire)
    return shots[0] if shots else None
