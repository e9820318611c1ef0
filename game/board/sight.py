"""Line of sight (1.3): the one answer that the rules, the overlays and the AI all use."""

from game.board.board import Board, Memo
from game.board.hexes import Hex, HexSet, bits, line


class Sight:
    """Who sees what on a board, given the hexes that burn."""

    def __init__(self, board: Board, burning: HexSet = 0) -> None:
        self._board = board
        self._screens = board.set_of(at for at, kind in board.terrain.items() if kind.blocks_sight)
        self._smoke = burning & ~self._screens
        self._tops = {
            board.index[at]: cell.level + board.terrain[at].blocks_sight
            for at, cell in board.cells.items()
        }
        for index in bits(self._smoke):
            self._tops[index] += 1
        # For each viewer: the hexes that it has been asked about, and those of them that it sees.
        # The pair is replaced whole, so a thread that shares it never reads one half ahead.
        self._known: Memo[Hex, tuple[HexSet, HexSet]] = Memo(lambda _: (0, 0), board.memo_limit)
        self._lines: Memo[tuple[int, int], list[tuple[int, int]]] = Memo(self._line, 8192)
        self._with_smoke: Memo[HexSet, Sight] = Memo(lambda smoke: Sight(board, smoke), 8)

    def with_fires(self, burning: HexSet) -> "Sight":
        """Most fires change nothing, as what burns blocks sight already."""
        smoke = burning & ~self._screens
        return self if smoke == self._smoke else self._with_smoke[smoke]

    def blocker(self, a: Hex, b: Hex) -> Hex | None:
        """The first hex from `a` that blocks the line to `b`, if any does."""
        board, top_of = self._board, self._tops.get
        level_a, level_b = board.cells[a].level, board.cells[b].level
        high = max(level_a, level_b)
        beside_lower: tuple[int, ...] = ()
        if level_a != level_b:
            lower = board.index[a if level_a < level_b else b]
            beside_lower = tuple(lower + shift for shift in board.shifts)
        (aq, ar), (bq, br), start = board.axial[a], board.axial[b], board.index[a]
        for left, right in self._lines[bq - aq, br - ar]:
            for side in (start + left, start + right):
                top = top_of(side, -1)
                if top < high or (top == high and side not in beside_lower):
                    break
            else:
                return board.hex_at[start + left]
        return None

    def sees(self, a: Hex, b: Hex) -> bool:
        return bool(self.seen_from(a, self._board.bit(b)))

    def seen_from(self, viewer: Hex, among: HexSet) -> HexSet:
        """Those of these hexes that a viewer sees; pass `board.everywhere` for all of them."""
        asked, seen = self._known[viewer]
        if fresh := among ^ among & asked:
            board = self._board
            for at in board.hexes(fresh):
                if self.blocker(viewer, at) is None:
                    seen |= board.bit(at)
            self._known[viewer] = asked | fresh, seen
        return seen & among

    def _line(self, offset: tuple[int, int]) -> list[tuple[int, int]]:
        """The line as bit shifts to its left and right, which differ only along a hexside."""
        shift = self._board.shift
        return [(shift(*abreast[0]), shift(*abreast[-1])) for abreast in line(*offset)]
