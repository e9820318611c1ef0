"""`preview`, as the first release offered it. `Battle.preview` has taken its place."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.battle.attack_odds import AttackOrder, Preview, TableSum, preview_attack
from game.battle.decisions import Decision
from game.battle.text.terms import TERM_NAMES
from game.rules.tabletop import Tabletop
from game.world.terms import Modifier


class _NamedModifier(NamedTuple):
    name: str
    value: int


def _named(modifiers: tuple[Modifier, ...]) -> Any:
    return tuple(_NamedModifier(TERM_NAMES[each.term], each.value) for each in modifiers)


def preview(top: Tabletop, order: AttackOrder, decision: Decision | None = None) -> Preview:
    """Its modifiers have an English `name`, in place of a `term`."""
    found = preview_attack(top, order, decision)
    if isinstance(total := found.sum, TableSum):
        return found._replace(sum=total._replace(shifts=_named(total.shifts)))
    worded = replace(total, terms=_named(total.terms), bonuses=_named(total.bonuses))
    return found._replace(sum=worded)
