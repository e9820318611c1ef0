"""Reading a campaign's file, and checking its road (15.1)."""

from collections.abc import Iterator
from graphlib import CycleError
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from game.files.campaigns.schema import (
    BattleEffect,
    Campaign,
    CampaignBattle,
    Consequence,
    Following,
)
from game.files.catalogue import find
from game.files.forces import force_of, plain, read_force
from game.files.kinds import FileKind
from game.files.missions.schema import ForceEntry
from game.files.problems import Problem, as_key
from game.files.rules.validate import check_name
from game.files.toml.typed import KeyPath, convert, one_of, put_once, read_with_format, shown
from game.rules.campaign.score import MOST_WORTH, Grade
from game.rules.data import RulesData
from game.world.force import Force

ENDS = (Grade.VICTORY.value, Grade.DEFEAT.value)
"""What a battle may lead to, in place of another."""


def read_campaign(path: Path) -> Campaign:
    """Read a campaign and check its branches, but not the files it names. Raises FileError."""
    place, (version, tables) = KeyPath(path), read_with_format(path)
    campaign = convert(tables, Campaign, place)
    check_name(campaign.name, place / "name")
    keys = dict.fromkeys(ENDS)
    for number, battle in enumerate(campaign.battles):
        check_name(battle.name, place / "battles" / number / "name")
        put_once(keys, as_key(battle.name), None, place / "battles" / number / "name")
    names = [battle.name for battle in campaign.battles]
    campaign = replace(
        campaign,
        battles=tuple(
            _spelt(battle, names, place / "battles" / number)
            for number, battle in enumerate(campaign.battles)
        ),
        description=plain(campaign.description),
        endings={grade: replace(it, text=plain(it.text)) for grade, it in campaign.endings.items()},
        format=version,
    )
    _check_road(campaign, place / "battles")
    _check_endings(campaign, place / "endings")
    return campaign


def _spelt(battle: CampaignBattle, names: list[str], place: KeyPath) -> CampaignBattle:
    """The battle, with each name that it gives spelt as its owner spells it."""

    def following(key: str) -> Following | None:
        given: Following | None = getattr(battle, key)
        if isinstance(given, tuple):
            return tuple(
                dict.fromkeys(one_of(name, names, place / key, "battle") for name in given)
            )
        return given and one_of(given, (*names, *ENDS), place / key, "battle or ending")

    def tidied(effect: BattleEffect | None) -> BattleEffect | None:
        return effect and replace(effect, text=plain(effect.text))

    consequences = tuple(
        Consequence(
            one_of(each.of, names, place / "consequences" / number / "of", "battle"),
            tidied(each.won),
            tidied(each.otherwise),
        )
        for number, each in enumerate(battle.consequences)
    )
    if battle.next and battle.win and battle.otherwise:
        raise (place / "next").error('"win" and "otherwise" leave this no use', "Take it out.")
    road = {key: following(key) for key in ("next", "win", "otherwise")}
    return replace(battle, briefing=plain(battle.briefing), consequences=consequences, **road)


def _check_road(campaign: Campaign, place: KeyPath) -> None:
    try:
        campaign.depths()
    except CycleError as error:
        number = error.args[1][0]
        cause = f"{shown(campaign.battles[number].name)} leads back to itself"
        raise (place / number).error(cause, "Lead each battle on to a later one.") from None
    for number, battle in enumerate(campaign.battles):
        for won in (True, False):
            options = campaign.numbers_of(battle.following(won))
            if len({campaign.battles[each].replacements for each in options}) > 1:
                cause = "these points are spent before the choice between this battle and another"
                raise (place / options[1] / "replacements").error(cause, "Give both the same.")
        for index, consequence in enumerate(battle.consequences):
            [earlier] = campaign.numbers_of((consequence.of,))
            if not campaign.depths(earlier).get(number):
                cause = f"no road leads from {shown(consequence.of)} to {shown(battle.name)}"
                here = place / number / "consequences" / index / "of"
                raise here.error(cause, "Name a battle that comes before this one.")


def _check_endings(campaign: Campaign, place: KeyPath) -> None:
    least = campaign.least_scores()
    if Grade.DISASTER in least:
        cause = "a disaster is any score that is too low for a defeat"
        raise (place / Grade.DISASTER.value / "score").error(cause, "Take the key out.")
    for (better, high), (worse, low) in pairwise(least.items()):
        if high <= low:
            cause = f"a {better} needs a score of {high}, and a {worse} needs {low}"
            raise place.error(cause, f'Give the {better} the higher "score".')


def campaign_warnings(campaign: Campaign, path: Path) -> Iterator[Problem]:
    reached, place = campaign.depths(), KeyPath(path) / "battles"
    for number, battle in enumerate(campaign.battles):
        if number not in reached:
            mend = 'Name it under "next", "win" or "otherwise", or take it out.'
            yield (place / number).problem(f"nothing leads to {shown(battle.name)}", mend)
    best, needed = campaign.length * MOST_WORTH, campaign.least_scores()[Grade.VICTORY]
    if (Grade.VICTORY,) not in campaign.leads and (() not in campaign.leads or best < needed):
        mend = f"Let a road end with a battle that leads nowhere, and a score of {needed} in reach."
        yield place.problem("the campaign can't be won", mend)


def named_force(given: ForceEntry, rules: RulesData, place: KeyPath) -> Force:
    """Read a force from its file, or from a table with its keys. It may be of any size (12.5)."""
    if isinstance(given, dict):
        return force_of(given, rules, place, whole=False).force
    return read_force(find(FileKind.FORCE, given, place), rules, whole=False).force
