"""An AI plays a whole campaign."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.ai.ai_seats import play_out
from game.ai.campaign.quartermaster import best_platoons, with_purchases
from game.ai.roster import make_player
from game.files.campaigns.progress import Progress, match_of, sent_in, with_result
from game.files.scenario import DEFAULT_SCENARIO
from game.rules.campaign.score import VERDICTS, Grade
from game.world.components import Side, Verdict


class BattleLine(Struct, frozen=True):
    """One line of `campaign --auto --json`. Teams are those of the company's platoons."""

    name: str
    scenario: str
    side: Side
    winner: Side | None
    score: tuple[int, int]
    verdict: Verdict
    campaign_score: int
    teams_before: int
    teams_lost: int
    teams_joined: int
    teams_after: int
    outcome: Grade | None
    ending: Grade | None


def made_ready(progress: Progress, seed: int) -> Progress:
    """Pick the next battle by lot, buy for it, and choose its platoons. Raises FileError."""
    if not progress.options:
        return progress
    picked = Random(f"road {seed} {len(progress.fought)}").choice(progress.options)
    battle = (progress := replace(progress, picked=picked)).next_scenario()
    company = with_purchases(progress.rules, progress.company, battle)
    chosen = best_platoons(progress.rules, company, battle)
    return replace(progress, company=company, chosen=chosen, given_up=not chosen)


def fight(progress: Progress, player: str, seed: int) -> Progress:
    """Play the next battle, with the platoons that are chosen."""
    dice = blake2b(b"%d:%d" % (seed, len(progress.fought)), digest_size=6).digest()
    progress = sent_in(progress, progress.chosen, int.from_bytes(dice))
    match = match_of(progress, player)
    play_out(match.journal, [make_player(name, match.players_seed) for name in match.sides])
    return with_result(progress, match)


def play_through(progress: Progress, players: Iterable[str], seed: int) -> Iterator[BattleLine]:
    """Play the rest of a campaign, a player for each battle. Raises FileError and PlayerError."""
    progress = made_ready(progress, seed)
    for player in players:
        if not progress.options:
            return
        before = progress.company.teams
        progress = made_ready(fight(progress, player, seed), seed)
        yield _line(progress, before)


def _line(progress: Progress, before: int) -> BattleLine:
    fought, after, grade = progress.fought[-1], progress.company.teams, progress.grade
    battle, worth = progress.campaign.battles[fought.number], fought.worth or 0
    side, (ours, theirs), lost = battle.side, fought.score, fought.teams_lost
    winner = None if fought.drawn else side if fought.won else 1 - side
    scenario = battle.scenario or battle.mission or DEFAULT_SCENARIO
    outcome = grade and (Grade.VICTORY if grade.won else Grade.DEFEAT)
    return BattleLine(
        battle.name, scenario, side, winner, (theirs, ours) if side else (ours, theirs),
        VERDICTS[abs(worth)], progress.score, before, lost, after - before + lost, after, outcome,
        grade,
    )  # fmt: skip
