"""The threat map: what a team could do, and suffer, in any hex."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.ai.officer.attack_values import AttackValues, ValuedTarget
from game.ai.officer.contacts import APPROACH_RANGE, Contact
from game.ai.officer.doctrine import Doctrine
from game.board.board import Memo
from game.board.terrain import Cover
from game.rules.concealment import hex_cover
from game.rules.reinforcements import union
from game.rules.shifts import Circumstances
from game.rules.tabletop import Tabletop
from game.world.kinds import Trait

OTHER_GUNS = 0.5
"""The enemy's best shot at a hex counts in full, and each of his others for this much."""
SPOTTED = 0.7
"""The chance that somebody will spot a target for a mortar."""
_ROOM = 1 << 14


class TeamProfile(NamedTuple):
    """All about one of our teams that bears on how it would fare in a hex."""

    mark: ValuedTarget
    leader: int
    spotting_range: int
    hides: bool
    """It stays gone to ground in cover."""
    doubled: bool = False
    wary: bool = False
    """It reckons with where the enemy could move before he fires."""


class HexValue(Struct, frozen=True, gc=False):
    fire: float = 0
    """The worth of its best attack from there."""
    danger: float = 0
    """What it would lose there in the enemy's Fire phase."""
    counter: float = 0
    """What it would lose to the enemy's best counter, moving through."""


Sighting: TypeAlias = tuple[int, int, int, bool]
"""A contact's number, its distance, the levels that a hex lies above it, and whether it sees the
hex itself. A plain tuple, since a turn makes tens of thousands."""

Approach: TypeAlias = tuple[int, int, float]
"""A contact that could move up to fire on a hex, its distance then, and the chance that it does."""


class ThreatMap:
    """Valid until an enemy team changes. What our own teams do makes no difference to it."""

    def __init__(
        self, top: Tabletop, contacts: Sequence[Contact], attacks: AttackValues, doctrine: Doctrine
    ) -> None:
        self.top, self.contacts, self.attacks, self.doctrine = top, contacts, attacks, doctrine
        self.overlooked = union(contact.covers for contact in contacts)
        self.sightings: Memo[int, list[Sighting]] = Memo(self._sightings, _ROOM)
        self.approaches: Memo[int, list[Approach]] = Memo(self._approaches, _ROOM)
        self.cover: Memo[int, Cover] = Memo(
            lambda index: hex_cover(top, top.board.hex_at[index]), _ROOM
        )
        self.hex_values: Memo[TeamProfile, HexValues] = Memo(
            lambda profile: HexValues(self, profile), _ROOM
        )

    def _approaches(self, index: int) -> list[Approach]:
        board, bit, approached = self.top.board, 1 << index, self.doctrine.weights.approached
        at, found = board.hex_at[index], []
        for number, contact in enumerate(self.contacts):
            if contact.could_approach & bit:
                distance = max(2, board.distance(at, contact.at) - contact.stride)
                chance = approached * contact.readiness * (1 - distance / (APPROACH_RANGE + 2))
                if distance <= self.attacks.longest_range:
                    found.append((number, distance, chance))
        return found

    def _sightings(self, index: int) -> list[Sighting]:
        board, bit = self.top.board, 1 << index
        if not self.overlooked & bit:
            return []
        at = board.hex_at[index]
        level = board.cells[at].level
        return [
            (number, board.distance(at, contact.at), level - contact.level, contact.sees & bit > 0)
            for number, contact in enumerate(self.contacts)
            if contact.covers & bit
        ]


class HexValues:
    """The value of each hex to one kind of team."""

    def __init__(self, threats: ThreatMap, profile: TeamProfile) -> None:
        self._threats, self._profile = threats, profile
        rules = threats.top.rules
        self._kind = rules.teams[profile.mark.kind]
        self._indirect = any(
            Trait.INDIRECT in rules.weapons[key].traits for key in self._kind.weapons
        )
        self._ours: Memo[tuple[int, bool], Sequence[float]] = Memo(self._our_fire, _ROOM)
        self._theirs: Memo[tuple[int, Cover, bool], Sequence[float]] = Memo(self._their_fire, _ROOM)
        self.at: Memo[int, HexValue] = Memo(
            lambda index: self.in_cover(index, threats.cover[index]), _ROOM
        )
        """Keyed by the index of a hex's bit."""

    def in_cover(self, index: int, cover: Cover) -> HexValue:
        """The value of a hex, if this were its cover."""
        contacts, ours, theirs = self._threats.contacts, self._ours, self._theirs
        fire = self._shelling(index) if self._indirect else 0.0
        total = worst = counter = 0.0
        wary = self._profile.wary
        for number, distance, height, direct in self._threats.sightings[index]:
            contact = contacts[number]
            if direct and (shot := ours[number, height > 0][distance]) > fire:
                fire = shot
            if harm := theirs[number, cover, direct and height < 0][distance]:
                if direct and contact.may_counter and harm > counter:
                    counter = harm
                harm *= contact.readiness
                total += harm
                if harm > worst:
                    worst = harm
        if wary:
            for number, distance, chance in self._threats.approaches[index]:
                harm = chance * theirs[number, cover, False][distance]
                total += harm
                worst = max(worst, harm)
        return HexValue(fire, worst + OTHER_GUNS * (total - worst), counter)

    def _shelling(self, index: int) -> float:
        board, longest = self._threats.top.board, self._threats.attacks.longest_range
        shots = (
            self._ours[number, False][distance]
            for number, contact in enumerate(self._threats.contacts)
            if (distance := board.distance(board.hex_at[index], contact.at)) <= longest
        )
        return SPOTTED * max(shots, default=0)

    def _our_fire(self, key: tuple[int, bool]) -> Sequence[float]:
        threats, profile = self._threats, self._profile
        contact = threats.contacts[key[0]]
        case = contact.shelter._replace(leader=profile.leader, high_ground=key[1])
        suppression = threats.doctrine.suppression
        worths = threats.attacks.by_range(profile.mark.kind, case, contact.mark, suppression)
        if contact.hidden:
            worths = _no_farther_than(profile.spotting_range, worths)
        if contact.likelihood < 1:
            return [worth * contact.likelihood for worth in worths]
        return worths

    def _their_fire(self, key: tuple[int, Cover, bool]) -> Sequence[float]:
        number, cover, above = key
        contact, profile = self._threats.contacts[number], self._profile
        case = Circumstances(
            contact.leader,
            above,
            cover=cover,
            protection=self._kind.protection,
            doubled=profile.doubled,
        )
        worths = self._threats.attacks.by_range(contact.mark.kind, case, profile.mark, True)
        if profile.hides and cover is not Cover.NONE:
            return _no_farther_than(contact.spotting_range, worths)
        return worths


def _no_farther_than(limit: int, worths: Sequence[float]) -> tuple[float, ...]:
    return (*worths[: limit + 1], *[0.0] * (len(worths) - limit - 1))
