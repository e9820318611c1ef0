"""The Mission tab: objectives and areas put on the map by mouse, and what each side is given."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from msgspec.structs import replace

from game.board.hex_map import Edge
from game.board.hexes import Hex
from game.files.missions.schema import MOST_OBJECTIVES
from game.rules.features import WORKS
from game.rules.missions.landmarks import landmark
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.map.marks import Label, Marks, Region
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.exporting import save_scenario
from game.ui.sandbox.tool import ROW, Tool, field
from game.ui.sandbox.turn_tool import side_options
from game.ui.shell.scene import Shell
from game.world.components import SIDES, Side
from game.world.objectives import AnyObjective, Destroy, ExitBy, Hold

_POINTS = 3


class Marker(StrEnum):
    HOLD = "Hold"
    DESTROY = "Destroy"
    EXIT = "Exit"
    AREA = "Area"


_PROMPTS = {
    Marker.HOLD: "Click a hex to make it an objective (12.3).",
    Marker.DESTROY: "Click a team: its enemy must destroy its platoon (12.2).",
    Marker.EXIT: "Click near an edge: this side must get teams off it (12.2).",
    Marker.AREA: "Drag to paint where this side sets up, or to rub that out. Platoons that stand "
    "in it are the player's to place, and the others are fixed (12.1).",
}


class MissionTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._marker, self._side = Marker.HOLD, 0
        self._adds, self._stroke = True, object()

    def prompt(self) -> str:
        return _PROMPTS[self._marker]

    def marks(self, pointed: Hex | None) -> Marks:
        marks, board = Marks(), self.history.work.battlefield.board
        for side, name in side_options(self.history.work).items():
            if hexes := board.set_of(self.position.sides[side].deploy):
                colour = self.app.palette.sides[side]
                marks.regions.append(Region(hexes, theme.fade(colour, 90), colour))
                marks.labels.append(Label(board.middle_of(hexes), f"{name} sets up"))
        return marks

    def grab(self, at: Hex) -> bool:
        if painting := self._marker is Marker.AREA:
            self._adds, self._stroke = at not in self.position.sides[self._side].deploy, object()
            self.drag([at])
        return painting

    def drag(self, hexes: list[Hex]) -> None:
        was = self.position.sides[self._side].deploy
        now = tuple(at for at in dict.fromkeys((*was, *hexes)) if self._adds or at not in hexes)
        if now != was:
            position = placing.with_side(self.position, self._side, deploy=now)
            self.history.change(self.history.work.at(position), self._stroke)

    def click(self, at: Hex) -> None:
        if self.grab(at):
            return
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
            name = landmark(battlefield.board, at).name[:40]
            return Hold(name, _POINTS, at, 1 - (position.attacker or 0))
        if self._marker is Marker.EXIT:
            edge = min(Edge, key=lambda edge: battlefield.homes[edge].depth[at])
            teams = sum(laid.side == self._side for laid in position.teams.values())
            return ExitBy(f"The {edge} edge", _POINTS, self._side, max(1, teams // 2), edge)
        team = placing.team_at(position, at)
        if not (team and (key := placing.platoon_of(team, position.teams[team]))):
            self.app.refuse("Click a team of a platoon.")
            return None
        name = position.platoon_names.get(key, key)[:40]
        return Destroy(name, _POINTS, 1 - position.teams[team].side, key)

    def _change(self, number: int, key: str, value: object) -> None:
        objectives = list(self.position.objectives)
        objectives[number] = replace(objectives[number], **{key: value})
        self.edit(replace(self.position, objectives=tuple(objectives), holders={}))

    def _setter(self, key: str) -> Callable[[object], object]:
        return lambda value: self.edit(placing.with_side(self.position, self._side, **{key: value}))

    def draw(self, ui: Ui, column: Box) -> None:
        position, names = self.position, side_options(self.history.work)
        markers = {marker: marker.value for marker in Marker}
        mark = partial(setattr, self, "_marker")
        kit.choice(ui, column.cut_top(ROW, 5), "Marker", markers, self._marker, mark, tips=_PROMPTS)
        kit.choice(
            ui, field(ui, column, "Side"), "For", names, self._side,
            partial(setattr, self, "_side"),
            tip="Whose exit or area you mark, and whose numbers show below.",
        )  # fmt: skip
        kit.button(
            ui, column.cut_top(ROW, 8), "Save as a scenario…",
            partial(save_scenario, self.app, self.history),
            tip="It will be in the list of the new-battle screen.",
            disabled=self._why_no_scenario(names),
        )  # fmt: skip
        heading = "Objectives" if position.objectives else "No objectives: Probing Attack"
        kit.section(ui, column, heading)
        for number, objective in enumerate(position.objectives):
            self._draw_objective(ui, column, number, objective, names)
        kit.stepper(
            ui, field(ui, column, "Turns"), "Turns", position.turns, (1, 99),
            lambda turns: self.edit(replace(position, turns=turns)), tip="For each side (12.4).",
        )  # fmt: skip
        kit.choice(
            ui, field(ui, column, "First"), "First", names, position.attacker or 0,
            lambda side: self.edit(replace(position, attacker=side)),
            tip="It sets up last, and plays first (12.1).",
        )  # fmt: skip
        kit.section(ui, column, f"{names[self._side]} in the scenario")
        self._draw_side(ui, column, self._side)

    def _why_no_scenario(self, names: dict[Side, str]) -> str:
        for side, name in names.items():
            if not placing.platoons(self.position, side):
                return f"{name} has no platoon yet: place one under Teams."
        return "" if self.position.objectives else "Put an objective on the map first."

    def _draw_objective(
        self, ui: Ui, column: Box, number: int, objective: AnyObjective, names: dict[Side, str]
    ) -> None:
        row, name = column.cut_top(ROW, 3), f"Objective {number + 1}"
        remove = partial(self.edit, placing.without_objective(self.position, number))
        kit.button(ui, row.cut_right(ROW, 4), "×", remove, name=f"{name}: remove", tip="Remove it.")
        kit.stepper(
            ui, row.cut_right(116, 4), f"{name} points", objective.points, (1, 20),
            partial(self._change, number, "points"), label=f"{objective.points} pts",
            tip="What it is worth at the end (12.2).",
        )  # fmt: skip
        ui.text(row, objective.name, theme.STRONG, may_shorten=True)
        if isinstance(objective, Hold):
            holders: dict[Side | None, str] = {None: "Nobody", **{s: names[s][:7] for s in SIDES}}
            kit.choice(
                ui, field(ui, column, "Held by"), f"{name} held by", holders, objective.held_by,
                partial(self._change, number, "held_by"), tip="Who has it at the start.",
            )  # fmt: skip
        elif isinstance(objective, ExitBy):
            kit.stepper(
                ui, field(ui, column, "Teams"), f"{name} teams", objective.teams, (1, 99),
                partial(self._change, number, "teams"),
                tip=f"How many of {names[objective.side]}'s teams must leave.",
            )  # fmt: skip

    def _draw_side(self, ui: Ui, column: Box, side: Side) -> None:
        position, written = self.position, self.position.sides[side]
        row, tip = column.cut_top(ROW, 5), "Its men start in foxholes, and gone to ground (12.1)."
        kit.toggle(ui, row, "Dug in", written.dug_in, self._setter("dug_in"), tip=tip)

        def entry(key: str, name: str) -> Callable[[int], object]:
            return lambda value: self._setter(key)(getattr(written, key) | {name: value})

        for feature in WORKS:
            count = written.works.get(feature, 0)
            kit.stepper(
                ui, field(ui, column, feature.title()), f"{feature} to place", count, (0, 99),
                entry("works", feature), label=f"{count} to place",
                tip="Or paint it, to fix its hexes.",
            )  # fmt: skip
        away = placing.off_the_table(position)
        for number, key in enumerate(placing.platoons(position, side), written.first_platoon):
            members = placing.members(position, key)
            if all(team in away and not position.teams[team].fate for team in members):
                turn = written.arrivals.get(key, 1)
                kit.stepper(
                    ui, field(ui, column, f"Pl. {number}"), f"Platoon {number} arrives", turn,
                    (1, position.turns), entry("arrivals", key), label=f"arrives in turn {turn}",
                    tip="A platoon in reserve comes on at its edge (12.1).",
                )  # fmt: skip
