"""The chance of winning from a position: a logistic sum of a few features, fitted to simulations.

It is the umpire's view, for battles that are over. No AI plays by it.
"""

from functools import cache
from math import exp, log
from typing import NamedTuple

import tomli

from game.board.hexes import Hex
from game.files.folders import shipped
from game.rules.missions import mission_of
from game.rules.missions.mission import ObjectiveState
from game.rules.missions.objectives import can_claim, claimants
from game.rules.morale import chance_to_break, losses_and_limit
from game.rules.tabletop import Tabletop
from game.world.components import SIDES, Ending, Side, State, TeamId

BODY = 6
"""What is added to a team's price to give its strength."""
FIT = {State.STEADY: 1.0, State.PINNED: 0.7, State.RETREATING: 0.35}
A_POINT, IN_RESERVE = 0.05, 0.7
"""What each suppression point takes from a team's strength; and what is left of it in reserve."""
NEAR = 4
"""A team this many hexes from an objective counts for half there."""


class Features(NamedTuple):
    """One side's features. The model is given the first side's less the second's."""

    strength: float
    """The logarithm of the strength that the side has left."""
    spent: float
    """The share of its strength that it has lost."""
    morale: float
    """How far it is towards heavy losses, squared."""
    breaks: float
    score: float
    """Its share of the points, if the battle ended with this turn."""
    ahead: float
    promise: float
    """The share of the points that its teams are placed to win."""
    to_play: float


def chance_of_winning(tabletop: Tabletop) -> float:
    """The first side's chance of winning, with a draw counting half."""
    if result := tabletop.world.result:
        return 0.5 if result.winner is None else 1.0 - result.winner
    odds = sum(a * b for a, b in zip(_weights(kind_of(tabletop)), terms(tabletop), strict=True))
    return 1 / (1 + exp(-max(-30, min(30, odds))))


def kind_of(tabletop: Tabletop) -> str:
    """The table of `assets/chances.toml` that is for this battle."""
    return mission_of(tabletop.world).wording.key


@cache
def _weights(kind: str) -> list[float]:
    table = tomli.loads(shipped("assets", "chances.toml").read_text("utf-8"))[kind]
    return [table[name][when] for when in range(3) for name in Features._fields]


def terms(tabletop: Tabletop) -> list[float]:
    """Each feature three times: early in the battle, late, and as the last turn runs out."""
    world, mission = tabletop.world, mission_of(tabletop.world)
    played = sum(company.turn for company in world.companies)
    turns = 2 * mission.turn_limit(tabletop)
    late, last = min(1, played / turns) ** 2, 1 / (1 + max(0, turns - played))
    strengths = {team: _strength(tabletop, team) for team in world.teams if team not in world.fate}
    score = _score(tabletop)
    first, second = (_features(tabletop, side, strengths, score) for side in SIDES)
    leads = [ours - theirs for ours, theirs in zip(first, second, strict=True)]
    return [lead * share for share in (1 - late, late, last) for lead in leads]


def _strength(tabletop: Tabletop, team: TeamId) -> float:
    world = tabletop.world
    fit = FIT[world.state_of(team)] * max(0.5, 1 - A_POINT * world.points(team))
    return (world.teams[team].kind.cost + BODY) * (fit if world.on_table(team) else IN_RESERVE)


def _score(tabletop: Tabletop) -> list[int]:
    """The score if the battle ended with this turn, with ground going to whoever claims it."""
    mission = mission_of(tabletop.world)
    score = list(mission.result(tabletop, Ending.TURN_LIMIT).score)
    for state in mission.objectives(tabletop):
        claiming = claimants(tabletop, state.open_ground) if state.open_ground else []
        if len(sides := {tabletop.world.teams[team].side for team in claiming}) == 1:
            score[sides.pop()] += state.objective.points
            if state.owner is not None:
                score[state.owner] -= state.objective.points
    return score


def _features(
    tabletop: Tabletop, side: Side, strengths: dict[TeamId, float], score: list[int]
) -> Features:
    world, mission = tabletop.world, mission_of(tabletop.world)
    ours, points = world.teams_of(side), max(1, mission.all_points(tabletop.rules))
    prices = {team: world.teams[team].kind.cost + BODY for team in ours}
    left = sum(strengths.get(team, 0) for team in ours)
    gone = sum(prices[team] for team in ours if team in world.fate and not world.destroyed(team))
    lost, limit = losses_and_limit(tabletop, side)
    promise = sum(
        state.objective.points * _prospect(tabletop, side, state, strengths)
        for state in mission.objectives(tabletop)
    )
    return Features(
        strength=log(BODY + left + gone),
        spent=1 - (left + gone) / max(1, sum(prices.values())),
        morale=min(1.2, lost / limit) ** 2,
        breaks=float(chance_to_break(tabletop, side)),
        score=score[side] / points,
        ahead=score[side] > score[1 - side],
        promise=(promise + _recce_promise(tabletop, side)) / points,
        to_play=world.side == side,
    )


def _prospect(
    tabletop: Tabletop, side: Side, state: ObjectiveState, strengths: dict[TeamId, float]
) -> float:
    """Roughly, the share of an objective that is this side's to come."""
    objective = state.objective
    if state.settled:
        return state.owner == side
    if objective.ground:
        ours, theirs = (
            _near(tabletop, each, objective.ground, strengths) for each in (side, 1 - side)
        )
        return ours / (ours + theirs)
    done: float = state.done
    if objective.way_out and objective.seeker is not None:
        teams = (team for team in tabletop.world.teams_of(objective.seeker) if team in strengths)
        ways = sorted((_way_out(tabletop, team) for team in teams), reverse=True)
        done += sum(ways[: state.needed - state.done])
    share = (done / max(1, state.needed)) ** 2
    return share if objective.seeker == side else 1 - share


def _near(tabletop: Tabletop, side: Side, at: Hex, strengths: dict[TeamId, float]) -> float:
    world = tabletop.world
    return 1 + sum(
        strengths[team] / (1 + (tabletop.board.distance(world.where(team), at) / NEAR) ** 2)
        for team in tabletop.occupancy.teams[side]
        if can_claim(world, team)
    )


def _way_out(tabletop: Tabletop, team: TeamId) -> float:
    """How well placed a team is to leave by the enemy's edge, from 0 to 1."""
    world, listed = tabletop.world, tabletop.world.teams[team]
    if not world.on_table(team):
        return 0.2
    carrier, movement = world.teams[world.aboard.get(team, team)], tabletop.rules.movement
    hexes = tabletop.home(1 - listed.side).depth[world.where(team)]
    moves = hexes * movement.steps[carrier.kind.moves].open / max(1, movement.points)
    return FIT[world.state_of(team)] / (1 + moves / 3)


def _recce_promise(tabletop: Tabletop, side: Side) -> float:
    world, promise = tabletop.world, 0.0
    for platoon in world.platoons_of(side).values():
        if platoon.recce and (left := [team for team in platoon.teams if team not in world.fate]):
            way = sum(_way_out(tabletop, team) for team in left) / len(left)
            promise += way * mission_of(world).exit_score(tabletop, left[0])
    return promise
