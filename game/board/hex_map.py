"""A map as plain data: what a Tiled file means, and what a save keeps of it."""

from enum import StrEnum

from msgspec import Struct

from game.board.hexes import Hex, Layout


class Edge(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"

    @property
    def opposite(self) -> "Edge":
        return _OPPOSITE[self]


_OPPOSITE = {
    Edge.TOP: Edge.BOTTOM,
    Edge.BOTTOM: Edge.TOP,
    Edge.LEFT: Edge.RIGHT,
    Edge.RIGHT: Edge.LEFT,
}


COMPASS = {Edge.BOTTOM: "South", Edge.TOP: "North", Edge.LEFT: "West", Edge.RIGHT: "East"}


class Season(StrEnum):
    """How a map is painted. No rule goes by it."""

    SUMMER = "summer"
    DRY = "dry"
    AUTUMN = "autumn"
    SNOW = "snow"


class Cell(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    terrain: str
    level: int = 0
    road: bool = False


class ArrivalArea(Struct, frozen=True, forbid_unknown_fields=True):
    """An area that a map draws for itself, in place of the one in rule 11.2."""

    edge: Edge
    number: int
    hexes: tuple[Hex, ...]


class NamedHexes(Struct, frozen=True, forbid_unknown_fields=True):
    """An area or a point that a map names, for a scenario to use (12.5)."""

    name: str
    hexes: tuple[Hex, ...]
    point: bool = False


class HexMap(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    layout: Layout
    rows: tuple[tuple[Cell | None, ...], ...]
    """Rows of equal length, from the top. None is off the board."""
    areas: tuple[ArrivalArea, ...] = ()
    named: tuple[NamedHexes, ...] = ()
    season: Season = Season.SUMMER

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def cells(self) -> dict[Hex, Cell]:
        """The hexes on the board, by row and then column."""
        return {
            Hex(col, row): cell
            for row, cells in enumerate(self.rows)
            for col, cell in enumerate(cells)
            if cell is not None
        }
