"""What the lab is set to, and the answers for it."""

from functools import cached_property
from typing import NamedTuple

from game.battle.text.formatting import signed
from game.rules.data import RulesData
from game.rules.odds.volleys import Cumulative
from game.ui.odds_lab.attack import LabAttack, Method, Reading, in_effect, read, volleys_of
from game.world.components import State
from game.world.kinds import QUALITY_NAMES

REPEATABLE = (Method.FOR_EFFECT, Method.SUPPRESS, Method.HEAVY_FIRE)


class RuleSet(NamedTuple):
    name: str
    rules: RulesData


class Run(NamedTuple):
    """One row of the volley charts."""

    rule_set: RuleSet
    method: Method
    volleys_of: dict[int, list[Cumulative]] | str
    """The volleys' chances for each quality of target, or why this fire isn't possible."""


class LabResults:
    """Results are immutable: a new setting makes new ones, so each answer is worked out once."""

    def __init__(self, rule_sets: tuple[RuleSet, ...], attack: LabAttack, method: Method) -> None:
        self.rule_sets, self.attack, self.method = rule_sets, attack, method
        self.comparing = len(rule_sets) > 1
        self.catalogue = rule_sets[-1].rules
        """The rules that list every team, weapon and terrain: a second set includes the first."""

    @cached_property
    def readings(self) -> dict[Method, list[Reading | str]]:
        """For each method, a reading under each set of rules."""
        return {
            method: [read(each.rules, self.attack, method) for each in self.rule_sets]
            for method in Method
        }

    @property
    def repeatable(self) -> tuple[Method, ...]:
        """The methods to choose from. Under one set of rules, fire for effect is always shown."""
        return REPEATABLE if self.comparing else REPEATABLE[1:]

    @property
    def repeated(self) -> Method:
        return self.method if self.method in self.repeatable else self.repeatable[0]

    @cached_property
    def runs(self) -> list[Run]:
        methods = [self.repeated] if self.comparing else [Method.FOR_EFFECT, self.repeated]
        return [
            Run(rule_set, method, reading if isinstance(reading, str) else volleys_of(reading))
            for method in methods
            for rule_set, reading in zip(self.rule_sets, self.readings[method], strict=True)
        ]

    def caption(self, *, any_quality: bool = False) -> str:
        """The whole attack in a sentence, for a chart that leaves the game."""
        rules = self.catalogue
        attack = in_effect(rules, self.attack)
        firer = {
            rules.weapons[attack.weapon].name: True,
            f"leader {signed(attack.leader)}": attack.leader,
            attack.firer_state: attack.firer_state is not State.STEADY,
            "on high ground": attack.high_ground,
            "at long range": attack.long_range,
            "with crossfire": attack.crossfire,
        }
        target = {
            QUALITY_NAMES[attack.quality]: not any_quality,
            attack.terrain.replace("_", " "): True,
            f"{attack.points} suppression": attack.points,
            attack.state: attack.state is not State.STEADY,
            f"leader {signed(attack.target_leader)}": attack.target_leader,
            "At the Double": attack.doubled,
            "cut off": attack.cut_off,
            "keeping still": attack.kept_still,
            "riding": attack.riding,
        }
        return " against ".join(
            f"{rules.teams[key].name} ({', '.join(fact for fact, holds in facts.items() if holds)})"
            for key, facts in ((attack.firer, firer), (attack.target, target))
        )
