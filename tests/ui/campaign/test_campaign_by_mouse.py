from msgspec.structs import replace

from game.ai.roster import make_player
from game.files.campaigns.folder import unfinished_campaign
from game.files.campaigns.store import open_progress, write_progress
from game.files.folders import shipped
from game.rules.campaign import with_platoon
from game.ui.campaign.scene import CampaignScene
from game.ui.shell import routes
from tests.small_campaign import just_begun, written
from tests.ui.player import Person


def fight(game):
    me, player = Person(game), make_player("recruit", 0)
    while me.wait():
        me.scene.give(player.choose(me.scene.venue.match.journal.battle.view()))


def test_a_campaign_goes_on_after_quitting_in_a_battle_and_between_two(drive, tmp_path):
    game = drive(routes.ToCampaigns(written(tmp_path)))
    game.app.change(speed="instant")
    game.click("opponent: Recruit")
    game.click("Begin")
    assert game.faults() == []
    game.click("To battle")
    assert Person(game).wait()
    key = game.scene.venue.match.key
    game.app.quit()
    game.close()

    game = drive()
    game.click("Continue")
    assert Person(game).scene.venue.match.key == key
    fight(game)
    assert "Rematch" not in game.names()
    game.app.quit()
    game.close()

    game = drive()
    game.click("Continue")
    assert [fought.key for fought in game.scene.progress.fought] == [key]
    assert game.faults() == []
    game.click("Replay The trench")
    game.click("Back")
    game.click("To battle")
    Person(game).wait()
    game.click("Menu")
    game.click("Concede")
    game.click("Concede")
    Person(game).wait()
    game.click("Back to the campaign")
    assert game.scene.progress.outcome == "defeat"
    assert not unfinished_campaign()
    game.app.to_menu()
    game.step()
    game.click("Service record")
    game.settle()
    assert game.names().count("saves: Finished battle") == 1
    assert "The farm" in game.text()
    assert "The trench" in game.text()


def test_platoons_are_renamed_refilled_and_chosen_and_each_change_is_saved(drive, tmp_path):
    progress = just_begun(written(tmp_path))
    weak = replace(progress.company.platoons[0], teams=("riflemen",))
    company = replace(with_platoon(progress.company, 0, weak), replacement_points=12)
    write_progress(progress := replace(progress, company=company, chosen=(0, 1)))
    game = drive(lambda app: CampaignScene(app, progress))
    assert game.widget("fights 3").disabled == "No more may fight in this battle."
    for name in ("fights 2", "fights 3", "buy 1.1"):
        game.click(name)
    assert game.widget("buy 1.1").disabled.endswith("costs 13, and you have 5.")
    game.click("rename 1")
    game.type(" <b>Own</b>")
    game.click("Rename")
    saved = open_progress(progress.key)
    assert (saved.chosen, saved.company.platoons[0].teams) == ((0, 2), ("riflemen", "riflemen"))
    game.click("Undo a purchase")
    saved = open_progress(progress.key).company
    assert (saved.platoons[0].name, saved.replacement_points) == ("Rifles <b>Own</b>", 12)


def test_a_players_own_company_stands_in_and_fog_can_be_turned_off(drive):
    game = drive(routes.ToCampaigns())
    game.drop(shipped("assets", "forces", "militia-company.toml"))
    game.click("Fog of war")
    assert game.faults() == []
    game.click("Begin")
    progress = game.scene.progress
    assert (progress.company.name, progress.campaign.fog) == ("Militia Company", False)
    assert game.faults() == []
