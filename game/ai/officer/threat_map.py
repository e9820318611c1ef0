"""The threat map: what a team could do, and suffer, in any hex.

Much of an AI's time is spent here, so hexes go by the index of their bit.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.ai.officer.attack_values import AttackValues, Exposed, ShotTable, ValuedTarget
from game.ai.officer.contacts import APPROACH_RANGE, Contact
from game.ai.officer.doctrine import Doctrine
from game.board.hexes import HexSet
from game.board.terrain import Cover, CoverClass, Mobility
from game.rules.concealment import hex_cover
from game.rules.reinforcements import union
from game.rules.tabletop import Tabletop
from game.world.kinds import Trait

OTHER_GUNS = 0.5
"""The enemy's best shot at a hex counts in full, and each of his others for this much."""
SPOTTED = 0.7
"""The chance that somebody will spot a target for a mortar."""


class TeamProfile(NamedTuple):
    """All about one of our teams that bears on how it would fare in a hex."""

    mark: ValuedTarget
    leader: int
    spotting_range: int
    hides: bool
    """It stays gone to ground as it moves (5.2)."""
    doubled: bool = False
    wary: bool = False
    """It reckons with where the enemy could move before he fires."""
    charges: bool = False
    """It looks for hexes from which it could charge."""


class HexValue(Struct, frozen=True, gc=False):
    cover: CoverClass
    fire: float = 0
    """The worth of its best attack from there."""
    danger: float = 0
    """What it would lose there in the enemy's Fire phase."""
    counter: float = 0
    """What it would lose to the enemy's best counter, moving through."""


LineOfFire: TypeAlias = tuple[Exposed | None, bool, ShotTable, int, float, bool]
"""Between a hex and a contact: the contact as a target, if the hex sees it; whether the hex is
higher; the contact's shots; the distance; the chance that it fires; and whether it could counter.
A plain tuple, since a turn makes thousands."""


class ThreatMap:
    """Valid until an enemy team changes. What our own teams do makes no difference to it."""

    def __init__(
        self, top: Tabletop, contacts: Sequence[Contact], attacks: AttackValues, doctrine: Doctrine
    ) -> None:
        self.top, self.contacts, self.attacks, self.doctrine = top, contacts, attacks, doctrine
        self.overlooked = union(contact.covers | contact.sees for contact in contacts)
        self._lines: dict[int, tuple[CoverClass, list[LineOfFire]]] = {}
        self._wary_lines: dict[int, tuple[CoverClass, list[LineOfFire]]] = {}

    def lines(self, index: int) -> tuple[CoverClass, list[LineOfFire]]:
        """A hex's cover, and the lines of fire to it."""
        if found := self._lines.get(index):
            return found
        board, bit = self.top.board, 1 << index
        at, lines = board.hex_at[index], list[LineOfFire]()
        if self.overlooked & bit:
            (q, r), level = board.axial[at], board.cells[at].level
            for its in self.contacts:
                sees, covers = its.sees & bit, its.covers & bit
                if sees or covers:
                    dq, dr = q - its.q, r - its.r
                    distance = (abs(dq) + abs(dr) + abs(dq + dr)) >> 1
                    chance, counters = its.readiness if covers else 0, bool(its.counters & bit)
                    if sees:
                        shots, above = its.shots[its.level > level], level > its.level
                        lines.append((its.exposed, above, shots, distance, chance, counters))
                    else:
                        lines.append((None, False, its.shots[0], distance, chance, False))
        found = self._lines[index] = hex_cover(self.top, at), lines
        return found

    def wary_lines(self, index: int) -> tuple[CoverClass, list[LineOfFire]]:
        """The same, with the lines that the enemy could move up to get."""
        if found := self._wary_lines.get(index):
            return found
        board, (cover, lines) = self.top.board, self.lines(index)
        at, bit, lines = board.hex_at[index], 1 << index, lines.copy()
        for its in self.contacts:
            if its.could_approach & bit:
                distance = max(2, board.distance(at, its.at) - its.stride)
                chance = self.doctrine.weights.approached * its.readiness
                chance *= 1 - distance / (APPROACH_RANGE + 2)
                if distance <= self.attacks.longest_range:
                    lines.append((None, False, its.shots[0], distance, chance, False))
        found = self._wary_lines[index] = cover, lines
        return found


class HexValues:
    """The value of each hex to one kind of team."""

    def __init__(self, threats: ThreatMap, profile: TeamProfile) -> None:
        self._threats, self._profile = threats, profile
        rules, (mark, leader, spotting_range, *_) = threats.top.rules, profile
        weapons = (rules.weapons[key] for key in rules.teams[mark.kind].weapons)
        self._indirect = any(Trait.INDIRECT in weapon.traits for weapon in weapons)
        self._lines = threats.wary_lines if profile.wary else threats.lines
        self._shots = threats.attacks.shots_of(
            mark.kind, leader, spotting_range, threats.doctrine.suppression
        )
        self._exposed: dict[CoverClass, Exposed] = {}
        self._known: dict[int, HexValue] = {}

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
        if self._profile.charges:
            fire += self._threats.doctrine.weights.within_a_charge * self._best_charge(lines)
        return HexValue(cover, fire, worst + OTHER_GUNS * (total - worst), counter)

    def _best_charge(self, lines: list[LineOfFire]) -> float:
        """Once our fire has put a point more on the target."""
        threats, best = self._threats, 0.0
        movement = threats.top.rules.movement
        reach = 1 + movement.charge_points // movement.steps[Mobility.FOOT].open
        for exposed, _, _, distance, _, _ in lines:
            if exposed and distance <= reach:
                mark = exposed.mark
                mark = mark._replace(target=mark.target._replace(points=mark.target.points + 1))
                melee = threats.attacks.charge(self._profile.mark, mark, exposed.cover)
                best = max(best, melee.gain - threats.doctrine.weights.action_point)
        return best

    def most_fire(self, hexes: HexSet) -> float:
        """No hex of these has a better shot than this."""
        level = self._threats.top.board.top_level
        worths = [
            self._shots[level > its.level][its.exposed][-1]
            for its in self._threats.contacts
            if self._indirect or its.sees & hexes
        ]
        if not self._profile.charges:
            return max(worths, default=0)
        seen = (its.exposed.mark for its in self._threats.contacts if its.sees & hexes)
        prize = max((mark.value.worth for mark in seen), default=0)
        return max(worths, default=0) + self._threats.doctrine.weights.within_a_charge * prize

    def _shelling(self, index: int) -> float:
        board, longest = self._threats.top.board, self._threats.attacks.longest_range
        (q, r), shots = board.axial[board.hex_at[index]], self._shots[0]
        worths = [
            shots[its.exposed][distance]
            for its in self._threats.contacts
            if (distance := (abs(q - its.q) + abs(r - its.r) + abs(q + r - its.q - its.r)) >> 1)
            <= longest
        ]
        return SPOTTED * max(worths, default=0)

    def _exposed_in(self, cover: CoverClass) -> Exposed:
        profile = self._profile
        anywhere = self._threats.top.rules.ranges.recce_hides_in_the_open
        hidden = profile.hides and (anywhere or cover != Cover.NONE)
        exposed = self._threats.attacks.exposed(profile.mark, cover, profile.doubled, hidden)
        return self._exposed.setdefault(cover, exposed)
