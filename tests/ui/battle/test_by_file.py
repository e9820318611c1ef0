"""Ann and Bo each have a player's folder, and pass files between them."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.ai.roster import make_player
from game.battle.orders import EndPhase
from game.battle.record.journal import Journal
from game.files.saves.read import read_save
from game.files.saves.turn_files import send
from game.referee.match import HUMAN, ByFile, Match
from game.rules.dice import SeededDice
from game.ui.battle.local.by_file import ConfirmSending
from game.ui.lobby.scene import NewBattleScene
from game.ui.shell import routes
from tests.notation import assault
from tests.ui.player import Person


@pytest.fixture
def sit(drive, tmp_path, monkeypatch):
    """Opens a window in one player's folder, on a match or on a file."""
    windows = []

    def sit(who, opened=None):
        while windows:
            windows[-1].app.quit()
            windows.pop().close()
        monkeypatch.setenv("HEADSDOWN_HOME", str(tmp_path / who))
        windows.append(game := drive())
        game.app.change(speed="instant", ask_before_ending=False)
        if opened:
            match = read_save(opened) if isinstance(opened, Path) else opened
            game.app.push(routes.ToSavedBattle(match))
            game.step()
        return game

    return sit


def a_match(hints=(False, None)):
    text = "a: riflemen 4,20; woods 0,6..9,6; B: riflemen 4,2; C: truck 20,2"
    journal = Journal.join(assault(text, fog=True).battle, SeededDice(1))
    return Match("Duel", (HUMAN, HUMAN), 1, journal, names=("Ann", "Bo"), by_file=ByFile(0, hints))


def end_turn_and_send(game):
    me = Person(game)
    while me.wait() and me.mode.world.phase != "assault":
        me.give(EndPhase())
    assert "End turn and send" in game.text()
    game.click("Main button")
    assert isinstance(game.scene, ConfirmSending)
    assert game.faults() == []
    game.click("Standing order: Hold fire")
    game.click("End turn and send")
    game.settle()
    return Path(game.scene.words)


def test_a_turn_never_ends_itself_and_its_file_is_named_for_the_battle_turn_and_receiver(sit):
    game = sit("ann", match := a_match())
    game.settle()
    assert match.journal.entries == []
    path = end_turn_and_send(game)
    assert path.name == f"Duel {match.key[:4]}, turn 5, for Bo.json"
    game.click("OK")
    game.settle()
    assert game.scene.decision_panel is None
    assert "You have sent this turn" in game.text()
    game = sit("bo", path)
    (me := Person(game)).wait()
    assert (me.mode.side, me.scene.venue.match.standing[0].company) == (1, "hold_fire")


def test_the_file_that_you_sent_shows_you_only_your_own_side(sit):
    path = end_turn_and_send(sit("ann", a_match()))
    game = sit("ann", path)
    game.settle()
    assert game.scene.decision_panel is None
    assert "B" not in game.scene.table.tabletop.world.position
    game.app.push(routes.ToReplay(read_save(path)))
    assert game.scene.player.viewer == 0


def test_a_turn_that_is_answered_or_that_does_not_follow_says_so(sit):
    first = end_turn_and_send(sit("ann", match := a_match()))
    second = end_turn_and_send(sit("bo", first))
    game = sit("bo", first)
    assert "you have answered it already" in game.scene.words
    assert str(second) in game.scene.words
    sit("cheat")
    forged = replace(a_match(), key=match.key, by_file=ByFile(1))
    forged.journal = Journal.join(forged.journal.battle, SeededDice(4))
    for _ in range(4):
        forged.journal.give(EndPhase())
    assert "doesn't follow from the turn" in sit("ann", send(forged)).scene.words


def test_opening_a_turn_again_goes_on_from_where_it_was_left(sit):
    path = end_turn_and_send(sit("ann", a_match()))
    (me := Person(sit("bo", path))).wait()
    me.give(EndPhase())
    game = sit("bo", path)
    assert "goes on from where you left it" in game.text()
    assert len(Person(game).scene.venue.match.journal.entries) > 1


@pytest.mark.parametrize(
    ("offered", "answer", "allowed"),
    [(False, None, False), (True, "No hints", False), (True, "Allow them", True)],
)
def test_hints_are_off_unless_both_agree(sit, offered, answer, allowed):
    game = sit("ann", a_match((offered, None)))
    Person(game).wait()
    game.step()
    assert game.widget("Hint").disabled == "Hints are off unless both players agree."
    game = sit("bo", end_turn_and_send(game))
    game.settle()
    if answer:
        game.click(answer)
    Person(game).wait()
    game.step()
    assert (not game.widget("Hint").disabled) is allowed


def test_two_folders_play_a_battle_to_its_end_under_fog(sit, tmp_path):
    game = sit("ann")
    game.click("Play by file")
    assert isinstance(game.scene, NewBattleScene)
    game.wheel("scenario", -20)
    for click, typed in (
        ("scenario: The Trench Line", ""), ("Your name", "Ann"), ("Your opponent's name", "Bo"),
        ("seed", "5"), ("Fog of war", ""), ("Begin", ""),
    ):  # fmt: skip
        game.click(click)
        game.type(typed)
    player, folders, files = make_player("recruit", 0), ["ann", "bo"], []
    scene = Person(game).scene
    while not (files and "result" in files[-1].name):
        game.step(0.1)
        if getattr(game.scene, "title", "").startswith("Send this file"):
            files.append(Path(game.scene.words))
            folders.reverse()
            scene = Person(game := sit(folders[0], files[-1])).scene
        elif game.scene.modal:
            game.click(list(game.scene.buttons)[-1])
        elif scene.decision_panel:
            view = scene.decision_panel.mode.battle
            assert view.decision.side == ["ann", "bo"].index(folders[0]) == view.world.fog.viewer
            order = player.choose(view)
            scene.end_phase() if order == EndPhase() else scene.give(order)
    assert len(files) > 6
    assert scene.venue.match.journal.battle.result
    assert scene.venue.match.names == ("Ann", "Bo")
    assert len(list(tmp_path.rglob("service-record/*.json"))) == 2
