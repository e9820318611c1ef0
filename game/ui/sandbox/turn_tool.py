"""The Turn tab: whose turn it is, the phase, and each side's numbers."""

from functools import partial

from msgspec.structs import replace

from game.battle.position import Position, lay_out
from game.battle.text.formatting import counted, side_names
from game.ui import kit
from game.ui.kit import Box, Ui
from game.ui.sandbox import placing
from game.ui.sandbox.edit_history import Work
from game.ui.sandbox.tool import ROW, Tool, field
from game.world.components import SIDES, Phase, Side

_PHASES = {
    Phase.START: "Start", Phase.MOVEMENT: "Move", Phase.FIRE: "Fire", Phase.ASSAULT: "Assault",
    Phase.END: "End",
}  # fmt: skip
_LONGEST_NAME = 12


def side_options(work: Work, longest: int = _LONGEST_NAME) -> dict[Side, str]:
    """The sides' names, short enough to stand side by side."""
    world = lay_out(work.battlefield, Position(sides=work.position.sides))
    whole, cut = side_names(world), side_names(world, longest - 1)
    return {
        side: whole[side] if len(whole[side]) <= longest else f"{cut[side].rstrip()}…"
        for side in SIDES
    }


class TurnTool(Tool):
    def prompt(self) -> str:
        return "Set the moment from which orders are given (3.1)."

    def draw(self, ui: Ui, column: Box) -> None:
        position, names = self.position, side_options(self.history.work)
        kit.choice(
            ui, field(ui, column, "To play"), "To play", names, position.side,
            lambda side: self.edit(replace(position, side=side)), tip="Whose turn it is.",
        )  # fmt: skip
        kit.choice(
            ui, column.cut_top(ROW), "Phase", _PHASES, position.phase,
            lambda phase: self.edit(replace(position, phase=phase)),
            tip="From Start, the side's next turn begins, with all its rolls (3.1).",
        )  # fmt: skip
        kit.toggle(
            ui, column.cut_top(ROW), "Fog of war", position.fog,
            lambda fog: self.edit(replace(position, fog=fog)),
            tip="While orders are given, show only what the deciding side knows (14).",
        )  # fmt: skip
        for side in SIDES:
            kit.section(ui, column, names[side])
            self._draw_side(ui, column, side, names[side])
        fresh, away = placing.refreshed(position), placing.off_the_table(position)
        left, right = column.cut_top(ROW, 0).columns(2, 5)
        kit.button(
            ui, left, "Let all act again", partial(self.edit, fresh),
            tip="Forget who has moved, fired, charged or countered this turn.",
            disabled="No team has acted." if fresh == position else "",
        )  # fmt: skip
        kit.button(
            ui, right, "Drop the absent", lambda: self.edit(placing.without(position, away)),
            tip=f"Forget {counted(len(away), 'team')} in reserve, destroyed or gone.",
            disabled="" if away else "Every team is on the table.",
        )  # fmt: skip

    def _draw_side(self, ui: Ui, column: Box, side: Side, name: str) -> None:
        written, mission = self.position.sides[side], self.history.work.battlefield.rules.mission
        for key, label, most, tip in (
            ("turn", "Turn", min(99, mission.turn_limit), "Each side counts its own turns (3.1)."),
            ("action_points", "AP", 99, "Action points, for orders and for counters (3.2)."),
            ("recce_points", "Recce", min(99, mission.recce_pool - 1), "Points scored (11.6)."),
            ("barrages", "Barrages", 99, "Those that it has left to call (13.1)."),
            ("smoke", "Smoke", 99, "The screens that it has left to call (13.2)."),
        ):
            kit.stepper(
                ui, field(ui, column, label), f"{name} {label}", getattr(written, key), (0, most),
                partial(self._set, side, key), tip=tip,
            )  # fmt: skip

    def _set(self, side: Side, key: str, value: int) -> None:
        self.edit(placing.with_side(self.position, side, **{key: value}))
