"""`random`: any legal order at all."""

from game.ai.player import allowed, whim
from game.battle.choices import Choices
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle


class RandomPlayer:
    """Picks a team and a kind of order, then a hex. Picked evenly, nearly all would be moves."""

    def __init__(self, seed: int, suppression: bool = True) -> None:
        self._seed = seed
        self._suppression = suppression

    def choose(self, battle: Battle) -> AnyOrder:
        chance = whim(self._seed, battle)
        group = chance.choice(allowed(battle.legal_orders(), self._suppression).groups)
        return Choices(battle.top.board, [group])[chance.randrange(group.size)]
