"""Dice are passed in: seeded for play, scripted for tests, demonstrations and odds."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Protocol


class Dice(Protocol):
    def roll(self, purpose: str) -> int:
        """One die. `purpose` completes "a die for…", for whoever rolls real ones."""

    def copy(self) -> "Dice": ...


class SeededDice:
    """The nth roll depends on the seed and n alone, so the whole state is two numbers."""

    __slots__ = ("rolled", "seed")

    def __init__(self, seed: int, rolled: int = 0) -> None:
        self.seed = seed
        self.rolled = rolled

    def roll(self, purpose: str) -> int:
        self.rolled += 1
        digest = blake2b(b"%d:%d" % (self.seed, self.rolled), digest_size=16).digest()
        return int.from_bytes(digest, "big") % 6 + 1

    def copy(self) -> "SeededDice":
        return SeededDice(self.seed, self.rolled)


class OutOfDiceError(Exception):
    """Scripted dice ran out in the middle of an order, so that battle is fit only to discard."""

    def __init__(self, purpose: str) -> None:
        super().__init__(f"no die left for {purpose}")
        self.purpose = purpose


class ScriptedDice:
    """Falls as it is told. With no faces it is what an AI gets: dice with nothing to peek at."""

    __slots__ = ("faces",)

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = list(faces)

    def roll(self, purpose: str) -> int:
        if not self.faces:
            raise OutOfDiceError(purpose)
        return self.faces.pop(0)

    def copy(self) -> "ScriptedDice":
        return ScriptedDice(self.faces)
