import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import main
from game.files.saves.read import read_save

ROOT = Path(__file__).parents[2]
QUICK = ("crossroads", "--sides", "recruit", "random")


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", "--jobs", "1", *map(str, arguments)])


def games(text):
    return [json.loads(line) for line in text.splitlines()]


def process(*arguments, cwd=ROOT, hash_seed="0", **options):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(ROOT)}
    return subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", *arguments],
        cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
        **options,
    )  # fmt: skip


def test_json_has_a_line_for_each_game_in_the_order_of_the_seeds():
    lines = games(simulate(*QUICK, "--games", 3, "--seed", 7, "--swap", "--json").stdout)
    assert [(game["seed"], game["swapped"]) for game in lines] == [(7, 0), (8, 1), (9, 0)]
    assert all(game["sides"] == ["recruit", "random"] for game in lines)
    assert list(lines[0]) == [
        "seed", "sides", "first", "turns", "orders", "ending", "broken", "recce_points",
        "platoons_lost", "score", "winner", "counts", "digest", "seconds", "slowest_turn_seconds",
        "swapped", "forces", "kinds", "recce_turns", "objectives", "verdict", "teams_lost",
        "teams", "men_lost",
    ]  # fmt: skip
    assert list(lines[0]["counts"]) == [
        "he_shots", "suppressive_shots", "counters", "charges", "pins", "retreats", "routs",
        "surrenders", "eliminations", "fires", "reinforcements", "barrages", "smoke", "area_fire",
        "crossfire",
    ]  # fmt: skip


def test_other_companies_are_named_in_the_order_of_the_players():
    arguments = ("--forces", "fighting-patrol", ROOT / "assets/forces/advance-guard.toml")
    first, swapped = games(simulate(*QUICK, *arguments, "--games", 2, "--swap", "--json").stdout)
    assert first["forces"] == swapped["forces"][::-1] == ["Fighting Patrol", "Advance Guard"]


def test_a_company_over_the_scenarios_budget_is_refused():
    result = simulate(*QUICK, "--forces", "rifle-company", "advance-guard")
    assert result.exit_code == 1
    assert "rifle-company.toml" in result.output
    assert "over the budget of 250" in result.output


@pytest.mark.parametrize("sides", [("veteran", "regular"), ("recruit", "random")])
def test_one_seed_gives_one_game_in_any_process_and_with_any_jobs(sides):
    def untimed(text):
        return [game | {"seconds": 0, "slowest_turn_seconds": 0} for game in games(text)]

    arguments = ("crossroads", "--games", "2", "--json", "--sides", *sides)
    elsewhere, _ = process(*arguments, "--jobs", "2", hash_seed="4321").communicate()
    here = untimed(simulate(*arguments).stdout)
    assert untimed(elsewhere) == here
    assert here[0]["digest"] != here[1]["digest"]


def test_the_summary_has_shares_endings_counts_and_turns():
    output = simulate(*QUICK, "--games", 2).stdout
    for part in ("2 games", "95% interval", "whoever went first", "turn limit", "pins", "median"):
        assert part in output


def test_each_game_is_recorded_as_a_save(tmp_path):
    (game,) = games(simulate(*QUICK, "--games", 1, "--record", tmp_path / "new", "--json").stdout)
    assert read_save(tmp_path / "new" / "game-1.json").journal.digest() == game["digest"]


def test_another_map_and_house_rules_are_used(tmp_path):
    (tmp_path / "brief.toml").write_text("mission = { turn_limit = 1 }", encoding="utf-8")
    arguments = (*QUICK, "--games", 1, "--json", "--rules", tmp_path / "brief.toml")
    (usual,) = games(simulate(*arguments).stdout)
    (other,) = games(simulate(*arguments, "--map", ROOT / "maps" / "farm.tmx").stdout)
    assert (usual["turns"], usual["ending"]) == (1, "turn_limit")
    assert usual["digest"] != other["digest"]


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (("--sides", "human", "regular"), 2, "no human side"),
        (("--sides", "regular", "vetran"), 2, 'Did you mean "veteran"?'),
        (("--games", 0), 2, "--games"),
        (("nowhere",), 1, "nowhere"),
        ((*QUICK, "--record", __file__), 1, "can't be recorded there"),
    ],
)
def test_bad_input_gets_one_message(arguments, status, says):
    result = simulate(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert says in result.stderr


@pytest.mark.parametrize(
    ("deed", "says"),
    [
        ("1 / 0", "bots:Bot failed in the game of seed 1"),
        ("__import__('os')._exit(3)", "A process stopped"),
    ],
)
def test_a_bot_that_fails_is_an_error_and_what_it_prints_stays_out_of_the_json(
    deed, says, tmp_path
):
    bot = f"print('hello')\nclass Bot:\n    def choose(self, battle):\n        {deed}\n"
    (tmp_path / "bots.py").write_text(bot, encoding="utf-8")
    run = process("crossroads", "--sides", "bots:Bot", "random", "--jobs=2", "--json", cwd=tmp_path)
    output, errors = run.communicate()
    assert (run.returncode, output) == (1, "")
    assert says in errors
    assert "Traceback" not in errors


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
def test_ctrl_c_keeps_the_games_so_far():
    run = process(
        *QUICK, "--games=100000", "--jobs=2", "--json", start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    first = run.stdout.readline()
    os.killpg(run.pid, signal.SIGINT)
    played, errors = games(first + run.stdout.read()), run.communicate()[1]
    assert [game["seed"] for game in played] == list(range(1, len(played) + 1))
    assert run.returncode == 130
    assert errors.lstrip().startswith("Stopped after ")
    assert "Traceback" not in errors


def test_a_stock_mission_is_played_on_the_scenarios_map():
    (game,) = games(simulate(*QUICK, "--mission", "meeting", "--games", 1, "--json").stdout)
    points = list(zip(game["objectives"], (3, 2, 2), strict=True))
    assert game["score"] == [sum(worth for to, worth in points if to == side) for side in (0, 1)]


def test_the_rows_have_the_companies_names():
    text = simulate("the-trench-line", "--sides", "recruit", "recruit", "--games", 1).stdout
    assert "B Company" in text
    assert "Outpost Line" in text
