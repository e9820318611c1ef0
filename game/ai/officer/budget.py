"""Action points as a budget: the fewer are left for what is still to come, the dearer each is."""

from game.ai.officer.doctrine import Doctrine
from game.rules.tabletop import Tabletop
from game.world.components import Phase, Side

CONTACT = 10
"""A team this near an enemy is likely to have a shot or a counter."""


class Budget:
    def __init__(self, top: Tabletop, side: Side, doctrine: Doctrine) -> None:
        self._weights = doctrine.weights
        self._left = top.world.companies[side].action_points
        self._calls = _calls_to_come(top, side, doctrine)

    def price(self, action_points: int) -> float:
        """What spending this many now takes from later shots and counters."""
        weights, price = self._weights, 0.0
        for rank in range(self._left - action_points, self._left):
            needed = 1 - rank / self._calls if self._calls else 0
            price += max(weights.spare_action_point, weights.last_action_point * needed)
        return price

    def _can_spare(self, action_points: int) -> bool:
        """Whether that would leave enough for all that is still to come."""
        return self._left - action_points >= self._calls

    def share(self, action_points: int) -> str:
        """For a hint: "1 of the 3 AP left"."""
        if action_points == self._left:
            return "the last AP" if self._left == 1 else f"the last {self._left} AP"
        return f"{action_points} of the {self._left} AP left"

    def yes(self, action_points: int) -> str:
        """Why a hint spends them."""
        share = self.share(action_points)
        return f"you can spare {share}" if self._can_spare(action_points) else f"worth {share}"

    def no(self, action_points: int) -> str:
        """Why a hint keeps them."""
        share = self.share(action_points)
        if self._can_spare(action_points):
            return f"too little even for {share}"
        return f"not worth {share}, with more to come"


def _calls_to_come(top: Tabletop, side: Side, doctrine: Doctrine) -> float:
    """How many more AP could be put to use after this phase, or this counter."""
    world, held, weights = top.world, top.occupancy.held, doctrine.weights
    in_contact: float = (held[side] & top.near_enemy(side, CONTACT)).bit_count()
    enemies = top.occupancy.teams[1 - side]
    if world.side != side:
        enemies = [team for team in enemies if not world.done(team).had_move]
        if world.phase is not Phase.MOVEMENT:
            in_contact *= weights.late_counters
    counters = weights.counters_per_team * min(in_contact, len(enemies))
    if doctrine.spends_out and world.phase is Phase.ASSAULT:
        # Each charge still to come costs the enemy an AP, and he keeps some for his own counters.
        theirs = world.companies[1 - side].action_points / 3
        counters = min(counters, weights.most_counters if world.side == side else theirs)
    shots = in_contact if world.side == side and world.phase is Phase.MOVEMENT else 0
    return counters + shots
