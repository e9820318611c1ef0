"""The controls that set up a trial."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.battle.words import capitalised, signed
from game.board.terrain import Cover
from game.rules.data import RulesData
from game.ui import kit
from game.ui.art.counters import CounterLook, silhouette_of
from game.ui.kit import Box, Ui, theme
from game.ui.lab.pickers import Option, Picker
from game.ui.lab.trial import Trial, in_effect, moot
from game.world.components import State
from game.world.kinds import QUALITY_NAMES

if TYPE_CHECKING:
    from game.ui.app import App

_ROW, _GAP, _CARD = 32, 4, 52
_STATES = {state: state.title() for state in State}
_SWITCHES = {
    "high_ground": ("High ground", "The firer is on a higher level than the target (6.3)."),
    "long_range": ("Long range", "The target is beyond half the weapon's greatest range (6.3)."),
    "kept_still": ("Kept still", "Men who keep still in the open count as in soft cover (5.1)."),
    "doubled": ("Doubled", "The target moved At the Double (4.4)."),
    "cut_off": ("Cut off", "It can't retreat, and surrenders if it routs (7.5)."),
    "riding": ("Riding", "The target is riding on a tank (4.6)."),
}


def armed(rules: RulesData, trial: Trial) -> Trial:
    """The nearest trial that these rules can stage."""
    usual = Trial()
    firers = [key for key, kind in rules.teams.items() if kind.weapons] or [usual.firer]
    firer = next(key for key in (trial.firer, usual.firer, *firers) if key in firers)
    weapons = _weapons_of(rules, firer)
    return trial._replace(
        firer=firer,
        weapon=trial.weapon if trial.weapon in weapons else weapons[0],
        target=trial.target if trial.target in rules.teams else usual.target,
        terrain=trial.terrain if trial.terrain in rules.terrain else usual.terrain,
    )


def _weapons_of(rules: RulesData, firer: str) -> tuple[str, ...]:
    return rules.teams[firer].weapons or tuple(rules.weapons)


class Form(NamedTuple):
    app: "App"
    ui: Ui
    rules: RulesData
    trial: Trial
    change: Callable[[Trial], object]

    def draw(self, box: Box, *, any_quality: bool) -> None:
        self._draw_firer(self._group(box.cut_top(244), "Firer"))
        self._draw_target(self._group(box, "Target"), any_quality)

    def _group(self, box: Box, title: str) -> Box:
        self.ui.panel(box, theme.PANEL, 10)
        inside = box.inset(12, 10)
        kit.section(self.ui, inside, title)
        return inside

    def _setter(self, field: str) -> Callable[[Any], object]:
        return lambda value: self.change(self.trial._replace(**{field: value}))

    def _draw_firer(self, column: Box) -> None:
        rules, trial = self.rules, self.trial
        firers = [key for key, kind in rules.teams.items() if kind.weapons or key == trial.firer]
        teams = [self._team(key, 0) for key in firers]
        self._pick(column.cut_top(_CARD, _GAP), "firer", teams, "Who attacks (2.5).")
        weapons = [self._weapon(key) for key in _weapons_of(rules, trial.firer)]
        self._pick(column.cut_top(_ROW, _GAP), "weapon", weapons, "What it fires (2.5).")
        tip = "A pinned firer shoots worse; a retreating one has only defensive fire (7.5)."
        self._state(column, "firer_state", tip)
        self._leader(column, "leader", "A good leader shifts the shot to the right (6.3).")
        self._switches(column, "high_ground", "long_range")

    def _draw_target(self, column: Box, any_quality: bool) -> None:
        ui, rules, trial = self.ui, self.rules, in_effect(self.rules, self.trial)
        teams = [self._team(key, 1) for key in rules.teams]
        self._pick(column.cut_top(_CARD, _GAP), "target", teams, "Who is attacked (2.5).")
        terrains = [self._terrain(key) for key in rules.terrain]
        self._pick(column.cut_top(_ROW, _GAP), "terrain", terrains, "What it stands in (1.2).")
        self._state(column, "state", "A retreating team that fails a check routs (7.4).")
        kit.stepper(
            ui, self._field(column, "Quality"), "quality", trial.quality, (3, 6),
            self._setter("quality"),
            label=f"{QUALITY_NAMES[trial.quality].title()}, Q{trial.quality}",
            tip="Better troops take more points to pin (7.4).",
            disabled="These charts show every quality." if any_quality else "",
        )  # fmt: skip
        kit.stepper(
            ui, self._field(column, "Points"), "points", trial.points,
            (0, rules.suppression.most_points), self._setter("points"),
            tip="The suppression points that it has already (7.2).",
        )  # fmt: skip
        self._leader(column, "target_leader", "A good leader helps with suppression rolls (7.1).")
        self._switches(column, "kept_still", "doubled")
        self._switches(column, "cut_off", "riding")

    def _pick(self, box: Box, field: str, options: list[Option], tip: str) -> None:
        picker = Picker(field, options, getattr(self.trial, field), self._setter(field))
        picker.draw(self.app, self.ui, box, tip)

    def _field(self, column: Box, label: str) -> Box:
        row = column.cut_top(_ROW, _GAP)
        self.ui.text(row.cut_left(84), label)
        return row

    def _state(self, column: Box, field: str, tip: str) -> None:
        box, value = column.cut_top(_ROW, _GAP), getattr(self.trial, field)
        kit.choice(self.ui, box, field, _STATES, value, self._setter(field), tip=tip)

    def _leader(self, column: Box, field: str, tip: str) -> None:
        box, value = self._field(column, "Leader"), getattr(self.trial, field)
        label = {-2: "−2, excellent", 1: "+1, very poor"}.get(value, "")
        kit.stepper(self.ui, box, field, value, (-2, 1), self._setter(field), label=label, tip=tip)

    def _switches(self, column: Box, *fields: str) -> None:
        off = moot(self.rules, self.trial)
        for field, box in zip(fields, column.cut_top(_ROW, _GAP).columns(2, 10), strict=True):
            (label, tip), on = _SWITCHES[field], getattr(self.trial, field) and field not in off
            change, reason = self._setter(field), off.get(field, "")
            kit.toggle(self.ui, box, label, on, change, tip=tip, disabled=reason)

    def _team(self, key: str, side: int) -> Option:
        kind = self.rules.teams[key]
        detail = f"{kind.armour} · " + (
            f"DEF {kind.defence}" if side else f"RAT {kind.rat} · CQ {kind.cq}"
        )
        look = CounterLook(
            side, silhouette_of(key, kind), quality=self.trial.quality if side else 4
        )
        return Option(key, kind.name, detail, look)

    def _weapon(self, key: str) -> Option:
        weapon = self.rules.weapons[key]
        return Option(key, capitalised(weapon.name), "range {}–{}".format(*weapon.range))

    def _terrain(self, key: str) -> Option:
        cover = self.rules.terrain[key].cover
        shift = f"{cover} cover {signed(self.rules.shifts.cover[cover])}"
        title = key.replace("_", " ").capitalize()
        return Option(key, title, "no cover" if cover is Cover.NONE else shift)
