"""The stream down the middle of the valley, and the roads that cross it."""

import math
from itertools import pairwise

from game.board.generator.land import BOTTOM, TOP, Land
from game.board.hexes import Hex

_ROAD_SPACING = 12
_TRIES = 8


def _at(col: int, half_rows: int) -> Hex:
    """Counting in half rows, a step to the next column always goes up or down by one."""
    return Hex(col, half_rows // 2)


def run_stream(land: Land) -> list[Hex]:
    """Lay a stream, one hex in each column, that swings as far into one half as into the other."""
    swing = land.dice.choice((-1, 1)) * land.dice.uniform(0.5, 1) * min(5, (land.height - 14) / 2)
    wave = math.tau / land.dice.uniform(16, 34)
    course: list[Hex] = []
    y = land.height // 2 * 2
    for col in range(land.width):
        aim = land.height - 0.5 + swing * math.sin(wave * (col - (land.width - 1) / 2))
        if col:
            y += 1 if aim + land.dice.uniform(-1.8, 1.8) > y else -1
        else:
            y = round(aim / 2) * 2
        course.append(_at(col, y))
        land.terrain[course[-1]] = "water"
    return course


def open_fords(land: Land, course: list[Hex]) -> None:
    """Between each two bridges, men on foot can wade across."""
    bridges = [at.col for at in course if at in land.roads]
    for left, right in pairwise(bridges):
        land.terrain[course[(left + right) // 2]] = "marsh"


def lay_roads(land: Land) -> list[Hex]:
    """Roads from one home edge to the other, tied by lanes. Gives where each passes the middle."""
    count = max(2, round(land.width / _ROAD_SPACING))
    spacing = land.width / count
    play = int(spacing / 2) - 2
    middles = []
    for index in range(count):
        centre = int((index + 0.5) * spacing)
        middle = Hex(centre + land.dice.randint(-1, 1), land.height // 2)
        for half in (TOP, BOTTOM):
            _run_road(land, middle, half, range(centre - play, centre + play + 1))
        middles.append(middle)
    half = land.dice.choice((TOP, BOTTOM))
    for left, right in pairwise(middles):
        for side in (half,) if count % 2 and land.height < 36 else (TOP, BOTTOM):
            _run_lane(land, left, right, side)
        half = -half
    return middles


def _run_road(land: Land, start: Hex, way: int, cols: range) -> None:
    """Lay a road from the middle to one edge. It is straight near the stream and near the edge."""
    col, y = start.col, start.row * 2 + start.col % 2
    drift, straight = 0, 5
    while 0 <= y < land.height * 2:
        land.roads[_at(col, y)] = None
        straight -= 1
        if straight <= 0:
            drift = 0 if drift else land.dice.choice((-1, 1))
            straight = land.dice.randint(1, 3) if drift else land.dice.randint(2, 5)
        if drift and (col + drift not in cols or not 3 < y < land.height * 2 - 4):
            drift, straight = 0, 2
        col, y = col + drift, y + way * (1 if drift else 2)


def _run_lane(land: Land, left: Hex, right: Hex, half: int) -> None:
    """Lay a lane along one bank between the roads at `left` and `right`, if it meets both well."""
    for _ in range(_TRIES):
        lane = _survey_lane(land, left, right, half)
        met = [sum(beside in land.roads for beside in land.board.neighbours[at]) for at in lane]
        if lane and max(met) < 3 and not any(met[1:-1]) and all(map(land.is_free, lane)):
            land.roads.update(dict.fromkeys(lane))
            return


def _survey_lane(land: Land, left: Hex, right: Hex, half: int) -> list[Hex]:
    def some_row() -> int:
        return left.row + half * land.dice.randint(3, max(4, land.height // 4)) - (half == TOP)

    row = some_row()
    road = (at for col in range(land.width) if (at := Hex(col, row)) in land.roads)
    start = min(road, key=lambda at: abs(at.col - left.col))
    aim = y = row * 2 + start.col % 2
    lane: list[Hex] = []
    for col in range(start.col + 1, land.width):
        if land.dice.random() < 0.2:
            aim = some_row() * 2
        step = 1 if aim >= y else -1
        y += half if land.touches(_at(col, y + step), "water") else step
        lane.append(_at(col, y))
        if col > (left.col + right.col) / 2 and land.by_road(lane[-1]):
            return lane
    return []
