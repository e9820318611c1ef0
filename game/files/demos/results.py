"""What a step led to, in the terms of an expected result, and how the two differ."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from game.battle.orders import AnyOrder
from game.battle.record.journal import dice_thrown
from game.board.hexes import Hex, reading_order
from game.files.demos.demo import Condition, DemoStep, Expected, TeamResult
from game.rules.events import (
    AnyEvent,
    AreaFired,
    AreaRolled,
    ClearingRolled,
    DigInRolled,
    FiredForEffect,
    QualityRoll,
    Shelled,
    SkillChecked,
)
from game.world.components import Feature, TeamId
from game.world.store import World


def observe(world: World, events: Sequence[AnyEvent]) -> Expected:
    """Everything that could be expected of a step with these events, which ended in this world."""
    shots = [event for event in events if isinstance(event, FiredForEffect | Shelled)]
    checks = [event for event in events if isinstance(event, SkillChecked | AreaFired)]
    trial_kinds = (QualityRoll, DigInRolled, ClearingRolled)
    trials = [event for event in events if isinstance(event, trial_kinds)]
    first, second = world.companies
    return Expected(
        shifts=tuple(sum(shift.value for shift in shot.shifts) for shot in shots),
        columns=tuple(shot.column for shot in shots),
        cells=tuple(shot.cell for shot in shots),
        modifiers=tuple(check.modifier.total for check in checks),
        checks=tuple(check.check for check in checks),
        rolls=tuple("passed" if trial.passed else "failed" for trial in trials),
        areas=tuple(event.area or 0 for event in events if isinstance(event, AreaRolled)),
        teams={team: _team(world, team) for team in world.teams},
        burning=world.burning,
        dug_in=world.dug_in,
        smoke=world.features.get(Feature.SMOKE, ()),
        wire=world.features.get(Feature.WIRE, ()),
        mines=world.mines,
        action_points=(first.action_points, second.action_points),
        recce_points=(first.recce_points, second.recce_points),
        side=world.side,
        phase=world.phase,
        ending=world.result.ending if world.result else None,
        score=world.result.score if world.result else None,
    )


def _team(world: World, team: TeamId) -> TeamResult:
    state = world.state_of(team) if world.on_table(team) else world.fate.get(team, "waiting")
    return TeamResult(
        Condition(state),
        world.points(team),
        world.position.get(team),
        world.aboard.get(team),
        team in world.located,
        team in world.knowledge(1 - world.teams[team].side).known if world.fog else None,
    )


def expected_of(before: World, events: Sequence[AnyEvent], after: World) -> Expected:
    """The expected result to store for a step that has been played: its rolls and its changes."""
    was, now = observe(before, ()), observe(after, events)
    teams = {
        team: TeamResult(**_changes(was.teams.get(team, TeamResult()), result))
        for team, result in now.teams.items()
        if result != was.teams.get(team)
    }
    return replace(Expected(**_changes(was, now)), teams=teams)


def recorded(
    caption: str,
    before: World,
    orders: Sequence[AnyOrder],
    events: Sequence[AnyEvent],
    after: World,
) -> DemoStep:
    """The step that replays these orders. After a new position, `events` include the opening."""
    dice = tuple(die for _, die in dice_thrown(events))
    return DemoStep(caption, None, dice, tuple(orders), expect=expected_of(before, events, after))


def _changes(was: Expected | TeamResult, now: Expected | TeamResult) -> dict[str, Any]:
    return {name: value for name, value in asdict(now).items() if value != getattr(was, name)}


def differences(expected: Expected, found: Expected) -> Iterator[str]:
    """Each thing that isn't as expected, in words. The refusal is the caller's to compare."""
    for name, value in asdict(expected).items():
        if name == "teams":
            for team, result in expected.teams.items():
                for part, wanted in asdict(result).items():
                    yield from _differ(f"{team}.{part}", wanted, getattr(found.teams[team], part))
        elif name != "refused":
            yield from _differ(name, value, getattr(found, name))


def _differ(name: str, wanted: Any, found: Any) -> Iterator[str]:
    if wanted is None:
        return
    if name in ("burning", "dug_in", "smoke", "wire", "mines"):
        wanted, found = (tuple(sorted(set(each), key=reading_order)) for each in (wanted, found))
    if name == "cells":
        wanted = tuple(cell.upper().replace("−", "-").replace(" ", "") for cell in wanted)
    if wanted != found:
        yield f"{name}: expected {_spell(wanted)}, but got {_spell(found)}"


def _spell(value: object) -> str:
    if isinstance(value, Hex):
        return f"hex {value}"
    if isinstance(value, tuple):
        return ", ".join(map(_spell, value)) or "none"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
