"""Which objective an officer makes for, and how long it thinks it has."""

from game.ai.officer.doctrine import VETERAN
from game.ai.officer.situation import AnswerCache, Situation
from game.board.hexes import Hex
from game.world.objectives import Hold
from tests.ai.field import field, ours, theirs


def situation(battle, doctrine=VETERAN):
    return Situation(battle, doctrine, AnswerCache())


def test_behind_by_a_point_it_leaves_its_own_ground_for_the_one_left_unguarded():
    objectives = (
        Hold("West", 2, Hex(2, 10), 1), Hold("Middle", 3, Hex(12, 16), 0),
        Hold("East", 2, Hex(22, 10), 1),
    )  # fmt: skip
    guards = {f"foe{n}": theirs("riflemen", 2, 9 + n, platoon="Guards") for n in range(3)}
    battle = field(objectives=objectives, tank=ours("medium_tank", 11, 16), **guards)
    assert situation(battle).job("tank").name == "East"


def test_it_guards_the_objective_that_wins_and_lets_the_other_go():
    objectives = (Hold("Hill", 3, Hex(6, 15), 0), Hold("Farm", 4, Hex(16, 15), 0))
    battle = field(objectives=objectives, a=ours("riflemen", 8, 15), foe=theirs("riflemen", 11, 2))
    assert situation(battle).job("a").name == "Farm"


def test_12_4_the_turn_is_its_last_once_the_enemy_has_taken_everything():
    teams = {"a": ours("riflemen", 8, 15), "foe": theirs("riflemen", 11, 2)}
    held_all_along = field(objectives=(Hold("Farm", 7, Hex(11, 2), 1),), **teams)
    assert situation(held_all_along).turns_left == held_all_along.world.plan.turns - 3
    taken = field(objectives=(Hold("Farm", 7, Hex(11, 2), 0),), **teams)
    taken.world.holders = {0: 1}
    assert situation(taken).turns_left == 1
