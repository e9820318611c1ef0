import pytest

from game.files.demos import catalogue
from game.ui.battle.scene import BattleScene
from game.ui.demos.list_scene import DemosScene
from game.ui.demos.scene import DemoScene, open_demo


def watch(drive, name, house_rules=None, **window):
    game = drive(lambda app: open_demo(app, name, house_rules), **window)
    game.settle(0.5)
    return game


def test_from_the_list_to_a_demonstration_and_on_to_the_next(drive):
    game = drive(DemosScene)
    game.click("chapters: Fire for effect")
    game.click("demonstrations: A fire in the woods")
    assert game.faults() == []
    game.click("Watch")
    assert game.scene.demo.title == "A fire in the woods"
    game.press("space", "space", ".", ".")
    assert "Step 3 of 3" in game.text()
    game.click("Next demonstration")
    assert game.scene.demo.title == "Defensive fire"
    game.press("escape")
    assert isinstance(game.scene, DemosScene)


@pytest.mark.parametrize("window", [{}, {"size": (2560, 1440), "scale": 200}])
def test_caption_modifiers_and_cell_are_on_screen_together(drive, window):
    game = watch(drive, "cover-and-protection", **window)
    game.click("step 3")
    game.click("Previous")
    for words in ("Woods, brush and crops", "soft cover −1", "rolls 9", "2d6", "S+2"):
        assert words in " ".join(game.text().split())
    assert game.scene.table.tabletop.world.points("target") == 1
    assert game.faults() == []


@pytest.mark.parametrize("name", ["counter-fire", "reinforcements", "sight", "teams"])
def test_each_step_shows_its_result_with_nothing_cut_off(drive, name):
    game = watch(drive, name)
    game.app.change(speed="instant")
    for played in game.scene.steps:
        assert game.scene.table.tabletop.world == played.after
        assert ("NOT ALLOWED" in game.text()) == bool(played.step.expect.refused)
        assert game.faults() == []
        game.press(".")


def test_taking_over_and_coming_back(drive):
    game = watch(drive, "counter-fire")
    game.click("Take over")
    game.click("opponent: Recruit")
    assert game.faults() == []
    game.click("Play")
    assert isinstance(game.scene, BattleScene)
    assert game.scene.venue.match.sides == ("human", "recruit")
    assert game.scene.venue.match.journal.battle.agenda == game.app.stack[-2].played.battle.agenda
    game.app.pop()
    assert isinstance(game.scene, DemoScene)


def test_the_menu_of_a_battle_that_was_taken_over_leads_back_to_the_lesson(drive):
    game = watch(drive, "fire-table")
    lesson = game.scene
    for name in ("Take over", "Play", "Menu", "Back to the lesson"):
        game.click(name)
    assert game.scene is lesson


def test_a_finished_battle_cannot_be_taken_over(drive):
    game = watch(drive, "pool-runs-dry")
    game.click("step 3")
    game.click("Take over")
    assert "The battle is over at this step" in game.text()


def test_dropped_house_rules_change_a_lesson_and_it_says_so(drive, tmp_path):
    (tmp_path / "ours.toml").write_text("[shifts.cover]\nstone = -1")
    game = drive(DemosScene)
    game.drop(tmp_path / "ours.toml")
    game.drop(catalogue.find("cover-and-protection"))
    assert "DIFFERENTLY" not in game.text()
    game.click("step 4")
    assert "shifts: expected -3, but got -1" in game.text()
    assert game.scene.rules.shifts.cover["stone"] == -1


def test_a_broken_file_of_your_own_says_what_is_wrong(drive, home):
    (home / "demos").mkdir(parents=True)
    (home / "demos" / "mine.toml").write_text('title = "Mine"')
    game = drive(DemosScene)
    game.click("chapters: Your own")
    assert "missing" in game.text()
    assert game.faults() == []
