import os
import time

from game.files.rules.differences import changed_keys
from game.files.rules.read import load_rules, standard_rules
from game.ui.odds_lab.scene import OddsLabScene


def change_a_cell(game, cell):
    """The first of the table: column 1, on a roll of 2."""
    heading = next(box for words, box, _ in game.scene.ui.texts if words == "2d6")
    game.hover((heading.centerx + 36, heading.centery + 18))
    game.click((heading.centerx + 36, heading.centery + 18))
    assert game.scene.title == "Column 1, a roll of 2"
    game.press("backspace")
    game.type(cell)
    game.click("Change")


def test_a_cell_is_changed_saved_as_house_rules_and_read_again_when_the_file_changes(drive, home):
    game = drive(OddsLabScene)
    lab = game.scene
    change_a_cell(game, "e")
    assert lab.rules.fire_table[2][0] == "E"
    assert game.faults() == []
    game.click("Save rules…")
    game.type("Deadly")
    game.click("Save")
    path = home / "rules" / "Deadly.toml"
    assert changed_keys(standard_rules(), load_rules(path)) == ["fire_table.2"]
    path.write_text("[shifts]\nhigh_ground = 3\n")
    os.utime(path, (1, 1))
    game.step()
    assert (lab.rules.shifts.high_ground, lab.rules.fire_table[2][0]) == (3, "-")
    path.write_text("[shifts]\nhigh_ground = many\n")
    game.step()
    assert "line 2" in game.scene.words
    game.click("OK")
    assert (game.scene, lab.rules.shifts.high_ground) == (lab, 3)


def test_a_cell_that_makes_no_sense_changes_nothing(drive):
    game = drive(OddsLabScene)
    change_a_cell(game, "x")
    assert '"X"' in game.scene.words
    game.click("OK")
    assert not game.scene.results.comparing


def test_who_wins_shows_its_progress_and_can_be_stopped(drive):
    game = drive(OddsLabScene)
    change_a_cell(game, "1")
    for name in ("Who wins?", "scenario", "choices: The Trench Line", "Choose", "Play"):
        game.click(name)
    run = game.scene.run
    while not (run.pairs or run.work.done()):
        time.sleep(0.02)
    game.click("Stop")
    run.work.result()
    game.step()
    assert f"{len(run.pairs)} of 100" in game.text()
    assert 0 < len(run.pairs) < 100
    assert "too wide to tell" in game.text()
    assert game.faults() == []
