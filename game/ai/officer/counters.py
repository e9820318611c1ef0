"""Counters and dodges: answering the enemy's orders with the AP that were kept (3.5)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.officer.attack_values import Effect, ValuedTarget, chance_destroyed
from game.ai.officer.shots import free_moves_worth, price_of_firing, why_not_fire
from game.ai.officer.situation import Situation
from game.ai.player import Hint, allowed
from game.battle.attack_odds import preview_attack
from game.battle.choices import Choices
from game.battle.decisions import OfferCounter, OfferDodge
from game.battle.handlers.countering import advance_to
from game.battle.orders import Charge, CounterFire, Decline, DefensiveFire, Dodge, Leave
from game.board.hexes import Hex
from game.rules.aiming import aim
from game.rules.concealment import cover_of
from game.rules.events import Attack
from game.rules.odds.dummy_target import as_target
from game.world.components import Fate, State


class WeighedCounter(NamedTuple):
    worth: float
    profit: float
    """The worth, less the price of its AP, plus the good of paying off the firer's points."""
    order: CounterFire | DefensiveFire
    effect: Effect


def weigh(situation: Situation, decision: OfferCounter, among: Choices) -> Iterator[WeighedCounter]:
    prices, value = {}, situation.values.of[decision.order.team]
    cost, suppression = situation.rules.action_points.counter, situation.doctrine.suppression
    for order, effect in _counters(situation, decision, allowed(among, suppression)):
        if order.team not in prices:
            prices[order.team] = price_of_firing(situation, order.team, cost)
        worth = effect.harm(value) + effect.stops * _stopping(situation, decision, order.at)
        yield WeighedCounter(worth, worth - prices[order.team], order, effect)


def counter(situation: Situation, decision: OfferCounter, among: Choices) -> Hint:
    best = max(weigh(situation, decision, among), key=lambda counter: counter.profit, default=None)
    if not best:
        return Hint(Decline(), "There is no counter to this move")
    _, most, order, effect = best
    team, mover = situation.name(order.team), situation.name(decision.order.team)
    deed, chances = "counter-fires", f"{effect.stops:.0%} to stop it"
    if isinstance(order, DefensiveFire):
        deed = "fires"
        chances = f"{chance_destroyed(effect.odds.outcomes):.0%} to destroy it, {chances}"
    cost = situation.rules.action_points.counter + situation.world.points(order.team)
    if most <= 0:
        verdict = why_not_fire(situation, order.team, cost)
        return Hint(Decline(), f"The best counter, by {team}, is {chances}: {verdict}")
    spent = situation.budget.share(cost)
    return Hint(order, f"{team} {deed} on {mover}, for {spent}: {chances}")


def _counters(
    situation: Situation, decision: OfferCounter, among: Choices
) -> Iterator[tuple[CounterFire | DefensiveFire, Effect]]:
    """Each counter with its effect. The mover is stood in each hex once, for all who fire there."""
    mover, by_hex = decision.order.team, dict[Hex, list[CounterFire | DefensiveFire]]()
    for order in among:
        if isinstance(order, CounterFire | DefensiveFire):
            by_hex.setdefault(order.at, []).append(order)
    for at, orders in by_hex.items():
        tabletop, cases = situation.tabletop.copy(), {}
        advance_to(tabletop, decision, at)
        target = as_target(tabletop, mover)._replace(burns=False)
        kind, friends = tabletop.world.teams[mover].key, situation.covering(at)
        for order in orders:
            if (key := (order.team, mover, order.weapon)) not in cases:
                cases[key] = aim(tabletop, *key, friends).circumstances
            attack = Attack.COUNTER_FIRE if isinstance(order, CounterFire) else None
            firer = tabletop.world.teams[order.team].key
            effect = situation.attacks.shot(firer, order.weapon, attack, cases[key], kind, target)
            yield order, effect


def _stopping(situation: Situation, decision: OfferCounter, at: Hex) -> float:
    """What it is worth to stop the mover in this hex."""
    order, path, weights = decision.order, decision.path, situation.weights
    worth = situation.values.of[order.team].worth
    if isinstance(order, Charge):
        cover = cover_of(situation.tabletop, order.target)
        charger, target = situation.mark(order.team), situation.mark(order.target)
        return max(0, situation.attacks.charge(charger, target, cover).gain)
    if isinstance(order, Leave):
        return weights.stopped_exit * worth
    share = weights.stopped_run if situation.values.runs[order.team] else weights.stopped_move
    return share * worth * (1 - (path.index(at) + 1) / len(path))


def weigh_dodge(situation: Situation, decision: OfferDodge) -> tuple[float, Effect, Effect]:
    """What a dodge saves, then the shot's effect without the dodge and with it."""
    tabletop, attacks = situation.tabletop, situation.attacks
    mark = situation.mark(decision.order.target)
    taken = attacks.effect(preview_attack(tabletop, decision.order).odds, mark.target)
    dodged = attacks.effect(preview_attack(tabletop, Dodge(), decision).odds, mark.target)
    moves = (dodged.free_moves - taken.free_moves) * free_moves_worth(situation, situation.side) / 2
    return taken.harm(mark.value) - dodged.harm(mark.value) + moves, taken, dodged


def dodge(situation: Situation, decision: OfferDodge, among: Choices) -> Hint:
    if not among.only(Dodge):
        return Hint(Decline(), "This team holds its ground")
    team, (saved, taken, dodged) = decision.order.target, weigh_dodge(situation, decision)
    cost = situation.rules.action_points.counter + situation.world.points(team)
    relief = situation.relief(team) if situation.doctrine.spends_out else 0
    stake = _at_stake(situation.mark(team), taken)
    change = f"a hit from {taken.stops:.0%} to {dodged.stops:.0%}, with {stake}"
    if saved + relief > situation.budget.price(cost):
        reason = f"{situation.name(team)} dodges, cutting {change}: {situation.budget.yes(cost)}"
        return Hint(Dodge(), reason)
    return Hint(Decline(), f"A dodge cuts {change}: {situation.budget.no(cost)}")


def _at_stake(mark: ValuedTarget, shot: Effect) -> str:
    """The worst that the shot could do, if it isn't dodged."""
    ends = {outcome.state for outcome, chance in shot.odds.outcomes.items() if chance}
    ends.discard(mark.target.state)
    if any(isinstance(end, Fate) for end in ends):
        return "the team at stake"
    if mark.value.loss_if_hit:
        return "VP at stake"
    if State.RETREATING in ends:
        return "a retreat at stake"
    return "a pin at stake" if ends else "only suppression at stake"
