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
    """Before the price of its AP, and after what it would be worth if it were kept."""
    cost: int
    order: SupportOrder
    reason: str


class _Threat(NamedTuple):
    """One enemy's lines of fire to our teams, the worst first."""

    team: TeamId
    lines: list[tuple[float, HexSet]]
    """What each shot would do, and the hexes in which smoke would stop it."""


def best_support(now: Situation) -> Iterator[WeighedSupport]:
    """The best hex for each team that can call or fire something."""
    board, cost, choices = now.board, now.rules.support.cost, Choices(now.board)
    list_calls(now.top, FireTeams(now.side), choices)
    list_smoke_rounds(now.top, FireTeams(now.side), choices)
    if not choices:
        return
    enemy = now.imagined.occupancy.held[1 - now.side]
    shelling, screening = _sheller(now), _screener(now)
    company = now.world.companies[now.side]
    for group in choices.groups:
        assert group.team is not None
        name = now.name(group.team)
        if not (hexes := board.hexes(group.hexes & now.top.battlefield.around[enemy, 1])):
            continue
        if group.kind is CallBarrage:
            at = max(hexes, key=shelling)
            under = len(he_fire.teams_under(now.top, with_neighbours(now.top, at) & enemy))
            over = f"over {counted(under, 'enemy team')}" if under else "where the enemy may be"
            why = f"{name} calls a barrage on {at}, {over}"
            kept = _if_kept(now, company.barrages, now.weights.barrage)
            yield WeighedSupport(shelling(at) - kept, cost, _order(group, at), why)
        else:
            called = group.kind is CallSmoke
            (worth, blinded), at = max((screening(board.within(at, called)), at) for at in hexes)
            deed = "calls" if called else "fires"
            known = blinded and now.world.on_table(blinded) and now.name(blinded)
            why = f"{name} {deed} smoke on {at}, to blind {known or 'whoever may be there'}"
            kept = _if_kept(
                now, company.smoke if called else 1, now.weights.smoke * (1 if called else 0.4)
            )
            price = cost if called else now.rules.action_points.shot
            yield WeighedSupport(worth - kept, price, _order(group, at), why)


def _order(group: Group, at: Hex) -> SupportOrder:
    assert callable(group.make)
    order = group.make(at)
    assert isinstance(order, SupportOrder)
    return order


def _if_kept(now: Situation, left: int, worth: float) -> float:
    """It is less when many are left, or few turns."""
    return worth * max(0.05, min(1, (now.turns_left - 1) / (2 * left + 3)))


def _sheller(now: Situation) -> Callable[[Hex], float]:
    """What a barrage on a hex would do to the enemy, less what it would do to us."""
    top, world, board = now.imagined, now.world, now.board
    chances = {guess.team: guess.chance for guess in now.guesses}
    stormers = board.set_of(
        at
        for team in top.occupancy.teams[now.side]
        if (at := world.position.get(team))
        and team not in world.state
        and goes_in_on_foot(world, team)
    )
    step = now.rules.movement.steps[Mobility.FOOT].open
    charge = now.rules.movement.charge_points // step
    attacks = any(
        (job := now.job(team)) and not job.duty.defends and goes_in_on_foot(world, team)
        for team in top.occupancy.teams[now.side]
    )
    around, ours = top.battlefield.around, top.occupancy.held[now.side]
    now_open = around[stormers, charge]
    soon_open = around[stormers, charge + now.rules.movement.points // step]

    @cache
    def in_hex(at: Hex) -> float:
        harm = sum(chances.get(team, 1) * _if_caught(now, team) for team in exposed_in(top, at))
        if harm > 0 and board.has(now_open, at) and top.occupancy.occupant[at] in world.baby_die:
            return -harm  # our men are about to go in, and would end under it
        if not attacks:
            return harm
        # Shelling its own side would spoil the attack as much as shelling the enemy helps it.
        in_time = harm < 0 or board.has(soon_open, at)
        return harm * (now.weights.followed_up if in_time else now.weights.too_early)

    @cache
    def shell(marked: Hex) -> float:
        caught = caught_by(top, marked)
        held = board.hexes(board.within(marked, 2) & top.occupancy.occupied)
        worth = sum(float(caught.get(at, 0)) * in_hex(at) for at in held)
        worth -= now.weights.held_up * (ours & board.within(marked, HELD_UP_WITHIN)).bit_count()
        return worth * REPEATED ** sum(
            board.distance(marked, its.at) <= 1 for its in world.barrages
        )

    return shell


def _if_caught(now: Situation, team: TeamId) -> float:
    world, listed, harm = now.imagined.world, now.world.teams[team], barrage_harm(now, team)
    if listed.side == now.side:
        return -harm
    settled = hex_cover(now.top, world.where(team)) != Cover.NONE and not world.done(team).moved
    stuck = listed.kind.moves is Mobility.GUN or listed.kind.immobile or team in world.state
    harm *= 1 + unseating(now, team) / max(1, now.values.of[team].worth)
    return harm * (STAYS if settled or stuck else MOVES_ON)


def _screener(now: Situation) -> Callable[[HexSet], tuple[float, TeamId]]:
    """What smoke in some hexes would save us, and the enemy whose fire it spoils most."""

    @cache
    def threats() -> list[_Threat]:
        return now.cache.recall(
            _Threat, (now.threats, now.world.position), lambda: list(_threats(now))
        )

    @cache
    def screen(smoke: HexSet) -> tuple[float, TeamId]:
        total, most = 0.0, (0.0, "")
        for team, lines in threats():
            if lines[0][1] & smoke:
                saved = lines[0][0] - next((harm for harm, hexes in lines if not hexes & smoke), 0)
                total, most = total + saved, max(most, (saved, team))
        return now.weights.screened * total, most[1]

    return screen


def _threats(now: Situation) -> Iterator[_Threat]:
    top, world, board = now.top, now.world, now.board
    ours = [
        (
            at,
            now.attacks.exposed(now.rough_mark(team), hex_cover(top, at), False, False),
        )
        for team in top.occupancy.teams[now.side]
        if (at := world.position.get(team))
    ]
    for its in now.threats.contacts:
        lines = []
        for at, exposed in ours:
            distance = board.distance(at, its.at)
            if board.has(its.sees & its.covers, at) and distance > 1:
                shots = its.shots[its.level > board.cells[at].level][exposed]
                # It would fire in its own turn, and again as we come on.
                harm = its.readiness * (shots[distance] + shots[max(2, distance - STRIDE)] / 2)
                ends = board.bit(at) | board.bit(its.at)
                lines.append((harm, top.occupancy.sight.crossed(its.at, at) | ends))
        if lines and its.readiness:
            yield _Threat(its.team, sorted(lines, reverse=True))
