"""`headsdown serve` in a process of its own."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

from game.online.calls import create
from game.online.link import Link, read_link
from game.online.offer import Offer


def headsdown(*arguments: object) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-m", "game", *map(str, arguments), "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def printed(process: subprocess.Popen[bytes]) -> dict[str, object]:
    assert process.stdout
    return dict(json.loads(process.stdout.readline()))


class Club:
    def __init__(self, folder: Path) -> None:
        self.folder, self._port = folder, 0

    def __enter__(self) -> "Club":
        self.process = headsdown("serve", "--port", self._port, "--data", self.folder)
        self.organiser = read_link(str(printed(self.process)["organiser"]))
        self._port = self.organiser.port
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def kill_and_start(self) -> None:
        self.__exit__()
        self.__enter__()

    def invitations(self, offer: Offer) -> list[Link]:
        created = asyncio.run(create(self.organiser, offer))
        return [self.organiser._replace(secret=secret) for secret in created.seats]

    @property
    def peak_megabytes(self) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024
