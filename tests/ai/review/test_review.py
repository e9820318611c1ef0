"""The review tells a battle's course, and tells a choice from the dice."""

import json

import pytest
from click.testing import CliRunner

from game.ai.ai_seats import play_out
from game.ai.review.chance import chance_of_winning
from game.ai.review.review import review_of
from game.ai.roster import make_player
from game.battle import orders as o
from game.battle.record.journal import Journal
from game.board.hexes import Hex
from game.cli.main import main
from game.files.saves.write import write_save
from game.rules.dice import ScriptedDice
from game.rules.events import TurnBegan
from game.world.components import Fate, Phase, State
from game.world.objectives import Hold
from tests.ai.field import field, ours, scenario, theirs


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def companies(**changed):
    teams = {f"a{n}": ours("riflemen", 3 * n, 15) for n in range(4)}
    return teams | {f"b{n}": theirs("riflemen", 3 * n, 4) for n in range(4)} | changed


@pytest.mark.parametrize("objectives", [(), (Hold("Farm", 7, Hex(6, 10)),)])
def test_a_side_is_less_likely_to_win_with_a_team_shaken_and_less_again_without_it(objectives):
    def chance(**changed):
        return chance_of_winning(field(objectives=objectives, **companies(**changed)).tabletop)

    shaken = chance(a0=ours("riflemen", 0, 15, points=5, state=State.RETREATING))
    assert chance(a0=ours("riflemen", fate=Fate.ROUTED)) < shaken < chance()
    assert 0.35 < chance() < 0.65


def test_points_in_hand_count_for_more_as_night_comes():
    early, late = (field(turn=turn, scored=(2, 0), **companies()).tabletop for turn in (3, 17))
    assert 0.5 < chance_of_winning(early) < chance_of_winning(late)


def charged(points, dice):
    """The last team of the enemy, in a trench."""
    foe = theirs("riflemen", 10, 10, points=points)
    battle = field(
        ("entrenchment", 10, 10), phase=Phase.ASSAULT, ap=(10, 0),
        men=ours("riflemen", 10, 11), foe=foe,
    )  # fmt: skip
    journal = Journal.join(battle, ScriptedDice(dice))
    journal.give(o.Charge("men", "foe", Hex(10, 11)))
    (point,) = review_of(journal, 0).turning_points
    assert point.moment.after == 1
    assert point.text.startswith("Your Riflemen 1 charges enemy Riflemen 1, which is eliminated.")
    return point


def test_9_2_a_charge_at_plus_8_is_a_choice_and_one_at_minus_2_is_the_dice():
    assert "It was a choice: 24 of 24" in charged(10, [1, 2]).text
    assert charged(0, [6, 6]).by_dice


@pytest.fixture(scope="module")
def match():
    match = scenario("the-trench-line").start(3, ("regular", "recruit"))
    play_out(match.journal, [make_player(name, 1) for name in match.sides])
    return match


def test_the_command_gives_a_chance_for_each_turn_and_three_turning_points(match, tmp_path):
    write_save(tmp_path / "game.json", match)
    told = json.loads(run("review", tmp_path / "game.json", "--json").output)
    turns = [event for event in match.journal.events() if isinstance(event, TurnBegan)]
    assert len(told["chances"]) == len(turns)
    assert all(0 < chance < 1 for chance in told["chances"])
    orders = [point["order"] for point in told["turning_points"]]
    assert orders == sorted(set(orders))
    assert len(orders) == 3
    for point in told["turning_points"]:
        assert set(point) == {"order", "turn", "side", "change", "text"}
        assert point["side"] == match.journal.entries[point["order"] - 1].side
        assert ("It was a choice" in point["text"]) != ("It was the dice" in point["text"])
    assert "did most" in run("review", tmp_path / "game.json").output


def test_14_1_a_battle_that_is_not_over_is_not_reviewed(tmp_path):
    write_save(tmp_path / "game.json", scenario("the-trench-line").start(3, ("human", "regular")))
    result = run("review", tmp_path / "game.json")
    assert (result.exit_code, "isn't over" in result.output) == (1, True)
