"""The next click on the way to the coach's order, whatever the player has picked so far."""

from typing import NamedTuple

from game.battle import orders as o
from game.board.hexes import Hex
from game.ui.battle.modes.decision_panel import DecisionPanel
from game.ui.first_battle.coach import Advice

MAIN = "Main button"

_AS_A_PLATOON = ("platoon", "advance")


class Pointer(NamedTuple):
    at: Hex | str
    """A hex, or the name of a widget."""
    words: str = ""


def pointer(advice: Advice, decision_panel: DecisionPanel) -> Pointer | None:
    order, mode = advice.order, decision_panel.mode
    if advice.key == "standing":
        return Pointer("Standing order")
    if advice.key in ("look", "quality") or order is None:
        return None
    if mode.picked.staged:
        return Pointer(MAIN)
    if isinstance(order, o.BringOn):
        return _card(decision_panel, mode.world.platoons[order.platoon].name)
    if isinstance(order, o.Place):
        return Pointer(order.at, "Here, say")
    if isinstance(order, o.Counter):
        return _card(decision_panel, "Counter-fire", "Defensive fire")
    if not isinstance(order, o.TeamOrder):
        return Pointer(MAIN)
    if mode.picked.team != order.team:
        return Pointer(mode.world.where(order.team), "Click this team")
    if isinstance(order, o.FireOrder | o.Charge) and mode.picked.target != order.target:
        return Pointer(mode.world.where(order.target), "Now this enemy")
    return _last_clicks(advice, decision_panel)


def _last_clicks(advice: Advice, decision_panel: DecisionPanel) -> Pointer | None:
    picked = decision_panel.mode.picked
    match advice.order:
        case o.Move() | o.Leave() if picked.double:
            return _card(decision_panel, "At the Double")
        case o.Move() if advice.key in _AS_A_PLATOON and not picked.platoon:
            return _card(decision_panel, "Move the platoon")
        case o.Move(to=to):
            return Pointer(to, "Move here")
        case o.Fire():
            card = _card(decision_panel, "Fire for effect")
            return Pointer(f"{card.at}: odds") if card and advice.key == "odds" else card
        case o.Suppress(heavy=heavy):
            return _card(decision_panel, "Heavy fire" if heavy else "Suppress")
    titles = {o.Charge: "Charge", o.Steady: "Steady", o.Leave: "Leave the table"}
    starts = (title for kind, title in titles.items() if isinstance(advice.order, kind))
    return _card(decision_panel, *starts)


def _card(decision_panel: DecisionPanel, *starts: str) -> Pointer | None:
    cards = (card for card in decision_panel.offer()[0] if not card.disabled)
    return next((Pointer(card.title) for card in cards if card.title.startswith(starts)), None)
