"""The mission on the map: objectives, exit edges, and barrages that are yet to land."""

from typing import NamedTuple

from game.battle.text.objectives import label
from game.board.hexes import Hex
from game.rules.missions import mission_of
from game.rules.missions.objectives import hexes_of
from game.rules.tabletop import Tabletop
from game.ui.kit import theme
from game.ui.map.marks import Label, Region

SHELLFIRE: theme.Colour = (255, 138, 60)


class ObjectiveMarks(NamedTuple):
    regions: list[Region]
    labels: list[Label]
    flags: list[tuple[Hex, theme.Colour]]


def objective_marks(tabletop: Tabletop, palette: theme.Palette) -> ObjectiveMarks:
    world, board, marks = tabletop.world, tabletop.board, ObjectiveMarks([], [], [])
    for state in mission_of(world).objectives(tabletop):
        if not (hexes := hexes_of(tabletop, state.objective)):
            continue
        colour, words = palette.of_objective(state.owner), label(state)
        at = state.objective.ground or board.middle_of(hexes)
        if state.objective.ground:
            marks.flags.append((at, colour))
        marks.regions.append(Region(hexes, theme.fade(colour, 56), theme.ACCENT))
        place = _clear_of_counters(tabletop, at)
        marks.labels.append(Label(place, words, theme.ink_on(colour), colour))
    for barrage in world.barrages:
        hexes = board.within(barrage.at, 1) & board.everywhere
        marks.regions.append(Region(hexes, theme.fade(SHELLFIRE, 60), SHELLFIRE))
    return marks


def _clear_of_counters(tabletop: Tabletop, near: Hex) -> Hex:
    """Where a label for this hex lies beneath the fewest counters: above it, if that will do."""
    board = tabletop.board
    taken = board.hexes(tabletop.occupancy.occupied & board.within(near, 6))

    def height(at: Hex) -> float:
        layout = board.map.layout
        return at.row + layout.flat * (at.col + layout.even) % 2 / 2

    def fault(at: Hex) -> tuple[int, int]:
        beneath = sum(abs(it.col - at.col) < 3 and abs(height(it) - height(at)) < 1 for it in taken)
        return beneath, abs(at.row - (near.row - 2)) + 2 * abs(at.col - near.col)

    return min(board.hexes(board.within(near, 3) & ~board.within(near, 1)) or [near], key=fault)
