"""How fast the window is. Each part runs in a new process, with a scratch player's folder and
SDL's dummy display, so the system's cost of showing a finished frame is left out.

Frames: the real `App.step` and `BattleScene` at 1920×1080, on the default scenario after five
turns of random orders, with a team selected to move and its reach, threats and command radius
shown. `play.tour` posts the mouse's events: once so, and once more while the battle's attacks play
again with their effects. Every frame of both counts, from cold caches. A
frame's cost is the CPU time of all threads (on Windows, whose CPU clock is coarse, wall time).
The blit is a window-sized surface with per-pixel alpha onto the window, timed between frames.
The large map is a generated one with ten times the hexes, given the same tour, and so is the
default scenario under fog. Each figure is the median of three runs.

Waiting: the real `App.run` on that battle for three seconds with no input, CPU time over wall time.

Screens: the CPU time from the menu to a screen's first frame, each in a new process. It counts
any imports but those that the menu makes once it has shown. A map may still be filling in.

Start-up: wall time of a process that runs the `headsdown` command as far as its first frame,
against one that imports pygame and shows an empty window. Medians of seven, taken in turn.

Memory: the process's peak resident size; `peak_mb` after the tour, and `peak_mb_by_battle` after
each of ten whole battles of random orders, 25 to a frame, played in one window with autosaves on,
and zoomed in and out.
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from game.ai.simulation.processes import in_processes

RUNS = 3
STARTS = 7
BATTLES = 10

_BARE = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
_GAME = """
import os
from game.cli.main import main
from game.ui.shell.app import App
App.run = lambda app: (app.step(0), os._exit(0 if app.frames else 1))
main([])
"""


def measure(runs: int = RUNS, starts: int = STARTS, battles: int = BATTLES) -> dict[str, Any]:
    with TemporaryDirectory() as home:
        settings = {
            "HEADSDOWN_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        return {
            **_frames(settings, runs),
            "waiting_percent": _apart(settings, "waiting_percent"),
            **_screens(settings),
            **_start_up(settings, starts),
            "peak_mb_by_battle": _apart(settings, "peaks_by_battle", battles),
        }


def _frames(settings: dict[str, str], runs: int) -> dict[str, float | None]:
    results = []
    for _ in range(runs):
        usual = _apart(settings, "frames", 1)
        for name, arguments in (("large_map_ratio", (10,)), ("fog_ratio", (1, True))):
            other = _apart(settings, "frames", *arguments)
            for key, rank in ((name, "p50"), (f"{name}_p99", "p99")):
                ours, theirs = (run[f"frame_ms_{rank}"] / run["blit_ms"] for run in (other, usual))
                usual[key] = ours / theirs
        results.append(usual)
    return {key: first and median(run[key] for run in results) for key, first in results[0].items()}


def _screens(settings: dict[str, str]) -> dict[str, Any]:
    names = _apart(settings, "screen_names")
    times = {name: _apart(settings, "first_frame_ms", name) for name in names}
    return {"slowest_screen_ms": max(times.values()), "screen_ms": times}


def _start_up(settings: dict[str, str], starts: int) -> dict[str, float | None]:
    if getattr(sys, "frozen", False):  # a download has no Python to give a script to
        return dict.fromkeys(("start_ms", "bare_start_ms", "start_ratio"))

    def milliseconds(script: str) -> float:
        began = perf_counter()
        subprocess.run([sys.executable, "-c", script], env=os.environ | settings, check=True)
        return (perf_counter() - began) * 1e3

    pairs = [(milliseconds(_GAME), milliseconds(_BARE)) for _ in range(starts)]
    game, bare = map(median, zip(*pairs, strict=True))
    return {"start_ms": game, "bare_start_ms": bare, "start_ratio": game / bare}


def _apart(settings: dict[str, str], part: str, *arguments: object) -> Any:
    (result,) = in_processes(_run, [(settings, part, arguments)], 1)
    return result


def _run(settings: dict[str, str], part: str, arguments: tuple[object, ...]) -> Any:
    os.environ.update(settings)
    from game.cli.benchmarks import screens

    if hasattr(screens, part):  # `play` would import much of what a screen must import for itself
        return getattr(screens, part)(*arguments)
    from game.cli.benchmarks import play

    return getattr(play, part)(*arguments)
