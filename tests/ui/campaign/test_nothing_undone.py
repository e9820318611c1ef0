"""A campaign is never taken back to an earlier state, unless its player chooses that."""

import pytest

from game.battle.orders import Concede
from game.files.campaigns.folder import progress_files, progress_folder
from game.files.campaigns.progress import match_of, sent_in, with_result
from game.files.campaigns.store import open_progress, write_progress
from game.files.saves import retention
from game.ui.battle.scene import BattleScene
from game.ui.shell import routes
from tests.small_campaign import just_begun, written


@pytest.fixture
def progress(tmp_path):
    write_progress(progress := just_begun(written(tmp_path)))
    return progress


def on_disk():
    return {path.name: path.read_bytes() for path in progress_folder().iterdir()}


@pytest.mark.parametrize("button", ["fights 1", "To battle"])
def test_a_screen_that_another_copy_has_overtaken_takes_that_up(drive, progress, button):
    game = drive(routes.ToCampaign(progress.key))
    match = match_of(elsewhere := sent_in(progress, (0, 1), 3))
    match.journal.give(Concede())
    write_progress(with_result(elsewhere, match))
    before = on_disk()
    game.click(button)
    assert "Another copy of the game" in game.scene.words
    game.click("OK")
    assert (len(game.scene.progress.fought), on_disk()) == (1, before)


def test_progress_from_a_newer_game_gets_a_message_and_nothing_changes(drive, progress):
    write_progress(progress)
    newest = progress_files()[progress.key][0].path
    newest.write_bytes(newest.read_bytes().replace(b'"format":', b'"format":9', 1))
    before, game = on_disk(), drive()
    game.click("Continue")
    assert "from a newer Heads Down" in game.scene.words
    game.click("OK")
    game.click("Campaigns")
    assert "from a newer Heads Down" in game.text()
    assert {"Go on", "Go back to the copy before"}.isdisjoint(game.names())
    assert on_disk() == before


def test_going_back_from_damaged_progress_is_the_player_s_choice(drive, progress):
    write_progress(progress)
    progress_files()[progress.key][0].path.write_bytes(b"?")
    game = drive(routes.ToCampaigns())
    assert "Go on" not in game.names()
    game.click("Go back to the copy before")
    game.click("Go on")
    assert game.scene.progress.key == progress.key
    assert b"?" in on_disk().values()


@pytest.mark.parametrize("spoil", [lambda path: path.write_bytes(b"?"), lambda path: path.unlink()])
def test_a_battle_whose_saves_are_lost_starts_again_only_if_its_player_says_so(
    drive, progress, spoil
):
    game = drive(routes.ToCampaign(progress.key))
    game.click("To battle")
    game.app.to_menu()
    for autosave in retention.autosaves():
        spoil(autosave.path)
    game.app.push(routes.ToCampaign(progress.key))
    game.step()
    game.click("Go on with the battle")
    assert "autosaves" in game.scene.words and game.faults() == []
    game.press("return")
    game.click("Go on with the battle")
    game.click("Start it again")
    battle = next(scene for scene in game.app.stack if isinstance(scene, BattleScene))
    assert battle.venue.match.key == open_progress(progress.key).under_way.key
