"""A battle with all that surrounds it: who plays, their standing orders, and the map's look."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from secrets import token_hex

from game.battle.record.journal import Journal
from game.battle.standing import StandingOrders
from game.files.maps.picture import Picture
from game.world.components import Side

HUMAN = "human"


def new_key() -> str:
    return token_hex(4)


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
    key: str = field(default_factory=new_key)
    """Tells this battle's autosaves from those of others. It stays the same from save to save."""
    source: Path | None = None
    """The save that it was loaded from."""
    saved: datetime | None = None
    """When that save was written."""
    notices: tuple[str, ...] = ()
    """What the player should be told about loading it."""

    @property
    def lone_human(self) -> Side | None:
        """The side of the one human, if there is just one."""
        return self.sides.index(HUMAN) if self.sides.count(HUMAN) == 1 else None
