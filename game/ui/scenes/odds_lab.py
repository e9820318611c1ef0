"""The odds lab: set up an attack, and see the exact chance of all that can come of it."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.exports import as_csv, export
from game.files.rules_file import load_rules, standard_rules
from game.rules.data import RulesData
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.lab import exporting
from game.ui.lab.bench import Bench, RuleSet
from game.ui.lab.form import Form, armed
from game.ui.lab.one_shot import LETTERS, draw_cards, draw_working
from game.ui.lab.rules_dialog import RulesFileDialog
from game.ui.lab.trial import Method, Trial
from game.ui.lab.volley_charts import draw_volleys
from game.ui.scene import Scene
from game.ui.scenes.rules import rules_in_play

if TYPE_CHECKING:
    from game.ui.app import App

_VIEWS = {False: "One attack", True: "Volley after volley"}
_VIEW_TIPS = {
    False: "Every way to attack this target, side by side.",
    True: "How soon the same fire, again and again, breaks green to elite troops.",
}


class OddsLabScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        rules = rules_in_play(app)
        first = RuleSet("Standard rules" if rules == standard_rules() else "Rules in play", rules)
        self.bench = Bench((first,), armed(rules, Trial()), Method.FOR_EFFECT)
        self.volleys = False
        self.worked = 0
        """The set of rules whose working is on show."""

    @property
    def rules(self) -> RulesData:
        """What the rules page shows from here."""
        return self.bench.rule_sets[self.worked].rules

    def set_trial(self, trial: Trial) -> None:
        bench = self.bench
        self.bench = Bench(bench.rule_sets, armed(bench.catalogue, trial), bench.method)

    def set_method(self, method: Method) -> None:
        self.bench = Bench(self.bench.rule_sets, self.bench.trial, method)

    def compare(self, path: Path | None) -> None:
        """Lay a house-rules file over the first rules, or with None stop comparing."""
        first = self.bench.rule_sets[0]
        sets = (first, RuleSet(path.name, load_rules(path, first.rules))) if path else (first,)
        self.bench = Bench(sets, armed(sets[-1].rules, self.bench.trial), self.bench.method)
        self.worked = len(sets) - 1

    def dropped(self, path: Path) -> bool:
        if self.app.scene is self:
            self.compare(path)
        return self.app.scene is self

    def draw(self, ui: Ui) -> None:
        body = kit.page(ui, "Odds lab", self.back, width=1700)
        body.h = min(body.h, 960)
        self._draw_bar(ui, Box(270, 10, ui.screen.w - 270 - theme.MARGIN, theme.ROW))
        bench = self.bench
        form = Form(self.app, ui, bench.catalogue, bench.trial, self.set_trial)
        form.draw(body.cut_left(324, 10), any_quality=self.volleys)
        tabs = body.cut_top(theme.ROW)
        cards = body.w - max(430, body.w * 4 // 10)
        view = tabs.cut_left(cards, 10)
        kit.choice(ui, view, "view", _VIEWS, self.volleys, self._set_view, tips=_VIEW_TIPS)
        if self.volleys:
            methods = {method: method.value for method in bench.repeatable}
            tip = "The kind of fire that is repeated."
            kit.choice(ui, tabs, "fire", methods, bench.repeated, self.set_method, tip=tip)
            draw_volleys(ui, body, bench)
            return
        draw_cards(ui, body.cut_left(cards, 10), bench, bench.method, self.set_method)
        if bench.comparing:
            working = {n: f"Working under {letter}" for n, letter in enumerate(LETTERS)}
            kit.choice(ui, tabs, "working of", working, self.worked, self._set_worked)
        else:
            body.union_ip(tabs)
        draw_working(ui, body, bench, self.worked)

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        compare, png, csv = bar.cut_right(440).columns(3)
        if self.bench.comparing:
            tip = "Go back to one set of rules."
            kit.button(ui, compare, "Stop comparing", lambda: self.compare(None), tip=tip)
        else:
            tip = "Set the odds under a house-rules file beside these. Or drop one on the window."
            kit.button(ui, compare, "Compare rules…", self._ask_for_rules, tip=tip)
        kit.button(ui, png, "Export PNG", self._export_png, tip="Save this chart as a picture.")
        kit.button(ui, csv, "Export CSV", self._export_csv, tip="Save its numbers as a table.")
        for letter, rule_set in zip(LETTERS, self.bench.rule_sets, strict=False):
            if self.bench.comparing:
                ui.text(bar.cut_left(14, 4), letter, theme.STRONG.tinted(theme.ACCENT))
            place = bar.cut_left(ui.width(rule_set.name), 24)
            ui.text(place, rule_set.name, theme.BODY.tinted(theme.QUIET), may_shorten=True)

    def _set_view(self, volleys: bool) -> None:
        self.volleys = volleys

    def _set_worked(self, worked: int) -> None:
        self.worked = worked

    def _ask_for_rules(self) -> None:
        self.app.push(RulesFileDialog(self.app, self.compare))

    def _export_png(self) -> None:
        self._export(".png", exporting.picture(self.app, self.bench, volleys=self.volleys))

    def _export_csv(self) -> None:
        rows = exporting.volley_rows if self.volleys else exporting.one_shot_rows
        self._export(".csv", as_csv(rows(self.bench)))

    def _export(self, suffix: str, data: bytes) -> None:
        self.app.toast(f"Saved as {export('volleys' if self.volleys else 'odds', suffix, data)}")
