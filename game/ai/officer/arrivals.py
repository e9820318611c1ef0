"""An officer's set-up: who starts, who lies in ambush, and where each team comes on (11)."""

from game.ai.officer.contacts import has_trait
from game.ai.officer.hex_scoring import HexScorer, ScoredHex, leader_hex
from game.ai.officer.situation import Situation
from game.ai.officer.transport import gives_a_lift
from game.ai.player import Hint
from game.battle.decisions import PlaceTeams
from game.battle.handlers.deploying import room_for
from game.battle.orders import BringOn, Decline, HoldBack, Place, SpringAmbush
from game.board.hexes import HexSet
from game.rules.ambush import hiding_places
from game.rules.events import Arrival, Gait
from game.rules.reinforcements import least_reserve, posted, standing_room
from game.world.components import Platoon, Posting, TeamId
from game.world.kinds import Armour, TeamKind, Trait

LEAST_FOR_AN_AMBUSH = 3
"""With fewer platoons to start with, none can be spared to lie in ambush."""
BESIDE_A_LIFT = 3.0
"""The worth of starting next to a vehicle that the team can ride."""


def hold_back(now: Situation) -> Hint:
    """Recce starts the race at once, with one fighting platoon in ambush to back it."""
    platoons = now.world.platoons_of(now.side)
    starting = len(platoons) - least_reserve(now.top, now.side)
    by_need = sorted(platoons, key=lambda key: _need(now, platoons[key]), reverse=True)
    guard = [key for key in by_need if not platoons[key].recce]
    if not now.doctrine.ambushes_recce:
        guard.sort(key=lambda key: not _on_foot(now, platoons[key]))
    first = list(dict.fromkeys([*guard[:1], *by_need]))[:starting]
    ambush = guard[0] if guard and starting >= LEAST_FOR_AN_AMBUSH else None
    reason = "Hold back as few as you may, and start with fast recce and a platoon to stop theirs"
    return Hint(HoldBack(tuple(key for key in platoons if key not in first), ambush), reason)


def _on_foot(now: Situation, platoon: Platoon) -> bool:
    return all(now.world.teams[team].kind.armour is Armour.GROUP for team in platoon.teams)


def _need(now: Situation, platoon: Platoon) -> tuple[bool, float]:
    """Recce by its speed, then the rest by what they can do to recce."""
    kinds = [now.world.teams[team].kind for team in platoon.teams]
    if platoon.recce:
        step = max(now.rules.movement.steps[kind.moves].open for kind in kinds)
        return True, sum(kind.cost for kind in kinds) / step
    slow = any(has_trait(now.top, team, Trait.SET_UP) for team in platoon.teams)
    return False, sum(_power_against_recce(now, kind) for kind in kinds) / (1 + slow)


def _power_against_recce(now: Situation, kind: TeamKind) -> int:
    """Its best weapon's column against light vehicles, times its range."""
    weapons = (now.rules.weapons[key] for key in kind.weapons)
    return max((each.columns.get(Armour.LIGHT, 0) * each.range[1] for each in weapons), default=0)


def bring_on(now: Situation) -> Hint:
    platoons = now.world.platoons
    waiting = [order.platoon for order in now.battle.legal_orders() if isinstance(order, BringOn)]
    key = max(waiting, key=lambda key: _need(now, platoons[key]))
    why = "recce needs time to cross the table" if platoons[key].recce else "it hits hardest"
    return Hint(BringOn(key), f"Bring on {platoons[key].name}: {why}")


def place(now: Situation, decision: PlaceTeams) -> Hint:
    """The command team first, so that the others can gather round it."""
    for team in sorted(decision.teams, key=lambda team: team not in now.world.leader):
        if room := room_for(now.top, decision, team):
            break
    scorer, lifts = HexScorer(now, team), _beside_lifts(now, team)
    ready = decision.arrival is not Arrival.REINFORCEMENT
    candidates = [
        ScoredHex(merit + BESIDE_A_LIFT * (lifts >> index & 1), index, Gait.MOVE, None)
        for merit, index in scorer.weigh(scorer.shortlist(room), Gait.MOVE, ready=ready)
    ]
    candidates.sort(key=lambda scored: scored.merit, reverse=True)
    best = scorer.best(candidates, leader_hex(now, team), 0)
    assert best is not None
    at = now.board.hex_at[best.bit]
    has_a_shot = scorer.hex_values.at[best.bit].fire and not now.values.runs[team]
    why = "where it has a good field of fire" if has_a_shot else scorer.goal.purpose
    return Hint(Place(team, at), f"Place {now.name(team)} at {at}, {why}")


def _beside_lifts(now: Situation, team: TeamId) -> HexSet:
    """The hexes next to friends that this team could carry, or be carried by, and that lack one."""
    board, position = now.board, now.world.position
    partners = [
        friend
        for friend in now.top.occupancy.teams[now.side]
        if friend in position
        and (gives_a_lift(now, friend, team) or gives_a_lift(now, team, friend))
    ]
    return board.around(board.set_of(position[friend] for friend in partners))


def ambush(now: Situation) -> Hint:
    platoon = now.world.platoons[posted(now.top, now.side, Posting.AMBUSH)[0]]
    last_turn = now.rules.mission.ambush_last_turn
    if now.turn >= last_turn:
        return Hint(SpringAmbush(), "Spring the ambush now, or it joins the reserve")
    team = platoon.command_team
    room = hiding_places(now.top, now.side) & standing_room(now.top, team)
    by_hex = now.hex_values(team).at
    seen = now.board.hexes(room & now.threats.overlooked)
    shot = max((by_hex[now.board.index[at]].fire for at in seen), default=0)
    if shot > now.weights.ambush * (1 - now.turn / last_turn):
        return Hint(SpringAmbush(), f"Spring the ambush: {platoon.name} would have a good shot")
    return Hint(Decline(), f"Keep {platoon.name} hidden: it has no good shot yet")
