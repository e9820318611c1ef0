"""Which card fits the moment, and which lessons the player has done, in whatever order."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.files.first_battle import PLAYER, CoachCard
from game.rules.action_points import Cost
from game.rules.events import Arrival
from game.rules.refusal import Refusal
from game.ui.first_battle.suggestions import SUGGESTIONS

READING = ("look", "odds", "quality", "standing")
"""Lessons that ask for no order."""

_FOLLOWS = {"quality": "suppress", "standing": "counter"}
"""Lessons that make sense only once another is done."""
_LAST_RESORTS = ("placing", "answer", "carry_on")


class Advice(NamedTuple):
    key: str
    order: o.AnyOrder | None = None


def lessons_in(battle: Battle, order: o.AnyOrder) -> set[str]:
    """What the player shows they can do, by giving this legal order in this battle."""
    world, decision, cost = battle.world, battle.decision, battle.check(order)
    last = isinstance(decision, d.PlaceTeams) and len(decision.teams) == 1 and decision.arrival
    moves = isinstance(order, o.Move) and isinstance(decision, d.MoveTeams)
    kept = world.companies[PLAYER].action_points >= battle.tabletop.rules.action_points.counter
    shown = {
        "place": last is Arrival.SET_UP,
        "reinforce": last is Arrival.REINFORCEMENT,
        "move": moves,
        "platoon": moves and _follows_its_platoon(battle, order),
        "pay_off": isinstance(order, o.Steady) or (isinstance(cost, Cost) and cost.points),
        "odds": isinstance(order, o.FireOrder),
        "fire": isinstance(order, o.Fire),
        "suppress": isinstance(order, o.Suppress),
        "keep": isinstance(order, o.Counter)
        or (isinstance(order, o.EndPhase) and isinstance(decision, d.FireTeams) and kept),
        "counter": isinstance(order, o.Counter),
        "charge": isinstance(order, o.Charge) and world.points(order.target),
        "leave": isinstance(order, o.Leave),
    }
    return {key for key, true in shown.items() if true}


def _follows_its_platoon(battle: Battle, order: o.AnyOrder) -> bool:
    """Whether a team moves on its platoon's order. Scouts don't count: they go one by one."""
    world = battle.world
    return (
        isinstance(order, o.Move)
        and world.done(order.team).ordered
        and not world.teams[order.team].kind.recce
    )


class Coach:
    def __init__(self, cards: Mapping[str, CoachCard]) -> None:
        self.cards = cards
        self.done: set[str] = set()
        self.skipped: set[str] = set()
        self._advice: tuple[object, Advice] | None = None

    @property
    def lessons(self) -> list[str]:
        return [key for key, card in self.cards.items() if card.goal]

    def catch_up(self, start: Battle, orders: Iterable[o.AnyOrder]) -> None:
        """Tick off the lessons that a loaded battle's orders show to be done."""
        for order in orders:
            if isinstance(start.check(order), Refusal):
                break  # the rules have been tuned since
            if start.decision.side == PLAYER:
                self.done |= lessons_in(start, order)
            start.give(order)
        if "move" in self.done:
            self.skipped.add("look")

    def can_skip(self, key: str) -> bool:
        return key in SUGGESTIONS and key not in _LAST_RESORTS

    def pass_over(self, key: str) -> None:
        (self.done if key in READING else self.skipped).add(key)

    def advise(self, battle: Battle) -> Advice:
        """The card to show at one of the player's decisions, and the order that it suggests."""
        moment = battle, len(self.done), len(self.skipped)
        if self._advice is None or self._advice[0] != moment:
            self._advice = moment, self._pick(battle)
        return self._advice[1]

    def _pick(self, battle: Battle) -> Advice:
        past = self.done | self.skipped
        for key in self.cards:
            wanted = key in SUGGESTIONS and key not in past and _FOLLOWS.get(key, "") in {"", *past}
            if wanted and (order := SUGGESTIONS[key](battle)):
                return Advice(key, order)
        return Advice("answer")
