"""The work as a demonstration: orders become steps, and a file becomes work again."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.battle.decisions import PhaseDecision, PickPlatoon
from game.battle.orders import AnyOrder
from game.battle.position import position_of
from game.battle.record.journal import Entry, Journal
from game.battle.state_machine import Battle
from game.files.demos.demo import MOST_STEPS, Demo, DemoStep
from game.files.demos.playing import play
from game.files.demos.results import recorded
from game.files.demos.validate import position_fault, step_fault
from game.files.maps.painter.paint import paint
from game.rules.battlefield import Battlefield
from game.rules.events import AnyEvent
from game.ui.battle.playback.playback import Playback
from game.ui.sandbox.edit_history import Work
from game.ui.sandbox.placing import fitted, with_side
from game.world.store import World

CAPTION_LENGTH = 1000

_LAID_OUT = "The position."
_LINES_IN_A_CAPTION = 4


def begun(work: Work, journal: Journal) -> Work:
    """The work with a new step for the edited position, and any rolls before the first order."""
    step = _step(work.battlefield, journal.first_world, (), journal.opening, journal.battle.world)
    *earlier, cut = steps_of(work.at(work.position))
    caption = step.caption if cut.caption == _LAID_OUT else cut.caption
    step = replace(step, caption=caption, position=work.position, show=cut.show)
    return _reached(work._replace(steps=(*earlier, step)), journal.battle)


def with_order(work: Work, entry: Entry, after: Battle) -> Work:
    """An answer to an order, such as a counter, joins that order's step."""
    assert work.battle
    before, events, steps = work.battle.world, entry.events, work.steps
    orders: tuple[AnyOrder, ...] = (entry.order,)
    if work.unfinished:
        before, events = work.unfinished[0], work.unfinished[1] + events
        orders, steps = steps[-1].orders + orders, steps[:-1]
    step = _step(work.battlefield, before, orders, events, after.world)
    finished = after.result or isinstance(after.decision, PhaseDecision | PickPlatoon)
    work = work._replace(steps=(*steps, step), unfinished=None if finished else (before, events))
    return _reached(work, after)


def with_caption(work: Work, number: int, caption: str) -> Work:
    """`number` is an index into `steps_of(work)`."""
    steps = list(steps_of(work))
    steps[number] = replace(steps[number], caption=caption)
    return work._replace(steps=tuple(steps), unfinished=None)


def steps_of(work: Work) -> tuple[DemoStep, ...]:
    """The recorded steps, and then one for the position if it has been edited since."""
    last = work.steps[-1] if work.steps else None
    if work.battle or (last and last.position == work.position and not (last.orders or last.dice)):
        return work.steps
    return (*_without_idle_cut(work.steps), DemoStep(_LAID_OUT, work.position))


def as_demo(work: Work, steps: Sequence[DemoStep]) -> Demo:
    first, *rest = steps
    assert first.position is not None
    return Demo(
        work.title, work.battlefield, first.position, (replace(first, position=None), *rest),
        work.summary, work.shows,
    )  # fmt: skip


def spoilt(work: Work) -> dict[int, str]:
    """The steps that a change of map or rules has spoilt, by number from 0, with the reasons.

    A step depends on those before it, back to the last cut.
    """
    steps, found = steps_of(work), dict[int, str]()
    cuts = [number for number, step in enumerate(steps) if step.position is not None]
    for start, end in zip(cuts, [*cuts[1:], len(steps)], strict=True):
        sound, why = _sound_run(work, steps[start:end])
        for number in range(start + sound, end):
            found[number] = why if number == start + sound else "it follows a step that is spoilt"
    return found


def sound_steps(work: Work) -> tuple[DemoStep, ...]:
    """The steps that still play as recorded and fit in a file, or else just the position."""
    bad = spoilt(work)
    steps = [step for number, step in enumerate(steps_of(work)) if number not in bad]
    return tuple(steps[:MOST_STEPS]) or (DemoStep(_LAID_OUT, work.position),)


def work_of(demo: Demo) -> Work:
    """A demonstration as work to edit, standing at the end of its last step."""
    first, *rest = demo.steps
    steps = (replace(first, position=first.position or demo.position), *rest)
    work = Work(
        demo.battlefield,
        demo.picture or paint(demo.battlefield.board.map, demo.battlefield.rules.terrain),
        position=next(step.position for step in reversed(steps) if step.position is not None),
        steps=steps,
        title=demo.title,
        summary=demo.summary,
        shows=demo.shows,
    )
    *_, last = play(demo)
    return _reached(work, last.battle) if last.battle else work


def _sound_run(work: Work, run: Sequence[DemoStep]) -> tuple[int, str]:
    """How many steps from a cut play as recorded, and why the next doesn't."""
    demo = as_demo(work, run)
    if fault := position_fault(work.battlefield, demo.position):
        return 0, fault.cause
    playing = play(demo)
    for number, step in enumerate(run):
        if fault := step_fault(work.battlefield, demo.position, step):
            return number, fault.cause
        if differences := next(playing).differences:
            return number, differences[0]
    return len(run), ""


def _reached(work: Work, battle: Battle) -> Work:
    position = fitted(work.battlefield, position_of(battle.world))
    # A world under way has forgotten how its sides set up, which a scenario needs.
    for side, was in enumerate(work.position.sides if position.objectives else ()):
        position = with_side(position, side, deploy=was.deploy, works=was.works)
    return work._replace(battle=battle, position=position)


def _without_idle_cut(steps: tuple[DemoStep, ...]) -> tuple[DemoStep, ...]:
    """A position that was neither played from nor captioned isn't worth a step."""
    idle = steps and steps[-1] == DemoStep(_LAID_OUT, steps[-1].position)
    return steps[:-1] if idle else steps


def _step(
    battlefield: Battlefield,
    before: World,
    orders: Sequence[AnyOrder],
    events: Sequence[AnyEvent],
    after: World,
) -> DemoStep:
    """A recorded step, captioned with the first lines of its log."""
    playback = Playback(battlefield, before, lambda _: None)
    playback.show(before, events)
    lines = [playback.log[n].words for n in range(min(len(playback.log), _LINES_IN_A_CAPTION))]
    told = (": ".join(filter(None, (words.headline, words.outcome))).rstrip(".") for words in lines)
    caption = " ".join(f"{words}." for words in told)[:CAPTION_LENGTH]
    otherwise = f"The {after.phase.title()} phase." if orders else _LAID_OUT
    return recorded(caption or otherwise, before, orders, events, after)
