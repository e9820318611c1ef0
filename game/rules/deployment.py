"""Setting up a mission with objectives: where teams and works may go (12.1)."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.board.hexes import Hex, HexSet
from game.board.terrain import Mobility
from game.rules.events import (
    Arrival,
    DugIn,
    Placed,
    PlacedAboard,
    SetUpRolled,
    StartedSuppressed,
    WorksLaid,
)
from game.rules.movement import why_no_digging
from game.rules.reinforcements import has_room, standing_room
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Platoon, Side, TeamId
from game.world.mission_plan import MissionPlan, SidePlan
from game.world.store import World


def give_plan(world: World, plan: MissionPlan) -> None:
    """Give a newly mustered world a mission's plan, and set its companies up to suit."""
    world.plan, world.smoke_rounds = plan, True
    for side, own in zip(SIDES, plan.sides, strict=True):
        world.companies[side] = replace(
            world.companies[side], edge=own.edge, on_the_march=not own.dug_in,
            barrages=own.barrages, smoke=own.smoke,
        )  # fmt: skip


def plan_of(world: World) -> MissionPlan:
    assert world.plan is not None
    return world.plan


def side_plan(world: World, side: Side) -> SidePlan:
    """A side's plan, in the set-up that the die has picked."""
    plan, number = plan_of(world).sides[side], world.companies[side].set_up
    return plan.set_up_as(number) if number else plan


def has_fixed_place(world: World, platoon: Platoon) -> bool:
    """Whether the mission says where a platoon stands, so that nobody has to place it."""
    if not world.plan:
        return False
    plan = side_plan(world, platoon.side)
    return all(team in plan.position or team in plan.aboard for team in platoon.teams)


def to_place(world: World, teams: Sequence[TeamId]) -> tuple[TeamId, ...]:
    """Those of these teams that are yet to be given a hex. Passengers come with their vehicles."""
    aboard = side_plan(world, world.teams[teams[0]].side).aboard
    return tuple(team for team in teams if not (world.on_table(team) or team in aboard))


def set_down(tabletop: Tabletop, team: TeamId, at: Hex, arrival: Arrival) -> None:
    """Place a team, with any passenger and any suppression that the mission gives them."""
    world = tabletop.world
    tabletop.emit(Placed(team, at, arrival))
    if not world.plan:
        return
    plan = side_plan(world, world.teams[team].side)
    passengers = [passenger for passenger, vehicle in plan.aboard.items() if vehicle == team]
    for passenger in passengers:
        tabletop.emit(PlacedAboard(passenger, team))
    for each in (team, *passengers):
        if points := plan.suppressed.get(each):
            tabletop.emit(StartedSuppressed(each, points))


def roll_for_set_up(tabletop: Tabletop, side: Side) -> None:
    """Each set-up has as many faces as the next. A face that is left over is rolled again."""
    count = len(side_plan(tabletop.world, side).set_ups)
    faces, dice = 6 // count, list[int]()
    while count > 1 and (not dice or dice[-1] > faces * count):
        dice.append(tabletop.dice.roll("set-up"))
    if dice:
        tabletop.emit(SetUpRolled(side, tuple(dice), (dice[-1] - 1) // faces))


def set_out(tabletop: Tabletop, side: Side) -> None:
    """Put on the table all that the mission fixes for a side."""
    plan = side_plan(tabletop.world, side)
    for team, at in plan.position.items():
        set_down(tabletop, team, at, Arrival.SET_UP)
    for feature, hexes in plan.works.items():
        if not isinstance(hexes, int):
            tabletop.emit(WorksLaid(side, feature, hexes))


def planned_area(tabletop: Tabletop, teams: Sequence[TeamId]) -> HexSet:
    """Where these teams of one platoon start or arrive, widened until they fit. 0 if never."""
    world, board, listed = tabletop.world, tabletop.board, tabletop.world.teams[teams[0]]
    arrival = plan_of(world).arrival_of(listed.platoon)
    area = board.set_of(arrival.hexes if arrival else side_plan(world, listed.side).deploy)
    rooms = [standing_room(tabletop, team) for team in teams]
    while not has_room([room & area for room in rooms]):
        if area == (area := board.around(area)):
            return 0
    return area


def room_for_works(tabletop: Tabletop, side: Side) -> HexSet:
    """Free hexes near where the side deploys, outside the enemy's ground."""
    world, board, occupancy = tabletop.world, tabletop.board, tabletop.occupancy
    ours, theirs = side_plan(world, side), side_plan(world, 1 - side)
    near = board.set_of(ours.deploy) | occupancy.held[side]
    kept_clear = board.set_of(theirs.deploy) | occupancy.occupied | occupancy.works
    for arrival in theirs.arrivals:
        kept_clear |= board.set_of(arrival.hexes)
    footing = tabletop.battlefield.pace[Mobility.FOOT].footing
    return board.around(near, tabletop.rules.works.reach) & footing & ~kept_clear


def dig_in_at_the_start(tabletop: Tabletop, side: Side) -> None:
    if side_plan(tabletop.world, side).dug_in:
        teams = tabletop.occupancy.teams[side]
        able = (team for team in teams if not why_no_digging(tabletop, team))
        if hexes := tuple(tabletop.world.position[team] for team in able):
            tabletop.emit(DugIn(side, hexes))
