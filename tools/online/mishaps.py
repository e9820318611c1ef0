"""What a battle survives: kills, a bad line and a full disk."""

import asyncio
import os
import resource
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Thread

import msgspec

from game.ai.ai_seats import legal_choice
from game.ai.roster import make_player
from game.battle.decisions import AnyOffer
from game.battle.orders import AnyOrder
from game.battle.record.journal import Journal
from game.battle.record.replay import cut, verify
from game.battle.state_machine import Battle
from game.files.folders import home
from game.files.saves.read import read_save
from game.files.scenario import load_scenario
from game.online.bot_seat import answer, ticket_for_a_bot
from game.online.client import RemoteConnection
from game.online.link import Link
from game.online.offer import Offer, offer_of
from game.referee.connection import Follower
from game.world.components import SIDES, Side
from tools.online.club import Club, headsdown, printed

KILLS, DELAY, SECONDS_TO_DROP = 50, 0.3, 60.0


def _offer() -> Offer:
    return offer_of(load_scenario("the-trench-line", fog=True))


class Diarist:
    """`recruit`, which writes each order down before it is sent."""

    def __init__(self, seed: int) -> None:
        self._player = make_player("recruit", seed)

    def choose(self, battle: Battle) -> AnyOrder:
        order = self._player.choose(battle)
        with home(f"orders {battle.decision.side}").open("ab", 0) as diary:
            diary.write(msgspec.json.encode(order) + b"\n")
        return order


def _own_orders(journal: Journal, side: Side) -> Iterator[bytes]:
    """Without those that standing orders gave."""
    again = cut(journal, 0)
    for entry in journal.entries:
        if entry.side == side and not isinstance(again.battle.decision, AnyOffer):
            yield msgspec.json.encode(entry.order)
        again.give(entry.order, entry.side)


def kills(folder: Path) -> str:
    """A player's check fails if anything that he was shown, before any kill, is not in the record.

    An order that was applied twice would be in the record more often than in his diary.
    """
    chance, battles, orders, faults = Random(1), 0, 0, 0
    chance.shuffle(victims := ["referee", "player"] * KILLS)
    with Club(folder / "club") as club:
        while victims:
            diaries = [home(f"orders {side}") for side in SIDES]
            for diary in diaries:
                diary.write_bytes(b"")
            commands = [
                ("join", link, "--player", f"{__name__}:Diarist")
                for link in club.invitations(_offer())
            ]
            players, finished = [headsdown(*each) for each in commands], club.folder / "finished"
            while victims and not any(finished.glob("*.json")):
                written = _size(diaries)
                time.sleep(0.02)
                if _size(diaries) > written:  # orders are flowing again
                    time.sleep(chance.uniform(0, 0.1))
                    if victims.pop() == "player":
                        players[side := chance.choice(SIDES)].kill()
                        players[side].communicate()
                        players[side] = headsdown(*commands[side])
                    else:
                        club.kill_and_start()
            faults += sum(not printed(player)["verified"] for player in players)
            (path,) = finished.glob("*.json")
            verify(journal := read_save(path).journal)
            for side, diary in enumerate(diaries):
                sent = iter(diary.read_bytes().splitlines())
                faults += not all(order in sent for order in _own_orders(journal, side))
            battles, orders = battles + 1, orders + len(journal.entries)
            path.unlink()
    return f"{KILLS} of each, in {battles} battles of {orders} orders in all; {faults} faults"


def _size(diaries: list[Path]) -> int:
    return sum(diary.stat().st_size for diary in diaries)


class _BadLine:
    """It delays each way, and cuts every connection once a minute."""

    def __init__(self, link: Link) -> None:
        self._to, self.port, self.drops = link, 0, 0
        self._ends: list[asyncio.StreamWriter] = []

    async def run(self) -> None:
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        while True:
            await asyncio.sleep(SECONDS_TO_DROP)
            self.drops += 1
            while self._ends:
                self._ends.pop().transport.abort()

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection(self._to.host, self._to.port)
        self._ends += writer, far_writer
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                asyncio.get_running_loop().call_later(DELAY, writer.write, data)


def delay(folder: Path) -> str:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    from game.ui.online.battle_scene import OnlineBattleScene
    from game.ui.result.scene import ResultScene
    from game.ui.screens import scene_for
    from game.ui.shell.app import App
    from game.ui.shell.routes import ToInvitation

    with Club(folder / "club") as club:
        own, other = club.invitations(_offer())
        opponent, line = headsdown("join", other, "--player", "recruit"), _BadLine(own)
        Thread(target=asyncio.run, args=(line.run(),), daemon=True).start()
        time.sleep(0.5)
        ticket = asyncio.run(ticket_for_a_bot(own._replace(port=line.port), ""))
        app, player = App(scene_for, ToInvitation(ticket.way_in)), make_player("recruit", 0)
        frames: list[float] = []
        while not isinstance(scene := app.scene, ResultScene):
            began = time.perf_counter()
            app.step(1 / 30)
            if isinstance(scene, OnlineBattleScene) and app.scene is scene:
                frames.append(time.perf_counter() - began)
                if scene.briefing:
                    scene.actions()["confirm"]()
                elif scene.decision_panel and scene.watched.question and scene.remote.connected:
                    scene.give(legal_choice(player, scene.watched.question))
            elif scene.modal and "OK" in getattr(scene, "buttons", ()):
                app.pop()
            time.sleep(1 / 60)
        app.close()
        return (
            f"it ended after {line.drops} drops, verified: {printed(opponent)['verified']}; "
            f"the longest of {len(frames)} frames took {1000 * max(frames):.0f} ms"
        )


def disk(folder: Path) -> str:
    """The referee's process is barred from writing to any file, as if the disk were full."""
    with Club(folder / "club") as club:
        own, other = club.invitations(_offer())
        opponent, player = (
            headsdown("join", other, "--player", "recruit"),
            make_player("recruit", 0),
        )
        (remote := RemoteConnection(asyncio.run(ticket_for_a_bot(own, "")), lambda: None)).start()
        while not remote.begun:
            time.sleep(0.01)
        follower, cause = Follower(remote, remote.battlefield), ""
        while not remote.record:
            time.sleep(0.01)
            full = not cause and len(follower.events) > 100
            limit = 0 if full else resource.RLIM_INFINITY
            resource.prlimit(
                club.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY)
            )
            answer(follower, player)
            cause = cause or (remote.mentions[0] if remote.mentions else "")
        verified = printed(opponent)["verified"] and not remote.ticket.doubt
        return f'refused with "{cause}"; the battle then ended, verified: {verified}'
