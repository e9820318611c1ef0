"""What a battle does to a company: losses, experience, rest and new leaders (15.2, 15.4)."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.rules.campaign.company import CompanyRecord, Kinds, PlatoonRecord, as_listed, rises
from game.rules.campaign.leaders import (
    LIEUTENANT,
    SERGEANT,
    Ability,
    Casualty,
    Depot,
    LeaderDeed,
    Post,
    Succession,
    succession,
)
from game.rules.command import WORST_LEADER
from game.rules.data import RulesData
from game.world.components import Fate


class PlatoonOutcome(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    fought: bool
    """Whether the platoon came on the table."""
    lost: tuple[int, ...] = ()
    """The places in the platoon of the teams that were eliminated or surrendered."""
    leaders_lost: int = 0
    """How many leaders the platoon lost: its own, and any successors after him."""
    kills: int = 0
    scored: int = 0
    leaders_fate: Fate | None = None
    """How its command team was lost for good, if it was."""


class BattleOutcome(Struct, frozen=True):
    """All that a campaign takes back from a battle."""

    won: bool
    commanders_fate: Fate | None
    platoons: Mapping[int, PlatoonOutcome]
    """The platoons that were chosen for the battle, by their place in the company."""

    @property
    def teams_lost(self) -> int:
        return sum(len(platoon.lost) for platoon in self.platoons.values())


class PlatoonReport(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: str
    leader: str
    teams: Kinds
    """`leader` and `teams` are as they were before the battle."""
    outcome: PlatoonOutcome | None = None
    """None if the platoon rested."""
    experience: int = 0
    quality: int | None = None
    modifier: int | None = None
    rank: str = ""
    """`quality`, `modifier` and `rank` are given only where they have just risen."""
    rejoined: Kinds = ()


class Debrief(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    platoons: tuple[PlatoonReport, ...] = ()
    casualties: tuple[Casualty, ...] = ()
    back: tuple[str, ...] = ()
    """The leaders who have come back from their wounds."""


def after_battle(
    rules: RulesData, company: CompanyRecord, outcome: BattleOutcome, battle: str, depot: Depot
) -> tuple[CompanyRecord, Debrief]:
    aftermath = _Aftermath(rules, outcome, battle, depot)
    company = aftermath.commander(company)
    after = [aftermath.platoon(*each) for each in enumerate(company.platoons)]
    platoons, reports = zip(*after, strict=True)
    changes = aftermath.successions
    casualties = tuple(change.casualty for change in changes if change.casualty)
    back = tuple(change.back.leader.name for change in changes if change.back)
    return replace(company, platoons=platoons), Debrief(reports, casualties, back)


class _Aftermath:
    def __init__(self, rules: RulesData, outcome: BattleOutcome, battle: str, depot: Depot) -> None:
        self._rules, self._outcome, self._battle, self._depot = rules, outcome, battle, depot
        self.successions: list[Succession] = []

    def commander(self, company: CompanyRecord) -> CompanyRecord:
        was, outcome, post = company.commander, self._outcome, company.post
        now, fate = was, outcome.commanders_fate
        if fate:
            now = replace(was, leader=min(WORST_LEADER, was.leader + 1), name=None)
        if post:
            kills = sum(platoon.kills for platoon in outcome.platoons.values())
            deed, ability = (
                LeaderDeed(self._battle, outcome.won, kills),
                Ability(was.leader, was.quality),
            )
            post, _, back = self._succeed(post, company.name, ability, deed, fate, LIEUTENANT)
            now = replace(now, leader=back.ability.modifier) if back else now
        return replace(company, commander=now, post=post)

    def platoon(self, number: int, was: PlatoonRecord) -> tuple[PlatoonRecord, PlatoonReport]:
        outcome = self._outcome.platoons.get(number)
        report = PlatoonReport(was.name, was.post.leader.name if was.post else "", was.teams)
        if outcome is None:
            rejoined = tuple(was.missing[:1])
            now = self._with_successor(was, replace(was, teams=(*was.teams, *rejoined)), None)
            return now, replace(report, rejoined=rejoined)
        now = self._with_successor(was, self._after_fighting(was, outcome), outcome)
        before, after = (as_listed(self._rules, each) for each in (was, now))
        same_leader = not (outcome.leaders_lost or (was.post and was.post.away))
        report = replace(
            report,
            outcome=outcome,
            experience=max(0, now.experience - was.experience),
            quality=after.quality if after.quality > before.quality else None,
            modifier=after.leader if same_leader and after.leader < before.leader else None,
        )
        if now.post and same_leader and (report.quality or report.modifier is not None):
            leader = self._depot.promoted(now.post.leader)
            report = replace(report, rank=leader.rank if leader != now.post.leader else "")
            now = replace(now, post=replace(now.post, leader=leader))
        return now, report

    def _after_fighting(self, platoon: PlatoonRecord, outcome: PlatoonOutcome) -> PlatoonRecord:
        if not outcome.fought:
            return platoon
        by, won = self._rules.experience, self._outcome.won
        deeds = min(by.most_for_deeds, by.kill * outcome.kills + by.point * outcome.scored)
        teams, names = (
            tuple(each for place, each in enumerate(listed) if place not in outcome.lost)
            for listed in (platoon.teams, platoon.names)
        )
        if outcome.leaders_lost:
            led = min(WORST_LEADER, as_listed(self._rules, platoon).leader + outcome.leaders_lost)
            leader = led + rises(platoon, by.leader_at)
            platoon = replace(platoon, leader=leader, leader_quality=None)
        return replace(
            platoon,
            teams=teams,
            names=names,
            experience=platoon.experience + by.fought + by.won * won + deeds if teams else 0,
            battles=platoon.battles + 1,
            wins=platoon.wins + won,
            kills=platoon.kills + outcome.kills,
            scored=platoon.scored + outcome.scored,
            teams_lost=platoon.teams_lost + len(outcome.lost),
        )

    def _with_successor(
        self, was: PlatoonRecord, now: PlatoonRecord, outcome: PlatoonOutcome | None
    ) -> PlatoonRecord:
        if not was.post:
            return now
        deed, fate = None, outcome.leaders_fate if outcome else None
        if outcome and outcome.fought:
            deed = LeaderDeed(self._battle, self._outcome.won, outcome.kills, outcome.scored)
        ability = Ability(was.leader, was.leader_quality)
        post, _, back = self._succeed(was.post, was.name, ability, deed, fate, SERGEANT)
        if back:
            now = replace(now, leader=back.ability.modifier, leader_quality=back.ability.quality)
        return replace(now, post=post)

    def _succeed(
        self, post: Post, unit: str, ability: Ability, deed: LeaderDeed | None, fate: Fate | None,
        heirs_rank: int,
    ) -> Succession:  # fmt: skip
        change = succession(
            post, unit, ability, deed, fate, wounded_on=self._rules.campaign.wounded_on,
            depot=self._depot, heirs_rank=heirs_rank,
        )  # fmt: skip
        self.successions.append(change)
        return change
