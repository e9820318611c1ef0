"""All that the rest of the game may ask of a mission."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.rules.data import RulesData
from game.rules.events import BattleEnded
from game.rules.refusal import Refusal
from game.rules.tabletop import Tabletop
from game.rules.tasks import Task
from game.world.components import Ending, Result, Side, TeamId


class ScoreTrack(NamedTuple):
    """For the top bar: a row of slots, which the two sides fill from its ends."""

    name: str
    slots: int
    score: tuple[int, int]
    about: str


class Mission(ABC):
    """It keeps no state: that is all in the world."""

    set_up: tuple[Task, ...]
    """The opening agenda. Its last task begins the first turn."""

    # Keeping the score

    @abstractmethod
    def after_leaving(self, top: Tabletop, team: TeamId) -> None:
        """A team has just left the table."""

    @abstractmethod
    def review(self, top: Tabletop) -> None:
        """After any order or routine in which teams left play. It may end the battle."""

    @abstractmethod
    def after_turn(self, top: Tabletop) -> None:
        """After a side's turn. It may end the battle."""

    @abstractmethod
    def result(
        self,
        top: Tabletop,
        ending: Ending,
        broken: Side | None = None,
        exits_of: Side | None = None,
    ) -> Result:
        """If the battle ended so now; or else once all of one side's exits had scored."""

    def end(self, top: Tabletop, ending: Ending, broken: Side | None = None) -> None:
        top.emit(BattleEnded(self.result(top, ending, broken)))

    # What each side is after

    @abstractmethod
    def why_no_leaving(self, top: Tabletop, team: TeamId) -> Refusal | None:
        """What stops a team from leaving by the enemy's edge in this turn."""

    @abstractmethod
    def turns_before_exits(self, top: Tabletop, side: Side) -> int:
        """How many of a side's turns, counting this one, must end before its teams may leave."""

    @abstractmethod
    def exit_score(self, top: Tabletop, team: TeamId) -> int:
        """What a team's platoon would score, if all that is left of it got away."""

    @abstractmethod
    def exit_would_lose(self, top: Tabletop, team: TeamId) -> bool:
        """Whether that would end the battle with its side behind."""

    @abstractmethod
    def score_track(self, top: Tabletop) -> ScoreTrack: ...

    @abstractmethod
    def briefing(self, rules: RulesData) -> str:
        """How the mission is won, for both sides."""
