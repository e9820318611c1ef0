import random

import pytest
from msgspec.structs import replace

from game.ai.officer.attack_values import chance_destroyed
from game.battle import orders as o
from game.board.hexes import Hex
from game.files.course import PLAYER, coach_cards, lessons
from game.files.demos.validate import position_fault
from game.referee.seats import run
from game.rules.action_points import Cost
from game.rules.missions import mission_of
from game.ui.first_battle import scene as lesson_scene
from game.ui.first_battle.coach import READING, Advice, advice_at
from game.ui.first_battle.enemy import Sparring
from game.ui.first_battle.scene import LessonScene
from game.ui.lobby.scene import NewBattleScene
from game.ui.result.scene import ResultScene
from game.world.components import Phase
from tests.ui.player import Person
from tools.course import PLAYERS, coached, wins

NUMBERS = range(len(lessons()))


def begin(drive, number, seed):
    game = drive(lambda app: LessonScene(app, lessons()[number].start(seed)))
    game.app.change(speed="instant", edge_panning=False)
    return game, game.scene, Person(game)


def follow(game, scene):
    """One click, wherever the coach points."""
    if scene.advice.card in READING:
        game.click("Got it")
    elif isinstance(at := scene.pointer.at, Hex):
        game.settle()
        game.click(scene.table.map.camera.to_screen(at))
    else:
        game.click(at)


def a_seed_that_wins(number):
    return next(seed for seed in range(1, 9) if wins(lessons()[number], coached, seed))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_player_who_follows_the_pointer_wins_and_is_led_on(drive, number):
    game, scene, person = begin(drive, number, a_seed_that_wins(number))
    for _ in range(400):
        if not person.wait():
            break
        assert game.faults() == []
        follow(game, scene)
    assert isinstance(game.scene, ResultScene)
    assert scene.venue.match.journal.battle.result.winner == PLAYER
    assert len(set(scene.coach.goals) - scene.coach.done) <= 1  # the dice may deny one
    assert game.app.settings.lessons_won == number + 1
    assert game.faults() == []
    if number < NUMBERS[-1]:
        game.click("Next lesson")
        assert game.scene.number == number + 1
    else:
        game.click("On to The Trench Line")
        assert isinstance(game.scene, NewBattleScene)
        assert game.scene.setup.scenario.name == "The Trench Line"


@pytest.mark.parametrize("number", NUMBERS)
def test_a_lesson_is_won_with_its_idea_and_lost_without(number):
    def won(seat):
        return sum(wins(lessons()[number], seat, seed) for seed in range(8))

    assert won(coached) >= 5
    assert {name: won(seat) <= 2 for name, seat in PLAYERS[number].items()} == dict.fromkeys(
        PLAYERS[number], True
    )


@pytest.mark.parametrize("number", NUMBERS)
def test_the_coach_has_sound_advice_whatever_the_player_does(number):
    luck, journal = random.Random(number), lessons()[number].start(number).journal

    def player(battle):
        card, order, reason = advice_at(battle)
        assert isinstance(battle.check(order), Cost)
        assert reason
        assert card in coach_cards()
        if (
            isinstance(order, o.Charge)
            and mission_of(battle.world).turns_left(battle.tabletop, PLAYER) > 1
        ):
            assert chance_destroyed(battle.preview(order).odds.outcomes) >= 0.5
        assert not (card == "scout" and order.double)
        orders = battle.legal_orders()
        return luck.choice([order, luck.choice(orders.only(luck.choice(orders.kinds())))])

    run(journal, [player, Sparring()], journal.give)


def test_it_is_autosaved_and_continues_with_its_coach(drive):
    game, scene, person = begin(drive, 1, 1)
    while person.wait() and "barrage" not in scene.coach.done:
        follow(game, scene)
    game.app.to_menu()
    game.step()
    game.click("Continue")
    assert game.scene.number == 1
    assert game.scene.venue.match.journal.battle.world == scene.venue.match.journal.battle.world
    assert "barrage" in game.scene.coach.done


def test_a_player_who_only_passes_loses_and_is_offered_another_try(drive):
    game, scene, person = begin(drive, 0, 2)
    while person.wait():
        game.press("end_phase")
    assert not scene.coach.done & {"move", "suppress", "charge"}
    assert game.app.settings.lessons_won == 0
    game.click("Try again")
    assert game.scene.number == 0


def test_the_menu_opens_the_first_lesson_that_has_not_been_won(drive):
    game = drive()
    game.app.change(lessons_won=2)
    game.click("First battle")
    assert game.scene.number == 2


def test_every_card_fits_and_the_ratings_are_explained(drive, monkeypatch):
    game, _, person = begin(drive, 0, 1)
    person.wait()
    ratings = {"rat": 5, "cq": 3, "defence": 2, "suppression": 4}
    monkeypatch.setattr(lesson_scene, "ratings_in", lambda *_: ratings)
    shown = ""
    for card in coach_cards():
        monkeypatch.setattr(LessonScene, "advice", Advice(card, None, "A long reason " * 9))
        game.app.redraw()
        game.step()
        assert game.faults() == [], card
        shown += game.text()
    for words in (
        "RAT, its ranged attack, is 5",
        "DEF, its defence, is 2",
        "CQ, close quarters, of 3",
    ):
        assert words in shown


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.title)
def test_the_teams_stand_where_they_may(lesson):
    battlefield = lesson.start(0).journal.battle.tabletop.battlefield
    assert position_fault(battlefield, replace(lesson.position, phase=Phase.START)) is None
