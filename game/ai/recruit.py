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
"""The movement points of progress that a team gives up to end a move in cover."""
POINTS_WORTH_A_CHARGE = 2
SAFE_FROM_A_BARRAGE = 5
COUNTER_CHANCE = 0.5


class Recruit:
    """Follows rules of thumb. It never works out odds, and saves no action points."""

    def __init__(self, seed: int, suppression: bool = True) -> None:
        self._seed = seed
        self._suppression = suppression

    def choose(self, battle: Battle) -> o.AnyOrder:
        decision, tabletop = battle.decision, battle.tabletop
        if isinstance(decision, SetUpDecision):
            return deploy(battle).order
        choices = allowed(battle.legal_orders(), self._suppression)
        match decision:
            case d.OfferAmbush():
                return o.SpringAmbush()
            case d.MoveTeams():
                return _move(tabletop, choices) or o.EndPhase()
            case d.FireTeams():
                return _shell(tabletop, choices) or _shoot(tabletop, choices) or o.EndPhase()
            case d.ChargeTeams():
                return _charge(tabletop, choices) or _steady(choices) or o.EndPhase()
            case d.OfferCounter() if whim(self._seed, battle).random() < COUNTER_CHANCE:
                return _counter(choices) or o.Decline()
            case d.OfferFreeMoves():
                return _move(tabletop, choices) or o.Decline()
        return o.Decline()


def _move(tabletop: Tabletop, choices: Choices) -> o.AnyOrder | None:
    for order in choices.only(o.Leave):
        if isinstance(order, o.Leave) and not order.double:
            return order
    if stepping_down := choices.only(o.StepDown):
        return stepping_down[0]
    teams = tabletop.world.teams
    for team in sorted(choices.only(o.Move).teams(), key=lambda team: not teams[team].kind.recce):
        if hexes := _advance(tabletop, team):
            best = hexes & tabletop.battlefield.cover or hexes
            return o.Move(team, tabletop.board.hexes(best)[0])
    return None


def _advance(tabletop: Tabletop, team: TeamId) -> HexSet:
    """The hexes that take a team well on its way; none if it should stay where it is."""
    listed, occupancy = tabletop.world.teams[team], tabletop.occupancy
    side, here = listed.side, tabletop.board.index[tabletop.world.position[team]]
    goal = tabletop.home(1 - side).edge_hexes
    if mission_of(tabletop.world).objectives(tabletop):
        goal = _objective(tabletop, team)
        if not goal or tabletop.board.has(goal, tabletop.world.position[team]):
            return 0
    elif not listed.kind.recce:
        if _has_a_target(tabletop, team) or not listed.kind.weapons:
            return 0
        goal = tabletop.near_enemy(side, 2) or goal
    way = way_to(tabletop, listed.kind.moves, goal)
    reachable = movement.reach(tabletop, team, round_mines=True).hexes & ~occupancy.occupied
    best = way.nearest(reachable)
    if not best or way.cost(best.bit_length() - 1) >= way.cost(here):
        return 0
    return way.nearest(reachable, DETOUR_FOR_COVER) & tabletop.battlefield.cover or best


def _objective(tabletop: Tabletop, team: TeamId) -> HexSet:
    """The hexes of the nearest objective, preferring one that the side lacks. 0 to stay put."""
    world, side, at = tabletop.world, tabletop.world.teams[team].side, tabletop.world.position[team]
    states, kind = mission_of(world).objectives(tabletop), world.teams[team].kind
    wanted = [state for state in states if state.owner != side and not state.settled]
    if any(state.objective.way_out and state.objective.seeker == side for state in wanted):
        return movement.exit_hexes(tabletop, side)
    goes_in = wanted and can_claim(world, team) and kind.cq >= kind.rat
    if _has_a_target(tabletop, team) and not goes_in:
        return 0
    held = nearest_objective(tabletop, at, states)
    others = held & tabletop.occupancy.held[side] & ~tabletop.board.bit(at)
    if can_claim(world, team) and tabletop.board.has(held, at) and not others:
        return 0  # it is the only one there
    return nearest_objective(tabletop, at, wanted) or tabletop.board.around(held, 2)


def _shell(tabletop: Tabletop, choices: Choices) -> o.AnyOrder | None:
    """One barrage a turn, on any enemy that no friend is near."""
    side = tabletop.world.side
    if any(barrage.side == side for barrage in tabletop.world.barrages):
        return None
    clear = tabletop.occupancy.held[1 - side] & ~tabletop.near_enemy(1 - side, SAFE_FROM_A_BARRAGE)
    for group in choices.only(o.CallBarrage).groups:
        if group.team and group.hexes & clear:
            return o.CallBarrage(group.team, tabletop.board.hexes(group.hexes & clear)[0])
    return None


def _has_a_target(tabletop: Tabletop, team: TeamId) -> bool:
    weapons = (tabletop.rules.weapons[key] for key in tabletop.world.teams[team].kind.weapons)
    return any(
        he_fire.base_column(tabletop, weapon, target)
        for weapon in weapons
        for target in targeting.valid_targets(tabletop, team, weapon)
    )


def _shoot(tabletop: Tabletop, choices: Choices) -> o.AnyOrder | None:
    """Machine guns keep heads down; everyone else fires the best weapon at the nearest target."""
    world = tabletop.world
    for order in choices.only(o.Suppress):
        assert isinstance(order, o.Suppress)
        harms = he_fire.base_column(tabletop, tabletop.rules.weapons[order.weapon], order.target)
        if order.heavy and harms and not world.points(order.target):
            return order

    def appeal(shot: o.Fire) -> tuple[int, int]:
        column = he_fire.base_column(tabletop, tabletop.rules.weapons[shot.weapon], shot.target)
        return column, -tabletop.board.distance(world.where(shot.team), world.where(shot.target))

    shots = [order for order in choices.only(o.Fire) if isinstance(order, o.Fire)]
    return max(shots, key=appeal, default=None)


def _charge(tabletop: Tabletop, choices: Choices) -> o.AnyOrder | None:
    for order in choices.only(o.Charge):
        assert isinstance(order, o.Charge)
        shaken = tabletop.world.points(order.target) >= POINTS_WORTH_A_CHARGE
        if shaken and not tabletop.world.teams[order.team].kind.recce:
            return order
    return None


def _steady(choices: Choices) -> o.AnyOrder | None:
    steadying = choices.only(o.Steady)
    return steadying[0] if steadying else None


def _counter(choices: Choices) -> o.AnyOrder | None:
    shots = choices.only(o.DefensiveFire)
    return shots[0] if shots else None
