"""Whether a mission that reads well can also be played as it is meant."""

from collections.abc import Iterator
from functools import partial

from game.board.hexes import HexSet
from game.files.problems import Problem
from game.files.toml.typed import KeyPath
from game.rules.battlefield import Battlefield
from game.rules.missions.objectives import can_claim
from game.rules.reinforcements import union
from game.world.components import SIDES, Side, TeamId
from game.world.mission_plan import MissionPlan
from game.world.objectives import AnyObjective
from game.world.store import World


def plan_warnings(
    battlefield: Battlefield, world: World, plan: MissionPlan, place: KeyPath
) -> Iterator[Problem]:
    checker = _Checker(battlefield, world, plan)
    for side in SIDES:
        yield from checker.cramped_areas(side, place / "sides" / side)
    for number, objective in enumerate(plan.objectives):
        if cause := checker.why_out_of_reach(objective):
            cause = f'"{objective.name}" can\'t be reached: {cause}'
            mend = "Move it, open a way to it, or add turns."
            yield (place / "objectives" / number).problem(cause, mend)


class _Checker:
    def __init__(self, battlefield: Battlefield, world: World, plan: MissionPlan) -> None:
        self._battlefield, self._board = battlefield, battlefield.board
        self._world, self._plan = world, plan

    def cramped_areas(self, side: Side, place: KeyPath) -> Iterator[Problem]:
        world, plan, pace = self._world, self._plan.sides[side], self._battlefield.pace
        starting = [
            team
            for team in self._teams(side)
            if team not in plan.position and team not in plan.aboard
            if not self._plan.arrival_of(world.teams[team].platoon)
        ]
        fixed = [hexes for hexes in plan.works.values() if not isinstance(hexes, int)]
        taken = union(map(self._board.set_of, (plan.position.values(), *fixed)))
        areas = [(place / "deploy", self._board.set_of(plan.deploy) & ~taken, starting)]
        for number, arrival in enumerate(plan.arrivals):
            teams = [it for it in world.platoons[arrival.platoon].teams if it not in plan.aboard]
            areas.append((place / "arrivals" / number, self._board.set_of(arrival.hexes), teams))
        for here, area, teams in areas:
            rooms = [area & pace[world.teams[team].kind.moves].footing for team in teams]
            for room in sorted(set(rooms), reverse=True, key=int.bit_count):
                if (needing := sum(not other & ~room for other in rooms)) > room.bit_count():
                    cause = f"the area is too small: it holds {room.bit_count()} of {needing} teams"
                    yield here.problem(cause, "Make it larger, or the rest will stand outside it.")
                    break

    def why_out_of_reach(self, objective: AnyObjective) -> str:
        board, world, turns = self._board, self._world, objective.deadline or self._plan.turns
        reach = partial(self._range, turns)
        if objective.ground:
            near = board.within(objective.ground, self._battlefield.rules.ranges.claim)
            for side in (side for side in SIDES if side != objective.first_owner):
                able = (team for team in self._teams(side) if can_claim(world, team))
                if not any(reach(team) & near for team in able):
                    return f"no team of side {side} that could claim it gets there by turn {turns}"
            return ""
        assert objective.seeker is not None
        teams = self._teams(objective.seeker)
        if objective.quarry:
            target = union(self._start(team) for team in world.quarry_of(objective))
            longest = self._battlefield.longest_shot
            if any(
                reach(t) & board.around(target, longest[world.teams[t].kind.weapons][0] or 1)
                for t in teams
            ):
                return ""
            return f"no team of side {objective.seeker} gets within range by turn {turns}"
        assert objective.way_out
        edge = self._battlefield.homes[objective.way_out].edge_hexes
        leaving = [team for team in teams if reach(team) & edge]
        seats = sum(world.teams[team].kind.takes_passengers for team in leaving)
        if (most := min(len(teams), len(leaving) + seats)) < objective.leavers:
            return f"at most {most} teams get to the {objective.way_out} edge by turn {turns}"
        return ""

    def _teams(self, side: Side) -> list[TeamId]:
        return [team for team, listed in self._world.teams.items() if listed.side == side]

    def _start(self, team: TeamId) -> HexSet:
        listed = self._world.teams[team]
        side, arrival = self._plan.sides[listed.side], self._plan.arrival_of(listed.platoon)
        if (team := side.aboard.get(team, team)) in side.position:
            return self._board.set_of(each.position[team] for each in side.set_ups)
        return self._board.set_of(arrival.hexes if arrival else side.deploy)

    def _range(self, turns: int, team: TeamId) -> HexSet:
        """Where a team could get to by this turn, At the Double and unopposed."""
        team = self._plan.sides[self._world.teams[team].side].aboard.get(team, team)
        listed, movement = self._world.teams[team], self._battlefield.rules.movement
        arrival = self._plan.arrival_of(listed.platoon)
        pace = self._battlefield.pace[listed.kind.moves]
        moves = 0 if listed.kind.immobile else turns - (arrival.turn if arrival else 0)
        if arrival and moves < 0:
            return 0
        points = moves * max(movement.points, movement.double_points)
        return pace.flood(self._start(team), points, (0,) * 6).hexes
