"""All that the rest of the game may ask of a mission."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.board.hexes import Hex, HexSet
from game.rules.data import RulesData
from game.rules.events import BattleEnded
from game.rules.morale import armed_losses
from game.rules.refusal import Refusal
from game.rules.tabletop import Tabletop
from game.rules.tasks import Task
from game.world.components import SIDES, Ending, PlatoonId, Result, Side, TeamId, Verdict
from game.world.mission_plan import LateArrival
from game.world.objectives import AnyObjective
from game.world.store import World


class ScoreTrack(NamedTuple):
    """For the top bar: a row of slots, which the two sides fill from its ends."""

    name: str
    slots: int
    score: tuple[int, int]
    about: str


class Wording(NamedTuple):
    """The words and rule numbers that differ from one kind of mission to another."""

    key: str
    placing_rule: str
    leaving_rule: str
    ending_rule: str
    time_up: str
    scorer: str
    """Who had done enough, when a company wins though it is broken."""
    roles: tuple[str, str]
    """What the side that goes first and the other are called, where dice decide who is first."""
    no_ambush: str
    leaving: str
    """What leaving the table is worth. It may hold `{worth}`."""
    recce: tuple[str, str]
    """What it means to be recce that is unhit, and that has been hit."""


class ObjectiveState(NamedTuple):
    objective: AnyObjective
    owner: Side | None
    """The side that would score the objective now."""
    done: int
    needed: int
    """`done` of `needed` teams are destroyed or have left. Both are 0 for ground to be held."""
    settled: bool = False
    """Whether the objective can no longer change hands."""

    @property
    def open_ground(self) -> Hex | None:
        """The hex that is claimed by standing near it, unless the deadline has passed."""
        return None if self.settled else self.objective.ground


def sides_out_of_play(world: World) -> list[Side]:
    """The sides whose teams have all left, or been destroyed."""
    companies = ((side, world.teams_of(side)) for side in SIDES)
    return [side for side, teams in companies if teams and world.fate.keys() >= {*teams}]


class Mission(ABC):
    """The rules of one kind of mission. It keeps no state: that is all in the world."""

    set_up: tuple[Task, ...]
    """The opening agenda. Its last task begins the first turn."""
    wording: Wording
    against_the_clock: bool
    """Whether the mission usually runs to its last turn, so that turn should always be shown."""

    def first_side(self, world: World) -> Side | None:
        """The side that takes the first turn, or None until that is known."""
        return world.attacker

    def due_to_arrive(self, side: Side) -> tuple[LateArrival, ...] | None:
        """A side's late arrivals, or None where reserves come by dice."""
        return None

    @abstractmethod
    def reinforcements(self, tabletop: Tabletop, side: Side) -> list[PlatoonId | None]:
        """The platoons that come on in this turn. None stands for one that the side picks."""

    @abstractmethod
    def turn_limit(self, tabletop: Tabletop) -> int: ...

    # Keeping the score

    def before_turn(self, tabletop: Tabletop) -> None:  # noqa: B027
        """A side's turn has just begun. It may end the battle."""

    def after_hit(self, tabletop: Tabletop, team: TeamId) -> None:  # noqa: B027
        """A team has just been hit."""

    @abstractmethod
    def after_leaving(self, tabletop: Tabletop, team: TeamId, at: Hex) -> None:
        """A team has just left the table from this hex."""

    @abstractmethod
    def review(self, tabletop: Tabletop) -> None:
        """After any order or routine in which teams left play. It may end the battle."""

    def after_turn(self, tabletop: Tabletop) -> None:
        """After a side's turn. It may end the battle."""
        if min(company.turn for company in tabletop.world.companies) >= self.turn_limit(tabletop):
            self.end(tabletop, Ending.TURN_LIMIT)

    def turns_left(self, tabletop: Tabletop, side: Side) -> int:
        """How many turns a side has left as things stand, counting the one that it is in."""
        return self.turn_limit(tabletop) - max(1, tabletop.world.companies[side].turn) + 1

    def turns_until(self, tabletop: Tabletop, side: Side, deadline: int | None) -> int:
        """The same, but only until an objective's deadline, if it has one."""
        left, turn = self.turns_left(tabletop, side), max(1, tabletop.world.companies[side].turn)
        return left if deadline is None else max(1, min(left, deadline - turn + 1))

    @abstractmethod
    def result(
        self,
        tabletop: Tabletop,
        ending: Ending,
        broken: Side | None = None,
        exits_of: Side | None = None,
    ) -> Result:
        """The result if the battle ended now, or once all of side `exits_of`'s exits had scored."""

    def end(self, tabletop: Tabletop, ending: Ending, broken: Side | None = None) -> None:
        tabletop.emit(BattleEnded(self.result(tabletop, ending, broken)))

    @abstractmethod
    def all_points(self, rules: RulesData) -> int:
        """All the points that there are to score in the mission."""

    def verdict(self, rules: RulesData, world: World, result: Result) -> Verdict:
        """How well the battle was won, by the winner's lead and losses (12.6)."""
        if result.winner is None:
            return Verdict.DRAW
        by, lead = rules.verdict, abs(result.score[0] - result.score[1])
        share = 100 * lead / self.all_points(rules)
        lost, teams = armed_losses(world, result.winner)
        costly = lost > 0 and 100 * lost >= by.costly_percent * teams
        steps = (share >= by.clear_percent) + (share >= by.decisive_percent) - costly
        return (Verdict.NARROW, Verdict.CLEAR, Verdict.DECISIVE)[max(0, steps)]

    # What each side is after

    def objectives(self, tabletop: Tabletop) -> list[ObjectiveState]:
        return []

    @abstractmethod
    def exit_hexes(self, tabletop: Tabletop, side: Side) -> HexSet:
        """Where a side's teams may leave the table."""

    @abstractmethod
    def why_no_leaving(self, tabletop: Tabletop, team: TeamId) -> Refusal | None:
        """What stops a team from leaving the table in this turn."""

    def may_ever_leave(self, tabletop: Tabletop, team: TeamId) -> bool:
        return not self.why_no_leaving(tabletop, team)

    def turns_before_exits(self, tabletop: Tabletop, side: Side) -> int:
        """How many of a side's turns, counting this one, must end before its teams may leave."""
        return 0

    def exit_score(self, tabletop: Tabletop, team: TeamId) -> int:
        """What a team's platoon would score by itself, if all that is left of it got away."""
        return 0

    def exit_would_lose(self, tabletop: Tabletop, team: TeamId) -> bool:
        """Whether the exit of this team's platoon would end the battle with its side behind."""
        return False

    @abstractmethod
    def score_track(self, tabletop: Tabletop) -> ScoreTrack: ...

    @abstractmethod
    def briefing(self, tabletop: Tabletop) -> str:
        """How the mission is won, for both sides."""
