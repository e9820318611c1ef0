"""Try it: the AI plays a scenario against itself in the background."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from statistics import median
from threading import Thread

from game.ai.simulation.reports import GameReport, win_share
from game.ai.simulation.series import GameError, Series, cores, in_parallel
from game.battle.text.formatting import counted, side_names
from game.files.missions.write import as_a_file
from game.files.problems import FileError
from game.files.scenario import Scenario, fresh_seed
from game.ui import kit
from game.ui.kit import BarShare, Box, Ui, theme
from game.world.components import SIDES, Ending

GAMES = 40
PLAYER = "regular"

_HOW = {
    Ending.RECCE: "by its recce",
    Ending.MORALE: "by breaking the enemy",
    Ending.DESTROYED: "by destroying the enemy",
    Ending.TURN_LIMIT: "when time ran out",
    Ending.OBJECTIVES: "by settling every objective",
}


class Trial:
    """Its seeds are new each time, so that a battle can't be evened for a few lucky games."""

    def __init__(self, text: str, scenario: Scenario) -> None:
        self._scenario, self._names = scenario, side_names(scenario.companies())
        self.reports: list[GameReport] = []
        self.fault, self._stopped = "", False
        self._thread = Thread(target=self._play, args=(text,), daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and not self._stopped

    def stop(self) -> None:
        """The games under way are dropped as soon as one of them ends."""
        self._stopped = True

    def _play(self, text: str) -> None:
        try:
            with as_a_file(text, self._scenario.name) as path:
                series = Series(str(path), (PLAYER, PLAYER), fresh_seed() // 2)
                games = ((series, number) for number in range(GAMES))
                with closing(in_parallel(games, min(cores(), GAMES))) as reports:
                    for report in reports:
                        if self._stopped:
                            return
                        self.reports.append(report)
        except (GameError, FileError, OSError) as error:
            self.fault = str(error)

    def draw(self, ui: Ui, column: Box) -> None:
        reports = self.reports.copy()
        if self.running:
            bar = column.cut_top(20, 6)
            ui.fill(bar, theme.TABLE, 4)
            ui.fill(Box(bar.x, bar.y, bar.w * len(reports) // GAMES, bar.h), theme.HOVER, 4)
            ui.text(bar, f"{len(reports)} of {GAMES} games", theme.Style(13), "centre")
        if self.fault:
            ui.paragraph(column, self.fault, theme.SMALL.tinted(ui.palette.bad), links=False)
        if not reports:
            return
        wins = Counter(report.winner for report in reports)
        parts = ((0, self._names[0]), (None, "Drawn"), (1, self._names[1]))
        shares = [
            BarShare(name, wins[side] / len(reports), _colour(ui, side)) for side, name in parts
        ]
        kit.outcome_bar(ui, column.cut_top(22, 4), shares, "Who wins")
        for words in self.findings(reports):
            ui.paragraph(column, words, theme.Style(13), 5, links=False)

    def findings(self, reports: Sequence[GameReport]) -> list[str]:
        _, low, high = win_share((report, 0) for report in reports)
        verdict = "It may well be even"
        if not low <= 0.5 <= high:
            verdict = f"It favours {self._names[high < 0.5]}"
        found = [f"{verdict}. In the long run, {self._names[0]} takes {low:.0%} to {high:.0%}."]
        for side in SIDES:
            endings = Counter(game.ending for game in reports if game.winner == side)
            ways = ", ".join(f"{count} {_HOW[ending]}" for ending, count in endings.most_common())
            found.append(f"{self._names[side]} won {endings.total()}{ways and ': '}{ways}.")
        turns = sorted(report.turns for report in reports)
        span = f"between turns {turns[0]} and {turns[-1]}, and half by turn {median(turns):.0f}"
        found.append(f"They ended {span if turns[0] < turns[-1] else f'in turn {turns[0]}'}.")
        for number, objective in enumerate(self._scenario.objectives):
            taken = sum(report.objectives[number] == 0 for report in reports)
            found.append(f"{objective.name} went to {self._names[0]} {counted(taken, 'time')}.")
        return found


def _colour(ui: Ui, side: int | None) -> theme.Colour:
    return theme.FAINT if side is None else ui.palette.sides[side]
