"""Missions with objectives: who has each, and the end of the battle (12.2 to 12.4)."""

from collections.abc import Iterator

from game.board.hexes import Hex, HexSet
from game.rules.data import RulesData
from game.rules.events import ArrivalRolled, DeadlinePassed, ExitCounted, ObjectiveTaken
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
    "The score is counted after turn {turns}. The battle ends sooner if a company breaks, or if "
    "a side has won every objective when its turn begins (12.4)."
)
_GROUND = (
    " To take ground, end a turn with a steady, armed team within {radius} of it, and no such "
    "enemy. Recce and passengers don't count (12.3)."
)


def can_claim(world: World, team: TeamId) -> bool:
    """Whether a team is of a kind that can claim ground (12.3), whatever its hex and state."""
    kind = world.teams[team].kind
    return bool(kind.weapons) and not kind.recce


def claimants(tabletop: Tabletop, at: Hex) -> list[TeamId]:
    world, occupancy = tabletop.world, tabletop.occupancy
    near = tabletop.board.within(at, tabletop.rules.ranges.claim) & occupancy.occupied
    teams = (occupancy.occupant[each] for each in tabletop.board.hexes(near))
    return [team for team in teams if can_claim(world, team) and team not in world.state]


def hexes_of(tabletop: Tabletop, objective: AnyObjective) -> HexSet:
    """The hexes in which an objective is to be won, as things stand."""
    world, board = tabletop.world, tabletop.board
    if objective.ground:
        return board.within(objective.ground, tabletop.rules.ranges.claim) & board.everywhere
    if objective.quarry:
        return board.set_of(map(world.where, filter(world.on_table, world.quarry_of(objective))))
    return tabletop.battlefield.homes[objective.way_out].edge_hexes if objective.way_out else 0


def _is_past(world: World, objective: AnyObjective) -> bool:
    deadline = objective.deadline
    return deadline is not None and any(company.turn > deadline for company in world.companies)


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

    def reinforcements(self, tabletop: Tabletop, side: Side) -> list[PlatoonId | None]:
        turn = tabletop.world.companies[side].turn
        reserve, called = (posted(tabletop, side, it) for it in (Posting.RESERVE, Posting.WAITING))
        return [
            late.platoon
            for late in self.due_to_arrive(side)
            if late.turn <= turn and late.platoon in (called if late.roll > 1 else reserve)
        ]

    def before_turn(self, tabletop: Tabletop) -> None:
        if self._has_won_all(tabletop, tabletop.world.side) or self._is_decided(tabletop):
            self.end(tabletop, Ending.OBJECTIVES)
        else:
            self._roll_for_arrivals(tabletop, tabletop.world.side)

    def _roll_for_arrivals(self, tabletop: Tabletop, side: Side) -> None:
        for late in self.due_to_arrive(side):
            due = late.roll > 1 and late.turn <= tabletop.world.companies[side].turn
            if due and late.platoon in posted(tabletop, side, Posting.RESERVE):
                die = tabletop.dice.roll("arrival")
                tabletop.emit(ArrivalRolled(side, (die,), late.platoon, late.roll))

    def _is_decided(self, tabletop: Tabletop) -> bool:
        """Whether deadlines have left nothing to fight for."""
        past = any(_is_past(tabletop.world, each) for each in self._plan.objectives)
        return past and all(state.settled for state in self.objectives(tabletop))

    def turns_left(self, tabletop: Tabletop, side: Side) -> int:
        return 1 if self._has_won_all(tabletop, 1 - side) else super().turns_left(tabletop, side)

    def _has_won_all(self, tabletop: Tabletop, side: Side) -> bool:
        from_the_start = all(each.first_owner == side for each in self._plan.objectives)
        return not from_the_start and set(self._owners(tabletop)) == {side}

    def after_leaving(self, tabletop: Tabletop, team: TeamId, at: Hex) -> None:
        side = tabletop.world.teams[team].side
        for number, objective in self._exits(side):
            in_time = not _is_past(tabletop.world, objective)
            if in_time and tabletop.board.has(hexes_of(tabletop, objective), at):
                tabletop.emit(ExitCounted(side, team, number))

    def review(self, tabletop: Tabletop) -> None:
        out = sides_out_of_play(tabletop.world)
        destroyed = [side for side in out if self._is_destroyed(tabletop, side)]
        if len(out) > 1 and not tabletop.rules.mission.leaving_is_safe:
            self.end(tabletop, Ending.DESTROYED)
        elif destroyed:
            self.end(tabletop, Ending.DESTROYED, destroyed[0] if len(destroyed) == 1 else None)
        elif out:
            self.end(tabletop, Ending.OBJECTIVES)

    def _is_destroyed(self, tabletop: Tabletop, side: Side) -> bool:
        """Whether a side that has nobody left in play counts as destroyed."""
        world = tabletop.world
        if any(self._won(tabletop, number) == side for number, _ in self._exits(side)):
            return False
        wiped_out = all(map(world.destroyed, world.teams_of(side)))
        if wiped_out or not tabletop.rules.mission.leaving_is_safe:
            return True
        return company_modifiers(tabletop, side) is not None

    def after_turn(self, tabletop: Tabletop) -> None:
        world = tabletop.world
        for number, objective in enumerate(self._plan.objectives):
            if objective.ground and not _is_past(world, objective):
                sides = {world.teams[team].side for team in claimants(tabletop, objective.ground)}
                if len(sides) == 1 and (side := sides.pop()) != self._owner(tabletop, number):
                    tabletop.emit(ObjectiveTaken(side, number))
            if all(company.turn == objective.deadline for company in world.companies):
                tabletop.emit(DeadlinePassed(number, self._owner(tabletop, number)))
        super().after_turn(tabletop)

    def turn_limit(self, tabletop: Tabletop) -> int:
        return self._plan.turns

    def result(
        self,
        tabletop: Tabletop,
        ending: Ending,
        broken: Side | None = None,
        exits_of: Side | None = None,
    ) -> Result:
        world, owners = tabletop.world, self._owners(tabletop)
        if broken is not None:
            owners = [
                state.owner if state.settled else 1 - broken for state in self.objectives(tabletop)
            ]
        scored = list(zip(self._plan.objectives, owners, strict=True))
        first, second = (
            sum(objective.points for objective, by in scored if by == side) for side in SIDES
        )
        lost = (platoons_lost(world, 0), platoons_lost(world, 1))
        return Result(ending, (first, second), (0, 0), lost, broken, objectives=tuple(owners))

    def all_points(self, rules: RulesData) -> int:
        return sum(objective.points for objective in self._plan.objectives)

    def exit_hexes(self, tabletop: Tabletop, side: Side) -> HexSet:
        return union(hexes_of(tabletop, objective) for _, objective in self._exits(side))

    def why_no_leaving(self, tabletop: Tabletop, team: TeamId) -> Refusal | None:
        if not any(self._exits(tabletop.world.teams[team].side)):
            return NO_EXIT
        return PASSENGER if team in tabletop.world.aboard else None

    def objectives(self, tabletop: Tabletop) -> list[ObjectiveState]:
        world = tabletop.world
        return [
            ObjectiveState(
                objective,
                self._owner(tabletop, number),
                *self._progress(world, number),
                self._won(tabletop, number) is not None or _is_past(world, objective),
            )
            for number, objective in enumerate(self._plan.objectives)
        ]

    def score_track(self, tabletop: Tabletop) -> ScoreTrack:
        slots = self.all_points(tabletop.rules)
        about = "Each scores for whoever has it when the battle ends (12.2)."
        score = self.result(tabletop, Ending.TURN_LIMIT).score
        return ScoreTrack("Objectives", slots, score, about)

    def briefing(self, tabletop: Tabletop) -> str:
        radius = tabletop.rules.ranges.claim
        hexes = "1 hex" if radius == 1 else f"{radius} hexes"
        ground = any(objective.ground for objective in self._plan.objectives)
        return (_TIME + _GROUND if ground else _TIME).format(turns=self._plan.turns, radius=hexes)

    def _exits(self, side: Side) -> Iterator[tuple[int, AnyObjective]]:
        for number, objective in enumerate(self._plan.objectives):
            if objective.way_out and objective.seeker == side:
                yield number, objective

    def _progress(self, world: World, number: int) -> tuple[int, int]:
        """How many teams are destroyed or have left for an objective, and how many it takes."""
        objective = self._plan.objectives[number]
        if objective.quarry:
            teams = world.quarry_of(objective)
            return sum(map(world.destroyed, teams)), len(teams)
        return world.exits.get(number, 0), objective.leavers

    def _won(self, tabletop: Tabletop, number: int) -> Side | None:
        """The side that has won an objective for good, if either has."""
        world = tabletop.world
        objective, (done, needed) = self._plan.objectives[number], self._progress(world, number)
        if _is_past(world, objective):
            return world.holders.get(number, objective.first_owner)
        if objective.quarry and tabletop.rules.mission.leaving_is_safe:
            teams = world.quarry_of(objective)
            if any(team in world.fate and not world.destroyed(team) for team in teams):
                return objective.first_owner
        return objective.seeker if done >= needed else None

    def _owner(self, tabletop: Tabletop, number: int) -> Side | None:
        won = self._won(tabletop, number)
        first = self._plan.objectives[number].first_owner
        return tabletop.world.holders.get(number, first) if won is None else won

    def _owners(self, tabletop: Tabletop) -> list[Side | None]:
        return [self._owner(tabletop, number) for number in range(len(self._plan.objectives))]
