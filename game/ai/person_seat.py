"""A person's seat: it gives the orders that the person needn't be asked for."""

from game.ai.hints import Adviser, best_counter, hint
from game.battle.decisions import OfferCounter, OfferDodge, OfferDodgeMove, OfferFreeMoves
from game.battle.loop import Seat
from game.battle.orders import AnyOrder, AreaFire, Decline, EndPhase, Steady
from game.battle.standing_orders import Standing
from game.battle.state_machine import Battle
from game.files.match import Match
from game.rules.area_fire import suspected
from game.rules.concealment import hexes_with_cover
from game.world.components import Phase, Side


class PersonSeat:
    """It follows standing orders and queued orders, and ends a phase with nothing in it."""

    def __init__(self, match: Match, side: Side, *, away: bool = False) -> None:
        """A person who is `away` in the enemy's turn is never asked in it."""
        self._match, self._side, self.away = match, side, away
        self.queued: Seat | None = None
        """Orders that one click set going, such as a platoon's move. None ends them."""
        self.ends_empty_phases = self.ends_turn = True
        self._quiet_turn: int | None = None
        """The enemy's turn in which the person wants no more questions."""

    def __call__(self, battle: Battle) -> AnyOrder | None:
        """None if the person must be asked."""
        if isinstance(battle.decision, OfferCounter | OfferDodge):
            return self._by_standing_orders(battle)
        if self.queued and (order := self.queued(battle.without_dice())):
            return order
        self.queued = None
        if isinstance(battle.decision, OfferFreeMoves | OfferDodgeMove):
            return self._in_absence(battle)
        return EndPhase() if self._nothing_to_do(battle) else None

    def hold_fire_this_turn(self) -> None:
        self._quiet_turn = self._enemy_turn(self._match.journal.battle)

    def _enemy_turn(self, battle: Battle) -> int:
        return battle.world.companies[1 - self._side].turn

    def _by_standing_orders(self, battle: Battle) -> AnyOrder | None:
        standing = self._match.standing[self._side]
        if self.away:
            allowed = standing.counters(battle, *set(Standing) - {Standing.HOLD_FIRE})
            return best_counter(battle, allowed) if allowed else Decline()
        if automatic := standing.counters(battle, Standing.AUTOMATIC):
            order = best_counter(battle, automatic)
            if not isinstance(order, Decline):
                return order
        if self._quiet_turn == self._enemy_turn(battle):
            return Decline()
        choosy = standing.counters(battle, Standing.WORTH_IT)
        asks = standing.counters(battle, Standing.ASK) or (
            choosy and Adviser(battle).worth_asking(choosy)
        )
        return None if asks else Decline()

    def _in_absence(self, battle: Battle) -> AnyOrder | None:
        """Between two people, a side on standing orders may be away, as in play by file."""
        company = self._match.standing[self._side].company
        asks = self._match.lone_human is not None or company in (Standing.ASK, Standing.WORTH_IT)
        if asks and not self.away:
            return None
        return Decline() if company is Standing.HOLD_FIRE else hint(battle).order

    def _nothing_to_do(self, battle: Battle) -> bool:
        """Steadying can wait for the Assault phase. An order to undo keeps its phase open."""
        top, journal = battle.view().top, self._match.journal
        hiding_places = suspected(top, self._side) | (hexes_with_cover(top) if top.world.fog else 0)
        kinds = set(battle.legal_orders().narrowed(AreaFire, hiding_places).kinds())
        if battle.world.phase is not Phase.ASSAULT:
            kinds.discard(Steady)
        elif not self.ends_turn:
            return False
        just_acted = journal.can_undo and not isinstance(journal.entries[-1].order, EndPhase)
        undone = journal.redo_order is not None
        return self.ends_empty_phases and kinds == {EndPhase} and not (just_acted or undone)
