"""Line of sight (1.3): the one answer that the rules, the overlays and the AI all use."""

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
    """How much higher the other hex's bit is."""


class Sight:
    """Who sees what on a board, given the hexes that burn."""

    def __init__(self, board: Board, burning: HexSet = 0) -> None:
        self._board = board
        self._screens = sum(
            hexes for at, hexes in board.alike.items() if board.terrain[at].blocks_sight
        )
        self._smoke = burning & ~self._screens
        self._above: Memo[int, HexSet] = Memo(self._tops_above, 64)
        # For each viewer: the hexes that it has been asked about, and those of them that it sees.
        # The pair is replaced whole, so a thread that shares it never reads one half ahead.
        self._known: Memo[Hex, tuple[HexSet, HexSet]] = Memo(lambda _: (0, 0), board.memo_limit)
        self._lines: Memo[Axial, _Line] = Memo(self._line, 4096)
        self._with_smoke: Memo[HexSet, Sight] = Memo(lambda smoke: Sight(board, smoke), 8)

    def with_screens(self, screens: HexSet) -> "Sight":
        """With more hexes that block sight. Most fires add none, as what burns blocks already."""
        smoke = screens & ~self._screens
        return self if smoke == self._smoke else self._with_smoke[smoke]

    def blockers(self, a: Hex, b: Hex) -> HexSet:
        """The hexes that block the line between two others; along a hexside, one of each pair."""
        board = self._board
        level_a, level_b = board.cells[a].level, board.cells[b].level
        if level_a == level_b:
            tall = self._above[level_a]
        else:
            lower, high = (a, level_b) if level_a < level_b else (b, level_a)
            tall = self._above[high] | self._above[high - 1] & board.within(lower, 1)
        (aq, ar), (bq, br) = board.axial[a], board.axial[b]
        first, through, beside, across = self._lines[bq - aq, br - ar]
        first += board.index[a]
        tall = moved(tall, -first)
        blocking = tall & through | tall & beside & tall >> across if beside else tall & through
        return blocking and moved(blocking, first)

    def blocker(self, a: Hex, b: Hex) -> Hex | None:
        """The first hex from `a` that blocks the line to `b`, if any does."""
        board = self._board
        blocking = board.hexes(self.blockers(a, b))
        return min(blocking, key=lambda at: board.distance(a, at), default=None)

    def sees(self, a: Hex, b: Hex) -> bool:
        return bool(self.seen_from(a, self._board.bit(b)))

    def seen_from(self, viewer: Hex, among: HexSet) -> HexSet:
        """Those of these hexes that a viewer sees; pass `board.everywhere` for all of them."""
        asked, seen = self._known[viewer]
        if fresh := among ^ among & asked:
            board = self._board
            for at in board.hexes(fresh):
                if not self.blockers(viewer, at):
                    seen |= board.bit(at)
            self._known[viewer] = asked | fresh, seen
        return seen & among

    def _tops_above(self, level: int) -> HexSet:
        """A hex's top is its level, plus 1 if it blocks sight or is burning."""
        raised, tall = self._screens | self._smoke, 0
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
