"""Action points as a budget: the fewer are left for what is still to come, the dearer each is."""

from collections.abc import Iterable

from game.ai.officer.doctrine import Doctrine
from game.rules.missions import mission_of
from game.rules.tabletop import Tabletop
from game.world.components import Phase, Side

CONTACT = 10
"""A team this near an enemy is likely to have a shot or a counter."""


class Budget:
    def __init__(self, tabletop: Tabletop, side: Side, doctrine: Doctrine) -> None:
        self._weights = doctrine.weights
        self._left = tabletop.world.companies[side].action_points
        self._calls = _calls_to_come(tabletop, side, doctrine)
        last, calls = self._weights.last_action_point, self._calls
        self._uses = [last * (1 - rank / calls) if calls else 0 for rank in range(self._left)]
        """What the last AP would be worth if it were kept, then the last but one, and so on."""

    def set_aside(self, uses: Iterable[float]) -> None:
        """Keep AP for later in the turn. Each of `uses` is the worth of one AP that is wanted."""
        self._uses = sorted([*self._uses, *uses], reverse=True)

    def price(self, action_points: int) -> float:
        """What spending this many AP now takes from later shots and counters."""
        uses = self._uses[max(0, self._left - action_points) : self._left]
        lacking = max(0, action_points - self._left) * self._weights.last_action_point
        return lacking + sum([max(self._weights.spare_action_point, use) for use in uses])

    def _can_spare(self, action_points: int) -> bool:
        """Whether spending this many AP would leave enough for all that is still to come."""
        return self._left - action_points >= self._calls

    def share(self, action_points: int) -> str:
        """This many AP in a hint's words, such as "1 of the 3 AP left"."""
        if action_points == self._left:
            return "the last AP" if self._left == 1 else f"the last {self._left} AP"
        return f"{action_points} of the {self._left} AP left"

    def yes(self, action_points: int) -> str:
        """A hint's reason for spending this many AP."""
        share = self.share(action_points)
        return f"you can spare {share}" if self._can_spare(action_points) else f"worth {share}"

    def no(self, action_points: int) -> str:
        """A hint's reason for not spending this many AP."""
        share = self.share(action_points)
        if self._can_spare(action_points):
            return f"too little even for {share}"
        return f"not worth {share}, with more to come"


def _calls_to_come(tabletop: Tabletop, side: Side, doctrine: Doctrine) -> float:
    """How many more AP could be put to use after this phase, or this counter."""
    world, held, weights = tabletop.world, tabletop.occupancy.held, doctrine.weights
    in_contact: float = (held[side] & tabletop.near_enemy(side, CONTACT)).bit_count()
    enemies = tabletop.occupancy.teams[1 - side]
    if world.side != side:
        enemies = [team for team in enemies if not world.done(team).had_move]
        if world.phase is not Phase.MOVEMENT:
            in_contact *= weights.late_counters
    counters = weights.counters_per_team * min(in_contact, len(enemies))
    if doctrine.spends_out and world.phase is Phase.ASSAULT:
        # Each charge still to come costs the enemy an AP, and he keeps some for his own counters.
        theirs = world.companies[1 - side].action_points / 3
        counters = min(counters, weights.most_counters if world.side == side else theirs)
    if doctrine.spends_out and world.side == side and not _enemy_plays_again(tabletop, side):
        counters = 0
    moving = world.side == side and world.phase is Phase.MOVEMENT
    return counters + (weights.shots_per_team * in_contact if moving else 0)


def _enemy_plays_again(tabletop: Tabletop, side: Side) -> bool:
    limit = mission_of(tabletop.world).turn_limit(tabletop)
    return tabletop.world.companies[1 - side].turn < limit
