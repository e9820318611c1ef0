"""A person's deputy, who answers the enemy's turn by his standing orders (3.5)."""

from typing import Protocol

from game.battle.choices import Choices
from game.battle.decisions import OfferCounter, OfferDodge, OfferDodgeMove, OfferFreeMoves
from game.battle.orders import AnyOrder, Decline
from game.battle.state_machine import Battle
from game.referee.match import Match
from game.referee.standing_orders import Standing
from game.world.components import Side


class Counsel(Protocol):
    """What a deputy needs of an AI. `game.ai.hints` gives it."""

    def best_order(self, battle: Battle) -> AnyOrder: ...
    def best_counter(self, battle: Battle, among: Choices) -> AnyOrder: ...
    def worth_asking(self, battle: Battle, among: Choices) -> bool: ...


class Deputy:
    def __init__(self, match: Match, side: Side, advice: Counsel, away: bool) -> None:
        """A person who is `away` in the enemy's turn is never asked in it."""
        self._match, self._side, self._advice, self.away = match, side, advice, away
        self._quiet_turn: int | None = None
        """The enemy's turn in which the person wants no more questions."""

    def __call__(self, battle: Battle) -> AnyOrder | None:
        """The order that standing orders give, or None if the person must be asked."""
        if isinstance(battle.decision, OfferCounter | OfferDodge):
            return self._counter(battle)
        if isinstance(battle.decision, OfferFreeMoves | OfferDodgeMove):
            return self._free_move(battle)
        return None

    def hold_fire_this_turn(self) -> None:
        self._quiet_turn = self._enemy_turn(self._match.journal.battle)

    def _enemy_turn(self, battle: Battle) -> int:
        return battle.world.companies[1 - self._side].turn

    def _counter(self, battle: Battle) -> AnyOrder | None:
        standing, advice = self._match.standing[self._side], self._advice
        if self.away:
            allowed = standing.counters(battle, *set(Standing) - {Standing.HOLD_FIRE})
            return advice.best_counter(battle, allowed) if allowed else Decline()
        if automatic := standing.counters(battle, Standing.AUTOMATIC):
            order = advice.best_counter(battle, automatic)
            if not isinstance(order, Decline):
                return order
        if self._quiet_turn == self._enemy_turn(battle):
            return Decline()
        choosy = standing.counters(battle, Standing.WORTH_IT)
        asks = standing.counters(battle, Standing.ASK) or (
            choosy and advice.worth_asking(battle, choosy)
        )
        return None if asks else Decline()

    def _free_move(self, battle: Battle) -> AnyOrder | None:
        """Between two people, one who holds his fire may be away, so he isn't asked either."""
        company = self._match.standing[self._side].company
        alone = self._match.lone_human is not None and company is Standing.HOLD_FIRE
        asks = alone or company in (Standing.ASK, Standing.WORTH_IT)
        if asks and not self.away:
            return None
        return Decline() if company is Standing.HOLD_FIRE else self._advice.best_order(battle)
