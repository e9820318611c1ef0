"""What is laid over the map, as plain data. `battle/table/mark_drawing.py` draws it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.board.hexes import Hex, HexSet
from game.board.paths import Path
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.world.components import Side, TeamId

SHADE: Colour = (14, 18, 24, 105)
FOG: Colour = (20, 28, 44, 92)
LIGHT: Colour = (255, 250, 225, 52)
ON_SNOW: dict[Colour | None, Colour] = {
    LIGHT: (70, 130, 190, 50),
    theme.TEXT: (44, 62, 84),
    theme.LINK: (40, 110, 190),
}
"""What takes the place of the pale marks, which wouldn't show."""
OFFERED: Colour = theme.fade(theme.ACCENT, 70)
OVER_A_COUNTER, UNDER_A_COUNTER = 0.5, -0.5
"""The lifts that keep a label clear of the counter in its hex."""


class Region(NamedTuple):
    hexes: HexSet
    fill: Colour | None = None
    edge: Colour | None = None


class Trail(NamedTuple):
    path: Path
    colour: Colour = theme.ACCENT


class SightLine(NamedTuple):
    start: Hex
    end: Hex
    blocker: Hex | None = None


class Ring(NamedTuple):
    at: Hex
    colour: Colour = theme.ACCENT


class Label(NamedTuple):
    at: Hex
    words: str
    colour: Colour = theme.TEXT
    ground: Colour = theme.TABLE
    lift: float = 0
    """How many hexes above its team it would rather stand or, if negative, below."""
    loud: bool = False
    to_rise: float = 0
    """How many hexes below its place it still is."""


class Arrow(NamedTuple):
    """An attack, in the colour of the side that makes it."""

    start: Hex
    end: Hex
    side: Side


class Ghost(NamedTuple):
    """A team where it would be."""

    team: TeamId
    at: Hex


class Track(NamedTuple):
    path: Path
    side: Side


class Tracks(NamedTuple):
    """What a turn has left on the map."""

    moves: tuple[Track, ...] = ()
    shots: tuple[tuple[Hex, Hex], ...] = ()
    losses: tuple[Hex, ...] = ()


@dataclass
class Marks:
    regions: list[Region] = field(default_factory=list)
    threatened: HexSet = 0
    """Hexes in which the enemy could counter."""
    trails: list[Trail] = field(default_factory=list)
    lines: list[SightLine] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    rings: list[Ring] = field(default_factory=list)
    ghosts: list[Ghost] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    selected: TeamId | None = None
    ready: frozenset[TeamId] = frozenset()
    """Teams that can act now."""
    spotlit: tuple[Hex, ...] = ()
    """While an attack plays, the teams in these hexes stand out from their neighbours."""

    def plus(self, other: "Marks") -> "Marks":
        """These marks, with the other's drawings laid over them."""
        return replace(
            self, regions=self.regions + other.regions, trails=self.trails + other.trails,
            lines=self.lines + other.lines, arrows=self.arrows + other.arrows,
            rings=self.rings + other.rings, labels=self.labels + other.labels,
            spotlit=other.spotlit,
        )  # fmt: skip

    def lines_of_fire(self) -> list[tuple[Hex, Hex]]:
        return [(line[0], line[1]) for line in (*self.lines, *self.arrows)]

    def focus(self) -> list[Hex]:
        """The hexes that these marks are about, which nothing may cover."""
        ends = [at for line in self.lines_of_fire() for at in line]
        ends += (trail.path[-1] for trail in self.trails if trail.path)
        return [*ends, *(ghost.at for ghost in self.ghosts), *(ring.at for ring in self.rings)]
