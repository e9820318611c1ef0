"""What an attack is worth: its exact odds, times what each outcome costs the target."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.ai.officer.doctrine import Weights
from game.ai.officer.team_values import TeamValue
from game.board.board import Memo
from game.board.terrain import CoverClass
from game.rules import area_fire, he_fire, melee, suppressive_fire
from game.rules.aiming import at_long_range
from game.rules.events import Attack
from game.rules.odds.dummy_target import Outcome, Target
from game.rules.odds.oddsmaker import Chances, Odds, Oddsmaker
from game.rules.shifts import Circumstances, shifts
from game.rules.suppressive_fire import SOFT_SKINNED, Matchup
from game.world.components import Fate, State
from game.world.kinds import Trait

MOST_SHARE_LOST = 0.5
"""A team that is still on the table has lost at most this share of its worth."""
MOST_POINTS_COUNTED = 5
"""Suppression points beyond this many go unpaid, and so cost no more AP."""
_CACHED = 1 << 16


class ValuedTarget(NamedTuple):
    """A team as something to attack."""

    kind: str
    target: Target
    value: TeamValue


class Exposed(Struct, frozen=True, eq=False):
    """A target in its hex. `AttackValues.exposed` keeps one of each, so it is quick to look up."""

    mark: ValuedTarget
    cover: CoverClass
    doubled: bool
    hidden: bool
    """Whether the target has gone to ground."""
    likelihood: float = 1
    """The chance that the target is there: below 1 if it is only guessed or expected."""
    unknown: bool = False
    """Whether fog hides the target, so that nobody would aim area fire at it."""


ShotTable: TypeAlias = Mapping[Exposed, list[float]]
"""For each target, the worth of a firer's best shot at each distance, then the most of these."""


Stands: TypeAlias = tuple[tuple[float, Target], ...]
"""Each way in which a target may be left standing its ground, with its chance."""


class Effect(NamedTuple):
    """What an attack can be expected to do. It holds for a target of any worth."""

    share: float
    """The share of its worth that the target can expect to lose."""
    flat: float
    """A further loss, whatever the target's worth, for the AP that it will have to pay."""
    locates: float
    """The chance of a hit that doesn't destroy the target."""
    odds: Odds
    stops: float = 0
    """The chance that the attack would stop a move."""
    free_moves: float = 0
    """The chance that the attack hands the enemy free moves."""
    shakes: float = 0
    """The chance that the target is anything but steady afterwards."""
    stands: Stands = ()
    gone: float = 0
    """The chance that it is destroyed, or retreats out of a charge's reach."""
    retreats: float = 0

    def harm(self, value: TeamValue) -> float:
        return self.share * value.worth + self.flat * value.busy + self.locates * value.loss_if_hit


class MeleeValue(NamedTuple):
    gain: float
    """What the target can expect to lose, less what the attacker can."""
    odds: Odds
    shakes: float
    clears: float
    """The chance that the target's hex is empty afterwards."""
    stands: Stands


class _Band(NamedTuple):
    """The distances at which a weapon has the same effects, each less the price of using it."""

    distances: range
    effects: list[Effect]


class AttackValues:
    """Values shots and charges. Get one from `attack_values`, so that its caches are shared."""

    def __init__(self, oddsmaker: Oddsmaker, weights: Weights) -> None:
        self._odds, self._rules, self.weights = oddsmaker, oddsmaker.rules, weights
        self._state_share = {State.PINNED: weights.pinned, State.RETREATING: weights.retreating}
        self.shot = lru_cache(_CACHED)(self._shot)
        self._column = lru_cache(_CACHED)(self._column_of)
        self._check = lru_cache(_CACHED)(self._check_of)
        self.area_shot = lru_cache(_CACHED)(self._area_shot)
        self.charge = lru_cache(_CACHED)(self._charge)
        self.exposed = lru_cache(_CACHED // 4)(Exposed)
        self.shots_of = lru_cache(256)(self._shots_of)
        self._bands = lru_cache(_CACHED)(self._bands_of)
        self.on_column = lru_cache(_CACHED)(self._fire_for_effect)
        self._on_check = lru_cache(_CACHED)(self._skill_shot)
        self._in_melee = lru_cache(_CACHED)(self._melee)
        self.longest_range = max(weapon.range[1] for weapon in self._rules.weapons.values())

    def worth_lost(self, state: State | Fate, points: int, value: TeamValue) -> float:
        """How much of its worth a team in this condition has lost."""
        share, flat = self._loss(state, points)
        return share * value.worth + flat * value.busy

    def _loss(self, state: State | Fate, points: int) -> tuple[float, float]:
        if isinstance(state, Fate):
            return 1, 0
        share = self._state_share.get(state, 0) + points * self.weights.point_share
        return min(share, MOST_SHARE_LOST), min(points, MOST_POINTS_COUNTED) * self.weights.point

    def _effect(self, odds: Odds, outcomes: Chances[Outcome], target: Target) -> Effect:
        share, flat = (-part for part in self._loss(target.state, target.points))
        locates = hit = float(odds.hit)
        stands, gone, retreats, shakes = [], 0.0, 0.0, 0.0
        for (state, points), exact in outcomes.items():
            chance, (its_share, its_flat) = float(exact), self._loss(state, points)
            share, flat = share + chance * its_share, flat + chance * its_flat
            locates -= chance * isinstance(state, Fate)
            shakes += chance * (state is not State.STEADY)
            retreats += chance * (state is State.RETREATING is not target.state)
            if isinstance(state, Fate) or state is State.RETREATING:
                gone += chance
            else:
                stands.append((chance, target._replace(state=state, points=points)))
        free_moves = float(odds.free_moves)
        return Effect(
            share, flat, locates, odds, hit, free_moves, shakes, tuple(stands), gone, retreats
        )

    def effect(self, odds: Odds, target: Target) -> Effect:
        return self._effect(odds, odds.outcomes, target)

    def _shot(
        self, firer: str, weapon: str, attack: Attack | None, case: Circumstances, kind: str,
        target: Target,
    ) -> Effect:  # fmt: skip
        """`attack` is None for fire for effect. `firer` and `kind` are kinds of team."""
        if attack is None:
            return self.on_column(self._column(weapon, case, kind), target)
        return self._on_check(attack, *self._check(firer, weapon, attack, case, kind), target)

    def _column_of(self, weapon: str, case: Circumstances, kind: str) -> int:
        rules = self._rules
        base = rules.weapons[weapon].columns[rules.teams[kind].armour]
        return he_fire.column_for(rules, base, shifts(rules, case))

    def _check_of(
        self, firer: str, weapon: str, attack: Attack, case: Circumstances, kind: str
    ) -> tuple[int, Matchup]:
        rules = self._rules
        traits, victim = rules.weapons[weapon].traits, rules.teams[kind]
        match = Matchup(rules.teams[firer].rat, victim.defence, victim.armour, traits)
        return suppressive_fire.check_modifier(rules, attack, match, case).total, match

    def _area_shot(
        self, firer: str, weapon: str, attack: Attack, case: Circumstances, kind: str,
        target: Target,
    ) -> Effect:  # fmt: skip
        """The effect of area fire on a team in the hex, which must be one that it can harm."""
        rules, rat, victim = self._rules, self._rules.teams[firer].rat, self._rules.teams[kind]
        unseen = area_fire.against_the_hex(rules, rat, rules.weapons[weapon].traits)
        modifier = area_fire.area_modifier(rules, attack, unseen, case).total
        match = Matchup(rat, victim.defence, victim.armour)
        effect = self._on_check(attack, modifier, match, target)
        return effect._replace(share=effect.share + effect.stops * self.weights.flushed_out)

    def _skill_shot(self, attack: Attack, modifier: int, match: Matchup, target: Target) -> Effect:
        return self.effect(self._odds.shot(attack, modifier, match, target, False), target)

    def _fire_for_effect(self, column: int, target: Target) -> Effect:
        odds = self._odds.fire_for_effect(column, target)
        unmoved = sum(float(p) for to, p in odds.outcomes.items() if to.state is target.state)
        return self.effect(odds, target)._replace(stops=1 - unmoved)

    def _charge(self, attacker: ValuedTarget, mark: ValuedTarget, cover: CoverClass) -> MeleeValue:
        teams, target = self._rules.teams, mark.target
        cq, defence = teams[attacker.kind].cq, teams[mark.kind].defence
        modifier = melee.melee_modifier(self._rules, cq, defence, cover, target.points)
        theirs, ours = self._in_melee(modifier.total, target, attacker.target)
        gain = theirs.harm(mark.value) - ours.harm(attacker.value)
        clears = sum(
            float(chance)
            for (state, _), chance in theirs.odds.outcomes.items()
            if isinstance(state, Fate) or state is State.RETREATING is not target.state
        )
        return MeleeValue(gain, theirs.odds, theirs.shakes, clears, theirs.stands)

    def _melee(self, modifier: int, target: Target, attacker: Target) -> tuple[Effect, Effect]:
        odds = self._odds.melee(modifier, target, attacker)
        return self.effect(odds, target), self._effect(odds, odds.attacker, attacker)

    def _shots_of(
        self, firer: str, leader: int, spotting_range: int, suppression: bool
    ) -> tuple[ShotTable, ShotTable]:
        """A firer's shots from level ground, and from higher ground."""
        level, higher = (
            Memo(partial(self._by_range, firer, leader, spotting_range, suppression, above), 2048)
            for above in (False, True)
        )
        return level, higher

    def _by_range(
        self,
        firer: str,
        leader: int,
        spotting_range: int,
        suppression: bool,
        above: bool,
        at: Exposed,
    ) -> list[float]:
        (kind, target, value), best = at.mark, [0.0] * (self.longest_range + 1)
        protection = self._rules.teams[kind].protection
        case = Circumstances(
            leader, above, cover=at.cover, protection=protection, doubled=at.doubled
        )
        for area in (False, True) if at.hidden and not at.unknown else (False,):
            for distances, effects in self._bands(firer, case, kind, target, suppression, area):
                worth = at.likelihood * max([effect.harm(value) for effect in effects])
                for distance in distances:
                    if worth > best[distance] and area == (at.hidden and distance > spotting_range):
                        best[distance] = worth
        return [*best, max(best)]

    def _bands_of(
        self, firer: str, case: Circumstances, kind: str, target: Target, suppression: bool,
        area: bool,
    ) -> list[_Band]:  # fmt: skip
        rules, weights, bands = self._rules, self.weights, list[_Band]()
        if area and not (rules.area_fire.allowed and rules.teams[kind].armour in SOFT_SKINNED):
            return bands
        dearer = rules.action_points.heavy_fire - rules.action_points.shot
        gift = rules.suppressive_fire.free_moves * weights.free_move
        effect_of = self.area_shot if area else self.shot
        for key in rules.teams[firer].weapons:
            weapon, prices = rules.weapons[key], dict[Attack | None, float]()
            if weapon.columns.get(rules.teams[kind].armour) and not area:
                prices[None] = 0
            if suppression:
                prices[Attack.SUPPRESS] = 0
            if suppression and Trait.MACHINE_GUN in weapon.traits:
                prices[Attack.HEAVY_FIRE] = dearer * weights.action_point
            reach = range(weapon.range[0], weapon.range[1] + 1)
            short = sum(not at_long_range(weapon, distance) for distance in reach)
            for distances, far in ((reach[:short], False), (reach[short:], True)):
                effects, ranged = [], case._replace(long_range=far)
                for attack, price in prices.items() if distances else ():
                    shot = effect_of(firer, key, attack, ranged, kind, target)
                    effects.append(shot._replace(flat=shot.flat - price - shot.free_moves * gift))
                if effects:
                    bands.append(_Band(distances, effects))
        return bands


@lru_cache(_CACHED)
def with_points(mark: ValuedTarget, points: int) -> ValuedTarget:
    return ValuedTarget(mark.kind, mark.target._replace(points=points), mark.value)


def chance_destroyed(outcomes: Chances[Outcome]) -> float:
    return sum(float(p) for outcome, p in outcomes.items() if isinstance(outcome.state, Fate))


attack_values = lru_cache(maxsize=8)(AttackValues)
