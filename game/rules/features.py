"""What fires and foxholes do to their hexes (4.5, 6.5)."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.board import Board
from game.board.hexes import HexSet
from game.world.components import Feature
from game.world.store import World


class FeatureEffects(NamedTuple):
    blocks_sight: bool = False
    impassable: bool = False
    cover_of: str | None = None
    """The terrain whose cover it gives, where that is better than the hex's own."""


EFFECTS = {
    Feature.FIRE: FeatureEffects(blocks_sight=True, impassable=True),
    Feature.FOXHOLES: FeatureEffects(cover_of="entrenchment"),
}


def hexes_where(board: Board, world: World, holds: Callable[[FeatureEffects], object]) -> HexSet:
    found = 0
    for feature, hexes in world.features.items():
        if holds(EFFECTS[feature]):
            found |= board.set_of(hexes)
    return found
