"""The odds lab: set up an attack, and see the exact chance of all that can come of it."""

import os
from functools import partial
from pathlib import Path

from game.files.catalogue import catalogue
from game.files.exports import as_csv, export
from game.files.folders import home
from game.files.kinds import FileKind
from game.files.rules.differences import write_house_rules
from game.files.rules.read import standard_rules
from game.files.saves.retention import file_name
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.odds_lab import exporting
from game.ui.odds_lab.attack import LabAttack, Method
from game.ui.odds_lab.form import Form, nearest_possible
from game.ui.odds_lab.house_rules import TrialRules
from game.ui.odds_lab.one_shot import LETTERS, draw_cards, draw_working
from game.ui.odds_lab.results import LabResults, RuleSet
from game.ui.odds_lab.volley_charts import draw_volleys
from game.ui.odds_lab.who_wins import WhoWins
from game.ui.picker.dialog import Picker, uncovered
from game.ui.picker.previews import rules_options
from game.ui.shell import dialogs
from game.ui.shell.rules_in_play import rules_in_play
from game.ui.shell.scene import Scene, Shell

_LOOK_EVERY = 0.5
"""Seconds between looks at a house-rules file, for a change."""
_CELLS = (
    "A dash is no effect, S a suppression roll (or S+1, S−1), a number that much suppression, and "
    "E eliminates. A * after it may start a fire (6.2)."
)
_VIEWS = {False: "One attack", True: "Volley after volley"}
_VIEW_TIPS = {
    False: "Every way to attack this target, side by side.",
    True: "How soon the same fire, again and again, breaks green to elite troops.",
}


class OddsLabScene(Scene):
    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        rules = rules_in_play(app)
        first = RuleSet("Standard rules" if rules == standard_rules() else "Rules in play", rules)
        self.results = LabResults((first,), nearest_possible(rules, LabAttack()), Method.FOR_EFFECT)
        self._trial: TrialRules | None = None
        self.volleys = False
        self.worked = 0
        """The set of rules whose working is on show."""

    @property
    def rules(self) -> RulesData:
        """The rules that the rules page shows when it is opened from the lab."""
        return self.results.rule_sets[self.worked].rules

    def set_attack(self, attack: LabAttack) -> None:
        results = self.results
        attack = nearest_possible(results.catalogue, attack)
        self.results = LabResults(results.rule_sets, attack, results.method)

    def set_method(self, method: Method) -> None:
        self.results = LabResults(self.results.rule_sets, self.results.attack, method)

    def compare(self, path: Path | None) -> None:
        """Lay a house-rules file over the first rules, or with None stop comparing."""
        self._try(TrialRules(self.results.rule_sets[0].rules, path) if path else None)

    def _try(self, trial: TrialRules | None) -> None:
        self._trial, first = trial, self.results.rule_sets[0]
        sets = (first, trial.rule_set) if trial else (first,)
        attack = nearest_possible(sets[-1].rules, self.results.attack)
        self.results = LabResults(sets, attack, self.results.method)
        self.worked = len(sets) - 1

    def update(self, dt: float) -> None:
        if self._trial and self._trial.file:
            self.app.wake_in(_LOOK_EVERY)
            if reloaded := self._trial.reloaded():
                self._try(reloaded)
                self.app.toast(f"{self._trial.rule_set.name} has changed, and is read again.")

    def _ask_for_cell(self, roll: int, column: int) -> None:
        def change(cell: str) -> None:
            trial = self._trial or TrialRules(self.results.rule_sets[0].rules, None)
            self._try(trial.with_cell(roll, column, cell))

        row = self.results.catalogue.fire_table[roll]
        title, now = f"Column {column}, a roll of {roll}", row[min(column, len(row)) - 1]
        ask = dialogs.AskText(self.app, title, _CELLS, change, value=now, verb="Change", limit=6)
        self.app.push(ask)

    def _ask_to_save(self) -> None:
        words = f"Give them a name. They go into {home('rules')}, for any battle to use."
        title = "Save as house rules"
        self.app.push(dialogs.AskText(self.app, title, words, self._save, verb="Save", limit=60))

    def _save(self, typed: str) -> None:
        path = home("rules", file_name(typed.strip() or "My house rules", ".toml"))

        def write() -> None:
            write_house_rules(path, self.results.catalogue)
            self.compare(path)
            self.app.toast(f"Saved as {path}")

        if os.path.lexists(path):
            words = f"{path} exists, and will be replaced."
            self.app.push(dialogs.warn(self.app, "Replace it?", words, "Replace", write))
        else:
            write()

    def _ask_who_wins(self) -> None:
        first, second = self.results.rule_sets
        self.app.push(WhoWins(self.app, (first.rules, second.rules)))

    def dropped(self, path: Path) -> bool:
        if taken := uncovered(self):
            self.compare(path)
        return taken

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "Odds lab", self.back, width=1700)
        body.h = min(body.h, 960)
        self._draw_bar(ui, Box(270, 10, ui.screen.w - 270 - theme.MARGIN, theme.ROW))
        results = self.results
        form = Form(self.app, ui, results.catalogue, results.attack, self.set_attack)
        form.draw(body.cut_left(324, 10), any_quality=self.volleys)
        tabs = body.cut_top(theme.ROW)
        cards = body.w - max(430, body.w * 4 // 10)
        place, change = tabs.cut_left(cards, 10), partial(setattr, self, "volleys")
        kit.choice(ui, place, "view", _VIEWS, self.volleys, change, tips=_VIEW_TIPS)
        if self.volleys:
            methods = {method: method.value for method in results.repeatable}
            tip = "The kind of fire that is repeated."
            kit.choice(ui, tabs, "fire", methods, results.repeated, self.set_method, tip=tip)
            draw_volleys(ui, body, results)
            return
        draw_cards(ui, body.cut_left(cards, 10), results, results.method, self.set_method)
        if results.comparing:
            working = {n: f"Working under {letter}" for n, letter in enumerate(LETTERS)}
            change = partial(setattr, self, "worked")
            kit.choice(ui, tabs, "working of", working, self.worked, change)
        else:
            body.union_ip(tabs)
        draw_working(ui, body, results, self.worked, self._ask_for_cell)

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        png, csv = bar.cut_right(216).columns(2)
        compare = bar.cut_right(140)
        if self.results.comparing:
            tip = "Go back to one set of rules."
            kit.button(ui, compare, "Stop comparing", lambda: self.compare(None), tip=tip)
        else:
            tip = "Set the odds under a house-rules file beside these. Or drop one on the window."
            kit.button(ui, compare, "Compare rules…", self._ask_for_rules, tip=tip)
        kit.button(ui, png, "Export PNG", self._export_png, tip="Save this chart as a picture.")
        kit.button(ui, csv, "Export CSV", self._export_csv, tip="Save its numbers as a table.")
        if self._trial:
            tip = "Play whole battles under A and under B."
            kit.button(ui, bar.cut_right(110), "Who wins?", self._ask_who_wins, tip=tip)
        if self._trial and self._trial.cells:
            tip = "Keep B as a house-rules file."
            kit.button(ui, bar.cut_right(110), "Save rules…", self._ask_to_save, tip=tip)
        for letter, rule_set in zip(LETTERS, self.results.rule_sets, strict=False):
            if self.results.comparing:
                ui.text(bar.cut_left(14, 4), letter, theme.STRONG.tinted(theme.ACCENT))
            place = bar.cut_left(ui.width(rule_set.name), 24)
            ui.text(place, rule_set.name, theme.BODY.tinted(theme.QUIET), may_shorten=True)

    def _ask_for_rules(self) -> None:
        options = rules_options(catalogue(FileKind.RULES), None, self.compare)
        self.app.push(Picker(self.app, "Compare with house rules", options, FileKind.RULES))

    def _export_png(self) -> None:
        self._export(".png", exporting.picture(self.app, self.results, volleys=self.volleys))

    def _export_csv(self) -> None:
        rows = exporting.volley_rows if self.volleys else exporting.one_shot_rows
        self._export(".csv", as_csv(rows(self.results)))

    def _export(self, suffix: str, data: bytes) -> None:
        self.app.toast(f"Saved as {export('volleys' if self.volleys else 'odds', suffix, data)}")
