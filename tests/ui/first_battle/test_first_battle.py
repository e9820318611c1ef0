import random
import re

import pytest
from msgspec.structs import replace

from game.battle import orders as o
from game.board.hexes import Hex
from game.files.demos.validate import position_fault
from game.files.first_battle import PLAYER, read_first_battle
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.rules.action_points import Cost
from game.ui.first_battle.coach import READING, Coach, lessons_in
from game.ui.first_battle.enemy import spar
from game.ui.first_battle.scene import FirstBattleScene
from game.ui.first_battle.suggestions import SUGGESTIONS
from game.ui.result.scene import ResultScene
from game.world.components import Phase
from tests.ui.player import Person

LISTED = read_first_battle()


def begin(drive, seed, *window):
    game = drive(lambda app: FirstBattleScene(app, seed), *window)
    game.app.change(speed="instant", edge_panning=False)
    return game, game.scene, Person(game)


def follow(game, scene):
    """One click, wherever the coach points."""
    key, pointer = scene.advice.key, scene.pointer
    if key == "look":
        middle = scene.table.map.camera.viewport.center
        game.wheel(middle, 1)
        game.drag(middle, (middle[0] + 40, middle[1]))
        game.press("fit_map")
    elif key in ("quality", "standing") or (key == "odds" and isinstance(pointer.at, str)):
        game.click("Got it")
    elif isinstance(pointer.at, Hex):
        scene.table.close_report()
        game.app.redraw()
        game.click(scene.table.map.camera.to_screen(pointer.at))
    else:
        game.click(pointer.at)


def test_a_player_who_follows_the_pointer_does_everything_and_wins(drive, tmp_path):
    game, scene, person = begin(drive, 1)
    for _ in range(400):
        if not person.wait():
            break
        assert game.faults() == []
        follow(game, scene)
    assert isinstance(game.scene, ResultScene)
    assert scene.venue.match.journal.battle.result.winner == PLAYER
    assert len(scene.coach.done) >= len(scene.coach.lessons) - 1  # dice may deny one
    write_save(path := tmp_path / "first.json", scene.venue.match)
    assert read_save(path).journal.battle.world == scene.venue.match.journal.battle.world
    game.click("Watch the replay")
    assert game.faults() == []


def winners(skipped, seeds):
    for seed in seeds:
        journal, coach = LISTED.start(seed).journal, Coach(LISTED.cards)
        coach.skipped |= {*READING, *skipped}
        while not (battle := journal.battle).result:
            ours = battle.decision.side == PLAYER
            order = coach.advise(battle).order if ours else spar(battle.without_dice())
            coach.done |= lessons_in(battle, order) if ours else set()
            journal.give(order)
        yield battle.result.winner


def test_the_scouts_cannot_walk_past_the_bridge_post():
    fighting = set(LISTED.cards) - {"placing", "scout", "leave", "leave_too", "answer", "carry_on"}
    assert PLAYER not in winners(fighting, range(3))


def test_suppressing_and_charging_wins_where_fire_alone_does_not():
    assert list(winners((), range(10))).count(PLAYER) >= 9
    assert list(winners(("charge", "press_on"), range(10))).count(PLAYER) <= 3


def test_it_is_autosaved_and_continues_with_its_coach(drive):
    game, scene, person = begin(drive, 1)
    while person.wait() and "fire" not in scene.coach.done:
        follow(game, scene)
    game.app.to_menu()
    game.step()
    game.click("Continue")
    assert isinstance(game.scene, FirstBattleScene)
    assert game.scene.venue.match.journal.battle.world == scene.venue.match.journal.battle.world
    assert {"place", "move", "fire"} <= game.scene.coach.done


def test_a_player_who_only_passes_reaches_the_result(drive):
    game, scene, person = begin(drive, 2)
    for _ in range(100):
        if person.wait():
            game.press("end_phase")
    assert isinstance(game.scene, ResultScene)
    assert scene.venue.match.journal.battle.result.score == (3, 3)
    assert not scene.coach.done & {"move", "fire", "charge", "counter", "leave"}


@pytest.mark.parametrize("seed", range(12))
def test_the_coach_has_a_legal_order_whatever_the_player_does(seed):
    luck, journal, coach = random.Random(seed), LISTED.start(seed).journal, Coach(LISTED.cards)
    while not (battle := journal.battle).result:
        if battle.decision.side != PLAYER:
            journal.give(spar(battle.without_dice()))
            continue
        advice, orders = coach.advise(battle), battle.legal_orders()
        assert isinstance(battle.check(advice.order), Cost)
        assert advice.key not in coach.done | coach.skipped
        if coach.can_skip(advice.key) and luck.random() < 0.1:
            coach.pass_over(advice.key)
        order = luck.choice(orders.only(luck.choice(orders.kinds())))
        coach.done |= lessons_in(battle, order)
        journal.give(order)
    assert coach.done <= set(coach.lessons)


def test_an_order_that_the_coach_did_not_ask_for_is_given_and_counts(drive):
    game, scene, person = begin(drive, 3)
    while person.wait() and scene.venue.match.journal.battle.world.phase is Phase.SET_UP:
        game.click("Main button")
    assert scene.advice.key == "look"
    person.give(o.Move("guns_a", Hex(8, 7)))
    person.wait()
    assert scene.venue.match.journal.battle.world.where("guns_a") == Hex(8, 7)
    assert scene.coach.done == {"place", "move"}
    assert scene.advice.key == "platoon"


def test_every_card_fits_and_has_a_moment(drive, monkeypatch):
    assert set(LISTED.cards) == {*SUGGESTIONS, "watch", "over"}
    game, scene, person = begin(drive, 1)
    person.wait()
    advice = scene.advice
    for key in LISTED.cards:
        monkeypatch.setattr(FirstBattleScene, "advice", advice._replace(key=key))
        game.app.redraw()
        game.step()
        assert game.faults() == [], key


def test_the_words_hold_no_number_but_a_rules():
    for card in LISTED.cards.values():
        assert not re.search(r"\d", re.sub(r"\(\d+\.\d+\)", "", card.words))


def test_the_teams_stand_where_they_may():
    battlefield = LISTED.start(0).journal.battle.tabletop.battlefield
    assert position_fault(battlefield, replace(LISTED.position, phase=Phase.START)) is None
