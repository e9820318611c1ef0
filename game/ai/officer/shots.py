"""The Fire phase: the shot that gives most for its action points, until none is worth them."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, partial

from msgspec import Struct

from game.ai.officer.area_shots import AreaShot, area_shots
from game.ai.officer.attack_values import Effect, chance_destroyed
from game.ai.officer.charges import openings
from game.ai.officer.objective_goals import unseating
from game.ai.officer.situation import AnswerCache, Situation
from game.ai.officer.strikes import Burst, Strike
from game.ai.officer.support_fire import WeighedSupport, best_support
from game.ai.player import Hint, allowed
from game.battle.choices import Choices
from game.battle.decisions import FireTeams
from game.battle.handlers.firing import attack_of, list_shots, price_of
from game.battle.orders import AreaFire, CallBarrage, Drive, EndPhase, Fire, Suppress
from game.board.terrain import Cover, CoverClass
from game.rules.aiming import aim
from game.rules.concealment import gone_to_ground, hex_cover
from game.rules.forced_moves import driven_path
from game.rules.odds.dummy_target import Target
from game.rules.reinforcements import union
from game.rules.shifts import Circumstances
from game.rules.targeting import field_of_fire
from game.world.components import TeamId

COVERING_FIRE = 0.8
"""The worth of making a team that overlooks our recce pay before it can fire."""
FREE_RUN = 0.1
"""The share of a VP that enemy recce gains by a free move."""
KNOWN = 0.4
"""What is left of the worth of having gone to ground, if the enemy knows where."""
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
    plan = FirePlan(now)
    weighed: dict[ShotOrder | AreaFire, WeighedShot] = {
        shot: plan.recall(shot) for shot in plan.shots
    }
    weighed |= {shot.order: plan.weigh_area(shot) for shot in area_shots(now)}
    price = cache(partial(price_of_firing, now))
    profits = {shot: its.worth - price(shot.team, its.cost) for shot, its in weighed.items()}
    if now.doctrine.support and (support := _support(now, profits, weighed)):
        return support
    if not weighed:
        return Hint(EndPhase(), "Nobody has a shot left")
    if profits[best := max(profits, key=profits.__getitem__)] > 0:
        return Hint(best, _reason(now, best, weighed[best]))
    best = max(weighed, key=lambda shot: weighed[shot].worth)
    team, hit = best.team, float(weighed[best].effect.odds.hit)
    verdict = why_not_fire(now, team, weighed[best].cost + now.world.points(team))
    return Hint(
        EndPhase(), f"The best shot left, by {now.name(team)}, is {hit:.0%} to hit: {verdict}"
    )


def _support(
    now: Situation,
    profits: Mapping[ShotOrder | AreaFire, float],
    weighed: Mapping[ShotOrder | AreaFire, WeighedShot],
) -> Hint | None:
    """A barrage or smoke that pays better than its team's own shot; or a shot to take before it."""

    def profit(its: WeighedSupport) -> float:
        own = max([0, *(gain for shot, gain in profits.items() if shot.team == its.order.team)])
        return its.worth - own - price_of_firing(now, its.order.team, its.cost)

    best = max(best_support(now), key=profit, default=None)
    if best is None or (most := profit(best)) <= 0:
        return None
    # Smoke would hide the targets, so the others fire first, with what AP it leaves them.
    spare = now.action_points - best.cost - now.world.points(best.order.team)
    first = [
        shot
        for shot, gain in profits.items()
        if gain > 0 and shot.team != best.order.team
        and (weighed[shot].cost + now.world.points(shot.team) <= spare or gain > most)
    ]  # fmt: skip
    if not first or isinstance(best.order, CallBarrage):
        return Hint(best.order, best.reason)
    shot = max(first, key=profits.__getitem__)
    return Hint(shot, _reason(now, shot, weighed[shot]))


class FirePlan:
    def __init__(self, now: Situation) -> None:
        self._now, world = now, now.world
        aimed = Choices(now.board)
        list_shots(now.top, FireTeams(now.side), aimed)
        self.shots = [
            its for its in allowed(aimed, now.doctrine.suppression) if isinstance(its, ShotOrder)
        ]
        self._free_moves_worth = free_moves_worth(now, 1 - now.side)
        self._unseating = cache(partial(unseating, now))
        # A shot changes little but its own target, so what the others were worth still holds.
        ours = now.top.occupancy.teams[now.side]
        facts = (
            now.values, world.aboard, world.leader, world.features, world.smoke, now.turn,
            [(world.position.get(it), world.state.get(it), it in world.baby_die) for it in ours],
            world.fog and world.position, world.companies[1 - now.side].on_the_march,
        )  # fmt: skip
        self._cases: dict[object, Circumstances]
        self._cases, self._by_target = now.cache.recall(
            FirePlan, facts, lambda: ({}, AnswerCache())
        )
        self._weighed = cache(self._weighed_at)

    def recall(self, order: ShotOrder) -> WeighedShot:
        if isinstance(order, Drive):  # where it would end depends on who else is in the way
            return self.weigh(order)
        known = self._weighed(order.target)
        return known.get(order) or known.setdefault(order, self.weigh(order))

    def _weighed_at(self, target: TeamId) -> dict[ShotOrder, WeighedShot]:
        now, strike = self._now, self._strikes.get(target)
        facts = (
            now.mark(target), now.world.where(target), now.world.done(target),
            self._unseating(target), self._free_moves_worth, strike and strike.means,
        )  # fmt: skip
        return self._by_target.recall(target, facts, dict)

    @cached_property
    def _strikes(self) -> dict[TeamId, Strike]:
        """By their targets."""
        now, chargers = self._now, dict[TeamId, list[TeamId]]()
        if now.action_points > now.rules.action_points.charge:
            for team, target, _ in openings(now):
                chargers.setdefault(target, []).append(team)
        return {
            target: Strike(now, target, teams, self.bursts_at(target))
            for target, teams in chargers.items()
        }

    def bursts_at(self, target: TeamId) -> Iterator[Burst]:
        now = self._now
        for order in self.shots:
            if isinstance(order, Suppress) and order.target == target:
                cost = price_of(now.top, attack_of(order)) + now.world.points(order.team)
                yield Burst(order.team, self._effect_of(order), cost)

    def _effect_of(self, order: ShotOrder) -> Callable[[Target], Effect]:
        now, attack = self._now, None if isinstance(order, Fire) else attack_of(order)
        firer, kind = now.world.teams[order.team].key, now.world.teams[order.target].key
        return partial(now.attacks.shot, firer, order.weapon, attack, self._case(order), kind)

    def weigh(self, order: ShotOrder) -> WeighedShot:
        now, target = self._now, order.target
        (_, its, value), attack = (
            now.mark(target),
            None if isinstance(order, Fire) else attack_of(order),
        )
        effect = self._effect_of(order)(its)
        worth = effect.harm(value) - effect.free_moves * self._free_moves_worth
        purpose = "before it can score in full" if value.loss_if_hit else "the best use of the AP"
        more, why = 0.0, ""
        if isinstance(order, Drive):
            more, why = self._driving(order, self._case(order).cover)
        elif attack and self._overlooks_recce(target):
            more, why = COVERING_FIRE, "to cover the recce's next move"
        more *= effect.stops
        if unseats := self._unseating(target) * effect.shakes:
            more, why = more + unseats, "so that it can't hold the objective"
        if strike := self._strikes.get(target):
            softens = now.weights.follow_up * strike.after(order.team, effect)
            more, why = more + softens, "to soften it up for a charge" if softens > more else why
        cost = price_of(now.top, attack)
        return WeighedShot(worth + more, cost, effect, why if more > worth else purpose)

    def weigh_area(self, shot: AreaShot) -> WeighedShot:
        (team, chance), effect = shot.suspect, shot.effect
        worth = chance * (effect.harm(shot.mark.value) + self._unseating(team) * effect.shakes)
        worth -= effect.free_moves * self._free_moves_worth
        who = "the enemy may be hiding"
        if chance == 1:
            who = f"{self._now.name(team)} has gone to ground"
        cost = price_of(self._now.top, attack_of(shot.order))
        return WeighedShot(worth, cost, effect, f"where {who}")

    def _case(self, order: ShotOrder) -> Circumstances:
        world, team, target = self._now.world, order.team, order.target
        at, done = world.where(target), world.done(target)
        # A mortar's spotter depends on whether the target has gone to ground.
        key = team, target, order.weapon, at, done, target in world.baby_die, target in world.state
        if key not in self._cases:
            shot = aim(self._now.top, team, target, order.weapon, self._now.covering(at))
            self._cases[key] = shot.circumstances
        return self._cases[key]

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


def price_of_firing(now: Situation, team: TeamId, cost: int) -> float:
    """Its AP, less the good of paying off its points; and for a hidden team, being seen."""
    price = now.budget.price(cost + now.world.points(team)) - now.relief(team)
    if _lies_low(now, team):
        price += now.weights.revealed * now.values.of[team].worth
    elif now.stays_down(team):
        price += (
            now.weights.given_away * now.values.of[team].worth * (1 if now.world.fog else KNOWN)
        )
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


def _reason(now: Situation, order: ShotOrder | AreaFire, option: WeighedShot) -> str:
    odds, team = option.effect.odds, now.name(order.team)
    if isinstance(order, AreaFire):
        deed = f"{team} fires on hex {order.at}{' with heavy fire' * order.heavy}"
        return f"{deed}, {option.purpose}: {float(odds.hit):.0%} to suppress men there"
    target = now.name(order.target)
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
