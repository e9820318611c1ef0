"""Each folder here holds files that a release made, or that were written against it. They are
never edited: a change that stops one from opening needs a new format, and a migration."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.battle.decisions import OfferCounter
from game.battle.orders import Concede, Decline
from game.battle.record.replay import Replay, cut
from game.board.hex_map import Cell
from game.board.hexes import Hex
from game.cli.main import main
from game.files.best_results import best_results
from game.files.campaigns.progress import match_of, sent_in, with_result
from game.files.campaigns.store import open_progress, saved_battle, write_progress
from game.files.forces import read_force
from game.files.kinds import FileKind, kind_of
from game.files.maps.tiled.read import read_map
from game.files.rules.read import load_rules, standard_rules
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.files.settings import Settings, SettingsFile
from game.referee.standing_orders import Standing
from game.rules.campaign.purchases import for_platoon, support
from tests.files.saves.battles import play

HERE = Path(__file__).parent
FIRST, SECOND = HERE / "0.1.0", HERE / "0.2.0"
KEPT = sorted(
    path
    for path in HERE.glob("[0-9]*/*.*")
    if path.suffix != ".py" and path.name != "settings.json"
)


def kept(kind):
    paths = [path for path in KEPT if kind_of(path) is kind]
    return pytest.mark.parametrize(
        "path", paths, ids=lambda path: f"{path.parent.name}/{path.name}"
    )


def succeeds(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output


def test_the_first_release_left_a_file_of_each_of_its_kinds():
    kinds = {kind_of(path).value for path in KEPT if path.parent == FIRST}
    assert kinds == {"save", "map", "legend", "force", "scenario", "rules", "demonstration"}


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_passes_check(path):
    succeeds("check", path)


@kept(FileKind.DEMONSTRATION)
def test_a_demonstration_verifies(path):
    succeeds("demo", "--verify", path)


@kept(FileKind.SAVE)
def test_a_save_verifies_and_so_does_a_new_save_of_it(path, tmp_path):
    succeeds("replay", "--verify", path)
    write_save(tmp_path / "again.json", read_save(path))
    succeeds("replay", "--verify", tmp_path / "again.json")


@kept(FileKind.SAVE)
def test_a_save_is_watched_to_its_end_and_taken_over_just_before(path):
    journal = read_save(path).journal
    orders = len(journal.entries)
    assert Replay(journal).world_after(orders) == journal.battle.world
    assert cut(journal, orders - 1).entries == journal.entries[:-1]


@kept(FileKind.SCENARIO)
def test_a_scenario_plays(path):
    succeeds("simulate", path, "--games", 1, "--jobs", 1, "--sides", "recruit", "random")


def test_the_unfinished_save_is_whole_and_plays_on():
    match = read_save(FIRST / "save-pending-counter.json")
    assert (match.title, match.sides, match.seed) == ("Skirmish", ("human", "regular"), 7)
    assert match.briefings == ("Push on.", "Hold.")
    assert match.standing[0].of("A1") is Standing.HOLD_FIRE
    assert isinstance(match.journal.battle.decision, OfferCounter)
    match.journal.give(Decline())
    assert play(match).journal.battle.result


@pytest.mark.parametrize(
    ("name", "orders", "ending", "score"),
    [("recce-exits", 275, "turn_limit", (0, 3)), ("broken-company", 43, "morale", (7, 0))],
)
def test_a_finished_save_keeps_its_result(name, orders, ending, score):
    journal = read_save(FIRST / f"save-{name}.json").journal
    result = journal.battle.result
    assert (len(journal.entries), result.ending, result.score) == (orders, ending, score)


def test_the_settings_are_whole(home):
    home.mkdir()
    shutil.copy(FIRST / "settings.json", home)
    file = SettingsFile()
    assert file.problem is None
    assert file.settings == Settings(
        scale=125, palette="red_green", speed="fast", volume=30, edge_panning=False,
        keys={"hint": ("j",)},
    )  # fmt: skip


def test_the_maps_are_whole():
    terrain = standard_rules().terrain
    mill = read_map(FIRST / "map.tmx", terrain)
    cells = [cell.terrain for cell in mill.hex_map.cells().values()]
    assert (cells.count("water"), cells.count("woods"), len(cells)) == (20, 14, 320)
    assert mill.picture and not mill.warnings
    cells = read_map(FIRST / "unnamed-tiles.tmx", terrain).hex_map.cells()
    assert (cells[Hex(0, 0)], cells[Hex(3, 6)]) == (Cell("open"), Cell("woods"))
    assert cells[Hex(8, 2)] == Cell("brush", 1, road=True)


def test_the_force_house_rules_and_scenario_are_whole():
    force, budget = read_force(FIRST / "force.toml", standard_rules())
    assert (force.name, budget, force.commander.quality) == ("Mill Guard", 250, 5)
    assert [plan.qualities for plan in force.platoons] == [(4, 3, 3), (4, 4), (6, 6), (4, 4)]
    rules = load_rules(FIRST / "house-rules.toml")
    assert (rules.fire_table[7][1], rules.weapons["sniper_rifle"].range) == ("S-1", (2, 14))
    scenario = load_scenario(FIRST / "scenario.toml")
    assert (scenario.forces[0], scenario.rules.mission.turn_limit) == (force, 12)
    assert scenario.rules.teams["sniper"].rat == 5


def test_a_script_and_a_bot_that_follow_the_manual_run(tmp_path, monkeypatch):
    for name in ("script.py", "sniper.py"):
        shutil.copy(SECOND / name, tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(HERE.parents[1]))
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True)
    assert (run.returncode, run.stdout.strip()) == (0, b"All is as the manual said."), run.stderr


def test_that_bot_plays_under_fog(tmp_path, monkeypatch):
    shutil.copy(SECOND / "sniper.py", tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(HERE.parents[1]))
    command = "-m game simulate crossroads --fog --games 1 --record . --sides sniper:Sniper recruit"
    run = subprocess.run([sys.executable, *command.split()], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stderr
    battle = read_save(tmp_path / "game-1.json").journal.battle
    assert battle.world.fog
    assert battle.result


def test_the_second_release_s_folder_is_whole_and_its_campaign_goes_on(home):
    shutil.copytree(SECOND / "folder", home)
    assert SettingsFile().settings == Settings(
        scale=150, palette="blue_yellow", fog=True, name="Ash", keys={"undo": ("u",)}
    )
    assert str(best_results()["the-trench-line"]) == "Lost 0–7"
    progress = open_progress("231de759")
    assert (progress.company.teams, progress.fought[0].score) == (21, (7, 0))
    match = saved_battle(progress).match
    assert (match.title, len(match.journal.entries)) == ("The Battery", 55)
    write_progress(with_result(progress, play(match)))
    assert len(open_progress("231de759").fought) == 2


def test_the_second_release_s_campaign_keeps_the_rules_that_it_began_with(home):
    shutil.copytree(SECOND / "folder", home)
    progress, battles = open_progress("231de759"), []
    while progress.options:
        match = match_of(progress := sent_in(progress, (0, 1), 1))
        battles.append((match.title, match.journal.first_world.companies[0].barrages))
        match.journal.give(Concede(), 0)
        write_progress(progress := with_result(progress, match))
    # Defeats don't end it, and its barrages and points are those of the files of 0.2.
    assert battles == [("The Battery", 0), ("The Farms", 1), ("The Beachhead", 3), ("The Ridge", 7)]
    company = progress.company
    assert (progress.grade, company.replacement_points, company.leaders) == ("defeat", 85, [])
    offers = [*for_platoon(progress.rules, company, 1), *support(progress.rules, company)]
    assert offers == []


def test_the_turn_by_file_is_whole():
    match = read_save(SECOND / "turn-by-file.json")
    assert (match.names, len(match.journal.entries)) == (("Ash", "Birch"), 60)
    assert match.between_people
    assert match.dice_known
