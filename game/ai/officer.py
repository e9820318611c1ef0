"""`regular` and `veteran`: one officer, with two doctrines."""

from game.ai import arrivals, assault, fire_plan, manoeuvre, reactions
from game.ai.deployment import deploy
from game.ai.doctrine import Doctrine
from game.ai.player import Hint
from game.ai.situation import Notebook, Situation
from game.battle import decisions as d
from game.battle.choices import Choices
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle


class Officer:
    """Chooses by the position alone, so needs no seed."""

    def __init__(self, doctrine: Doctrine) -> None:
        self._doctrine = doctrine
        self._notebook = Notebook()

    def choose(self, battle: Battle) -> AnyOrder:
        return self.advise(battle).order

    def advise(self, battle: Battle, among: Choices | None = None) -> Hint:
        """`among` narrows the choice of a counter or a dodge."""
        now = Situation(battle, self._doctrine, self._notebook)
        match decision := battle.decision:
            case d.PickReserves():
                return arrivals.hold_back(now)
            case d.PickPlatoon():
                return arrivals.bring_on(now)
            case d.PlaceTeams():
                return arrivals.place(now, decision)
            case d.OfferAmbush():
                return arrivals.ambush(now)
            case d.MoveTeams():
                return manoeuvre.manoeuvre(now)
            case d.FireTeams():
                return fire_plan.fire(now)
            case d.ChargeTeams():
                return assault.assault(now)
            case d.OfferCounter():
                return reactions.counter(
                    now, decision, battle.legal_orders() if among is None else among
                )
            case d.OfferDodge():
                return reactions.dodge(
                    now, decision, battle.legal_orders() if among is None else among
                )
            case d.OfferDodgeMove():
                return manoeuvre.dodge_move(now, decision)
            case d.OfferFreeMoves():
                return manoeuvre.free_move(now, decision)
        return deploy(battle)
