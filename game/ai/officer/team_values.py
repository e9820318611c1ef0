"""What each team is worth to its side: as a fighter, for morale, and for what it may score."""

from math import log
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.officer.doctrine import Doctrine
from game.board.board import Memo
from game.rules.forces import team_cost
from game.rules.missions import mission_of
from game.rules.morale import company_modifiers, losses_and_limit, platoons_lost
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Ending, Fate, Side, TeamId
from game.world.store import World

GETS_THROUGH = 0.7
"""The chance that recce lives to leave, so that having been hit matters."""
USUAL_RAT = 4
LOSING_BLOW = 0.25
"""What is left of an enemy's worth when breaking his company would lose the battle."""


class TeamValue(NamedTuple):
    """A team's worth, rounded so that similar teams share their entries in the caches."""

    worth: int
    loss_if_hit: int = 0
    """The worth of the score that recce loses by being hit (11.5)."""
    busy: float = 1
    """What the AP for its suppression points count for, by how likely they are to be paid."""


def _rounded(worth: float) -> int:
    """A worth, rounded to within about a twentieth."""
    return round(1.1 ** round(log(worth, 1.1))) if worth >= 1 else 0


class TeamValues:
    """Each team's worth in one side's eyes, until a team is lost, leaves or is located."""

    def __init__(self, tabletop: Tabletop, side: Side, doctrine: Doctrine) -> None:
        self._tabletop, self._side, self._doctrine = tabletop, side, doctrine
        self._weights, self._mission = doctrine.weights, mission_of(tabletop.world)
        self._lost = [platoons_lost(tabletop.world, each) for each in SIDES]
        leader = self._mission.result(tabletop, Ending.TURN_LIMIT).winner
        self._body = [self._body_of(each, leader) for each in SIDES]
        self.of: Memo[TeamId, TeamValue] = Memo(self._value, len(tabletop.world.teams))
        self.runs: Memo[TeamId, bool] = Memo(self._runs, len(tabletop.world.teams))
        """Whether a team is recce that should make for the far edge."""
        self.strength = [self._strength(each) for each in SIDES]
        may_wait = doctrine.plays_to_score and not self._mission.against_the_clock
        self.leads = may_wait and self._is_ahead()
        """Whether the side would win a Probing Attack at nightfall, and so needn't attack."""
        self.trails = may_wait and self._is_behind()
        """Whether it would lose at nightfall, even if all its own recce got through."""
        self.spares_enemy = doctrine.plays_to_score and self._would_break_and_lose()
        """Whether the enemy is near breaking, and must not break before our recce has scored."""

    def exit_points(self, team: TeamId, world: World | None = None) -> int:
        """What this team's platoon would score by leaving, in this world or in another."""
        tabletop = self._tabletop
        if world:
            tabletop = Tabletop(tabletop.battlefield, world, tabletop.dice)
        return self._mission.exit_score(tabletop, team)

    def _runs(self, team: TeamId) -> bool:
        if self._doctrine.plays_to_score and self._mission.exit_would_lose(self._tabletop, team):
            return False
        return self.exit_points(team) > 0

    def _body_of(self, side: Side, leader: Side | None) -> float:
        """What any team is worth to the morale of its company (10.2)."""
        weights, (lost, limit) = self._weights, losses_and_limit(self._tabletop, side)
        body = weights.body * (1 + weights.near_breaking * min(1, lost / limit) ** 2)
        return body if leader is None else body * weights.ahead ** (1 if leader == side else -1)

    def _value(self, team: TeamId) -> TeamValue:
        world, weights = self._tabletop.world, self._weights
        listed = world.teams[team]
        left = sum(each not in world.fate for each in world.platoon_teams(team))
        price = team_cost(self._tabletop.rules, listed.key, listed.quality)
        worth = self._body[listed.side] + price
        busy = (listed.kind.rat / USUAL_RAT) ** weights.busy_guns
        if listed.platoon is None:
            worth += weights.commander * (1 + self._lost[listed.side])
        else:
            worth += weights.platoon / left
        worth += self._at_stake(team)
        if not self.runs[team]:
            spared = self.spares_enemy and listed.side != self._side
            worth *= LOSING_BLOW if spared and left == 1 else 1
            return TeamValue(_rounded(worth), 0, busy)
        points = self.exit_points(team)
        if_lost = self.exit_points(team, replace(world, fate=world.fate | {team: Fate.ELIMINATED}))
        if_hit = self.exit_points(team, replace(world, located=(*world.located, team)))
        # Losing one team may cost no point yet, but it is a step towards losing them all.
        at_risk = (points - if_lost + points / left) / 2
        loss_if_hit = GETS_THROUGH * min(points - if_hit, at_risk)
        each = weights.victory_point
        return TeamValue(_rounded(worth + at_risk * each), _rounded(loss_if_hit * each))

    def _at_stake(self, team: TeamId) -> float:
        """The worth of a team's share in the objectives that hang on its life."""
        listed, points = self._tabletop.world.teams[team], 0.0
        for objective, _, done, needed, settled in self._mission.objectives(self._tabletop):
            hunted = team in self._tabletop.world.quarry_of(objective)
            leaving = objective.way_out and objective.seeker == listed.side
            if (hunted or leaving) and not settled:
                points += objective.points / (needed - done if hunted else 2 * needed)
        return points * self._weights.quarry

    def _strength(self, side: Side) -> int:
        world = self._tabletop.world
        return sum(
            listed.kind.cost
            for team, listed in world.teams.items()
            if listed.side == side and team not in world.fate and not listed.kind.recce
        )

    def _is_ahead(self) -> bool:
        """Whether the side would win at nightfall, even if all the enemy's recce got through."""
        result = self._mission.result(self._tabletop, Ending.TURN_LIMIT, exits_of=1 - self._side)
        return result.winner == self._side

    def _is_behind(self) -> bool:
        result = self._mission.result(self._tabletop, Ending.TURN_LIMIT, exits_of=self._side)
        return result.winner == 1 - self._side

    def _would_break_and_lose(self) -> bool:
        tabletop, side = self._tabletop, self._side
        enemy = 1 - side
        if company_modifiers(tabletop, enemy, more=1) is None:
            return False
        at_once = self._mission.result(tabletop, Ending.MORALE, enemy)
        later = self._mission.result(tabletop, Ending.MORALE, enemy, exits_of=side)
        return at_once.winner != side and later.winner == side
