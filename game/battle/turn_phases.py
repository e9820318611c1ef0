"""The order of play: set-up (11.1, 12.1), the five phases of a turn (3.1), and their routines."""

from collections.abc import Callable
from functools import cache

from game.battle.decisions import (
    Agenda,
    ChargeTeams,
    FireTeams,
    MoveTeams,
    OfferAmbush,
    PickEdge,
    PickPlatoon,
    PickReserves,
    PlaceTeams,
    PlaceWorks,
    Routine,
)
from game.rules import deployment, morale, reinforcements, support, suppression
from game.rules.action_points import roll_action_points
from game.rules.events import (
    AmbushLapsed,
    Arrival,
    BattleOpened,
    Contest,
    HeldBack,
    PhaseBegan,
    PlatoonArrived,
    TurnBegan,
    TurnEnded,
)
from game.rules.missions import mission_of
from game.rules.reinforcements import posted, roll_off
from game.rules.tabletop import Tabletop
from game.rules.tasks import Task
from game.world.components import SIDES, Ending, Phase, PlatoonId, Posting, Side
from game.world.store import World


@cache
def turn(side: Side) -> Agenda:
    return (
        Routine(side, Task.START),
        Routine(side, Task.COMPANY_MORALE),
        OfferAmbush(side),
        Routine(side, Task.REINFORCEMENTS),
        Routine(side, Task.ACTION_POINTS),
        Routine(side, Task.MOVEMENT),
        MoveTeams(side),
        Routine(side, Task.FIRE),
        FireTeams(side),
        Routine(side, Task.ASSAULT),
        ChargeTeams(side),
        Routine(side, Task.END),
    )


def agenda_from(world: World) -> Agenda:
    """What is to come for a world laid out in its phase. In Start, the side's next turn begins."""
    side, phase = world.side, world.phase
    if phase is Phase.SET_UP:
        return tuple(Routine(0, task) for task in mission_of(world).set_up)
    first = {
        Phase.START: Routine(side, Task.START),
        Phase.MOVEMENT: MoveTeams(side),
        Phase.FIRE: FireTeams(side),
        Phase.ASSAULT: ChargeTeams(side),
        Phase.END: Routine(side, Task.END),
    }[phase]
    return turn(side)[turn(side).index(first) :]


def _roll_for_edge(tabletop: Tabletop, _: Side) -> Agenda:
    higher = roll_off(tabletop, Contest.EDGE)
    choosing = (side for side in (higher, 1 - higher) if tabletop.world.platoons_of(side))
    return PickEdge(higher), *map(PickReserves, choosing)


def _roll_to_place(tabletop: Tabletop, _: Side) -> Agenda:
    lower = 1 - roll_off(tabletop, Contest.PLACING)
    if tabletop.world.fog:  # neither sees the other set up, so each does it in one go (14.1)
        tasks = (Task.NEXT_PLATOON, Task.COMMANDER)
        return tuple(Routine(side, task) for side in (lower, 1 - lower) for task in tasks)
    return (
        Routine(lower, Task.NEXT_PLATOON),
        Routine(lower, Task.COMMANDER),
        Routine(1 - lower, Task.COMMANDER),
    )


def _next_platoon(tabletop: Tabletop, side: Side) -> Agenda:
    by_turns = not tabletop.world.fog
    for placing in (side, 1 - side) if by_turns else (side,):
        if posted(tabletop, placing, Posting.WAITING):
            then = Routine(1 - placing if by_turns else placing, Task.NEXT_PLATOON)
            return PickPlatoon(placing, Arrival.SET_UP), then
    return ()


def _commander(tabletop: Tabletop, side: Side) -> Agenda:
    commander = tabletop.world.companies[side].commander
    if commander is None or not reinforcements.commander_room(tabletop, commander):
        return ()
    return (PlaceTeams(side, (commander,), Arrival.COMMANDER),)


def _roll_for_initiative(tabletop: Tabletop, _: Side) -> Agenda:
    attacker = roll_off(tabletop, Contest.INITIATIVE, tabletop.world.placed_last)
    return _open_battle(tabletop, attacker)


def _deploy(tabletop: Tabletop, _: Side) -> Agenda:
    first = deployment.plan_of(tabletop.world).first
    for side in SIDES:
        deployment.roll_for_set_up(tabletop, side)
        deployment.set_out(tabletop, side)
        if late := deployment.side_plan(tabletop.world, side).arrivals:
            tabletop.emit(HeldBack(side, tuple(each.platoon for each in late), None))
    return (
        Routine(1 - first, Task.DEPLOY_SIDE),
        Routine(first, Task.DEPLOY_SIDE),
        Routine(first, Task.OPEN_BATTLE),
    )


def _deploy_side(tabletop: Tabletop, side: Side) -> Agenda:
    """Deploy a side one platoon at a time, since each takes room from the next."""
    world, plan = tabletop.world, deployment.side_plan(tabletop.world, side)
    for key in posted(tabletop, side, Posting.WAITING):
        if placing := _bring_on(tabletop, key, Arrival.SET_UP):
            return *placing, Routine(side, Task.DEPLOY_SIDE)
    hq = world.companies[side].commander
    unplaced = hq and deployment.to_place(world, [hq]) and deployment.planned_area(tabletop, [hq])
    commander = [PlaceTeams(side, (hq,), Arrival.SET_UP)] if hq and unplaced else []
    counts = {feature: count for feature, count in plan.works.items() if isinstance(count, int)}
    works = [PlaceWorks(side, feature, count) for feature, count in counts.items() if count]
    return *commander, Routine(side, Task.DIG_IN), *works


def _bring_on(tabletop: Tabletop, key: PlatoonId, arrival: Arrival) -> Agenda:
    """Bring a platoon on as the mission's plan says. With no room anywhere, it stays off."""
    platoon = tabletop.world.platoons[key]
    teams = deployment.to_place(tabletop.world, platoon.teams)
    if teams and not deployment.planned_area(tabletop, teams):
        return ()
    tabletop.emit(PlatoonArrived(key, arrival))
    return (PlaceTeams(platoon.side, teams, arrival),) if teams else ()


def _dig_in(tabletop: Tabletop, side: Side) -> Agenda:
    deployment.dig_in_at_the_start(tabletop, side)
    return ()


def _open_battle(tabletop: Tabletop, attacker: Side) -> Agenda:
    tabletop.emit(BattleOpened(attacker, tabletop.rules.action_points.second_side_starts_with))
    return turn(attacker)


def _start(tabletop: Tabletop, side: Side) -> Agenda:
    tabletop.emit(TurnBegan(side, tabletop.world.companies[side].turn + 1))
    mission_of(tabletop.world).before_turn(tabletop)
    if not tabletop.world.result:
        morale.platoon_morale(tabletop, side)
    return ()


def _company_morale(tabletop: Tabletop, side: Side) -> Agenda:
    if not morale.company_holds(tabletop, side):
        mission_of(tabletop.world).end(tabletop, Ending.MORALE, side)
    return ()


def _reinforcements(tabletop: Tabletop, side: Side) -> Agenda:
    arriving = mission_of(tabletop.world).reinforcements(tabletop, side)
    for key in filter(None, arriving):
        if placing := _bring_on(tabletop, key, Arrival.REINFORCEMENT):
            return *placing, Routine(side, Task.REINFORCEMENTS)
    return (PickPlatoon(side, Arrival.REINFORCEMENT),) * arriving.count(None)


def _action_points(tabletop: Tabletop, side: Side) -> Agenda:
    roll_action_points(tabletop, side)
    if tabletop.world.companies[side].turn >= tabletop.rules.mission.ambush_last_turn:
        for platoon in posted(tabletop, side, Posting.AMBUSH):
            tabletop.emit(AmbushLapsed(platoon))
    return ()


def _movement(tabletop: Tabletop, side: Side) -> Agenda:
    tabletop.emit(PhaseBegan(side, Phase.MOVEMENT))
    suppression.keep_retreating(tabletop, side)
    return ()


def _fire(tabletop: Tabletop, side: Side) -> Agenda:
    tabletop.emit(PhaseBegan(side, Phase.FIRE))
    support.begin_fire_phase(tabletop, side)
    return ()


def _assault(tabletop: Tabletop, side: Side) -> Agenda:
    tabletop.emit(PhaseBegan(side, Phase.ASSAULT))
    return ()


def _end(tabletop: Tabletop, side: Side) -> Agenda:
    tabletop.emit(PhaseBegan(side, Phase.END))
    suppression.rally(tabletop, side)
    tabletop.emit(TurnEnded(side))
    mission_of(tabletop.world).after_turn(tabletop)
    return turn(1 - side)


ROUTINES: dict[Task, Callable[[Tabletop, Side], Agenda]] = {
    Task.ROLL_FOR_EDGE: _roll_for_edge,
    Task.ROLL_TO_PLACE: _roll_to_place,
    Task.NEXT_PLATOON: _next_platoon,
    Task.COMMANDER: _commander,
    Task.ROLL_FOR_INITIATIVE: _roll_for_initiative,
    Task.DEPLOY: _deploy,
    Task.DEPLOY_SIDE: _deploy_side,
    Task.DIG_IN: _dig_in,
    Task.OPEN_BATTLE: _open_battle,
    Task.START: _start,
    Task.COMPANY_MORALE: _company_morale,
    Task.REINFORCEMENTS: _reinforcements,
    Task.ACTION_POINTS: _action_points,
    Task.MOVEMENT: _movement,
    Task.FIRE: _fire,
    Task.ASSAULT: _assault,
    Task.END: _end,
}
