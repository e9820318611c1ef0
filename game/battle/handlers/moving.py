"""The orders of the Movement phase, free moves and dodges (4, 8.4, 8.6, 11.6)."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.battle.choices import Choices, Group
from game.battle.decisions import (
    Agenda,
    MoveTeams,
    OfferCounter,
    OfferDodgeMove,
    OfferFreeMoves,
    Step,
)
from game.battle.handlers.checked_order import OCCUPIED, CheckedOrder, require_on_board, require_own
from game.battle.handlers.routes import route
from game.battle.orders import Clear, DigIn, Embark, Leave, Move, MovingOrder, StepDown
from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.rules import movement, works
from game.rules.action_points import FREE, affords, pay, price
from game.rules.events import Acted, Deed, Gait
from game.rules.fog.stopping import cut_short, stop_short
from game.rules.movement import allowance, destinations
from game.rules.refusal import PASSENGER, Refusal, refuse_if, require
from game.rules.tabletop import Tabletop
from game.world.components import Side, TeamId

NOT_ABOARD = Refusal("not_aboard", "This team isn't a passenger", "4.6")
NOT_THE_EDGE = Refusal("not_the_edge", "Leave from a hex of the marked edge", "11.6")
NO_LAST_STEP = Refusal("too_far", "This move has no movement left for the last step", "11.6")
NO_DOUBLE = Refusal("no_free_double", "A free move or a dodge can't be At the Double", "8.4")
ANOTHER_TEAM = Refusal("dodger", "The free move is for a team other than the dodger", "8.6")
NOT_THE_DODGER = Refusal("not_the_dodger", "Only the team that dodged makes this move", "8.6")
_GAITS = ((Gait.MOVE, False), (Gait.DOUBLE, True))


class _MoveOptions(Struct, frozen=True):
    """What a team in its hex could do with its move, wherever its friends stand."""

    moves: list[tuple[HexSet, Callable[[Hex], Move]]]
    """The reach of each gait, and what makes its order."""
    others: list[Group]


def list_moves(tabletop: Tabletop, decision: MoveTeams, choices: Choices) -> None:
    """The engine's busiest function: it runs again after each team's move."""
    world, move_cache, groups = tabletop.world, tabletop.move_cache, choices.groups
    free = tabletop.board.everywhere ^ tabletop.occupancy.occupied
    vehicles = _vehicles(tabletop, decision.side)
    beside_vehicles = {
        at for vehicle in vehicles for at in tabletop.board.neighbours[world.position[vehicle]]
    }
    for team in tabletop.occupancy.teams[decision.side]:
        if movement.why_no_move(tabletop, team):
            continue
        if not affords(tabletop, team, movement.move_price(tabletop, team)):
            continue
        if (at := world.position.get(team)) is None:
            _list_plain_moves(tabletop, team, choices)
            continue
        if (options := move_cache.get((team, at))) is None:
            options = move_cache[team, at] = _move_options(tabletop, team)
        for reach, make in options.moves:
            if hexes := reach & free:
                groups.append(Group(Move, team, hexes.bit_count(), hexes, make))
        groups += options.others
        if at in beside_vehicles:
            _list_boarding(tabletop, team, vehicles, choices)


def _move_options(tabletop: Tabletop, team: TeamId) -> _MoveOptions:
    moves: list[tuple[HexSet, Callable[[Hex], Move]]] = []
    digs = not movement.why_no_digging(tabletop, team)
    others = [Group(DigIn, team, 1, 0, DigIn(team))] if digs else []
    clears = tabletop.occupancy.works and not works.why_no_clearing(tabletop, team)
    if clears and (hexes := works.hexes_to_clear(tabletop, team)):
        others.append(Group(Clear, team, hexes.bit_count(), hexes, partial(Clear, team)))
    far_edge = movement.exit_hexes(tabletop, tabletop.world.teams[team].side)
    for gait, double in _GAITS[:1] if movement.why_no_double(tabletop, team) else _GAITS:
        reach = movement.reach(tabletop, team, gait).hexes
        moves.append((reach, partial(Move, team, double=double)))
        may_leave = reach & far_edge and not movement.why_no_leaving(tabletop, team)
        if may_leave and (exits := movement.exits(tabletop, team, gait)):
            make = partial(Leave, team, double=double)
            others.append(Group(Leave, team, exits.bit_count(), exits, make))
    return _MoveOptions(moves, others)


def _list_plain_moves(tabletop: Tabletop, team: TeamId, choices: Choices) -> None:
    if team in tabletop.world.aboard:
        hexes = destinations(tabletop, team, Gait.STEP_DOWN)
        choices.add_each(StepDown, team, hexes, partial(StepDown, team))
    else:
        choices.add_each(Move, team, destinations(tabletop, team), partial(Move, team))


def _vehicles(tabletop: Tabletop, side: Side) -> list[TeamId]:
    """A side's vehicles on the table that take passengers."""
    world = tabletop.world
    vehicles: list[TeamId] | None = tabletop.move_cache.get(side)
    if vehicles is None:
        vehicles = tabletop.move_cache[side] = [
            team
            for team in tabletop.occupancy.teams[side]
            if team in world.position and world.teams[team].kind.takes_passengers
        ]
    return vehicles


def _list_boarding(
    tabletop: Tabletop, team: TeamId, vehicles: list[TeamId], choices: Choices
) -> None:
    position = tabletop.world.position
    beside = tabletop.board.neighbours[position[team]]
    for vehicle in vehicles:
        if position[vehicle] in beside and not movement.why_no_boarding(tabletop, team, vehicle):
            choices.add(Embark(team, vehicle))


def _require_mover(tabletop: Tabletop, side: int, team: TeamId, *, free: bool = False) -> None:
    require_own(tabletop, side, team)
    refuse_if(movement.why_no_move(tabletop, team, free=free))


def _route_to_stop(
    tabletop: Tabletop, order: Move | StepDown, gait: Gait, points: int | None = None
) -> Path:
    require(order.to not in tabletop.occupancy.occupant, OCCUPIED)
    if isinstance(order, StepDown):
        require(order.team in tabletop.world.aboard, NOT_ABOARD)
        return route(tabletop, order.team, Gait.STEP_DOWN, 1, order.to)
    require(order.team not in tabletop.world.aboard, PASSENGER)
    points = allowance(tabletop, gait) if points is None else points
    return route(tabletop, order.team, gait, points, order.to, order.via)


def _gait(tabletop: Tabletop, order: Move | Leave) -> Gait:
    if not order.double:
        return Gait.MOVE
    refuse_if(movement.why_no_double(tabletop, order.team))
    return Gait.DOUBLE


def _set_off(
    tabletop: Tabletop, decision: MoveTeams, order: MovingOrder, path: Path, gait: Gait
) -> CheckedOrder:
    """Every kind of move is paid for alike, and then the enemy may answer it."""
    cost = price(tabletop, order.team, movement.move_price(tabletop, order.team))

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, order.team, cost)
        movement.order_platoon(tabletop, order.team)
        tabletop.emit(Acted(order.team, Deed.DOUBLE if gait is Gait.DOUBLE else Deed.MOVE))
        way, enemy = cut_short(tabletop, order.team, path, gait)
        return OfferCounter(1 - decision.side, order, way, gait, enemy), decision

    return CheckedOrder(cost, carry_out, path)


def move(tabletop: Tabletop, decision: MoveTeams, order: Move | StepDown) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team)
    gait = _gait(tabletop, order) if isinstance(order, Move) else Gait.STEP_DOWN
    return _set_off(tabletop, decision, order, _route_to_stop(tabletop, order, gait), gait)


def leave(tabletop: Tabletop, decision: MoveTeams, order: Leave) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team)
    refuse_if(movement.why_no_leaving(tabletop, order.team))
    require_on_board(tabletop, order.to)
    edge = movement.exit_hexes(tabletop, decision.side)
    require(tabletop.board.has(edge, order.to), NOT_THE_EDGE)
    gait = _gait(tabletop, order)
    points = movement.points_to_edge(tabletop, order.team, gait)
    require(points >= 0, NO_LAST_STEP)
    path = route(tabletop, order.team, gait, points, order.to, order.via)
    return _set_off(tabletop, decision, order, path, gait)


def dig_in(tabletop: Tabletop, decision: MoveTeams, order: DigIn) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team)
    refuse_if(movement.why_no_digging(tabletop, order.team))
    return _set_off(tabletop, decision, order, (tabletop.world.position[order.team],), Gait.MOVE)


def clear(tabletop: Tabletop, decision: MoveTeams, order: Clear) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team)
    refuse_if(works.why_no_clearing(tabletop, order.team))
    in_reach = works.hexes_to_clear(tabletop, order.team)
    require(tabletop.board.has(in_reach, order.at), works.NOTHING_TO_CLEAR)
    return _set_off(tabletop, decision, order, (tabletop.world.position[order.team],), Gait.MOVE)


def embark(tabletop: Tabletop, decision: MoveTeams, order: Embark) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team)
    require(order.vehicle in tabletop.world.position, movement.NO_SEATS)
    refuse_if(movement.why_no_boarding(tabletop, order.team, order.vehicle))
    path = (tabletop.world.position[order.team], tabletop.world.position[order.vehicle])
    return _set_off(tabletop, decision, order, path, Gait.MOVE)


def _walk(tabletop: Tabletop, team: TeamId, path: Path, gait: Gait) -> None:
    """A move that nobody may counter."""
    path, enemy = cut_short(tabletop, team, path, gait)
    if works.walk(tabletop, team, path, gait) and enemy:
        stop_short(tabletop, team, enemy, gait)


def list_free_moves(tabletop: Tabletop, decision: OfferFreeMoves, choices: Choices) -> None:
    for team in tabletop.occupancy.teams[decision.side]:
        able = team != decision.dodger and not movement.why_no_move(tabletop, team, free=True)
        if able and affords(tabletop, team, 0):
            _list_plain_moves(tabletop, team, choices)


def free_move(tabletop: Tabletop, decision: OfferFreeMoves, order: Move | StepDown) -> CheckedOrder:
    _require_mover(tabletop, decision.side, order.team, free=True)
    require(order.team != decision.dodger, ANOTHER_TEAM)
    require(isinstance(order, StepDown) or not order.double, NO_DOUBLE)
    path, cost = _route_to_stop(tabletop, order, Gait.FREE_MOVE), price(tabletop, order.team, 0)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        pay(tabletop, order.team, cost)
        tabletop.emit(Acted(order.team, Deed.FREE_MOVE))
        _walk(tabletop, order.team, path, Gait.FREE_MOVE)
        return (replace(decision, left=decision.left - 1),) if decision.left > 1 else ()

    return CheckedOrder(cost, carry_out, path)


def list_dodge_moves(tabletop: Tabletop, decision: OfferDodgeMove, choices: Choices) -> None:
    hexes = destinations(tabletop, decision.team, Gait.DODGE, decision.steps)
    choices.add_each(Move, decision.team, hexes, partial(Move, decision.team))


def dodge_move(tabletop: Tabletop, decision: OfferDodgeMove, order: Move) -> CheckedOrder:
    require(order.team == decision.team, NOT_THE_DODGER)
    require(not order.double, NO_DOUBLE)
    path = _route_to_stop(tabletop, order, Gait.DODGE, decision.steps)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        _walk(tabletop, order.team, path, Gait.DODGE)
        return ()

    return CheckedOrder(FREE, carry_out, path)
