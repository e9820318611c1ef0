"""What a player is: one method that picks an order."""

from random import Random
from typing import NamedTuple, Protocol
from zlib import crc32

import msgspec

from game.battle.choices import Choices
from game.battle.orders import AnyOrder, CounterFire, Suppress
from game.battle.state_machine import Battle

_ENCODER = msgspec.msgpack.Encoder(order="deterministic")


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
    return choices.only(*(kind for kind in choices.kinds() if kind not in (Suppress, CounterFire)))


def whim(seed: int, battle: Battle) -> Random:
    """Chance that depends on the seed and the position alone, so a loaded battle plays on alike."""
    world = battle.world
    position = (world.companies, world.position, world.activity, world.baby_die, battle.decision)
    return Random(seed << 32 | crc32(_ENCODER.encode(position)))
