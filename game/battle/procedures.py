"""Every decision in one place: how its orders are listed, checked and carried out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.battle import decisions as d
from game.battle import orders as o
from game.battle.choices import Choices
from game.battle.handlers import calling, charging, countering, deploying, firing, moving, steadying
from game.battle.handlers.checked_order import CheckedOrder
from game.rules.tabletop import Tabletop


class Procedure(NamedTuple):
    waiting_for: str
    rule: str
    listers: tuple[Callable[[Tabletop, Any, Choices], None], ...]
    checkers: Mapping[type[o.Order], Callable[[Tabletop, Any, Any], CheckedOrder]]
    decline: Callable[[Tabletop, Any], d.Agenda] | None = None
    """An offer may be declined, and is declined unasked when it has no legal order."""


def _nothing(tabletop: Tabletop, decision: d.Decision) -> d.Agenda:
    return ()


_IN_ANY_PHASE: dict[type[o.Order], Callable[[Tabletop, Any, Any], CheckedOrder]] = {
    o.Steady: steadying.steady,
    o.EndPhase: steadying.end_phase,
}

PROCEDURES: dict[type[d.Step], Procedure] = {
    d.PickEdge: Procedure(
        "a choice of edge", "11.1", (deploying.list_edges,), {o.ChooseEdge: deploying.choose_edge}
    ),
    d.PickReserves: Procedure(
        "a choice of reserves",
        "11.1",
        (deploying.list_reserves,),
        {o.HoldBack: deploying.hold_back},
    ),
    d.PickPlatoon: Procedure(
        "a platoon to bring on", "11.3", (deploying.list_platoons,), {o.BringOn: deploying.bring_on}
    ),
    d.PlaceTeams: Procedure(
        "teams to be placed", "11.2", (deploying.list_places,), {o.Place: deploying.place}
    ),
    d.PlaceWorks: Procedure(
        "works to be placed", "12.1", (deploying.list_works,), {o.Lay: deploying.lay}, _nothing
    ),
    d.OfferAmbush: Procedure(
        "the ambush to be sprung or kept",
        "11.4",
        (deploying.list_ambush,),
        {o.SpringAmbush: deploying.spring_ambush},
        _nothing,
    ),
    d.MoveTeams: Procedure(
        "the orders of the Movement phase",
        "3.1",
        (moving.list_moves, steadying.list_shared),
        {
            o.Move: moving.move,
            o.StepDown: moving.move,
            o.Leave: moving.leave,
            o.DigIn: moving.dig_in,
            o.Clear: moving.clear,
            o.Embark: moving.embark,
            **_IN_ANY_PHASE,
        },
    ),
    d.FireTeams: Procedure(
        "the orders of the Fire phase",
        "3.1",
        (
            firing.list_shots,
            firing.list_area_fire,
            calling.list_calls,
            calling.list_smoke_rounds,
            steadying.list_shared,
        ),
        {
            o.Fire: firing.fire,
            o.Suppress: firing.suppress_or_drive,
            o.Drive: firing.suppress_or_drive,
            o.AreaFire: firing.fire_at_hex,
            o.CallBarrage: calling.call,
            o.CallSmoke: calling.call,
            o.FireSmoke: calling.fire_smoke,
            **_IN_ANY_PHASE,
        },
    ),
    d.ChargeTeams: Procedure(
        "the orders of the Assault phase",
        "3.1",
        (charging.list_charges, steadying.list_shared),
        {o.Charge: charging.charge, **_IN_ANY_PHASE},
    ),
    d.OfferCounter: Procedure(
        "a counter to the move",
        "3.5",
        (countering.list_counters,),
        {o.CounterFire: countering.counter, o.DefensiveFire: countering.counter},
        countering.let_it_pass,
    ),
    d.OfferDodge: Procedure(
        "the target to dodge or not",
        "8.6",
        (firing.list_dodge,),
        {o.Dodge: firing.dodge},
        firing.take_the_shot,
    ),
    d.OfferDodgeMove: Procedure(
        "the dodger's move",
        "8.6",
        (moving.list_dodge_moves,),
        {o.Move: moving.dodge_move},
        _nothing,
    ),
    d.OfferFreeMoves: Procedure(
        "a free move",
        "8.4",
        (moving.list_free_moves,),
        {o.Move: moving.free_move, o.StepDown: moving.free_move},
        _nothing,
    ),
}
