"""The next click on the way to the coach's order, whatever the player has picked so far."""

from collections.abc import Callable
from typing import NamedTuple

from game.battle import orders as o
from game.board.hexes import Hex
from game.ui.battle.modes.decision_panel import DecisionPanel
from game.ui.battle.panels.cards import Card

MAIN = "Main button"


class Pointer(NamedTuple):
    at: Hex | str
    """A hex, or the name of a widget."""
    words: str = ""


def pointer(order: o.AnyOrder, panel: DecisionPanel) -> Pointer | None:
    mode = panel.mode
    if mode.picked.staged:
        return Pointer(MAIN)
    if isinstance(order, o.BringOn):
        return Pointer(mode.world.platoons[order.platoon].name)
    if isinstance(order, o.Place):
        return Pointer(order.at, "Here, say")
    if isinstance(order, o.Counter | o.Dodge):
        return _card(panel, lambda card: type(card.order) is type(order)) or _card(
            panel, lambda card: card.chosen
        )
    if not isinstance(order, o.TeamOrder):
        return Pointer(MAIN)
    if mode.picked.team != order.team:
        return Pointer(mode.world.where(order.team), "Click this team")
    return _last_clicks(order, panel)


def _last_clicks(order: o.TeamOrder, panel: DecisionPanel) -> Pointer | None:
    picked, world = panel.mode.picked, panel.mode.world
    aimed = picked.at or (picked.target and world.where(picked.target))
    match order:
        case o.Move() | o.Leave() if picked.double != order.double:
            return _card(panel, lambda card: card.action == "double")
        case o.Move(to=to):
            return Pointer(to, "Move here")
        case o.FireOrder() | o.Charge() if picked.target != order.target:
            return Pointer(world.where(order.target), "Now this enemy")
        case o.AreaFire(at=at) if aimed != at:
            return Pointer(at, "Now this hex")
        case o.CallBarrage() | o.CallSmoke() if type(picked.support) is type(order):
            return Pointer(order.at, "Again" if aimed == order.at else "Click here")
        case o.FireOrder() | o.AreaFire():
            return _card(panel, lambda card: card.order == order)
    return _card(panel, lambda card: type(card.order) is type(order))


def _card(panel: DecisionPanel, wanted: Callable[[Card], bool]) -> Pointer | None:
    cards = (card for card in panel.offer()[0] if not card.disabled)
    return next((Pointer(card.title) for card in cards if wanted(card)), None)
