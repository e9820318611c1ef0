"""What fires, foxholes, smoke, wire and mines do to their hexes (4.5, 6.5, 13)."""

from collections.abc import Callable
from typing import NamedTuple

from game.board.board import Board
from game.board.hexes import HexSet
from game.board.terrain import Mobility
from game.world.components import Feature
from game.world.store import World


class FeatureEffects(NamedTuple):
    blocks_sight: bool = False
    hides: bool = False
    """A team in the hex sees, and is seen by, only its neighbours."""
    impassable: bool = False
    cover_of: str | None = None
    """The terrain whose cover it gives, where that is better than the hex's own."""
    works: bool = False
    """Forced moves keep out of works, nobody is placed in them, and pioneers can clear them."""
    bars: tuple[Mobility, ...] = ()
    stops: tuple[Mobility, ...] = ()
    flattened_by: tuple[Mobility, ...] = ()


EFFECTS = {
    Feature.FIRE: FeatureEffects(blocks_sight=True, impassable=True),
    Feature.FOXHOLES: FeatureEffects(cover_of="entrenchment"),
    Feature.SMOKE: FeatureEffects(blocks_sight=True, hides=True),
    Feature.WIRE: FeatureEffects(
        works=True,
        bars=(Mobility.GUN, Mobility.WHEELED),
        stops=(Mobility.FOOT,),
        flattened_by=(Mobility.TRACKED, Mobility.HALF_TRACKED),
    ),
    Feature.MINES: FeatureEffects(works=True),
}
WORKS = tuple(feature for feature, effects in EFFECTS.items() if effects.works)


def hexes_where(board: Board, world: World, holds: Callable[[FeatureEffects], object]) -> HexSet:
    found = 0
    for feature, hexes in world.features.items():
        if holds(EFFECTS[feature]):
            found |= board.set_of(hexes)
    return found
