"""Thinking on another thread, so that the window keeps drawing."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread
from typing import TypeVar

from game.ai.ai_seats import PlayerError, legal_choice, passing_order
from game.ai.player import Player
from game.battle.orders import AnyOrder
from game.battle.state_machine import Battle

T = TypeVar("T")
_SECONDS_TO_WAIT = 0.004


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that never holds up quitting, whatever a user's bot is doing."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class BackgroundSeat:
    """An AI's seat in the window. It has no order while it thinks, or until `ready` is true."""

    def __init__(
        self, player: Player, ready: Callable[[], bool], failed: Callable[[PlayerError], object]
    ) -> None:
        self._player, self._ready, self._failed = player, ready, failed
        self._choice: Future[AnyOrder] | None = None

    def __call__(self, battle: Battle) -> AnyOrder | None:
        if not self._ready():
            return None
        choice = self._choice or in_background(partial(legal_choice, self._player, battle))
        done = wait([choice], _SECONDS_TO_WAIT).done
        self._choice = None if done else choice
        try:
            return choice.result() if done else None
        except PlayerError as error:
            self._failed(error)
            return passing_order(battle)
