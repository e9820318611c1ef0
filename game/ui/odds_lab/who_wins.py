"""The lab's `compare`: whole battles without and with the house rules, while the window waits."""

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from game.ai.simulation.comparison import Comparison, Pair, play_pairs
from game.ai.simulation.series import GameError, Series, cores
from game.files.catalogue import catalogue, entry_for, find
from game.files.kinds import FileKind
from game.files.problems import FileError
from game.files.rules.differences import write_house_rules
from game.files.scenario import DEFAULT_SCENARIO
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.picker.dialog import Option, Picker, note, opener, words
from game.ui.shell.background import in_background
from game.ui.shell.scene import Scene, Shell

_GAMES = (10, 2000)
_MOST_JOBS = 16
_LOOK_EVERY = 0.25


class ComparisonRun:
    """The comparison runs on its own thread, which only waits for the processes that play."""

    def __init__(self, scenario: Path, rules: tuple[RulesData, RulesData], games: int) -> None:
        self.games, self.first_side, self.fault = games, "The first side", ""
        self.pairs: list[Pair] = []
        self.stop = Event()
        self.work = in_background(partial(self._play, scenario, rules))

    def _play(self, scenario: Path, rules: tuple[RulesData, RulesData]) -> None:
        try:
            with TemporaryDirectory() as folder:
                both, players = [], ("regular", "regular")
                for name, one_set in zip("ab", rules, strict=True):
                    write_house_rules(path := Path(folder, f"{name}.toml"), one_set)
                    both.append(Series(str(scenario), players, house_rules=path, any_cost=True))
                self.first_side = both[0].load().forces[0].name
                jobs = min(cores(), _MOST_JOBS)
                with closing(play_pairs(both[0], both[1], self.games, jobs)) as played:
                    for pair in played:
                        self.pairs.append(pair)
                        if self.stop.is_set():
                            return
        except (FileError, GameError, OSError) as error:
            self.fault = str(error)


class WhoWins(Scene):
    modal = True

    def __init__(self, app: Shell, rules: tuple[RulesData, RulesData]) -> None:
        super().__init__(app)
        self._rules, self.games = rules, 100
        self._scenario = entry_for(find(FileKind.SCENARIO, DEFAULT_SCENARIO), FileKind.SCENARIO)
        self.run: ComparisonRun | None = None
        self._shown: object = None

    @property
    def running(self) -> bool:
        return bool(self.run and not self.run.work.done())

    def update(self, dt: float) -> None:
        running = self.running
        if (now := (running, self.run and len(self.run.pairs))) != self._shown:
            self._shown = now
            self.app.redraw()
        if running:
            self.app.wake_in(_LOOK_EVERY)

    def closed(self) -> None:
        self._stop()

    def _stop(self) -> None:
        if self.run:
            self.run.stop.set()

    def _play(self) -> None:
        self.run = ComparisonRun(self._scenario.path, self._rules, self.games)

    def _pick_scenario(self) -> None:
        options = [
            Option(
                entry.name, note(entry),
                partial(words, entry.name, "Its companies play both ways."),
                partial(setattr, self, "_scenario", entry), entry == self._scenario,
            )
            for entry in catalogue(FileKind.SCENARIO)
        ]  # fmt: skip
        self.app.push(Picker(self.app, "Scenario", options))

    def draw(self, ui: Ui) -> None:
        with ui.floating(ui.screen.centred(620, 430)) as box:
            ui.text(box.cut_top(30, 2), "Does it change who wins?", theme.HEADING)
            about = "The regular AI plays both sides: the same seeds under A, and under B."
            ui.paragraph(box, about, theme.BODY.tinted(theme.QUIET))
            row, tip = kit.field(ui, box, "Scenario"), "The battle to play."
            opener(ui, row, "scenario", self._scenario.name, self._pick_scenario, tip)
            kit.stepper(
                ui, kit.field(ui, box, "Games each way"), "games", self.games, _GAMES,
                partial(setattr, self, "games"), step=10 if self.games < 100 else 50,
            )  # fmt: skip
            close, main = box.cut_bottom(theme.ROW).cut_right(280).columns(2)
            kit.button(ui, close, "Close", self.back, action="back")
            label, press = ("Stop", self._stop) if self.running else ("Play", self._play)
            kit.button(ui, main, label, press, primary=True)
            if self.run:
                self._draw_run(ui, box, self.run)

    def _draw_run(self, ui: Ui, box: Box, run: ComparisonRun) -> None:
        pairs, row = run.pairs[:], box.cut_top(24)
        ui.text(row.cut_right(110), f"{len(pairs)} of {run.games}", theme.SMALL, "right")
        ui.fill(bar := row.centred(row.w, 10), theme.TABLE, 5)
        if pairs:
            ui.fill(bar.cut_left(max(10, bar.w * len(pairs) // run.games)), theme.ACCENT, 5)
        found = "\n".join(Comparison.of(pairs).in_words(run.first_side)) if pairs else ""
        with kit.scroll_area(ui, box, "answer") as column:
            ui.paragraph(column, run.fault or found, links=False)
