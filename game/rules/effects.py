"""What each event does to the world. No rule is decided here: playing a battle's events on its
first world gives its last, whatever the rules have since become."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.fog import knowledge
from game.world.components import (
    BabyDie,
    Barrage,
    Feature,
    Phase,
    PlatoonId,
    Posting,
    Side,
    State,
    TeamId,
)
from game.world.store import World

E = TypeVar("E", bound=ev.Event)

_EFFECTS: dict[type[ev.Event], Callable[[World, Any], None]] = {}

CHANGES_POSITIONS = frozenset({
    ev.Placed, ev.Moved, ev.Boarded, ev.Left, ev.Lost, ev.CaughtFire, ev.WorksLaid, ev.SmokeLaid,
    ev.SmokeLifted, ev.WireFlattened, ev.ClearingRolled, ev.Sighted, ev.OutOfSight, ev.WorksSeen,
    ev.PlacedAboard,
})  # fmt: skip

_MARKS: dict[ev.Deed, dict[str, bool]] = {
    ev.Deed.MOVE: {"had_move": True, "moved": True},
    ev.Deed.DOUBLE: {"had_move": True, "moved": True, "doubled": True},
    ev.Deed.FIRE: {"fired": True},
    ev.Deed.CHARGE: {"charged": True},
    ev.Deed.COUNTER: {"countered": True, "fired": True},
    ev.Deed.DODGE: {"countered": True},
    ev.Deed.FREE_MOVE: {"had_free_move": True},
    ev.Deed.SURPRISE: {"surprise": True},
}


def apply(world: World, event: ev.Event) -> None:
    if effect := _EFFECTS.get(type(event)):
        effect(world, event)
    if world.fog:
        knowledge.apply(world, event)


def _effect(function: Callable[[World, E], None]) -> Callable[[World, E], None]:
    _EFFECTS[function.__annotations__["event"]] = function
    return function


def _mark(world: World, team: TeamId, **marks: bool) -> None:
    world.activity[team] = replace(world.done(team), **marks)


def _company(world: World, side: Side, **changes: object) -> None:
    world.companies[side] = replace(world.companies[side], **changes)


def _set_action_points(world: World, side: Side, total: int) -> None:
    if not world.secret(side):
        _company(world, side, action_points=total)


def _post(world: World, platoon: PlatoonId, posting: Posting) -> None:
    world.platoons[platoon] = replace(world.platoons[platoon], posting=posting)


def _set_points(world: World, team: TeamId, points: int) -> None:
    if points:
        world.baby_die[team] = BabyDie(points)
    else:
        world.baby_die.pop(team, None)


def _add_feature(world: World, feature: Feature, *hexes: Hex) -> None:
    world.set_feature(feature, world.features.get(feature, ()) + hexes)


def _remove_feature(world: World, feature: Feature, at: Hex) -> None:
    hexes = world.features.get(feature, ())
    world.set_feature(feature, tuple(each for each in hexes if each != at))


def _set_smoke(world: World, smoke: dict[Side, tuple[Hex, ...]]) -> None:
    world.smoke = smoke
    world.set_feature(Feature.SMOKE, tuple(sorted({*smoke.get(0, ()), *smoke.get(1, ())})))


def _with_one_more(
    fired: dict[TeamId, tuple[str, ...]], team: TeamId, weapon: str
) -> dict[TeamId, tuple[str, ...]]:
    return fired | {team: (*fired.get(team, ()), weapon)}


@_effect
def _edge_chosen(world: World, event: ev.EdgeChosen) -> None:
    _company(world, event.side, edge=event.edge)
    _company(world, 1 - event.side, edge=event.edge.opposite)


@_effect
def _held_back(world: World, event: ev.HeldBack) -> None:
    for platoon in event.reserve:
        _post(world, platoon, Posting.RESERVE)
    if event.ambush is not None:
        _post(world, event.ambush, Posting.AMBUSH)


@_effect
def _area_rolled(world: World, event: ev.AreaRolled) -> None:
    _post(world, event.platoon, Posting.COMMITTED if event.area else Posting.RESERVE)
    if event.area and not world.secret(1 - event.side):
        world.placed_last = event.side


@_effect
def _placed(world: World, event: ev.Placed) -> None:
    world.position[event.team] = event.at
    if event.arrival is ev.Arrival.REINFORCEMENT:
        _mark(world, event.team, **_MARKS[ev.Deed.MOVE])


@_effect
def _placed_aboard(world: World, event: ev.PlacedAboard) -> None:
    world.aboard[event.team] = event.vehicle
    if world.done(event.vehicle).moved:
        _mark(world, event.team, **_MARKS[ev.Deed.MOVE])


@_effect
def _started_suppressed(world: World, event: ev.StartedSuppressed) -> None:
    _set_points(world, event.team, event.points)


@_effect
def _set_up_rolled(world: World, event: ev.SetUpRolled) -> None:
    _company(world, event.side, set_up=event.number)


@_effect
def _arrival_rolled(world: World, event: ev.ArrivalRolled) -> None:
    if event.passed:
        _post(world, event.platoon, Posting.WAITING)


@_effect
def _ambush_sprung(world: World, event: ev.AmbushSprung) -> None:
    _post(world, event.platoon, Posting.COMMITTED)


@_effect
def _ambush_lapsed(world: World, event: ev.AmbushLapsed) -> None:
    _post(world, event.platoon, Posting.RESERVE)


@_effect
def _battle_opened(world: World, event: ev.BattleOpened) -> None:
    world.attacker = event.attacker
    _set_action_points(world, 1 - event.attacker, event.defender_action_points)


@_effect
def _turn_began(world: World, event: ev.TurnBegan) -> None:
    world.side, world.phase = event.side, Phase.START
    _company(world, event.side, turn=event.turn)
    _set_action_points(world, event.side, 0)
    world.activity = {
        team: done for team, done in world.activity.items() if world.teams[team].side != event.side
    }


@_effect
def _phase_began(world: World, event: ev.PhaseBegan) -> None:
    world.side, world.phase = event.side, event.phase


@_effect
def _turn_ended(world: World, event: ev.TurnEnded) -> None:
    _company(world, event.side, on_the_march=False)


@_effect
def _action_points_rolled(world: World, event: ev.ActionPointsRolled) -> None:
    _company(world, event.side, action_points=event.total)


@_effect
def _paid(world: World, event: ev.Paid) -> None:
    side = world.teams[event.team].side
    left = world.companies[side].action_points - event.action - event.points
    _set_action_points(world, side, left)
    if event.points:
        _set_points(world, event.team, world.points(event.team) - event.points)


@_effect
def _platoon_ordered(world: World, event: ev.PlatoonOrdered) -> None:
    for team in event.teams:
        _mark(world, team, ordered=True)


@_effect
def _acted(world: World, event: ev.Acted) -> None:
    _mark(world, event.team, **_MARKS[event.deed])


@_effect
def _attacked(world: World, event: ev.Attacked) -> None:
    _mark(world, event.team, attacked=True)


@_effect
def _moved(world: World, event: ev.Moved) -> None:
    world.aboard.pop(event.team, None)
    world.position[event.team] = event.path[-1]
    if not world.done(event.team).moved:
        _mark(world, event.team, moved=True)
    if passenger := world.passenger_of(event.team):
        doubled = event.gait is ev.Gait.DOUBLE or world.done(passenger).doubled
        _mark(world, passenger, moved=True, doubled=doubled)


@_effect
def _dig_in_rolled(world: World, event: ev.DigInRolled) -> None:
    if event.passed:
        _add_feature(world, Feature.FOXHOLES, event.at)


@_effect
def _boarded(world: World, event: ev.Boarded) -> None:
    del world.position[event.team]
    world.aboard[event.team] = event.vehicle


@_effect
def _left(world: World, event: ev.Left) -> None:
    for team in (event.team, event.passenger):
        if team is not None:
            world.take_off(team)
            world.fate[team] = event.fate


@_effect
def _caught_fire(world: World, event: ev.CaughtFire) -> None:
    _add_feature(world, Feature.FIRE, event.at)


@_effect
def _located(world: World, event: ev.Located) -> None:
    world.located += (event.team,)


@_effect
def _points_taken(world: World, event: ev.PointsTaken) -> None:
    _set_points(world, event.team, event.total)


@_effect
def _state_changed(world: World, event: ev.StateChanged) -> None:
    if event.state is State.STEADY:
        world.state.pop(event.team, None)
    else:
        world.state[event.team] = event.state


@_effect
def _lost(world: World, event: ev.Lost) -> None:
    world.take_off(event.team)
    world.fate[event.team] = event.fate
    if event.passenger is not None:
        del world.aboard[event.passenger]
        world.position[event.passenger] = event.at
        _mark(world, event.passenger, moved=True)


@_effect
def _leader_replaced(world: World, event: ev.LeaderReplaced) -> None:
    world.platoons[event.platoon] = replace(world.platoons[event.platoon], command_team=event.team)
    world.leader[event.team] = event.modifier


@_effect
def _recce_scored(world: World, event: ev.RecceScored) -> None:
    total = world.companies[event.side].recce_points + event.points
    _company(world, event.side, recce_points=total)
    if event.platoon is not None:
        _post(world, event.platoon, Posting.SCORED)


@_effect
def _platoon_arrived(world: World, event: ev.PlatoonArrived) -> None:
    _post(world, event.platoon, Posting.COMMITTED)


@_effect
def _dug_in(world: World, event: ev.DugIn) -> None:
    _add_feature(world, Feature.FOXHOLES, *event.hexes)


@_effect
def _works_laid(world: World, event: ev.WorksLaid) -> None:
    _add_feature(world, event.feature, *event.hexes)


@_effect
def _wire_flattened(world: World, event: ev.WireFlattened) -> None:
    _remove_feature(world, Feature.WIRE, event.at)


@_effect
def _clearing_rolled(world: World, event: ev.ClearingRolled) -> None:
    if event.passed:
        _remove_feature(world, event.feature, event.at)


@_effect
def _ammunition_spent(world: World, event: ev.AmmunitionSpent) -> None:
    world.shots_fired = _with_one_more(world.shots_fired, event.team, event.weapon)


@_effect
def _barrage_called(world: World, event: ev.BarrageCalled) -> None:
    _company(world, event.side, barrages=world.companies[event.side].barrages - 1)
    world.barrages += (Barrage(event.side, event.at),)


@_effect
def _barrage_landed(world: World, event: ev.BarrageLanded) -> None:
    place = world.barrages.index(Barrage(event.side, event.marked))
    world.barrages = world.barrages[:place] + world.barrages[place + 1 :]


@_effect
def _smoke_laid(world: World, event: ev.SmokeLaid) -> None:
    if event.weapon:
        world.smoke_fired = _with_one_more(world.smoke_fired, event.team, event.weapon)
    else:
        _company(world, event.side, smoke=world.companies[event.side].smoke - 1)
    _set_smoke(world, world.smoke | {event.side: world.smoke.get(event.side, ()) + event.hexes})


@_effect
def _smoke_lifted(world: World, event: ev.SmokeLifted) -> None:
    _set_smoke(world, {side: hexes for side, hexes in world.smoke.items() if side != event.side})


@_effect
def _objective_taken(world: World, event: ev.ObjectiveTaken) -> None:
    world.holders = world.holders | {event.objective: event.side}


@_effect
def _deadline_passed(world: World, event: ev.DeadlinePassed) -> None:
    if event.owner is not None:
        world.holders = world.holders | {event.objective: event.owner}


@_effect
def _exit_counted(world: World, event: ev.ExitCounted) -> None:
    world.exits = world.exits | {event.objective: world.exits.get(event.objective, 0) + 1}


@_effect
def _night_coming(world: World, event: ev.NightComing) -> None:
    world.nightfall = event.last_turn


@_effect
def _battle_ended(world: World, event: ev.BattleEnded) -> None:
    world.result = event.result
