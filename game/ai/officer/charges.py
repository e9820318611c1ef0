"""The Assault phase: charges that the odds favour, then steadying with any AP to spare."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.officer.attack_values import (
    Effect,
    MeleeValue,
    ValuedTarget,
    chance_destroyed,
    chance_shaken,
)
from game.ai.officer.hazards import hazards
from game.ai.officer.objective_goals import claims_worth, unseating
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.choices import Choices
from game.battle.decisions import ChargeTeams
from game.battle.handlers.charging import list_charges
from game.battle.orders import Charge, EndPhase, Steady
from game.board.hexes import HexSet, bits
from game.rules import movement
from game.rules.concealment import cover_of
from game.rules.events import Gait
from game.world.components import Fate, State, TeamId

FOLLOW_UP = 0.4
"""The chance that a charge which a shot prepares is then made."""
RALLY = 2 / 6
"""Each point paid off adds a sixth to the chance of a rally (7.7), of which it may need two."""


class Opening(NamedTuple):
    """A charge that a team could make, and the hexes where it could end."""

    team: TeamId
    target: TeamId
    ends: HexSet


def _openings(now: Situation) -> Iterator[Opening]:
    choices = Choices(now.board)
    list_charges(now.top, ChargeTeams(now.side), choices)
    for group in choices.groups:
        order = group.order(now.board, 0)
        assert isinstance(order, Charge)
        yield Opening(order.team, order.target, group.hexes)


def _melee(now: Situation, team: TeamId, target: TeamId, mark: ValuedTarget) -> MeleeValue:
    attacker = now.mark(team)
    attacker = attacker._replace(target=attacker.target._replace(points=0))
    return now.attacks.charge(attacker, mark, cover_of(now.top, target))


def assault(now: Situation) -> Hint:
    best, most = None, 0.0
    for team, target, ends in _openings(now):
        effect = _melee(now, team, target, now.mark(target))
        cost = now.rules.action_points.charge + now.world.points(team)
        profit = now.weights.charge * effect.gain + now.relief(team) - now.budget.price(cost)
        profit += unseating(now, target) * chance_shaken(effect.odds.outcomes)
        if profit + sum(worth for near, worth in claims_worth(now, team) if near & ends) > most:
            exposure, index = _safest_end(now, team, ends)
            if profit - exposure > most:
                most, best = profit - exposure, (team, target, index, effect)
    if best is None:
        return _steady(now) or Hint(EndPhase(), _why_end(now))
    team, target, index, effect = best
    wins, loses = chance_destroyed(effect.odds.outcomes), chance_destroyed(effect.odds.attacker)
    chances = f"{wins:.0%} to destroy it, {loses:.0%} to be lost"
    reason = f"{now.name(team)} charges {now.name(target)}: {chances}"
    return Hint(Charge(team, target, now.board.hex_at[index]), reason)


def _safest_end(now: Situation, team: TeamId, ends: HexSet) -> tuple[float, int]:
    """The bit of the best hex to fight from, after what the team risks by going there."""
    by_hex = now.hex_values(team, fires=True).at
    here = by_hex(now.board.index[now.world.where(team)])

    claims, dangers = claims_worth(now, team), hazards(now, team)
    safe = movement.reach(now.top, team, Gait.CHARGE, round_mines=True).hexes
    job, start = now.job(team), now.board.index[now.world.where(team)]

    def ground(index: int) -> float:
        stays = job and job.duty.defends and index == start
        mined = dangers.get(index, 0) if safe >> index & 1 else max(dangers.values())
        claimed = sum(worth for hexes, worth in claims if hexes >> index & 1)
        return claimed - mined + (now.weights.stays_down if stays else 0)

    def exposure(index: int) -> float:
        there = by_hex(index)
        countered = now.weights.counter_risk * max(here.counter, there.counter)
        return (
            countered
            + now.caution(team) * max(0, there.danger - here.danger)
            + ground(start)
            - ground(index)
        )

    return min((exposure(index), index) for index in bits(ends))


def _steady(now: Situation) -> Hint | None:
    """One point at a time. Points paid off now needn't be paid next turn, and help a rally."""
    weights, world = now.weights, now.world

    def worth(team: TeamId) -> float:
        shaken = {State.PINNED: weights.pinned, State.RETREATING: weights.retreating}
        rally = RALLY * shaken.get(world.state_of(team), 0) * now.values.of[team].worth
        return max(now.relief(team, 1), weights.point) + rally

    suppressed = [team for team in now.top.occupancy.teams[now.side] if world.points(team)]
    team = max(suppressed, key=worth, default=None)
    if team is None or not now.action_points or worth(team) <= now.budget.price(1):
        return None
    gain = "it is likelier to rally" if team in world.state else "it is harder to pin or charge"
    spent = now.budget.share(1)
    return Hint(Steady(team), f"Steady {now.name(team)}, for {spent}: with less suppression {gain}")


def _why_end(now: Situation) -> str:
    kept = f": keep {now.action_points} AP for counters" if now.action_points else ""
    waiting = kept and any(map(now.world.points, now.top.occupancy.teams[now.side]))
    return f"No charge is worth its risk{kept}{', rather than steady a team' if waiting else ''}"


class SofteningUp:
    """What a shot adds to the charge that can follow it in the same turn (9.2)."""

    def __init__(self, now: Situation) -> None:
        self._now = now
        self._chargers: dict[TeamId, list[TeamId]] = {}
        prices = now.rules.action_points
        if now.action_points >= prices.shot + prices.charge:
            for team, target, _ in _openings(now):
                self._chargers.setdefault(target, []).append(team)
        self._known: dict[tuple[TeamId, int], float] = {}

    def worth(self, target: TeamId, shot: Effect) -> float:
        if target not in self._chargers:
            return 0
        before = self._charge(target, self._now.world.points(target))
        return FOLLOW_UP * sum(
            float(chance) * (self._charge(target, outcome.points) - before)
            for outcome, chance in shot.odds.outcomes.items()
            if not isinstance(outcome.state, Fate) and outcome.state is not State.RETREATING
        )

    def _charge(self, target: TeamId, points: int) -> float:
        if (target, points) not in self._known:
            now, mark = self._now, self._now.mark(target)
            mark = mark._replace(target=mark.target._replace(points=points))
            best = max(_melee(now, team, target, mark).gain for team in self._chargers[target])
            self._known[target, points] = max(0, best - now.weights.action_point)
        return self._known[target, points]
