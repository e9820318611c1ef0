"""`random`: any legal order at all."""

from game.ai.player import allowed, position_hash
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle


class RandomPlayer:
    """Picks a team and a kind of order, then a hex, or else nearly every order would be a move."""

    def __init__(self, seed: int, suppression: bool = True) -> None:
        self._seed = seed
        self._suppression = suppression

    def choose(self, battle: Battle) -> AnyOrder:
        groups = allowed(battle.legal_orders(), self._suppression).groups
        rest, place = divmod(position_hash(self._seed, battle), len(groups))
        return groups[place].order(battle.tabletop.board, rest % groups[place].size)
