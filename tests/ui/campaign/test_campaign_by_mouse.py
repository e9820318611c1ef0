import pytest
from msgspec.structs import replace

from game.ai.roster import make_player
from game.files.campaigns.folder import unfinished_campaign
from game.files.campaigns.offer import NewCampaign
from game.files.campaigns.store import open_progress, write_progress
from game.files.campaigns.tour import dealt, tour_path
from game.files.folders import shipped
from game.rules.campaign.company import with_platoon
from game.ui.campaign.scene import CampaignScene
from game.ui.shell import routes
from game.world.nations import Nation
from tests.small_campaign import after, just_begun, written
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
    assert "WHAT EACH PLATOON DID" in game.text()
    game.click("Watch the replay")
    game.click("Back")
    game.click("Go on")
    game.click("To battle")
    Person(game).wait()
    game.click("Menu")
    game.click("Concede")
    game.click("Concede")
    Person(game).wait()
    game.click("Back to the campaign")
    assert "Conceded" in game.text()
    game.click("To the ending")
    assert (game.scene.progress.grade, game.faults()) == ("defeat", [])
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
    game.click("equip 1")
    game.click("Rename")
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


def test_a_battle_is_chosen_and_a_weapon_and_support_are_bought_for_it(drive):
    progress = after(just_begun("the-road-inland"), 2)
    write_progress(replace(progress, company=replace(progress.company, replacement_points=16)))
    game = drive(routes.ToCampaign(progress.key))
    assert "in “The Ridge” the enemy has 3 more barrages" in " ".join(game.text().split())
    for name in ("fight: The Town", "equip 1", "Engineers in place of Rifle squad", "buy barrage"):
        game.click(name)
        assert game.faults() == []
    assert game.widget("buy smoke screen").disabled == "It costs 4, and you have 1."
    game.click("the map")
    game.click("Close")
    game.click("To battle")
    match = Person(game).scene.venue.match
    world, leader = match.journal.first_world, progress.company.platoons[0].post.leader
    assert (match.title, world.companies[0].barrages) == ("The Town", 2)
    assert (world.teams["A1c"].key, world.teams["A1a"].name) == ("pioneers", leader.name)


@pytest.mark.parametrize(
    ("worths", "ending"),
    [((3,) * 5, "Triumph"), ((1,) * 5, "Victory"), ((3, -1, -1), "Defeat"), ((-3, -3), "Disaster")],
)
def test_each_ending_has_its_words_its_history_and_its_leaders(drive, worths, ending):
    write_progress(progress := after(just_begun("out-in-front"), *worths))
    game = drive(routes.ToCampaign(progress.key))
    shown = " ".join(game.text().split())
    assert progress.campaign.endings[ending.lower()].text in shown
    assert ending in shown and progress.company.post.leader.full_name in shown
    assert game.faults() == []
    game.click("Debrief First Light")
    game.click("The battle after")
    assert game.faults() == []


def test_a_tour_is_dealt_for_a_nation_and_random_is_no_enemy(drive):
    game = drive(routes.ToCampaigns(tour_path(), 4))
    assert "opponent: Master" in game.names() and "opponent: Random" not in game.names()
    game.click("nation: Soviet")
    game.click("seed")
    game.type("12")
    game.click("Deal")
    assert game.faults() == []
    game.click("Begin")
    progress = open_progress(game.scene.progress.key)
    company = replace(NewCampaign(tour_path(), 0).company, nation=Nation.SOVIET)
    assert (progress.campaign, progress.company.nation) == (dealt(12, company), "soviet")
    assert game.faults() == []


@pytest.mark.parametrize("broad", [False, True])
def test_a_road_of_30_battles_shows_each_name_whole(drive, tmp_path, broad):
    def battle(n):
        following = [
            f"Hill number {it}" for it in ((2 * n, 2 * n + 1) if broad else (n + 1,)) if it <= 30
        ]
        return f'[[battles]]\nname = "Hill number {n}"\n' + f"next = {following}\n" * bool(
            following
        )

    text = 'format = 3\nname = "Long"\ncompany = "advance-guard"\n' + "".join(
        map(battle, range(1, 31))
    )
    (path := tmp_path / "long.toml").write_text(text, encoding="utf-8")
    write_progress(progress := after(just_begun(path), *[1] * (4 if broad else 20)))
    game = drive(routes.ToCampaign(progress.key))
    marks = [name for name in game.names() if name.startswith("battle: ")]
    assert f"battle: Hill number {16 if broad else 21}" in marks
    assert game.faults() == [] and "…" not in game.text()
    if not broad:
        while not game.widget("Later battles").disabled:
            game.click("Later battles")
        assert "battle: Hill number 30" in game.names()


def test_a_replacement_that_would_cost_a_rise_says_so(drive):
    progress = just_begun("the-road-inland")
    worn = replace(progress.company.platoons[0], teams=("riflemen",) * 3, experience=5)
    write_progress(replace(progress, company=with_platoon(progress.company, 0, worn)))
    assert (
        "First Platoon is only average"
        in drive(routes.ToCampaign(progress.key)).widget("buy 1.1").tip
    )
