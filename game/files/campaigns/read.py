"""A campaign's file (15.1)."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.battle.position import SideNumber
from game.files.catalogue import find
from game.files.forces import STANDARD_BUDGET, Budget, Description, force_of, plain, read_force
from game.files.kinds import FileKind
from game.files.missions.schema import Briefing, Reference
from game.files.problems import Problem, as_key
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, one_of, put_once, read_tables, shown
from game.rules.data import RulesData
from game.rules.missions.stock import MissionName
from game.world.force import Force

VICTORY, DEFEAT = "victory", "defeat"
MOST_BATTLES = 30


class CampaignBattle(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    scenario: Reference
    win: Reference
    otherwise: Reference
    """`win` and `otherwise` each name what follows: a battle, `VICTORY` or `DEFEAT`."""
    briefing: Briefing = ""
    side: SideNumber = 0
    """The side of the scenario that the player's company takes."""
    platoons: Annotated[int, Meta(ge=1, le=10)] = 10
    replacements: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The replacement points that the company gets before this battle."""
    mission: MissionName | None = None
    map: Reference | None = None
    enemy: Reference | dict[str, Any] | None = None
    """`mission`, `map` and `enemy` each take the place of the scenario's own, if given."""


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    company: Reference | dict[str, Any]
    battles: Annotated[tuple[CampaignBattle, ...], Meta(min_length=1, max_length=MOST_BATTLES)]
    """The campaign begins with the first battle listed."""
    description: Description = ""
    budget: Budget = STANDARD_BUDGET
    """The most that a player's own company may cost."""
    fog: bool = True

    def number_of(self, name: str) -> int | None:
        """The index of the battle of this name, or None for `VICTORY` and `DEFEAT`."""
        return next((n for n, battle in enumerate(self.battles) if battle.name == name), None)

    def depths(self) -> dict[int, int]:
        """For each battle that can be reached, the most that may be fought before it."""
        depths = {0: 0}
        for number in reversed([*TopologicalSorter(_following(self)).static_order()]):
            for later in _following(self)[number] if number in depths else ():
                depths[later] = max(depths.get(later, 0), depths[number] + 1)
        return depths


def _following(campaign: Campaign) -> dict[int, list[int]]:
    ends = (map(campaign.number_of, (battle.win, battle.otherwise)) for battle in campaign.battles)
    return {number: [n for n in pair if n is not None] for number, pair in enumerate(ends)}


def read_campaign(path: Path) -> Campaign:
    """Read a campaign and check its branches, but not the files it names. Raises FileError."""
    place = KeyPath(path)
    campaign = convert(read_tables(path), Campaign, place)
    check_name(campaign.name, place / "name")
    names = dict.fromkeys((VICTORY, DEFEAT))
    for number, battle in enumerate(campaign.battles):
        check_name(battle.name, place / "battles" / number / "name")
        put_once(names, as_key(battle.name), None, place / "battles" / number / "name")
    ends = [*(battle.name for battle in campaign.battles), VICTORY, DEFEAT]
    battles = []
    for number, battle in enumerate(campaign.battles):
        here = place / "battles" / number
        win = one_of(battle.win, ends, here / "win", "battle or ending")
        otherwise = one_of(battle.otherwise, ends, here / "otherwise", "battle or ending")
        briefing = plain(battle.briefing)
        battles.append(replace(battle, briefing=briefing, win=win, otherwise=otherwise))
    campaign = replace(campaign, battles=tuple(battles), description=plain(campaign.description))
    try:
        campaign.depths()
    except CycleError as error:
        number = error.args[1][0]
        cause = f"{shown(battles[number].name)} leads back to itself"
        mend = f'Lead each battle on to a later one, or to "{VICTORY}" or "{DEFEAT}".'
        raise (place / "battles" / number).error(cause, mend) from None
    return campaign


def campaign_warnings(campaign: Campaign, path: Path) -> Iterator[Problem]:
    reached, place = campaign.depths(), KeyPath(path) / "battles"
    for number, battle in enumerate(campaign.battles):
        if number not in reached:
            mend = 'Name it under "win" or "otherwise", or take it out.'
            yield (place / number).problem(f"nothing leads to {shown(battle.name)}", mend)
    battles = (campaign.battles[number] for number in reached)
    if not any(VICTORY in (battle.win, battle.otherwise) for battle in battles):
        yield place.problem("the campaign can't be won", f'Give its last battle win = "{VICTORY}".')


def named_force(given: str | dict[str, Any], rules: RulesData, place: KeyPath) -> Force:
    """Read a force from its file, or from a table with its keys. It may be of any size (12.5)."""
    if isinstance(given, dict):
        return force_of(given, rules, place, whole=False).force
    return read_force(find(FileKind.FORCE, given, place), rules, whole=False).force
