"""Running a demonstration on the real engine."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.battle.decisions import Decision
from game.battle.orders import AnyOrder
from game.battle.position import lay_out
from game.battle.procedures import PROCEDURES
from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.files.demos.demo import Demo, DemoStep, Expected
from game.files.demos.results import differences, observe
from game.files.problems import FileError
from game.referee.match import HUMAN, Match
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.events import AnyEvent
from game.rules.missions import mission_of
from game.rules.refusal import Refusal, RefusedError
from game.rules.tabletop import Tabletop
from game.world.store import World


class Played(NamedTuple):
    """A step, and what came of it."""

    step: DemoStep
    before: World
    events: tuple[AnyEvent, ...]
    after: World
    battle: Battle | None
    """The battle, or None while a position has only been looked at, before its opening rolls."""
    refusal: Refusal | None
    differences: tuple[str, ...]
    """Each way in which the step didn't go as written."""

    @property
    def waiting_for(self) -> Decision | None:
        return self.battle.decision if self.battle and not self.battle.result else None


class _StepDice:
    """A step's dice. Past the last of them it rolls its own, so that the step can be finished."""

    def __init__(self, faces: Sequence[int], seed: int) -> None:
        self.left = list(faces)
        self.lacked: list[str] = []
        self._spare = SeededDice(seed)

    def roll(self, purpose: str) -> int:
        if self.left:
            return self.left.pop(0)
        self.lacked.append(purpose)
        return self._spare.roll(purpose)

    def copy(self) -> "_StepDice":
        return _StepDice(self.left, self._spare.seed)


def play(demo: Demo) -> Iterator[Played]:
    """Every step in turn, going on past any that turns out differently."""
    world, battle = lay_out(demo.battlefield, demo.position), None
    for number, step in enumerate(demo.steps, 1):
        if step.position is not None:
            world, battle = lay_out(demo.battlefield, step.position), None
        played = _play_step(demo, step, world, battle, _StepDice(step.dice, number))
        world, battle = played.after, played.battle
        yield played


def _play_step(
    demo: Demo, step: DemoStep, before: World, battle: Battle | None, dice: _StepDice
) -> Played:
    events: list[AnyEvent] = []
    if battle is not None:
        battle = battle.copy(dice)
    elif step.dice or step.orders or step.expect != Expected():
        battle = Battle.start(demo.battlefield, before.copy(), dice)
        events += battle.events
    else:
        return Played(step, before, (), before, None, None, ())
    refusal, faults = _give(battle, step.orders, step.expect.refused, events)
    if dice.lacked:
        faults.append(f"too few dice: there is none left for {dice.lacked[0]}")
    elif dice.left and not faults:
        unused = ", ".join(map(str, dice.left))
        faults.append(f"too many dice: {unused} went unrolled{_open_offer(battle)}")
    world, result = battle.world, battle.result
    verdict = result and mission_of(world).verdict(battle.tabletop.rules, world, result)
    faults += differences(step.expect, replace(observe(world, events), verdict=verdict))
    return Played(step, before, tuple(events), battle.world, battle, refusal, tuple(faults))


def _give(
    battle: Battle, orders: Sequence[AnyOrder], expected: str | None, events: list[AnyEvent]
) -> tuple[Refusal | None, list[str]]:
    """Give orders up to any that is refused. Returns that refusal, and what wasn't as expected."""
    for number, order in enumerate(orders, 1):
        try:
            events += battle.give(order)
        except RefusedError as error:
            refusal = error.refusal
            if number == len(orders) and refusal.name == expected:
                return refusal, []
            return refusal, [f'order {number} is refused as "{refusal.name}": {refusal}']
    if expected:
        return None, [f'the last order should be refused as "{expected}", but isn\'t']
    return None, []


def _open_offer(battle: Battle) -> str:
    if battle.result or not (procedure := PROCEDURES[type(battle.decision)]).decline:
        return ""
    return f', as the game waits for {procedure.waiting_for} (the order "decline" passes that up)'


def verify(demo: Demo) -> None:
    """Raises FileError at the first step that doesn't go as written."""
    for number, played in enumerate(play(demo), 1):
        if played.differences:
            mend = (
                f"It turns out differently under {demo.house_rules}."
                if demo.house_rules
                else "Mend the step's dice, its orders or its expected result."
            )
            cause = "; ".join(played.differences)
            raise FileError(demo.file or demo.title, f"step {number}", cause, mend)


def take_over(demo: Demo, played: Played, sides: tuple[str, str], seed: int) -> Match:
    """A battle that goes on from the end of a step, with real dice."""
    world, dice = played.after.copy(), SeededDice(seed)
    if played.battle is None:
        journal = Journal.start(demo.battlefield, world, dice)
    else:
        journal = Journal.join(played.battle, dice)
    briefing = f"This battle goes on from the demonstration “{demo.title}”, with real dice."
    if not world.plan:
        recce = any(listed.kind.recce for listed in world.teams.values())
        briefing += " There is no ground to hold: win by breaking the enemy"
        briefing += ", or by getting recce off the far edge." if recce else "."
    return Match(demo.title, sides, seed, journal, demo.picture, briefings=(briefing, briefing))


def still(demo: Demo, world: World) -> Match:
    """A match only to be pictured: it has no dice, and nothing to come."""
    battle = Battle(Tabletop(demo.battlefield, world, ScriptedDice()), ())
    journal = Journal(world, (), (), battle)
    return Match(demo.title, (HUMAN, HUMAN), 0, journal, demo.picture, demo.file)
