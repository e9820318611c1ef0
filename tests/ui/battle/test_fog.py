from random import Random

import pygame
import pytest

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.battle import decisions as d
from game.battle.orders import EndPhase, Move, Suppress
from game.battle.record.journal import Journal
from game.battle.record.replay import Replay, verify
from game.files.saves.read import read_save
from game.files.saves.write import write_save
from game.files.scenario import load_scenario
from game.files.settings import SettingsFile
from game.referee.match import HUMAN, Match
from game.rules.dice import SeededDice
from game.rules.missions.stock import MissionName
from game.ui.battle.hand_over import HandOver
from game.ui.battle.local.opening import open_battle
from game.ui.lobby.quick import quick_battle
from game.ui.lobby.scene import NewBattleScene
from game.ui.map.portrait import portrait
from game.ui.replay.scene import ReplayScene
from game.ui.shell import routes
from tests.fog_twins import with_other_secrets
from tests.notation import at, fire, movement
from tests.ui.player import Person

SOLO, HOTSEAT = (HUMAN, "regular"), (HUMAN, HUMAN)
WOOD = "woods 0,6..9,6"


def match_at(battle, sides=SOLO):
    return Match("Fog", sides, 1, Journal(battle.world.copy(), (), (), battle.copy(SeededDice(1))))


def opened(drive, match):
    game = drive()
    game.app.change(speed="instant", edge_panning=False, ask_before_ending=False)
    game.app.push(routes.ToBattle(match))
    game.step()
    return game


def played_until(wanted, mission=None, turn=2, seed=2):
    match = load_scenario("crossroads", mission=mission, fog=True).start(seed, SOLO)
    journal, player = match.journal, make_player("regular", 0)
    while not (
        isinstance(journal.battle.decision, wanted)
        and journal.battle.decision.side == 0
        and journal.battle.world.companies[0].turn >= turn
        and journal.battle.view().world.position != journal.battle.world.position
    ):
        journal.give(player.choose(journal.battle.view()))
    return match


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def frames_and_words(drive, battle):
    """With nothing selected, with a team selected and a hex pointed at, and with a hint."""
    match = match_at(battle)
    game = opened(drive, match)
    Person(game).wait()
    shown = [pixels(portrait(match, (500, 500)))]
    for gesture in (
        lambda: game.press("next_team"),
        lambda: game.hover((460, 200)),
        lambda: game.press("hint"),
    ):
        gesture()
        game.settle()
        game.step(2)
        shown += [pixels(game.app.display.surface), game.text()]
        shown += [[widget.tip for widget in game.scene.ui.widgets.values()]]
    game.close()
    return shown


@pytest.mark.parametrize(
    ("decision", "mission"),
    [(d.MoveTeams, MissionName.ASSAULT), (d.FireTeams, None), (d.OfferCounter, None)],
)
def test_no_secret_changes_a_pixel_a_word_or_a_tooltip(drive, decision, mission):
    battle = played_until(decision, mission).journal.battle
    twin = with_other_secrets(battle, Random(1))
    assert twin.world.position != battle.world.position
    pairs = zip(frames_and_words(drive, twin), frames_and_words(drive, battle), strict=True)
    assert [number for number, (one, other) in enumerate(pairs) if one != other] == []


def test_a_move_that_stops_short_says_why_and_the_contact_is_announced(drive):
    text = f"{WOOD}; road 4,2..4,9; a: medium_tank 4,9; B: riflemen 4,3"
    game = opened(drive, match_at(movement(text, fog=True).battle))
    assert "AP ?" in game.text()
    (me := Person(game)).wait()
    me.give(Move("a", at("4,3")))
    me.wait()
    assert "Contact: enemy Riflemen 1 at 4,3." in game.text()
    assert "stops short: it would come next to enemy Riflemen 1 (14.2)." in game.text()


def test_a_hidden_move_is_never_animated_and_unseen_ground_is_dimmed(drive):
    battle = movement(f"{WOOD}; a: riflemen 4,20; B: truck 1,3", fog=True, side=1, ap=(0, 5)).battle
    game = drive()
    game.app.push(scene := open_battle(game.app, match_at(battle)))
    camera = scene.table.map.camera
    scene.give(Move("B", at("5,3")))
    assert not scene.table.playing
    Person(game).wait()
    camera.fit()
    game.app.redraw()
    game.settle()
    seen, unseen = (
        game.app.display.surface.get_at(camera.to_screen(at(it))) for it in ("2,9", "2,2")
    )
    assert unseen.g < 0.8 * seen.g


def test_in_hotseat_the_seat_changes_once_a_turn_behind_a_screen_that_shows_nothing(drive):
    text = "a: heavy_machine_gun 4,18; b: truck 20,22; woods 12,20..23,20; B: truck 4,11"
    match = match_at(fire(text, fog=True, ap=(5, 5)).battle, HOTSEAT)
    game = opened(drive, match)
    assert isinstance(game.scene, HandOver)
    game.press("end_phase")
    game.click("Show my side")
    (me := Person(game)).wait()
    me.give(Suppress("a", "B", match.journal.battle.world.teams["a"].kind.weapons[0]))
    while me.wait() and me.mode.side == 0:
        me.give(EndPhase())
    assert 1 in {entry.side for entry in match.journal.entries}, "standing orders answered"
    assert isinstance(game.scene, HandOver)
    assert match.journal.battle.world.side == 1
    game.press("confirm")
    me.wait()
    assert set(me.scene.table.tabletop.world.position) <= {"a", "B"}
    assert me.mode.world.fog.viewer == 1


def test_a_save_keeps_what_each_side_knows_and_verifies(tmp_path):
    match = played_until(d.FireTeams, MissionName.ASSAULT, turn=3)
    write_save(tmp_path / "fog.json", match)
    loaded = read_save(tmp_path / "fog.json")
    verify(loaded.journal)
    assert loaded.journal.battle.world.knowledge(0).known
    assert loaded.journal.battle.view().world == match.journal.battle.view().world


def test_an_unfinished_replay_shows_only_the_players_view_and_a_finished_one_any(drive):
    match = played_until(d.MoveTeams)
    assert Replay(match.journal, 0).end < Replay(match.journal).end
    game = drive(lambda app: ReplayScene(app, match))
    game.scene.player.seek(999)
    game.step()
    assert (
        game.scene.player.table.tabletop.world.position
        == match.journal.battle.view().world.position
    )
    assert game.widget("Take over from here").disabled
    assert game.widget("seen by: The umpire").disabled
    play_out(match.journal, [make_player("recruit", 0)] * 2)
    game.app.replace(ReplayScene(game.app, match))
    game.scene.player.seek(60)
    game.step()
    viewers = []
    for label in ("South", "North", "The umpire"):
        game.click(f"seen by: {label}")
        viewers.append(game.scene.player.table.tabletop.world.fog.viewer)
    assert viewers in ([0, 1, None], [1, 0, None])
    assert game.faults() == []


def test_the_picture_of_an_unfinished_hotseat_battle_shows_no_team():
    one, other = (movement(f"a: truck {hex}; B: truck 4,4", fog=True) for hex in ("4,9", "9,9"))
    hotseat, solo = (
        [pixels(portrait(match_at(game.battle, sides), (300, 300))) for game in (one, other)]
        for sides in (HOTSEAT, SOLO)
    )
    assert (hotseat[0] == hotseat[1], solo[0] == solo[1]) == (True, False)


def test_the_switch_is_remembered_and_quick_battle_has_it_on(drive):
    game = drive(NewBattleScene)
    assert not game.scene.fog
    game.click("Fog of war")
    game.click("Begin")
    assert Person(game).scene.table.tabletop.world.fog
    assert SettingsFile().settings.fog
    assert quick_battle().journal.battle.world.fog
