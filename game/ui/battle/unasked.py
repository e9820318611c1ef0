"""The orders that a person needn't be asked for: those that he has queued, and empty phases."""

from game.battle.decisions import OfferCounter, OfferDodge
from game.battle.orders import AnyOrder, AreaFire, EndPhase, Steady
from game.battle.state_machine import Battle
from game.referee.seats import Seat
from game.referee.updates import Update
from game.rules.area_fire import suspected
from game.rules.concealment import hexes_with_cover
from game.world.components import Phase, Side


class Unasked:
    def __init__(self) -> None:
        self.queued: dict[Side, Seat] = {}
        """Each side's queued orders, such as a platoon's move. A queue ends by giving None."""
        self.ends_empty_phases = True

    def order(self, battle: Battle, update: Update) -> AnyOrder | None:
        side = battle.decision.side
        if isinstance(battle.decision, OfferCounter | OfferDodge):
            return None
        if side in self.queued and (order := self.queued[side](battle.without_dice())):
            return order
        self.queued.pop(side, None)
        # An order that he may want to undo or redo keeps its phase open.
        waits = update.to_redo or update.to_undo not in (None, EndPhase())
        may_end = self.ends_empty_phases and not waits
        return EndPhase() if may_end and self._is_empty(battle) else None

    def _is_empty(self, battle: Battle) -> bool:
        """Whether the phase offers nothing worth doing. Steadying counts only in Assault."""
        tabletop = battle.tabletop
        hiding_places = suspected(tabletop, battle.decision.side)
        hiding_places |= hexes_with_cover(tabletop) if tabletop.world.fog else 0
        kinds = set(battle.legal_orders().narrowed(AreaFire, hiding_places).kinds())
        if battle.world.phase is not Phase.ASSAULT:
            return kinds - {Steady} == {EndPhase}
        return kinds == {EndPhase}
