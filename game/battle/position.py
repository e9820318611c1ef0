"""A position written out by name, for demonstrations, the sandbox and tests."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.hex_map import COMPASS, Edge
from game.board.hexes import Hex
from game.rules.battlefield import Battlefield
from game.rules.deployment import side_plan
from game.world.components import (
    IDLE,
    SIDES,
    Activity,
    BabyDie,
    Barrage,
    Company,
    Fate,
    Feature,
    Phase,
    Platoon,
    PlatoonId,
    Posting,
    Side,
    State,
    Team,
    TeamId,
)
from game.world.fog import LEARNT_BY_SIGHT, Fog, Knowledge
from game.world.force import LeaderModifier, Quality
from game.world.mission_plan import ARRIVAL_DEPTH, LateArrival, MissionPlan, SidePlan
from game.world.nations import Nation
from game.world.objectives import AnyObjective
from game.world.store import World

SideNumber = Annotated[int, Meta(ge=0, le=1)]
Amount = Annotated[int, Meta(ge=0, le=99)]


class Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class TeamPosition(Written, frozen=True):
    kind: str
    side: SideNumber = 0
    at: Hex | None = None
    aboard: TeamId | None = None
    platoon: PlatoonId | None = None
    """Left out, the team is a platoon by itself. A platoon's first team in play commands it."""
    commander: bool = False
    quality: Quality = 4
    leader: LeaderModifier = 0
    """The leader's modifier, which counts only for a command team."""
    points: Annotated[int, Meta(ge=0, le=12)] = 0
    state: State = State.STEADY
    located: bool = False
    fate: Fate | None = None
    done: Activity = IDLE
    name: str = ""


class SidePosition(Written, frozen=True):
    name: str = ""
    """Left out, the side is named after its edge."""
    edge: Edge | None = None
    action_points: Amount = 10
    turn: Amount = 2
    recce_points: Amount = 0
    on_the_march: bool = False
    first_platoon: Annotated[int, Meta(ge=1, le=99)] = 1
    """The number on its first platoon's counters; the others follow."""
    nation: Nation | None = None
    barrages: Amount = 0
    smoke: Amount = 0
    """`barrages` and `smoke` are how many calls of each the side has left."""
    barrages_at: tuple[Hex, ...] = ()
    smoke_at: tuple[Hex, ...] = ()
    deploy: tuple[Hex, ...] = ()
    """Where the side sets up, in a mission with objectives."""
    dug_in: bool = False
    works: dict[Feature, Amount] = {}
    """How many hexes of wire and of mines the side places in set-up."""
    arrivals: dict[PlatoonId, Amount] = {}
    """The turn in which each late platoon comes on, in a mission with objectives."""


class Position(Written, frozen=True):
    teams: dict[TeamId, TeamPosition] = {}
    sides: tuple[SidePosition, SidePosition] = (SidePosition(), SidePosition())
    side: SideNumber = 0
    phase: Phase = Phase.MOVEMENT
    """In `start` the side's next turn begins; in `set_up`, the battle does."""
    ambush: tuple[PlatoonId, ...] = ()
    """Platoons in ambush. Any other with no team on the table or out of play is in reserve."""
    burning: tuple[Hex, ...] = ()
    dug_in: tuple[Hex, ...] = ()
    platoon_names: dict[PlatoonId, str] = {}
    attacker: SideNumber | None = None
    wire: tuple[Hex, ...] = ()
    mines: tuple[Hex, ...] = ()
    smoke_rounds: bool = False
    objectives: tuple[AnyObjective, ...] = ()
    """With no objectives, the mission is Probing Attack."""
    turns: Annotated[int, Meta(ge=1, le=99)] = 10
    holders: dict[int, SideNumber] = {}
    exits: dict[int, Amount] = {}
    fog: bool = False
    """Under fog, each side begins knowing all wire, and the mines and foxholes in its own half."""


def lay_out(battlefield: Battlefield, position: Position) -> World:
    sides = list(zip(SIDES, position.sides, strict=True))
    features = {
        Feature.FIRE: position.burning,
        Feature.FOXHOLES: position.dug_in,
        Feature.SMOKE: tuple(sorted({at for _, written in sides for at in written.smoke_at})),
        Feature.WIRE: position.wire,
        Feature.MINES: position.mines,
    }
    world = World(
        [_company(battlefield, position, side) for side in SIDES],
        side=position.side,
        phase=position.phase,
        features={feature: hexes for feature, hexes in features.items() if hexes},
        attacker=position.attacker,
        located=tuple(team for team, written in position.teams.items() if written.located),
        holders=position.holders,
        exits=position.exits,
        barrages=tuple(Barrage(side, at) for side, written in sides for at in written.barrages_at),
        smoke={side: written.smoke_at for side, written in sides if written.smoke_at},
        smoke_rounds=position.smoke_rounds or bool(position.objectives),
    )
    members: dict[PlatoonId, list[TeamId]] = {}
    for team, written in position.teams.items():
        platoon = None if written.commander else written.platoon or team
        kind = battlefield.rules.teams[written.kind]
        world.teams[team] = Team(
            written.side, platoon, written.kind, kind, written.quality, written.name
        )
        _set_out(world, team, written)
        if platoon is None:
            world.leader[team] = written.leader
        else:
            members.setdefault(platoon, []).append(team)
    for key, teams in members.items():
        _form_platoon(world, position, key, teams)
    if position.objectives:
        first, second = (_side_plan(battlefield, world, position, side) for side in SIDES)
        first_side = position.attacker or 0
        world.plan = MissionPlan(position.turns, first_side, (first, second), position.objectives)
    if position.fog:
        first_knows, second_knows = (_first_knowledge(battlefield, world, side) for side in SIDES)
        world.fog = Fog((first_knows, second_knows))
    return world


def _first_knowledge(battlefield: Battlefield, world: World, side: Side) -> Knowledge:
    half, has = battlefield.homes[world.companies[side].edge].half, battlefield.board.has
    known = {
        feature: tuple(at for at in hexes if feature is Feature.WIRE or has(half, at))
        for feature, hexes in world.features.items()
        if feature in LEARNT_BY_SIGHT
    }
    return Knowledge(features={feature: hexes for feature, hexes in known.items() if hexes})


def _side_plan(battlefield: Battlefield, world: World, position: Position, side: Side) -> SidePlan:
    """A platoon in reserve with no turn of its own comes on in the next."""
    written, edge = position.sides[side], world.companies[side].edge
    at_edge = battlefield.homes[edge].strip(ARRIVAL_DEPTH)
    arrivals = tuple(
        LateArrival(key, written.arrivals.get(key, 1), at_edge)
        for key, platoon in world.platoons_of(side).items()
        if key in written.arrivals or platoon.posting is Posting.RESERVE
    )
    deploy = written.deploy or at_edge
    return SidePlan(edge, deploy, written.dug_in, {}, arrivals, {**written.works})


def _company(battlefield: Battlefield, position: Position, side: Side) -> Company:
    written, other = position.sides[side], position.sides[1 - side]
    commanders = (
        team for team, laid in position.teams.items() if laid.commander and laid.side == side
    )
    edge = written.edge or (other.edge.opposite if other.edge else battlefield.edges[side])
    return Company(
        written.name or COMPASS[edge],
        next(commanders, None),
        edge,
        written.action_points,
        0 if position.phase is Phase.SET_UP else written.turn,
        written.recce_points,
        written.on_the_march or (position.phase is Phase.SET_UP and not written.dug_in),
        written.nation,
        written.barrages,
        written.smoke,
    )


def _set_out(world: World, team: TeamId, written: TeamPosition) -> None:
    if written.fate:
        world.fate[team] = written.fate
        return
    if written.aboard:
        world.aboard[team] = written.aboard
    elif written.at:
        world.position[team] = written.at
    if written.points:
        world.baby_die[team] = BabyDie(written.points)
    if written.state is not State.STEADY:
        world.state[team] = written.state
    if written.done != IDLE:
        world.activity[team] = written.done


def _form_platoon(world: World, position: Position, key: PlatoonId, teams: list[TeamId]) -> None:
    leader = next((team for team in teams if team not in world.fate), teams[0])
    world.leader[leader] = position.teams[leader].leader
    listed = world.teams[leader]
    if any(world.on_table(team) or team in world.fate for team in teams):
        gone = all(team in world.fate for team in teams) and not all(map(world.destroyed, teams))
        posting = Posting.SCORED if gone else Posting.COMMITTED
    elif position.phase is Phase.SET_UP:
        posting = Posting.WAITING
    else:
        posting = Posting.AMBUSH if key in position.ambush else Posting.RESERVE
    number = len(world.platoons_of(listed.side)) + position.sides[listed.side].first_platoon
    name = position.platoon_names.get(key, key)
    world.platoons[key] = Platoon(
        name, listed.side, number, tuple(teams), leader, listed.kind.recce, posting
    )


def position_of(world: World) -> Position:
    """Write a world out as a position. Set-up or a Start phase will begin afresh from it."""
    platoons = world.platoons.items()
    position = Position(
        {team: _written_team(world, team) for team in world.teams},
        (_written_side(world, 0), _written_side(world, 1)),
        world.side,
        world.phase,
        tuple(key for key, platoon in platoons if platoon.posting is Posting.AMBUSH),
        world.burning,
        world.dug_in,
        {key: platoon.name for key, platoon in platoons if platoon.name != key},
        world.attacker,
        world.features.get(Feature.WIRE, ()),
        world.mines,
        world.smoke_rounds,
        fog=bool(world.fog),
    )
    if not (plan := world.plan):
        return position
    return replace(
        position, objectives=plan.objectives, turns=plan.turns, attacker=plan.first,
        holders=world.holders, exits=world.exits,
    )  # fmt: skip


def _written_side(world: World, side: Side) -> SidePosition:
    company = world.companies[side]
    begun = world.phase is Phase.START and world.side == side
    written = SidePosition(
        company.name,
        company.edge,
        company.action_points,
        max(0, company.turn - begun),
        company.recce_points,
        company.on_the_march,
        min((platoon.number for platoon in world.platoons_of(side).values()), default=1),
        company.nation,
        company.barrages,
        company.smoke,
        tuple(barrage.at for barrage in world.barrages if barrage.side == side),
        world.smoke.get(side, ()),
    )
    if not world.plan:
        return written
    plan, to_deploy = side_plan(world, side), world.phase is Phase.SET_UP
    return replace(
        written,
        deploy=plan.deploy if to_deploy else (),
        dug_in=plan.dug_in,
        works={key: n for key, n in plan.works.items() if isinstance(n, int) and to_deploy},
        arrivals={arrival.platoon: arrival.turn for arrival in plan.arrivals},
    )


def _written_team(world: World, team: TeamId) -> TeamPosition:
    listed = world.teams[team]
    return TeamPosition(
        listed.key,
        listed.side,
        at=None if world.phase is Phase.SET_UP else world.position.get(team),
        aboard=world.aboard.get(team),
        platoon=None if listed.platoon == team else listed.platoon,
        commander=listed.platoon is None,
        quality=listed.quality,
        leader=world.leader.get(team, 0),
        points=world.points(team),
        state=world.state_of(team),
        located=team in world.located,
        fate=world.fate.get(team),
        done=world.done(team),
        name=listed.name,
    )
