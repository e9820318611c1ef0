"""A finished battle is recorded once: when it ends, or at the next chance."""

import errno
import os

import pytest

from game.battle.orders import Concede
from game.files.best_results import best_results
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.ui.shell import routes
from tests.files.saves.battles import skirmish


@pytest.fixture
def match():
    match = skirmish(sides=("human", "recruit"))
    match.scenario = "skirmish"
    return match


def recorded():
    return [path.stem for _, path in retention.service_record()]


def test_before_the_last_order_is_shown(drive, match, home):
    game = drive(routes.ToBattle(match))
    game.scene.give(Concede())
    assert recorded() == [match.key]
    assert '"skirmish"' in (home / "results.json").read_text(encoding="utf-8")


def test_at_the_next_start_if_the_game_was_killed(drive, match):
    match.journal.give(Concede())
    Autosaver(match).flush()
    drive()
    assert recorded() == [match.key]
    assert str(best_results()["skirmish"]) == "Lost 0–7"


def test_on_leaving_if_the_disk_was_full(drive, match, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = drive(routes.ToBattle(match))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        game.scene.give(Concede())
        assert "The result isn't recorded yet" in game.text()
    game.app.quit()
    assert recorded() == [match.key]


def test_on_loading_it_only_if_it_was_played_here(drive, match, tmp_path):
    friends = skirmish()
    Autosaver(match).flush()
    game = drive()
    for each in (match, friends):
        each.journal.give(Concede())
        write_save(path := tmp_path / f"{each.key}.json", each)
        game.app.push(routes.ToSavedBattle(read_save(path)))
    game.app.to_menu()
    assert recorded() == [match.key]


def test_never_if_no_person_played_it(drive):
    watched = skirmish(sides=("recruit", "recruit"))
    watched.journal.give(Concede())
    Autosaver(watched).flush()
    drive()
    assert (recorded(), retention.unrecorded(), len(retention.autosaves())) == ([], [], 1)


@pytest.mark.parametrize(
    ("data", "kept_as"), [(b"{", "results.damaged-1"), (b'{"format": 2}', "results")]
)
def test_best_results_come_back_from_the_record_and_a_strange_file_is_kept(
    match, home, data, kept_as
):
    match.journal.give(Concede())
    write_save(retention.record_path(match.key), match)
    (home / "results.json").write_bytes(data)
    assert str(best_results()["skirmish"]) == "Lost 0–7"
    assert (home / f"{kept_as}.json").read_bytes() == data
