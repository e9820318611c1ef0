"""What each platoon is to do about the objectives: take, guard, hunt, block or leave (12)."""

from enum import Enum, auto
from typing import NamedTuple

from game.ai.officer.doctrine import Doctrine
from game.ai.officer.split import MOST_OBJECTIVES, Splitter
from game.board.hex_map import Edge
from game.board.hexes import Hex, HexSet
from game.board.terrain import Mobility
from game.rules.deployment import side_plan
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.rules.missions.objectives import can_claim, hexes_of
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.world.components import PlatoonId, Side, TeamId
from game.world.objectives import AnyObjective
from game.world.store import World

NEAR = 8
"""Enemies this near an objective are the ones to reckon with there."""
LEAST_NEED = 40
"""The strength to send even to an objective that no enemy is near."""
SIDE_SHOW = 0.03
"""What is left of the worth of an objective that the side can win without."""
DETOUR = 12
"""An objective this many hexes off is worth half as much to a platoon."""
AHEAD = 4
"""A block stands at least this far ahead of the enemy that it is to stop."""


class Duty(Enum):
    TAKE = auto()
    GUARD = auto()
    HUNT = auto()
    BLOCK = auto()
    LEAVE = auto()

    @property
    def defends(self) -> bool:
        return self in (Duty.GUARD, Duty.BLOCK)


class Assignment(NamedTuple):
    duty: Duty
    name: str
    at: Hex
    hexes: HexSet
    """Where the duty is done: the hexes that claim, the enemy to destroy, or the edge."""
    worth: float
    """The points at stake, scaled by how much they matter to the result."""
    claims: bool = False
    """Whether the duty needs a steady team in `hexes`, to claim the ground."""
    need: float = LEAST_NEED
    deadline: int | None = None


def goes_in_on_foot(world: World, team: TeamId) -> bool:
    kind = world.teams[team].kind
    return kind.moves is Mobility.FOOT and kind.cq >= kind.rat and can_claim(world, team)


def start_of(tabletop: Tabletop, team: TeamId) -> HexSet:
    """Where a team is or, until it comes on, where it could appear."""
    world, listed = tabletop.world, tabletop.world.teams[team]
    if world.on_table(team):
        return tabletop.board.bit(world.where(team))
    arrival = world.plan and world.plan.arrival_of(listed.platoon)
    return tabletop.board.set_of(arrival.hexes if arrival else side_plan(world, listed.side).deploy)


class Assigner:
    """Gives each platoon an objective, by the position alone. Marching makes a choice firmer."""

    def __init__(self, tabletop: Tabletop, side: Side, doctrine: Doctrine) -> None:
        self._tabletop, self._side, self._doctrine = tabletop, side, doctrine
        self._world = world = tabletop.world
        self._board = tabletop.board
        self._states = mission_of(tabletop.world).objectives(tabletop)
        self._teams = {
            key: sorted(teams, key=lambda team: not world.on_table(team)) if world.fog else teams
            for key, platoon in world.platoons.items()
            if (teams := [team for team in platoon.teams if team not in world.fate])
        }
        self._at = {
            key: tabletop.board.middle_of(start_of(tabletop, teams[0]))
            for key, teams in self._teams.items()
        }
        self._ours = [key for key in self._teams if world.platoons[key].side == side]
        self._theirs = [key for key in self._teams if key not in self._ours]

    def assignments(self) -> dict[PlatoonId, Assignment]:
        if not self._ours:
            return {}
        if self._doctrine.plays_to_score and (split := self._split()):
            return split
        if not (aims := self._aims()):
            return {}
        sent, given = [0.0] * len(aims), {}

        def appeal(key: PlatoonId, number: int) -> float:
            aim, distance = aims[number], self._board.distance(self._at[key], aims[number].at)
            return aim.worth / (1 + sent[number] / aim.need) ** 2 / (1 + distance / DETOUR)

        # Those that can hold ground choose first, and of those, the ones already on the table.
        for key in sorted(self._ours, key=lambda key: (not self._claims(key), self._is_late(key))):
            number = max(range(len(aims)), key=lambda number: appeal(key, number))
            sent[number] += self._strength(key) * (1 if self._claims(key) else 0.5)
            given[key] = aims[number]
        return given

    def _split(self) -> dict[PlatoonId, Assignment]:
        """The assignments likeliest to win. Empty if there is an exit, which has no one hex."""
        if any(state.objective.way_out for state in self._states):
            return {}
        found = [(state, aim) for state in self._states for aim in self._aims_at(state)]
        if not 1 < len(found) <= MOST_OBJECTIVES:
            return {}
        aims = [self._with_need(aim) for _, aim in found]
        objectives = [(state, aim.at) for state, aim in found]
        splitter = Splitter(
            self._tabletop, self._side, self._doctrine.weights, self._at, objectives
        )
        return {key: aims[number] for key, number in splitter.best().items()}

    def _claims(self, key: PlatoonId) -> bool:
        return any(can_claim(self._world, team) for team in self._teams[key])

    def _is_late(self, key: PlatoonId) -> bool:
        world = self._world
        arrival = world.plan and world.plan.arrival_of(key)
        return bool(arrival) and not world.on_table(self._teams[key][0])

    def _strength(self, key: PlatoonId) -> float:
        return sum(self._world.teams[team].kind.cost for team in self._teams[key])

    def _enemy_near(self, at: Hex) -> float:
        return sum(
            self._strength(key)
            * min(1, NEAR / max(1, self._board.distance(at, self._at[key]))) ** 2
            for key in self._theirs
        )

    def _aims(self) -> list[Assignment]:
        found = [(state, self._aims_at(state)) for state in self._states]
        lead = sum(
            state.objective.points * (1 if state.owner == self._side else -1)
            for state in self._states
            if state.owner is not None
        )
        wanted = [(state, aims[0]) for state, aims in found if aims and state.owner != self._side]
        effort, scaled = self._main_effort(wanted, lead), []
        for state, aims in found:
            ours = state.owner == self._side
            vital = state in effort or (ours and 2 * state.objective.points >= lead)
            scale = 1 if vital else self._doctrine.weights.spare_objective if ours else SIDE_SHOW
            scaled += [self._with_need(aim._replace(worth=aim.worth * scale)) for aim in aims]
        return scaled

    def _with_need(self, aim: Assignment) -> Assignment:
        return aim._replace(need=LEAST_NEED + self._enemy_near(aim.at))

    def _main_effort(
        self, wanted: list[tuple[ObjectiveState, Assignment]], lead: int
    ) -> list[ObjectiveState]:
        """The easiest objectives that would put the side ahead, and any that nobody has."""

        def swing(state: ObjectiveState) -> int:
            return state.objective.points * (1 if state.owner is None else 2)

        def cost(pair: tuple[ObjectiveState, Assignment]) -> float:
            state, aim = pair
            march = sum(self._board.distance(self._at[key], aim.at) for key in self._ours)
            return (self._enemy_near(aim.at) + 15 * march / len(self._ours)) / swing(state)

        chosen = []
        for state, _ in sorted(wanted, key=cost):
            if lead <= 0 or state.owner is None:
                chosen.append(state)
                lead += swing(state)
        for state in chosen[::-1]:
            if state.owner is not None and lead > swing(state):
                chosen.remove(state)
                lead -= swing(state)
        return chosen

    def _aims_at(self, state: ObjectiveState) -> list[Assignment]:
        aims = [] if state.settled else self._duties(state.objective, state.owner == self._side)
        return [aim._replace(deadline=state.objective.deadline) for aim in aims]

    def _duties(self, objective: AnyObjective, ours: bool) -> list[Assignment]:
        tabletop, world = self._tabletop, self._world
        name, points = objective.name, objective.points
        if objective.ground:
            duty, near = Duty.GUARD if ours else Duty.TAKE, hexes_of(tabletop, objective)
            return [Assignment(duty, name, objective.ground, near, points, True)]
        if objective.quarry:
            quarry = [team for team in world.quarry_of(objective) if team not in world.fate]
            found = [team for team in quarry if world.on_table(team)]
            if not (hexes := union(start_of(tabletop, team) for team in found or quarry)):
                return []
            at = self._at.get(objective.quarry) or tabletop.board.middle_of(hexes)
            return [Assignment(Duty.GUARD if ours else Duty.HUNT, name, at, hexes, points)]
        if ours and objective.way_out:
            return self._blocks(objective, objective.way_out)
        edge = hexes_of(tabletop, objective)
        return [Assignment(Duty.LEAVE, name, tabletop.board.middle_of(edge), edge, points)]

    def _blocks(self, objective: AnyObjective, edge: Edge) -> list[Assignment]:
        """A place in front of each enemy platoon; or, until he deploys, places along the line."""
        tabletop, board, plan = self._tabletop, self._board, side_plan(self._world, self._side)
        depth = tabletop.battlefield.homes[edge].depth
        ground = [*plan.position.values()] or plan.deploy
        line = sum(depth[at] for at in ground) // len(ground)
        coming = [key for key in self._theirs if self._world.on_table(self._teams[key][0])]
        if coming:
            size = sum(len(self._teams[key]) for key in coming)
            rings = tabletop.battlefield.rings[tabletop.battlefield.homes[edge].edge_hexes]
            posts = []
            for key in coming:
                enemy = self._at[key]
                ring = rings[max(0, min(line, depth[enemy] - AHEAD, len(rings) - 1))]
                at = min(
                    board.hexes(ring),
                    key=lambda at: (
                        board.distance(at, enemy),
                        abs(at.col - enemy.col) + abs(at.row - enemy.row),
                    ),
                )
                posts.append((at, len(self._teams[key]) / size))
        else:
            along = sorted(at for at in ground if depth[at] == line) or sorted(ground)
            count = max(1, sum(not self._is_late(key) for key in self._ours))
            posts = [
                (along[len(along) * (2 * n + 1) // (2 * count)], 1 / count) for n in range(count)
            ]
        return [
            Assignment(Duty.BLOCK, objective.name, at, board.bit(at), objective.points * share)
            for at, share in posts
        ]
