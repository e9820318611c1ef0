"""The Fire phase: the shot that gives most for its action points, until none is worth them."""

from typing import NamedTuple

from game.ai.officer.attack_values import Effect, chance_destroyed
from game.ai.officer.charges import SofteningUp
from game.ai.officer.situation import Situation
from game.ai.player import Hint, allowed
from game.battle.handlers.firing import attack_of
from game.battle.orders import Drive, EndPhase, Fire, Suppress
from game.rules.aiming import aim
from game.rules.concealment import gone_to_ground
from game.rules.reinforcements import union
from game.rules.shifts import Circumstances
from game.rules.targeting import field_of_fire
from game.world.components import TeamId

COVERING_FIRE = 2.0
"""The worth of making a team that overlooks our recce pay before it can fire."""
FREE_RUN = 0.1
"""The share of a VP that enemy recce gains by a free move."""
DRIVEN_BACK = 0.06
"""The share of its worth that recce on the run loses by being driven back."""


class WeighedShot(NamedTuple):
    profit: float
    """Its worth, less the price of its AP."""
    order: Fire | Suppress | Drive
    effect: Effect
    purpose: str


def fire(now: Situation) -> Hint:
    plan = FirePlan(now)
    choices = allowed(now.battle.legal_orders(), now.doctrine.suppression)
    shots = (order for order in choices if isinstance(order, Fire | Suppress | Drive))
    options = list(map(plan.weigh, shots))
    best = max(options, key=lambda option: option.profit, default=None)
    if best is None:
        return Hint(EndPhase(), "Nobody has a shot left")
    if best.profit <= 0:
        best = max(options, key=lambda option: option.effect.harm)
        team, hit = best.order.team, float(best.effect.odds.hit)
        verdict = why_not_fire(now, team, _cost(now, best.order) + now.world.points(team))
        shot = f"The best shot left, by {now.name(team)}, is {hit:.0%} to hit"
        return Hint(EndPhase(), f"{shot}: {verdict}")
    return Hint(best.order, _reason(now, best))


class FirePlan:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._cases: dict[tuple[TeamId, TeamId, str], Circumstances] = {}
        self._prices: dict[tuple[TeamId, int], float] = {}
        self._softening = SofteningUp(now) if now.doctrine.softens_up else None
        runners = (team for team in now.top.occupancy.teams[now.side] if now.values.runs[team])
        self._recce = now.board.set_of(map(now.world.where, runners))
        self._free_moves_worth = free_moves_worth(now, 1 - now.side)

    def weigh(self, order: Fire | Suppress | Drive) -> WeighedShot:
        now, team, target = self._now, order.team, order.target
        if (key := (team, target, order.weapon)) not in self._cases:
            self._cases[key] = aim(now.top, *key).circumstances
        attack = None if isinstance(order, Fire) else attack_of(order)
        firer, mark = now.world.teams[team].key, now.mark(target)
        effect = now.attacks.shot(firer, order.weapon, attack, self._cases[key], mark)
        worth = effect.harm - effect.free_moves * self._free_moves_worth
        if isinstance(order, Drive) and now.values.runs[target] and self._drives_back(order):
            worth += effect.stops * DRIVEN_BACK * mark.value.worth
        unhit_recce = mark.value.loss_if_hit > 0
        purposes = {
            "before it can score in full" if unhit_recce else "the best use of the AP": worth
        }
        if self._softening:
            purposes["to soften it up for a charge"] = self._softening.worth(target, effect)
            if isinstance(order, Suppress) and self._overlooks_recce(target):
                purposes["to cover the recce's next move"] = COVERING_FIRE * effect.stops
        profit = sum(purposes.values()) - self._price(team, _cost(now, order))
        return WeighedShot(profit, order, effect, max(purposes, key=purposes.__getitem__))

    def _overlooks_recce(self, enemy: TeamId) -> bool:
        """Whether it could counter our recce's next move, were it not suppressed first."""
        now = self._now
        if now.world.points(enemy) or enemy not in now.world.position:
            return False
        weapons = (now.rules.weapons[key] for key in now.world.teams[enemy].kind.weapons)
        field = union(field_of_fire(now.top, enemy, weapon) for weapon in weapons)
        return bool(now.top.occupancy.sight.seen_from(now.world.where(enemy), field & self._recce))

    def _drives_back(self, order: Drive) -> bool:
        """Whether the firer stands between the target and our edge."""
        world, depth = self._now.world, self._now.top.home(self._now.side).depth
        return depth[world.where(order.team)] < depth[world.where(order.target)]

    def _price(self, team: TeamId, cost: int) -> float:
        if (team, cost) not in self._prices:
            self._prices[team, cost] = price_of_firing(self._now, team, cost)
        return self._prices[team, cost]


def _cost(now: Situation, order: Fire | Suppress | Drive) -> int:
    prices = now.rules.action_points
    return prices.heavy_fire if isinstance(order, Suppress) and order.heavy else prices.shot


def price_of_firing(now: Situation, team: TeamId, cost: int) -> float:
    """Its AP, less the good of paying off its points; and for hidden recce, giving itself away."""
    price = now.budget.price(cost + now.world.points(team)) - now.relief(team)
    if _lies_low(now, team):
        index = now.board.index[now.world.where(team)]
        seen, hidden = now.hex_values(team, fires=True).at[index], now.hex_values(team).at[index]
        price += now.caution(team) * (seen.danger - hidden.danger)
    return price


def _lies_low(now: Situation, team: TeamId) -> bool:
    return now.values.runs[team] and gone_to_ground(now.top, team)


def why_not_fire(now: Situation, team: TeamId, action_points: int) -> str:
    """Ends a hint that declines a shot or a counter."""
    if _lies_low(now, team):
        return f"not worth being seen, and {now.budget.share(action_points)}"
    return now.budget.no(action_points)


def free_moves_worth(now: Situation, side: int) -> float:
    """To this side, of the free moves that a failed shot gives it (8.4)."""
    count, weights = now.rules.suppressive_fire.free_moves, now.weights
    runners = 0
    if now.doctrine.screens:
        world, teams = now.world, now.top.occupancy.teams[side]
        fresh = (t for t in teams if not (world.done(t).had_free_move or t in world.state))
        runners = min(count, sum(now.values.runs[team] for team in fresh))
    return count * weights.free_move + runners * FREE_RUN * weights.victory_point


def _reason(now: Situation, option: WeighedShot) -> str:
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
    return f"{deed}, {option.purpose}: {chance}"
