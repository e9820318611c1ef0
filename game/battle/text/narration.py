"""Each event in a player's words, for the log. It reads the event, and works no rule out again."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from game.battle.text.formatting import (
    cell_meaning,
    cell_text,
    check_name,
    column_sum,
    counted,
    side_names,
    signed,
    skill_sum,
    team_name,
    terms,
    unbroken,
)
from game.battle.text.terms import EXIT_REASONS, TERM_NAMES
from game.rules import events as ev
from game.rules.skill_check import Check
from game.world.components import Ending, Fate, Side, State, TeamId
from game.world.store import World

E = TypeVar("E", bound=ev.Event)


class Words(NamedTuple):
    side: Side
    headline: str
    outcome: str = ""
    sum: str = ""
    """The whole working, with each modifier by name."""
    rule: str = ""


_NARRATORS: dict[type[ev.Event], Callable[[World, Any], Words | None]] = {}


def narrate(world: World, event: ev.AnyEvent) -> Words | None:
    """None for mere book-keeping."""
    narrator = _NARRATORS.get(type(event))
    return narrator(world, event) if narrator else None


def _narrates(narrator: Callable[[World, E], Words | None]) -> Callable[[World, E], Words | None]:
    _NARRATORS[narrator.__annotations__["event"]] = narrator
    return narrator


def _of(
    world: World, team: TeamId, does: str, outcome: str = "", sum: str = "", rule: str = ""
) -> Words:
    return Words(world.teams[team].side, f"{team_name(world, team)} {does}", outcome, sum, rule)


_CONTESTS = {
    ev.Contest.EDGE: "Roll-off for the choice of edge",
    ev.Contest.PLACING: "Roll-off: the lower places first",
    ev.Contest.INITIATIVE: "Roll-off for the initiative",
}


@_narrates
def _rolled_off(world: World, event: ev.RolledOff) -> Words:
    rolls = (
        f"{name} {unbroken(f'rolls {die}')}"
        + (f" {signed(bonus)} for placing last" if bonus else "")
        for name, die, bonus in zip(side_names(world), event.dice, event.bonus, strict=True)
    )
    higher = event.higher
    low, high = sorted(map(sum, zip(event.dice, event.bonus, strict=True)))
    verdict = "roll again" if higher is None else side_names(world)[higher]
    outcome = f"{high} against {low}: {verdict}"
    return Words(higher or 0, _CONTESTS[event.contest], outcome, " · ".join(rolls), "11.1")


@_narrates
def _edge_chosen(world: World, event: ev.EdgeChosen) -> Words:
    name = side_names(world)[event.side]
    return Words(event.side, f"{name} takes the {event.edge} edge", rule="11.1")


@_narrates
def _held_back(world: World, event: ev.HeldBack) -> Words:
    ambush = f"{world.platoons[event.ambush].name} in ambush" if event.ambush else "no ambush"
    held = ", ".join(world.platoons[key].name for key in event.reserve)
    headline = f"{counted(len(event.reserve), 'platoon')} held in reserve"
    return Words(event.side, headline, ambush, held, "11.1")


@_narrates
def _reinforcements(world: World, event: ev.ReinforcementsRolled) -> Words:
    outcome = (
        f"{counted(event.arriving, 'platoon')} to come on" if event.arriving else "none arrive"
    )
    working = f"rolls {', '.join(map(str, event.dice))} · each {event.needed} or more brings one"
    return Words(event.side, "Reinforcements", outcome, working, "11.3")


@_narrates
def _area(world: World, event: ev.AreaRolled) -> Words:
    outcome = f"area {event.area}" if event.area else "no room: it stays in reserve"
    moved_on = f"no room in area {event.dice[0]}" if event.area != event.dice[0] else ""
    return Words(
        event.side, f"{world.platoons[event.platoon].name}: arrival", outcome, moved_on, "11.2"
    )


@_narrates
def _ambush_sprung(world: World, event: ev.AmbushSprung) -> Words:
    platoon = world.platoons[event.platoon]
    return Words(platoon.side, f"Ambush: {platoon.name}", rule="11.4")


@_narrates
def _ambush_lapsed(world: World, event: ev.AmbushLapsed) -> Words:
    platoon = world.platoons[event.platoon]
    return Words(
        platoon.side, "The ambush lapses", f"{platoon.name} joins the reserve", rule="11.4"
    )


@_narrates
def _turn_began(world: World, event: ev.TurnBegan) -> Words:
    return Words(event.side, f"Turn {event.turn} · {side_names(world)[event.side]}", rule="3.1")


@_narrates
def _action_points(world: World, event: ev.ActionPointsRolled) -> Words:
    working = " · ".join([f"rolls {event.dice[0]}", *terms(event.modifiers)]) + f" → {event.total}"
    return Words(event.side, "Action points", f"{event.total} AP", working, "3.2")


@_narrates
def _paid(world: World, event: ev.Paid) -> Words | None:
    does = f"pays off {counted(event.points, 'point')}"
    return _of(world, event.team, does, f"{event.points} AP", rule="3.4") if event.points else None


@_narrates
def _acted(world: World, event: ev.Acted) -> Words | None:
    return _of(world, event.team, "dodges", rule="8.6") if event.deed is ev.Deed.DODGE else None


_GAITS = {
    ev.Gait.MOVE: ("moves", "4.1"),
    ev.Gait.DOUBLE: ("moves At the Double", "4.4"),
    ev.Gait.CHARGE: ("charges", "9.1"),
    ev.Gait.FREE_MOVE: ("makes a free move", "8.4"),
    ev.Gait.DODGE: ("dodges away", "8.6"),
    ev.Gait.STEP_DOWN: ("steps down", "4.6"),
    ev.Gait.FALL_BACK: ("falls back", "7.5"),
    ev.Gait.DRIVEN: ("is driven back", "8.7"),
    ev.Gait.STAGGER: ("stumbles", "8.5"),
    ev.Gait.LEAVE_FIRE: ("flees the fire", "6.5"),
    ev.Gait.PUT_DOWN: ("is put down", "4.6"),
}


@_narrates
def _moved(world: World, event: ev.Moved) -> Words | None:
    (does, rule), steps = _GAITS[event.gait], len(event.path) - 1
    far = counted(steps, "hex", "hexes")
    return _of(world, event.team, does, far, rule=rule) if steps else None


@_narrates
def _stopped(world: World, event: ev.MoveStopped) -> Words:
    return _of(world, event.team, "is stopped", rule="3.5")


@_narrates
def _dig_in(world: World, event: ev.DigInRolled) -> Words:
    working = f"rolls {event.dice[0]} against Q{event.quality}"
    return _of(world, event.team, "digs", "dug in" if event.passed else "not yet", working, "4.5")


@_narrates
def _boarded(world: World, event: ev.Boarded) -> Words:
    return _of(world, event.team, f"boards {team_name(world, event.vehicle)}", rule="4.6")


@_narrates
def _left(world: World, event: ev.Left) -> Words:
    how = "At the Double" if event.fate is Fate.LEFT_AT_THE_DOUBLE else ""
    return _of(world, event.team, "leaves the table", how, rule="11.6")


def _with(world: World, weapon: str | None, spotter: TeamId | None) -> str:
    spotted = f", spotted by {team_name(world, spotter)}" if spotter else ""
    return f"{weapon.replace('_', ' ')}{spotted}: " if weapon else ""


@_narrates
def _fired(world: World, event: ev.FiredForEffect) -> Words:
    does = (
        f"{'fires defensively' if event.defensive else 'fires'} at {team_name(world, event.target)}"
    )
    working = _with(world, event.weapon, event.spotter) + column_sum(
        event.base, event.shifts, event.column
    )
    outcome = "off the table: no effect"
    if event.dice:
        outcome = f"column {event.column}, rolls {sum(event.dice)}: {cell_meaning(event.cell)}"
        working += f" · cell {cell_text(event.cell)}"
    return _of(world, event.team, does, outcome, working, "6.6" if event.defensive else "6.2")


_ATTACKS = {
    ev.Attack.SUPPRESS: ("suppresses", "8.3"),
    ev.Attack.HEAVY_FIRE: ("pours fire on", "8.3"),
    ev.Attack.DRIVE: ("drives", "8.7"),
    ev.Attack.COUNTER_FIRE: ("counter-fires at", "8.5"),
    ev.Attack.MELEE: ("fights", "9.2"),
}


@_narrates
def _skill_checked(world: World, event: ev.SkillChecked) -> Words:
    (does, rule), rolled, by = _ATTACKS[event.attack], sum(event.dice[:2]), event.modifier.total
    verdict = check_name(event.check)
    if event.check in (Check.CRITICAL_SUCCESS, Check.CRITICAL_FAILURE):
        verdict += " (a double)"
    outcome = f"{rolled} {signed(by)} = {rolled + by}: {verdict}".replace("= -", "= −")
    if event.attack is ev.Attack.COUNTER_FIRE:
        outcome = f"the mover {'gets by' if event.check.succeeded else 'is stopped'}, {outcome}"
    working = _with(world, event.weapon, event.spotter) + skill_sum(event.modifier)
    if len(event.dice) > 2:
        working += f" · ROGUE die {event.dice[2]}"
    return _of(
        world, event.team, f"{does} {team_name(world, event.target)}", outcome, working, rule
    )


@_narrates
def _fx(world: World, event: ev.FxRolled) -> Words:
    working = f"half of {event.dice[0]}, rounded up"
    return Words(event.side, "FX roll: how far", counted(event.steps, "step"), working, "8.1")


@_narrates
def _staggered(world: World, event: ev.Staggered) -> Words:
    outcome = "it stumbles where the die points" if event.into else "no room where the die points"
    return _of(world, event.team, "is staggered", outcome, rule="8.5")


@_narrates
def _free_moves(world: World, event: ev.FreeMovesGranted) -> Words:
    name = side_names(world)[event.side]
    return Words(event.side, f"{name} gets {counted(event.count, 'free move')}", rule="8.4")


@_narrates
def _caught_fire(world: World, event: ev.CaughtFire) -> Words:
    return Words(world.side, "The hex catches fire", rule="6.5")


@_narrates
def _located(world: World, event: ev.Located) -> Words:
    return _of(world, event.team, "is located", rule="11.5")


def _trial(
    world: World, event: ev.QualityRoll, what: str, passed: str, failed: str, rule: str
) -> Words:
    total = sum(event.dice) + sum(modifier.value for modifier in event.modifiers)
    against = f"{total} against Q{event.quality}".replace("-", "−")
    if not event.passed and total <= event.quality:
        against = "a 6 always fails"
    working = " · ".join([f"rolls {sum(event.dice)}", *terms(event.modifiers)]) + f" → {against}"
    by = total - sum(event.dice)
    shown = f"{sum(event.dice)} {signed(by)} = {against}" if by and "Q" in against else against
    outcome = f"{shown}: {passed if event.passed else failed}"
    headline = f"{what}: {team_name(world, event.team)}"
    return Words(event.side, headline, outcome, working if event.modifiers else "", rule)


@_narrates
def _suppression_rolled(world: World, event: ev.SuppressionRolled) -> Words:
    if event.cause is ev.Cause.NEIGHBOUR:
        return _trial(world, event, "Neighbour's roll", "holds", "shaken", "7.6")
    return _trial(world, event, "Suppression roll", "holds", "suppressed", "7.1")


@_narrates
def _quality_checked(world: World, event: ev.QualityChecked) -> Words:
    at_stake = event.points >= event.quality and world.state_of(event.team) is not State.RETREATING
    return _trial(
        world,
        event,
        "Quality check",
        "passed, so only pinned" if at_stake else "passed",
        "failed",
        "7.3",
    )


@_narrates
def _rallied(world: World, event: ev.RallyRolled) -> Words:
    return _trial(world, event, "Rally", "rallies", "no change", "7.7")


@_narrates
def _platoon_morale(world: World, event: ev.PlatoonMoraleRolled) -> Words:
    words = _trial(world, event, "", "holds", "routs", "10.1")
    return words._replace(headline=f"Platoon morale: {world.platoons[event.platoon].name}")


@_narrates
def _company_morale(world: World, event: ev.CompanyMoraleRolled) -> Words:
    headline = f"Company morale: {side_names(world)[event.side]}"
    if not event.dice:
        return Words(event.side, headline, "its commander is lost: it breaks", rule="10.2")
    return _trial(world, event, "", "holds", "breaks", "10.2")._replace(headline=headline)


@_narrates
def _points_taken(world: World, event: ev.PointsTaken) -> Words:
    does = "jams, and takes" if event.cause is ev.Cause.JAM else "takes"
    does += f" {counted(event.points, 'point')}"
    return _of(world, event.team, does, f"{event.total} on its red baby die", rule="7.2")


@_narrates
def _state_changed(world: World, event: ev.StateChanged) -> Words:
    does = {State.STEADY: "is steady", State.PINNED: "is pinned", State.RETREATING: "retreats"}
    why = "it has stopped retreating" if event.was is State.RETREATING else ""
    why = "cut off, so it can't retreat" if event.cut_off else why
    return _of(world, event.team, does[event.state], why, rule="7.5")


@_narrates
def _lost(world: World, event: ev.Lost) -> Words:
    if event.fate is Fate.ELIMINATED:
        return _of(world, event.team, "is eliminated", rule="7.6")
    return _of(
        world, event.team, "routs" if event.fate is Fate.ROUTED else "surrenders", rule="7.5"
    )


@_narrates
def _leader_replaced(world: World, event: ev.LeaderReplaced) -> Words:
    return _of(
        world, event.team, "takes command", f"as leader {signed(event.modifier)}", rule="2.4"
    )


@_narrates
def _recce_scored(world: World, event: ev.RecceScored) -> Words:
    who = world.platoons[event.platoon].name if event.platoon else "The commander"
    short = f"worth {event.earned}, but the pool runs dry" if event.points < event.earned else ""
    return Words(
        event.side, f"{who} scores {event.points}", EXIT_REASONS[event.grade], short, "11.6"
    )


_ENDINGS = {
    Ending.RECCE: "The recce has got through",
    Ending.MORALE: "A company has broken",
    Ending.DESTROYED: "A company is destroyed",
    Ending.TURN_LIMIT: "Time has run out",
}


@_narrates
def _ended(world: World, event: ev.BattleEnded) -> Words:
    result = event.result
    score = " · ".join(
        f"{its.name} {n}" for its, n in zip(world.companies, result.score, strict=True)
    )
    working = " · ".join(f"{signed(term.value)} {TERM_NAMES[term.term]}" for term in result.terms)
    return Words(result.winner or 0, _ENDINGS[result.ending], score, working, "11.7")
