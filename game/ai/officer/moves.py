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


class Intent(NamedTuple):
    """What one team would do with its move, and what it gains over staying put."""

    team: TeamId
    gain: float
    deed: Hint | tuple[HexScorer, ScoredHex]
    to: Hex | None = None


def move(situation: Situation) -> Hint:
    for teams in _platoons_in_order(situation):
        if intent := _first_to_move(situation, teams):
            return _hint(situation, intent)
    left = situation.action_points
    kept = f": keep {left} AP for shots and counters" if left else ""
    return Hint(EndPhase(), f"No move that is left is worth its risk and its AP{kept}")


def _platoons_in_order(situation: Situation) -> list[Sequence[TeamId]]:
    """Each platoon's teams: recce first, the commander last, starting from the one moving."""
    world = situation.world

    def rank(platoon: Platoon) -> tuple[bool, bool]:
        """Under fog, vehicles wait for what the others find."""
        drives = world.teams[platoon.command_team].kind.armour is not Armour.GROUP
        recce_last = situation.doctrine.recce_last and not world.fog
        return platoon.recce == recce_last, bool(world.fog) and drives

    platoons = sorted(world.platoons_of(situation.side).values(), key=rank)
    in_order: list[Sequence[TeamId]] = [
        sorted(world.present(platoon), key=lambda team: _moving_order(situation, team))
        for platoon in platoons
    ]
    commander = world.companies[situation.side].commander
    in_order.append([commander] if commander and world.on_table(commander) else [])
    ordered = [n for n, teams in enumerate(in_order) if any(world.done(t).ordered for t in teams)]
    start = ordered[-1] if ordered else 0
    return in_order[start:] + in_order[:start]


def _moving_order(situation: Situation, team: TeamId) -> tuple[bool, bool]:
    """The leader goes first; passengers wait until their vehicles have moved."""
    return team in situation.world.aboard, not _leads(situation, team)


def _leads(situation: Situation, team: TeamId) -> bool:
    world = situation.world
    return team in world.leader or world.passenger_of(team) in world.leader


def _first_to_move(situation: Situation, teams: Sequence[TeamId]) -> Intent | None:
    """The next move worth making, if any. Teams in command share one AP, so pool their gains."""
    tabletop, world = situation.tabletop, situation.world
    able = [
        team
        for team in teams
        if not movement.why_no_move(tabletop, team)
        and affords(tabletop, team, movement.move_price(tabletop, team))
    ]
    for team in able:
        if boarding := transport.board(situation, team):
            return Intent(team, 0, boarding)
    together: list[Intent] = []
    anchor = None
    for team in able:
        if not (intent := _intent(situation, team, anchor or anchor_of(situation, team))):
            continue
        price, points = movement.move_price(tabletop, team), world.points(team)
        relief = situation.relief(team) - situation.budget.price(points) if points else 0
        gain = intent.gain + relief
        if gain < situation.weights.least_gain:
            continue
        if price and in_command(tabletop, team):
            together.append(intent._replace(gain=gain))
            if _leads(situation, team) and intent.to:
                anchor = Anchor(intent.to, situation.rules.ranges.command)
            if sum(each.gain for each in together) > situation.budget.price(price):
                return together[0]
        elif not price or gain > situation.budget.price(price):
            return intent
    return None


def _intent(situation: Situation, team: TeamId, anchor: Anchor | None) -> Intent | None:
    if leaving := _leave(situation, team):
        return leaving
    scorer = HexScorer(situation, team, anchor)
    if team in situation.world.aboard:
        return _step_down(scorer)
    walks = scorer.has_arrived() or movement.why_no_double(situation.tabletop, team)
    gaits = [Gait.MOVE] if walks else [Gait.MOVE, Gait.DOUBLE]
    return _best_of([_relocate(scorer, gaits), _dig_in(scorer), _breach(scorer)])


def _best_of(intents: Iterable[Intent | None]) -> Intent | None:
    return max(filter(None, intents), key=lambda intent: intent.gain, default=None)


def _relocate(
    scorer: HexScorer, gaits: Iterable[Gait], steps: int | None = None, least: float | None = None
) -> Intent | None:
    """The best move at any of these gaits, if it gains more than `least`."""
    staying, best = scorer.staying(), None
    least = scorer.situation.weights.least_gain if least is None else least
    for gait in gaits:
        best = scorer.best_move(gait, best.merit if best else staying + least, steps) or best
    if best is None:
        return None
    to = scorer.situation.board.hex_at[best.bit]
    return Intent(scorer.team, best.merit - staying, (scorer, best), to)


def _step_down(scorer: HexScorer) -> Intent | None:
    situation, team = scorer.situation, scorer.team
    reason = transport.why_step_down(situation, team)
    scored = reason and scorer.best_move(Gait.STEP_DOWN, -inf)
    if not scored:
        return None
    to = situation.board.hex_at[scored.bit]
    hint = Hint(StepDown(team, to), f"{situation.name(team)} steps down: {reason}")
    return Intent(team, situation.values.of[team].worth, hint, to)


def _dig_in(scorer: HexScorer) -> Intent | None:
    situation, team = scorer.situation, scorer.team
    if situation.values.runs[team] or movement.why_no_digging(situation.tabletop, team):
        return None
    here = scorer.hex_values.at(situation.board.index[situation.world.where(team)])
    guards = (job := situation.job(team)) and job.duty.defends and scorer.has_arrived()
    if not (guards or (here.danger and here.fire)):
        return None
    dug = scorer.staying(situation.rules.terrain["entrenchment"].cover) - scorer.staying()
    delay = scorer.staying() - scorer.staying(moved=True)
    chance = situation.world.teams[team].quality / 6
    gain = situation.weights.dug_in * chance * dug - delay - situation.countered(here.counter)
    why = "it is where it should be" if guards else "it has a shot from here, and is under fire"
    reason = f"{situation.name(team)} digs in: {why}"
    return Intent(team, gain, Hint(DigIn(team), reason))


def _breach(scorer: HexScorer) -> Intent | None:
    """Pioneers clear works that lie on the way to an objective, and make it longer."""
    situation, team, job = scorer.situation, scorer.team, scorer.situation.job(scorer.team)
    tabletop, world, board = situation.tabletop, situation.world, situation.board
    if not job or job.duty.defends:
        return None
    if not tabletop.occupancy.works or works.why_no_clearing(tabletop, team):
        return None
    pace = tabletop.battlefield.pace[world.teams[team].kind.moves]
    direct = distance_field(pace, job.hexes, tabletop.occupancy.impassable)
    here, hexes = board.index[world.where(team)], board.hexes(works.hexes_to_clear(tabletop, team))
    at = min(hexes, key=lambda at: direct.cost(board.index[at]), default=None)
    if not at or not direct.cost(board.index[at]) < direct.cost(here) < scorer.goal.way.cost(here):
        return None
    chance, obstacle = world.teams[team].quality / 6, works.works_in(world, at)
    reason = f"{situation.name(team)} clears the {obstacle}, to open the way"
    hint = Hint(Clear(team, at), f"{reason}: {min(1, chance):.0%}")
    return Intent(team, chance * situation.weights.breach, hint)


def _leave(situation: Situation, team: TeamId) -> Intent | None:
    tabletop, job = situation.tabletop, situation.job(team)
    leaves = situation.values.runs[team] or (job and job.duty is Duty.LEAVE)
    if not leaves or movement.why_no_leaving(tabletop, team):
        return None
    points = movement.points_to_edge(tabletop, team, Gait.MOVE)
    exits = movement.exits(tabletop, team, Gait.MOVE) & (job.hexes if job else -1)
    if not exits:
        return None
    reach = movement.reach(tabletop, team, Gait.MOVE, points, round_mines=True)
    if not exits & reach.hexes:
        return None
    if situation.doctrine.covered_routes:
        ways = safest_first(reach, points, situation.hex_values(team))
        reach = next(way for _, way in ways if way.hexes & exits)
    to = min(situation.board.hexes(exits & reach.hexes), key=reach.cost)
    score = 1 if job else situation.values.exit_points(team)
    why = f"it counts towards {in_a_sentence(job.name)}" if job else f"its exit is worth {score} VP"
    reason = f"{situation.name(team)} leaves the table: {why}"
    order = Leave(team, to, via=_via(situation, reach, to))
    return Intent(team, score * situation.weights.victory_point, Hint(order, reason))


def _via(situation: Situation, reach: Reach | None, to: Hex) -> tuple[Hex, ...]:
    return reach.path(to)[1:-1] if reach and situation.doctrine.covered_routes else ()


def _hint(situation: Situation, intent: Intent) -> Hint:
    if isinstance(intent.deed, Hint):
        return intent.deed
    scorer, scored = intent.deed
    to, double = situation.board.hex_at[scored.bit], scored.gait is Gait.DOUBLE
    order = Move(intent.team, to, double, _via(situation, scored.reach, to))
    pace = " At the Double" if double else ""
    return Hint(order, f"Move {situation.name(intent.team)}{pace}, {scorer.why(scored)}")


def free_move(situation: Situation, decision: OfferFreeMoves) -> Hint:
    tabletop, best = situation.tabletop, None
    for team in tabletop.occupancy.teams[situation.side]:
        able = team != decision.dodger and not movement.why_no_move(tabletop, team, free=True)
        if able and team in situation.world.position and affords(tabletop, team, 0):
            upkeep = situation.budget.price(situation.world.points(team)) - situation.relief(team)
            least = (best.gain if best else situation.weights.least_gain) + upkeep
            scorer = HexScorer(situation, team, anchor_of(situation, team))
            if intent := _relocate(scorer, [Gait.FREE_MOVE], least=least):
                best = intent._replace(gain=intent.gain - upkeep)
    return _or_decline(situation, best, "No team would be better off for a free move")


def dodge_move(situation: Situation, decision: OfferDodgeMove) -> Hint:
    team = decision.team
    scorer = HexScorer(situation, team, anchor_of(situation, team))
    intent = _relocate(scorer, [Gait.DODGE], decision.steps)
    return _or_decline(situation, intent, f"{situation.name(team)} is best off where it is")


def _or_decline(situation: Situation, intent: Intent | None, reason: str) -> Hint:
    return _hint(situation, intent) if intent else Hint(Decline(), reason)
