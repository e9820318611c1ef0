"""How far a player has got in a campaign. Each step makes a new value, and saves nothing."""

from collections.abc import Sequence
from dataclasses import replace as with_changes
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.battle.record.outcome import battle_outcome
from game.files.campaigns.battles import scenario_of, with_company
from game.files.campaigns.read import DEFEAT, VICTORY, Campaign, CampaignBattle
from game.files.folders import shipped
from game.files.rules.read import edition_rules
from game.files.saves.map_files import path_of, reference
from game.files.saves.schema import Key
from game.referee.match import HUMAN, Match, new_key
from game.rules.campaign import CompanyRecord, after_battle, force_to_field, raised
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

    @property
    def won(self) -> bool:
        return self.score[0] > self.score[1]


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

    @property
    def rules(self) -> RulesData:
        return edition_rules(self.edition)

    @property
    def path(self) -> Path:
        return _shipped_folder() / (path_of(self.file) or "")

    @property
    def _following(self) -> str:
        if self.given_up:
            return DEFEAT
        if not self.fought:
            return self.campaign.battles[0].name
        last, battle = self.fought[-1], self.campaign.battles[self.fought[-1].number]
        return battle.win if last.won else battle.otherwise

    @property
    def next_number(self) -> int | None:
        """The index of the next battle, or None once the campaign is over."""
        return self.campaign.number_of(self._following)

    @property
    def next_battle(self) -> CampaignBattle | None:
        return None if self.next_number is None else self.campaign.battles[self.next_number]

    @property
    def outcome(self) -> str | None:
        """`VICTORY` or `DEFEAT` once the campaign is over, and None until then."""
        return self._following if self.next_number is None else None

    @property
    def won(self) -> bool:
        return self.outcome == VICTORY


def begun(campaign: Campaign, path: Path, company: Force, opponent: str) -> Progress:
    is_shipped = path.resolve().parent == _shipped_folder().resolve()
    file = path.name if is_shipped else reference(path) or ""
    progress = Progress(new_key(), file, campaign, opponent, raised(company), edition=EDITION)
    return _with_points(progress)


def _with_points(progress: Progress) -> Progress:
    battle, company = progress.next_battle, progress.company
    points = company.replacement_points + (battle.replacements if battle else 0)
    return replace(progress, company=replace(company, replacement_points=points))


def sent_in(progress: Progress, chosen: Sequence[int], seed: int) -> Progress:
    return replace(progress, chosen=tuple(chosen), under_way=UnderWay(new_key(), seed))


def match_of(progress: Progress, player: str = HUMAN) -> Match:
    """The battle that is under way, at its start. Raises FileError."""
    number, battle, under_way = progress.next_number, progress.next_battle, progress.under_way
    assert number is not None and battle and under_way
    force = force_to_field(progress.rules, progress.company, progress.chosen)
    scenario = scenario_of(progress.campaign, progress.path, number, progress.edition)
    sides = (progress.opponent, player) if battle.side else (player, progress.opponent)
    match = with_company(scenario, battle.side, force).start(under_way.seed, sides)
    return with_changes(match, key=under_way.key, campaign=progress.key)


def with_result(progress: Progress, match: Match) -> Progress:
    """Count the result of the battle under way. Other matches are ignored, so none counts twice."""
    number, battle, under_way = progress.next_number, progress.next_battle, progress.under_way
    result = match.journal.battle.result
    if not (result and battle and under_way and under_way.key == match.key) or number is None:
        return progress
    outcome = battle_outcome(match.journal, battle.side, progress.chosen)
    score = result.score[battle.side], result.score[1 - battle.side]
    fought = (*progress.fought, FoughtBattle(number, match.key, score, outcome.teams_lost))
    company = after_battle(progress.rules, progress.company, outcome)
    progress = replace(progress, company=company, chosen=(), fought=fought, under_way=None)
    return _with_points(progress)
