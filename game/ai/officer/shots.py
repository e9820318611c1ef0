"""The Fire phase: the shot that gives most for its action points, until none is worth them."""

from msgspec import Struct

from game.ai.officer.attack_values import Effect, chance_destroyed, chance_shaken
from game.ai.officer.charges import SofteningUp
from game.ai.officer.objective_goals import unseating
from game.ai.officer.situation import Situation
from game.ai.officer.support_fire import WeighedSupport, best_support
from game.ai.player import Hint, allowed
from game.battle.choices import Choices
from game.battle.handlers.firing import attack_of
from game.battle.orders import CallBarrage, Drive, EndPhase, Fire, Suppress
from game.board.terrain import Cover, CoverClass
from game.rules.aiming import aim
from game.rules.concealment import gone_to_ground, hex_cover
from game.rules.forced_moves import driven_path
from game.rules.reinforcements import union
from game.rules.shifts import Circumstances
from game.rules.targeting import field_of_fire
from game.world.components import BabyDie, TeamId

COVERING_FIRE = 0.8
"""The worth of making a team that overlooks our recce pay before it can fire."""
FREE_RUN = 0.1
"""The share of a VP that enemy recce gains by a free move."""
MEAN_FX_ROLL = 2
FOLLOW_UP_RANGE, MOST_WATCHERS = 10, 3
"""Driving a team out of cover pays in full if this many others this near would then see it."""

ShotOrder = Fire | Suppress | Drive


class WeighedShot(Struct, frozen=True, gc=False):
    worth: float
    """Before the price of its AP."""
    cost: int
    effect: Effect
    purpose: str


def fire(now: Situation) -> Hint:
    choices = allowed(now.battle.legal_orders(), now.doctrine.suppression)
    shots = [order for order in choices.only(Fire, Suppress, Drive) if isinstance(order, ShotOrder)]
    plan = FirePlan(now)
    weighed = dict(zip(shots, map(plan.weigh, shots), strict=True))
    prices = {
        key: price_of_firing(now, *key)
        for key in {(it.team, its.cost) for it, its in weighed.items()}
    }
    profits = [its.worth - prices[it.team, its.cost] for it, its in weighed.items()]
    if now.doctrine.support and (
        support := _support(now, choices, dict(zip(shots, profits, strict=True)))
    ):
        return support
    if not shots:
        return Hint(EndPhase(), "Nobody has a shot left")
    if (most := max(profits)) > 0:
        best = shots[profits.index(most)]
        return Hint(best, _reason(now, best, weighed[best]))
    best = max(shots, key=lambda shot: weighed[shot].worth)
    team, hit = best.team, float(weighed[best].effect.odds.hit)
    verdict = why_not_fire(now, team, _cost(now, best) + now.world.points(team))
    return Hint(
        EndPhase(), f"The best shot left, by {now.name(team)}, is {hit:.0%} to hit: {verdict}"
    )


def _support(now: Situation, choices: Choices, profits: dict[ShotOrder, float]) -> Hint | None:
    """A barrage or smoke that pays better than its team's own shot; or a shot to take before it."""

    def profit(its: WeighedSupport) -> float:
        own = max([0, *(gain for shot, gain in profits.items() if shot.team == its.order.team)])
        return its.worth - own - price_of_firing(now, its.order.team, its.cost)

    best = max(best_support(now, choices), key=profit, default=None)
    if best is None or profit(best) <= 0:
        return None
    # Smoke would hide the targets, so the others fire first, with what AP it leaves them.
    spare = now.action_points - best.cost - now.world.points(best.order.team)
    first = [
        shot
        for shot, gain in profits.items()
        if gain > 0 and shot.team != best.order.team
        and (_cost(now, shot) + now.world.points(shot.team) <= spare or gain > profit(best))
    ]  # fmt: skip
    if not first or isinstance(best.order, CallBarrage):
        return Hint(best.order, best.reason)
    shot = max(first, key=profits.__getitem__)
    return Hint(shot, _reason(now, shot, FirePlan(now).weigh(shot)))


class FirePlan:
    def __init__(self, now: Situation) -> None:
        self._now, world = now, now.world
        self._softening = SofteningUp(now) if now.doctrine.softens_up else None
        self._free_moves_worth = free_moves_worth(now, 1 - now.side)
        # Most shots move nobody and pin nobody, and then the others are worth what they were.
        enemies = now.top.occupancy.teams[1 - now.side]
        facts = (
            now.values, world.position, world.aboard, world.state, world.leader, world.features,
            list(map(world.activity.get, enemies)), world.companies[1 - now.side].on_the_march,
            now.turn, [team for team in world.baby_die if world.teams[team].side == now.side],
        )  # fmt: skip
        self._cases: dict[tuple[TeamId, TeamId, str], Circumstances]
        self._weighed: dict[tuple[ShotOrder, BabyDie | None], WeighedShot]
        self._cases, self._weighed = now.cache.recall(FirePlan, facts, lambda: ({}, {}))

    def weigh(self, order: ShotOrder) -> WeighedShot:
        key = order, self._now.world.baby_die.get(order.target)
        shot = self._weighed.get(key) or self._weighed.setdefault(key, self._by_itself(order))
        if self._softening and (more := self._softening.worth(order.target, shot.effect)):
            purpose = "to soften it up for a charge" if more > shot.worth else shot.purpose
            return WeighedShot(shot.worth + more, shot.cost, shot.effect, purpose)
        return shot

    def _by_itself(self, order: ShotOrder) -> WeighedShot:
        now, team, target = self._now, order.team, order.target
        if (key := (team, target, order.weapon)) not in self._cases:
            self._cases[key] = aim(now.top, *key).circumstances
        attack = None if isinstance(order, Fire) else attack_of(order)
        firer, (kind, its, value) = now.world.teams[team].key, now.mark(target)
        effect = now.attacks.shot(firer, order.weapon, attack, self._cases[key], kind, its)
        worth = effect.harm(value) - effect.free_moves * self._free_moves_worth
        purpose = "before it can score in full" if value.loss_if_hit else "the best use of the AP"
        more, why = 0.0, ""
        if isinstance(order, Drive):
            more, why = self._driving(order, self._cases[key].cover)
        elif isinstance(order, Suppress) and self._softening and self._overlooks_recce(target):
            more, why = COVERING_FIRE, "to cover the recce's next move"
        more *= effect.stops
        if (unseats := unseating(now, target) * chance_shaken(effect.odds.outcomes)) > 0:
            more, why = more + unseats, "so that it can't hold the objective"
        return WeighedShot(
            worth + more, _cost(now, order), effect, why if more > worth else purpose
        )

    def _driving(self, order: Drive, cover: CoverClass) -> tuple[float, str]:
        """What it is worth to drive the target, and why."""
        now, target = self._now, order.target
        top, runs, worth = now.top, now.values.runs[target], now.values.of[target].worth
        firer, here = now.world.position[order.team], now.world.where(target)
        path = (runs or cover != Cover.NONE) and driven_path(top, target, firer, MEAN_FX_ROLL)
        if not path:
            return 0, ""
        if runs:
            depth = top.home(now.side).depth
            lost = depth[path[-1]] - depth[here]
            return lost * now.weights.driven_back * worth, "away from your edge"
        ours = top.occupancy.held[now.side] & now.board.within(path[-1], FOLLOW_UP_RANGE)
        watchers = min(top.occupancy.sight.seen_from(path[-1], ours).bit_count() - 1, MOST_WATCHERS)
        shifts = now.rules.shifts.cover
        bared = (
            (shifts[hex_cover(top, path[-1])] - shifts[cover]) * max(0, watchers) / MOST_WATCHERS
        )
        return bared * now.weights.driven_from_cover * worth, "out of its cover"

    def _overlooks_recce(self, enemy: TeamId) -> bool:
        """Whether it could counter our recce's next move, were it not suppressed first."""
        now = self._now
        if now.world.points(enemy) or enemy not in now.world.position:
            return False
        runners = (team for team in now.top.occupancy.teams[now.side] if now.values.runs[team])
        recce = now.board.set_of(map(now.world.where, runners))
        weapons = (now.rules.weapons[key] for key in now.world.teams[enemy].kind.weapons)
        field = union(field_of_fire(now.top, enemy, weapon) for weapon in weapons)
        return bool(now.top.occupancy.sight.seen_from(now.world.where(enemy), field & recce))


def _cost(now: Situation, order: ShotOrder) -> int:
    prices = now.rules.action_points
    return prices.heavy_fire if isinstance(order, Suppress) and order.heavy else prices.shot


def price_of_firing(now: Situation, team: TeamId, cost: int) -> float:
    """Its AP, less the good of paying off its points; and for hidden recce, giving itself away."""
    price = now.budget.price(cost + now.world.points(team)) - now.relief(team)
    if _lies_low(now, team):
        price += now.weights.revealed * now.values.of[team].worth
    elif now.stays_down(team):
        index = now.board.index[now.world.where(team)]
        seen, hidden = now.hex_values(team).at(index), now.hex_values(team, hides=True).at(index)
        price += now.caution(team) * (seen.danger - hidden.danger)
        if now.world.fog:
            price += now.weights.given_away * now.values.of[team].worth
    return price


def _lies_low(now: Situation, team: TeamId) -> bool:
    return (now.values.runs[team] or now.scouts(team)) and gone_to_ground(now.top, team)


def why_not_fire(now: Situation, team: TeamId, action_points: int) -> str:
    """Ends a hint that declines a shot or a counter."""
    if _lies_low(now, team) or now.stays_down(team):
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


def _reason(now: Situation, order: ShotOrder, option: WeighedShot) -> str:
    odds = option.effect.odds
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
        chance = f"{float(odds.hit):.0%} to suppress it"
    return f"{deed}, {option.purpose}: {chance}"
