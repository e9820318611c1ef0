import csv
import json
from itertools import combinations

import pytest
from click.testing import CliRunner

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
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
    answer = run("standings", played("", ""))
    assert "Rifle Company B" in answer.stdout
    assert "side 1 has no player's name" in answer.stderr


def table(*arguments):
    return [json.loads(line) for line in run("standings", *arguments, "--json").stdout.splitlines()]


def test_a_draw_is_half_a_win(played, tmp_path):
    (path := tmp_path / "short.toml").write_text(
        'name = "S"\nmap = "crossroads"\nforces = ["advance-guard", "fighting-patrol"]\nturns = 1'
    )
    drawn = load_scenario(path).start(1, ("human", "human"))
    drawn.names = "Yan", "Zoe"
    play_out(drawn.journal, [make_player("recruit", 0)] * 2)
    write_save(tmp_path / "drawn.json", drawn)
    rows = table(tmp_path / "drawn.json", played("Win", "Abe"))
    assert [(row["name"], row["drawn"]) for row in rows] == [
        ("Win", 0), ("Yan", 1), ("Zoe", 1), ("Abe", 0),
    ]  # fmt: skip


def test_two_spellings_of_an_accent_are_one_player(played):
    assert table(played("For\xeat", "Bo"), played("Fore\u0302t", "Cy"))[0]["won"] == 2


def test_an_ai_s_game_is_warned_of_but_a_scenario_s_own_settings_are_not(tmp_path):
    match = load_scenario("crossroads").start(1, ("veteran", "human"))
    match.names = "Ann", "Bo"
    match.journal.give(Concede())
    write_save(path := tmp_path / "a.json", match)
    (warning,) = run("standings", path).stderr.splitlines()
    assert '"Ann" was played by the AI veteran' in warning


def test_entrants_are_paired_for_the_first_round_and_a_bye_is_a_win(played, tmp_path):
    (entrants := tmp_path / "all.txt").write_text("Cy\r\n\r\n Bo \r\nAnn\r\n", "utf-16")
    first = run("standings", "--entrants", entrants).stdout
    assert first.endswith("  Cy against Bo\n  Ann sits out\n")
    after = "--entrants", entrants, played("Cy", "Bo"), "--bye", "ann"
    assert table(*after)[1] == {"name": "Ann", "played": 1, "won": 1, "drawn": 0, "points": 0}
    assert run("standings", *after).stdout.endswith("  Cy against Ann\n  Bo sits out\n")
    assert run("standings", *after, "--bye", "Anne").exit_code == 2


@pytest.mark.parametrize("guests", [32, 33, 400])
def test_a_host_who_has_met_everyone_gets_an_answer(guests):
    names = [*map(str, range(guests)), "Host"]
    rows = rows_having_met(names, [(name, "Host") for name in names[:-1]])
    pairs = [(str(n), str(n + 1)) for n in range(0, guests, 2)]
    assert next_round(rows) == (None if guests % 2 else (*pairs, ("Host", None)))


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


@pytest.mark.parametrize("name", ["0.1.0/save-recce-exits", "0.2.0/save-crossroads"])
def test_an_old_save_is_held_to_its_own_edition_and_scenario(request, name):
    path = request.config.rootpath / f"tests/released/{name}.json"
    assert json.loads(run("check", path, "--json").output)["house_rules"] == []
