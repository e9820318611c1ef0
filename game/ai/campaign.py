"""Between a campaign's battles: what to buy, and who should fight. And playing one through."""

from collections.abc import Iterator
from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.files.campaigns.battles import scenario_of
from game.files.campaigns.progress import Progress, match_of, sent_in, with_result
from game.rules.campaign import CompanyRecord, as_listed, replacement_price, with_replacement
from game.rules.data import RulesData
from game.rules.forces import platoon_cost
from game.world.components import Result, Side

RECCE_WITH_OBJECTIVES, RECCE_THAT_SCORES = 0.7, 1.4
"""Recce can't claim ground (12.3), and nobody else can score by leaving (11.6)."""
FURTHER_RECCE = 0.8
"""Each recce platoon counts for this much of the one before."""


class BattleLine(Struct, frozen=True):
    """One line of `campaign --auto --json`. Teams are those of the company's platoons."""

    name: str
    scenario: str
    side: Side
    winner: Side | None
    score: tuple[int, int]
    teams_before: int
    teams_lost: int
    teams_joined: int
    teams_after: int
    outcome: str | None


def with_replacements(rules: RulesData, company: CompanyRecord) -> CompanyRecord:
    """Buy replacements, for the fullest platoons first: a weak one is soon lost, and may rest."""
    while affordable := [
        (len(platoon.missing), price, number, kind)
        for number, platoon in enumerate(company.platoons)
        for kind in platoon.missing
        if (price := replacement_price(rules, platoon, kind)) <= company.replacement_points
    ]:
        company = with_replacement(rules, company, *min(affordable)[2:])
    return company


def best_platoons(
    rules: RulesData, company: CompanyRecord, most: int, *, objectives: bool
) -> tuple[int, ...]:
    worths, scouting = {}, RECCE_WITH_OBJECTIVES if objectives else RECCE_THAT_SCORES
    costs = {
        number: platoon_cost(rules, as_listed(rules, platoon))
        for number, platoon in enumerate(company.platoons)
        if platoon.teams
    }
    for number in sorted(costs, key=costs.__getitem__, reverse=True):
        teams = company.platoons[number].teams
        recce = rules.teams[teams[0]].recce
        worths[number] = (costs[number] + 6 * len(teams)) * (scouting if recce else 1)
        scouting *= FURTHER_RECCE if recce else 1
    return tuple(sorted(sorted(worths, key=worths.__getitem__, reverse=True)[:most]))


def fight(progress: Progress, number: int, player: str, seed: int) -> tuple[Progress, Result]:
    """Play the next battle, whose number this is, with the platoons that suit it."""
    objectives = bool(scenario_of(progress.campaign, progress.path, number, progress.edition).plan)
    most = progress.campaign.battles[number].platoons
    chosen = best_platoons(progress.rules, progress.company, most, objectives=objectives)
    dice = blake2b(b"%d:%d" % (seed, len(progress.fought)), digest_size=6).digest()
    progress = sent_in(progress, chosen, int.from_bytes(dice))
    match = match_of(progress, player)
    play_out(match.journal, [make_player(name, match.players_seed) for name in match.sides])
    assert match.journal.battle.result is not None
    return with_result(progress, match), match.journal.battle.result


def play_through(progress: Progress, player: str, seed: int) -> Iterator[BattleLine]:
    """Play the rest of a campaign, a line for each battle. Raises FileError and PlayerError."""
    while (number := progress.next_number) is not None:
        battle, before = progress.campaign.battles[number], progress.company.teams
        progress, result = fight(progress, number, player, seed)
        if not progress.outcome:
            company = with_replacements(progress.rules, progress.company)
            progress = replace(progress, company=company, given_up=not company.teams)
        lost, after = progress.fought[-1].teams_lost, progress.company.teams
        yield BattleLine(
            battle.name, battle.scenario, battle.side, result.winner, result.score, before, lost,
            after - before + lost, after, progress.outcome,
        )  # fmt: skip
