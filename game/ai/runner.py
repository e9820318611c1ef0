"""Letting players play: strictly for simulations, and forgivingly for the window."""

import logging
from collections.abc import Sequence
from time import process_time

from game.ai.deployment import SetUpDecision, deploy
from game.ai.player import Player
from game.battle.orders import AnyOrder, Decline, EndPhase, Order
from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.world.components import Side

log = logging.getLogger(__name__)


class PlayerError(Exception):
    """A player raised an error, or gave an order that was refused."""

    def __init__(self, side: Side, cause: str) -> None:
        super().__init__(side, cause)
        self.side = side
        self.cause = cause

    def __str__(self) -> str:
        return self.cause


def checked_choice(player: Player, battle: Battle) -> AnyOrder:
    """The player's order, which is legal. Raises PlayerError."""
    side, waiting = battle.decision.side, type(battle.decision).__name__
    try:
        order = player.choose(battle.without_dice())
        if not isinstance(order, Order):
            raise TypeError(f"choose returned {order!r:.80}, which isn't an order")
        battle.plan(order)
    except (Exception, SystemExit) as error:  # a user's bot may raise anything
        raise PlayerError(side, f"at {waiting}, {type(error).__name__}: {error}") from error
    return order


def safe_choice(player: Player, battle: Battle) -> AnyOrder:
    """Always a legal order: if the player fails, the error is logged and the battle goes on."""
    try:
        return checked_choice(player, battle)
    except PlayerError:
        log.exception("The AI failed, so it passes")
    if isinstance(battle.decision, SetUpDecision):
        return deploy(battle).order
    return battle.legal_orders().only(EndPhase, Decline)[0]


def play_out(journal: Journal, players: Sequence[Player]) -> list[float]:
    """Play to the end, and give each side's most CPU seconds in a turn. Raises PlayerError."""
    thinking: dict[tuple[Side, int], float] = {}
    while journal.battle.result is None:
        battle, began = journal.battle, process_time()
        side = battle.decision.side
        order = checked_choice(players[side], battle)
        turn = side, battle.world.companies[side].turn
        thinking[turn] = thinking.get(turn, 0) + process_time() - began
        journal.give(order)
    return [
        max((seconds for (whose, _), seconds in thinking.items() if whose == side), default=0)
        for side in range(len(players))
    ]
