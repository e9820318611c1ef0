"""An AI or a bot in an online seat, with no window."""

from collections.abc import Callable
from contextlib import suppress
from threading import Event

from game.ai.ai_seats import legal_choice
from game.ai.player import Player
from game.online.calls import enquire
from game.online.client import RemoteConnection
from game.online.error import OnlineError
from game.online.link import Link
from game.online.tickets import Ticket, new_ticket, ticket_for
from game.referee.connection import Follower
from game.referee.standing_orders import Standing, StandingOrders
from game.rules.refusal import RefusedError

PATIENCE = 60.0
"""The seconds for which it tries to connect again."""


async def ticket_for_a_bot(link: Link, name: str) -> Ticket:
    """It accepts any terms. Raises OnlineError or FileError."""
    if not (ticket := ticket_for(link)):
        (ticket := new_ticket(link, await enquire(link), name)).keep()
    return ticket


def play_seat(
    ticket: Ticket, player: Player, trace: Callable[[str], object] | None = None
) -> RemoteConnection:
    """Play until the connection has the record. Raises OnlineError or PlayerError."""
    heard, follower = Event(), None
    connection = RemoteConnection(ticket, heard.set, trace)
    connection.start(PATIENCE)
    try:
        while not connection.record:
            heard.wait(1)  # waking now and then lets Python see Ctrl+C
            heard.clear()
            if connection.failure:
                raise OnlineError(connection.failure)
            if connection.begun:
                follower = follower or Follower(connection, connection.battlefield)
                answer(follower, player)
    finally:
        connection.close()
    return connection


def answer(follower: Follower, player: Player) -> None:
    """Give an order, if one is wanted."""
    follower.receive()
    with suppress(RefusedError):  # the connection is down, and the question will come again
        if follower.latest.standing.company is not Standing.ASK:
            follower.latest.standing.company = Standing.ASK  # it weighs every offer for itself
            follower.connection.set_standing(StandingOrders(Standing.ASK))
        if follower.question:
            follower.give(legal_choice(player, follower.question))
