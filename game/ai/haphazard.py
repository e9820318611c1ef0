"""`random`: any legal order at all."""

from game.ai.player import whim
from game.battle.choices import Choices
from game.battle.orders import AnyOrder, CounterFire, Suppress
from game.battle.state_machine import Battle

SUPPRESSIVE = (Suppress, CounterFire)
"""What a `:no-suppression` player does without."""


def allowed(choices: Choices, suppression: bool) -> Choices:
    if suppression:
        return choices
    return choices.only(*(kind for kind in choices.kinds() if kind not in SUPPRESSIVE))


class Haphazard:
    """Picks a kind of deed for some team and then its hex, or moves would crowd out all else."""

    def __init__(self, seed: int, suppression: bool = True) -> None:
        self._seed = seed
        self._suppression = suppression

    def choose(self, battle: Battle) -> AnyOrder:
        chance = whim(self._seed, battle)
        group = chance.choice(allowed(battle.legal_orders(), self._suppression).groups)
        return Choices(battle.top.board, [group])[chance.randrange(group.size)]
