"""A campaign's score, and the defeats that end it (15.1)."""

from collections.abc import Sequence
from enum import StrEnum

from game.rules.data import RulesData
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.world.components import Ending, Result, Side, Verdict

VERDICTS = tuple(Verdict)
"""A verdict's place here is what it adds to the score, or takes from it."""
MOST_WORTH = VERDICTS.index(Verdict.DECISIVE)


class Grade(StrEnum):
    """How a campaign ends, from the worst."""

    DISASTER = "disaster"
    DEFEAT = "defeat"
    VICTORY = "victory"
    TRIUMPH = "triumph"

    @property
    def won(self) -> bool:
        return self in (Grade.VICTORY, Grade.TRIUMPH)


def has_conceded(result: Result, side: Side) -> bool:
    return result.ending is Ending.CONCEDED and result.broken == side


def worth_of(tabletop: Tabletop, side: Side) -> int:
    """What a finished battle adds to a side's score."""
    world, result = tabletop.world, tabletop.world.result
    assert result is not None
    if has_conceded(result, side):
        return -MOST_WORTH
    steps = VERDICTS.index(mission_of(world).verdict(tabletop.rules, world, result))
    return steps if result.winner == side else -steps


def points_for(rules: RulesData, worth: int) -> int:
    """The replacement points that a battle of this worth earns."""
    return max(0, rules.campaign.points + rules.campaign.points_a_score * worth)


def beaten_running(rules: RulesData, worths: Sequence[int]) -> bool:
    most = rules.campaign.defeats_running
    return 0 < most <= len(worths) and all(worth < 0 for worth in worths[-most:])


def beaten(rules: RulesData, worths: Sequence[int]) -> bool:
    """Whether these results hold enough defeats to end a campaign."""
    in_all = 0 < rules.campaign.defeats_in_all <= sum(worth < 0 for worth in worths)
    return in_all or beaten_running(rules, worths)
