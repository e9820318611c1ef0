"""Under fog: the ground that none of the viewer's teams sees, worked out a little a frame."""

from collections.abc import Iterator
from time import perf_counter

from game.board.hexes import Hex, HexSet
from game.board.sight import Sight
from game.rules.tabletop import Tabletop
from game.world.components import Phase

_BITS_AT_A_TIME = 96


class UnseenGround:
    """Working out all the sight lines takes two frames, so the old answer shows meanwhile."""

    def __init__(self) -> None:
        self._hexes: HexSet = 0
        self._of: object = None
        self._viewer: int | None = None
        self._work: Iterator[None] | None = None

    @property
    def busy(self) -> bool:
        return self._work is not None

    def hexes(self, tabletop: Tabletop, seconds: float) -> HexSet:
        """The unseen hexes, after up to `seconds` more work. Empty in set-up, or with no fog."""
        world, board = tabletop.world, tabletop.board
        viewer = world.fog.viewer if world.fog and world.phase is not Phase.SET_UP else None
        if viewer != self._viewer:
            self._viewer, self._of, self._work = viewer, None, None
            self._hexes = 0 if viewer is None else board.everywhere
        if viewer is None:
            return 0
        sight, ours = tabletop.occupancy.sight, tabletop.occupancy.held[viewer]
        if (sight, ours) != self._of:
            self._of = sight, ours
            self._work = self._look(sight, board.hexes(ours), board.everywhere, ours)
        deadline = perf_counter() + seconds
        for _ in self._work or ():
            if perf_counter() > deadline:
                return self._hexes
        self._work = None
        return self._hexes

    def _look(
        self, sight: Sight, viewers: list[Hex], everywhere: HexSet, ours: HexSet
    ) -> Iterator[None]:
        """Work out the unseen hexes a piece at a time, starting near the viewer's teams."""
        starts = range(0, everywhere.bit_length(), _BITS_AT_A_TIME)
        for start in sorted(starts, key=lambda start: abs(start - ours.bit_length())):
            unseen = part = everywhere & ((1 << _BITS_AT_A_TIME) - 1) << start
            for at in viewers:
                unseen ^= sight.seen_from(at, unseen)
                yield
            self._hexes = self._hexes & ~part | unseen
