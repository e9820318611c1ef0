"""Action points as a budget: the fewer are left for what is still to come, the dearer each is."""

from game.ai.doctrine import Weights
from game.rules.tabletop import Tabletop
from game.world.components import Phase, Side

CONTACT = 10
"""A team this near an enemy is likely to have a shot or a counter."""


class Budget:
    def __init__(self, top: Tabletop, side: Side, weights: Weights) -> None:
        self._weights = weights
        self._left = top.world.companies[side].action_points
        self._calls = _calls_to_come(top, side, weights)

    def price(self, action_points: int) -> float:
        """What spending this many now takes from later shots and counters."""
        weights = self._weights
        kept = range(self._left - action_points, self._left)
        needed = (max(0, 1 - rank / self._calls) if self._calls else 0 for rank in kept)
        return sum(max(weights.spare_action_point, weights.last_action_point * n) for n in needed)


def _calls_to_come(top: Tabletop, side: Side, weights: Weights) -> float:
    """How many more AP could be put to use after this phase, or this counter."""
    world, held = top.world, top.survey.held
    in_contact = (held[side] & top.near_enemy(side, CONTACT)).bit_count()
    enemies = top.survey.teams[1 - side]
    if world.side != side:
        enemies = [team for team in enemies if not world.done(team).had_move]
        if world.phase is not Phase.MOVEMENT:
            in_contact //= 3  # only dodges and charges are still to come
    counters = weights.counters_per_team * min(in_contact, len(enemies))
    shots = in_contact if world.side == side and world.phase is Phase.MOVEMENT else 0
    return counters + shots
