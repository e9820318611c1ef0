"""The Assault phase: charges that the odds favour, then steadying with any AP to spare."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.officer.attack_values import MeleeValue, ValuedTarget, chance_destroyed, with_points
from game.ai.officer.budget import CONTACT
from game.ai.officer.hazards import hazards
from game.ai.officer.objective_goals import claims_worth, unseating
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.choices import Choices
from game.battle.decisions import ChargeTeams
from game.battle.handlers.charging import list_charges
from game.battle.orders import Charge, EndPhase, Steady
from game.board.hexes import Hex, HexSet, bits
from game.rules import movement
from game.rules.concealment import cover_of
from game.rules.events import Gait
from game.rules.melee import may_enter
from game.rules.suppression import chance_to_rally
from game.world.components import State, TeamId


class Opening(NamedTuple):
    """A charge that a team could make, and the hexes where it could end."""

    team: TeamId
    target: TeamId
    ends: HexSet


def openings(situation: Situation) -> Iterator[Opening]:
    choices = Choices(situation.board)
    list_charges(situation.tabletop, ChargeTeams(situation.side), choices)
    for group in choices.groups:
        order = group.order(situation.board, 0)
        assert isinstance(order, Charge)
        yield Opening(order.team, order.target, group.hexes)


def melee_value(
    situation: Situation, team: TeamId, target: TeamId, mark: ValuedTarget
) -> MeleeValue:
    """The value of a charge on the target as `mark` has it, with the charger's points paid off."""
    charger, cover = with_points(situation.mark(team), 0), cover_of(situation.tabletop, target)
    return situation.attacks.charge(charger, mark, cover)


def assault(situation: Situation) -> Hint:
    world, best, most = situation.world, None, 0.0
    for team, target, ends in openings(situation):
        effect = melee_value(situation, team, target, situation.mark(target))
        price = situation.budget.price(situation.rules.action_points.charge + world.points(team))
        profit = situation.weights.charge * effect.gain + situation.relief(team) - price
        profit += unseating(situation, target) * effect.shakes
        at = world.where(target)
        hexes, claims = ends | situation.board.bit(at), claims_worth(situation, team)
        if profit + sum(worth for near, worth in claims if near & hexes) > most:
            exposure, index = _safest_end(situation, team, ends, at, effect.clears)
            if profit - exposure > most:
                most, best = profit - exposure, (team, target, index, effect)
    if best is None:
        return _steady(situation) or Hint(EndPhase(), _why_end(situation))
    team, target, index, effect = best
    wins, loses = chance_destroyed(effect.odds.outcomes), chance_destroyed(effect.odds.attacker)
    chances = f"{wins:.0%} to destroy it, {loses:.0%} to be lost"
    reason = f"{situation.name(team)} charges {situation.name(target)}: {chances}"
    return Hint(Charge(team, target, situation.board.hex_at[index]), reason)


def _safest_end(
    situation: Situation, team: TeamId, ends: HexSet, target: Hex, clears: float
) -> tuple[float, int]:
    """What a charger risks in the best hex to fight from, and that hex's bit."""
    board, rules, weights = situation.board, situation.rules, situation.weights
    by_hex = situation.hex_values(team, fires=True).at
    start = board.index[situation.world.where(team)]
    here, claims, dangers = by_hex(start), claims_worth(situation, team), hazards(situation, team)
    safe = -1
    if situation.world.mines:
        safe = movement.reach(situation.tabletop, team, Gait.CHARGE, round_mines=True).hexes
    guards = situation.guards(team)

    def ground(index: int) -> float:
        """What it is worth to end the turn in the hex with this bit."""
        there = by_hex(index)
        kept = -weights.stays_down * rules.shifts.cover[there.cover] if guards else 0
        claimed = sum(worth for hexes, worth in claims if hexes >> index & 1)
        danger = situation.caution(team) * max(there.danger, here.danger)
        return kept + claimed - dangers.get(index, 0) - danger

    def exposure(index: int) -> float:
        countered = situation.countered(max(here.counter, by_hex(index).counter))
        mined = 0 if safe >> index & 1 else max(dangers.values())
        takes = rules.melee.charger_takes_the_hex and may_enter(
            situation.tabletop, team, board.hex_at[index], target
        )
        taken = clears * (ground(board.index[target]) - ground(index)) if takes else 0
        return countered + mined + ground(start) - ground(index) - taken

    return min((exposure(index), index) for index in bits(ends))


def _steady(situation: Situation) -> Hint | None:
    """Pay off one suppression point, if worth an AP: it saves one later, and helps a rally."""
    weights, world = situation.weights, situation.world

    def worth(team: TeamId) -> float:
        shaken = {State.PINNED: weights.pinned, State.RETREATING: weights.retreating}
        lost = shaken.get(world.state_of(team), 0) * situation.values.of[team].worth
        rally = weights.rally / 6 * lost
        return max(situation.relief(team, 1), weights.point) + rally

    ours = situation.tabletop.occupancy.teams[situation.side]
    suppressed = [team for team in ours if _worth_steadying(situation, team)]
    team = max(suppressed, key=worth, default=None)
    if team is None or not situation.action_points or worth(team) <= situation.budget.price(1):
        return None
    gain = "it is likelier to rally" if team in world.state else "it is harder to pin or charge"
    spent = situation.budget.share(1)
    reason = f"Steady {situation.name(team)}, for {spent}: with less suppression {gain}"
    return Hint(Steady(team), reason)


def _worth_steadying(situation: Situation, team: TeamId) -> bool:
    """Whether a suppressed team is still in the fight and, if shaken, could rally (7.7)."""
    tabletop, world = situation.tabletop, situation.world
    if not (points := world.points(team)):
        return False
    if team in world.state:
        could_rally = chance_to_rally(tabletop, team, min(points, situation.action_points)) > 0
        return could_rally and (situation.turns_left > 1 or world.state[team] is State.PINNED)
    return (
        situation.board.has(tabletop.near_enemy(situation.side, CONTACT), world.where(team))
        or situation.values.runs[team]
        or (bool(situation.job(team)) and situation.turns_left > 1)
    )


def _why_end(situation: Situation) -> str:
    kept = f": keep {situation.action_points} AP for counters" if situation.action_points else ""
    ours = situation.tabletop.occupancy.teams[situation.side]
    waiting = kept and any(map(situation.world.points, ours))
    return f"No charge is worth its risk{kept}{', rather than steady a team' if waiting else ''}"
