"""Each level beats the one below it. `tools.missions` measures by how much."""

from pathlib import Path

import pytest

from game.ai.simulation.series import Series, play_game
from game.rules.missions.stock import MissionName


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [("regular", "recruit", 6), ("veteran", "regular", 20), ("master", "veteran", 20)],
)
def test_the_better_level_wins_more_and_loses_fewer_teams(better, worse, games):
    alike = (Path("advance-guard"),) * 2
    series = Series(
        "crossroads", (better, worse), swap=True, forces=alike, mission=MissionName.MEETING
    )
    scenario = series.load()
    reports = [play_game(series, scenario, number) for number in range(games)]
    winners = [report.winner for report in reports]
    ours, theirs = (sum(it.teams_lost[side] / it.teams[side] for it in reports) for side in (0, 1))
    assert winners.count(0) > winners.count(1)
    assert ours < theirs
