"""Whether a map that reads well also suits the mission (11.2)."""

from collections.abc import Collection, Iterator
from pathlib import Path

from game.board.board import Board
from game.board.edges import Home, home_edges
from game.board.hex_map import HexMap, NamedHexes
from game.board.hexes import HexSet
from game.board.paths import Pace
from game.board.terrain import Mobility
from game.files.problems import Problem
from game.rules.data import RulesData
from game.rules.missions.stock import MissionName

PLATOON_ROOM = 6
"""The hexes that an arrival area needs for a large platoon."""
SMALLEST_BOARD = 200


def mission_warnings(path: Path, hex_map: HexMap, rules: RulesData) -> list[Problem]:
    board, mission = Board(hex_map, rules.terrain), rules.mission
    edges = home_edges(board)
    homes = [Home(board, edge, mission.arrival_depth, mission.flank_gap) for edge in edges]
    paces = {kind: Pace(board, kind, costs) for kind, costs in rules.movement.steps.items()}
    footing = paces[Mobility.FOOT].footing
    found = []

    depth = max(homes[0].depth.values()) + 1
    least_depth = 2 * (mission.arrival_depth + mission.flank_gap + 1)
    if depth < least_depth or footing.bit_count() < SMALLEST_BOARD:
        cause = (
            f"the map is too small for the mission: it is {depth} hexes deep, "
            f"with {footing.bit_count()} that a team can stand in"
        )
        mend = f"Make it at least {least_depth} deep, with {SMALLEST_BOARD} such hexes."
        found.append(Problem(path, "", cause, mend))
    for home in homes:
        rooms = {number: (area & footing).bit_count() for number, area in home.areas.items()}
        if cramped := [str(number) for number, room in rooms.items() if room < PLATOON_ROOM]:
            cause = f"a platoon has too little room in arrival area {' and '.join(cramped)}"
            mend = (
                f"Give each area {PLATOON_ROOM} hexes that a team can stand in, or draw your own."
            )
            found.append(Problem(path, f"{home.edge} edge", _commas(cause), mend))
    for edge in dict.fromkeys(area.edge for area in hex_map.areas if area.edge not in edges):
        cause = f"its arrival areas aren't used: the home edges are the {edges[0]} and {edges[1]}"
        found.append(Problem(path, f"{edge} edge", cause, "Move them to a long edge."))
    ends = homes[0].edge_hexes, homes[1].edge_hexes
    if stuck := [kind.replace("_", "-") for kind, pace in paces.items() if not _joins(pace, *ends)]:
        cause = f"{' and '.join(stuck)} teams can't cross from one home edge to the other"
        found.append(Problem(path, "", _commas(cause), "Add a road, a bridge or a gap."))
    return found


def unused_objects(
    path: Path, hex_map: HexMap, unused: Collection[NamedHexes], mission: MissionName
) -> Iterator[Problem]:
    """Warn of the areas and points on a scenario's own map that its file leaves `unused`."""
    picks_points = mission not in (MissionName.OWN, MissionName.PROBING_ATTACK)
    for named in hex_map.named:
        if named in unused and not (named.point and picks_points):
            cause = f"nothing in the scenario uses this {'objective' if named.point else 'area'}"
            yield Problem(path, f'object "{named.name}"', cause, "Name it there, or delete it.")


def _commas(text: str) -> str:
    return text.replace(" and ", ", ", max(0, text.count(" and ") - 1))


def _joins(pace: Pace, start: HexSet, end: HexSet) -> bool:
    everything = 100 * len(pace.board.cells)
    return bool(pace.flood(start & pace.footing, everything, (0,) * 6).hexes & end)
