"""Teams that are destroyed (7.5, 7.6)."""

from game.board.hexes import Hex, reading_order
from game.rules.command import hand_over
from game.rules.events import Lost
from game.rules.forced_moves import cut_off
from game.rules.tabletop import Tabletop
from game.world.components import Fate, TeamId
from game.world.kinds import Armour


def rout(top: Tabletop, team: TeamId) -> None:
    if not cut_off(top, team):
        _lose(top, team, Fate.ROUTED)
    elif top.world.teams[team].kind.armour is Armour.GROUP:
        _lose(top, team, Fate.SURRENDERED)
    else:
        eliminate(top, team)


def eliminate(top: Tabletop, team: TeamId) -> None:
    """Its neighbours' rolls wait for `suppression.settle`."""
    top.shaken += _neighbours(top, top.world.where(team))
    _lose(top, team, Fate.ELIMINATED)


def _neighbours(top: Tabletop, at: Hex) -> list[TeamId]:
    world, found = top.world, []
    for beside in sorted(top.board.neighbours[at], key=reading_order):
        team = top.occupancy.occupant.get(beside)
        # A stranded passenger is put down only after all of these rolls.
        if team is not None and team not in top.stranded:
            found.append(team)
            if (rider := world.passenger_of(team)) and not world.inside_carrier(rider):
                found.append(rider)
    return found


def _lose(top: Tabletop, team: TeamId, fate: Fate) -> None:
    passenger = top.world.passenger_of(team)
    top.emit(Lost(team, top.world.where(team), fate, passenger))
    if passenger is not None:
        top.stranded.append(passenger)
    hand_over(top, team)
