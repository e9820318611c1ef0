"""The controls that set up an attack."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.battle.text.formatting import capitalised, signed
from game.board.terrain import Cover
from game.rules.data import RulesData
from game.ui import kit
from game.ui.art.counters import CounterLook, silhouette_of
from game.ui.kit import Box, Ui, theme
from game.ui.odds_lab.attack import LabAttack, in_effect, inapplicable
from game.ui.picker.choice_card import Choice, draw_choice_card
from game.ui.picker.dialog import words
from game.ui.picker.previews import kind_preview
from game.ui.shell.scene import Shell
from game.world.components import State
from game.world.kinds import QUALITY_NAMES, Armour

_ROW, _GAP, _CARD = 32, 4, 52
_STATES = {state: state.title() for state in State}
_SWITCHES = {
    "high_ground": ("High ground", "The firer is on a higher level than the target (6.3)."),
    "long_range": ("Long range", "The target is beyond half the weapon's greatest range (6.3)."),
    "crossfire": ("Crossfire", "A steady friend has the target covered from another side (6.3)."),
    "kept_still": ("Kept still", "Men who keep still in the open count as in soft cover (5.1)."),
    "doubled": ("Doubled", "The target moved At the Double (4.4)."),
    "cut_off": ("Cut off", "It can't retreat, and surrenders if it routs (7.5)."),
    "riding": ("Riding", "The target is riding on a tank (4.6)."),
}


def nearest_possible(rules: RulesData, attack: LabAttack) -> LabAttack:
    """The most similar attack whose teams, weapon and terrain these rules have."""
    usual = LabAttack()
    firers = [key for key, kind in rules.teams.items() if kind.weapons] or [usual.firer]
    firer = next(key for key in (attack.firer, usual.firer, *firers) if key in firers)
    weapons = _weapons_of(rules, firer)
    return attack._replace(
        firer=firer,
        weapon=attack.weapon if attack.weapon in weapons else weapons[0],
        target=attack.target if attack.target in rules.teams else usual.target,
        terrain=attack.terrain if attack.terrain in rules.terrain else usual.terrain,
    )


def _weapons_of(rules: RulesData, firer: str) -> tuple[str, ...]:
    return rules.teams[firer].weapons or tuple(rules.weapons)


class Form(NamedTuple):
    app: Shell
    ui: Ui
    rules: RulesData
    attack: LabAttack
    change: Callable[[LabAttack], object]

    def draw(self, box: Box, *, any_quality: bool) -> None:
        self._draw_firer(self._group(box.cut_top(244 + _ROW + _GAP), "Firer"))
        self._draw_target(self._group(box, "Target"), any_quality)

    def _group(self, box: Box, title: str) -> Box:
        self.ui.panel(box, theme.PANEL, 10)
        inside = box.inset(12, 10)
        kit.section(self.ui, inside, title)
        return inside

    def _setter(self, field: str) -> Callable[[Any], object]:
        return lambda value: self.change(self.attack._replace(**{field: value}))

    def _draw_firer(self, column: Box) -> None:
        rules, attack = self.rules, self.attack
        firers = [key for key, kind in rules.teams.items() if kind.weapons or key == attack.firer]
        teams = [self._team(key, 0) for key in firers]
        self._pick(column.cut_top(_CARD, _GAP), "firer", teams, "Who attacks (2.5).")
        weapons = [self._weapon(key) for key in _weapons_of(rules, attack.firer)]
        self._pick(column.cut_top(_ROW, _GAP), "weapon", weapons, "What it fires (2.5).")
        tip = "A pinned firer shoots worse; a retreating one has only defensive fire (7.5)."
        self._state(column, "firer_state", tip)
        self._leader(column, "leader", "A good leader shifts the shot to the right (6.3).")
        self._switches(column, "high_ground", "long_range")
        self._switches(column, "crossfire")

    def _draw_target(self, column: Box, any_quality: bool) -> None:
        ui, rules, attack = self.ui, self.rules, in_effect(self.rules, self.attack)
        teams = [self._team(key, 1) for key in rules.teams]
        self._pick(column.cut_top(_CARD, _GAP), "target", teams, "Who is attacked (2.5).")
        terrains = [self._terrain(key) for key in rules.terrain]
        self._pick(column.cut_top(_ROW, _GAP), "terrain", terrains, "What it stands in (1.2).")
        self._state(column, "state", "A retreating team that fails a check routs (7.4).")
        kit.stepper(
            ui, self._field(column, "Quality"), "quality", attack.quality, (3, 6),
            self._setter("quality"),
            label=f"{QUALITY_NAMES[attack.quality].title()}, Q{attack.quality}",
            tip="Better troops take more suppression to pin (7.4).",
            disabled="These charts show every quality." if any_quality else "",
        )  # fmt: skip
        kit.stepper(
            ui, self._field(column, "Its points"), "points", attack.points,
            (0, rules.suppression.most_points), self._setter("points"),
            tip="The suppression points that it has already (7.2).",
        )  # fmt: skip
        self._leader(column, "target_leader", "A good leader helps with suppression rolls (7.1).")
        self._switches(column, "kept_still", "doubled")
        self._switches(column, "cut_off", "riding")

    def _pick(self, box: Box, field: str, options: list[Choice], tip: str) -> None:
        chosen = getattr(self.attack, field)
        draw_choice_card(self.app, self.ui, box, field, options, chosen, self._setter(field), tip)

    def _field(self, column: Box, label: str) -> Box:
        row = column.cut_top(_ROW, _GAP)
        self.ui.text(row.cut_left(84), label)
        return row

    def _state(self, column: Box, field: str, tip: str) -> None:
        box, value = column.cut_top(_ROW, _GAP), getattr(self.attack, field)
        kit.choice(self.ui, box, field, _STATES, value, self._setter(field), tip=tip)

    def _leader(self, column: Box, field: str, tip: str) -> None:
        box, value = self._field(column, "Leader"), getattr(self.attack, field)
        label = {-2: "−2, excellent", 1: "+1, very poor"}.get(value, "")
        kit.stepper(self.ui, box, field, value, (-2, 1), self._setter(field), label=label, tip=tip)

    def _switches(self, column: Box, *fields: str) -> None:
        off = inapplicable(self.rules, self.attack)
        boxes = column.cut_top(_ROW, _GAP).columns(len(fields), 10)
        for field, box in zip(fields, boxes, strict=True):
            (label, tip), on = _SWITCHES[field], getattr(self.attack, field) and field not in off
            change, reason = self._setter(field), off.get(field, "")
            kit.toggle(self.ui, box, label, on, change, tip=tip, disabled=reason)

    def _team(self, key: str, side: int) -> Choice:
        kind = self.rules.teams[key]
        ratings = f"DEF {kind.defence}" if side else f"RAT {kind.rat} · CQ {kind.cq}"
        detail, quality = f"{kind.armour} · {ratings}", self.attack.quality if side else 4
        look = CounterLook(side, silhouette_of(key, kind), quality=quality)
        return Choice(key, kind.name, detail, partial(kind_preview, key, self.rules), look)

    def _weapon(self, key: str) -> Choice:
        weapon = self.rules.weapons[key]
        title, reach = capitalised(weapon.name), "range {}–{}".format(*weapon.range)
        columns = (f"{weapon.columns.get(armour) or 'none'} against {armour}" for armour in Armour)
        about = f"{capitalised(reach)}.\nBase column: {', '.join(columns)} (2.5)."
        return Choice(key, title, reach, partial(words, title, about))

    def _terrain(self, key: str) -> Choice:
        cover = self.rules.terrain[key].cover
        shift = f"{cover} cover {signed(self.rules.shifts.cover[cover])}"
        title = key.replace("_", " ").capitalize()
        detail = "no cover" if cover == Cover.NONE else shift
        burns = "It can catch fire (6.5)." if self.rules.terrain[key].burns else "It doesn't burn."
        about = f"{capitalised(detail)} (1.2).\n{burns}"
        return Choice(key, title, detail, partial(words, title, about))
