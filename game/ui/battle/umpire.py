"""The orders that need no person: an AI's, a standing order's, an errand's, an empty phase's."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread
from typing import TypeVar

from game.ai.hints import best_counter, hint
from game.ai.roster import make_player
from game.ai.runner import safe_choice
from game.battle.decisions import OfferCounter, OfferDodge, OfferDodgeMove, OfferFreeMoves
from game.battle.orders import AnyOrder, Decline, EndPhase, Steady
from game.battle.standing import Standing
from game.battle.state_machine import Battle
from game.files.match import HUMAN, Match
from game.ui.battle.modes.mode import QueuedOrders
from game.world.components import Phase, Side

T = TypeVar("T")

_PATIENCE = 0.004


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that never holds up quitting, whatever a user's bot is doing."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class Umpire:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._players = {
            side: make_player(name, match.seed)
            for side, name in enumerate(match.sides)
            if name != HUMAN
        }
        self.errands: dict[Side, QueuedOrders] = {}
        self.passes_empty_phases = True
        self._quiet_in: dict[Side, int] = {}
        """The enemy's turn in which a side wants no more questions."""
        self._thought: tuple[Battle, Future[AnyOrder]] | None = None

    def plays(self, side: Side) -> bool:
        return side in self._players

    def hold_fire_this_turn(self, side: Side) -> None:
        self._quiet_in[side] = self._match.journal.battle.world.companies[1 - side].turn

    def ai_order(self, battle: Battle) -> AnyOrder | None:
        """None while it is still thinking."""
        if self._thought is None or self._thought[0] is not battle:
            player = self._players[battle.decision.side]
            think = partial(safe_choice, player, battle.without_dice())
            self._thought = battle, in_background(think)
        thought = self._thought[1]
        return thought.result() if wait([thought], _PATIENCE).done else None

    def order_for_person(self, battle: Battle) -> AnyOrder | None:
        """None if the person must be asked."""
        decision, side = battle.decision, battle.decision.side
        if isinstance(decision, OfferCounter | OfferDodge):
            return self._by_standing_orders(battle)
        if errand := self.errands.get(side):
            if order := errand(battle.without_dice()):
                return order
            del self.errands[side]
        if isinstance(decision, OfferFreeMoves | OfferDodgeMove):
            return self._in_absence(battle)
        return EndPhase() if self._nothing_to_do(battle) else None

    def _by_standing_orders(self, battle: Battle) -> AnyOrder | None:
        side = battle.decision.side
        standing = self._match.standing[side]
        if automatic := standing.counters(battle, Standing.AUTOMATIC):
            order = best_counter(battle.without_dice(), automatic)
            if not isinstance(order, Decline):
                return order
        quiet = self._quiet_in.get(side) == battle.world.companies[1 - side].turn
        return None if standing.counters(battle, Standing.ASK) and not quiet else Decline()

    def _in_absence(self, battle: Battle) -> AnyOrder | None:
        """Between two people, a side on standing orders may be away, as in play by file."""
        company = self._match.standing[battle.decision.side].company
        if self._players or company is Standing.ASK:
            return None
        return hint(battle.without_dice()).order if company is Standing.AUTOMATIC else Decline()

    def _nothing_to_do(self, battle: Battle) -> bool:
        """Steadying can wait for the Assault phase. An order to undo keeps its phase open."""
        kinds, journal = set(battle.legal_orders().kinds()), self._match.journal
        if battle.world.phase is not Phase.ASSAULT:
            kinds.discard(Steady)
        just_acted = journal.can_undo and not isinstance(journal.entries[-1].order, EndPhase)
        undone = journal.redo_order is not None
        return self.passes_empty_phases and kinds == {EndPhase} and not (just_acted or undone)
