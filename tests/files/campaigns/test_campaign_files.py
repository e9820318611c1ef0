import json
from itertools import accumulate, pairwise

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.battle.orders import Concede
from game.cli.main import main
from game.files.campaigns.battles import check_battles
from game.files.campaigns.fitting import with_sides_swapped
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
from tests.small_campaign import after, finished, just_begun, written


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


@pytest.mark.parametrize("entry", catalogue(FileKind.CAMPAIGN), ids=lambda entry: entry.path.stem)
def test_a_shipped_campaign_is_sound_forks_twice_and_every_battle_counts(entry):
    campaign = read_campaign(entry.path)
    assert check_battles(campaign, entry.path) == []
    assert (campaign.fog, campaign.ends_by_score, campaign.length) == (True, True, 5)
    assert [len(campaign.after(number)) for number in range(7)].count(2) == 2
    assert all(campaign.consequences_of(number) for number in range(6))
    assert len({ending.text for ending in campaign.endings.values()} - {""}) == 4


CONSEQUENCE = 'otherwise = "defeat"\n[[battles.consequences]]\nof = '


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
        ('win = "the farm"', 'win = ["the farm", "defeat"]', '"defeat" is no battle'),
        ("platoons = 2", 'next = "The farm"', '(battles[1].next): "win" and "otherwise" leave'),
        ('otherwise = "defeat"', CONSEQUENCE + '"The farm"', 'no road leads from "The farm" to'),
        ('otherwise = "defeat"', CONSEQUENCE + '"The trench"\nwon = { text = "?", enemy_turn = 2 }',
         "(battles[2].consequences[1].won.enemy_turn): nobody would arrive"),
        ("[[battles]]", "[endings.victory]\nscore = 5\n[[battles]]",
         "a triumph needs a score of 5, and a victory needs 5"),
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
    worth = {"draw": 0, "narrow": 1, "clear": 2, "decisive": 3}
    totals = accumulate(
        worth[it["verdict"]] * (1 if it["winner"] == it["side"] else -1) for it in lines
    )
    assert [line["campaign_score"] for line in lines] == list(totals)
    assert all(it["score"][it["winner"] or 0] == max(it["score"]) for it in lines)
    assert not progress_files()


def test_conceding_loses_a_tour_in_two_battles():
    bot = "game.ai.simulation.tricks:Concedes"
    answer = run("campaign", "tour", "--auto", bot, "--company", "militia-company", "--json")
    keys = ("verdict", "campaign_score", "outcome", "ending")
    assert [[json.loads(line)[key] for key in keys] for line in answer.output.splitlines()] == [
        ["decisive", -3, None, None],
        ["decisive", -6, "defeat", "disaster"],
    ]


@pytest.mark.parametrize(("version", "ending"), [(2, "victory"), (3, "defeat")])
def test_only_its_road_decides_a_file_of_format_2(tmp_path, version, ending):
    path = written(tmp_path, 'otherwise = "defeat"', 'otherwise = "victory"', version)
    assert after(just_begun(path), -1, -1).grade == ending


def test_the_list_has_a_line_for_each():
    assert run("campaign", "--list").output.split() == ["out-in-front", "the-road-inland", "tour"]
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
    earned = 14 + 2 * settled.score
    assert (len(settled.fought), settled.company.replacement_points) == (1, 20 + earned)
    assert with_result(settled, match) is settled
    assert with_result(again := sent_in(settled, (0,), 1), match) is again


def test_a_battle_in_which_version_0_2_made_the_company_side_1_counts_for_the_company(tmp_path):
    progress = sent_in(just_begun(written(tmp_path)), (0, 1), 3)
    scenario = with_sides_swapped(progress.as_it_stands(progress.next_scenario(), (0, 1)))
    match = scenario.start(3, ("recruit", "human"))
    match.key = progress.under_way.key
    match.journal.give(Concede(), 0)
    [fought] = with_result(progress, match).fought
    assert (fought.score, fought.won, fought.conceded) == ((7, 0), True, False)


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
