"""Exact odds, from the resolvers themselves run over every way that the dice can fall.

An attack is two stages: the attacker's roll, then what its result does to the target. Each is
enumerated once and remembered, so most questions only multiply fractions that are known already.
Neighbours' rolls, and leaving a burning hex, lie outside these odds.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple, TypeAlias, TypeVar

from game.rules import he_fire, melee, suppressive_fire
from game.rules.data import RulesData
from game.rules.dice import Dice, OutOfDiceError, ScriptedDice
from game.rules.events import Attack
from game.rules.odds.dummy_target import DUMMY, DummyTable, Outcome, Target
from game.rules.skill_check import Check, roll_check
from game.rules.suppressive_fire import Matchup
from game.rules.tabletop import Tabletop

T = TypeVar("T", bound=Hashable)
Chances: TypeAlias = dict[T, Fraction]

NEVER = Fraction(0)


class Odds(NamedTuple):
    """The chances of each result of an attack. They are cached and shared, so never change them."""

    outcomes: Chances[Outcome]
    """What becomes of the target."""
    checks: Chances[Check] = {}  # noqa: RUF012
    hit: Fraction = NEVER
    """The chance of a hit, as 11.5 counts them. Under counter-fire a hit also stops the move."""
    fire: Fraction = NEVER
    free_moves: Fraction = NEVER
    jam: Fraction = NEVER
    attacker: Chances[Outcome] = {}  # noqa: RUF012
    """What becomes of the attacker in a melee."""


def tally(chances: Iterable[tuple[T, Fraction]]) -> Chances[T]:
    totals: defaultdict[T, Fraction] = defaultdict(Fraction)
    for key, chance in chances:
        totals[key] += chance
    return dict(totals)


def every_fall(resolve: Callable[[Dice], T]) -> Chances[T]:
    """The chance of each answer that `resolve` can give, however many dice it asks for."""
    counts: defaultdict[tuple[T, int], int] = defaultdict(int)
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        faces = waiting.pop()
        try:
            counts[resolve(ScriptedDice(faces)), len(faces)] += 1
        except OutOfDiceError:
            waiting += [(*faces, face) for face in range(1, 7)]
    return tally((answer, Fraction(count, 6**dice)) for (answer, dice), count in counts.items())


def _chance(chances: Chances[T], counts: Callable[[T], object]) -> Fraction:
    return sum((chance for key, chance in chances.items() if counts(key)), NEVER)


def _then(first: Chances[T], second: Callable[[T], Chances[Outcome]]) -> Chances[Outcome]:
    """The chance of each outcome after two stages, summed in whole numbers for speed."""
    products = [
        (outcome, chance.numerator * further.numerator, chance.denominator * further.denominator)
        for key, chance in first.items()
        for outcome, further in second(key).items()
    ]
    common, ways = lcm(*[below for _, _, below in products]), defaultdict[Outcome, int](int)
    for outcome, above, below in products:
        ways[outcome] += above * (common // below)
    return {outcome: Fraction(count, common) for outcome, count in ways.items()}


class Oddsmaker:
    """The odds under one set of rules. Get it from `oddsmaker`, so that its caches are shared."""

    def __init__(self, rules: RulesData) -> None:
        self.rules = rules
        self._range = DummyTable(rules)
        self.fire_for_effect = cache(self._fire_for_effect)
        self.shot = cache(self._shot)
        self.melee = cache(self._melee)
        self._cells = cache(self._roll_cells)
        self._checks = cache(self._roll_checks)
        self._after_cell = cache(self._inflict)
        self._after_harm = cache(self._harm)

    def _fire_for_effect(self, column: int, target: Target) -> Odds:
        rolls = self._cells(column)
        cells = tally((cell, chance) for (cell, _), chance in rolls.items())
        unburnt = target._replace(burns=False)
        return Odds(
            _then(cells, lambda cell: self._after_cell(cell, unburnt)),
            hit=_chance(cells, lambda cell: cell != he_fire.NO_EFFECT),
            fire=_chance(rolls, lambda roll: roll[1] and target.burns),
        )

    def _shot(
        self, attack: Attack, modifier: int, match: Matchup, target: Target, dodged: bool
    ) -> Odds:
        """Any shot of rule 8; `modifier` is the total of `check_modifier`."""
        countering = attack is Attack.COUNTER_FIRE
        rolls = self._checks(modifier, dodged or countering)
        checks = tally((check, chance) for (check, _), chance in rolls.items())
        points = tally(
            (suppressive_fire.points_inflicted(attack, match, check, rogue), chance)
            for (check, rogue), chance in rolls.items()
        )
        unburnt = target._replace(burns=False)
        return Odds(
            _then(points, lambda taken: self._after_harm(False, taken, unburnt)),
            checks,
            hit=_chance(checks, lambda check: suppressive_fire.hits(attack, check)),
            free_moves=_chance(
                checks, lambda check: suppressive_fire.free_moves_earned(self.rules, attack, check)
            ),
            jam=_chance(checks, lambda check: suppressive_fire.jams(attack, check)),
        )

    def _melee(self, modifier: int, target: Target, attacker: Target) -> Odds:
        checks = tally((check, p) for (check, _), p in self._checks(modifier, False).items())
        results = tally((melee.melee_result(self.rules, check), p) for check, p in checks.items())
        harm = self._after_harm
        return Odds(
            _then(results, lambda by: harm(by.target_eliminated, by.target_points, target)),
            checks,
            hit=Fraction(1),
            attacker=_then(
                results, lambda by: harm(by.attacker_eliminated, by.attacker_points, attacker)
            ),
        )

    def _roll_cells(self, column: int) -> Chances[tuple[str, bool]]:
        def roll(dice: Dice) -> tuple[str, bool]:
            cell, rolled = he_fire.roll_on_table(self.rules, dice, column)
            return cell, he_fire.starts_fire(cell, rolled)

        return every_fall(roll)

    def _roll_checks(self, modifier: int, rogue: bool) -> Chances[tuple[Check, int]]:
        def roll(dice: Dice) -> tuple[Check, int]:
            check, rolled = roll_check(dice, modifier, rogue=rogue)
            return check, rolled[-1] if check is Check.ROGUE_FAILURE else 0

        return every_fall(roll)

    def _inflict(self, cell: str, target: Target) -> Chances[Outcome]:
        return self._on(target, lambda tabletop: he_fire.inflict(tabletop, DUMMY, cell))

    def _harm(self, eliminated: bool, points: int, target: Target) -> Chances[Outcome]:
        return self._on(target, lambda tabletop: melee.suffer(tabletop, DUMMY, eliminated, points))

    def _on(self, target: Target, resolve: Callable[[Tabletop], None]) -> Chances[Outcome]:
        laid_out = self._range.lay_out(target)

        def run(dice: Dice) -> Outcome:
            tabletop = laid_out.copy(dice)
            resolve(tabletop)
            return Outcome.of(tabletop.world, DUMMY)

        return every_fall(run)


_RECENT: list[Oddsmaker] = []


def oddsmaker(rules: RulesData) -> Oddsmaker:
    for known in _RECENT:
        if known.rules is rules or known.rules == rules:
            return known
    _RECENT[:] = [made := Oddsmaker(rules), *_RECENT[:3]]
    return made
