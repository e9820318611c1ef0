"""Missions with objectives: who has each, and the end of the battle (12.2 to 12.4)."""

from collections.abc import Iterator

from game.board.hexes import Hex, HexSet
from game.rules.data import RulesData
from game.rules.events import ExitCounted, ObjectiveTaken
from game.rules.missions.mission import (
    Mission,
    ObjectiveState,
    ScoreTrack,
    Wording,
    sides_out_of_play,
)
from game.rules.morale import company_modifiers, platoons_lost
from game.rules.refusal import PASSENGER, Refusal
from game.rules.reinforcements import posted, union
from game.rules.tabletop import Tabletop
from game.rules.tasks import Task
from game.world.components import SIDES, Ending, PlatoonId, Posting, Result, Side, TeamId
from game.world.mission_plan import LateArrival, MissionPlan
from game.world.objectives import AnyObjective
from game.world.store import World

NO_EXIT = Refusal("no_exit", "This side has no objective to leave the table for", "12.2")

_CANNOT_CLAIM = "Recce: it can't claim ground (12.3)"
_TIME = (
    "The points are counted after turn {turns}. The battle ends sooner if a company breaks, or if "
    "a side has won every objective when its turn begins (12.4)."
)
_GROUND = (
    " To take ground, end a turn with a steady, armed team within {radius} of it, and no such "
    "enemy. Recce and passengers don't count (12.3)."
)


def can_claim(world: World, team: TeamId) -> bool:
    """12.3, but for where the team is and its state."""
    kind = world.teams[team].kind
    return bool(kind.weapons) and not kind.recce


def claimants(top: Tabletop, at: Hex) -> list[TeamId]:
    world, occupancy = top.world, top.occupancy
    near = top.board.within(at, top.rules.ranges.claim) & occupancy.occupied
    teams = (occupancy.occupant[each] for each in top.board.hexes(near))
    return [team for team in teams if can_claim(world, team) and team not in world.state]


def hexes_of(top: Tabletop, objective: AnyObjective) -> HexSet:
    """Where it is to be done, as things stand."""
    world, board = top.world, top.board
    if objective.ground:
        return board.within(objective.ground, top.rules.ranges.claim) & board.everywhere
    if objective.quarry:
        return board.set_of(map(world.where, world.present(world.platoons[objective.quarry])))
    return top.battlefield.homes[objective.way_out].edge_hexes if objective.way_out else 0


class Objectives(Mission):
    set_up = (Task.DEPLOY,)
    against_the_clock = True
    wording = Wording(
        key="objectives",
        placing_rule="12.1",
        leaving_rule="12.2",
        ending_rule="12.4",
        time_up="Time ran out",
        scorer="it",
        roles=("", ""),
        no_ambush="",
        leaving="It counts, with any passenger (12.2).",
        recce=(_CANNOT_CLAIM, _CANNOT_CLAIM),
    )

    def __init__(self, plan: MissionPlan) -> None:
        self._plan = plan

    def first_side(self, world: World) -> Side:
        return self._plan.first

    def due_to_arrive(self, side: Side) -> tuple[LateArrival, ...]:
        return self._plan.sides[side].arrivals

    def reinforcements(self, top: Tabletop, side: Side) -> list[PlatoonId | None]:
        turn, waiting = top.world.companies[side].turn, posted(top, side, Posting.RESERVE)
        due = self.due_to_arrive(side)
        return [each.platoon for each in due if each.turn <= turn and each.platoon in waiting]

    def before_turn(self, top: Tabletop) -> None:
        if self._has_won_all(top, top.world.side):
            self.end(top, Ending.OBJECTIVES)

    def turns_left(self, top: Tabletop, side: Side) -> int:
        return 1 if self._has_won_all(top, 1 - side) else super().turns_left(top, side)

    def _has_won_all(self, top: Tabletop, side: Side) -> bool:
        from_the_start = all(each.first_owner == side for each in self._plan.objectives)
        return not from_the_start and set(self._owners(top)) == {side}

    def after_leaving(self, top: Tabletop, team: TeamId, at: Hex) -> None:
        side = top.world.teams[team].side
        for number, objective in self._exits(side):
            if top.board.has(hexes_of(top, objective), at):
                top.emit(ExitCounted(side, team, number))

    def review(self, top: Tabletop) -> None:
        out = sides_out_of_play(top.world)
        destroyed = [side for side in out if self._is_destroyed(top, side)]
        if len(out) > 1 and not top.rules.mission.leaving_is_safe:
            self.end(top, Ending.DESTROYED)
        elif destroyed:
            self.end(top, Ending.DESTROYED, destroyed[0] if len(destroyed) == 1 else None)
        elif out:
            self.end(top, Ending.OBJECTIVES)

    def _is_destroyed(self, top: Tabletop, side: Side) -> bool:
        """Of a side that has nobody left in play."""
        world = top.world
        if any(self._won(top, number) == side for number, _ in self._exits(side)):
            return False
        if not top.rules.mission.leaving_is_safe or all(map(world.destroyed, world.teams_of(side))):
            return True
        return company_modifiers(top, side) is not None

    def after_turn(self, top: Tabletop) -> None:
        world = top.world
        for number, objective in enumerate(self._plan.objectives):
            if objective.ground:
                sides = {world.teams[team].side for team in claimants(top, objective.ground)}
                if len(sides) == 1 and (side := sides.pop()) != self._owner(top, number):
                    top.emit(ObjectiveTaken(side, number))
        super().after_turn(top)

    def turn_limit(self, top: Tabletop) -> int:
        return self._plan.turns

    def result(
        self,
        top: Tabletop,
        ending: Ending,
        broken: Side | None = None,
        exits_of: Side | None = None,
    ) -> Result:
        world, owners = top.world, self._owners(top)
        if broken is not None:
            owners = [
                broken if self._won(top, number) == broken else 1 - broken
                for number in range(len(owners))
            ]
        scored = list(zip(self._plan.objectives, owners, strict=True))
        first, second = (sum(its.points for its, by in scored if by == side) for side in SIDES)
        lost = (platoons_lost(world, 0), platoons_lost(world, 1))
        return Result(ending, (first, second), (0, 0), lost, broken, objectives=tuple(owners))

    def all_points(self, rules: RulesData) -> int:
        return sum(objective.points for objective in self._plan.objectives)

    def exit_hexes(self, top: Tabletop, side: Side) -> HexSet:
        return union(hexes_of(top, its) for _, its in self._exits(side))

    def why_no_leaving(self, top: Tabletop, team: TeamId) -> Refusal | None:
        if not any(self._exits(top.world.teams[team].side)):
            return NO_EXIT
        return PASSENGER if team in top.world.aboard else None

    def objectives(self, top: Tabletop) -> list[ObjectiveState]:
        world = top.world
        return [
            ObjectiveState(
                objective,
                self._owner(top, number),
                *self._progress(world, number),
                self._won(top, number) is not None,
            )
            for number, objective in enumerate(self._plan.objectives)
        ]

    def score_track(self, top: Tabletop) -> ScoreTrack:
        slots = self.all_points(top.rules)
        about = "Each is worth its points to whoever has it when the battle ends (12.2)."
        return ScoreTrack("Objectives", slots, self.result(top, Ending.TURN_LIMIT).score, about)

    def briefing(self, top: Tabletop) -> str:
        radius = top.rules.ranges.claim
        hexes = "1 hex" if radius == 1 else f"{radius} hexes"
        ground = any(objective.ground for objective in self._plan.objectives)
        return (_TIME + _GROUND if ground else _TIME).format(turns=self._plan.turns, radius=hexes)

    def _exits(self, side: Side) -> Iterator[tuple[int, AnyObjective]]:
        for number, objective in enumerate(self._plan.objectives):
            if objective.way_out and objective.seeker == side:
                yield number, objective

    def _progress(self, world: World, number: int) -> tuple[int, int]:
        """The teams destroyed or gone, and how many it takes."""
        objective = self._plan.objectives[number]
        if objective.quarry:
            teams = world.platoons[objective.quarry].teams
            return sum(map(world.destroyed, teams)), len(teams)
        return world.exits.get(number, 0), objective.leavers

    def _won(self, top: Tabletop, number: int) -> Side | None:
        """The side that has it for good."""
        world = top.world
        objective, (done, needed) = self._plan.objectives[number], self._progress(world, number)
        if objective.quarry and top.rules.mission.leaving_is_safe:
            teams = world.platoons[objective.quarry].teams
            if any(team in world.fate and not world.destroyed(team) for team in teams):
                return objective.first_owner
        return objective.seeker if done >= needed else None

    def _owner(self, top: Tabletop, number: int) -> Side | None:
        won = self._won(top, number)
        first = self._plan.objectives[number].first_owner
        return top.world.holders.get(number, first) if won is None else won

    def _owners(self, top: Tabletop) -> list[Side | None]:
        return [self._owner(top, number) for number in range(len(self._plan.objectives))]
