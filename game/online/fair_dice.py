"""A seed that no one party chooses: the referee's secret, and a random part from each player."""

from collections.abc import Sequence

from game.online.link import hashed


def part_of(key: str) -> str:
    """A player's part comes from his seat's key, so it goes with the seat to another machine."""
    return hashed(f"dice:{key}")


def seed_of(secret: str, parts: Sequence[str]) -> int:
    """It has 128 bits, since a battle at leisure leaves weeks in which to search for it."""
    return int(hashed(":".join((secret, *parts)))[:32], 16)
