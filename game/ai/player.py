"""What a player is: one method that picks an order."""

from hashlib import blake2b
from random import Random
from typing import NamedTuple, Protocol

import msgspec

from game.battle.choices import Choices
from game.battle.orders import AnyOrder, AreaFire, CounterFire, Suppress
from game.battle.state_machine import Battle

_SUPPRESSIVE = (Suppress, AreaFire, CounterFire)
_ENCODER = msgspec.msgpack.Encoder()


class Player(Protocol):
    def choose(self, battle: Battle) -> AnyOrder:
        """An order for `battle.decision`. The battle is a copy with no rolls to come."""


class Hint(NamedTuple):
    order: AnyOrder
    reason: str
    """One line, in a player's words."""


def allowed(choices: Choices, suppression: bool) -> Choices:
    """These orders, less what a `:no-suppression` player does without."""
    if suppression:
        return choices
    return choices.only(*(kind for kind in choices.kinds() if kind not in _SUPPRESSIVE))


def position_hash(seed: int, battle: Battle) -> int:
    """64 bits that depend on the seed and the position alone, so a loaded battle plays on alike."""
    world = battle.world
    position = world.companies, world.position, world.activity, world.baby_die, battle.decision
    digest = blake2b(b"%d:%s" % (seed, _ENCODER.encode(position)), digest_size=8).digest()
    return int.from_bytes(digest)


def whim(seed: int, battle: Battle) -> Random:
    """Chance that depends on the seed and the position alone."""
    return Random(position_hash(seed, battle))
