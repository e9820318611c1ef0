"""Seats for an AI or a bot: strict for simulations, and forgiving for the window."""

from collections import defaultdict
from collections.abc import Sequence
from time import process_time

from game.ai.deployment import SetUpDecision, deploy
from game.ai.player import Player
from game.battle.decisions import Decision
from game.battle.orders import AnyOrder, Decline, EndPhase, Order
from game.battle.record.journal import Journal
from game.battle.state_machine import Battle
from game.referee.seats import run
from game.world.components import Side


class PlayerError(Exception):
    """A player raised an error, or gave an order that was refused."""

    def __init__(self, side: Side, cause: str) -> None:
        super().__init__(side, cause)
        self.side = side
        self.cause = cause

    def __str__(self) -> str:
        return self.cause


def _failure(decision: Decision, error: BaseException) -> PlayerError:
    cause = f"at {type(decision).__name__}, {type(error).__name__}: {error}"
    return PlayerError(decision.side, cause)


def _choice(player: Player, battle: Battle) -> AnyOrder:
    decision = battle.decision
    try:
        order = player.choose(battle)
        if not isinstance(order, Order):
            raise TypeError(f"choose returned {order!r:.80}, which isn't an order")
    except (Exception, SystemExit) as error:  # a user's bot may raise anything
        raise _failure(decision, error) from error
    return order


def _require_legal(battle: Battle, order: AnyOrder) -> None:
    try:
        battle.checked(order)
    except Exception as error:
        raise _failure(battle.decision, error) from error


def legal_choice(player: Player, battle: Battle) -> AnyOrder:
    """A player's order, checked to be legal. Raises PlayerError."""
    order = _choice(player, battle.without_dice())  # a copy, which a bot may change
    _require_legal(battle, order)
    return order


def passing_order(battle: Battle) -> AnyOrder:
    """A legal order to give for a player that has failed, so that the battle can go on."""
    if isinstance(battle.decision, SetUpDecision):
        return deploy(battle).order
    return battle.legal_orders().only(EndPhase, Decline)[0]


def play_out(journal: Journal, players: Sequence[Player]) -> list[float]:
    """Play to the end, and give each side's most CPU seconds in a turn. Raises PlayerError."""
    seconds: list[defaultdict[int, float]] = [defaultdict(float) for _ in players]
    timing, since = (0, 0), process_time()

    def seat(battle: Battle) -> AnyOrder:
        side = battle.decision.side
        if (turn := (side, battle.world.companies[side].turn)) != timing:
            time_next(turn)  # the clock is slow to read, so not at every order
        return _choice(players[side], battle)

    def time_next(turn: tuple[Side, int]) -> None:
        nonlocal timing, since
        now = process_time()
        seconds[timing[0]][timing[1]] += now - since
        timing, since = turn, now

    def give(order: AnyOrder) -> None:
        try:
            journal.give(order)
        except Exception:
            # The player is at fault only if the order fails its check. If not, the engine is.
            _require_legal(journal.battle, order)
            raise

    run(journal, [seat] * len(players), give)
    time_next(timing)
    return [max(by_turn.values(), default=0) for by_turn in seconds]
