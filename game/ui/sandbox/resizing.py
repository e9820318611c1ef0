"""Adding a row or a column to the map, or taking one off. Everything keeps its ground."""

from collections.abc import Callable, Container
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.board.hex_map import Cell, Edge, HexMap
from game.board.hexes import Hex, Layout
from game.files.maps.painter.paint import paint
from game.rules.battlefield import Battlefield
from game.ui.sandbox.edit_history import Work

T = TypeVar("T")

SMALLEST_SIDE = 4


def resized(work: Work, edge: Edge, by: int) -> Work | None:
    """`by` is 1 or −1. None if that would take the ground from under a team or an objective."""
    was = work.battlefield.board.map
    cols, rows = by * (edge is Edge.LEFT), by * (edge is Edge.TOP)
    hex_map = _resized(was, edge, by, cols, rows)
    cells = hex_map.cells()

    def move(at: Hex) -> Hex:
        return Hex(at.col + cols, at.row + rows)

    def moved(value: T) -> T:
        result: T = _moved(value, move, cells)
        return result

    position = moved(work.position)
    needed = [laid.at for laid in position.teams.values()]
    needed += [objective.ground for objective in position.objectives]
    if not cells or not cells.keys() >= {*filter(None, needed)}:
        return None
    areas, named = ((*(it for it in moved(all_) if it.hexes),) for all_ in (was.areas, was.named))
    hex_map, rules = replace(hex_map, areas=areas, named=named), work.battlefield.rules
    work = work.at(position)._replace(notes=moved(work.notes), steps=moved(work.steps))
    return work.on(Battlefield(rules, hex_map), paint(hex_map, rules.terrain))._replace(
        painted=True
    )


def _resized(was: HexMap, edge: Edge, by: int, cols: int, rows: int) -> HexMap:
    def cell(col: int, row: int) -> Cell | None:
        if 0 <= col < was.width and 0 <= row < was.height:
            return was.rows[row][col]
        beside = was.rows[min(max(row, 0), was.height - 1)][min(max(col, 0), was.width - 1)]
        return beside and Cell("open", beside.level)

    sideways = edge in (Edge.LEFT, Edge.RIGHT)
    width, height = was.width + by * sideways, was.height + by * (not sideways)
    grown = (tuple(cell(col - cols, row - rows) for col in range(width)) for row in range(height))
    # Every second column or row is pushed in, so one more before them swaps odd for even.
    flat, even = was.layout.flat, was.layout.even != bool(cols if was.layout.flat else rows)
    layout = next(each for each in Layout if (each.flat, each.even) == (flat, even))
    return replace(was, layout=layout, rows=tuple(grown))


def _moved(value: Any, move: Callable[[Hex], Hex], cells: Container[Hex]) -> Any:
    """A value with every hex in it moved. A list of hexes loses those that leave the map."""
    if isinstance(value, Hex):
        return move(value)
    if isinstance(value, Struct):
        return replace(value, **_moved(asdict(value), move, cells))
    if isinstance(value, dict):
        return {key: _moved(part, move, cells) for key, part in value.items()}
    if type(value) in (tuple, list):
        parts = (_moved(part, move, cells) for part in value)
        return type(value)(it for it in parts if not isinstance(it, Hex) or it in cells)
    return value
