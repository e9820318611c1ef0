"""How far a player has got in a campaign. Each step makes a new value, and saves nothing."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from pathlib import Path
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.battle.record.outcome import battle_outcome
from game.files.campaigns.battles import CampaignScenario
from game.files.campaigns.schema import BattleEffect, Campaign
from game.files.folders import shipped
from game.files.rules.read import edition_rules
from game.files.saves.map_files import path_of, reference
from game.files.saves.schema import Key
from game.files.scenario import Scenario
from game.referee.match import HUMAN, Match, new_key
from game.rules.campaign.aftermath import Debrief, after_battle
from game.rules.campaign.company import CompanyRecord, force_to_field, raised
from game.rules.campaign.leaders import Casualty, Depot
from game.rules.campaign.score import Grade, beaten, has_conceded, points_for, worth_of
from game.rules.data import RulesData
from game.world.force import EDITION, Force


def _shipped_folder() -> Path:
    return shipped("assets", "campaigns")


class UnderWay(Struct, frozen=True, forbid_unknown_fields=True):
    """A battle that has begun. Only the result of the save with this key is taken back."""

    key: Key
    seed: int


class FoughtBattle(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    key: Key
    score: tuple[int, int]
    """The company's score, and then the enemy's."""
    teams_lost: int
    worth: Annotated[int, Meta(ge=-3, le=3)] | None = None
    """What its verdict adds to the campaign's score. None in a campaign begun by version 0.2."""
    conceded: bool = False
    debrief: Debrief = Debrief()

    @property
    def won(self) -> bool:
        return self.score[0] > self.score[1] if self.worth is None else self.worth > 0

    @property
    def drawn(self) -> bool:
        return self.score[0] == self.score[1] and not self.worth


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    key: Key
    file: Annotated[str, Meta(min_length=1)]
    """The campaign's file, from which its scenarios are found. A shipped one goes by its name."""
    campaign: Campaign
    """The campaign as it was at the start, so that editing its file can't strand a company."""
    opponent: Annotated[str, Meta(pattern=r"\A[a-z]{1,40}\Z")]
    company: CompanyRecord
    chosen: tuple[int, ...] = ()
    """The platoons that are to fight next, or are fighting, by their place in the company."""
    fought: tuple[FoughtBattle, ...] = ()
    under_way: UnderWay | None = None
    given_up: bool = False
    edition: Annotated[int, Meta(ge=2, le=EDITION)] = 2
    """The edition of the rules that the campaign began with. Version 0.2 stored none."""
    picked: int | None = None
    """Which battle the player has picked, where the road offers two."""
    debrief_due: bool = False

    @property
    def rules(self) -> RulesData:
        return edition_rules(self.edition)

    @property
    def path(self) -> Path:
        return _shipped_folder() / (path_of(self.file) or "")

    @property
    def worths(self) -> list[int]:
        return [battle.worth or 0 for battle in self.fought]

    @property
    def score(self) -> int:
        return sum(self.worths)

    @property
    def beaten(self) -> bool:
        """Whether defeats have ended the campaign."""
        return self.campaign.scored and beaten(self.rules, self.worths)

    @property
    def casualties(self) -> list[Casualty]:
        return [casualty for battle in self.fought for casualty in battle.debrief.casualties]

    @property
    def _following(self) -> tuple[str, ...]:
        if self.given_up or self.beaten:
            return (Grade.DEFEAT,)
        if not self.fought:
            return (self.campaign.battles[0].name,)
        return self.campaign.battles[self.fought[-1].number].following(self.fought[-1].won)

    @property
    def options(self) -> tuple[int, ...]:
        """The index of each battle that may be fought next. There is none once it is over."""
        return self.campaign.numbers_of(self._following)

    @property
    def next_number(self) -> int | None:
        return self.picked if self.picked in self.options else next(iter(self.options), None)

    @property
    def points_given(self) -> int:
        """The replacement points that the last battle earned, and those that the next brings."""
        number, earned = self.next_number, 0
        if self.fought:
            earned = points_for(self.rules, self.worths[-1])
        return earned + (0 if number is None else self.campaign.battles[number].replacements)

    @property
    def grade(self) -> Grade | None:
        """How the campaign has ended, if it has."""
        if self.options:
            return None
        least = self.campaign.least_scores()
        by_score = next((it for it in least if self.score >= least[it]), Grade.DISASTER)
        named = next(map(Grade, self._following), by_score)
        return by_score if self.campaign.scored and by_score.won == named.won else named

    def effects_on(self, number: int) -> list[BattleEffect]:
        """What the battles so far have done to a later one."""
        won = {self.campaign.battles[battle.number].name for battle in self.fought if battle.won}
        consequences = self.campaign.battles[number].consequences
        return [
            effect for it in consequences if (effect := it.won if it.of in won else it.otherwise)
        ]

    def next_scenario(self) -> CampaignScenario:
        """Raises FileError."""
        assert self.next_number is not None
        return CampaignScenario(self.campaign, self.path, self.next_number, self.edition)

    def as_it_stands(self, scenario: CampaignScenario, chosen: Sequence[int]) -> Scenario:
        """The next battle, if these platoons fight it. Raises FileError."""
        company, effects = self.company, self.effects_on(scenario.number)
        if scenario.scenario.plan:
            effects.append(BattleEffect("", company.barrages, company.smoke))
        most = min(scenario.most_platoons, len(company.platoons))
        return scenario.fought_by(force_to_field(self.rules, company, chosen), effects, most)


def begun(campaign: Campaign, path: Path, company: Force, opponent: str, seed: int) -> Progress:
    """`seed` deals the leaders."""
    is_shipped = path.resolve().parent == _shipped_folder().resolve()
    file = path.name if is_shipped else reference(path) or ""
    record = raised(edition_rules(EDITION), company, Random(f"leaders {seed}"))
    return _with_points(Progress(new_key(), file, campaign, opponent, record, edition=EDITION))


def _with_points(progress: Progress) -> Progress:
    points = progress.company.replacement_points + progress.points_given
    return replace(progress, company=replace(progress.company, replacement_points=points))


def sent_in(progress: Progress, chosen: Sequence[int], seed: int) -> Progress:
    return replace(progress, chosen=tuple(chosen), under_way=UnderWay(new_key(), seed))


def match_of(progress: Progress, player: str = HUMAN) -> Match:
    """The battle that is under way, at its start. Raises FileError."""
    assert progress.under_way
    scenario = progress.as_it_stands(progress.next_scenario(), progress.chosen)
    match = scenario.start(progress.under_way.seed, (player, progress.opponent))
    return with_changes(match, key=progress.under_way.key, campaign=progress.key)


def with_result(progress: Progress, match: Match) -> Progress:
    """Count the result of the battle under way. Other matches are ignored, so none counts twice."""
    number, under_way, battle = progress.next_number, progress.under_way, match.journal.battle
    result = battle.result
    if not (result and under_way and under_way.key == match.key) or number is None:
        return progress
    side = match.lone_human or 0  # in a battle begun by version 0.2, the company may be side 1
    outcome = battle_outcome(match.journal, side, progress.chosen)
    conceded = has_conceded(result, side)
    score = result.score[side], result.score[1 - side]
    worth = worth_of(battle.tabletop, side) if progress.edition == EDITION else None
    if worth is not None:
        outcome = replace(outcome, won=worth > 0)
    company, name = progress.company, progress.campaign.battles[number].name
    known = [*company.leaders, *(casualty.leader for casualty in progress.casualties)]
    depot = Depot(company.nation, Random(f"leaders {under_way.seed}"), known)
    company, debrief = after_battle(progress.rules, company, outcome, name, depot)
    if battle.world.plan:
        company = replace(company, barrages=0, smoke=0)
    fought = FoughtBattle(number, match.key, score, outcome.teams_lost, worth, conceded, debrief)
    progress = replace(
        progress, company=company, chosen=(), fought=(*progress.fought, fought), under_way=None,
        picked=None, debrief_due=True,
    )  # fmt: skip
    return _with_points(progress)
