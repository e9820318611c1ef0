from pathlib import Path

from game.files.folders import shipped
from game.files.forces import read_force
from game.files.rules.read import standard_rules
from game.rules.forces import force_cost
from game.ui.force_builder.draft import ForceDraft
from game.ui.force_builder.scene import ForceBuilderScene

GUARD = shipped("docs", "examples", "mill-guard.toml")


def builder(drive):
    game = drive(ForceBuilderScene)
    game.drop(GUARD)
    return game


def saved(home):
    return {p.name: read_force(p, standard_rules()).force for p in home.glob("forces/*.toml")}


def test_build_save_and_fight(drive, home):
    game = builder(drive)
    for name in ("add pioneers", "Lead 4", "Remove 2", "quality: Hardened", "leader: −2"):
        game.click(name)
        assert game.faults() == []
    for name in ("Add platoon", "choices: Truck", "Choose", "platoons: Company HQ"):
        game.click(name)
        assert game.faults() == []
    game.click("add jeep")
    game.click("budget: +")
    game.press("save")
    force = saved(home)["mill-guard.toml"]
    first = force.platoons[0]
    assert first.teams == ("pioneers", "riflemen", "rocket_team")
    assert (first.quality, first.leader) == (5, -2)
    assert (force.commander.team, force.platoons[4].teams) == ("jeep", ("truck", "truck"))
    assert 'no armed team in "Truck"' in game.widget("Take into battle").disabled
    for name in ("platoons: Truck", "add riflemen", *["budget: +"] * 4):
        game.click(name)
    force = game.scene.draft.force
    game.click("Take into battle")
    assert game.scene.setup.scenario.forces[0] == force
    assert game.scene.setup.budget >= force_cost(standard_rules(), force)


def test_a_first_edition_company_stays_one_until_something_is_bought(tmp_path):
    rules = standard_rules()
    draft = ForceDraft(
        read_force(Path(__file__).parents[2] / "released/0.1.0/force.toml", rules), rules
    )
    draft.edit_company(name="Old Guard")
    draft.save(tmp_path / "old.toml")
    assert read_force(tmp_path / "old.toml", rules).force.edition == 1
    draft.add_team("riflemen")
    assert draft.force.edition == 3


def test_a_small_company_is_offered_the_small_battle(drive):
    game = builder(drive)
    game.drop(shipped("assets", "forces", "advance-guard.toml"))
    game.click("nation: +")
    assert game.scene.draft.force.nation == "italian"
    game.click("Take into battle")
    assert (game.scene.setup.scenario.name, game.scene.setup.budget) == ("Crossroads", 250)


def test_what_the_rules_forbid_says_why(drive):
    game = builder(drive)
    assert "all recce, or none" in game.widget("add jeep").disabled
    assert "4 to 10 platoons" in game.widget("Remove platoon").disabled
    game.click("add heavy_tank")
    game.click("add heavy_tank")
    assert "2 to 5 teams" in game.widget("add riflemen").disabled
    assert "over the budget" in game.widget("Take into battle").disabled
    assert game.faults() == []
    game.press("undo", "undo")
    assert game.scene.draft.force == read_force(GUARD, standard_rules()).force
    game.click("platoons: Jeeps")
    assert "2 to 5 teams" in game.widget("Remove 1").disabled


def test_nothing_is_overwritten_or_lost_unasked(drive, home):
    (home / "forces").mkdir(parents=True)
    (home / "forces" / "mill-guard.toml").write_bytes(GUARD.read_bytes())
    game = builder(drive)
    game.click("add mortar")
    game.press("escape")
    game.click("Cancel")
    game.press("save")
    game.click("Keep both")
    game.click("Remove 1")
    game.press("save")
    game.click("add truck")
    game.app.quit()
    assert (home / "forces" / "mill-guard.toml").read_bytes() == GUARD.read_bytes()
    forces = saved(home)
    assert forces["mill-guard-2.toml"].platoons[0].teams == ("riflemen", "rocket_team", "mortar")
    assert forces["mill-guard-3.toml"].platoons[0].teams[-1] == "truck"


def test_discarding_writes_nothing(drive, home):
    game = builder(drive)
    game.click("add mortar")
    game.press("escape")
    game.click("Discard")
    assert (len(game.app.stack), saved(home)) == (1, {})


def test_a_name_never_leads_out_of_the_folder(drive, home):
    game = builder(drive)
    game.scene.draft.edit_company(name="../NUL")
    game.click("Save")
    assert saved(home)["nul-company.toml"].name == "../NUL"


def test_saving_again_asks_first_if_the_file_was_edited_elsewhere(drive):
    game = builder(drive)
    game.press("save")
    (path := game.scene.draft.file).write_bytes(edited := path.read_bytes() + b"# my notes\n")
    game.click("add pioneers")
    game.press("save")
    assert (game.scene.title, path.read_bytes()) == ("Replace the file?", edited)
