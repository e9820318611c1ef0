"""The orders of set-up, reinforcement and ambush (11.1 to 11.4, 12.1)."""

from functools import partial
from itertools import combinations

from msgspec.structs import replace

from game.battle.choices import Choices
from game.battle.decisions import (
    Agenda,
    OfferAmbush,
    PickEdge,
    PickPlatoon,
    PickReserves,
    PlaceTeams,
    PlaceWorks,
    Step,
)
from game.battle.handlers.checked_order import (
    BURNING,
    OCCUPIED,
    CheckedOrder,
    no_footing,
    require_on_board,
)
from game.battle.orders import BringOn, ChooseEdge, HoldBack, Lay, Place, SpringAmbush
from game.battle.text.formatting import counted
from game.board.hexes import Hex, HexSet
from game.rules import reinforcements
from game.rules.action_points import FREE
from game.rules.ambush import ambush_room, command_posts, hiding_places
from game.rules.deployment import planned_area, room_for_works, set_down
from game.rules.events import (
    AmbushSprung,
    AnyEvent,
    Arrival,
    EdgeChosen,
    HeldBack,
    WorksLaid,
)
from game.rules.fog.stopping import nearest_legal
from game.rules.refusal import Refusal, RefusedError, require
from game.rules.reinforcements import (
    least_reserve,
    least_reserve_cost,
    needed_by,
    platoon_costs,
    posted,
    standing_room,
)
from game.rules.tabletop import Tabletop
from game.world.components import Posting, TeamId

NOT_LONG_EDGE = Refusal("not_a_long_edge", "A home edge is one of the long edges", "1.1")
NOT_YOUR_PLATOON = Refusal(
    "not_your_platoon", "Name each of your own platoons once at most", "11.1"
)
NONE_TO_PLACE = Refusal("none_to_place", "At least one platoon must be left to place", "11.1")
RECCE_AMBUSH = Refusal("recce_ambush", "A recce platoon can't lie in ambush", "11.1")
NOT_WAITING = Refusal("not_waiting", "That isn't waiting to come on now", "11.3")
NEEDED = Refusal("hex_needed", "That would leave no room for the rest of the platoon", "11.2")
LEADER_FIRST = Refusal("command_team_first", "Place the ambush's command team first", "11.4")
OWN_HALF = Refusal("not_own_half", "An ambush is placed in your own half", "11.4")
WATCHED = Refusal("watched", "An enemy sees that hex from too near for an ambush", "11.4")
IN_WORKS = Refusal("in_works", "That hex has wire or mines in it", "12.1")
OUT_OF_COMMAND = Refusal("out_of_command", "Every team of an ambush must be in command", "11.4")


def _free_order(event: AnyEvent, then: Agenda = ()) -> CheckedOrder:
    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        tabletop.emit(event)
        return then

    return CheckedOrder(FREE, carry_out)


def list_edges(tabletop: Tabletop, decision: PickEdge, choices: Choices) -> None:
    for edge in tabletop.battlefield.edges:
        choices.add(ChooseEdge(edge))


def choose_edge(tabletop: Tabletop, decision: PickEdge, order: ChooseEdge) -> CheckedOrder:
    require(order.edge in tabletop.battlefield.edges, NOT_LONG_EDGE)
    return _free_order(EdgeChosen(decision.side, order.edge))


def list_reserves(tabletop: Tabletop, decision: PickReserves, choices: Choices) -> None:
    platoons = tabletop.world.platoons_of(decision.side)
    costs = platoon_costs(tabletop, decision.side)
    least_cost = least_reserve_cost(tabletop, decision.side)
    for count in range(least_reserve(tabletop, decision.side), len(platoons)):
        for reserve in combinations(platoons, count):
            if sum(costs[key] for key in reserve) < least_cost:
                continue
            choices.add(HoldBack(reserve))
            for key, platoon in platoons.items() if count + 1 < len(platoons) else ():
                if key not in reserve and not platoon.recce:
                    choices.add(HoldBack(reserve, key))


def hold_back(tabletop: Tabletop, decision: PickReserves, order: HoldBack) -> CheckedOrder:
    side = decision.side
    platoons, least = tabletop.world.platoons_of(side), least_reserve(tabletop, side)
    held = order.reserve if order.ambush is None else (*order.reserve, order.ambush)
    require(len(platoons.keys() & held) == len(held), NOT_YOUR_PLATOON)
    reason = f"Hold at least {counted(least, 'platoon')} in reserve"
    require(len(order.reserve) >= least, Refusal("too_few_in_reserve", reason, "11.1"))
    require(len(held) < len(platoons), NONE_TO_PLACE)
    costs, least_cost = platoon_costs(tabletop, side), least_reserve_cost(tabletop, side)
    cost = sum(costs[key] for key in order.reserve)
    reason = f"The reserve must cost at least {least_cost}, and this one costs {cost}"
    require(cost >= least_cost, Refusal("reserve_too_cheap", reason, "11.1"))
    require(order.ambush is None or not platoons[order.ambush].recce, RECCE_AMBUSH)
    return _free_order(HeldBack(side, order.reserve, order.ambush))


def _waiting(tabletop: Tabletop, decision: PickPlatoon) -> list[str]:
    posting = Posting.WAITING if decision.arrival is Arrival.SET_UP else Posting.RESERVE
    return posted(tabletop, decision.side, posting)


def list_platoons(tabletop: Tabletop, decision: PickPlatoon, choices: Choices) -> None:
    for platoon in _waiting(tabletop, decision):
        choices.add(BringOn(platoon))


def bring_on(tabletop: Tabletop, decision: PickPlatoon, order: BringOn) -> CheckedOrder:
    require(order.platoon in _waiting(tabletop, decision), NOT_WAITING)

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        area = reinforcements.roll_area(tabletop, order.platoon)
        teams = tabletop.world.platoons[order.platoon].teams
        return (PlaceTeams(decision.side, teams, decision.arrival, area),) if area else ()

    return CheckedOrder(FREE, carry_out)


def _ambush_to_spring(tabletop: Tabletop, decision: OfferAmbush) -> str | None:
    for key in posted(tabletop, decision.side, Posting.AMBUSH):
        if command_posts(tabletop, tabletop.world.platoons[key]):
            return key
    return None


def list_ambush(tabletop: Tabletop, decision: OfferAmbush, choices: Choices) -> None:
    if _ambush_to_spring(tabletop, decision):
        choices.add(SpringAmbush())


def spring_ambush(tabletop: Tabletop, decision: OfferAmbush, order: SpringAmbush) -> CheckedOrder:
    key = _ambush_to_spring(tabletop, decision)
    if key is None:
        raise RefusedError(NOT_WAITING)
    placing = PlaceTeams(decision.side, tabletop.world.platoons[key].teams, Arrival.AMBUSH)
    return _free_order(AmbushSprung(key), (placing,))


def area_of(tabletop: Tabletop, decision: PlaceTeams) -> HexSet:
    """The hexes in which a platoon arrives. Not for a platoon in ambush."""
    if decision.area is None:
        return planned_area(tabletop, decision.teams)
    return tabletop.home(decision.side).areas[decision.area]


def room_for(tabletop: Tabletop, decision: PlaceTeams, team: TeamId) -> HexSet:
    """Where a team may be placed, so that the others still can be."""
    key = tabletop.world.teams[team].platoon
    if decision.arrival is Arrival.COMMANDER:
        return reinforcements.commander_room(tabletop, team)
    if key and decision.arrival is Arrival.AMBUSH:
        return ambush_room(tabletop, tabletop.world.platoons[key], team)
    area = area_of(tabletop, decision)
    others = [standing_room(tabletop, other) & area for other in decision.teams if other != team]
    return standing_room(tabletop, team) & area & ~needed_by(others)


def list_places(tabletop: Tabletop, decision: PlaceTeams, choices: Choices) -> None:
    for team in decision.teams:
        choices.add_each(Place, team, room_for(tabletop, decision, team), partial(Place, team))


def place(tabletop: Tabletop, decision: PlaceTeams, order: Place) -> CheckedOrder:
    require(order.team in decision.teams, NOT_WAITING)
    require_on_board(tabletop, order.at)
    if not tabletop.board.has(room := room_for(tabletop, decision, order.team), order.at):
        raise RefusedError(_why_no_room(tabletop, decision, order.team, order.at))
    rest = tuple(team for team in decision.teams if team != order.team)
    then = (replace(decision, teams=rest),) if rest else ()

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        at = order.at
        if tabletop.world.umpired:
            true_room = _true_room(tabletop, decision, order.team, room)
            at = nearest_legal(tabletop, decision.side, at, true_room)
        set_down(tabletop, order.team, at, decision.arrival)
        return then

    return CheckedOrder(FREE, carry_out)


def _true_room(tabletop: Tabletop, decision: PlaceTeams, team: TeamId, as_known: HexSet) -> HexSet:
    """An ambush must keep clear of unknown enemies, but needn't be hidden from them (14.2)."""
    if decision.arrival is Arrival.AMBUSH:
        return as_known & standing_room(tabletop, team) or standing_room(tabletop, team) or as_known
    return room_for(tabletop, decision, team)


def _why_no_room(tabletop: Tabletop, decision: PlaceTeams, team: TeamId, at: Hex) -> Refusal:
    board, listed = tabletop.board, tabletop.world.teams[team]
    if at in tabletop.occupancy.occupant:
        return OCCUPIED
    if at in tabletop.world.burning:
        return BURNING
    if board.has(tabletop.occupancy.works, at):
        return IN_WORKS
    if not board.has(tabletop.battlefield.pace[listed.kind.moves].footing, at):
        return no_footing(tabletop, team, at)
    if not board.has(standing_room(tabletop, team), at):
        clearance = tabletop.rules.mission.placing_clearance
        reason = f"Place teams more than {clearance} hexes from every enemy"
        return Refusal("too_near_enemy", reason, "11.2")
    if decision.arrival is Arrival.COMMANDER:
        return Refusal("outside_area", "Place the commander in one of your six areas", "11.1")
    if listed.platoon and decision.arrival is Arrival.AMBUSH:
        leader = tabletop.world.platoons[listed.platoon].command_team
        return _why_no_ambush(tabletop, team, leader, at)
    if board.has(area_of(tabletop, decision), at):
        return NEEDED
    if decision.area is None:
        return Refusal("outside_area", "Place it in the marked area", "12.1")
    return Refusal("outside_area", f"This platoon arrives in area {decision.area}", "11.2")


def _why_no_ambush(tabletop: Tabletop, team: TeamId, leader: TeamId, at: Hex) -> Refusal:
    world, board, side = tabletop.world, tabletop.board, tabletop.world.teams[team].side
    if not board.has(tabletop.home(side).half, at):
        return OWN_HALF
    if not board.has(hiding_places(tabletop, side), at):
        return WATCHED
    if team == leader:
        return NEEDED
    if not world.on_table(leader):
        return LEADER_FIRST
    in_command = board.distance(world.where(leader), at) <= tabletop.rules.ranges.command
    return NEEDED if in_command else OUT_OF_COMMAND


def list_works(tabletop: Tabletop, decision: PlaceWorks, choices: Choices) -> None:
    choices.add_each(Lay, None, room_for_works(tabletop, decision.side), Lay)


def lay(tabletop: Tabletop, decision: PlaceWorks, order: Lay) -> CheckedOrder:
    require_on_board(tabletop, order.at)
    require(order.at not in tabletop.occupancy.occupant, OCCUPIED)
    require(not tabletop.board.has(tabletop.occupancy.works, order.at), IN_WORKS)
    reason = (
        f"Place works on ground that men can cross, within {tabletop.rules.works.reach} hexes "
        "of where you deploy, and not where the enemy does"
    )
    room = room_for_works(tabletop, decision.side)
    require(tabletop.board.has(room, order.at), Refusal("outside_area", reason, "12.1"))
    then = (replace(decision, left=decision.left - 1),) if decision.left > 1 else ()

    def carry_out(tabletop: Tabletop, _: Step) -> Agenda:
        if room := room_for_works(tabletop, decision.side):
            at = nearest_legal(tabletop, decision.side, order.at, room)
            tabletop.emit(WorksLaid(decision.side, decision.feature, (at,)))
        return then

    return CheckedOrder(FREE, carry_out)
