"""The mission on the map: objectives, exit edges, and barrages that are yet to land."""

from typing import NamedTuple

from game.board.hexes import Hex
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.ui.kit import theme
from game.ui.map.marks import Label, Region
from game.world.mission_plan import Destroy, Hold

SHELLFIRE: theme.Colour = (255, 138, 60)


class ObjectiveMarks(NamedTuple):
    regions: list[Region]
    labels: list[Label]
    flags: list[tuple[Hex, theme.Colour]]


def objective_marks(top: Tabletop, palette: theme.Palette) -> ObjectiveMarks:
    world, board, marks = top.world, top.board, ObjectiveMarks([], [], [])
    for objective, owner, done, needed, _ in mission_of(world).objectives(top):
        colour = palette.of_objective(owner)
        words = f"{objective.name} · {objective.points}"
        if isinstance(objective, Hold):
            at, hexes = objective.at, board.within(objective.at, top.rules.ranges.claim)
            marks.flags.append((at, colour))
        elif isinstance(objective, Destroy):
            if not (teams := world.present(world.platoons[objective.platoon])):
                continue
            hexes = board.set_of(map(world.where, teams))
            at, words = board.middle_of(hexes), f"Destroy: {words}"
        else:
            hexes = top.battlefield.homes[objective.edge].edge_hexes
            at, words = board.middle_of(hexes), f"{words} · {done} of {needed} out"
        hexes &= board.everywhere
        marks.regions.append(Region(hexes, theme.fade(colour, 56), theme.ACCENT))
        marks.labels.append(Label(_clear_of_counters(top, at), words, theme.ink_on(colour), colour))
    for barrage in world.barrages:
        hexes = board.within(barrage.at, 1) & board.everywhere
        marks.regions.append(Region(hexes, theme.fade(SHELLFIRE, 60), SHELLFIRE))
    return marks


def _clear_of_counters(top: Tabletop, near: Hex) -> Hex:
    """Where a label for this hex lies beneath the fewest counters: above it, if that will do."""
    board, taken = top.board, top.occupancy.occupant

    def fault(at: Hex) -> tuple[int, int]:
        beneath = sum(Hex(at.col + by, at.row) in taken for by in range(-2, 3))
        return beneath, abs(at.row - (near.row - 2)) + 2 * abs(at.col - near.col)

    return min(board.hexes(board.within(near, 3) & ~board.within(near, 1)) or [near], key=fault)
