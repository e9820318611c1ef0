"""Seats for an AI or a bot: strict for simulations, and forgiving for the window."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import process_time

from game.ai.deployment import SetUpDecision, deploy
from game.ai.player import Player
from game.battle.loop import run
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


@contextmanager
def _blaming(battle: Battle) -> Iterator[None]:
    """Whatever is raised inside becomes a PlayerError of the side that must decide."""
    decision = battle.decision
    try:
        yield
    except (Exception, SystemExit) as error:  # a user's bot may raise anything
        cause = f"at {type(decision).__name__}, {type(error).__name__}: {error}"
        raise PlayerError(decision.side, cause) from error


def _choice(player: Player, battle: Battle) -> AnyOrder:
    with _blaming(battle):
        order = player.choose(battle)
        if not isinstance(order, Order):
            raise TypeError(f"choose returned {order!r:.80}, which isn't an order")
    return order


def safe_choice(player: Player, battle: Battle) -> AnyOrder:
    """Always a legal order: if the player fails, the error is logged and the battle goes on."""
    try:
        order = _choice(player, battle.without_dice())  # a copy, which a bot may change
        with _blaming(battle):
            battle.plan(order)
        return order
    except PlayerError:
        log.exception("The AI failed, so it passes")
    if isinstance(battle.decision, SetUpDecision):
        return deploy(battle).order
    return battle.legal_orders().only(EndPhase, Decline)[0]


def play_out(journal: Journal, players: Sequence[Player]) -> list[float]:
    """Play to the end, and give each side's most CPU seconds in a turn. Raises PlayerError."""
    thinking: list[defaultdict[int, float]] = [defaultdict(float) for _ in players]

    def seat(battle: Battle) -> AnyOrder:
        side, began = battle.decision.side, process_time()
        turn = battle.world.companies[side].turn
        order = _choice(players[side], battle)
        thinking[side][turn] += process_time() - began
        return order

    def give(order: AnyOrder) -> None:
        try:
            journal.give(order)
        except Exception:
            # The player is at fault only if the order fails its check. If not, the engine is.
            with _blaming(journal.battle):
                journal.battle.plan(order)
            raise

    run(journal, [seat] * len(players), give)
    return [max(by_turn.values(), default=0) for by_turn in thinking]
