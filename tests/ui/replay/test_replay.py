import pytest
from msgspec.structs import replace

from game.battle.orders import SpringAmbush
from game.battle.record.replay import Replay
from game.ui.replay.scene import ReplayScene
from game.ui.result.scene import ResultScene
from game.ui.shell import routes
from tests.files.saves.battles import play, skirmish


@pytest.fixture
def match():
    return play(skirmish(sides=("veteran", "human")), 90)


def watching(drive, match):
    game = drive(lambda app: ReplayScene(app, match))
    game.press("space")
    return game, game.scene.player


def test_it_plays_to_the_saved_position_and_stops(drive):
    match = play(skirmish(), 12)
    game, player = watching(drive, match)
    game.click("speed: 16×")
    game.click("Play or pause")
    game.settle()
    assert player.table.tabletop.world == match.journal.battle.world
    assert "It was saved here" in game.text()


def test_stepping_and_dragging_show_the_world_as_it_was(drive, match):
    game, player = watching(drive, match)
    replay, timeline = Replay(match.journal), game.rect("Timeline")
    game.drag(timeline.center, (timeline.right + 50, 0))
    assert player.place == 90
    game.press(",", ",", ".")
    game.settle()
    assert (player.place, player.table.tabletop.world) == (89, replay.world_after(89))
    game.click("Timeline")
    assert (player.place, player.table.tabletop.world) == (45, replay.world_after(45))
    game.click("Next turn")
    assert player.place == min(mark.place for mark in replay.turns if mark.place > 45)
    assert game.faults() == []


@pytest.mark.parametrize(
    ("side", "sides"), [("Ash", ("human", "veteran")), ("Birch", ("veteran", "human"))]
)
def test_either_side_can_be_taken_over(drive, match, side, sides):
    game, _ = watching(drive, match)
    game.click("Timeline")
    game.click("Take over from here")
    game.click(f"side: {side}")
    assert game.faults() == []
    game.click("Take over")
    taken = game.scene.venue.match
    assert (taken.sides, len(game.app.stack)) == (sides, 2)
    assert taken.key != match.key
    assert taken.journal.entries[:45] == match.journal.entries[:45]
    assert taken.journal.entries[:46] != match.journal.entries[:46]


def test_a_battle_under_other_rules_is_watched_but_not_taken_over(drive, match):
    match.journal.entries[9] = replace(match.journal.entries[9], order=SpringAmbush())
    game, _ = watching(drive, match)
    game.click("Timeline")
    game.press("return", "return")
    assert "order 10 would now turn out differently" in game.scene.words


def test_the_replay_and_the_result_don_t_pile_up(drive):
    match = play(skirmish())
    game = drive(routes.ToResult(match))
    game.click("Watch the replay")
    game.click("The result")
    assert [type(scene) for scene in game.app.stack[1:]] == [ResultScene]
