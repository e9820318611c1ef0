"""Where each team comes on, and when to spring the ambush (11.2, 11.4)."""

from game.ai.officer.hex_scoring import HexScorer, anchor_of
from game.ai.officer.siting import site
from game.ai.officer.situation import Situation
from game.ai.officer.transport import gives_a_lift
from game.ai.player import Hint
from game.battle.decisions import PlaceTeams
from game.battle.handlers.deploying import room_for
from game.battle.orders import Decline, Place, SpringAmbush
from game.board.hexes import HexSet
from game.rules.ambush import hiding_places
from game.rules.events import Arrival
from game.rules.reinforcements import posted, standing_room
from game.world.components import Posting, TeamId

BESIDE_A_LIFT = 3.0
"""The worth of starting next to a vehicle that the team can ride."""


def place(situation: Situation, decision: PlaceTeams) -> Hint:
    """Place the next team, the command team first so that the others can gather round it."""
    for team in sorted(decision.teams, key=lambda team: team not in situation.world.leader):
        if room := room_for(situation.tabletop, decision, team):
            break
    if decision.arrival is Arrival.SET_UP and (job := situation.job(team)) and job.duty.defends:
        return site(situation, team, job, room)
    scorer = HexScorer(situation, team, anchor_of(situation, team))
    ready = decision.arrival is not Arrival.REINFORCEMENT
    best = scorer.best_place(room, ready)
    if lifts := room & _beside_lifts(situation, team):
        beside = scorer.best_place(lifts, ready)
        best = beside if beside.merit + BESIDE_A_LIFT > best.merit else best
    at = situation.board.hex_at[best.bit]
    has_a_shot = scorer.hex_values.at(best.bit).fire and not situation.values.runs[team]
    why = "where it has a good field of fire" if has_a_shot else scorer.goal.purpose
    return Hint(Place(team, at), f"Place {situation.name(team)} here, {why}")


def _beside_lifts(situation: Situation, team: TeamId) -> HexSet:
    """The hexes next to friends that this team could carry, or be carried by."""
    board, position = situation.board, situation.world.position
    partners = [
        friend
        for friend in situation.tabletop.occupancy.teams[situation.side]
        if friend in position
        and (gives_a_lift(situation, friend, team) or gives_a_lift(situation, team, friend))
    ]
    return board.around(board.set_of(position[friend] for friend in partners))


def ambush(situation: Situation) -> Hint:
    tabletop, side = situation.tabletop, situation.side
    platoon = situation.world.platoons[posted(tabletop, side, Posting.AMBUSH)[0]]
    last_turn = situation.rules.mission.ambush_last_turn
    if situation.turn >= last_turn:
        return Hint(SpringAmbush(), "Spring the ambush now, or it joins the reserve")
    team = platoon.command_team
    room = hiding_places(tabletop, side) & standing_room(tabletop, team)
    by_hex = situation.hex_values(team).at
    seen = situation.board.hexes(room & situation.threats.overlooked)
    shot = max((by_hex(situation.board.index[at]).fire for at in seen), default=0)
    if shot > situation.weights.ambush * (1 - situation.turn / last_turn):
        return Hint(SpringAmbush(), f"Spring the ambush: {platoon.name} would have a good shot")
    return Hint(Decline(), f"Keep {platoon.name} hidden: it has no good shot yet")
