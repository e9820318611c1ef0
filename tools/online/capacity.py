"""How many battles one referee carries."""

import asyncio
import gc
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles

import msgspec

from game.ai.ai_seats import legal_choice
from game.ai.roster import make_player
from game.battle.state_machine import Battle
from game.files.saves.write import Encoder
from game.files.scenario import load_scenario
from game.online import messages as m
from game.online.calls import calling
from game.online.link import Link, new_secret
from game.online.offer import Offer, battlefield_of, offer_to_go_on
from game.online.store import Store, Wait
from game.referee.match import HUMAN, Match
from tools.online.club import Club

BATTLES, BETWEEN_ORDERS, SECONDS, WAITING = 200, 2.0, 60.0, 2000


def under_way(seed: int) -> Match:
    """The standard Probing Attack, in turn 2 to 5. Every other one is under fog."""
    match = load_scenario("probing-attack", fog=seed % 2 == 1).start(seed, (HUMAN, HUMAN))
    journal, player = match.journal, make_player("regular", seed)
    while journal.battle.world.companies[0].turn < 2 + seed // 2 % 4:
        journal.give(legal_choice(player, journal.battle))
    return match


class _Crowd:
    """Players that give random legal orders, and time each until the referee's answer."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self.seated, self.go = 0, asyncio.Event()

    async def play(self, link: Link, offer: Offer, seed: int) -> None:
        player, sent, pause = make_player("random", seed), 0.0, Random(seed).random()
        async with calling(link) as socket:

            async def answer(battle: Battle, number: int) -> None:
                nonlocal sent
                if not self.go.is_set():
                    await self.go.wait()
                    await asyncio.sleep(pause * BETWEEN_ORDERS)
                else:
                    await asyncio.sleep(BETWEEN_ORDERS)
                order = m.written(m.Give(number, legal_choice(player, battle)))
                sent = time.perf_counter()
                await socket.send(order)

            await socket.send(m.written(m.Sit(secret=link.secret, key=new_secret())))
            async with asyncio.TaskGroup() as answers:
                async for data in socket:
                    match m.read_answer(data):
                        case m.Opened(_, hex_map):
                            field = battlefield_of(offer.rules, hex_map)
                            self.seated += 1
                        case m.Told(update) if update.agenda:
                            answers.create_task(answer(update.battle_on(field), update.number))
                        case m.Done():
                            self.waits.append(time.perf_counter() - sent)
                        case m.Denied(cause):
                            raise RuntimeError(cause)

    async def run(self, battles: list[tuple[list[Link], Offer]]) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as limit, asyncio.TaskGroup() as players:
                for number, (links, offer) in enumerate(battles, 1):
                    for side, link in enumerate(links):
                        players.create_task(self.play(link, offer, 2 * number + side))
                    while self.seated < 2 * number:
                        await asyncio.sleep(0.005)
                gc.freeze()  # or the players' own collections would count as the referee's delay
                self.go.set()
                limit.reschedule(asyncio.get_running_loop().time() + SECONDS)


def load(folder: Path) -> str:
    offers, crowd = [offer_to_go_on(under_way(seed)) for seed in range(8)], _Crowd()
    with Club(folder) as club:
        each = [offers[number % len(offers)] for number in range(BATTLES)]
        asyncio.run(crowd.run([(club.invitations(offer), offer) for offer in each]))
        cuts = quantiles(crowd.waits, n=100)
        return (
            f"{BATTLES} battles, {len(crowd.waits)} orders in {SECONDS:.0f} s; answered in "
            f"{1000 * cuts[49]:.0f} ms at the median, {1000 * cuts[98]:.0f} ms at the 99th "
            f"percentile and {1000 * max(crowd.waits):.0f} ms at worst; {club.peak_megabytes} MB"
        )


def waiting(folder: Path) -> str:
    def start() -> str:
        began = time.perf_counter()
        with Club(folder) as club:
            return f"starts in {time.perf_counter() - began:.2f} s and {club.peak_megabytes} MB"

    empty, match, store = start(), under_way(4), Store(folder)
    offer, save = msgspec.json.encode(offer_to_go_on(match)), Encoder(match).draft()
    with store.whole():
        for _ in range(WAITING):
            store.keep_save(store.create(offer)[0], save, Wait(0, time.time()), None)
    store.close()
    return f"with no battles it {empty}; with {WAITING} under way it {start()}"
