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


def suppression_roll(tabletop: Tabletop, team: TeamId, modifier: int, cause: Cause) -> None:
    """Roll a die for a team, which takes a point if the total is above its Q (7.1)."""
    listed, die = tabletop.world.teams[team], tabletop.dice.roll("the suppression roll")
    modifiers = nonzero((Term.CELL, modifier), (Term.LEADER, leader_modifier(tabletop, team)))
    side, quality = listed.side, listed.quality
    passed = within_quality(die, modifiers, quality)
    tabletop.emit(SuppressionRolled(side, (die,), team, modifiers, quality, passed, cause))
    if not passed:
        take_points(tabletop, team, 1, cause)


def take_points(tabletop: Tabletop, team: TeamId, points: int, cause: Cause) -> None:
    """Add points to a team's baby die, then apply the first line of 7.4 that fits."""
    world = tabletop.world
    quality, total = world.teams[team].quality, world.points(team) + points
    total = min(total, tabletop.rules.suppression.most_points)
    tabletop.emit(PointsTaken(team, points, total, cause))
    if world.state.get(team) is State.RETREATING:
        if not _quality_check(tabletop, team):
            rout(tabletop, team)
    elif total >= quality:
        if _quality_check(tabletop, team):
            _pin(tabletop, team)
        else:
            _retreat(tabletop, team)
    elif 2 * total >= quality and not _quality_check(tabletop, team):
        _pin(tabletop, team)


def _quality_check(tabletop: Tabletop, team: TeamId) -> bool:
    """Roll a team's quality check, and return whether it passes (7.3)."""
    listed, points = tabletop.world.teams[team], tabletop.world.points(team)
    die, quality = tabletop.dice.roll("the quality check"), listed.quality
    modifiers = nonzero((Term.POINTS_LESS_Q, points - quality))
    always_fails = die == 6 and tabletop.rules.suppression.six_always_fails
    passed = within_quality(die, modifiers, quality) and not always_fails
    tabletop.emit(QualityChecked(listed.side, (die,), team, modifiers, quality, passed, points))
    return passed


def _pin(tabletop: Tabletop, team: TeamId) -> None:
    if team not in tabletop.world.state:
        put_down(tabletop, team)
        tabletop.emit(StateChanged(team, State.STEADY, State.PINNED))


def _retreat(tabletop: Tabletop, team: TeamId) -> None:
    """Start to retreat, or go on with it. A team that is cut off is pinned instead (7.5)."""
    was = tabletop.world.state_of(team)
    put_down(tabletop, team)
    if cut_off(tabletop, team):
        tabletop.emit(StateChanged(team, was, State.PINNED, cut_off=True))
        return
    if was is not State.RETREATING:
        tabletop.emit(StateChanged(team, was, State.RETREATING))
    fall_back(tabletop, team)


def settle(tabletop: Tabletop) -> None:
    """What follows losses (7.6): neighbours' rolls, those that they cause, then passengers."""
    points = tabletop.rules.suppression.passenger_points
    while tabletop.shaken or tabletop.stranded:
        if tabletop.shaken:
            if tabletop.world.on_table(team := tabletop.shaken.pop(0)):
                suppression_roll(tabletop, team, 0, Cause.NEIGHBOUR)
        elif tabletop.world.on_table(team := tabletop.stranded.pop(0)) and points:
            take_points(tabletop, team, points, Cause.VEHICLE_LOST)


def keep_retreating(tabletop: Tabletop, side: Side) -> None:
    """At the start of its Movement phase, a side's retreating teams fall back."""
    for team in tabletop.occupancy.teams[side]:
        if tabletop.world.state.get(team) is State.RETREATING:
            _retreat(tabletop, team)


def _rally_modifiers(tabletop: Tabletop, team: TeamId, points: int) -> tuple[Modifier, ...]:
    return nonzero((Term.POINTS, points), (Term.LEADER, leader_modifier(tabletop, team)))


def chance_to_rally(tabletop: Tabletop, team: TeamId, paid_off: int = 0) -> Fraction:
    modifiers = _rally_modifiers(tabletop, team, tabletop.world.points(team) - paid_off)
    quality = tabletop.world.teams[team].quality
    return Fraction(sum(within_quality(die, modifiers, quality) for die in range(1, 7)), 6)


def rally(tabletop: Tabletop, side: Side) -> None:
    """Roll to rally each of a side's pinned and retreating teams (7.7)."""
    world = tabletop.world
    for team in tabletop.occupancy.teams[side]:
        if (was := world.state.get(team)) is None:
            continue
        die, quality = tabletop.dice.roll("the rally"), world.teams[team].quality
        modifiers = _rally_modifiers(tabletop, team, world.points(team))
        passed = within_quality(die, modifiers, quality)
        tabletop.emit(RallyRolled(side, (die,), team, modifiers, quality, passed))
        if passed:
            better = State.PINNED if was is State.RETREATING else State.STEADY
            tabletop.emit(StateChanged(team, was, better))
