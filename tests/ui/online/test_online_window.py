import pygame
import pytest

from game.ai.ai_seats import legal_choice
from game.ai.roster import make_player
from game.battle.orders import Concede
from game.battle.record.replay import verify
from game.files.saves import retention
from game.files.saves.read import read_save
from game.online.link import read_link
from game.ui.online.battle_scene import OnlineBattleScene
from game.ui.online.lookout import lookout_of
from game.ui.online.terms_scene import TermsScene
from game.ui.online.waiting_scene import WaitingScene
from game.ui.result.scene import ResultScene
from game.ui.shell import routes
from tests.online.club import an_offer, later, play, until
from tests.online.test_play import BY_FILE, own_turn_is_over


def reach(game, kind):
    until(lambda: type(game.scene) is kind, game.step)
    game.step()


def says(game, words):
    until(lambda: words in game.text(), lambda: game.step(0.1))


def battle_of(game):
    return next((each for each in game.app.stack if type(each) is OnlineBattleScene), None)


def play_until_it_is_his_turn(game, guest):
    scene, player = battle_of(game), make_player("recruit", 0)

    def step():
        game.step(1)
        if scene.briefing:
            game.click("Main button")
        elif scene.decision_panel:
            scene.give(legal_choice(player, scene.asked.question))

    until(lambda: guest.question, step)
    says(game, "Bo is here, and playing.")


@pytest.fixture
def seated(drive, club):
    """A window that has the first side, and its opponent."""
    link, other = club.invitations(an_offer(fog=True))
    guest = club.guest(other, "Bo")
    reach(game := drive(routes.ToInvitation(link, "Ann")), TermsScene)
    game.click("Accept")
    until(lambda: battle_of(game), game.step)
    game.step(1)
    while game.scene.modal:
        game.click("OK")
    return game, guest


def test_a_host_copies_an_invitation_and_the_battle_opens_when_it_is_taken(
    drive, club, monkeypatch
):
    club.stop()  # the window's own referee takes the folder
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = drive()
    for name in ("Online battles", "Host a battle", "Allow hints"):
        game.click(name)
    assert game.faults() == []
    game.click("Host")
    reach(game, WaitingScene)
    says(game, "Invite a friend".upper())
    assert game.faults() == []
    game.click("Copy")
    agreed = club.guest(read_link(copied[0])).remote.ticket.agreed
    assert (agreed.side, agreed.host, agreed.hints, agreed.days) == (1, 0, True, 7)
    until(lambda: battle_of(game), game.step)


def test_a_guest_reads_the_terms_and_brings_a_company(drive, club):
    link, other = club.invitations(an_offer("mirror", fog=True, host=1))
    host = club.guest(other, "Bo")
    until(lambda: host.remote.ticket.stage == "waiting")
    game = drive(routes.ToOnlineBattles())
    game.click("Join")
    game.type(f"<{link}>")
    game.click("Go on")
    reach(game, TermsScene)
    assert "Bo's own machine" in game.text()
    assert game.faults() == []
    for name in ("company", "choices: Motor Company", "Choose", "Accept"):
        game.click(name)
    assert host.follower.latest.view.companies[0].name == "Motor Company"


def test_a_window_that_waits_sleeps_and_is_called_when_its_turn_comes(seated, monkeypatch):
    game, guest = seated
    flashes = []
    play_until_it_is_his_turn(game, guest)
    game.settle()
    game.press("hint")
    assert "This battle's terms allow no hints." in game.text()
    monkeypatch.setattr(game.app, "flash", lambda: flashes.append(1))
    until(lambda: flashes, lambda: (guest.play(), game.step()))


def test_a_player_who_is_elsewhere_in_the_game_is_told_of_his_turn_and_gets_a_recap(seated):
    game, guest = seated
    play_until_it_is_his_turn(game, guest)
    while not guest.follower.latest.view.companies[1].turn:
        until(lambda: game.scene.modal or game.scene.asked, lambda: (guest.play(), game.step(1)))
        play_until_it_is_his_turn(game, guest)
    game.app.to_menu()
    play([guest], lambda: own_turn_is_over(guest))
    lookout_of(game.app).look()
    says(game, "It is your turn in Brécourt Manor.")
    game.click("Online battles")
    says(game, "Your turn")
    assert game.faults() == []
    game.click("Open")
    reach(game, OnlineBattleScene)
    assert "This is a recap" in game.text()


def test_messages_pass_both_ways(seated):
    game, guest = seated
    guest.follower.connection.say("Good luck")
    says(game, "Bo: Good luck")
    game.click("Menu")
    game.click("Messages")
    game.type("And you")
    game.press("return")
    until(lambda: [note.text for note in guest.remote.notes] == ["Good luck", "And you"])


def test_a_lost_connection_is_said_and_the_window_goes_on(seated, club):
    game, _ = seated
    club.stop()
    says(game, "Trying again")
    game.scene.give(Concede())
    assert "can't be reached just now." in game.text()
    club.start()
    until(lambda: "Trying again" not in game.text(), game.step)


def test_the_end_is_checked_and_goes_into_the_service_record(seated):
    game, guest = seated
    guest.follower.give(Concede())
    until(lambda: type(game.scene) is ResultScene, lambda: game.step(1))
    says(game, "The battle checks out")
    assert "victory" in game.text()
    assert "Rematch" not in game.names()
    ((_, path),) = retention.service_record()
    assert read_save(path).names == ("Ann", "Bo")


def test_a_battle_is_claimed_from_the_menu(seated, club, monkeypatch):
    game, guest = seated
    play_until_it_is_his_turn(game, guest)
    guest.close()
    says(game, "Bo is away")
    with later(monkeypatch, 8):
        game.app.redraw()
        says(game, "Bo's time is up")
        for name in ("Menu", "Claim the battle", "Claim it"):
            game.click(name)
        until(lambda: type(game.scene) is ResultScene, lambda: game.step(1))


def test_a_battle_by_file_goes_on_at_one_screen_with_fresh_dice(drive):
    old = read_save(BY_FILE)
    game = drive(routes.ToSavedBattle(read_save(BY_FILE)))
    scene = next(each for each in game.app.stack if hasattr(each, "venue"))
    match = scene.venue.match
    assert len(scene.followers) == 2
    assert match.seed != old.seed
    assert match.journal.entries[:60] == old.journal.entries
    verify(match.journal)


def test_the_load_screen_hosts_a_battle_between_two_people(drive):
    game = drive(routes.ToSaves())
    game.drop(BY_FILE)
    game.settle()
    assert game.faults() == []
    game.click("Host online")
    game.click("Second: Birch")
    reach(game, WaitingScene)
    assert "It goes on from a save" in game.text()
    assert game.scene.venue.remote.ticket.agreed.side == 1
