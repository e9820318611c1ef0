import errno
import os
import random
import subprocess
import sys
import threading
import time

import pytest

from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.read import read_save
from game.files.saves.service_record import keep_in_service_record
from game.files.saves.write import EncodedSave
from game.referee.standing_orders import Standing
from tests.files.saves.battles import play, skirmish
from tests.files.saves.killing import kill_once

DAY = 24 * 60 * 60


def shelve(name, age=0):
    path = retention.autosaves_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    os.utime(path, (time.time() - age,) * 2)
    return path


def play_turns(match, saver, turns):
    for turn in turns:
        play(match, until=lambda battle, turn=turn: battle.world.companies[0].turn == turn)
        saver.flush()


def test_the_last_three_turns_are_kept_and_continue_has_the_newest():
    match = skirmish()
    assert not retention.can_continue()
    play_turns(match, Autosaver(match), range(3, 8))
    kept = [read_save(path).journal for _, path in retention.unfinished()]
    assert [journal.battle.world.companies[0].turn for journal in kept] == [7, 6, 5]
    assert kept[0].entries == match.journal.entries


def test_a_battle_that_has_ended_is_not_continued_from_an_earlier_sitting():
    other, match = play(skirmish(2), 5), play(skirmish(), 5)
    waiting = Autosaver(other).flush()
    first = Autosaver(match).flush()
    os.utime(first, (time.time() - 60,) * 2)
    continued = read_save(first)
    saver = Autosaver(continued)
    play(continued)
    saver.flush()
    assert [path for _, path in retention.unfinished()] == [waiting]


def test_leaving_writes_only_what_is_new():
    path = Autosaver(play(skirmish(), 5)).flush()
    match = read_save(path)
    saver = Autosaver(match)
    assert saver.flush() == path
    match.standing[0].company = Standing.HOLD_FIRE
    newer = saver.flush()
    assert read_save(newer).standing[0].company is Standing.HOLD_FIRE
    newer.unlink()
    assert saver.flush().exists()


def test_two_copies_of_the_game_on_one_battle_leave_each_other_s_autosaves_alone():
    path = Autosaver(play(skirmish(), 5)).flush()
    one, two = read_save(path), read_save(path)
    play_turns(one, Autosaver(one), [3])
    theirs = {path: path.read_bytes() for _, path in retention.unfinished()}
    play_turns(two, Autosaver(two), range(3, 9))
    assert {path: path.read_bytes() for path in theirs} == theirs


def test_tidying_takes_only_a_sitting_s_earlier_turns_and_old_drafts():
    def name(battle, turn):
        return retention.autosave_name(f"{battle:08x}", "a" * 8, turn)

    kept = [shelve(".young.part"), shelve("notes.json", 99 * DAY)]
    # The clock was set back, so the later turns are the older files.
    kept += [shelve(name(0, turn), turn * DAY) for turn in (9, 10, 100)]
    kept += [shelve(name(battle, 1), battle * DAY) for battle in range(1, 50)]
    shelve(".killed.part", DAY)
    shelve(name(0, 8))
    retention.tidy(retention.autosaves_folder())
    assert set(retention.autosaves_folder().iterdir()) == set(kept)


@pytest.mark.parametrize("seed", range(4))
def test_no_battle_s_newest_state_is_ever_gone(seed, home):
    """Random play, quitting, waiting, and opening other battles, in two copies of the game."""
    chance, newest, playing = random.Random(seed), {}, [None, None]

    def sit_down(copy, match):
        if playing[copy]:
            playing[copy][1].close()
        playing[copy] = match, Autosaver(match)
        save(copy)

    def save(copy):
        match, saver = playing[copy]
        newest[match.key] = saver.flush(), list(match.journal.entries)
        keep_in_service_record(match)

    for _ in range(70):
        copy, deed = (
            chance.randrange(2),
            chance.choice(["new", "new", "new", "new", "play", "play", "load", "wait"]),
        )
        if deed == "new" or not playing[copy]:
            sit_down(copy, skirmish(chance.randrange(1000)))
        elif deed == "play":
            play(playing[copy][0], chance.choice([1, 15, 60]))
            save(copy)
        elif deed == "load":
            sit_down(copy, read_save(chance.choice([*newest.values()])[0]))
        else:
            passed = chance.choice([60, 2 * DAY, 400 * DAY, -30 * DAY])
            for path in home.rglob("*.json"):
                os.utime(path, (path.stat().st_mtime - passed,) * 2)
        assert [key for key, (path, _) in newest.items() if not path.exists()] == []
    assert len(newest) > 20
    assert all(read_save(path).journal.entries == orders for path, orders in newest.values())


def test_a_full_disk_harms_neither_the_battle_nor_the_old_save(monkeypatch):
    match = play(skirmish(), 2)
    saver = Autosaver(match)
    path = saver.flush()
    old = path.read_bytes()

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    play(match, 1)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        saver.begin()
        with pytest.raises(FileError, match="No space left"):
            saver.flush()
    assert [each.read_bytes() for each in path.parent.iterdir()] == [old]
    assert len(read_save(saver.flush()).journal.entries) == 3
    saver.close()


def test_a_slow_disk_holds_up_the_second_save_but_not_the_first(monkeypatch):
    free, written = threading.Event(), []

    def slow(draft, path):
        assert free.wait(30)
        written.append(len(draft.entries))

    monkeypatch.setattr(EncodedSave, "write", slow)
    match = play(skirmish(), 1)
    saver = Autosaver(match)
    saver.begin()
    assert not saver.ready
    play(match, 1)
    threading.Timer(0.05, free.set).start()
    saver.begin()
    assert written[:1] == [1]
    saver.close()
    assert written == [1, 2]


def test_a_killed_game_is_at_most_one_dice_rolling_order_behind():
    chance = random.Random(1)
    assert max(kill_once(chance, 0.1) for _ in range(3)) <= 1


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("Hill 112", "Hill 112.json"),
        ("../../up: what?", "up what.json"),
        ("con", "_con.json"),
        (" mine.JSON ", "mine.json"),
        ("...", "Battle.json"),
        ("丘" * 80, "丘" * 66 + ".json"),
    ],
)
def test_a_typed_name_makes_a_file_name_fit_for_any_system(typed, file):
    assert retention.named_path(typed) == retention.saves_folder() / file


def test_the_menu_can_ask_about_continue_without_importing_the_engine():
    code = "import sys, game.files.saves.retention; sys.exit('game.battle' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
