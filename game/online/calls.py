"""Reaching a referee: the one machine that a link names, and only if it proves to be that one."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.files.problems import printable
from game.online import messages as m
from game.online.error import OnlineError
from game.online.link import Link
from game.online.offer import Offer, check_shared_rules
from game.online.tls import fingerprint, player_tls

SECONDS_TO_CONNECT, SECONDS_TO_REPLY, SECONDS_TO_PING = 8.0, 60.0, 10.0

T = TypeVar("T", bound=m.Message)
SILENT = logging.Logger("websockets", logging.CRITICAL)
"""The library would log every port scan, and at its lowest level every secret."""


class UnreachableError(OnlineError):
    """It is worth trying again."""


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # no machine is contacted but the one in the link


@asynccontextmanager
async def calling(link: Link) -> AsyncIterator[ClientConnection]:
    try:
        async with _Connect(
            f"wss://{link.address}/", ssl=player_tls(bool(link.cert)), proxy=None,
            max_size=m.ANSWER_BYTES, open_timeout=SECONDS_TO_CONNECT, close_timeout=1,
            ping_interval=SECONDS_TO_PING, ping_timeout=SECONDS_TO_PING, logger=SILENT,
            user_agent_header=None,
        ) as socket:  # fmt: skip
            shown = socket.transport.get_extra_info("ssl_object").getpeercert(binary_form=True)
            if link.cert and fingerprint(shown) != link.cert:
                raise OnlineError(_not_the_referee(link, "has another certificate than the link's"))
            yield socket
    except ssl.SSLCertVerificationError as error:
        cause = f"has a certificate that can't be trusted ({error.verify_message})"
        raise OnlineError(_not_the_referee(link, cause)) from None
    except ConnectionClosed:
        raise UnreachableError("The connection to the referee was lost.") from None
    except (OSError, EOFError, WebSocketException):
        raise UnreachableError(f"The referee at {link.address} doesn't answer.") from None


def _not_the_referee(link: Link, cause: str) -> str:
    return f"The machine at {link.address} {cause}, so it was told nothing. Ask for the link again."


def error_of(denied: m.Denied) -> OnlineError:
    return (OnlineError if denied.final else UnreachableError)(printable(denied.cause))


async def _reply(socket: ClientConnection, kind: type[T]) -> T:
    answer = m.read_answer(await asyncio.wait_for(socket.recv(), SECONDS_TO_REPLY))
    if isinstance(answer, m.Denied):
        raise error_of(answer)
    if not isinstance(answer, kind):
        raise OnlineError("The referee's message doesn't answer what was asked.")
    return answer


async def create(link: Link, offer: Offer) -> m.Created:
    data, size = msgspec.json.encode(offer), m.PIECE_BYTES
    pieces = [data[start : start + size] for start in range(0, len(data), size)]
    if len(pieces) > m.OFFER_PIECES:
        raise OnlineError(f"The battle is over the limit of {m.OFFER_PIECES * size // 2**20} MB.")
    async with calling(link) as socket:
        with suppress(ConnectionClosed):  # a refusal may be waiting to be read
            await socket.send(m.written(m.Create(secret=link.secret, pieces=len(pieces))))
            for piece in pieces:
                await socket.send(piece)
        return await _reply(socket, m.Created)


async def enquire(link: Link, key: str | None = None) -> m.Conditions:
    async with calling(link) as socket:
        await socket.send(m.written(m.Enquire(secret=link.secret, key=key)))
        conditions = await _reply(socket, m.Conditions)
    check_shared_rules(conditions.rules)
    return conditions
