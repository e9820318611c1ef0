"""A referee on the loopback, and two kinds of player: the game's own client, and a bare socket."""

import asyncio
import time
from contextlib import contextmanager
from functools import cache

import msgspec
from websockets.asyncio.client import connect

from game.ai.ai_seats import legal_choice
from game.ai.roster import make_player
from game.files.folders import home
from game.files.scenario import load_scenario
from game.online import messages as m
from game.online.calls import create, enquire
from game.online.client import RemoteConnection
from game.online.hosting import OwnReferee
from game.online.link import new_secret
from game.online.offer import battlefield_of, offer_of
from game.online.tickets import new_ticket, ticket_for
from game.online.tls import player_tls
from game.referee.connection import Follower


@cache
def an_offer(scenario="brecourt-manor", fog=False, **terms):
    return msgspec.structs.replace(offer_of(load_scenario(scenario, fog=fog)), **terms)


def until(condition, step=lambda: None, seconds=40):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "it never came"
        step()
        time.sleep(0.002)
    return found


class Club:
    def __init__(self):
        self._referee, self.folder, self._open = OwnReferee(), home("referee"), []
        self.organiser = self._referee.start("127.0.0.1", 0)

    def stop(self):
        self._referee.stop()

    def start(self):
        self._referee.start("127.0.0.1", self.organiser.port)

    def close(self):
        for each in self._open:
            each.close()
        self.stop()

    def invitations(self, offer=None):
        created = asyncio.run(create(self.organiser, offer or an_offer()))
        return [self.organiser._replace(secret=secret) for secret in created.seats]

    def guest(self, link, name="", force=None):
        ticket = ticket_for(link) or new_ticket(link, asyncio.run(enquire(link)), name, force)
        ticket.keep()
        self._open.append(guest := Guest(ticket))
        return guest

    def guests(self, offer=None, names=("Ann", "Bo")):
        pair = [self.guest(*each) for each in zip(self.invitations(offer), names, strict=True)]
        until(lambda: all(each.remote.begun for each in pair))
        return pair

    def socket(self, link):
        self._open.append(socket := Socket(link))
        return socket

    def sockets(self, offer=None):
        """Both seats, each with its first update."""
        pair = [self.socket(link).sit() for link in self.invitations(offer)]
        for each in pair:
            each.next(m.Told)
        return pair


class Guest:
    def __init__(self, ticket):
        self.heard, self._follower = [], None
        self.remote = RemoteConnection(ticket, lambda: None, self.heard.append)
        self.player = make_player("recruit", ticket.agreed.side)
        self.remote.start()
        self.close = self.remote.close

    @property
    def follower(self):
        until(lambda: self.remote.begun)
        self._follower = self._follower or Follower(self.remote, self.remote.battlefield)
        self._follower.receive()
        return self._follower

    @property
    def question(self):
        return self.follower.question

    def catch_up(self):
        """A message comes back after all that the referee had sent before it."""
        self.remote.say(word := str(len(self.heard)))
        until(lambda: m.Said(self.remote.terms.side, word) in self.remote.notes)

    def play(self):
        assert not self.remote.failure
        if (question := self.question) and self.remote.connected:
            self.follower.give(legal_choice(self.player, question))


def play(guests, stop=None):
    """Until `stop` is true, or else to the end. `stop` sees each question before it is answered."""

    def step():
        for guest in guests:
            question = guest.question
            if question and not (stop and stop()) and guest.question is question:
                guest.play()

    return until(stop or (lambda: all(guest.remote.record for guest in guests)), step)


class Socket:
    """It says whatever it is told to, and keeps every message that it gets."""

    def __init__(self, link):
        self.link, self.key, self.heard = link, new_secret(), []
        self._loop = asyncio.new_event_loop()
        self._run = self._loop.run_until_complete
        self._socket = self._run(self._connect())

    async def _connect(self):
        address, tls = f"wss://{self.link.address}/", player_tls(True)
        return await connect(address, ssl=tls, proxy=None, max_size=None, max_queue=None)

    def close(self):
        self._run(self._socket.close())
        self._loop.close()

    def send(self, message):
        self._run(
            self._socket.send(m.written(message) if isinstance(message, m.Message) else message)
        )
        return self

    def sit(self, **more):
        return self.send(m.Sit(secret=self.link.secret, key=self.key, **more))

    def next(self, *kinds):
        while True:
            data = self._run(asyncio.wait_for(self._socket.recv(), 20))
            self.heard.append(answer := m.read_answer(data))
            if isinstance(answer, m.Opened):
                self.opened = answer
            elif isinstance(answer, m.Told):
                self.update = answer.update
            if isinstance(answer, kinds):
                return answer

    def drain(self):
        """Take all that has been sent so far. A greeting is refused here, and changes nothing."""
        self.send(m.Enquire(secret=self.key)).next(m.Denied)
        self.heard.pop()

    def question(self, offer):
        field = battlefield_of(offer.rules, self.opened.map)
        return self.update.battle_on(field) if self.update.agenda else None

    def give(self, order):
        return self.send(m.Give(self.update.number, order)).next(m.Done, m.Denied)


@contextmanager
def later(monkeypatch, days):
    """The referee's clock is put forward."""
    now = time.time
    with monkeypatch.context() as patch:
        patch.setattr("game.online.live_battle.time.time", lambda: now() + days * m.DAY)
        yield
