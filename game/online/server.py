"""The referee's server: it greets each connection, and hands it to its battle."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from game.files.problems import FileError
from game.files.rules.validate import tidy_name
from game.online import messages as m
from game.online.calls import SILENT
from game.online.error import OnlineError
from game.online.fair_dice import part_of
from game.online.link import Link, hashed
from game.online.live_battle import LiveBattle, Wire
from game.online.offer import Offer, brought, conditions_of, read_offer
from game.online.store import Store, StoredSeat, StoreError
from game.online.tls import referee_tls

MOST_CONNECTIONS, MOST_BATTLES = 900, 10_000
SECONDS_TO_GREET, SECONDS_TO_OFFER = 5.0, 120.0
BURST, A_SECOND = 30, 2
"""How many messages a connection may send at once, and then each second, besides legal orders."""

_NO_SUCH_LINK = "This referee doesn't know that link. Ask for it again."
_USED = (
    "This invitation has been used already, so someone else has the seat. If that wasn't you, "
    "tell whoever sent it."
)
_log = logging.getLogger(__name__)


@asynccontextmanager
async def refereeing(folder: Path, bind: str, port: int) -> AsyncIterator[Link]:
    """Serve while the block runs. It gives an organiser's link. Raises FileError or OnlineError."""
    store = Store(folder)
    try:
        server, (tls, cert) = Server(store, folder), referee_tls(folder / "certificate.pem")
        try:
            listening = await serve(
                server.greet, bind, port, ssl=tls, max_size=m.REQUEST_BYTES, logger=SILENT,
                open_timeout=SECONDS_TO_GREET, close_timeout=1, server_header=None, origins=[None],
            )  # fmt: skip
        except (OSError, UnicodeError) as error:
            raise OnlineError(
                f"The referee can't listen on port {port} of {bind}: {error}."
            ) from None
        async with listening:
            with store.whole():
                secret = store.new_organiser()
            server.file_finished()
            yield Link(bind, next(iter(listening.sockets)).getsockname()[1], secret, cert)
    finally:
        store.close()


class Server:
    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder
        self._live: dict[str, LiveBattle] = {}
        self._users: dict[LiveBattle, int] = {}
        self._connections = 0

    async def greet(self, socket: ServerConnection) -> None:
        def send(message: m.Message) -> None:
            broadcast([socket], m.written(message))  # it doesn't wait for a slow reader

        self._connections += 1
        try:
            if self._connections > MOST_CONNECTIONS:
                send(m.Denied(f"The referee is full, at {MOST_CONNECTIONS} connections."))
                return
            greeting = m.read_greeting(await asyncio.wait_for(socket.recv(), SECONDS_TO_GREET))
            if isinstance(greeting, m.Create):
                send(await asyncio.wait_for(self._create(socket, greeting), SECONDS_TO_OFFER))
            elif isinstance(greeting, m.Enquire):
                send(self._conditions(self._seat_of(greeting)))
            else:
                await self._sit(socket, Wire(send, lambda: _hang_up(socket)), greeting)
        except OnlineError as error:
            send(m.Denied(str(error)[:2000], final=not isinstance(error, StoreError)))
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception:
            _log.exception("A connection has had a fault.")
            send(m.Denied("The referee has had a fault."))
        finally:
            self._connections -= 1

    def file_finished(self) -> None:
        """Write out each battle that is over. One that can't be written is tried again later."""
        for battle in self._store.unfiled():
            try:
                if save := self._store.save(battle):
                    save.write(self._folder / "finished" / f"{battle}.json")
                with self._store.whole():
                    self._store.mark_filed(battle)
            except (FileError, StoreError) as error:
                _log.warning("%s", error)

    async def _create(self, socket: ServerConnection, greeting: m.Create) -> m.Created:
        if not self._store.is_organiser(greeting.secret):
            raise OnlineError("Only the organiser's link creates battles.")
        if self._store.unfinished() >= MOST_BATTLES:
            raise OnlineError(f"The referee is full, at {MOST_BATTLES} unfinished battles.")
        data = b"".join([await socket.recv(decode=False) for _ in range(greeting.pieces)])
        offer = await asyncio.to_thread(read_offer, data)
        with self._store.whole():
            return m.Created(*self._store.create(msgspec.json.encode(offer)))

    def _seat_of(self, greeting: m.Enquire | m.Sit) -> StoredSeat:
        if not (seat := self._store.seat(greeting.secret)):
            if self._store.is_organiser(greeting.secret):
                raise OnlineError(
                    "That is the organiser's link, which creates battles: it has no seat."
                )
            raise OnlineError(_NO_SUCH_LINK)
        if seat.key not in (None, hashed(greeting.key or greeting.secret)):
            raise OnlineError(_USED)
        return seat

    def _conditions(self, seat: StoredSeat) -> m.Conditions:
        offer, secret = self._store.offer(seat.battle)
        first, second = self._store.seats(seat.battle)
        stage: m.Stage = "waiting" if seat.key else "open"
        if wait := self._store.wait(seat.battle):
            stage = "over" if wait.side is None else "yours" if wait.side == seat.side else "theirs"
        return conditions_of(
            msgspec.json.decode(offer, type=Offer), seat.battle, seat.side, stage, hashed(secret),
            (first.name, second.name),
        )  # fmt: skip

    def _take(self, seat: StoredSeat, greeting: m.Sit) -> None:
        conditions, name = self._conditions(seat), tidy_name(greeting.name)
        if name and name.casefold() == conditions.names[1 - seat.side].casefold():
            raise OnlineError(f"The other player is called {name}. Give another name.")
        if self._store.seat(greeting.key):
            raise OnlineError("A seat needs a key of its own.")
        force = greeting.force and brought(greeting.force, conditions.rules, conditions.budget)
        key, listed = greeting.key, msgspec.json.encode(force)
        with self._store.whole():
            self._store.keep_seat(
                seat._replace(key=hashed(key), name=name, part=part_of(key), force=listed)
            )

    async def _sit(self, socket: ServerConnection, wire: Wire, greeting: m.Sit) -> None:
        if (seat := self._seat_of(greeting)).key is None:
            self._take(seat, greeting)
        if seat.battle not in self._live:
            self._live[seat.battle] = LiveBattle(self._store, seat.battle, self._changed)
        battle = self._live[seat.battle]
        self._users[battle] = self._users.get(battle, 0) + 1
        try:
            await battle.arrive(seat.side, wire, greeting.shown)
            await _listen(socket, wire, battle, seat)
        finally:
            battle.leave(seat.side, wire)
            self._users[battle] -= 1
            if not self._users[battle]:
                del self._users[battle]
                self._drop(battle)

    def _changed(self, battle: LiveBattle) -> None:
        if battle.broken:
            self._drop(battle)
        else:
            self.file_finished()

    def _drop(self, battle: LiveBattle) -> None:
        battle.close()
        if self._live.get(battle.key) is battle:
            del self._live[battle.key]


async def _listen(
    socket: ServerConnection, wire: Wire, battle: LiveBattle, seat: StoredSeat
) -> None:
    allowance, since = float(BURST), time.monotonic()
    async for data in socket:
        legal_order = False
        try:
            battle.hear(seat.side, wire, request := m.read_request(data))
            legal_order = isinstance(request, m.Give | m.HoldFire)
        except OnlineError as error:
            if battle.broken:
                return
            wire.send(m.Denied(str(error)[:2000]))
        before, since = since, time.monotonic()
        allowance = min(BURST, allowance + (since - before) * A_SECOND) - (0 if legal_order else 1)
        if allowance < 0:
            wire.send(m.Denied(f"That is too many messages: the limit is {A_SECOND} a second."))
            return


_CLOSING: set[asyncio.Task[None]] = set()


def _hang_up(socket: ServerConnection) -> None:
    _CLOSING.add(task := asyncio.create_task(socket.close()))  # the loop keeps no hold on a task
    task.add_done_callback(_CLOSING.discard)
