"""A map under one set of rules: all that no battle on it ever changes."""

from game.board.board import Board, Memo
from game.board.edges import Home, home_edges
from game.board.hex_map import Edge, HexMap
from game.board.hexes import Hex, HexSet
from game.board.paths import Barred, Pace, Reach, barring_inward, rings
from game.board.sight import Sight
from game.board.terrain import Cover, Mobility, StepCosts
from game.rules.data import RulesData
from game.world.kinds import Trait

_ONE_A_STEP = StepCosts(1, 1, 1)


class Battlefield:
    """Reuse one for many battles: it remembers sight lines and paths."""

    def __init__(self, rules: RulesData, hex_map: HexMap) -> None:
        self.rules = rules
        self.board = board = Board(hex_map, rules.terrain)
        self.sight = Sight(board)
        self.edges = home_edges(board)
        mission, steps, few = rules.mission, rules.movement.steps, len(Mobility)
        self.homes: Memo[Edge, Home] = Memo(
            lambda edge: Home(board, edge, mission.arrival_depth, mission.flank_gap), len(Edge)
        )
        self.cover = board.set_of(
            at for at, terrain in board.terrain.items() if terrain.cover != Cover.NONE
        )
        self.pace: Memo[Mobility, Pace] = Memo(lambda by: Pace(board, by, steps[by]), few)
        self.double_pace: Memo[Mobility, Pace] = Memo(
            lambda by: Pace(board, by, steps[by], rough=False), few
        )
        self.step_pace: Memo[Mobility, Pace] = Memo(lambda by: Pace(board, by, _ONE_A_STEP), few)
        """The pace for dodges and driving fire, which count steps whatever the going."""

        self.longest_shot: Memo[tuple[str, ...], tuple[int, bool]] = Memo(self._longest_shot, 256)
        """For a team's weapons: their greatest range, and whether any is indirect."""
        # Cached, since one side stands still through all of the other's moves.
        self.around: Memo[tuple[HexSet, int], HexSet] = Memo(lambda key: board.around(*key), 64)
        self.rings: Memo[HexSet, list[HexSet]] = Memo(
            lambda centre: rings(board, centre, board.everywhere), 16
        )
        self._inward: Memo[tuple[HexSet, HexSet], Barred] = Memo(
            lambda key: barring_inward(board, self.rings[key[0]], key[1]), 16
        )
        self.reach_no_closer: Memo[tuple[Pace, Hex, int, HexSet, HexSet, HexSet], Reach] = Memo(
            self._reach_no_closer, 128
        )

    def _longest_shot(self, keys: tuple[str, ...]) -> tuple[int, bool]:
        weapons = [self.rules.weapons[key] for key in keys]
        indirect = any(Trait.INDIRECT in weapon.traits for weapon in weapons)
        return max((weapon.range[1] for weapon in weapons), default=0), indirect

    def _reach_no_closer(self, key: tuple[Pace, Hex, int, HexSet, HexSet, HexSet]) -> Reach:
        pace, start, points, closed, stops, enemy = key
        return pace.flood(self.board.bit(start), points, self._inward[enemy, closed], stops)
