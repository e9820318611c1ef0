"""Ground that matters: where a stock mission puts its objectives, and what it calls them."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.board import Board
from game.board.hexes import Hex, HexSet
from game.board.terrain import Cover, Going

APART = 6
"""The fewest hexes between two objectives, where the map has room."""


class Landmark(NamedTuple):
    worth: float
    name: str
    at: Hex


def landmark(board: Board, at: Hex) -> Landmark:
    """A hex as the worthiest kind of landmark that it fits, such as a bridge or a hill."""
    cell, beside = board.cells[at], board.neighbours[at]
    around = [board.cells[each] for each in board.hexes(board.within(at, 2))]
    houses = sum(each.terrain.endswith("building") for each in around)
    height = sum(cell.level - each.level for each in around) / len(around)
    cover = sum(board.terrain[each].cover != Cover.NONE for each in (at, *beside)) / 7
    built = cell.terrain.endswith("building")
    summit = all(cell.level >= other.level for other in around)
    named = [named.name for named in board.map.named if named.point and named.hexes[0] == at]
    kinds = [
        (named, 20.0, "".join(named[:1])),
        (built, 6 + min(houses, 6) / 2, "village" if houses > 3 else "farm"),
        (cell.road and board.terrain[at].going is Going.IMPASSABLE, 8, "bridge"),
        (height > 0 and summit, 5 + min(height, 1), "hill"),
        (cell.road and sum(board.cells[each].road for each in beside) > 2, 5, "crossroads"),
        (cell.terrain == "woods", 2, "wood"),
        (True, 0, "field"),
    ]  # fmt: skip
    worth, name = max((worth + cover, name) for fits, worth, name in kinds if fits)
    return Landmark(worth, name if named else f"The {name}", at)


def pick_landmarks(
    board: Board, among: HexSet, count: int, fault: Callable[[Hex], float], most_apart: int
) -> list[Landmark]:
    """Pick landmarks, best first, each with a name of its own. `fault` lowers a hex's worth."""
    found = [landmark(board, at) for at in board.hexes(among)]
    picked: list[Landmark] = []

    def merit(landmark: Landmark) -> float:
        gap = min((board.distance(landmark.at, other.at) for other in picked), default=APART)
        worth = landmark.worth - fault(landmark.at)
        return worth - 5 * max(0, APART - gap) - max(0, gap - most_apart)

    for _ in range(count):
        picked.append(max(found, key=merit))
    return [each._replace(name=_told_apart(each, picked)) for each in picked]


def _told_apart(one: Landmark, picked: list[Landmark]) -> str:
    """A landmark's name, with a bearing if another shares it, such as "The west bridge"."""
    hexes = [each.at for each in picked if each.name == one.name]
    if len(hexes) == 1:
        return one.name
    cols, rows = [at.col for at in hexes], [at.row for at in hexes]
    across = max(cols) - min(cols) >= max(rows) - min(rows)
    hexes.sort(key=lambda at: at if across else at[::-1])
    first, last = ("west", "east") if across else ("north", "south")
    bearing = {hexes[0]: first, hexes[-1]: last}.get(one.at, "middle")
    return f"The {bearing} {one.name.removeprefix('The ')}"
