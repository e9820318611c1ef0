"""The Paint tab."""

from functools import partial

from game.board.hexes import Hex
from game.files.maps.painter.paint import LEVELS
from game.ui import kit
from game.ui.kit import Box, Ui, theme
from game.ui.picker.terrains import draw_terrains
from game.ui.sandbox.brush import Brush, BrushLayer, brushed
from game.ui.sandbox.edit_history import EditHistory
from game.ui.sandbox.tool import ROW, Tool, field
from game.ui.shell.scene import Shell

_ROWS = {"Brush": list(BrushLayer)[:5], "Works": list(BrushLayer)[5:]}
_ABOUT = {
    BrushLayer.TERRAIN: "Cover, going and sight (1.2).",
    BrushLayer.LEVEL: "High ground sees over what is lower (1.3).",
    BrushLayer.ROAD: "A road is open to everyone, and over water it is a bridge (1.2).",
    BrushLayer.FIRE: "A burning hex blocks sight, and no team can enter it (6.5).",
    BrushLayer.DUG_IN: "A hex that is dug gives an entrenchment's cover (4.5).",
    BrushLayer.WIRE: "It stops men, and bars guns and wheels. Tracks flatten it (13.3).",
    BrushLayer.MINES: "They attack whoever enters (13.4).",
    BrushLayer.SMOKE: "It belongs to the side to play, and lifts in its next Fire phase (13.2).",
    BrushLayer.BARRAGE: "It belongs to the side to play, and lands in its next Fire phase (13.1).",
}


class PaintTool(Tool):
    def __init__(self, app: Shell, history: EditHistory) -> None:
        super().__init__(app, history)
        self._brush = Brush()
        self._stroke = object()
        self._warned = False

    @property
    def brush(self) -> Brush:
        known = self._brush.terrain in self.history.work.battlefield.rules.terrain
        return self._brush if known else self._brush._replace(terrain="open")

    def prompt(self) -> str:
        return "Click or drag to paint. Pan with the keys or the middle button."

    def click(self, at: Hex) -> None:
        self.grab(at)

    def grab(self, at: Hex) -> bool:
        self._stroke, self._warned = object(), False
        self.drag([at])
        return True

    def drag(self, hexes: list[Hex]) -> None:
        work, spared = brushed(self.history.work, self.brush, hexes)
        if work is not self.history.work:
            self.history.change(work, self._stroke)
        if spared and not self._warned:
            self._warned = True
            self.app.refuse("A team couldn't stand in that, so its hex is left as it was (1.2).")

    def _set(self, name: str, value: object) -> None:
        self._brush = self._brush._replace(**{name: value})  # type: ignore[arg-type]

    def draw(self, ui: Ui, column: Box) -> None:
        brush, layer = self.brush, partial(self._set, "layer")
        for name, layers in _ROWS.items():
            options = {layer: layer.value for layer in layers}
            kit.choice(ui, column.cut_top(ROW, 5), name, options, brush.layer, layer, tips=_ABOUT)
        ui.paragraph(column, _ABOUT[brush.layer], theme.SMALL)
        if brush.layer is BrushLayer.TERRAIN:
            rules = self.history.work.battlefield.rules
            draw_terrains(ui, column, rules, brush.terrain, partial(self._set, "terrain"))
        elif brush.layer is BrushLayer.LEVEL:
            levels, tip = {n: str(n) for n in range(len(LEVELS) + 1)}, "0 is the lowest ground."
            place, change = field(ui, column, "Level"), partial(self._set, "level")
            kit.choice(ui, place, "Level", levels, brush.level, change, tip=tip)
        else:
            ways, change = {True: "Add", False: "Remove"}, partial(self._set, "adds")
            tip = "Whether the brush puts it down or takes it away."
            kit.choice(ui, column.cut_top(ROW), "Way", ways, brush.adds, change, tip=tip)
