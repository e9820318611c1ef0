"""`regular`, `veteran` and `master`: one officer, with three doctrines."""

from game.ai.deployment import deploy
from game.ai.officer import arrivals, charges, counters, moves, opening, shots, siting
from game.ai.officer.doctrine import Doctrine
from game.ai.officer.set_aside import planned_uses
from game.ai.officer.situation import AnswerCache, Situation
from game.ai.player import Hint
from game.battle import decisions as d
from game.battle.choices import Choices
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle


class Officer:
    """Chooses by the position. Its seed varies only how it sets up a defence."""

    def __init__(self, doctrine: Doctrine, seed: int = 0) -> None:
        self._doctrine, self._seed = doctrine, seed
        self._cache = AnswerCache()

    def choose(self, battle: Battle) -> AnyOrder:
        return self.advise(battle).order

    def advise(self, battle: Battle, among: Choices | None = None) -> Hint:
        """The best order, and why. `among` narrows the choice of a counter or a dodge."""
        situation = Situation(battle, self._doctrine, self._cache, self._seed)
        decision = battle.decision
        if self._doctrine.sets_aside and isinstance(decision, d.MoveTeams | d.FireTeams):
            situation.budget.set_aside(planned_uses(situation))
        match decision:
            case d.PickReserves():
                return opening.hold_back(situation)
            case d.PickPlatoon():
                return opening.bring_on(situation)
            case d.PlaceTeams():
                return arrivals.place(situation, decision)
            case d.PlaceWorks():
                return siting.lay(situation, decision)
            case d.OfferAmbush():
                return arrivals.ambush(situation)
            case d.MoveTeams():
                return moves.move(situation)
            case d.FireTeams():
                return shots.fire(situation)
            case d.ChargeTeams():
                return charges.assault(situation)
            case d.OfferCounter():
                choices = battle.legal_orders() if among is None else among
                return counters.counter(situation, decision, choices)
            case d.OfferDodge():
                choices = battle.legal_orders() if among is None else among
                return counters.dodge(situation, decision, choices)
            case d.OfferDodgeMove():
                return moves.dodge_move(situation, decision)
            case d.OfferFreeMoves():
                return moves.free_move(situation, decision)
        return deploy(battle)
