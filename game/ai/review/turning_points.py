"""The moments on which a battle turned, and whether each was a choice or the dice."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.ai.review.chance import chance_of_winning
from game.ai.review.course import Course, CoursePoint
from game.battle import orders as o
from game.battle.record.journal import Journal, dice_thrown
from game.battle.record.replay import DivergedError, cut
from game.battle.state_machine import Battle
from game.battle.text.formatting import Voice, capitalised
from game.battle.text.narration import narrate
from game.battle.text.outcomes import effects_on
from game.rules import events as ev
from game.rules.dice import SeededDice
from game.rules.refusal import RefusedError

HOW_MANY = 3
THROWS = 24
"""A moment is played again with this many other sets of dice."""
AS_MUCH = 2 / 3
"""Another throw did as much if it made this share of the change. If this share of the throws did,
the moment was a choice."""
_DEEDS: dict[type[o.Order], str] = {
    o.Fire: "fires on",
    o.Suppress: "fires to suppress",
    o.Drive: "fires to drive back",
    o.Charge: "charges",
    o.AreaFire: "fires on hex",
    o.CallBarrage: "calls a barrage on hex",
    o.CallSmoke: "calls smoke on hex",
    o.FireSmoke: "fires smoke on hex",
    o.Move: "moves to hex",
    o.StepDown: "steps down into hex",
    o.Place: "comes on in hex",
    o.Leave: "makes for the edge at hex",
    o.Steady: "is steadied",
    o.DigIn: "digs in",
}
_NEWS = (ev.RecceScored, ev.ObjectiveTaken, ev.BarrageLanded, ev.PlatoonArrived)


class TurningPoint(NamedTuple):
    moment: CoursePoint
    by_dice: bool
    text: str


def turning_points(journal: Journal, course: Course, voice: Voice) -> list[TurningPoint]:
    """The moments that changed the chance of winning most, in the order in which they came."""
    told = (moment for moment in course.moments if _is_news(moment))
    largest = sorted(told, key=lambda moment: -abs(moment.change))[:HOW_MANY]
    points, battle, given = [], _opening(journal), 0
    for moment in sorted(largest, key=lambda moment: moment.given):
        battle, given = _played_on(battle, journal, given, moment.given), moment.given
        by_dice, why = _cause(moment, battle)
        text = f"{_what_happened(voice, moment)}. It was {why}."
        points.append(TurningPoint(moment, by_dice, text))
    return points


def _is_news(moment: CoursePoint) -> bool:
    """Whether a moment has something to tell, since time alone also changes the chance."""
    if isinstance(moment.entries[0].order, o.TeamOrder | o.Concede):
        return bool(moment.change)
    kinds: list[type] = [ev.Lost, ev.ObjectiveTaken, ev.BarrageLanded, ev.CompanyMoraleRolled]
    if not isinstance(moment.events[-1] if moment.events else None, ev.BattleEnded):
        kinds.append(ev.StateChanged)
    return bool(moment.change) and any(type(event) in kinds for event in moment.events)


def _opening(journal: Journal) -> Battle | None:
    """The battle before any order. None for an old save that no longer plays out as it did."""
    with suppress(DivergedError):
        return cut(journal, 0).battle
    return None


def _played_on(battle: Battle | None, journal: Journal, first: int, last: int) -> Battle | None:
    for entry in journal.entries[first:last]:
        try:
            if not battle or tuple(battle.give(entry.order)) != entry.events:
                return None
        except RefusedError:
            return None
    return battle


def _cause(moment: CoursePoint, before: Battle | None) -> tuple[bool, str]:
    order, taken = moment.entries[0].order, ev.ObjectiveTaken in map(type, moment.events)
    if not any(dice_thrown(moment.events)):
        return False, "a choice, with no dice in it"
    if before is None:
        return True, "the dice, at least in part"
    alike = sum(
        (after - moment.before) / moment.change >= AS_MUCH for after in _again(moment, before)
    )
    by_dice = alike < AS_MUCH * THROWS or not (isinstance(order, o.TeamOrder) or taken)
    told = f"{'only ' if 0 < 2 * alike < THROWS else ''}{alike or 'none'} of {THROWS} other throws"
    return by_dice, f"{'the dice' if by_dice else 'a choice'}: {told} would do as much"


def _again(moment: CoursePoint, before: Battle) -> Iterator[float]:
    """The chance after the same orders, with other dice."""
    for seed in range(THROWS):
        battle = before.copy(SeededDice(seed))
        with suppress(RefusedError):  # other dice may leave nothing to answer
            for entry in moment.entries:
                battle.give(entry.order)
        yield chance_of_winning(battle.tabletop)


def _what_happened(voice: Voice, moment: CoursePoint) -> str:
    order, events = moment.entries[0].order, moment.events
    teams = dict.fromkeys(team for event in events if (team := getattr(event, "team", None)))
    lost = [event.team for event in events if isinstance(event, ev.Lost)]
    hurt = {
        team: told[0].replace("is steady", "rallies")
        for team in lost or teams
        if (told := effects_on(team, events))
    }
    clauses = [_deed(voice, order)] if isinstance(order, o.TeamOrder) else []
    if (target := getattr(order, "target", None)) in hurt:
        clauses[0] += f", which {hurt.pop(target)}"
    counters = (entry.order for entry in moment.entries if isinstance(entry.order, o.Counter))
    clauses += (f"{voice.team(counter.team)} counters" for counter in counters)
    news = [
        words for event in events if isinstance(event, _NEWS) and (words := narrate(voice, event))
    ]
    clauses += (words.headline for words in news[:2])
    clauses += [f"{voice.team(team)} {told}" for team, told in hurt.items()][: 2 if lost else 1]
    for event in events:
        if isinstance(event, ev.BattleEnded) and event.result.broken is not None:
            deed = "concedes" if isinstance(order, o.Concede) else "breaks"
            clauses.append(f"{voice.company(event.result.broken)} {deed}")
    return ". ".join(map(capitalised, clauses or [f"{voice.company(1 - moment.side)} holds on"]))


def _deed(voice: Voice, order: o.TeamOrder) -> str:
    target, at = getattr(order, "target", None), getattr(order, "to", getattr(order, "at", ""))
    deed = _DEEDS.get(type(order))
    words = f"{deed} {voice.team(target) if target else at}" if deed else "acts"
    return f"{voice.team(order.team)} {words}".strip()
