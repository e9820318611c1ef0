"""The Fire phase: the shot that gives most for its action points, until none is worth them."""

from collections import Counter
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
from game.battle.text.formatting import counted
from game.board.board import Memo
from game.board.terrain import Cover, CoverClass
from game.rules.aiming import aim
from game.rules.concealment import gone_to_ground, hex_cover
from game.rules.forced_moves import driven_path
from game.rules.odds.dummy_target import Target
from game.rules.reinforcements import union
from game.rules.shifts import Circumstances
from game.rules.targeting import field_of_fire
from game.world.components import TeamId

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
    """The shot's worth, before the price of its AP is taken off."""
    cost: int
    effect: Effect
    purpose: str


def fire(situation: Situation) -> Hint:
    weigher = ShotWeigher(situation)
    weighed: dict[ShotOrder | AreaFire, WeighedShot] = {
        shot: weigher.recall(shot) for shot in weigher.shots
    }
    weighed |= {shot.order: weigher.weigh_area(shot) for shot in area_shots(situation)}
    price = cache(partial(price_of_firing, situation))
    profits = {
        shot: weighing.worth - price(shot.team, weighing.cost) for shot, weighing in weighed.items()
    }
    if situation.doctrine.support and (support := _support(situation, profits, weighed)):
        return support
    if not weighed:
        return Hint(EndPhase(), "Nobody has a shot left")
    if profits[best := max(profits, key=profits.__getitem__)] > 0:
        return Hint(best, _reason(situation, best, weighed[best]))
    best = max(weighed, key=lambda shot: weighed[shot].worth)
    team, hit = best.team, float(weighed[best].effect.odds.hit)
    verdict = why_not_fire(situation, team, weighed[best].cost + situation.world.points(team))
    reason = f"The best shot left, by {situation.name(team)}, is {hit:.0%} to hit: {verdict}"
    return Hint(EndPhase(), reason)


def _support(
    situation: Situation,
    profits: Mapping[ShotOrder | AreaFire, float],
    weighed: Mapping[ShotOrder | AreaFire, WeighedShot],
) -> Hint | None:
    """A barrage or smoke that pays better than its team's own shot; or a shot to take before it."""

    def profit(support: WeighedSupport) -> float:
        own = max([0, *(gain for shot, gain in profits.items() if shot.team == support.order.team)])
        return support.worth - own - price_of_firing(situation, support.order.team, support.cost)

    best = max(best_support(situation), key=profit, default=None)
    if best is None or (most := profit(best)) <= 0:
        return None
    # Smoke would hide the targets, so the others fire first, with what AP it leaves them.
    spare = situation.action_points - best.cost - situation.world.points(best.order.team)
    first = [
        shot
        for shot, gain in profits.items()
        if gain > 0 and shot.team != best.order.team
        and (weighed[shot].cost + situation.world.points(shot.team) <= spare or gain > most)
    ]  # fmt: skip
    if not first or isinstance(best.order, CallBarrage):
        return Hint(best.order, best.reason)
    shot = max(first, key=profits.__getitem__)
    return Hint(shot, _reason(situation, shot, weighed[shot]))


class ShotWeigher:
    def __init__(self, situation: Situation) -> None:
        self._situation, world = situation, situation.world
        aimed = Choices(situation.board)
        list_shots(situation.tabletop, FireTeams(situation.side), aimed)
        orders = allowed(aimed, situation.doctrine.suppression)
        self.shots = [order for order in orders if isinstance(order, ShotOrder)]
        self._free_moves_worth = free_moves_worth(situation, 1 - situation.side)
        self._unseating = Memo(partial(unseating, situation), len(world.teams))
        self._overlooks = Memo(self._overlooks_recce, len(world.teams))
        # A shot changes little but its own target, so what the others were worth still holds.
        ours = situation.tabletop.occupancy.teams[situation.side]
        teams = [(world.position.get(t), world.state.get(t), t in world.baby_die) for t in ours]
        facts = (
            situation.values, world.aboard, world.leader, world.features, world.smoke, teams,
            situation.turn, world.fog and world.position,
            world.companies[1 - situation.side].on_the_march,
        )  # fmt: skip
        self._cases: dict[object, Circumstances]
        self._cases, self._by_target = situation.cache.recall(
            ShotWeigher, facts, lambda: ({}, AnswerCache())
        )
        aims = dict.fromkeys((order.team, order.target) for order in self.shots)
        self._guns = Counter(target for _, target in aims)
        self._weighed = Memo(self._weighed_at, len(world.teams))

    def recall(self, order: ShotOrder) -> WeighedShot:
        if isinstance(order, Drive):  # where it would end depends on who else is in the way
            return self.weigh(order)
        known = self._weighed[order.target]
        return known.get(order) or known.setdefault(order, self.weigh(order))

    def _weighed_at(self, target: TeamId) -> dict[ShotOrder, WeighedShot]:
        situation, strike = self._situation, self._strikes.get(target)
        facts = (
            situation.mark(target), situation.world.where(target), situation.world.done(target),
            self._unseating[target], self._free_moves_worth, strike and strike.means,
            self._pursued(target), self._chargers,
        )  # fmt: skip
        return self._by_target.recall(target, facts, dict)

    def _pursued(self, target: TeamId) -> float:
        """The share of its worth that a target stands to lose to other guns, if it retreats."""
        others = min(self._guns[target] - 1, MOST_WATCHERS, self._situation.action_points // 3)
        return self._situation.weights.pursuit * others / MOST_WATCHERS

    @cached_property
    def _strikes(self) -> dict[TeamId, Strike]:
        """The strike that could be made on each enemy whom a team can charge."""
        situation, chargers = self._situation, dict[TeamId, list[TeamId]]()
        if situation.action_points > situation.rules.action_points.charge:
            for team, target, _ in openings(situation):
                chargers.setdefault(target, []).append(team)
        return {
            target: Strike(situation, target, teams, self.bursts_at(target))
            for target, teams in chargers.items()
        }

    def bursts_at(self, target: TeamId) -> Iterator[Burst]:
        tabletop, world = self._situation.tabletop, self._situation.world
        for order in self.shots:
            if isinstance(order, Suppress) and order.target == target:
                cost = price_of(tabletop, attack_of(order)) + world.points(order.team)
                yield Burst(order.team, self._effect_of(order), cost)

    def _effect_of(self, order: ShotOrder) -> Callable[[Target], Effect]:
        situation, attack = self._situation, None if isinstance(order, Fire) else attack_of(order)
        firer, kind = situation.world.teams[order.team].key, situation.world.teams[order.target].key
        return partial(situation.attacks.shot, firer, order.weapon, attack, self._case(order), kind)

    def weigh(self, order: ShotOrder) -> WeighedShot:
        situation, target = self._situation, order.target
        _, as_it_stands, value = situation.mark(target)
        attack = None if isinstance(order, Fire) else attack_of(order)
        effect = self._effect_of(order)(as_it_stands)
        worth = effect.harm(value) - effect.free_moves * self._free_moves_worth
        purpose = "before it can score in full" if value.loss_if_hit else "the best use of the AP"
        if owed := situation.world.points(order.team):
            purpose = f"and is rid of its own {counted(owed, 'point')}"
        more, why = 0.0, ""
        if isinstance(order, Drive):
            more, why = self._driving(order, self._case(order).cover)
        elif attack and self._overlooks[target]:
            more, why = situation.weights.covering_fire, "to cover the recce's next move"
        elif attack and self._overlooks_chargers(target):
            more, why = situation.weights.covering_a_charge, "so that it can't stop the charge"
        more *= effect.stops
        if unseats := self._unseating[target] * effect.shakes:
            more, why = more + unseats, "so that it can't hold the objective"
        if effect.retreats:
            more += self._pursued(target) * value.worth * effect.retreats
        if strike := self._strikes.get(target):
            softens = situation.weights.follow_up * strike.after(order.team, effect)
            more, why = more + softens, "to soften it up for a charge" if softens > more else why
        cost = price_of(situation.tabletop, attack)
        return WeighedShot(worth + more, cost, effect, why if more > worth else purpose)

    def weigh_area(self, shot: AreaShot) -> WeighedShot:
        (team, chance), effect = shot.suspect, shot.effect
        worth = chance * (effect.harm(shot.mark.value) + self._unseating[team] * effect.shakes)
        worth -= effect.free_moves * self._free_moves_worth
        who = "the enemy may be hiding"
        if chance == 1:
            who = f"{self._situation.name(team)} has gone to ground"
        cost = price_of(self._situation.tabletop, attack_of(shot.order))
        return WeighedShot(worth, cost, effect, f"where {who}")

    def _case(self, order: ShotOrder) -> Circumstances:
        world, team, target = self._situation.world, order.team, order.target
        at, done = world.where(target), world.done(target)
        # A mortar's spotter depends on whether the target has gone to ground.
        key = team, target, order.weapon, at, done, target in world.baby_die, target in world.state
        if key not in self._cases:
            tabletop, friends = self._situation.tabletop, self._situation.covering(at)
            self._cases[key] = aim(tabletop, team, target, order.weapon, friends).circumstances
        return self._cases[key]

    def _driving(self, order: Drive, cover: CoverClass) -> tuple[float, str]:
        """What it is worth to drive the target, and why."""
        situation, target = self._situation, order.target
        tabletop, occupancy = situation.tabletop, situation.tabletop.occupancy
        runs, worth = situation.values.runs[target], situation.values.of[target].worth
        firer, here = situation.world.position[order.team], situation.world.where(target)
        path = (runs or cover != Cover.NONE) and driven_path(tabletop, target, firer, MEAN_FX_ROLL)
        if not path:
            return 0, ""
        if runs:
            depth = tabletop.home(situation.side).depth
            lost = depth[path[-1]] - depth[here]
            return lost * situation.weights.driven_back * worth, "away from your edge"
        end, shifts = path[-1], situation.rules.shifts.cover
        ours = occupancy.held[situation.side] & situation.board.within(end, FOLLOW_UP_RANGE)
        watchers = min(occupancy.sight.seen_from(end, ours).bit_count() - 1, MOST_WATCHERS)
        bared = (
            (shifts[hex_cover(tabletop, end)] - shifts[cover]) * max(0, watchers) / MOST_WATCHERS
        )
        return bared * situation.weights.driven_from_cover * worth, "out of its cover"

    def _overlooks_recce(self, enemy: TeamId) -> bool:
        runs, ours = self._situation.values.runs, self._situation.tabletop.occupancy.teams
        return self._could_counter(enemy, [it for it in ours[self._situation.side] if runs[it]])

    def _overlooks_chargers(self, enemy: TeamId) -> bool:
        return enemy not in self._strikes and self._could_counter(enemy, self._chargers)

    @cached_property
    def _chargers(self) -> list[TeamId]:
        """The teams whose charges are worth making, or could be made so."""
        strikes = self._strikes.values() if self._situation.weights.covering_a_charge else ()
        return [team for strike in strikes if strike.worth() for team in strike.chargers]

    def _could_counter(self, enemy: TeamId, teams: list[TeamId]) -> bool:
        """Whether an enemy could counter these teams' next move, unless suppressed first."""
        situation, world = self._situation, self._situation.world
        if not teams or world.points(enemy) or enemy not in world.position:
            return False
        tabletop, movers = situation.tabletop, situation.board.set_of(map(world.where, teams))
        weapons = (situation.rules.weapons[key] for key in world.teams[enemy].kind.weapons)
        field = union(field_of_fire(tabletop, enemy, weapon) for weapon in weapons)
        return bool(tabletop.occupancy.sight.seen_from(world.where(enemy), field & movers))


def price_of_firing(situation: Situation, team: TeamId, cost: int) -> float:
    """The price of a shot's AP and of being seen, less the good of paying off suppression."""
    price = situation.budget.price(cost + situation.world.points(team)) - situation.relief(team)
    if _lies_low(situation, team):
        price += situation.weights.revealed * situation.values.of[team].worth
    elif situation.stays_down(team):
        loss = situation.weights.given_away * situation.values.of[team].worth
        price += loss if situation.world.fog else loss * KNOWN
    return price


def _lies_low(situation: Situation, team: TeamId) -> bool:
    avoids_fights = situation.values.runs[team] or situation.scouts(team)
    return avoids_fights and gone_to_ground(situation.tabletop, team)


def why_not_fire(situation: Situation, team: TeamId, action_points: int) -> str:
    """The closing words of a hint that declines a shot or a counter."""
    if _lies_low(situation, team) or situation.stays_down(team):
        return f"not worth being seen, and {situation.budget.share(action_points)}"
    return situation.budget.no(action_points)


def free_moves_worth(situation: Situation, side: int) -> float:
    """What the free moves from an enemy's failed shot are worth to this side (8.4)."""
    count, weights = situation.rules.suppressive_fire.free_moves, situation.weights
    runners = 0
    if situation.doctrine.screens:
        world, teams = situation.world, situation.tabletop.occupancy.teams[side]
        fresh = (t for t in teams if not (world.done(t).had_free_move or t in world.state))
        runners = min(count, sum(situation.values.runs[team] for team in fresh))
    return count * weights.free_move + runners * FREE_RUN * weights.victory_point


def _reason(situation: Situation, order: ShotOrder | AreaFire, option: WeighedShot) -> str:
    odds, team = option.effect.odds, situation.name(order.team)
    hit = f"{float(odds.hit):.0%}"
    if isinstance(order, AreaFire):
        deed = f"{team} fires on the ground{' with heavy fire' if order.heavy else ''}"
        return f"{deed}, {option.purpose}: {hit} to suppress men there"
    target = situation.name(order.target)
    if isinstance(order, Fire):
        deed = f"{team} fires on {target}"
        chance = f"{chance_destroyed(odds.outcomes):.0%} to destroy it, {hit} to hit"
    elif isinstance(order, Drive):
        deed, chance = f"{team} drives {target} back", f"{hit} to push it away"
    else:
        deed = f"{team} suppresses {target}{' with heavy fire' if order.heavy else ''}"
        chance = f"{hit} to suppress it"
    return f"{deed}, {option.purpose}: {chance}"
