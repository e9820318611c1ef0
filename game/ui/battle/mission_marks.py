"""The mission on the map: objectives, exit edges, and barrages that are yet to land."""

from typing import NamedTuple

from game.board.hexes import Hex
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.ui.battle.marks import Label, Region
from game.ui.kit import theme
from game.world.mission_plan import Destroy, Hold

SHELLFIRE: theme.Colour = (255, 138, 60)


class MissionMarks(NamedTuple):
    regions: list[Region]
    labels: list[Label]
    flags: list[tuple[Hex, theme.Colour]]


def mission_marks(top: Tabletop, palette: theme.Palette) -> MissionMarks:
    world, board, marks = top.world, top.board, MissionMarks([], [], [])
    for objective, owner, done, needed in mission_of(world).objectives(top):
        colour = theme.ACCENT if owner is None else palette.sides[owner]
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
        marks.labels.append(
            Label(
                min(
                    board.hexes(hexes & board.within(at, 1)),
                    key=lambda its: (its.row, abs(its.col - at.col)),
                ),
                words,
                theme.ACCENT,
            )
        )
    for barrage in world.barrages:
        hexes = board.within(barrage.at, 1) & board.everywhere
        marks.regions.append(Region(hexes, theme.fade(SHELLFIRE, 60), SHELLFIRE))
    return marks
