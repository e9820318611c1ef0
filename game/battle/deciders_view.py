"""The world and the agenda as the side that must decide knows them (14.1)."""

from itertools import compress

from msgspec.structs import replace

from game.battle.decisions import Agenda, OfferCounter
from game.battle.orders import Charge, Clear, Embark, Leave, Move, MovingOrder
from game.board.paths import Path
from game.rules import effects
from game.rules.events import Gait
from game.rules.fog.secret_list import unidentified
from game.rules.fog.sighting import seen_on_path, with_passenger
from game.rules.fog.umpire import sighting_of
from game.rules.fog.view import world_seen_by
from game.rules.tabletop import Tabletop
from game.world.store import World


def deciders_view(tabletop: Tabletop, agenda: Agenda) -> tuple[World, Agenda]:
    """Only an offer of a counter holds secrets: the mover is shown where it is seen."""
    offer, view = agenda[0], world_seen_by(tabletop.world, agenda[0].side)
    if not isinstance(offer, OfferCounter):
        return view, agenda
    mover, taken = offer.order.team, set(view.position.values())
    seen = seen_on_path(tabletop, mover, offer.path)
    seen[0] = seen[0] or view.on_table(mover)
    path = tuple(compress(offer.path, seen))
    if not view.on_table(mover):
        if not (free := [at for at in path if at not in taken]):
            return view, (replace(offer, path=()), *agenda[1:])  # never shown: nobody can answer it
        path = path[path.index(free[0]) :]
        stepping_down = mover in tabletop.world.aboard
        teams = (mover,) if stepping_down else with_passenger(tabletop.world, mover)
        for unit in unidentified(tabletop.world, offer.side):
            if unit.listed.keys() & teams:
                effects.apply(view, unit)
        for team in teams:
            sighted = sighting_of(tabletop.world, team, path[0])
            effects.apply(view, replace(sighted, vehicle=None) if stepping_down else sighted)
    order = _order_as_seen(view, offer, path)
    return view, (OfferCounter(offer.side, order, path, offer.gait), *agenda[1:])


def _order_as_seen(view: World, offer: OfferCounter, path: Path) -> MovingOrder:
    """The order as the enemy sees it: a plain move, unless he can see where and how it ends."""
    order = offer.order
    plain = Move(order.team, path[-1], offer.gait is Gait.DOUBLE)
    if offer.stopped_by or path[-1] != offer.path[-1] or isinstance(order, Move):
        return plain
    if isinstance(order, Embark) and not view.on_table(order.vehicle):
        return plain
    if isinstance(order, Clear) and not any(order.at in hexes for hexes in view.features.values()):
        return plain
    return replace(order, via=()) if isinstance(order, Leave | Charge) else order
