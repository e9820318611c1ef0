"""The coach's advice, which is `master`'s, and which goals the player has met, in any order."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.officer.attack_values import chance_destroyed
from game.ai.officer.doctrine import MASTER
from game.ai.officer.officer import Officer
from game.battle import decisions as d
from game.battle import orders as o
from game.battle.state_machine import Battle
from game.battle.text.formatting import capitalised
from game.files.course import PLAYER, Lesson
from game.rules.crossfire import crossfire_friend
from game.rules.events import Gait, Moved
from game.rules.missions import mission_of
from game.rules.refusal import Refusal
from game.ui.kit import percent

READING = ("look", "quality")
"""Cards that ask for no order."""
FAIR_CHARGE = 0.5
"""A charge less likely than this to destroy its target is advised only when time is out."""
COACH = replace(
    MASTER,
    weights=replace(
        MASTER.weights, seen_at_the_double=20, recce_caution=3, dug_in=0, next_charge=1, smoke=2
    ),
)
"""He plays as `master` does, but by the book: his scouts stay hidden, and he uses his smoke."""

_CARDS: dict[type[o.Order], str] = {
    o.Fire: "fire", o.Suppress: "suppress", o.Drive: "suppress", o.AreaFire: "area_fire",
    o.CallBarrage: "barrage", o.CallSmoke: "smoke", o.Charge: "charge", o.Steady: "steady",
    o.CounterFire: "counter", o.DefensiveFire: "counter", o.Dodge: "dodge", o.Leave: "leave",
    o.BringOn: "reserve", o.Place: "place", o.DigIn: "dig_in", o.Decline: "pass",
}  # fmt: skip


class Advice(NamedTuple):
    card: str
    order: o.AnyOrder | None = None
    reason: str = ""
    """Why, in this position and with its odds."""


def card_for(battle: Battle, order: o.AnyOrder) -> str:
    """The card that a legal order is an example of."""
    world = battle.world
    if isinstance(order, o.Move):
        if world.teams[order.team].kind.recce:
            return "scout"
        if _goes_round(battle, order):
            return "flank"
        return "move" if isinstance(battle.decision, d.MoveTeams) else "free_move"
    kept = world.companies[PLAYER].action_points >= battle.tabletop.rules.action_points.counter
    keeps = kept and isinstance(battle.decision, d.FireTeams | d.ChargeTeams)
    return _CARDS.get(type(order), "keep" if keeps else "carry_on")


def _goes_round(battle: Battle, move: o.Move) -> bool:
    """Whether a move puts an enemy in a crossfire with a friend."""
    tabletop = battle.tabletop.copy()
    tabletop.emit(Moved(move.team, (move.to,), Gait.MOVE))
    enemies = tabletop.occupancy.sight.seen_from(move.to, tabletop.occupancy.held[1 - PLAYER])
    return any(crossfire_friend(tabletop, move.team, at) for at in tabletop.board.hexes(enemies))


def advice_at(battle: Battle) -> Advice:
    order, reason = Officer(COACH).advise(battle)
    company = battle.world.companies[PLAYER]
    if isinstance(battle.decision, d.MoveTeams) and company.barrages and company.turn == 1:
        return Advice("stay_down", o.EndPhase(), "Nothing has shaken the defenders yet")
    if isinstance(order, o.Charge):
        chance = chance_destroyed(battle.preview(order).odds.outcomes)
        time = mission_of(battle.world).turns_left(battle.tabletop, PLAYER) > 1
        if chance < FAIR_CHARGE and time:
            why = f"Your best charge has only a {percent(chance)} chance to destroy its target"
            return Advice("not_yet", o.EndPhase(), why)
    return Advice(card_for(battle, order), order, capitalised(reason))


def ratings_in(battle: Battle, order: o.AnyOrder | None) -> dict[str, int]:
    """The numbers that a card may quote, for an order with a target."""
    if not isinstance(order, o.FireOrder | o.Charge):
        return {}
    ours, theirs = (battle.world.teams[team].kind for team in (order.team, order.target))
    points = battle.world.points(order.target)
    return {"rat": ours.rat, "cq": ours.cq, "defence": theirs.defence, "suppression": points}


class Coach:
    def __init__(self, lesson: Lesson) -> None:
        self.goals = lesson.goals
        self.done: set[str] = set()
        """The cards whose orders the player has given, or that he has read."""
        self._advice: tuple[Battle, Advice] | None = None

    def note(self, battle: Battle, order: o.AnyOrder) -> None:
        """The player is about to give this legal order."""
        if not isinstance(order, o.Charge) or battle.world.points(order.target):
            self.done.add(card_for(battle, order))

    def catch_up(self, start: Battle, orders: Iterable[o.AnyOrder]) -> None:
        """Tick off the goals that a loaded battle's orders show to be met."""
        for order in orders:
            if isinstance(start.check(order), Refusal):
                break  # the rules have been tuned since
            if start.decision.side == PLAYER:
                self.done.add("look")
                self.note(start.view(), order)
            start.give(order)

    def advise(self, battle: Battle) -> Advice:
        """The card to show at one of the player's decisions, and the order that goes with it."""
        unread = [card for card in READING if card in self.goals and card not in self.done]
        if "look" in unread or (unread and battle.world.baby_die):
            return Advice(unread[0])
        if self._advice is None or self._advice[0] is not battle:
            self._advice = battle, advice_at(battle)
        advice = self._advice[1]
        taught = advice.card != "keep" or "keep" in self.goals
        return advice if taught else advice._replace(card="carry_on")
