"""Kills a process at random moments while it plays with autosave, and continues each time.

`python -m tests.files.saves.killing 100` is the long run; the tests make a short one.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.battle.record.journal import dice_thrown
from game.battle.record.replay import verify
from game.files.saves import retention
from game.files.saves.read import read_save
from tests.files.saves.battles import any_order, mission

_ROOT = Path(__file__).parents[3]


def rolling_orders(match):
    return sum(any(dice_thrown(entry.events)) for entry in match.journal.entries)


def play_on(seed):
    """Give orders as fast as they go, saying how many that rolled dice a player has been shown."""
    from game.files.saves.keeper import Keeper

    chance, waiting = random.Random(seed), retention.unfinished()
    match = read_save(waiting[0].path, picture=False) if waiting else mission(seed)
    while True:
        saves, journal, rolled = Keeper(match, None), match.journal, rolling_orders(match)
        while not journal.battle.result:
            entry = journal.give(any_order(journal.battle, chance))
            saves.after(entry)
            rolled += any(dice_thrown(entry.events))
            if rolled > 1:
                os.write(1, f"{match.key} {rolled}\n".encode())
        saves.flush()
        saves.close()
        match = mission(chance.randrange(1000))


def kill_once(chance, longest):
    """How many dice-rolling orders the battle that opens is behind the one that was killed."""
    command = [sys.executable, "-m", __spec__.name, "play", str(chance.randrange(1000))]
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=_ROOT, env=quiet) as child:
        first = child.stdout.readline()
        time.sleep(chance.uniform(0, longest))
        assert child.poll() is None, "the game stopped by itself"
        child.kill()
        key, rolled = (first + child.stdout.read()).decode().splitlines()[-1].split()
    newest = next(autosave for autosave in retention.autosaves() if autosave.battle == key)
    assert newest.over or retention.unfinished()[0].path == newest.path
    match = read_save(newest.path, picture=False)
    verify(match.journal)
    return max(0, int(rolled) - rolling_orders(match))


def main(kills):
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEADSDOWN_HOME"] = home
        chance = random.Random(1)
        behind = Counter(kill_once(chance, 0.3) for _ in range(kills))
        drafts = len(list(retention.autosaves_folder().glob("*.part")))
    print(f"Kills by orders behind: {dict(behind)}. Killed in mid-write: {drafts}.")
    raise SystemExit(max(behind) > 1)


if __name__ == "__main__":
    play_on(int(sys.argv[2])) if sys.argv[1] == "play" else main(int(sys.argv[1]))
