"""A side's way into a battle, and what can be kept track of through it."""

from typing import Protocol

from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle
from game.referee.standing_orders import StandingOrders
from game.referee.updates import Terms, Update
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from game.rules.events import AnyEvent
from game.rules.refusal import Refusal
from game.rules.tabletop import Tabletop
from game.world.store import World


def why_no_undo(world: World) -> Refusal:
    cause, rule = "an order stands once dice are rolled or the enemy decides", "3.1"
    if world.fog:
        cause, rule = "under fog, a move or a shot stands once it is made", "14.3"
    return Refusal("nothing_to_undo", f"Nothing to undo: {cause}", rule)


class Connection(Protocol):
    terms: Terms

    def updates(self) -> list[Update]:
        """The updates that have come since the last call."""

    def give(self, order: AnyOrder) -> None:
        """Give an order. `Concede` is taken at any moment. Raises RefusedError."""

    def undo(self) -> None:
        """Take back this side's last order. Raises RefusedError."""

    def set_standing(self, standing: StandingOrders) -> None: ...

    def hold_fire_this_turn(self) -> None:
        """Let this offer pass, and all others in the enemy's turn that would be asked about."""


class Follower:
    """A battle as one side knows it, from its updates alone."""

    def __init__(self, connection: Connection, battlefield: Battlefield) -> None:
        self.connection, self.terms, self._battlefield = connection, connection.terms, battlefield
        self.events: list[AnyEvent] = []
        self.let_pass: set[int] = set()
        """The places in `events` of the enemy's orders that this side didn't answer."""
        self.latest: Update
        self.question: Battle | None = None
        """The side's view, while it must decide."""
        self.receive()

    @property
    def tabletop(self) -> Tabletop:
        return Tabletop(self._battlefield, self.latest.view, ScriptedDice())

    def receive(self) -> list[Update]:
        updates = self.connection.updates()
        for update in updates:
            self.latest = update
            kept = len(self.events) - update.taken_back
            self.events[kept:] = update.events
            self.let_pass.update(kept + place for place in update.let_pass)
            self.question = update.battle_on(self._battlefield) if update.agenda else None
        return updates

    def give(self, order: AnyOrder) -> None:
        """Give an order. Under fog, an update may not follow at once. Raises RefusedError."""
        self.connection.give(order)
        self.question = None

    def hold_fire_this_turn(self) -> None:
        self.connection.hold_fire_this_turn()
        self.question = None
