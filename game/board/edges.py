"""Home edges, halves and arrival areas (1.1, 11.2)."""

from game.board.board import Board
from game.board.hex_map import Edge
from game.board.hexes import Hex, HexSet

AREA_NUMBERS = (1, 2, 3, 4, 5, 6)


def home_edges(board: Board) -> tuple[Edge, Edge]:
    """The long edges; on a square map, the bottom and top."""
    cols, rows = _extent(board)
    return (Edge.BOTTOM, Edge.TOP) if len(cols) >= len(rows) else (Edge.LEFT, Edge.RIGHT)


def _extent(board: Board) -> tuple[range, range]:
    """The columns and rows in play, without any margin of empty cells."""
    cols, rows = [at.col for at in board.cells], [at.row for at in board.cells]
    return range(min(cols), max(cols) + 1), range(min(rows), max(rows) + 1)


class Home:
    """The board as a side sees it from its own edge."""

    def __init__(self, board: Board, edge: Edge, strip: int, flank_gap: int) -> None:
        self.edge = edge
        cols, rows = _extent(board)
        upright = edge in (Edge.TOP, Edge.BOTTOM)
        across, inward = (cols, rows) if upright else (rows, cols)
        if edge in (Edge.BOTTOM, Edge.RIGHT):
            inward = inward[::-1]
        if edge in (Edge.TOP, Edge.RIGHT):
            across = across[::-1]
        self.depth = {at: inward.index(at.row if upright else at.col) for at in board.cells}
        """How many rows each hex lies from this edge."""
        from_left = {at: across.index(at.col if upright else at.row) for at in board.cells}

        self.middle = middle = len(inward) // 2
        self.half = board.set_of(at for at, depth in self.depth.items() if depth < middle)

        areas: dict[int, list[Hex]] = {number: [] for number in AREA_NUMBERS}
        outermost: dict[int, Hex] = {}
        for at, depth in sorted(self.depth.items(), key=lambda item: item[1]):
            left = from_left[at]
            if depth < min(strip, middle):
                areas[2 + 4 * left // len(across)].append(at)
                outermost.setdefault(left, at)
            elif depth < middle - flank_gap and left < strip:
                areas[1].append(at)
            elif depth < middle - flank_gap and left >= len(across) - strip:
                areas[6].append(at)
        self.edge_hexes = board.set_of(outermost.values())
        """The last hex of each file, so that a map with a ragged edge can still be left."""

        self.areas: dict[int, HexSet] = {n: board.set_of(hexes) for n, hexes in areas.items()}
        drawn = [area for area in board.map.areas if area.edge is edge]
        for number in {area.number for area in drawn}:
            hexes = (at for area in drawn if area.number == number for at in area.hexes)
            self.areas[number] = board.set_of(at for at in hexes if at in board.cells)

    def strip(self, rows: int) -> tuple[Hex, ...]:
        """The hexes in this many rows from the edge."""
        return tuple(at for at, depth in self.depth.items() if depth < rows)
