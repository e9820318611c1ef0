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
from game.battle.handlers.plan import OCCUPIED, Plan, require_on_board, require_own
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
NO_DOUBLE = Refusal("no_free_double", "A free move or a dodge can't be At the Double", "8.4")
ANOTHER_TEAM = Refusal("dodger", "The free move is for a team other than the dodger", "8.6")
NOT_THE_DODGER = Refusal("not_the_dodger", "Only the team that dodged makes this move", "8.6")
_GAITS = ((Gait.MOVE, False), (Gait.DOUBLE, True))


class _MoveOptions(Struct, frozen=True):
    """What a team in its hex could do with its move, wherever its friends stand."""

    moves: list[tuple[HexSet, Callable[[Hex], Move]]]
    """The reach of each gait, and what makes its order."""
    others: list[Group]


def list_moves(top: Tabletop, decision: MoveTeams, choices: Choices) -> None:
    """The engine's busiest function: it runs again after each team's move."""
    world, move_cache, groups = top.world, top.move_cache, choices.groups
    free = top.board.everywhere ^ top.occupancy.occupied
    vehicles = _vehicles(top, decision.side)
    beside_vehicles = {
        at for vehicle in vehicles for at in top.board.neighbours[world.position[vehicle]]
    }
    for team in top.occupancy.teams[decision.side]:
        if movement.why_no_move(top, team):
            continue
        if not affords(top, team, movement.move_price(top, team)):
            continue
        if (at := world.position.get(team)) is None:
            _list_plain_moves(top, team, choices)
            continue
        if (options := move_cache.get((team, at))) is None:
            options = move_cache[team, at] = _move_options(top, team)
        for reach, make in options.moves:
            if hexes := reach & free:
                groups.append(Group(Move, team, hexes.bit_count(), hexes, make))
        groups += options.others
        if at in beside_vehicles:
            _list_boarding(top, team, vehicles, choices)


def _move_options(top: Tabletop, team: TeamId) -> _MoveOptions:
    moves: list[tuple[HexSet, Callable[[Hex], Move]]] = []
    others = [] if movement.why_no_digging(top, team) else [Group(DigIn, team, 1, 0, DigIn(team))]
    clears = top.occupancy.works and not works.why_no_clearing(top, team)
    if clears and (hexes := works.hexes_to_clear(top, team)):
        others.append(Group(Clear, team, hexes.bit_count(), hexes, partial(Clear, team)))
    far_edge = movement.exit_hexes(top, top.world.teams[team].side)
    for gait, double in _GAITS[:1] if movement.why_no_double(top, team) else _GAITS:
        reach = movement.reach(top, team, gait).hexes
        moves.append((reach, partial(Move, team, double=double)))
        may_leave = reach & far_edge and not movement.why_no_leaving(top, team)
        if may_leave and (exits := movement.exits(top, team, gait)):
            make = partial(Leave, team, double=double)
            others.append(Group(Leave, team, exits.bit_count(), exits, make))
    return _MoveOptions(moves, others)


def _list_plain_moves(top: Tabletop, team: TeamId, choices: Choices) -> None:
    if team in top.world.aboard:
        hexes = destinations(top, team, Gait.STEP_DOWN)
        choices.add_each(StepDown, team, hexes, partial(StepDown, team))
    else:
        choices.add_each(Move, team, destinations(top, team), partial(Move, team))


def _vehicles(top: Tabletop, side: Side) -> list[TeamId]:
    """Those that take passengers."""
    world = top.world
    vehicles: list[TeamId] | None = top.move_cache.get(side)
    if vehicles is None:
        vehicles = top.move_cache[side] = [
            team
            for team in top.occupancy.teams[side]
            if team in world.position and world.teams[team].kind.takes_passengers
        ]
    return vehicles


def _list_boarding(top: Tabletop, team: TeamId, vehicles: list[TeamId], choices: Choices) -> None:
    position = top.world.position
    beside = top.board.neighbours[position[team]]
    for vehicle in vehicles:
        if position[vehicle] in beside and not movement.why_no_boarding(top, team, vehicle):
            choices.add(Embark(team, vehicle))


def _require_mover(top: Tabletop, side: int, team: TeamId, *, free: bool = False) -> None:
    require_own(top, side, team)
    refuse_if(movement.why_no_move(top, team, free=free))


def _route_to_stop(
    top: Tabletop, order: Move | StepDown, gait: Gait, points: int | None = None
) -> Path:
    require(order.to not in top.occupancy.occupant, OCCUPIED)
    if isinstance(order, StepDown):
        require(order.team in top.world.aboard, NOT_ABOARD)
        return route(top, order.team, Gait.STEP_DOWN, 1, order.to)
    require(order.team not in top.world.aboard, PASSENGER)
    points = allowance(top, gait) if points is None else points
    return route(top, order.team, gait, points, order.to, order.via)


def _gait(top: Tabletop, order: Move | Leave) -> Gait:
    if not order.double:
        return Gait.MOVE
    refuse_if(movement.why_no_double(top, order.team))
    return Gait.DOUBLE


def _set_off(
    top: Tabletop, decision: MoveTeams, order: MovingOrder, path: Path, gait: Gait
) -> Plan:
    """Every kind of move is paid for alike, and then the enemy may answer it."""
    cost = price(top, order.team, movement.move_price(top, order.team))

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, order.team, cost)
        movement.order_platoon(top, order.team)
        top.emit(Acted(order.team, Deed.DOUBLE if gait is Gait.DOUBLE else Deed.MOVE))
        way, enemy = cut_short(top, order.team, path, gait)
        return OfferCounter(1 - decision.side, order, way, gait, enemy), decision

    return Plan(cost, carry_out, path)


def move(top: Tabletop, decision: MoveTeams, order: Move | StepDown) -> Plan:
    _require_mover(top, decision.side, order.team)
    gait = _gait(top, order) if isinstance(order, Move) else Gait.STEP_DOWN
    return _set_off(top, decision, order, _route_to_stop(top, order, gait), gait)


def leave(top: Tabletop, decision: MoveTeams, order: Leave) -> Plan:
    _require_mover(top, decision.side, order.team)
    refuse_if(movement.why_no_leaving(top, order.team))
    require_on_board(top, order.to)
    require(top.board.has(movement.exit_hexes(top, decision.side), order.to), NOT_THE_EDGE)
    gait = _gait(top, order)
    points = movement.points_to_edge(top, order.team, gait)
    require(
        points >= 0, Refusal("too_far", "This move has no movement left for the last step", "11.6")
    )
    path = route(top, order.team, gait, points, order.to, order.via)
    return _set_off(top, decision, order, path, gait)


def dig_in(top: Tabletop, decision: MoveTeams, order: DigIn) -> Plan:
    _require_mover(top, decision.side, order.team)
    refuse_if(movement.why_no_digging(top, order.team))
    return _set_off(top, decision, order, (top.world.position[order.team],), Gait.MOVE)


def clear(top: Tabletop, decision: MoveTeams, order: Clear) -> Plan:
    _require_mover(top, decision.side, order.team)
    refuse_if(works.why_no_clearing(top, order.team))
    require(top.board.has(works.hexes_to_clear(top, order.team), order.at), works.NOTHING_TO_CLEAR)
    return _set_off(top, decision, order, (top.world.position[order.team],), Gait.MOVE)


def embark(top: Tabletop, decision: MoveTeams, order: Embark) -> Plan:
    _require_mover(top, decision.side, order.team)
    require(order.vehicle in top.world.position, movement.NO_SEATS)
    refuse_if(movement.why_no_boarding(top, order.team, order.vehicle))
    path = (top.world.position[order.team], top.world.position[order.vehicle])
    return _set_off(top, decision, order, path, Gait.MOVE)


def _walk(top: Tabletop, team: TeamId, path: Path, gait: Gait) -> None:
    """A move that nobody may counter."""
    path, enemy = cut_short(top, team, path, gait)
    if works.walk(top, team, path, gait) and enemy:
        stop_short(top, team, enemy, gait)


def list_free_moves(top: Tabletop, decision: OfferFreeMoves, choices: Choices) -> None:
    for team in top.occupancy.teams[decision.side]:
        able = team != decision.dodger and not movement.why_no_move(top, team, free=True)
        if able and affords(top, team, 0):
            _list_plain_moves(top, team, choices)


def free_move(top: Tabletop, decision: OfferFreeMoves, order: Move | StepDown) -> Plan:
    _require_mover(top, decision.side, order.team, free=True)
    require(order.team != decision.dodger, ANOTHER_TEAM)
    require(isinstance(order, StepDown) or not order.double, NO_DOUBLE)
    path, cost = _route_to_stop(top, order, Gait.FREE_MOVE), price(top, order.team, 0)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        pay(top, order.team, cost)
        top.emit(Acted(order.team, Deed.FREE_MOVE))
        _walk(top, order.team, path, Gait.FREE_MOVE)
        return (replace(decision, left=decision.left - 1),) if decision.left > 1 else ()

    return Plan(cost, carry_out, path)


def list_dodge_moves(top: Tabletop, decision: OfferDodgeMove, choices: Choices) -> None:
    hexes = destinations(top, decision.team, Gait.DODGE, decision.steps)
    choices.add_each(Move, decision.team, hexes, partial(Move, decision.team))


def dodge_move(top: Tabletop, decision: OfferDodgeMove, order: Move) -> Plan:
    require(order.team == decision.team, NOT_THE_DODGER)
    require(not order.double, NO_DOUBLE)
    path = _route_to_stop(top, order, Gait.DODGE, decision.steps)

    def carry_out(top: Tabletop, _: Step) -> Agenda:
        _walk(top, order.team, path, Gait.DODGE)
        return ()

    return Plan(FREE, carry_out, path)
