"""What an attack is worth: the Oddsmaker's exact odds, times what each outcome costs the target."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.officer.doctrine import Weights
from game.ai.officer.team_values import TeamValue
from game.board.terrain import Cover
from game.rules import he_fire, melee, suppressive_fire
from game.rules.aiming import at_long_range
from game.rules.events import Attack
from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import Chances, Odds, Oddsmaker
from game.rules.shifts import Circumstances, shifts
from game.world.components import Fate, State
from game.world.kinds import Trait

MOST_WORTH_LOST = 0.75
"""A team that is still on the table has lost at most this share of its worth."""
_REMEMBERED = 1 << 16


class ValuedTarget(NamedTuple):
    """A team as something to attack."""

    kind: str
    target: Target
    value: TeamValue


class Effect(NamedTuple):
    harm: float
    """What the target can expect to lose."""
    odds: Odds
    stops: float = 0
    """The chance that it would stop a move."""
    free_moves: float = 0
    """The chance that it hands the enemy free moves."""


class AttackValues:
    """Get it from `attack_values`, so that its caches are shared."""

    def __init__(self, oddsmaker: Oddsmaker, weights: Weights) -> None:
        self._odds, self._rules, self._weights = oddsmaker, oddsmaker.rules, weights
        self.shot = lru_cache(_REMEMBERED)(self._shot)
        self.charge = lru_cache(_REMEMBERED)(self._charge)
        self.by_range = lru_cache(_REMEMBERED)(self._by_range)
        self._on_column = lru_cache(_REMEMBERED)(self._fire_for_effect)
        self.longest_range = max(weapon.range[1] for weapon in self._rules.weapons.values())

    def worth_lost(self, state: State | Fate, points: int, worth: int) -> float:
        """How much of its worth a team in this condition has lost."""
        if isinstance(state, Fate):
            return worth
        weights = self._weights
        shaken = {State.PINNED: weights.pinned, State.RETREATING: weights.retreating}.get(state, 0)
        lost = worth * (shaken + points * weights.point_share) + points * weights.point
        return min(lost, MOST_WORTH_LOST * worth)

    def _harm(self, outcomes: Chances[Outcome], hit: float, mark: ValuedTarget) -> float:
        worth, loss_if_hit = mark.value
        after = sum(float(p) * self.worth_lost(*outcome, worth) for outcome, p in outcomes.items())
        located = (hit - chance_destroyed(outcomes)) * loss_if_hit
        return after - self.worth_lost(mark.target.state, mark.target.points, worth) + located

    def _shot(
        self,
        firer: str,
        weapon: str,
        attack: Attack | None,
        case: Circumstances,
        mark: ValuedTarget,
    ) -> Effect:
        """`attack` is None for fire for effect."""
        rules, arm, kind = self._rules, self._rules.weapons[weapon], self._rules.teams[mark.kind]
        if attack is None:
            column = he_fire.column_for(rules, arm.columns[kind.armour], shifts(rules, case))
            return self._on_column(column, mark)
        rat = rules.teams[firer].rat
        match = suppressive_fire.Matchup(rat, kind.defence, kind.armour, arm.traits)
        modifier = suppressive_fire.check_modifier(rules, attack, match, case).total
        return self.effect(self._odds.shot(attack, modifier, match, mark.target, False), mark)

    def effect(self, odds: Odds, mark: ValuedTarget) -> Effect:
        hit = float(odds.hit)
        return Effect(self._harm(odds.outcomes, hit, mark), odds, hit, float(odds.free_moves))

    def _fire_for_effect(self, column: int, mark: ValuedTarget) -> Effect:
        odds = self._odds.fire_for_effect(column, mark.target)
        unmoved = sum(float(p) for to, p in odds.outcomes.items() if to.state is mark.target.state)
        return Effect(self._harm(odds.outcomes, float(odds.hit), mark), odds, 1 - unmoved)

    def _charge(self, attacker: ValuedTarget, mark: ValuedTarget, cover: Cover) -> Effect:
        """The harm is what the target loses, less what the attacker does."""
        teams, target = self._rules.teams, mark.target
        cq, defence = teams[attacker.kind].cq, teams[mark.kind].defence
        modifier = melee.melee_modifier(self._rules, cq, defence, cover, target.points)
        odds = self._odds.melee(modifier.total, target, attacker.target)
        harm = self._harm(odds.outcomes, 1, mark) - self._harm(odds.attacker, 1, attacker)
        return Effect(harm, odds)

    def _by_range(
        self, firer: str, case: Circumstances, mark: ValuedTarget, suppression: bool
    ) -> tuple[float, ...]:
        """The worth of a team's best shot at each distance, from 0 to the longest range."""
        best = [0.0] * (self.longest_range + 1)
        for key in self._rules.teams[firer].weapons:
            weapon = self._rules.weapons[key]
            worths = [
                self._best_use(firer, key, case._replace(long_range=far), mark, suppression)
                for far in (False, True)
            ]
            for distance in range(weapon.range[0], weapon.range[1] + 1):
                best[distance] = max(best[distance], worths[at_long_range(weapon, distance)])
        return tuple(best)

    def _best_use(
        self, firer: str, key: str, case: Circumstances, mark: ValuedTarget, suppression: bool
    ) -> float:
        rules, weights, weapon = self._rules, self._weights, self._rules.weapons[key]
        worths = [0.0]
        if weapon.columns.get(rules.teams[mark.kind].armour):
            worths.append(self.shot(firer, key, None, case, mark).harm)
        attacks = {Attack.SUPPRESS: 0.0}
        if Trait.MACHINE_GUN in weapon.traits:
            dearer = rules.action_points.heavy_fire - rules.action_points.shot
            attacks[Attack.HEAVY_FIRE] = dearer * weights.action_point
        for attack, price in attacks.items() if suppression else ():
            effect = self.shot(firer, key, attack, case, mark)
            free_moves = effect.free_moves * rules.suppressive_fire.free_moves * weights.free_move
            worths.append(effect.harm - free_moves - price)
        return max(worths)


def chance_destroyed(outcomes: Chances[Outcome]) -> float:
    return sum(float(p) for outcome, p in outcomes.items() if isinstance(outcome.state, Fate))


attack_values = lru_cache(maxsize=8)(AttackValues)
