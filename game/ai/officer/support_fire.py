"""Barrages and smoke: where each would do most good (13.1, 13.2)."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from game.ai.officer.assignments import goes_in_on_foot
from game.ai.officer.hazards import barrage_harm
from game.ai.officer.objective_goals import unseating
from game.ai.officer.situation import Situation
from game.battle.choices import Choices, Group
from game.battle.decisions import FireTeams
from game.battle.handlers.calling import list_calls, list_smoke_rounds
from game.battle.orders import CallBarrage, CallSmoke, SupportOrder
from game.battle.text.formatting import counted
from game.board.hexes import Hex, HexSet
from game.board.terrain import Cover, Mobility
from game.rules import he_fire
from game.rules.concealment import hex_cover
from game.rules.odds.shelling import caught_by
from game.rules.support import with_neighbours
from game.rules.targeting import exposed_in
from game.world.components import TeamId

STAYS, MOVES_ON = 0.85, 0.3
"""The chance that a team is still there when a barrage lands: if it has cause to be, and if not."""
REPEATED = 0.8
"""What is left of a barrage's worth for each that is marked there already."""
HELD_UP_WITHIN = 3
"""Our teams this near a marked hex can get no nearer until it has landed."""
STRIDE = 3
"""How much nearer to the enemy our teams may be by the time that smoke lifts."""


class WeighedSupport(NamedTuple):
    worth: float
    """The worth of using it now rather than later, before the price of its AP is taken off."""
    cost: int
    order: SupportOrder
    reason: str


class _Threat(NamedTuple):
    """One enemy's lines of fire to our teams, the worst first."""

    team: TeamId
    lines: list[tuple[float, HexSet]]
    """What each shot would do, and the hexes in which smoke would stop it."""


def best_support(situation: Situation) -> Iterator[WeighedSupport]:
    """The best hex for each team that can call or fire something."""
    tabletop, board, weights = situation.tabletop, situation.board, situation.weights
    cost, choices = situation.rules.support.cost, Choices(board)
    list_calls(tabletop, FireTeams(situation.side), choices)
    list_smoke_rounds(tabletop, FireTeams(situation.side), choices)
    if not choices:
        return
    enemy = situation.imagined.occupancy.held[1 - situation.side]
    shelling, screening = _sheller(situation), _screener(situation)
    company = situation.world.companies[situation.side]
    for group in choices.groups:
        assert group.team is not None
        name = situation.name(group.team)
        if not (hexes := board.hexes(group.hexes & tabletop.battlefield.around[enemy, 1])):
            continue
        if group.kind is CallBarrage:
            at = max(hexes, key=shelling)
            under = len(he_fire.teams_under(tabletop, with_neighbours(tabletop, at) & enemy))
            over = f"over {counted(under, 'enemy team')}" if under else "where the enemy may be"
            why = f"{name} calls a barrage, {over}"
            kept = _if_kept(situation, company.barrages, weights.barrage)
            yield WeighedSupport(shelling(at) - kept, cost, _order(group, at), why)
        else:
            called = group.kind is CallSmoke
            (worth, blinded), at = max((screening(board.within(at, called)), at) for at in hexes)
            deed = "calls" if called else "fires"
            known = blinded and situation.world.on_table(blinded) and situation.name(blinded)
            why = f"{name} {deed} smoke, to blind {known or 'whoever may be there'}"
            left = company.smoke if called else 1
            kept = _if_kept(situation, left, weights.smoke * (1 if called else 0.4))
            price = cost if called else situation.rules.action_points.shot
            yield WeighedSupport(worth - kept, price, _order(group, at), why)


def _order(group: Group, at: Hex) -> SupportOrder:
    assert callable(group.make)
    order = group.make(at)
    assert isinstance(order, SupportOrder)
    return order


def _if_kept(situation: Situation, left: int, worth: float) -> float:
    """The worth of keeping a barrage or smoke for later: less with many left, or few turns."""
    return worth * max(0.05, min(1, (situation.turns_left - 1) / (2 * left + 3)))


def _sheller(situation: Situation) -> Callable[[Hex], float]:
    """What a barrage on a hex would do to the enemy, less what it would do to us."""
    tabletop, world, board = situation.imagined, situation.world, situation.board
    weights, movement = situation.weights, situation.rules.movement
    chances = {guess.team: guess.chance for guess in situation.guesses}
    stormers = board.set_of(
        at
        for team in tabletop.occupancy.teams[situation.side]
        if (at := world.position.get(team))
        and team not in world.state
        and goes_in_on_foot(world, team)
    )
    step = movement.steps[Mobility.FOOT].open
    charge = movement.charge_points // step
    attacks = any(
        (job := situation.job(team)) and not job.duty.defends and goes_in_on_foot(world, team)
        for team in tabletop.occupancy.teams[situation.side]
    )
    around, ours = tabletop.battlefield.around, tabletop.occupancy.held[situation.side]
    now_open = around[stormers, charge]
    soon_open = around[stormers, charge + movement.points // step]

    @cache
    def in_hex(at: Hex) -> float:
        teams = exposed_in(tabletop, at)
        harm = sum(chances.get(team, 1) * _if_caught(situation, team) for team in teams)
        about_to_charge = harm > 0 and board.has(now_open, at)
        if about_to_charge and tabletop.occupancy.occupant[at] in world.baby_die:
            return -harm  # our men are about to go in, and would end under it
        if not attacks:
            return harm
        # Shelling its own side would spoil the attack as much as shelling the enemy helps it.
        in_time = harm < 0 or board.has(soon_open, at)
        return harm * (weights.followed_up if in_time else weights.too_early)

    @cache
    def shell(marked: Hex) -> float:
        caught = caught_by(tabletop, marked)
        held = board.hexes(board.within(marked, 2) & tabletop.occupancy.occupied)
        worth = sum(float(caught.get(at, 0)) * in_hex(at) for at in held)
        worth -= weights.held_up * (ours & board.within(marked, HELD_UP_WITHIN)).bit_count()
        return worth * REPEATED ** sum(
            board.distance(marked, barrage.at) <= 1 for barrage in world.barrages
        )

    return shell


def _if_caught(situation: Situation, team: TeamId) -> float:
    world, listed = situation.imagined.world, situation.world.teams[team]
    harm = barrage_harm(situation, team)
    if listed.side == situation.side:
        return -harm
    in_cover = hex_cover(situation.tabletop, world.where(team)) != Cover.NONE
    settled = in_cover and not world.done(team).moved
    stuck = listed.kind.moves is Mobility.GUN or listed.kind.immobile or team in world.state
    harm *= 1 + unseating(situation, team) / max(1, situation.values.of[team].worth)
    return harm * (STAYS if settled or stuck else MOVES_ON)


def _screener(situation: Situation) -> Callable[[HexSet], tuple[float, TeamId]]:
    """What smoke in some hexes would save us, and the enemy whose fire it spoils most."""

    @cache
    def threats() -> list[_Threat]:
        facts = situation.threats, situation.world.position
        return situation.cache.recall(_Threat, facts, lambda: list(_threats(situation)))

    @cache
    def screen(smoke: HexSet) -> tuple[float, TeamId]:
        total, most = 0.0, (0.0, "")
        for team, lines in threats():
            if lines[0][1] & smoke:
                saved = lines[0][0] - next((harm for harm, hexes in lines if not hexes & smoke), 0)
                total, most = total + saved, max(most, (saved, team))
        return situation.weights.screened * total, most[1]

    return screen


def _threats(situation: Situation) -> Iterator[_Threat]:
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    attacks = situation.attacks
    ours = [
        (at, attacks.exposed(situation.rough_mark(team), hex_cover(tabletop, at), False, False))
        for team in tabletop.occupancy.teams[situation.side]
        if (at := world.position.get(team))
    ]
    for contact in situation.threats.contacts:
        lines = []
        for at, exposed in ours:
            distance = board.distance(at, contact.at)
            if board.has(contact.sees & contact.covers, at) and distance > 1:
                shots = contact.shots[contact.level > board.cells[at].level][exposed]
                # It would fire in its own turn, and again as we come on.
                harm = contact.readiness * (shots[distance] + shots[max(2, distance - STRIDE)] / 2)
                ends = board.bit(at) | board.bit(contact.at)
                lines.append((harm, tabletop.occupancy.sight.crossed(contact.at, at) | ends))
        if lines and contact.readiness:
            yield _Threat(contact.team, sorted(lines, reverse=True))
