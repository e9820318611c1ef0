"""What the fighting leaves on the ground. It is no part of the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.hexes import Hex
from game.rules import events as ev
from game.rules.support import with_neighbours
from game.rules.tabletop import Tabletop
from game.ui.battle.playback.weapons import WeaponClass, class_of
from game.ui.map.counter_looks import plain_look
from game.world.components import Fate, Side
from game.world.kinds import Armour

CRATER, WRECK = "crater", "wreck"

_OF_MEN = {Fate.ELIMINATED: "fallen", Fate.ROUTED: "dropped_kit", Fate.SURRENDERED: "white_flag"}
_CRATER_PLACES = 5


class Scar(NamedTuple):
    at: Hex
    picture: str
    size: float
    """In hexes."""
    turn: float | None = None
    """For a crater, which way it lies from the middle of its hex, in degrees."""
    side: Side = 0
    silhouette: str = ""


def scars_of(tabletop: Tabletop, event: ev.AnyEvent, hexes: tuple[Hex, ...]) -> Iterator[Scar]:
    """`hexes` are where the event happened."""
    if isinstance(event, ev.Lost):
        look = plain_look(tabletop.world, event.team)
        if tabletop.world.teams[event.team].kind.armour is Armour.GROUP:
            yield Scar(event.at, _OF_MEN[event.fate], 0.62, side=look.side)
        else:
            yield Scar(event.at, WRECK, 0.7, silhouette=look.silhouette)
    elif isinstance(event, ev.BarrageLanded):
        for at in tabletop.board.hexes(with_neighbours(tabletop, event.at)):
            yield _crater(at, 0.75, event.at.col + 2 * event.at.row)
    elif isinstance(event, ev.FiredForEffect) and hexes:
        if class_of(tabletop.rules, event.weapon) in (WeaponClass.MORTAR, WeaponClass.GUN):
            yield _crater(hexes[-1], 0.45, sum(event.dice))
    elif isinstance(event, ev.Shelled) and event.source is ev.Shelling.MINES and hexes:
        yield _crater(hexes[-1], 0.45, sum(event.dice))


def _crater(at: Hex, size: float, chance: int) -> Scar:
    """A hex has room for only a few, so that a long battle doesn't bury the map."""
    place = (3 * at.col + 2 * at.row + chance) % _CRATER_PLACES
    return Scar(at, CRATER, size, 20 + 360 * place / _CRATER_PLACES)
