"""Unpack the newest zip in `dist`, and use it with no Python on the path. It needs a display.

python -m tools.download.try_out
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.download.build import ROOT, SYSTEM

_SECONDS_TO_OPEN = 120


def try_out(archive: Path, scratch: Path) -> None:
    if SYSTEM == "windows":
        shutil.unpack_archive(archive, scratch)
    else:
        # Python's own unpacking would forget which files are programs.
        subprocess.run(["unzip", "-q", archive, "-d", scratch], check=True)
    program = next(scratch.rglob("headsdown.exe" if SYSTEM == "windows" else "headsdown"))
    settings = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    settings |= {"PATH": "", "HEADSDOWN_HOME": str(scratch / "home")}

    def run(*arguments: str) -> list[str]:
        done = subprocess.run(
            [program, *arguments], input=b"", capture_output=True, cwd=scratch, env=settings
        )
        if done.returncode:
            sys.exit(f"headsdown {' '.join(arguments)} failed:\n{done.stderr!r}")
        return done.stdout.decode(errors="replace").splitlines()

    print(run("--version")[0], run("demo", "--verify")[-1], sep="\n")
    run("render", "crossroads", "--output", "map.png")
    games = run("simulate", "crossroads", "--games", "2", "--jobs", "2", "--json")
    assert [json.loads(line)["seed"] for line in games] == [1, 2], games
    for campaign in ("the-road-inland", "tour"):
        assert json.loads(run("campaign", campaign, "--auto", "recruit", "--json")[-1])["ending"]
    example = next(scratch.rglob("mill-raid.toml"))
    assert json.loads(run("check", str(example), "--json")[0])["problems"] == []
    with subprocess.Popen(
        [program, "serve", "--port", "0", "--json"], env=settings, stdout=subprocess.PIPE
    ) as referee, ThreadPoolExecutor() as players:  # fmt: skip
        try:
            assert referee.stdout
            organiser = json.loads(referee.stdout.readline())["organiser"]
            seats = json.loads(run("host", "brecourt-manor", "--at", organiser, "--json")[0])[
                "seats"
            ]
            ends = players.map(
                lambda seat: run("join", seat, "--player", "recruit", "--json"), seats
            )
            assert [json.loads(lines[0])["verified"] for lines in ends] == [True, True]
        finally:
            referee.kill()
    _open_window(program, settings, scratch / "home" / "autosaves")
    print(
        f"{archive.name} drew a map, and played two games at once, one online and one in a window."
    )


def _open_window(program: Path, settings: dict[str, str], autosaves: Path) -> None:
    """Two AIs play in it. An autosave shows that it has drawn frames and taken orders."""
    command = [str(program), "play", "crossroads", "--sides", "recruit", "recruit"]
    with subprocess.Popen(command, env=settings) as game:
        deadline = time.monotonic() + _SECONDS_TO_OPEN
        while game.poll() is None and time.monotonic() < deadline:
            if any(autosaves.glob("*.json")):
                break
            time.sleep(0.2)
        game.kill()
    if not any(autosaves.glob("*.json")):
        sys.exit("No battle began in the window.")


if __name__ == "__main__":
    newest = max((ROOT / "dist").glob(f"*-{SYSTEM}-*.zip"), key=lambda path: path.stat().st_mtime)
    with tempfile.TemporaryDirectory() as folder:
        try_out(newest, Path(folder))
