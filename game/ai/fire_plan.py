"""The Fire phase: the shot that gives most for its action points, until none is worth them."""

from typing import NamedTuple

from game.ai.assault import SofteningUp
from game.ai.gunnery import Effect, chance_destroyed
from game.ai.haphazard import allowed
from game.ai.player import Hint
from game.ai.situation import Situation
from game.battle.firing import attack_of
from game.battle.orders import Drive, EndPhase, Fire, Suppress
from game.rules.concealment import gone_to_ground
from game.rules.shifts import Circumstances, aim
from game.world.components import TeamId

FREE_RUN = 0.1
"""The share of a VP that enemy recce gains by a free move."""
DRIVEN_BACK = 0.06
"""The share of its worth that recce on the run loses by being driven back."""


class Option(NamedTuple):
    profit: float
    """Its worth, less the price of its AP."""
    order: Fire | Suppress | Drive
    effect: Effect
    for_a_charge: bool


def fire(now: Situation) -> Hint:
    plan = FirePlan(now)
    choices = allowed(now.battle.legal_orders(), now.doctrine.suppression)
    shots = (order for order in choices if isinstance(order, Fire | Suppress | Drive))
    best = max(map(plan.weigh, shots), key=lambda option: option.profit, default=None)
    if best is None:
        return Hint(EndPhase(), "Nobody has a shot left")
    if best.profit <= 0:
        return Hint(EndPhase(), "The shots that are left are worth less than keeping the AP")
    return Hint(best.order, _reason(now, best))


class FirePlan:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._cases: dict[tuple[TeamId, TeamId, str], Circumstances] = {}
        self._prices: dict[tuple[TeamId, int], float] = {}
        self._softening = SofteningUp(now) if now.doctrine.softens_up else None
        self._gift = free_moves_worth(now, 1 - now.side)

    def weigh(self, order: Fire | Suppress | Drive) -> Option:
        now, team, target = self._now, order.team, order.target
        if (key := (team, target, order.weapon)) not in self._cases:
            self._cases[key] = aim(now.top, *key).circumstances
        attack = None if isinstance(order, Fire) else attack_of(order)
        firer, mark = now.world.teams[team].key, now.mark(target)
        effect = now.gunnery.shot(firer, order.weapon, attack, self._cases[key], mark)
        worth = effect.harm - effect.free_moves * self._gift
        if isinstance(order, Drive) and now.stakes.runs[target] and self._drives_back(order):
            worth += effect.stops * DRIVEN_BACK * mark.stake.worth
        opening = self._softening.worth(target, effect) if self._softening else 0
        prices = now.rules.action_points
        cost = prices.heavy_fire if isinstance(order, Suppress) and order.heavy else prices.shot
        return Option(worth + opening - self._price(team, cost), order, effect, opening > worth / 2)

    def _drives_back(self, order: Drive) -> bool:
        """Whether the firer stands between the target and our edge."""
        world, depth = self._now.world, self._now.top.home(self._now.side).depth
        return depth[world.where(order.team)] < depth[world.where(order.target)]

    def _price(self, team: TeamId, cost: int) -> float:
        if (team, cost) not in self._prices:
            self._prices[team, cost] = price_of_firing(self._now, team, cost)
        return self._prices[team, cost]


def price_of_firing(now: Situation, team: TeamId, cost: int) -> float:
    """Its AP, less the good of paying off its points; and for hidden recce, giving itself away."""
    price = now.budget.price(cost + now.world.points(team)) - now.relief(team)
    if now.stakes.runs[team] and gone_to_ground(now.top, team):
        index = now.board.index[now.world.where(team)]
        seen, hidden = now.outlook(team, fires=True).at[index], now.outlook(team).at[index]
        price += now.caution(team) * (seen.danger - hidden.danger)
    return price


def free_moves_worth(now: Situation, side: int) -> float:
    """To this side, of the free moves that a failed shot gives it (8.4)."""
    count, weights = now.rules.suppressive_fire.free_moves, now.weights
    runners = 0
    if now.doctrine.screens:
        world, teams = now.world, now.top.survey.teams[side]
        fresh = (t for t in teams if not (world.done(t).had_free_move or t in world.state))
        runners = min(count, sum(now.stakes.runs[team] for team in fresh))
    return count * weights.free_move + runners * FREE_RUN * weights.victory_point


def _reason(now: Situation, option: Option) -> str:
    order, odds = option.order, option.effect.odds
    team, target = now.name(order.team), now.name(order.target)
    if isinstance(order, Fire):
        deed = f"{team} fires on {target}"
        chance = (
            f"{chance_destroyed(odds.outcomes):.0%} to destroy it, {float(odds.hit):.0%} to hit"
        )
    elif isinstance(order, Drive):
        deed, chance = f"{team} drives {target} back", f"{float(odds.hit):.0%} to push it away"
    else:
        deed = f"{team} suppresses {target}{' with heavy fire' * order.heavy}"
        chance = f"{float(odds.hit):.0%} to put points on it"
    if option.for_a_charge:
        return f"{deed}, to soften it up for a charge: {chance}"
    if now.stakes.of[order.target].secrecy:
        return f"{deed}, since recce that is hit scores less: {chance}"
    return f"{deed}, the best use of the AP: {chance}"
