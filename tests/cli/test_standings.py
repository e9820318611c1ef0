import csv
import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from game.battle.orders import Concede
from game.cli.main import main
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.files.standings import TableRow, next_round


def run(*arguments):
    return CliRunner().invoke(main, [*map(str, arguments)])


@pytest.fixture
def played(tmp_path):
    """The second player named concedes at once, which scores 7 to 0 (11.7)."""
    scenario = load_scenario("mirror")

    def played(winner, loser, over=True):
        match = scenario.start(1, ("human", "human"))
        match.names = (winner, loser) if match.journal.battle.decision.side else (loser, winner)
        if over:
            match.journal.give(Concede())
        write_save(path := tmp_path / f"{match.key}.json", match)
        return path

    return played


def test_the_table_is_by_wins_then_points_and_a_battle_counts_once(played):
    saves = [played("Ann", "Bo"), played("Cy", "Di"), played("ann", "Cy")]
    answer = run("standings", *saves, saves[0], "--json")
    rows = [json.loads(line) for line in answer.stdout.splitlines()]
    assert rows[:2] == [
        {"name": "Ann", "played": 2, "won": 2, "drawn": 0, "points": 14},
        {"name": "Cy", "played": 2, "won": 1, "drawn": 0, "points": 7},
    ]
    assert "so it counts once" in answer.stderr
    assert run("standings", *saves).stdout.endswith("  Ann against Di\n  Cy against Bo\n")


def test_a_side_with_no_name_goes_by_its_company(played):
    assert "Rifle Company B" in run("standings", played("", "")).stdout


def test_names_stay_text(played, tmp_path):
    answer = run("standings", played("=1+1", "[red]\x1b[2J"), "--csv", sheet := tmp_path / "t.csv")
    assert "[red]\\x1b[2J" in answer.stdout
    with sheet.open(encoding="utf-8-sig") as file:
        assert [row[0] for row in csv.reader(file)] == ["name", "'=1+1", "[red]\\x1b[2J"]


def test_a_battle_that_is_unfinished_or_whose_result_is_forged_is_refused(played, tmp_path):
    answer = run("standings", played("Ann", "Bo", over=False))
    assert (answer.exit_code, "the battle isn't over" in answer.output) == (1, True)
    match = load_scenario("mirror").start(1, ("human", "human"))
    match.journal.give(Concede())
    result = match.journal.battle.result
    match.journal.battle.world.result = type(result)(
        result.ending, result.score[::-1], (0, 0), (0, 0)
    )
    write_save(path := tmp_path / "forged.json", match)
    answer = run("standings", path)
    assert (answer.exit_code, "the result differs" in answer.output) == (1, True)


def rows_having_met(names, pairs):
    met = {name: {it for pair in pairs if name in pair for it in pair} - {name} for name in names}
    return [TableRow(name, len(met[name]), met=met[name]) for name in names]


def test_pairings_look_ahead_to_avoid_a_rematch_lower_down():
    assert next_round(rows_having_met("ABCD", ["CD"])) == (("A", "C"), ("B", "D"))
    assert next_round(rows_having_met("ABC", ["AB"])) == (("A", "C"), ("B", None))
    assert next_round(rows_having_met("ABCD", [*combinations("ABCD", 2)])) is None


def test_check_gives_a_saves_result_and_house_rules(played, tmp_path):
    answer = json.loads(run("check", played("Ann", "Bo"), "--json").output)
    assert (answer["score"][answer["winner"]], answer["house_rules"]) == (7, [])
    (rules := tmp_path / "house.toml").write_text("[shifts]\nhigh_ground = 2\n")
    write_save(
        path := tmp_path / "house.json", load_scenario(house_rules=rules).start(1, ("human",) * 2)
    )
    answer = json.loads(run("check", path, "--json").output)
    assert (answer["winner"], answer["score"]) == (None, None)
    assert answer["house_rules"] == ["shifts.high_ground"]
    assert "House rules: shifts.high_ground." in run("check", path).output


def test_a_save_of_the_first_edition_is_held_to_that_edition(request):
    """It was played at the crossroads, whose scenario then had these three rules of its own."""
    path = request.config.rootpath / "tests/released/0.1.0/save-recce-exits.json"
    assert json.loads(run("check", path, "--json").output)["house_rules"] == [
        "mission.ambush_last_turn", "mission.first_exit_turn", "mission.turn_limit",
    ]  # fmt: skip
