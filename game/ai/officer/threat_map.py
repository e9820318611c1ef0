"""The threat map: what a team could do, and suffer, in any hex.

Much of an AI's time is spent here, so hexes go by the index of their bit.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.ai.officer.attack_values import (
    AttackValues,
    Exposed,
    ShotTable,
    ValuedTarget,
    with_points,
)
from game.ai.officer.contacts import APPROACH_RANGE, MOST_POINTS_TOLD_APART, Contact
from game.ai.officer.doctrine import Doctrine
from game.board.board import Memo
from game.board.hexes import HexSet, bits
from game.board.terrain import Cover, CoverClass
from game.rules.concealment import hex_cover
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.world.kinds import Trait

MOVES_TO_CHARGE = 0.5
"""What is left of the chance of a charge if the charger must move up first."""
POINTS_A_GUN = 1.2
SPOTTED = 0.7
"""The chance that somebody will spot a target for a mortar."""


class TeamProfile(NamedTuple):
    """All about one of our teams that bears on how it would fare in a hex."""

    mark: ValuedTarget
    leader: int
    spotting_range: int
    hides: bool
    """Whether the team stays gone to ground as it moves (5.2)."""
    doubled: bool = False
    wary: bool = False
    """Whether the team allows for the enemy moving before he fires."""


class HexValue(Struct, frozen=True, gc=False):
    cover: CoverClass
    fire: float = 0
    """The worth of the team's best attack from the hex."""
    danger: float = 0
    """What the team would lose in the hex in the enemy's Fire phase."""
    counter: float = 0
    """What the team would lose to the enemy's best counter, moving through the hex."""


LineOfFire: TypeAlias = tuple[Exposed | None, bool, ShotTable, int, float, bool]
"""Between a hex and a contact: the contact as a target, if the hex sees it; whether the hex is
higher; the contact's shots; the distance; the chance that it fires; and whether it could counter.
A plain tuple, since a turn makes thousands."""


class ThreatMap:
    """The enemy's lines of fire and charges, by hex. It holds until an enemy team changes."""

    def __init__(
        self,
        tabletop: Tabletop,
        contacts: Sequence[Contact],
        attacks: AttackValues,
        doctrine: Doctrine,
    ) -> None:
        self.tabletop, self.contacts = tabletop, contacts
        self.attacks, self.doctrine = attacks, doctrine
        self.overlooked = union(contact.covers | contact.sees for contact in contacts)
        self.countered = union(contact.counters for contact in contacts)
        self._lines: dict[int, tuple[CoverClass, list[LineOfFire]]] = {}
        self._chargers = Memo(self._chargers_of, len(tabletop.board.cells))
        self._wary_lines: dict[int, tuple[CoverClass, list[LineOfFire]]] = {}

    def lines(self, index: int) -> tuple[CoverClass, list[LineOfFire]]:
        """A hex's cover, and the lines of fire to it."""
        if found := self._lines.get(index):
            return found
        board, bit = self.tabletop.board, 1 << index
        at, lines = board.hex_at[index], list[LineOfFire]()
        if self.overlooked & bit:
            (q, r), level = board.axial[at], board.cells[at].level
            for contact in self.contacts:
                sees, covers = contact.sees & bit, contact.covers & bit
                if sees or covers:
                    dq, dr = q - contact.q, r - contact.r
                    distance = (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
                    chance = contact.readiness if covers else 0
                    if sees:
                        shots, above = contact.shots[contact.level > level], level > contact.level
                        counters = bool(contact.counters & bit)
                        lines.append((contact.exposed, above, shots, distance, chance, counters))
                    else:
                        lines.append((None, False, contact.shots[0], distance, chance, False))
        found = self._lines[index] = hex_cover(self.tabletop, at), lines
        return found

    def wary_lines(self, index: int) -> tuple[CoverClass, list[LineOfFire]]:
        """A hex's cover and lines of fire, with those that the enemy could move up to get."""
        if found := self._wary_lines.get(index):
            return found
        board, (cover, lines) = self.tabletop.board, self.lines(index)
        at, bit, lines = board.hex_at[index], 1 << index, lines.copy()
        for contact in self.contacts:
            if contact.could_approach & bit:
                distance = max(2, board.distance(at, contact.at) - contact.stride)
                chance = self.doctrine.weights.approached * contact.readiness
                chance *= 1 - distance / (APPROACH_RANGE + 2)
                if distance <= self.attacks.longest_range:
                    lines.append((None, False, contact.shots[0], distance, chance, False))
        found = self._wary_lines[index] = cover, lines
        return found

    def charge_on(self, index: int, mark: ValuedTarget, cover: CoverClass) -> float:
        """What the enemy's best charge on a team in this hex could be expected to gain."""
        gains = (
            chance * self.attacks.charge(charger, mark, cover).gain
            for charger, chance in self._chargers[index].items()
        )
        return self.doctrine.weights.charged * max([0, *gains])

    def _chargers_of(self, index: int) -> dict[ValuedTarget, float]:
        """The enemies who could charge a hex in one turn, each with the chance that it would."""
        board, found = self.tabletop.board, dict[ValuedTarget, float]()
        for contact in self.contacts:
            if not contact.charger:
                continue
            far = board.distance(board.hex_at[index], contact.at) - 1
            if far <= 2 * contact.stride:
                near = far <= contact.stride and contact.sees >> index & 1
                chance = contact.readiness * (1 if near else MOVES_TO_CHARGE)
                found[contact.charger] = max(chance, found.get(contact.charger, 0))
        return found


def points_to_expect(guns: float) -> int:
    """The suppression points to expect on a team under this many guns, before a charge."""
    return min(MOST_POINTS_TOLD_APART, round(POINTS_A_GUN * guns))


class HexValues:
    """The value of each hex to one kind of team."""

    def __init__(self, threats: ThreatMap, profile: TeamProfile) -> None:
        self._threats, self._profile, self._weights = threats, profile, threats.doctrine.weights
        rules, (mark, leader, spotting_range, *_) = threats.tabletop.rules, profile
        weapons = (rules.weapons[key] for key in rules.teams[mark.kind].weapons)
        self._indirect = any(Trait.INDIRECT in weapon.traits for weapon in weapons)
        self._lines = threats.wary_lines if profile.wary else threats.lines
        self._shots = threats.attacks.shots_of(
            mark.kind, leader, spotting_range, threats.doctrine.suppression
        )
        self._exposed: dict[CoverClass, Exposed] = {}
        self._known: dict[int, HexValue] = {}
        self._counters = Memo(self._counter_in, len(threats.tabletop.board.cells))

    def at(self, index: int) -> HexValue:
        return self._known.get(index) or self._known.setdefault(index, self.in_cover(index))

    def in_cover(self, index: int, cover: CoverClass | None = None) -> HexValue:
        """The value of a hex, if this were its cover."""
        own_cover, lines = self._lines(index)
        cover = cover or own_cover
        ours, we = self._shots, self._exposed.get(cover) or self._exposed_in(cover)
        fire = self._shelling(index) if self._indirect else 0.0
        total = worst = counter = 0.0
        for target, above, theirs, distance, chance, may_counter in lines:
            if target and (shot := ours[above][target][distance]) > fire:
                fire = shot
            if harm := theirs[we][distance]:
                if may_counter and harm > counter:
                    counter = harm
                harm *= chance
                total += harm
                if harm > worst:
                    worst = harm
        danger = worst + self._weights.other_guns * (total - worst)
        if self._weights.charged and total:
            danger += self._charged(index, cover, total / worst if worst else 0)
        return HexValue(cover, fire, danger, counter)

    def counters_in(self, hexes: HexSet) -> dict[int, float]:
        """`HexValue.counter` alone, for those of these hexes that anyone could counter in."""
        return {index: self._counters[index] for index in bits(hexes & self._threats.countered)}

    def _counter_in(self, index: int) -> float:
        cover, lines = self._threats.lines(index)
        we = self._exposed.get(cover) or self._exposed_in(cover)
        return max([0, *(theirs[we][far] for _, _, theirs, far, _, counters in lines if counters)])

    def _charged(self, index: int, cover: CoverClass, guns: float) -> float:
        """What the enemy could gain by suppressing the team with this many guns and charging."""
        mark = with_points(self._profile.mark, points_to_expect(guns))
        return self._threats.charge_on(index, mark, cover)

    def most_fire(self, hexes: HexSet) -> float:
        """An upper limit on the worth of the team's best shot from any of these hexes."""
        level = self._threats.tabletop.board.top_level
        worths = [
            self._shots[level > contact.level][contact.exposed][-1]
            for contact in self._threats.contacts
            if self._indirect or contact.sees & hexes
        ]
        return max(worths, default=0)

    def _shelling(self, index: int) -> float:
        board, longest = self._threats.tabletop.board, self._threats.attacks.longest_range
        (q, r), shots = board.axial[board.hex_at[index]], self._shots[0]
        best = 0.0
        for contact in self._threats.contacts:
            dq, dr = q - contact.q, r - contact.r
            distance = (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
            if distance <= longest and (shot := shots[contact.exposed][distance]) > best:
                best = shot
        return SPOTTED * best

    def _exposed_in(self, cover: CoverClass) -> Exposed:
        profile, tabletop = self._profile, self._threats.tabletop
        recce, ranges = tabletop.rules.teams[profile.mark.kind].recce, tabletop.rules.ranges
        anywhere = ranges.recce_hides_in_the_open if recce else ranges.men_hide_in_the_open
        hidden = profile.hides and (anywhere or cover != Cover.NONE)
        exposed = self._threats.attacks.exposed(
            profile.mark, cover, profile.doubled, hidden, 1, bool(tabletop.world.fog)
        )
        return self._exposed.setdefault(cover, exposed)
