"""The referee inside a player's own game, and the addresses at which a friend can reach it."""

import asyncio
from concurrent.futures import Future
from ipaddress import ip_address
from threading import Lock, Thread

import ifaddr
from msgspec.structs import replace

from game.files.folders import home
from game.files.settings import Settings
from game.online.calls import create, enquire
from game.online.link import Link
from game.online.offer import Offer
from game.online.server import refereeing
from game.online.tickets import Ticket, new_ticket
from game.world.components import Side

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}
"""The addresses that mean every interface, each with its loopback."""


class OwnReferee:
    """It runs from when it is first needed until it is stopped, or the game quits."""

    def __init__(self) -> None:
        self._starting = Lock()
        self._link: Link | None = None

    def start(self, bind: str, port: int) -> Link:
        """Give the organiser's link, once it listens. Raises FileError or OnlineError."""
        with self._starting:
            if not self._link:
                listening = Future[Link]()
                serving = self._serve(bind, port, listening)
                self._thread = Thread(target=asyncio.run, args=(serving,), daemon=True)
                self._thread.start()
                self._link = listening.result()._replace(host=_LOOPBACK.get(bind, bind))
            return self._link

    def stop(self) -> None:
        with self._starting:
            if self._link:
                self._link = None
                self._loop.call_soon_threadsafe(self._stopped.set)
                self._thread.join()

    async def _serve(self, bind: str, port: int, listening: Future[Link]) -> None:
        self._loop, self._stopped = asyncio.get_running_loop(), asyncio.Event()
        try:
            async with refereeing(home("referee"), bind, port) as link:
                listening.set_result(link)
                await self._stopped.wait()
        except Exception as error:
            listening.set_exception(error)


own_referee = OwnReferee()


async def host_at(organiser: Link, offer: Offer, side: Side, name: str) -> Ticket:
    """Create a battle, and keep the ticket for one seat, with the invitation to the other."""
    created = await create(organiser, replace(offer, host=side))
    link = organiser._replace(secret=created.seats[side])
    ticket = new_ticket(link, await enquire(link), name)
    (ticket := replace(ticket, invitation=created.seats[1 - side])).keep()
    return ticket


def reachable(ticket: Ticket, settings: Settings) -> Ticket:
    """For a battle that this player hosts, start his referee. Raises FileError or OnlineError."""
    if not ticket.invitation:
        return ticket
    here = own_referee.start(settings.listen_on, settings.port)
    return replace(ticket, link=str(ticket.way_in._replace(host=here.host, port=here.port)))


def own_addresses(bind: str) -> list[str]:
    """Where a referee that listens on `bind` can be reached, by this machine's interfaces."""
    if bind not in _LOOPBACK:
        return [bind]
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip_address(ip).is_link_local]
    return sorted(dict.fromkeys([*usable, "127.0.0.1"]), key=lambda ip: ip_address(ip).is_loopback)
