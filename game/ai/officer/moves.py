"""The Movement phase, platoon by platoon; and free moves and dodges, team by team."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from game.ai.distance_fields import distance_field
from game.ai.officer import transport
from game.ai.officer.assignments import Duty
from game.ai.officer.covered_routes import safest_first
from game.ai.officer.hex_scoring import Anchor, HexScorer, ScoredHex, anchor_of
from game.ai.officer.situation import Situation
from game.ai.player import Hint
from game.battle.decisions import OfferDodgeMove, OfferFreeMoves
from game.battle.orders import Clear, Decline, DigIn, EndPhase, Leave, Move, StepDown
from game.board.hexes import Hex
from game.board.paths import Reach
from game.rules import movement, works
from game.rules.action_points import affords
from game.rules.command import in_command
from game.rules.events import Gait
from game.world.components import Platoon, TeamId
from game.world.kinds import Armour
from game.world.objectives import in_a_sentence

LEAST_GAIN = 0.3
"""A team that gains less than this stays put, which keeps it from fidgeting."""
TURNS_IN_A_TRENCH = 2
"""How long digging in is expected to pay."""


class Intent(NamedTuple):
    """What one team would do with its move, and what it gains over staying put."""

    team: TeamId
    gain: float
    deed: Hint | tuple[HexScorer, ScoredHex]
    to: Hex | None = None


def move(now: Situation) -> Hint:
    for teams in _platoons_in_order(now):
        if intent := _first_to_move(now, teams):
            return _hint(now, intent)
    kept = f": keep {now.action_points} AP for shots and counters" if now.action_points else ""
    return Hint(EndPhase(), f"No move that is left is worth its risk and its AP{kept}")


def _platoons_in_order(now: Situation) -> list[Sequence[TeamId]]:
    """Recce first and the commander last, but starting from the platoon that is on the move."""
    world = now.world

    def rank(platoon: Platoon) -> tuple[bool, bool]:
        """Under fog, vehicles wait for what the others find."""
        drives = world.teams[platoon.command_team].kind.armour is not Armour.GROUP
        return not platoon.recce, bool(world.fog) and drives

    platoons = sorted(world.platoons_of(now.side).values(), key=rank)
    in_order: list[Sequence[TeamId]] = [
        sorted(world.present(platoon), key=lambda team: _moving_order(now, team))
        for platoon in platoons
    ]
    commander = world.companies[now.side].commander
    in_order.append([commander] if commander and world.on_table(commander) else [])
    ordered = [n for n, teams in enumerate(in_order) if any(world.done(t).ordered for t in teams)]
    start = ordered[-1] if ordered else 0
    return in_order[start:] + in_order[:start]


def _moving_order(now: Situation, team: TeamId) -> tuple[bool, bool]:
    """The leader goes first; passengers wait until their vehicles have moved."""
    return team in now.world.aboard, not _leads(now, team)


def _leads(now: Situation, team: TeamId) -> bool:
    return team in now.world.leader or now.world.passenger_of(team) in now.world.leader


def _first_to_move(now: Situation, teams: Sequence[TeamId]) -> Intent | None:
    """One AP moves all that are in command, so their gains are set against it together."""
    top, world = now.top, now.world
    able = [
        team
        for team in teams
        if not movement.why_no_move(top, team)
        and affords(top, team, movement.move_price(top, team))
    ]
    for team in able:
        if boarding := transport.board(now, team):
            return Intent(team, 0, boarding)
    together: list[Intent] = []
    anchor = None
    for team in able:
        if not (intent := _intent(now, team, anchor or anchor_of(now, team))):
            continue
        price, points = movement.move_price(top, team), world.points(team)
        gain = intent.gain + (now.relief(team) - now.budget.price(points) if points else 0)
        if gain < LEAST_GAIN:
            continue
        if price and in_command(top, team):
            together.append(intent._replace(gain=gain))
            if _leads(now, team) and intent.to:
                anchor = Anchor(intent.to, now.rules.ranges.command)
            if sum(each.gain for each in together) > now.budget.price(price):
                return together[0]
        elif not price or gain > now.budget.price(price):
            return intent
    return None


def _intent(now: Situation, team: TeamId, anchor: Anchor | None) -> Intent | None:
    if leaving := _leave(now, team):
        return leaving
    scorer = HexScorer(now, team, anchor)
    if team in now.world.aboard:
        return _step_down(scorer)
    walks = scorer.has_arrived() or movement.why_no_double(now.top, team)
    gaits = [Gait.MOVE] if walks else [Gait.MOVE, Gait.DOUBLE]
    return _best_of([_relocate(scorer, gaits), _dig_in(scorer), _breach(scorer)])


def _best_of(intents: Iterable[Intent | None]) -> Intent | None:
    return max(filter(None, intents), key=lambda intent: intent.gain, default=None)


def _relocate(
    scorer: HexScorer, gaits: Iterable[Gait], steps: int | None = None, least: float = LEAST_GAIN
) -> Intent | None:
    """The best move at any of these gaits, if it gains more than `least`."""
    staying, best = scorer.staying(), None
    for gait in gaits:
        best = scorer.best_move(gait, best.merit if best else staying + least, steps) or best
    if best is None:
        return None
    to = scorer.now.board.hex_at[best.bit]
    return Intent(scorer.team, best.merit - staying, (scorer, best), to)


def _step_down(scorer: HexScorer) -> Intent | None:
    now, team = scorer.now, scorer.team
    reason = transport.why_step_down(now, team)
    scored = reason and scorer.best_move(Gait.STEP_DOWN, -inf)
    if not scored:
        return None
    to = now.board.hex_at[scored.bit]
    hint = Hint(StepDown(team, to), f"{now.name(team)} steps down at {to}: {reason}")
    return Intent(team, now.values.of[team].worth, hint, to)


def _dig_in(scorer: HexScorer) -> Intent | None:
    now, team = scorer.now, scorer.team
    if now.values.runs[team] or movement.why_no_digging(now.top, team):
        return None
    here = scorer.hex_values.at(now.board.index[now.world.where(team)])
    guards = (job := now.job(team)) and job.duty.defends and scorer.has_arrived()
    if not (guards or (here.danger and here.fire)):
        return None
    dug = scorer.staying(now.rules.terrain["entrenchment"].cover) - scorer.staying()
    delay = scorer.staying() - scorer.staying(moved=True)
    chance = now.world.teams[team].quality / 6
    gain = TURNS_IN_A_TRENCH * chance * dug - delay - now.weights.counter_risk * here.counter
    why = "it is where it should be" if guards else "it has a shot from here, and is under fire"
    reason = f"{now.name(team)} digs in: {why}"
    return Intent(team, gain, Hint(DigIn(team), reason))


def _breach(scorer: HexScorer) -> Intent | None:
    """Pioneers clear works that lie on the way to an objective, and make it longer."""
    now, team, job = scorer.now, scorer.team, scorer.now.job(scorer.team)
    top, board = now.top, now.board
    if not (job and top.occupancy.works) or job.duty.defends or works.why_no_clearing(top, team):
        return None
    pace = top.battlefield.pace[now.world.teams[team].kind.moves]
    direct, here = (
        distance_field(pace, job.hexes, top.occupancy.impassable),
        board.index[now.world.where(team)],
    )
    at = min(
        board.hexes(works.hexes_to_clear(top, team)),
        key=lambda at: direct.cost(board.index[at]),
        default=None,
    )
    if not at or not direct.cost(board.index[at]) < direct.cost(here) < scorer.goal.way.cost(here):
        return None
    chance = now.world.teams[team].quality / 6
    reason = f"{now.name(team)} clears the {works.works_in(now.world, at)} at {at}, to open the way"
    return Intent(
        team, chance * now.weights.breach, Hint(Clear(team, at), f"{reason}: {min(1, chance):.0%}")
    )


def _leave(now: Situation, team: TeamId) -> Intent | None:
    top, job = now.top, now.job(team)
    if not (now.values.runs[team] or (job and job.duty is Duty.LEAVE)) or movement.why_no_leaving(
        top, team
    ):
        return None
    points = movement.points_to_edge(top, team, Gait.MOVE)
    exits = movement.exits(top, team, Gait.MOVE) & (job.hexes if job else -1)
    if not (
        exits
        and exits & (reach := movement.reach(top, team, Gait.MOVE, points, round_mines=True)).hexes
    ):
        return None
    if now.doctrine.covered_routes:
        ways = safest_first(reach, points, now.hex_values(team))
        reach = next(way for _, way in ways if way.hexes & exits)
    to = min(now.board.hexes(exits & reach.hexes), key=reach.cost)
    score = 1 if job else now.values.exit_points(team)
    why = f"it counts towards {in_a_sentence(job.name)}" if job else f"its exit is worth {score} VP"
    reason = f"{now.name(team)} leaves the table: {why}"
    order = Leave(team, to, via=_via(now, reach, to))
    return Intent(team, score * now.weights.victory_point, Hint(order, reason))


def _via(now: Situation, reach: Reach | None, to: Hex) -> tuple[Hex, ...]:
    return reach.path(to)[1:-1] if reach and now.doctrine.covered_routes else ()


def _hint(now: Situation, intent: Intent) -> Hint:
    if isinstance(intent.deed, Hint):
        return intent.deed
    scorer, scored = intent.deed
    to, double = now.board.hex_at[scored.bit], scored.gait is Gait.DOUBLE
    order = Move(intent.team, to, double, _via(now, scored.reach, to))
    pace = " At the Double" if double else ""
    return Hint(order, f"Move {now.name(intent.team)}{pace} to {to}, {scorer.why(scored)}")


def free_move(now: Situation, decision: OfferFreeMoves) -> Hint:
    best = None
    for team in now.top.occupancy.teams[now.side]:
        able = team != decision.dodger and not movement.why_no_move(now.top, team, free=True)
        if able and team in now.world.position and affords(now.top, team, 0):
            upkeep = now.budget.price(now.world.points(team)) - now.relief(team)
            least = (best.gain if best else LEAST_GAIN) + upkeep
            scorer = HexScorer(now, team, anchor_of(now, team))
            if intent := _relocate(scorer, [Gait.FREE_MOVE], least=least):
                best = intent._replace(gain=intent.gain - upkeep)
    return _or_decline(now, best, "No team would be better off for a free move")


def dodge_move(now: Situation, decision: OfferDodgeMove) -> Hint:
    team = decision.team
    intent = _relocate(HexScorer(now, team, anchor_of(now, team)), [Gait.DODGE], decision.steps)
    return _or_decline(now, intent, f"{now.name(team)} is best off where it is")


def _or_decline(now: Situation, intent: Intent | None, reason: str) -> Hint:
    return _hint(now, intent) if intent else Hint(Decline(), reason)
