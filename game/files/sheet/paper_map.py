"""A map as shapes for paper: pale ground, and a number in every hex."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.board.hexes import Hex
from game.files.maps.geometry import Geometry, Point
from game.files.maps.painter.paint import grid
from game.files.missions.areas import rim_of
from game.rules.battlefield import Battlefield


class PaperHex(NamedTuple):
    at: Hex
    centre: Point
    terrain: str
    level: int


class PaperMap:
    """Lengths are Tiled's pixels, in which a hex is about 100 across."""

    def __init__(self, battlefield: Battlefield, occupied: Iterable[Hex]) -> None:
        self._taken = set(occupied)
        self._board = battlefield.board
        self._geometry = Geometry(grid(self._board.map.layout))
        self.bounds = self._geometry.bounds(self._board.cells).grown(8, 8)
        self.outline = " ".join(f"{x:g},{y:g}" for x, y in self._geometry.outline)
        self.centre = self._geometry.centre
        self.terrains = sorted({cell.terrain for cell in self._board.cells.values()})

    def hexes(self) -> Iterator[PaperHex]:
        for at, cell in self._board.cells.items():
            yield PaperHex(at, self.centre(at), cell.terrain, cell.level)

    def middle(self, hexes: Iterable[Hex]) -> Point:
        return self.centre(self._board.middle_of(self._board.set_of(hexes)))

    def label_place(self, hexes: tuple[Hex, ...]) -> Point:
        """The middle of an area or, if a team or another label is there, the nearest free hex."""
        board = self._board
        middle = board.middle_of(board.set_of(hexes))
        at = min(
            board.cells,
            key=lambda at: (at in self._taken, at not in hexes, board.distance(middle, at)),
        )
        self._taken.add(at)
        return self.centre(at)

    def roads(self) -> str:
        """An SVG path. A road hex with none beside it is a dot."""
        roads = {at for at, cell in self._board.cells.items() if cell.road}
        beside = self._geometry.layout.neighbours
        steps = ((at, to) for at in sorted(roads) for to in (at, *beside(at)) if at <= to)
        return _path((self.centre(at), self.centre(to)) for at, to in steps if to in roads)

    def contours(self) -> str:
        cells = self._board.cells
        levels = sorted({cell.level for cell in cells.values()})[1:]
        return "".join(self.rim([at for at in cells if cells[at].level >= it]) for it in levels)

    def rim(self, hexes: Iterable[Hex]) -> str:
        sides = rim_of(list(hexes), self._geometry.layout)
        corners = ((self._geometry.corners(at), side) for at, side in sides)
        return _path((ring[side], ring[(side + 1) % 6]) for ring, side in corners)


def _path(lines: Iterable[tuple[Point, Point]]) -> str:
    return "".join(f"M{x:g},{y:g}L{to_x:g},{to_y:g}" for (x, y), (to_x, to_y) in lines)
