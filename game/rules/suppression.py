"""The suppression system: rolls, baby dice, quality checks and the states that follow (7)."""

from fractions import Fraction

from game.rules.command import leader_modifier
from game.rules.events import (
    Cause,
    PointsTaken,
    QualityChecked,
    RallyRolled,
    StateChanged,
    SuppressionRolled,
)
from game.rules.forced_moves import cut_off, fall_back, put_down
from game.rules.losses import rout
from game.rules.tabletop import Tabletop
from game.world.components import Side, State, TeamId
from game.world.terms import Modifier, Term, nonzero


def within_quality(die: int, modifiers: tuple[Modifier, ...], quality: int) -> bool:
    return die + sum(modifier.value for modifier in modifiers) <= quality


def suppression_roll(top: Tabletop, team: TeamId, modifier: int, cause: Cause) -> None:
    """7.1: above Q, the team takes a point."""
    listed, die = top.world.teams[team], top.dice.roll("the suppression roll")
    modifiers = nonzero((Term.CELL, modifier), (Term.LEADER, leader_modifier(top, team)))
    passed = within_quality(die, modifiers, listed.quality)
    top.emit(SuppressionRolled(listed.side, (die,), team, modifiers, listed.quality, passed, cause))
    if not passed:
        take_points(top, team, 1, cause)


def take_points(top: Tabletop, team: TeamId, points: int, cause: Cause) -> None:
    """7.4: add them all to the baby die, then use the first line that fits."""
    world = top.world
    quality, total = world.teams[team].quality, world.points(team) + points
    total = min(total, top.rules.suppression.most_points)
    top.emit(PointsTaken(team, points, total, cause))
    if world.state.get(team) is State.RETREATING:
        if not _quality_check(top, team):
            rout(top, team)
    elif total >= quality:
        if _quality_check(top, team):
            _pin(top, team)
        else:
            _retreat(top, team)
    elif 2 * total >= quality and not _quality_check(top, team):
        _pin(top, team)


def _quality_check(top: Tabletop, team: TeamId) -> bool:
    """7.3."""
    listed, points = top.world.teams[team], top.world.points(team)
    die, modifiers = (
        top.dice.roll("the quality check"),
        nonzero((Term.POINTS_LESS_Q, points - listed.quality)),
    )
    always_fails = die == 6 and top.rules.suppression.six_always_fails
    passed = within_quality(die, modifiers, listed.quality) and not always_fails
    top.emit(QualityChecked(listed.side, (die,), team, modifiers, listed.quality, passed, points))
    return passed


def _pin(top: Tabletop, team: TeamId) -> None:
    if team not in top.world.state:
        put_down(top, team)
        top.emit(StateChanged(team, State.STEADY, State.PINNED))


def _retreat(top: Tabletop, team: TeamId) -> None:
    """Start to retreat, or go on with it. A team that is cut off is pinned instead (7.5)."""
    was = top.world.state_of(team)
    put_down(top, team)
    if cut_off(top, team):
        top.emit(StateChanged(team, was, State.PINNED, cut_off=True))
        return
    if was is not State.RETREATING:
        top.emit(StateChanged(team, was, State.RETREATING))
    fall_back(top, team)


def settle(top: Tabletop) -> None:
    """What follows losses (7.6): neighbours' rolls, those that they cause, then passengers."""
    points = top.rules.suppression.passenger_points
    while top.shaken or top.stranded:
        if top.shaken:
            if top.world.on_table(team := top.shaken.pop(0)):
                suppression_roll(top, team, 0, Cause.NEIGHBOUR)
        elif top.world.on_table(team := top.stranded.pop(0)) and points:
            take_points(top, team, points, Cause.VEHICLE_LOST)


def keep_retreating(top: Tabletop, side: Side) -> None:
    """At the start of its Movement phase, a side's retreating teams fall back."""
    for team in top.occupancy.teams[side]:
        if top.world.state.get(team) is State.RETREATING:
            _retreat(top, team)


def _rally_modifiers(top: Tabletop, team: TeamId, points: int) -> tuple[Modifier, ...]:
    return nonzero((Term.POINTS, points), (Term.LEADER, leader_modifier(top, team)))


def chance_to_rally(top: Tabletop, team: TeamId, paid_off: int = 0) -> Fraction:
    modifiers = _rally_modifiers(top, team, top.world.points(team) - paid_off)
    quality = top.world.teams[team].quality
    return Fraction(sum(within_quality(die, modifiers, quality) for die in range(1, 7)), 6)


def rally(top: Tabletop, side: Side) -> None:
    """7.7."""
    world = top.world
    for team in top.occupancy.teams[side]:
        if (was := world.state.get(team)) is None:
            continue
        die, quality = top.dice.roll("the rally"), world.teams[team].quality
        modifiers = _rally_modifiers(top, team, world.points(team))
        passed = within_quality(die, modifiers, quality)
        top.emit(RallyRolled(side, (die,), team, modifiers, quality, passed))
        if passed:
            better = State.PINNED if was is State.RETREATING else State.STEADY
            top.emit(StateChanged(team, was, better))
