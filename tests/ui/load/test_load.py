import os
import shutil
import time

from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.write import write_save
from game.ui.load import scene
from game.ui.load.scene import LoadScene, continue_battle
from tests.files.saves.battles import play, skirmish


def named(name, age=0):
    path = retention.named_path(name)
    write_save(path, play(skirmish(), 3))
    os.utime(path, (time.time() - age,) * 2)
    return path


def opened(drive):
    game = drive(LoadScene)
    game.settle()
    return game


def test_a_save_is_described_and_loads_by_the_keyboard(drive):
    named("Newer")
    older = named("Older", 60)
    game = opened(drive)
    for words in ("Skirmish · Turn 2", "Ash (human) v Birch (human)", time.strftime("%Y")):
        assert words in game.text()
    assert game.faults() == []
    game.press("down", "return")
    assert game.scene.venue.match.source == older


def test_a_damaged_save_says_so_and_is_deleted_only_when_asked(drive):
    path = named("Cut")
    path.write_bytes(path.read_bytes()[:500])
    game = opened(drive)
    assert "cut short" in game.text()
    assert game.widget("Load").disabled
    game.click("Delete")
    game.press("return")
    assert path.exists()
    game.click("Delete")
    game.click("Delete it")
    assert not path.exists()
    assert "no saves here" in game.text()


def test_only_the_saves_in_view_are_read(drive, monkeypatch):
    first, read = named("0"), set()
    for n in range(1, 200):
        shutil.copy(first, retention.saves_folder() / f"{n}.json")
    real = scene.read_save
    monkeypatch.setattr(scene, "read_save", lambda p, **how: read.add(p) or real(p, **how))
    opened(drive)
    assert 5 < len(read) < 10


def test_a_file_from_elsewhere_is_dropped_or_typed(drive, tmp_path):
    for name in ("dropped", "typed"):
        write_save(tmp_path / f"{name}.json", skirmish())
    game = opened(drive)
    game.drop(tmp_path / "missing.json")
    assert "no such file" in game.scene.words
    game.click("OK")
    game.drop(tmp_path / "dropped.json")
    game.click("Open a file")
    game.type(f" '{tmp_path / 'typed.json'}' ")
    game.press("return")
    assert {"saves: dropped", "saves: typed"} <= set(game.names())
    game.click("Watch the replay")
    game.press("escape")
    game.click("Load")
    assert game.scene.venue.match.source == tmp_path / "typed.json"


def test_continue_names_a_damaged_autosave_and_offers_the_one_before(drive):
    older, newer = (Autosaver(play(skirmish(seed), 3)).flush() for seed in (1, 2))
    os.utime(older, (time.time() - 60,) * 2)
    newer.write_text("{")
    game = drive(continue_battle)
    assert str(newer) in game.scene.words
    game.click("Open that")
    assert game.scene.venue.match.source == older
    older.unlink()
    assert str(newer) in continue_battle(game.app).words


def test_deleting_a_battle_takes_all_its_autosaves_and_no_other_s(drive):
    match, other = play(skirmish(), 3), Autosaver(play(skirmish(2), 3)).flush()
    os.utime(other, (time.time() - 60,) * 2)
    for _ in range(2):
        Autosaver(play(match, 1)).flush()
    game = opened(drive)
    game.click("Delete")
    game.click("Delete it")
    assert [its.path for its in retention.autosaves()] == [other]
