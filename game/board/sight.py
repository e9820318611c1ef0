"""Line of sight (1.3): the one answer that the rules, the overlays and the AI all use."""

from collections.abc import Iterable, Iterator
from itertools import compress
from operator import not_
from typing import NamedTuple

from game.board.board import Board, Memo
from game.board.hexes import Axial, Hex, HexSet, line, moved


class _Line(NamedTuple):
    """What a line crosses, as bits that count from `first` past the bit of the line's start."""

    first: int
    through: HexSet
    beside: HexSet
    """For each hexside that it runs along, the hex with the lower bit."""
    across: int
    """How much higher the bit of the hex across such a hexside is."""


class Sight:
    """Who sees what on a board, given the hexes that a battle has screened."""

    def __init__(
        self, board: Board, added: HexSet = 0, hidden: HexSet = 0, clear: "Sight | None" = None
    ) -> None:
        self._board = board
        self._screens = sum(
            hexes for at, hexes in board.alike.items() if board.terrain[at].blocks_sight
        )
        self._added = added & ~self._screens
        self._hidden = hidden
        """Hexes that see, and are seen by, only their neighbours (13.2)."""
        self._clear = clear
        """Sight on the same board with no screens added, whose answers most lines still share."""
        self._above: Memo[int, HexSet] = Memo(self._tops_above, 64)
        # For each viewer: the hexes that it has been asked about, and those of them that it sees.
        # The pair is replaced whole, so a thread that shares it never reads one half ahead.
        self._known: Memo[Hex, tuple[HexSet, HexSet]] = Memo(lambda _: (0, 0), board.memo_limit)
        self._lines: Memo[Axial, _Line] = clear._lines if clear else Memo(self._line, 4096)
        self._screened: Memo[tuple[HexSet, HexSet], Sight] = Memo(
            lambda key: Sight(board, *key, self), 8
        )

    def with_screens(self, screens: HexSet, hidden: HexSet = 0) -> "Sight":
        """This sight with more hexes that block it. Most fires add none, as they block already."""
        key = screens & ~self._screens, hidden
        return self if key == (self._added, self._hidden) else self._screened[key]

    def crossed(self, a: Hex, b: Hex) -> HexSet:
        """The hexes that the line between two others runs through, and not just along."""
        (aq, ar), (bq, br) = self._board.axial[a], self._board.axial[b]
        first, through, _, _ = self._lines[bq - aq, br - ar]
        return moved(through, first + self._board.index[a])

    def blockers(self, a: Hex, others: Iterable[Hex]) -> Iterator[HexSet]:
        """The hexes that block each line from `a`; along a hexside, one of each pair."""
        board, lines, above = self._board, self._lines, self._above
        axial, cells = board.axial, board.cells
        (aq, ar), level_a, start = axial[a], cells[a].level, board.index[a]
        as_high = above[level_a]
        for b in others:
            if (level_b := cells[b].level) == level_a:
                tall = as_high
            else:
                lower, high = (a, level_b) if level_a < level_b else (b, level_a)
                tall = above[high] | above[high - 1] & board.within(lower, 1)
            bq, br = axial[b]
            first, through, beside, across = lines[bq - aq, br - ar]
            first += start
            tall = tall >> first if first >= 0 else tall << -first  # `moved`, without the call
            blocking = tall & through | tall & beside & tall >> across if beside else tall & through
            yield blocking and moved(blocking, first)

    def blocker(self, a: Hex, b: Hex) -> Hex | None:
        """The first hex from `a` that blocks the line to `b`, if any does."""
        board = self._board
        blocking = board.hexes(*self.blockers(a, [b]))
        return min(blocking, key=lambda at: board.distance(a, at), default=None)

    def sees(self, a: Hex, b: Hex) -> bool:
        return bool(self.seen_from(a, self._board.bit(b)))

    def seen_from(self, viewer: Hex, among: HexSet) -> HexSet:
        """The hexes of `among` that a viewer sees; pass `board.everywhere` for all that it sees."""
        asked, seen = self._known[viewer]
        if fresh := among ^ among & asked:
            board = self._board
            hexes = board.hexes(self._unscreened(viewer, fresh) if self._clear else fresh)
            seen |= board.set_of(compress(hexes, map(not_, self.blockers(viewer, hexes))))
            self._known[viewer] = asked | fresh, seen
        return seen & among

    def _unscreened(self, viewer: Hex, among: HexSet) -> HexSet:
        """The hexes of `among` that the viewer would see with no added screens, less the hidden."""
        assert self._clear is not None
        hidden = among if self._board.has(self._hidden, viewer) else self._hidden
        return self._clear.seen_from(viewer, among & ~(hidden & ~self._board.within(viewer, 1)))

    def _tops_above(self, level: int) -> HexSet:
        """The hexes whose top is above `level`. A top is the hex's level, plus 1 if it screens."""
        raised, tall = self._screens | self._added, 0
        for at, hexes in self._board.alike.items():
            if (own := self._board.cells[at].level) >= level:
                tall |= hexes if own > level else hexes & raised
        return tall

    def _line(self, offset: Axial) -> _Line:
        shift = self._board.shift
        through: list[int] = []
        beside: list[int] = []
        across = 0
        for abreast in line(*offset):
            if len(abreast) == 1:
                through.append(shift(*abreast[0]))
            else:
                low, high = sorted(shift(*each) for each in abreast)
                beside.append(low)
                across = high - low
        first = min(through + beside, default=0)
        return _Line(
            first,
            sum(1 << each - first for each in through),
            sum(1 << each - first for each in beside),
            across,
        )
