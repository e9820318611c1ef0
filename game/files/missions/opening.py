"""From a scenario to a draft that can be edited, and written out again as the same battle."""

from pathlib import Path

from msgspec.structs import replace

from game.battle.position import Position, SidePosition, TeamPosition
from game.board.hexes import Hex
from game.files.demos.validate import position_fault
from game.files.missions.briefings import BRIEFINGS
from game.files.missions.draft import Draft, Notes, SetUpDraft, SideDraft, Start, UnitDraft, stood
from game.files.missions.schema import USUAL_DEPLOYMENT
from game.files.problems import FileError
from game.files.scenario import Scenario, difficulty_of
from game.rules.battlefield import Battlefield
from game.rules.missions.stock import MissionName
from game.world.components import SIDES, Feature, Side, TeamId
from game.world.mission_plan import ARRIVAL_DEPTH, MissionPlan, SetUp, SidePlan
from game.world.objectives import COMMANDER
from game.world.store import World


def draft_of(scenario: Scenario, path: Path) -> Draft:
    """Every team stands on the table, so that it can be changed. Raises FileError."""
    battlefield, world = scenario.battlefield, scenario.companies()
    if not scenario.map_file and scenario.hex_map.name == scenario.name:
        # A sketch with no name takes its scenario's, whatever that becomes.
        battlefield = Battlefield(scenario.rules, replace(scenario.hex_map, name=""))
    first, second = (SidePlan(edge) for edge in battlefield.edges)
    plan = scenario.own_plan or MissionPlan(Position().turns, 0, (first, second), ())
    position = _position(scenario, world, plan)
    for side in SIDES:
        position = stood(battlefield, position, _places(battlefield, world, plan, side))
    if not all(laid.at or laid.aboard for laid in position.teams.values()):
        raise FileError(path, "", "the map has no room for all the teams at once", "Enlarge it.")
    if fault := position_fault(battlefield, position):
        raise FileError(path, "", f"it can't be laid out, as {fault.cause}", fault.mend)
    ours, theirs = (_side_draft(scenario, world, plan, side) for side in SIDES)
    mission = MissionName.PROBING_ATTACK if scenario.own_plan else scenario.mission
    turns = None if scenario.own_plan else scenario.own_turns
    notes = Notes(
        scenario.name, scenario.description, difficulty_of(path), mission, turns, (ours, theirs)
    )
    return Draft(battlefield, position, notes)


def _position(scenario: Scenario, world: World, plan: MissionPlan) -> Position:
    def laid(team: TeamId) -> TeamPosition:
        listed = world.teams[team]
        own = plan.sides[listed.side]
        return TeamPosition(
            listed.key, listed.side, own.position.get(team), own.aboard.get(team), listed.platoon,
            listed.platoon is None, listed.quality, world.leader.get(team, 0),
            own.suppressed.get(team, 0), name=listed.name,
        )  # fmt: skip

    set_ups = [_set_up(own.set_ups[0]) for own in plan.sides]
    first, second = (
        SidePosition(
            force.name, own.edge if plan.objectives else None, turn=1, nation=force.nation,
            barrages=own.barrages, smoke=own.smoke, deploy=own.deploy, dug_in=own.dug_in,
            works=set_up.to_place, arrivals={late.platoon: late.turn for late in own.arrivals},
        )
        for force, own, set_up in zip(scenario.forces, plan.sides, set_ups, strict=True)
    )  # fmt: skip
    wire, mines = (
        tuple(at for set_up in set_ups for at in set_up.laid.get(feature, ()))
        for feature in (Feature.WIRE, Feature.MINES)
    )
    return Position(
        {team: laid(team) for team in world.teams}, (first, second), plan.first,
        platoon_names={key: platoon.name for key, platoon in world.platoons.items()},
        attacker=plan.first, wire=wire, mines=mines, objectives=plan.objectives, turns=plan.turns,
        fog=scenario.fog,
    )  # fmt: skip


def _set_up(set_up: SetUp) -> SetUpDraft:
    laid = {key: given for key, given in set_up.works.items() if not isinstance(given, int)}
    counts = {key: given for key, given in set_up.works.items() if isinstance(given, int)}
    return SetUpDraft(set_up.position, laid, counts)


def _places(
    battlefield: Battlefield, world: World, plan: MissionPlan, side: Side
) -> dict[TeamId, tuple[Hex, ...]]:
    """Hexes for the teams that have none fixed: a platoon at a time, along where each starts."""
    own, places = plan.sides[side], dict[TeamId, tuple[Hex, ...]]()
    units = list(dict.fromkeys(map(world.platoon_teams, world.teams_of(side))))
    home = battlefield.homes[own.edge]
    for number, teams in enumerate(units):
        late = plan.arrival_of(world.teams[teams[0]].platoon)
        area = late.hexes if late else own.deploy or home.strip(USUAL_DEPLOYMENT)
        across = len({at.col for at in area}) >= len({at.row for at in area})
        along = sorted(area, key=lambda at: at if across else at[::-1])
        anchor = along[(2 * number + 1) * len(along) // (2 * len(units))]
        free = (team for team in teams if team not in own.position and team not in own.aboard)
        places |= dict.fromkeys(free, (anchor, *area))
    return places


def _side_draft(scenario: Scenario, world: World, plan: MissionPlan, side: Side) -> SideDraft:
    own, force, units = plan.sides[side], scenario.forces[side], dict[str, UnitDraft]()
    at_the_edge = scenario.battlefield.homes[own.edge].strip(ARRIVAL_DEPTH)
    for team in world.teams_of(side):
        key = world.teams[team].platoon
        if late := plan.arrival_of(key):
            unit = UnitDraft(Start.LATE, late.roll, () if late.hexes == at_the_edge else late.hexes)
        else:
            fixed = own.position.keys() & world.platoon_teams(team)
            unit = UnitDraft(Start.FIXED if fixed else Start.PLACED)
        units[key or COMMANDER] = unit
    briefing = scenario.briefings[side != plan.first]
    usual = BRIEFINGS.get(scenario.mission, ())
    return SideDraft(
        "" if briefing in usual else briefing, force.description, force.nation_name,
        scenario.budgets[side], own.secret, units, tuple(map(_set_up, own.set_ups)),
    )  # fmt: skip
