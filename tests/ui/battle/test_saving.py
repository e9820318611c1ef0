import random

import pytest

from game.battle.record.journal import dice_thrown
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.keeper import Keeper
from game.files.saves.read import read_save
from game.ui.battle.local.save_dialog import NamedSave
from tests.files.saves.battles import any_order, play, skirmish


@pytest.fixture
def kept(drive):
    game, match = drive(), play(skirmish(), 3)
    saves = Keeper(match, game.app)
    yield game, match, saves
    saves.close()


def save_as(game, match, name):
    NamedSave(game.app, match).ask(name)
    game.step()
    game.press("return")


def give_orders(match, saves, count):
    chance = random.Random(2)
    for _ in range(count):
        saves.after(match.journal.give(any_order(match.journal.battle, chance)))


def test_every_order_that_rolled_dice_is_autosaved(kept):
    _, match, saves = kept
    give_orders(match, saves, 20)
    saves.close()
    saved = read_save(retention.unfinished()[0].path).journal.entries
    assert any(dice_thrown(event for entry in saved[3:] for event in entry.events))
    assert not any(any(dice_thrown(e.events)) for e in match.journal.entries[len(saved) :])


def test_a_named_save_says_where_it_is_and_is_replaced_only_when_asked(kept):
    game, match, _ = kept
    path = retention.saves_folder() / "Hill.json"
    save_as(game, match, "Hill")
    assert str(path) in game.scene.words
    game.click("OK")
    play(match, 2)
    save_as(game, match, "hill")
    game.press("return")
    assert game.scene.value == "hill"
    assert len(read_save(path).journal.entries) == 3
    game.press("return")
    game.click("Replace it")
    assert len(read_save(path).journal.entries) == 5
    assert len(retention.named_saves()) == 1


def test_a_whole_path_or_a_folder_may_be_typed(kept, tmp_path):
    game, match, _ = kept
    save_as(game, match, f'"{tmp_path / "for you"}"')
    save_as(game, match, str(tmp_path))
    assert {path.name for path in tmp_path.glob("*.json")} == {
        "for you.json",
        "Skirmish, turn 2.json",
    }


def test_a_folder_that_can_t_be_written_is_told_once_and_the_battle_goes_on(kept, home):
    game, match, saves = kept
    home.mkdir(exist_ok=True)
    retention.autosaves_folder().write_text("A file is in the folder's way.")
    give_orders(match, saves, 30)
    assert [scene.title for scene in game.app.stack[1:]] == ["The autosave failed"]
    with pytest.raises(FileError):
        saves.flush()
    retention.autosaves_folder().unlink()
    saves.flush()
    assert read_save(retention.unfinished()[0].path).journal.entries == match.journal.entries


def test_a_rescue_finds_somewhere_to_write(kept, tmp_path, monkeypatch):
    _, match, saves = kept
    path = saves.rescue()
    assert path.parent == retention.saves_folder()
    path.unlink()
    path.parent.rmdir()
    path.parent.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    path = saves.rescue()
    assert path.parent == tmp_path
    assert read_save(path).journal.entries == match.journal.entries
