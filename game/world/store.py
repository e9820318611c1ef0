"""The entity-component store: an entity is an id, and each kind of component has a mapping."""

from msgspec import Struct

from game.board.hexes import Hex
from game.world.components import (
    IDLE,
    Activity,
    BabyDie,
    Barrage,
    Company,
    Fate,
    Feature,
    Phase,
    Platoon,
    PlatoonId,
    Result,
    Side,
    State,
    Team,
    TeamId,
)
from game.world.fog import Fog, Knowledge
from game.world.mission_plan import MissionPlan
from game.world.objectives import COMMANDER, AnyObjective


class World(Struct, forbid_unknown_fields=True):
    """All that is true of a battle at one moment. Components are frozen, so copies share them."""

    companies: list[Company]
    platoons: dict[PlatoonId, Platoon] = {}
    teams: dict[TeamId, Team] = {}
    position: dict[TeamId, Hex] = {}
    """Teams that hold a hex. Passengers are in `aboard` instead."""
    aboard: dict[TeamId, TeamId] = {}
    """Each passenger's vehicle."""
    baby_die: dict[TeamId, BabyDie] = {}
    state: dict[TeamId, State] = {}
    """Pinned and retreating teams."""
    leader: dict[TeamId, int] = {}
    """The modifier of each command team's leader."""
    activity: dict[TeamId, Activity] = {}
    fate: dict[TeamId, Fate] = {}
    located: tuple[TeamId, ...] = ()
    features: dict[Feature, tuple[Hex, ...]] = {}
    plan: MissionPlan | None = None
    """The mission's plan, or None in Probing Attack."""
    holders: dict[int, Side] = {}
    """The holder of each objective that has changed hands, by its place in the mission's plan."""
    exits: dict[int, int] = {}
    """How many teams have left the table for each objective, by its place in the plan."""
    barrages: tuple[Barrage, ...] = ()
    smoke: dict[Side, tuple[Hex, ...]] = {}
    """The hexes of `Feature.SMOKE`, by the side that laid them."""
    smoke_rounds: bool = False
    """Whether weapons carry their smoke in this battle."""
    smoke_fired: dict[TeamId, tuple[str, ...]] = {}
    shots_fired: dict[TeamId, tuple[str, ...]] = {}
    """The weapon of each shot, where its ammunition is counted."""
    side: Side = 0
    """Whose turn it is, which is not always who must decide."""
    phase: Phase = Phase.SET_UP
    placed_last: Side | None = None
    attacker: Side | None = None
    result: Result | None = None
    fog: Fog | None = None
    nightfall: int | None = None
    """The last turn, once all recce has gone (11.7)."""

    def copy(self) -> "World":
        """A copy shares the mappings that seldom change: events replace them, never alter them."""
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.companies = self.companies.copy()
        twin.platoons = self.platoons.copy()
        twin.teams = self.teams.copy()
        twin.position = self.position.copy()
        twin.aboard = self.aboard.copy()
        twin.baby_die = self.baby_die.copy()
        twin.state = self.state.copy()
        twin.leader = self.leader.copy()
        twin.activity = self.activity.copy()
        twin.fate = self.fate.copy()
        twin.features = self.features.copy()
        return twin  # type: ignore[no-any-return]

    def take_off(self, team: TeamId) -> None:
        """Take a team off the table. Only the effects of events may call this, or `set_feature`."""
        for component in (self.position, self.aboard, self.baby_die, self.state, self.activity):
            component.pop(team, None)

    def set_feature(self, feature: Feature, hexes: tuple[Hex, ...]) -> None:
        if hexes:
            self.features[feature] = hexes
        else:
            self.features.pop(feature, None)

    @property
    def burning(self) -> tuple[Hex, ...]:
        return self.features.get(Feature.FIRE, ())

    @property
    def dug_in(self) -> tuple[Hex, ...]:
        return self.features.get(Feature.FOXHOLES, ())

    @property
    def mines(self) -> tuple[Hex, ...]:
        return self.features.get(Feature.MINES, ())

    @property
    def umpired(self) -> bool:
        """Whether this is the whole of a battle under fog, and not one side's view of it."""
        return self.fog is not None and self.fog.viewer is None

    def secret(self, side: Side) -> bool:
        """Whether a side's secrets are missing, because this world is its enemy's view."""
        return self.fog is not None and self.fog.viewer == 1 - side

    def list_is_secret(self, side: Side) -> bool:
        """Whether this is the enemy's view, and may lack some of a side's platoons (14.1)."""
        asked = self.plan is not None and self.plan.sides[side].secret
        return asked and self.secret(side) and not self.result

    def knowledge(self, side: Side) -> Knowledge:
        """What a side knows of its enemy. Ask only under fog."""
        assert self.fog is not None
        return self.fog.knowledge[side]

    def points(self, team: TeamId) -> int:
        die = self.baby_die.get(team)
        return die.points if die else 0

    def state_of(self, team: TeamId) -> State:
        return self.state.get(team, State.STEADY)

    def done(self, team: TeamId) -> Activity:
        return self.activity.get(team, IDLE)

    def on_table(self, team: TeamId) -> bool:
        return team in self.position or team in self.aboard

    def where(self, team: TeamId) -> Hex:
        """The hex of a team on the table; a passenger's is its vehicle's."""
        return self.position[self.aboard.get(team, team)]

    def passenger_of(self, vehicle: TeamId) -> TeamId | None:
        for passenger, carrying in self.aboard.items():
            if carrying == vehicle:
                return passenger
        return None

    def inside_carrier(self, team: TeamId) -> bool:
        return team in self.aboard and self.teams[self.aboard[team]].kind.carrier

    def destroyed(self, team: TeamId) -> bool:
        return team in self.fate and self.fate[team].destroyed

    def teams_of(self, side: Side) -> list[TeamId]:
        return [team for team, listed in self.teams.items() if listed.side == side]

    def armed(self, team: TeamId) -> bool:
        return bool(self.teams[team].kind.weapons)

    def platoons_of(self, side: Side) -> dict[PlatoonId, Platoon]:
        return {key: platoon for key, platoon in self.platoons.items() if platoon.side == side}

    def platoon_teams(self, team: TeamId) -> tuple[TeamId, ...]:
        """All the teams of this one's platoon. A company command team is by itself."""
        key = self.teams[team].platoon
        return (team,) if key is None else self.platoons[key].teams

    def present(self, platoon: Platoon) -> list[TeamId]:
        """A platoon's teams on the table, as listed."""
        return [team for team in platoon.teams if self.on_table(team)]

    def quarry_of(self, objective: AnyObjective) -> tuple[TeamId, ...]:
        """The teams that must be destroyed to win an objective, if any must."""
        if objective.quarry is None or objective.first_owner is None:
            return ()
        if objective.quarry != COMMANDER or COMMANDER in self.platoons:
            return self.platoons[objective.quarry].teams
        commander = self.companies[objective.first_owner].commander
        return (commander,) if commander else ()
