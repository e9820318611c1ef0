"""The one list of what helps and hinders a shot (6.3), for resolvers, odds and AI alike."""

from typing import NamedTuple

from game.board.terrain import Cover, CoverClass
from game.rules.data import RulesData
from game.world.components import State
from game.world.kinds import Protection
from game.world.terms import Modifier, Term, nonzero

_COVER_TERMS: dict[CoverClass, Term] = {
    Cover.NONE: Term.NO_COVER,
    Cover.SOFT: Term.SOFT_COVER,
    Cover.HARD: Term.HARD_COVER,
    Cover.STONE: Term.STONE_COVER,
}
_PROTECTION_TERMS = {
    Protection.NONE: Term.NO_PROTECTION,
    Protection.RIDER: Term.RIDER,
    Protection.SOFT_TOP: Term.SOFT_TOP,
    Protection.GUN_SHIELD: Term.GUN_SHIELD,
    Protection.ARMOURED: Term.ARMOURED,
}


class Circumstances(NamedTuple):
    leader: int = 0
    high_ground: bool = False
    firer_state: State = State.STEADY
    cover: CoverClass = Cover.NONE
    lying_low: bool = False
    """The cover is that of men who have kept still in the open (5.1)."""
    protection: Protection = Protection.NONE
    doubled: bool = False
    long_range: bool = False
    surprise: bool = False
    crossfire: bool = False


def cover_term(cover: CoverClass) -> Term:
    return _COVER_TERMS.get(cover, Term.OWN_COVER)


def shifts(rules: RulesData, case: Circumstances, most_cover: int = 99) -> tuple[Modifier, ...]:
    """Every shift that applies, by name; plus is to the right."""
    by, cover = rules.shifts, max(rules.shifts.cover[case.cover], -most_cover)
    return nonzero(
        (Term.LEADER, -case.leader),
        (Term.HIGH_GROUND, by.high_ground * case.high_ground),
        (Term.CONCEALED if case.lying_low else cover_term(case.cover), cover),
        (_PROTECTION_TERMS[case.protection], by.protection[case.protection]),
        (Term.PINNED, by.pinned * (case.firer_state is State.PINNED)),
        (Term.RETREATING, by.retreating * (case.firer_state is State.RETREATING)),
        (Term.DOUBLED, by.doubled * case.doubled),
        (Term.LONG_RANGE, by.long_range * case.long_range),
        (Term.SURPRISE, by.surprise * case.surprise),
        (Term.CROSSFIRE, by.crossfire * case.crossfire),
    )
