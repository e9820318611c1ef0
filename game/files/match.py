"""A battle with all that surrounds it: who plays, their standing orders, and the map's look."""

from dataclasses import dataclass, field
from pathlib import Path

from game.battle.journal import Journal
from game.battle.standing import StandingOrders
from game.files.picture import Picture

HUMAN = "human"


@dataclass
class Match:
    title: str
    sides: tuple[str, str]
    """Who plays each: `human`, or the name of an AI."""
    seed: int
    journal: Journal
    picture: Picture | None = None
    """None where the game must paint the terrain itself."""
    map_file: Path | None = None
    legend: Path | None = None
    briefings: tuple[str, str] = ("", "")
    """The attacker's and the defender's."""
    standing: tuple[StandingOrders, StandingOrders] = field(
        default_factory=lambda: (StandingOrders(), StandingOrders())
    )
