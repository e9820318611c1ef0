"""A company's record between battles, and the force that it fields (15.2)."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.campaign.leaders import CAPTAIN, SUBALTERN, Depot, Leader, Post
from game.rules.command import WORST_LEADER
from game.rules.data import RulesData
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
    post: Post | None = None
    """None under an edition whose leaders have no names."""
    names: Kinds = ()
    """The names that the company's list gave its first few teams."""

    @property
    def missing(self) -> list[str]:
        return list((Counter(self.full_strength) - Counter(self.teams)).elements())


class CompanyRecord(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    commander: ListedCommander
    platoons: Annotated[tuple[PlatoonRecord, ...], Meta(min_length=1, max_length=10)]
    nation: Nation | None = None
    replacement_points: Tally = 0
    post: Post | None = None
    barrages: Tally = 0
    smoke: Tally = 0
    """`barrages` and `smoke` have been bought, for the next battle that allows support."""

    @property
    def leaders(self) -> list[Leader]:
        posts = (self.post, *(platoon.post for platoon in self.platoons))
        return [man for post in posts if post for man in post.men]

    @property
    def teams(self) -> int:
        """How many teams are in the platoons. The commander, who is always there, isn't counted."""
        return sum(len(platoon.teams) for platoon in self.platoons)


def raised(rules: RulesData, force: Force, dice: Random) -> CompanyRecord:
    """A company before its first battle. A leader whom its list names keeps that name."""
    depot = Depot(force.nation, dice)

    def post(name: str | None, rank: int) -> Post | None:
        if not rules.campaign.wounded_on:
            return None
        return Post(Leader(name) if name else depot.deal(rank))

    platoons = tuple(
        PlatoonRecord(
            it.name, it.teams, it.teams, it.quality, it.leader, it.leader_quality,
            post=post(it.team_names[0], SUBALTERN), names=it.names or (),
        )
        for it in force.platoons
    )  # fmt: skip
    commander = post(force.commander.name, CAPTAIN)
    return CompanyRecord(force.name, force.commander, platoons, force.nation, post=commander)


def rises(platoon: PlatoonRecord, marks: Sequence[int]) -> int:
    return sum(platoon.experience >= mark for mark in marks)


def as_listed(rules: RulesData, platoon: PlatoonRecord) -> ListedPlatoon:
    """A platoon as it would fight now, with its rises from experience."""
    rise = rises(platoon, rules.experience.quality_at)
    leader = platoon.leader - rises(platoon, rules.experience.leader_at)
    leader = min(WORST_LEADER, max(leader, min(platoon.leader, BEST_PROMOTED_LEADER)))
    own = platoon.leader_quality and min(BEST_QUALITY, platoon.leader_quality + rise)
    quality = min(BEST_QUALITY, platoon.quality + rise)
    names = (platoon.post.leader.name, *platoon.names[1:]) if platoon.post else platoon.names
    return ListedPlatoon(platoon.name, platoon.teams, quality, leader, own, names or None)


def next_rise(rules: RulesData, platoon: PlatoonRecord) -> int | None:
    """The experience at which a platoon next gets better. None if it never will."""
    now = as_listed(rules, platoon)
    marks = sorted((*rules.experience.quality_at, *rules.experience.leader_at))
    later = (replace(platoon, experience=mark) for mark in marks if mark > platoon.experience)
    return next((each.experience for each in later if as_listed(rules, each) != now), None)


def force_to_field(rules: RulesData, company: CompanyRecord, chosen: Sequence[int]) -> Force:
    platoons = tuple(as_listed(rules, company.platoons[number]) for number in chosen)
    commander = company.commander
    if company.post:
        commander = replace(commander, name=company.post.leader.name)
    return Force(company.name, commander, platoons, nation=company.nation)


def with_platoon(company: CompanyRecord, number: int, platoon: PlatoonRecord) -> CompanyRecord:
    platoons = company.platoons
    return replace(company, platoons=(*platoons[:number], platoon, *platoons[number + 1 :]))
