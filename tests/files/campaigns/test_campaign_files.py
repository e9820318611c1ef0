import json
from itertools import pairwise

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.cli.main import main
from game.files.campaigns.battles import check_battles, scenario_of, with_company
from game.files.campaigns.folder import progress_files, unfinished_campaign
from game.files.campaigns.progress import match_of, sent_in, with_result
from game.files.campaigns.read import read_campaign
from game.files.campaigns.store import (
    open_progress,
    read_progress,
    set_newest_aside,
    write_progress,
)
from game.files.catalogue import catalogue
from game.files.kinds import FileKind
from game.files.problems import FileError
from game.files.saves import retention
from game.files.saves.autosave import Autosaver
from game.files.scenario import load_scenario
from game.world.force import Force, ListedCommander, ListedPlatoon
from tests.small_campaign import finished, just_begun, written


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


@pytest.mark.parametrize("entry", catalogue(FileKind.CAMPAIGN), ids=lambda entry: entry.path.stem)
def test_a_shipped_campaign_is_sound_branches_and_ends_only_at_its_fifth_battle(entry):
    campaign = read_campaign(entry.path)
    assert check_battles(campaign, entry.path) == []
    assert campaign.fog
    assert any(battle.win != battle.otherwise for battle in campaign.battles[:-1])
    endings = [
        n for n, it in enumerate(campaign.battles) if campaign.number_of(it.otherwise) is None
    ]
    assert [campaign.depths()[number] for number in endings] == [4]
    assert {scenario_of(campaign, entry.path, n).mission for n in range(7)} > {
        "own",
        "probing_attack",
    }


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('win = "the farm"', 'win = "the fram"', 'line 9 (battles[1].win): "the fram" is no'),
        ('win = "Victory"', 'win = "The trench"', "leads back to itself"),
        ('name = "The farm"', 'name = "the trench"', "line 13 (battles[2].name)"),
        ('"crossroads"', '"crosroads"', 'line 14 (battles[2].scenario): there is no scenario'),
        ("platoons = 2", "platoons = 0", "line 8 (battles[1].platoons): 0 is out of range"),
        ('"advance-guard"', '"crossroads"', "line 3 (company): there is no force"),
        ("side = 1", 'enemy = { name = "Them" }', '(battles[2].enemy): "commander" is missing'),
    ],
)  # fmt: skip
def test_a_fault_is_named_with_its_line(tmp_path, old, new, told):
    answer = run("check", written(tmp_path, old, new))
    assert answer.exit_code == 1
    assert told in answer.output


def test_a_battle_that_nothing_leads_to_is_a_warning(tmp_path):
    path = written(
        tmp_path, '"the farm"\notherwise = "The farm"', '"victory"\notherwise = "defeat"'
    )
    answer = json.loads(run("check", path, "--json").output)
    assert (answer["ok"], answer["kind"], answer["battles"]) == (True, "campaign", 2)
    assert 'nothing leads to "The farm"' in answer["problems"][0]["message"]


@pytest.mark.parametrize(
    ("name", "side"), [("the-canal-bridge", 1), ("brecourt-manor", 1), ("the-rearguard", 0)]
)
def test_a_single_team_can_take_a_side_that_has_places_arrivals_or_objectives(name, side):
    alone = Force("Last", ListedCommander("riflemen"), (ListedPlatoon("Left", ("riflemen",)),))
    scenario = with_company(load_scenario(name), side, alone)
    assert scenario.plan.sides[side].arrivals == ()
    assert finished(scenario.start(1, ("recruit", "recruit"))).journal.battle.result


def test_auto_plays_it_through_and_its_teams_add_up(tmp_path):
    command = (
        "campaign",
        written(tmp_path),
        "--auto",
        "recruit",
        "--opponent",
        "recruit",
        "--json",
    )
    lines = [json.loads(line) for line in run(*command).output.splitlines()]
    assert [line["scenario"] for line in lines] == ["the-trench-line", "crossroads"]
    assert lines[0]["teams_before"] == 12
    for line in lines:
        assert (
            line["teams_after"] == line["teams_before"] - line["teams_lost"] + line["teams_joined"]
        )
    assert all(one["teams_after"] == two["teams_before"] for one, two in pairwise(lines))
    assert [line["outcome"] for line in lines] == [
        None,
        "victory" if lines[1]["winner"] == 1 else "defeat",
    ]
    assert not progress_files()


def test_the_list_has_a_line_for_each():
    assert run("campaign", "--list").output.split() == ["out-in-front", "the-road-inland"]
    assert run("campaign", "--json").exit_code == 2
    first = json.loads(run("campaign", "--list", "--json").output.splitlines()[0])
    assert first == {"key": "out-in-front", "name": "Out in Front"}
    assert "as the campaign has it" in " ".join(run("campaign", "--help").output.split())


def test_check_takes_a_campaign_s_progress(tmp_path):
    write_progress(just_begun(written(tmp_path)))
    assert json.loads(run("check", unfinished_campaign().path, "--json").output) == {
        "ok": True,
        "kind": "progress",
        "problems": [],
        "name": "Two Days",
        "battles": 0,
        "teams": 12,
    }


@pytest.fixture
def under_way(tmp_path):
    write_progress(progress := sent_in(just_begun(written(tmp_path)), (0, 1), 3))
    return progress, finished(match_of(progress))


def test_a_result_counts_once_and_only_for_the_battle_under_way(under_way):
    progress, match = under_way
    settled = with_result(progress, match)
    assert (len(settled.fought), settled.company.replacement_points) == (1, 20)
    assert with_result(settled, match) is settled
    assert with_result(again := sent_in(settled, (0,), 1), match) is again


def test_a_result_that_was_only_autosaved_is_taken_in_on_opening(under_way):
    progress, match = under_way
    assert open_progress(progress.key) == progress
    saver = Autosaver(match)
    saver.flush()
    saver.close()
    assert [len(open_progress(progress.key).fought) for _ in range(2)] == [1, 1]
    assert [path.stem for _, path in retention.service_record()] == [match.key]

    # With the newest copy damaged, the one before takes the same result in again.
    newest = unfinished_campaign().path
    newest.write_bytes(newest.read_bytes()[:200])
    set_newest_aside(progress.key)
    assert open_progress(progress.key) == with_result(progress, match)


def test_only_the_last_few_copies_are_kept_and_an_edited_or_newer_one_is_refused(tmp_path):
    progress = just_begun(written(tmp_path))
    for _ in range(5):
        write_progress(progress)
    assert [file.copy for file in progress_files()[progress.key]] == [5, 4, 3]
    path = unfinished_campaign().path
    text = path.read_text(encoding="utf-8")
    for old, new, told in (
        ('points":0', 'points":99', "checksum"),
        ('"format":1', '"format":2', "newer"),
    ):
        path.write_text(text.replace(old, new), encoding="utf-8")
        with pytest.raises(FileError, match=told):
            read_progress(path)
    write_progress(replace(progress, chosen=(9,)))
    with pytest.raises(FileError, match="isn't there"):
        read_progress(unfinished_campaign().path)
