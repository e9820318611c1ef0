"""Painting terrain, levels, roads and markers."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from game.battle.position import Position
from game.board.hex_map import Cell
from game.board.hexes import Hex
from game.files.demos.validate import position_fault
from game.files.maps.painter.paint import paint
from game.rules.battlefield import Battlefield
from game.ui.sandbox.edit_history import Work
from game.ui.sandbox.placing import team_at, with_side


class BrushLayer(StrEnum):
    TERRAIN = "Terrain"
    LEVEL = "Level"
    ROAD = "Road"
    FIRE = "Fire"
    DUG_IN = "Dug in"
    WIRE = "Wire"
    MINES = "Mines"
    SMOKE = "Smoke"
    BARRAGE = "Barrage"


_MARKED = {
    BrushLayer.FIRE: "burning", BrushLayer.DUG_IN: "dug_in", BrushLayer.WIRE: "wire",
    BrushLayer.MINES: "mines", BrushLayer.SMOKE: "smoke_at", BrushLayer.BARRAGE: "barrages_at",
}  # fmt: skip
"""Each layer's field in a position. Smoke and barrages are fields of the side to play."""


class Brush(NamedTuple):
    layer: BrushLayer = BrushLayer.TERRAIN
    terrain: str = "woods"
    level: int = 1
    adds: bool = True
    """Whether a road or a marker is put down or taken away."""

    def over(self, cell: Cell) -> Cell:
        if self.layer is BrushLayer.TERRAIN:
            return replace(cell, terrain=self.terrain)
        if self.layer is BrushLayer.LEVEL:
            return replace(cell, level=self.level)
        return replace(cell, road=self.adds)


def brushed(work: Work, brush: Brush, hexes: Collection[Hex]) -> tuple[Work, bool]:
    """The work after a stroke, and whether hexes were spared for the teams that stand in them."""
    after = _stroke(work, brush, hexes)
    if after is work or not position_fault(after.battlefield, after.position):
        return after, False
    return _stroke(work, brush, [at for at in hexes if not team_at(work.position, at)]), True


def _marked(position: Position, key: str, hexes: Collection[Hex], adds: bool) -> Position:
    if adds and key in ("wire", "mines"):
        position = _marked(position, "mines" if key == "wire" else "wire", hexes, adds=False)
    sided = not hasattr(position, key)
    was: tuple[Hex, ...] = getattr(position.sides[position.side] if sided else position, key)
    now = {key: tuple(at for at in dict.fromkeys((*was, *hexes)) if adds or at not in hexes)}
    return with_side(position, position.side, **now) if sided else replace(position, **now)


def _stroke(work: Work, brush: Brush, hexes: Collection[Hex]) -> Work:
    if brush.layer in _MARKED:
        position = _marked(work.position, _MARKED[brush.layer], hexes, brush.adds)
        return work if position == work.position else work.at(position)
    board, rules = work.battlefield.board, work.battlefield.rules
    changed = {at: new for at in hexes if (new := brush.over(board.cells[at])) != board.cells[at]}
    if not changed:
        return work
    rows = [list(row) for row in board.map.rows]
    for at, cell in changed.items():
        rows[at.row][at.col] = cell
    hex_map = replace(board.map, rows=tuple(map(tuple, rows)))
    return work.at(work.position)._replace(
        battlefield=Battlefield(rules, hex_map), picture=paint(hex_map, rules.terrain), painted=True
    )
