"""All that a side is told of a battle. It is plain data, so anything can carry it."""

from msgspec import Struct

from game.battle.decisions import Agenda
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle
from game.referee.standing_orders import StandingOrders
from game.rules.battlefield import Battlefield
from game.rules.dice import ScriptedDice
from game.rules.events import AnyEvent
from game.rules.tabletop import Tabletop
from game.world.components import Side
from game.world.store import World


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What a side is told once, when it connects."""

    side: Side | None
    """None for one who watches two AIs, and sees all."""
    title: str
    players: tuple[str, str]
    names: tuple[str, str]
    briefings: tuple[str, str]
    first_view: World
    away: bool
    """Whether standing orders answer all that the enemy's turn offers."""
    has_played: bool
    """Whether this side has given an order already."""


class Truth(Struct, frozen=True, forbid_unknown_fields=True):
    """The whole of a battle under fog."""

    first_world: World
    events: tuple[AnyEvent, ...]


class Update(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    """Each connection's updates count from 0. The first has all that the side has seen so far."""
    taken_back: int
    """How many of the events that were sent before have been undone."""
    events: tuple[AnyEvent, ...]
    view: World
    standing: StandingOrders
    agenda: Agenda = ()
    """The side's decision, and what follows it. Empty if it must wait, or the battle is over."""
    awaited: Side | None = None
    """Who must decide, unless fog makes that a secret."""
    to_undo: AnyOrder | None = None
    to_redo: AnyOrder | None = None
    truth: Truth | None = None
    """The whole battle, which is sent once a battle under fog is over."""
    let_pass: tuple[int, ...] = ()
    """The places, in `events`, of enemy moves and shots that the side was offered an answer to,
    and that it or its standing orders let pass."""

    def battle_on(self, battlefield: Battlefield) -> Battle:
        """The battle as the side knows it, which has no dice."""
        return Battle(Tabletop(battlefield, self.view, ScriptedDice()), self.agenda)
