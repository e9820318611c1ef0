"""The Mission tab: objectives, put on the map by mouse, and how long there is to win them."""

from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.missions.schema import MOST_OBJECTIVES
from game.files.rules.validate import tidy_name
from game.rules.missions.landmarks import landmark
from game.rules.missions.stock import STOCK
from game.ui import kit
from game.ui.kit import Box, Ui
from game.ui.map.marks import Marks
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.sides_tool import start_marks
from game.ui.sandbox.tool import ROW, Tool, field, name_entry
from game.ui.sandbox.turn_tool import side_options
from game.ui.shell.scene import Shell
from game.world.components import Side
from game.world.objectives import AnyObjective, Destroy, ExitBy, Hold

_POINTS = 3


class Marker(StrEnum):
    HOLD = "Hold"
    DESTROY = "Destroy"
    EXIT = "Exit"


_PROMPTS = {
    Marker.HOLD: "Click a hex to make it an objective (12.3).",
    Marker.DESTROY: "Click a team: its enemy must destroy its platoon, or that commander (12.2).",
    Marker.EXIT: "Click near an edge: the side that you have picked must get teams off it (12.2).",
}


class MissionTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._marker, self._side = Marker.HOLD, 0

    def prompt(self) -> str:
        return _PROMPTS[self._marker]

    def marks(self, pointed: Hex | None) -> Marks:
        return start_marks(self.history.work, self.app.palette)

    def click(self, at: Hex) -> None:
        objectives = self.position.objectives
        if len(objectives) >= MOST_OBJECTIVES:
            self.app.refuse(f"A mission has at most {MOST_OBJECTIVES} objectives.")
        elif objective := self._objective_at(at):
            if any(other.name == objective.name for other in objectives):
                objective = replace(objective, name=f"{objective.name[:30]} at {at}")
            self.edit(replace(self.position, objectives=(*objectives, objective)))

    def _objective_at(self, at: Hex) -> AnyObjective | None:
        battlefield, position = self.history.work.battlefield, self.position
        if self._marker is Marker.HOLD:
            name = tidy_name(landmark(battlefield.board, at).name)
            return Hold(name, _POINTS, at, 1 - (position.attacker or 0))
        if self._marker is Marker.EXIT:
            edge = min(Edge, key=lambda edge: battlefield.homes[edge].depth[at])
            teams = sum(laid.side == self._side for laid in position.teams.values())
            return ExitBy(f"The {edge} edge", _POINTS, self._side, max(1, teams // 2), edge)
        if not (team := placing.team_at(position, at)):
            self.app.refuse("Click a team.")
            return None
        laid = position.teams[team]
        key = placing.platoon_of(team, laid)
        name = position.platoon_names.get(key, key) if key else laid.name or "The commander"
        return Destroy(tidy_name(name), _POINTS, 1 - laid.side, key)

    def _change(self, number: int, key: str, value: object) -> None:
        objectives = list(self.position.objectives)
        objectives[number] = replace(objectives[number], **{key: value})
        changed = replace(self.position, objectives=tuple(objectives), holders={})
        self.edit(changed, ("objective", number, key))

    def draw(self, ui: Ui, column: Box) -> None:
        position, names = self.position, side_options(self.history.work)
        markers = {marker: marker.value for marker in Marker}
        mark = partial(setattr, self, "_marker")
        kit.choice(ui, column.cut_top(ROW, 5), "Marker", markers, self._marker, mark, tips=_PROMPTS)
        if self._marker is Marker.EXIT:
            change, tip = partial(setattr, self, "_side"), "The side that must leave."
            kit.choice(ui, field(ui, column, "Side"), "For", names, self._side, change, tip=tip)
        if not position.objectives:
            self._draw_stock_mission(ui, column)
            return
        kit.stepper(
            ui, field(ui, column, "Turns"), "Turns", position.turns, (1, 99),
            lambda turns: self.edit(replace(position, turns=turns)), tip="For each side (12.4).",
        )  # fmt: skip
        kit.choice(
            ui, field(ui, column, "First"), "First", names, position.attacker or 0,
            lambda side: self.edit(replace(position, attacker=side)),
            tip="It sets up last, and plays first (12.1).",
        )  # fmt: skip
        for number, objective in enumerate(position.objectives):
            column.cut_top(6, 0)
            self._draw_objective(ui, column, number, objective, names)

    def _draw_stock_mission(self, ui: Ui, column: Box) -> None:
        notes, missions = self.notes, list(STOCK)
        kit.section(ui, column, "With no objectives, it is saved as")
        kit.stepper(
            ui, field(ui, column, "Mission"), "Stock mission", missions.index(notes.mission),
            (0, len(missions) - 1), lambda n: self.note(replace(notes, mission=missions[n])),
            label=notes.mission.label, tip="It needs two whole companies (2.1).",
        )  # fmt: skip
        kit.stepper(
            ui, field(ui, column, "Turns"), "Turns", notes.turns or 0, (0, 99),
            lambda turns: self.note(replace(notes, turns=turns or None)),
            label="" if notes.turns else "The mission's", tip="For each side.",
        )  # fmt: skip

    def _draw_objective(
        self, ui: Ui, column: Box, number: int, objective: AnyObjective, names: dict[Side, str]
    ) -> None:
        row, name = column.cut_top(ROW, 3), f"Objective {number + 1}"
        change, deadline = partial(self._change, number), objective.deadline or 0
        remove = partial(self.edit, placing.without_objective(self.position, number))
        kit.button(ui, row.cut_right(ROW, 4), "×", remove, name=f"{name}: remove", tip="Remove it.")
        name_entry(ui, row, f"{name}'s name", objective.name, partial(change, "name"), name)
        row = column.cut_top(ROW, 3)
        kit.stepper(
            ui, row.cut_left(120, 4), f"{name} points", objective.points, (1, 20),
            partial(change, "points"), label=f"{objective.points} pts",
            tip="What it is worth at the end (12.2).",
        )  # fmt: skip
        kit.stepper(
            ui, row, f"{name} deadline", deadline, (0, self.position.turns),
            lambda turn: change("deadline", turn or None),
            label=f"By turn {deadline}" if deadline else "No deadline",
            tip="Whoever has it after this turn keeps it (12.2).",
        )  # fmt: skip
        if isinstance(objective, Hold):
            holders = {None: "Nobody"} | side_options(self.history.work, 7)
            kit.choice(
                ui, field(ui, column, "Held by"), f"{name} held by", holders, objective.held_by,
                partial(change, "held_by"), tip="Who has it at the start.",
            )  # fmt: skip
        elif isinstance(objective, ExitBy):
            kit.stepper(
                ui, field(ui, column, "Teams"), f"{name} teams", objective.teams, (1, 99),
                partial(change, "teams"),
                tip=f"How many of {names[objective.side]}'s teams must leave.",
            )  # fmt: skip
