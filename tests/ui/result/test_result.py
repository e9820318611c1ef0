import pytest

from game.ai.ai_seats import play_out
from game.ai.review.review import review_of
from game.ai.roster import make_player
from game.files.scenario import load_scenario
from game.referee import summary
from game.rules import effects
from game.rules.events import BattleEnded, ExitGrade, RecceScored
from game.rules.missions import probing_attack
from game.ui.result.scene import ResultScene
from game.world.components import Ending
from tests.files.saves.battles import play, skirmish


def ended(ending, recce, lost, broken, sides=("human", "regular"), exits=()):
    match = play(skirmish(sides=sides), 30)
    journal = match.journal
    result = probing_attack.result_of(journal.battle.tabletop.rules, ending, recce, lost, broken)
    journal.opening += tuple(exits)
    effects.apply(journal.battle.world, BattleEnded(result))
    return match


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((2560, 1440), 200)])
def test_the_mission_s_own_example_is_told_with_its_sum(drive, size, scale):
    scored = RecceScored(0, "a1", ExitGrade.NEVER_HIT, 3, 2)
    match = ended(Ending.MORALE, (2, 4), (1, 2), 1, exits=[scored])
    game = drive(lambda app: ResultScene(app, match), size, scale)
    text = game.text()
    assert "A narrow victory" in text
    assert "Ash wins by 4 to 3" in text
    assert "+7 For breaking the enemy −1 For platoons lost +2 Own recce points −4" in text
    game.wheel("score", -9)
    assert "the pool had only 2" in game.text()
    assert game.faults() == []
    game.click("Main menu")
    assert len(game.app.stack) == 1


@pytest.mark.parametrize(
    ("outcome", "verdict", "how"),
    [
        (
            (Ending.MORALE, (0, 5), (2, 2), 1),
            "A decisive defeat",
            "its recce had done enough to win",
        ),
        ((Ending.DESTROYED, (0, 0), (2, 0), 0), "A decisive defeat", "Ash was destroyed"),
        ((Ending.TURN_LIMIT, (1, 1), (0, 0), None), "A draw", "with the score level"),
        (
            (Ending.RECCE, (3, 4), (0, 0), None, ("human",) * 2),
            "A narrow win for Birch",
            "pool was emptied",
        ),
    ],
)
def test_each_ending_has_its_words(outcome, verdict, how):
    match = ended(*outcome)
    world = match.journal.battle.world
    assert summary.verdict(match, world.result) == verdict
    assert how in summary.how(world, world.result)


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1024, 600), 100)])
def test_a_turning_point_opens_the_replay_there_and_it_can_be_tried_again(drive, size, scale):
    match = load_scenario("the-trench-line").start(3, ("human", "recruit"))
    play_out(match.journal, [make_player(name, 1) for name in ("regular", "recruit")])
    second = review_of(match.journal, 0).turning_points[1]
    game = drive(lambda app: ResultScene(app, match), size, scale)
    game.step(2)
    assert "YOUR CHANCE" in game.text()
    assert game.faults() == []
    game.click("turning point 2")
    assert (game.scene.player.place, game.scene.player.running) == (second.moment.given, False)
    assert "master would do" in game.text()
    assert game.faults() == []
    game.click("Try again from here")
    again = game.scene.venue.match
    assert (again.sides, again.key != match.key) == (("human", "recruit"), True)
    assert (
        again.journal.entries[: second.moment.given] == match.journal.entries[: second.moment.given]
    )
