"""A company from one battle to the next: losses, experience and replacements (15.2)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.command import WORST_LEADER
from game.rules.data import RulesData
from game.rules.forces import team_cost
from game.world.force import Force, LeaderQuality, ListedCommander, ListedPlatoon, Quality
from game.world.nations import Nation

BEST_QUALITY, BEST_PROMOTED_LEADER = 6, -1

Tally = Annotated[int, Meta(ge=0, le=100_000)]
Kinds = Annotated[tuple[str, ...], Meta(max_length=5)]


class PlatoonRecord(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    full_strength: Kinds
    teams: Kinds
    """The teams that the platoon has now. The first is its command team."""
    quality: Quality
    leader: int
    """`quality` and `leader` are as they were before any rise from experience."""
    leader_quality: LeaderQuality | None = None
    experience: Tally = 0
    battles: Tally = 0
    wins: Tally = 0
    kills: Tally = 0
    scored: Tally = 0
    teams_lost: Tally = 0

    @property
    def missing(self) -> list[str]:
        return list((Counter(self.full_strength) - Counter(self.teams)).elements())


class CompanyRecord(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    commander: ListedCommander
    platoons: Annotated[tuple[PlatoonRecord, ...], Meta(min_length=1, max_length=10)]
    nation: Nation | None = None
    replacement_points: Tally = 0

    @property
    def teams(self) -> int:
        """How many teams are in the platoons. The commander, who is always there, isn't counted."""
        return sum(len(platoon.teams) for platoon in self.platoons)


class PlatoonOutcome(Struct, frozen=True):
    fought: bool
    """Whether the platoon came on the table."""
    lost: tuple[int, ...] = ()
    """The places in the platoon of the teams that were eliminated or surrendered."""
    leaders_lost: int = 0
    """How many leaders the platoon lost: its own, and any successors after him."""
    kills: int = 0
    scored: int = 0


class BattleOutcome(Struct, frozen=True):
    """All that a campaign takes back from a battle."""

    won: bool
    commander_lost: bool
    platoons: Mapping[int, PlatoonOutcome]
    """The platoons that were chosen for the battle, by their place in the company."""

    @property
    def teams_lost(self) -> int:
        return sum(len(platoon.lost) for platoon in self.platoons.values())


def raised(force: Force) -> CompanyRecord:
    platoons = tuple(
        PlatoonRecord(
            platoon.name,
            platoon.teams,
            platoon.teams,
            platoon.quality,
            platoon.leader,
            platoon.leader_quality,
        )
        for platoon in force.platoons
    )
    return CompanyRecord(force.name, force.commander, platoons, force.nation)


def _rises(platoon: PlatoonRecord, marks: Sequence[int]) -> int:
    return sum(platoon.experience >= mark for mark in marks)


def as_listed(rules: RulesData, platoon: PlatoonRecord) -> ListedPlatoon:
    """A platoon as it would fight now, with its rises from experience."""
    rise = _rises(platoon, rules.experience.quality_at)
    leader = platoon.leader - _rises(platoon, rules.experience.leader_at)
    leader = min(WORST_LEADER, max(leader, min(platoon.leader, BEST_PROMOTED_LEADER)))
    own = platoon.leader_quality and min(BEST_QUALITY, platoon.leader_quality + rise)
    quality = min(BEST_QUALITY, platoon.quality + rise)
    return ListedPlatoon(platoon.name, platoon.teams, quality, leader, own)


def next_rise(rules: RulesData, platoon: PlatoonRecord) -> int | None:
    """The experience at which a platoon next gets better. None if it never will."""
    now = as_listed(rules, platoon)
    marks = sorted((*rules.experience.quality_at, *rules.experience.leader_at))
    later = (replace(platoon, experience=mark) for mark in marks if mark > platoon.experience)
    return next((each.experience for each in later if as_listed(rules, each) != now), None)


def force_to_field(rules: RulesData, company: CompanyRecord, chosen: Sequence[int]) -> Force:
    platoons = tuple(as_listed(rules, company.platoons[number]) for number in chosen)
    return Force(company.name, company.commander, platoons, nation=company.nation)


def after_battle(rules: RulesData, company: CompanyRecord, outcome: BattleOutcome) -> CompanyRecord:
    platoons = tuple(
        _after_fighting(rules, platoon, outcome.platoons[number], outcome.won)
        if number in outcome.platoons
        else _after_resting(platoon)
        for number, platoon in enumerate(company.platoons)
    )
    leader = min(WORST_LEADER, company.commander.leader + outcome.commander_lost)
    name = None if outcome.commander_lost else company.commander.name
    commander = replace(company.commander, leader=leader, name=name)
    return replace(company, platoons=platoons, commander=commander)


def _after_resting(platoon: PlatoonRecord) -> PlatoonRecord:
    return replace(platoon, teams=(*platoon.teams, *platoon.missing[:1]))


def _after_fighting(
    rules: RulesData, platoon: PlatoonRecord, outcome: PlatoonOutcome, won: bool
) -> PlatoonRecord:
    if not outcome.fought:
        return platoon
    by = rules.experience
    deeds = min(by.most_for_deeds, by.kill * outcome.kills + by.point * outcome.scored)
    teams = tuple(kind for place, kind in enumerate(platoon.teams) if place not in outcome.lost)
    if outcome.leaders_lost:
        led = min(WORST_LEADER, as_listed(rules, platoon).leader + outcome.leaders_lost)
        platoon = replace(platoon, leader=led + _rises(platoon, by.leader_at), leader_quality=None)
    return replace(
        platoon,
        teams=teams,
        experience=platoon.experience + by.fought + by.won * won + deeds if teams else 0,
        battles=platoon.battles + 1,
        wins=platoon.wins + won,
        kills=platoon.kills + outcome.kills,
        scored=platoon.scored + outcome.scored,
        teams_lost=platoon.teams_lost + len(outcome.lost),
    )


def replacement_price(rules: RulesData, platoon: PlatoonRecord, kind: str) -> int:
    return team_cost(rules, kind, platoon.quality)


def with_replacement(
    rules: RulesData, company: CompanyRecord, number: int, kind: str
) -> CompanyRecord:
    """Buy a platoon one replacement team, which it must lack and the company must afford."""
    platoon = company.platoons[number]
    left = company.replacement_points - replacement_price(rules, platoon, kind)
    assert kind in platoon.missing and left >= 0
    diluted = platoon.experience * len(platoon.teams) // (len(platoon.teams) + 1)
    joined = replace(platoon, teams=(*platoon.teams, kind), experience=diluted)
    return replace(with_platoon(company, number, joined), replacement_points=left)


def with_platoon(company: CompanyRecord, number: int, platoon: PlatoonRecord) -> CompanyRecord:
    platoons = company.platoons
    return replace(company, platoons=(*platoons[:number], platoon, *platoons[number + 1 :]))
