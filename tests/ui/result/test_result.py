import pytest

from game.rules import effects
from game.rules.events import BattleEnded, ExitGrade, RecceScored
from game.rules.missions import probing_attack
from game.ui.result import summary
from game.ui.result.scene import ResultScene
from game.world.components import Ending
from tests.files.saves.battles import play, skirmish


def ended(ending, recce, lost, broken, sides=("human", "regular"), exits=()):
    match = play(skirmish(sides=sides), 30)
    journal = match.journal
    result = probing_attack.result_of(journal.battle.top.rules, ending, recce, lost, broken)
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
