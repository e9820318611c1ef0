"""The position at one decision, with what the AI derives from it, computed when first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from game.ai.officer.assignments import Assigner, Assignment, Duty, goes_in_on_foot
from game.ai.officer.attack_values import ValuedTarget, attack_values, with_points
from game.ai.officer.budget import Budget
from game.ai.officer.contacts import contacts_of, rough_target
from game.ai.officer.doctrine import Doctrine
from game.ai.officer.guesses import Guess, Guesser, imagine, suppose_the_rest
from game.ai.officer.screening import Lane, expected_contacts, lanes_of
from game.ai.officer.team_values import TeamValues
from game.ai.officer.threat_map import HexValues, TeamProfile, ThreatMap
from game.battle.state_machine import Battle
from game.battle.text.formatting import sided_name
from game.board.hexes import Hex
from game.rules.action_points import affords
from game.rules.command import leader_modifier
from game.rules.concealment import gone_to_ground, hex_cover, spotting_range
from game.rules.crossfire import covering
from game.rules.fog.sighting import hidden
from game.rules.missions import mission_of
from game.rules.odds.dummy_target import as_target
from game.rules.odds.oddsmaker import oddsmaker
from game.rules.tabletop import Tabletop
from game.rules.targeting import sees
from game.world.components import PlatoonId, TeamId

T = TypeVar("T")

WORTH_A_COUNTER = 4
"""What an enemy's AP is seldom worth more than."""


class AnswerCache:
    """Keeps the last answer to each question until its inputs change. It alters no choice."""

    def __init__(self) -> None:
        self._answers: dict[object, tuple[object, Any]] = {}

    def recall(self, question: object, facts: object, work_out: Callable[[], T]) -> T:
        kept = self._answers.get(question)
        if kept is None or kept[0] != facts:
            kept = self._answers[question] = facts, work_out()
        answer: T = kept[1]
        return answer


class Situation:
    def __init__(
        self, battle: Battle, doctrine: Doctrine, cache: AnswerCache, seed: int = 0
    ) -> None:
        self.seed = seed
        self.battle = battle = battle.without_dice()  # the cache keeps it, so it mustn't change
        self.tabletop, self.world, self.board = battle.tabletop, battle.world, battle.tabletop.board
        self.rules, self.side = battle.tabletop.rules, battle.decision.side
        suppose_the_rest(self.world, self.side)
        self.doctrine, self.weights, self.cache = doctrine, doctrine.weights, cache
        self.attacks = attack_values(oddsmaker(self.rules), self.weights)
        self.turn = self.world.companies[self.side].turn
        self.action_points = self.world.companies[self.side].action_points
        self._marks: dict[TeamId, ValuedTarget] = {}
        self._covering: dict[Hex, list[TeamId]] = {}

    @cached_property
    def values(self) -> TeamValues:
        world = self.world
        scores = [company.recce_points for company in world.companies]
        teams = world.teams, world.platoons, world.fate, world.located, world.exits, world.holders
        if world.plan and any(objective.deadline for objective in world.plan.objectives):
            scores += [company.turn for company in world.companies]
        facts = self.tabletop.battlefield, self.side, teams, scores
        return self.cache.recall(
            TeamValues, facts, lambda: TeamValues(self.tabletop, self.side, self.doctrine)
        )

    @cached_property
    def guesses(self) -> list[Guess]:
        world = self.world
        if not world.fog:
            return []
        facts = (self.values, world.fog, world.position, world.holders, world.side, self.turn)
        return self.cache.recall(Guess, facts, Guesser(self.tabletop, self.side).guesses)

    @cached_property
    def imagined(self) -> Tabletop:
        """The tabletop with guessed enemies on it. Orders are checked against the real one."""
        return imagine(self.tabletop, self.guesses) if self.guesses else self.tabletop

    @cached_property
    def budget(self) -> Budget:
        return Budget(self.imagined, self.side, self.doctrine)

    @cached_property
    def threats(self) -> ThreatMap:
        world, enemy = self.world, 1 - self.side
        kept = (world.position, world.baby_die, world.state, world.activity, world.leader)
        teams, company = self.tabletop.occupancy.teams[enemy], world.companies[enemy]
        facts = (
            self.values, self.guesses, world.features, teams, company.on_the_march,
            world.shots_fired, world.smoke and (world.smoke, world.side, world.phase),
            [affords(self.tabletop, team, self.rules.action_points.counter) for team in teams],
            [list(map(component.get, teams)) for component in kept],
        )  # fmt: skip
        return self.cache.recall(ThreatMap, facts, self._map_threats)

    @cached_property
    def _hex_values(self) -> dict[TeamProfile, HexValues]:
        return self.cache.recall(HexValues, self.threats, dict)

    def _map_threats(self) -> ThreatMap:
        tabletop, attacks = self.tabletop, self.attacks
        contacts = contacts_of(self.imagined, self.side, self.values, attacks, self.guesses)
        contacts += expected_contacts(tabletop, contacts, self.lanes, self.weights, attacks)
        return ThreatMap(tabletop, contacts, attacks, self.doctrine)

    @cached_property
    def lanes(self) -> list[Lane]:
        """Where known enemy recce is likely to run. Chasing guesses would scatter the company."""
        if not self.doctrine.screens:
            return []
        tabletop, world = self.tabletop, self.world
        teams = tabletop.occupancy.teams[1 - self.side]
        edge = world.companies[self.side].edge
        facts = (self.values, edge, world.features, teams, list(map(world.position.get, teams)))
        return self.cache.recall(Lane, facts, lambda: lanes_of(tabletop, self.side, self.values))

    @cached_property
    def assignments(self) -> dict[PlatoonId, Assignment]:
        """Each platoon's assignment. Empty if the mission has no objective still open."""
        world = self.world
        if not world.plan:
            return {}
        # A platoon is where its first team is, unless it is the quarry of an objective.
        hunted = any(objective.quarry for objective in world.plan.objectives)
        firsts = [
            next(filter(None, map(world.position.get, platoon.teams)), None)
            for platoon in world.platoons.values()
        ]
        facts = (
            self.values, world.holders, world.position if hunted or world.aboard else firsts,
            self.guesses, world.aboard, self.doctrine.plays_to_score and world.state, world.side,
            self.turn,
        )  # fmt: skip
        return self.cache.recall(
            Assignment,
            facts,
            lambda: Assigner(self.imagined, self.side, self.doctrine).assignments(),
        )

    def job(self, team: TeamId) -> Assignment | None:
        """The assignment of a team's platoon. The commander takes the one worth most."""
        key, jobs = self.world.teams[team].platoon, self.assignments
        return jobs.get(key) if key else max(jobs.values(), key=lambda job: job.worth, default=None)

    def guards(self, team: TeamId) -> bool:
        return bool((job := self.job(team)) and job.duty.defends)

    def stays_down(self, team: TeamId) -> bool:
        """Whether a team has gone to ground unseen by the enemy, and means to wait."""
        tabletop = self.tabletop
        if not gone_to_ground(tabletop, team):
            return False
        if self.world.fog:
            return hidden(tabletop, team)
        if not self.guards(team):
            return False
        near = self.board.within(self.world.where(team), self.rules.ranges.gone_to_ground_recce)
        viewers = self.board.hexes(near & tabletop.occupancy.held[1 - self.side])
        return not any(sees(tabletop, tabletop.occupancy.occupant[each], team) for each in viewers)

    @cached_property
    def turns_left(self) -> int:
        return mission_of(self.world).turns_left(self.tabletop, self.side)

    def turns_until(self, deadline: int | None) -> int:
        if deadline is None:
            return self.turns_left
        return mission_of(self.world).turns_until(self.tabletop, self.side, deadline)

    @cached_property
    def ground_to_hold(self) -> list[tuple[Hex, float]]:
        """Each objective's hex, with the worth of claiming it at the end of this turn."""
        found = []
        for state in mission_of(self.world).objectives(self.tabletop):
            if ground := state.open_ground:
                urgency = 1 + 6 / self.turns_until(state.objective.deadline) ** 2
                found.append((ground, self.weights.objective * state.objective.points * urgency))
        return found

    def covering(self, at: Hex) -> list[TeamId]:
        """Our teams that could give a crossfire on this hex."""
        if at not in self._covering:
            self._covering[at] = list(covering(self.tabletop, self.side, at))
        return self._covering[at]

    def rough_mark(self, team: TeamId) -> ValuedTarget:
        return rough_target(self.tabletop, self.values, team, fresh=True)

    def mark(self, team: TeamId) -> ValuedTarget:
        """A team as a target, exactly as it stands."""
        if team not in self._marks:
            tabletop = self.tabletop if self.world.on_table(team) else self.imagined
            target = as_target(tabletop, team)._replace(burns=False)
            kind, value = self.world.teams[team].key, self.values.of[team]
            self._marks[team] = ValuedTarget(kind, target, value)
        return self._marks[team]

    def hex_values(
        self, team: TeamId, *, doubled: bool = False, fires: bool = False, hides: bool = False
    ) -> HexValues:
        tabletop, runs = self.tabletop, self.values.runs[team] or self.scouts(team)
        profile = TeamProfile(
            self.rough_mark(team),
            leader_modifier(tabletop, team) if self.world.on_table(team) else 0,
            spotting_range(tabletop, team),
            hides=hides or (runs and not (doubled or fires)),
            doubled=doubled,
            wary=runs or self.doctrine.looks_ahead or self._commands(team),
        )
        known = self._hex_values
        return known.get(profile) or known.setdefault(profile, HexValues(self.threats, profile))

    def scouts(self, team: TeamId) -> bool:
        """Whether a team is recce whose work is to find the enemy and keep him in sight."""
        recce = self.world.teams[team].kind.recce and not self._commands(team)
        job = self.job(team) if self.world.fog and recce else None
        return job is not None and job.duty is not Duty.LEAVE

    def caution(self, team: TeamId) -> float:
        weights = self.weights
        usual = weights.commander_caution if self._commands(team) else weights.caution
        usual = weights.recce_caution if self.values.runs[team] else usual
        return usual * (1 - min(1, weights.last_turn) / max(1, self.turns_left))

    def countered(self, harm: float) -> float:
        """What to expect of a counter that would do this much harm."""
        weights = self.weights
        return weights.counter_risk * harm + weights.sure_counter * max(0, harm - WORTH_A_COUNTER)

    def goes_in(self, team: TeamId) -> bool:
        leaves = (job := self.job(team)) and job.duty is Duty.LEAVE
        return goes_in_on_foot(self.world, team) and not (leaves or self._commands(team))

    def _commands(self, team: TeamId) -> bool:
        return self.world.teams[team].platoon is None

    def relief(self, team: TeamId, points: int | None = None) -> float:
        """The worth of paying off this many of a team's suppression points, or all of them."""
        if not (held := self.world.points(team)):
            return 0
        state, value = self.world.state_of(team), self.values.of[team]
        left = 0 if points is None else held - points
        lost = self.attacks.worth_lost
        return lost(state, held, value) - lost(state, left, value) + self._bait(team, held, left)

    def _bait(self, team: TeamId, held: int, left: int) -> float:
        """How much more a charge on a team gains if it has `held` points rather than `left`."""
        if not (self.weights.charged and (at := self.world.position.get(team))):
            return 0
        mark, cover = self.rough_mark(team), hex_cover(self.tabletop, at)
        before, after = (
            self.threats.charge_on(self.board.index[at], with_points(mark, points + 1), cover)
            for points in (held, left)
        )
        return before - after

    def name(self, team: TeamId) -> str:
        return sided_name(self.world, team, self.side)
