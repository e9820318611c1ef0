"""Teams that are destroyed (7.5, 7.6)."""

from game.board.hexes import Hex, reading_order
from game.rules.command import hand_over
from game.rules.events import Lost
from game.rules.forced_moves import cut_off
from game.rules.tabletop import Tabletop
from game.world.components import Fate, TeamId
from game.world.kinds import Armour


def rout(tabletop: Tabletop, team: TeamId) -> None:
    if not cut_off(tabletop, team):
        _lose(tabletop, team, Fate.ROUTED)
    elif tabletop.world.teams[team].kind.armour is Armour.GROUP:
        _lose(tabletop, team, Fate.SURRENDERED)
    else:
        eliminate(tabletop, team)


def eliminate(tabletop: Tabletop, team: TeamId) -> None:
    """Eliminate a team. Its neighbours' rolls wait for `suppression.settle`."""
    tabletop.shaken += _neighbours(tabletop, tabletop.world.where(team))
    _lose(tabletop, team, Fate.ELIMINATED)


def _neighbours(tabletop: Tabletop, at: Hex) -> list[TeamId]:
    world, found = tabletop.world, []
    for beside in sorted(tabletop.board.neighbours[at], key=reading_order):
        team = tabletop.occupancy.occupant.get(beside)
        # A stranded passenger is put down only after all of these rolls.
        if team is not None and team not in tabletop.stranded:
            found.append(team)
            if (rider := world.passenger_of(team)) and not world.inside_carrier(rider):
                found.append(rider)
    return found


def _lose(tabletop: Tabletop, team: TeamId, fate: Fate) -> None:
    passenger = tabletop.world.passenger_of(team)
    tabletop.emit(Lost(team, tabletop.world.where(team), fate, passenger))
    if passenger is not None:
        tabletop.stranded.append(passenger)
    hand_over(tabletop, team)
