import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.cli.odds_cases import KEY_HELP
from game.rules.odds.case import OddsCase

COLUMN_1 = '{"kind": "he", "column": 1}'
# 12 gives a point. 9, 10 and 11 (4, 3 and 2 ways) are S-1, S and S+1, which fail on 1, 2 and 3
# faces of a die: (6 + 4 + 6 + 6) / 216.
ANSWER = {"outcomes": {"steady:0": "97/108", "steady:1": "11/108"}, "fire": "0"}


def odds(*words, typed=None, **options):
    return CliRunner(**options).invoke(main, ["odds", *" ".join(words).split()], input=typed)


def answered(words):
    return json.loads(odds(words, "--json").stdout)


def batch(typed):
    result = odds("--batch", typed=typed)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_fire_for_effect():
    assert answered("he --column 1") == ANSWER
    firer = "--leader -2 --high-ground --firer-state retreating"
    assert answered(f"he --column 2 {firer} --terrain crops --protection rider") == ANSWER
    assert answered("he --column 3 --terrain stone_wall")["outcomes"] == {"steady:0": "1"}
    # On column 7 the doubles 4, 5 and 6 have stars.
    assert answered("he --column 8 --terrain woods")["fire"] == "1/12"


def test_whole_numbers_as_spreadsheets_write_them():
    assert batch('{"kind": "he", "column": 1.0, "quality": "4"}') == (0, [ANSWER])
    assert batch('{"kind": "he", "column": 1.5}')[0] == 1
    assert batch('{"kind": "he", "column": "-1"}')[0] == 1


def test_suppressive_fire():
    # A critical success gives 3 points, whose check fails on a 6.
    assert answered("suppress") == {
        "outcomes": {"pinned:3": "1/72", "steady:0": "5/12", "steady:1": "1/2", "steady:3": "5/72"},
        "checks": {
            "critical_failure": "1/12",
            "critical_success": "1/12",
            "failure": "1/3",
            "partial_success": "7/18",
            "total_success": "1/9",
        },
    }
    assert answered("suppress --dodge")["checks"]["rogue_failure"] == "11/36"
    assert "failure" not in answered("suppress --rat 5 --trait machine_gun --heavy-fire")["checks"]


def test_counter_fire_gives_points_only_on_a_rogue_failure():
    assert answered("counter --rat 6")["outcomes"]["steady:0"] == "25/36"


def test_melee_adds_the_targets_points():
    # At +6 all succeed, and only 1 and 2 is a partial success.
    assert answered("melee --points 6")["outcomes"]["eliminated"] == "17/18"


@pytest.mark.parametrize(
    ("flags", "fates"),
    [
        ("", {"routed"}),
        ("--cut-off", {"surrendered"}),
        ("--cut-off --can-surrender false", {"eliminated"}),
        ("--cut-off --no-can-surrender", {"eliminated"}),
    ],
)
def test_how_a_retreating_team_is_lost(flags, fates):
    outcomes = answered(f"suppress --state retreating {flags}")["outcomes"]
    assert {key for key in outcomes if ":" not in key} == fates


def test_people_get_each_modifier_by_name_and_a_bar_for_each_chance():
    lines = [
        " ".join(line.split())
        for line in odds(
            "HE --column 9 --terrain Woods --leader 1 --rules second-edition"
        ).stdout.splitlines()
    ]
    assert lines[1:5] == ["base column 9", "leader -1", "soft cover -1", "= column 7"]
    assert "eliminated 16.7% 1/6 █████" in lines


def test_a_console_without_unicode_still_gets_a_table():
    result = odds("suppress --rat 6 --defence 1", charset="cp1252")
    assert "RAT - DEF" in result.stdout
    assert "held at" in result.stdout
    assert "###" in result.stdout


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("", "Name the attack"),
        ("he", "--column: it is missing"),
        ("he --column 4 --quality 7", "--quality: 7 isn't a whole number from 3 to 6"),
        ("he --column 4 --terrain lava", "Use one of: open, crops"),
        ("melee --leader -1", "--leader: it has no bearing on melee"),
        ("suppress --heavy-fire", "only the trait machine_gun"),
        ("counter --trait machine_gun --heavy-fire", "no heavy fire (8.5)"),
        ("he --batch", "from standard input"),
    ],
)
def test_wrong_usage(words, told):
    result = odds(words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert told in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_batch_reads_alike_however_it_was_saved(encoding, ending):
    shouted = '{"Kind": "HE", "COLUMN": 4, "terrain": "Stone Wall", "firer-state": "Steady"}'
    typed = ending.join([COLUMN_1, "", "  ", shouted]).encode(encoding)
    assert batch(typed) == (0, [ANSWER, ANSWER])


def test_a_batch_may_send_every_key_at_its_default():
    case = {"kind": "he", "column": 1, "trait": None, "dodge": False, "cq": 3}
    assert batch(json.dumps(case)) == (0, [ANSWER])


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (b"he 4", "isn't a JSON object"),
        (b"[1]", "isn't a JSON object"),
        (b"\xff\xfe\xfa", "isn't a JSON object"),
        (b"[" * 9000, "isn't a JSON object"),
        (b"x" * 50_000, "longer than the limit"),
        (b" " * 50_000 + b"x", "longer than the limit"),
        (b"{}", "kind: it is missing"),
        (b'{"kind": "bomb"}', "one of he, suppress, counter, melee"),
        (b'{"kind": "melee", "defense": 2}', 'Did you mean "defence"?'),
        (b'{"kind": "melee", "points": true}', "true isn't a whole number from 0 to 12"),
        (b'{"kind": "melee", "points": NaN}', "NaN isn't a whole number"),
        (b'{"kind": "melee", "cut_off": "no"}', "isn't true or false"),
        (b'{"kind": "melee", "state": "\\ud800"}', "isn't one of steady"),
        (b'{"kind": "melee", "terrain": "\\ud800"}', "terrain"),
    ],
    ids=range(14),
)
def test_a_bad_line_gets_an_error_in_its_place_and_the_rest_are_answered(line, told):
    status, (before, error, after) = batch(b"\n".join([COLUMN_1.encode(), line, COLUMN_1.encode()]))
    assert (status, before, after) == (1, ANSWER, ANSWER)
    assert error["error"].startswith("line 2")
    assert told in error["error"]


def test_house_rules_change_the_odds(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text("[suppression]\nsix_always_fails = false\n", encoding="utf-8")
    result = CliRunner().invoke(main, ["odds", "melee", "--json", "--rules", str(house)])
    assert "pinned:2" in answered("melee")["outcomes"]
    assert "pinned:2" not in json.loads(result.stdout)["outcomes"]
    assert odds("melee --rules nowhere.toml").exit_code == 1


def test_it_never_imports_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "game", "odds", "--batch"]
    result = subprocess.run(command, input=COLUMN_1, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout) == ANSWER
    assert "game.rules.odds.oddsmaker" in result.stderr
    assert "pygame" not in result.stderr


def test_every_key_of_a_case_has_a_flag():
    assert set(KEY_HELP) == set(OddsCase.__struct_fields__) - {"kind"}
