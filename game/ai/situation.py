"""All that an officer has before him at one decision, worked out as it is needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from game.ai.appreciation import Appreciation, Bearing, Outlook
from game.ai.budget import Budget
from game.ai.contacts import contacts_of, rough_mark
from game.ai.doctrine import Doctrine
from game.ai.gunnery import Mark, gunnery
from game.ai.screening import Lane, expected_contacts, lanes_of
from game.ai.stakes import Stakes
from game.battle.state_machine import Battle
from game.battle.words import team_name
from game.rules.command import leader_modifier
from game.rules.concealment import spotting_range
from game.rules.odds import oddsmaker
from game.rules.stand_in import as_target
from game.world.components import TeamId

T = TypeVar("T")


class Notebook:
    """The last answer to each question, kept while its facts hold. It changes no choice."""

    def __init__(self) -> None:
        self._pages: dict[object, tuple[object, Any]] = {}

    def recall(self, question: object, facts: object, work_out: Callable[[], T]) -> T:
        page = self._pages.get(question)
        if page is None or page[0] != facts:
            page = self._pages[question] = facts, work_out()
        answer: T = page[1]
        return answer


class Situation:
    def __init__(self, battle: Battle, doctrine: Doctrine, notebook: Notebook) -> None:
        self.battle = battle = battle.without_dice()  # the notebook keeps it, so it mustn't change
        self.top, self.world, self.board = battle.top, battle.world, battle.top.board
        self.rules, self.side = battle.top.rules, battle.decision.side
        self.doctrine, self.weights, self.notebook = doctrine, doctrine.weights, notebook
        self.gunnery = gunnery(oddsmaker(self.rules), self.weights)
        self.turn = self.world.companies[self.side].turn
        self.action_points = self.world.companies[self.side].action_points
        self._marks: dict[TeamId, Mark] = {}

    @cached_property
    def stakes(self) -> Stakes:
        world = self.world
        scores = [company.recce_points for company in world.companies]
        facts = (self.top.ground, self.side, world.teams, world.platoons, world.fate, world.located)
        return self.notebook.recall(
            Stakes, (facts, scores), lambda: Stakes(self.top, self.side, self.doctrine)
        )

    @cached_property
    def budget(self) -> Budget:
        return Budget(self.top, self.side, self.doctrine)

    @cached_property
    def appreciation(self) -> Appreciation:
        world, enemy = self.world, 1 - self.side
        kept = (world.position, world.baby_die, world.state, world.activity, world.leader)
        teams = self.top.survey.teams[enemy]
        facts = (
            self.stakes, world.companies[enemy], world.dug_in, world.burning, teams,
            [list(map(component.get, teams)) for component in kept],
        )  # fmt: skip
        return self.notebook.recall(Appreciation, facts, self._appreciate)

    def _appreciate(self) -> Appreciation:
        radius = self.gunnery.longest_range
        contacts = contacts_of(self.top, self.side, self.stakes, radius)
        contacts += expected_contacts(self.top, contacts, self.lanes, self.weights, radius)
        return Appreciation(self.top, contacts, self.gunnery, self.doctrine)

    @cached_property
    def lanes(self) -> list[Lane]:
        """Where enemy recce is likely to run, for an officer who screens."""
        if not self.doctrine.screens:
            return []
        world, teams = self.world, self.top.survey.teams[1 - self.side]
        edge = world.companies[self.side].edge
        facts = (self.stakes, edge, world.burning, teams, list(map(world.position.get, teams)))
        return self.notebook.recall(Lane, facts, lambda: lanes_of(self.top, self.side, self.stakes))

    def mark(self, team: TeamId) -> Mark:
        """A team as a target, exactly as it stands."""
        if team not in self._marks:
            target = as_target(self.top, team)._replace(burns=False)
            self._marks[team] = Mark(self.world.teams[team].key, target, self.stakes.of[team])
        return self._marks[team]

    def outlook(self, team: TeamId, *, doubled: bool = False, fires: bool = False) -> Outlook:
        top, runs = self.top, self.stakes.runs[team]
        bearing = Bearing(
            rough_mark(top, self.stakes, team, fresh=True),
            leader_modifier(top, team) if self.world.on_table(team) else 0,
            spotting_range(top, team),
            hides=runs and not (doubled or fires),
            doubled=doubled,
            wary=runs or self.doctrine.looks_ahead,
        )
        return self.appreciation.outlook[bearing]

    def caution(self, team: TeamId) -> float:
        return self.weights.recce_caution if self.stakes.runs[team] else self.weights.caution

    def relief(self, team: TeamId, points: int | None = None) -> float:
        """The worth of paying off these of a team's suppression points, or all of them."""
        if not (held := self.world.points(team)):
            return 0
        state, worth = self.world.state_of(team), self.stakes.of[team].worth
        left = 0 if points is None else held - points
        return self.gunnery.setback(state, held, worth) - self.gunnery.setback(state, left, worth)

    def name(self, team: TeamId) -> str:
        return team_name(self.world, team)
