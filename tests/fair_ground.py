"""What every map of ours promises, shipped or generated."""

from collections import Counter

from game.board.board import Board
from game.board.edges import Home, home_edges
from game.board.paths import Pace
from game.board.terrain import Mobility, StepCosts
from game.files.rules.read import standard_rules


class Survey:
    def __init__(self, hex_map):
        self.board = Board(hex_map, standard_rules().terrain)
        self.homes = [Home(self.board, edge, 4, 2) for edge in home_edges(self.board)]

    def halves(self, measure):
        """For each half, how many hexes give each answer."""
        board = self.board
        return [Counter(measure(board.cells[at]) for at in board.hexes(h.half)) for h in self.homes]

    def least_room(self, mobility: Mobility):
        """The fewest hexes, in any arrival area, from which this type can reach the far edge."""
        pace = Pace(self.board, mobility, StepCosts(1, 1, 1))
        room = []
        for home, far in (self.homes, self.homes[::-1]):
            linked = pace.flood(far.edge_hexes & pace.footing, 10_000, (0,) * 6).hexes
            room += [(area & linked).bit_count() for area in home.areas.values()]
        return min(room)
