"""How the battle stands, what just happened and what could happen, as the screen tells them."""

import pytest

from game.ai.ai_seats import play_out
from game.ai.roster import make_player
from game.battle import orders as o
from game.board.hexes import Hex
from game.files.scenario import load_scenario
from game.rules.events import TurnEnded
from game.ui.battle.local.opening import open_battle, resume
from game.ui.map.counter_looks import hex_words
from game.world.components import Activity, Fate, State
from tests.notation import fire

SOLO = ("human", "scripted")
RIFLES, FAR_FOE = ("riflemen", 0, 6, 10), ("truck", 1, 13, 0)
GONE = {"fate": Fate.ROUTED}


def pass_turn(me):
    me.game.app.change(ask_before_ending=False)
    turn = me.scene.venue.match.journal.battle.world.companies[0].turn
    while me.wait() and me.scene.venue.match.journal.battle.world.companies[0].turn == turn:
        me.game.click("Main button")
    me.game.step(5)


def test_the_roster_shows_reserves_and_losses_and_a_click_goes_to_the_team(sit, enemy):
    teams = {"a": RIFLES, "b": ("jeep", 0, None, None), "c": ("jeep", 0, None, None, GONE)}
    me = sit({**teams, "z": FAR_FOE}, sides=SOLO, ap=(1, 0))
    assert "1 a In reserve 2 b Destroyed 3 c" in me.game.text()
    me.game.click("roster z")
    assert me.mode.picked.team == "z"


def test_it_tells_the_chance_of_breaking_and_the_score_that_would_follow(sit, enemy):
    teams = {"hq": (*RIFLES, {"commander": True}), "a": ("jeep", 0, 2, 12), "z": FAR_FOE}
    me = sit({**teams, **dict.fromkeys("cd", ("jeep", 0, None, None, GONE))}, sides=SOLO)
    # A die + 2 − 1 fails above Q4, and the enemy has lost nothing.
    for words in ("50% to break each turn", "If it breaks: you 0, enemy 7", "now: you 0, enemy 0"):
        assert words in " ".join(me.game.text().split())


def test_a_fresh_company_is_never_near_breaking_however_small(sit, enemy):
    text = " ".join(sit({"a": RIFLES, "b": ("jeep", 0, 2, 12), "z": FAR_FOE}).game.text().split())
    assert "Safe until it loses 1 more team" in text
    assert "Near breaking" not in text


def test_the_enemys_turn_leaves_a_summary_trails_and_a_wreck(sit, enemy):
    enemy += [o.Move("tank", Hex(6, 5)), o.Fire("tank", "truck", "tank_gun")]
    teams = {"truck": ("truck", 0, 6, 10), "a": ("riflemen", 0, 0, 13)}
    me = sit({**teams, "tank": ("medium_tank", 1, 6, 2)}, dice=(1, 5, 6), ap=(1, 0), sides=SOLO)
    pass_turn(me)
    playback = me.scene.table.playback
    assert [news.words for news in playback.last_turn.news()] == [
        "Your company has lost a platoon: truck.",
        "You lost Truck 1 to enemy Medium tank 1.",
        "Enemy Medium tank 1 moved.",
    ]
    ((path, side),), shots, losses = playback.last_turn.tracks
    assert (path[0], path[-1], side) == (Hex(6, 2), Hex(6, 5), 1)
    assert (shots, losses) == (((Hex(6, 5), Hex(6, 10)),), (Hex(6, 10),))
    assert [(it.at, it.silhouette) for it in playback.scars if it.silhouette] == [
        (Hex(6, 10), "truck")
    ]
    me.game.click("news 3")
    assert me.scene.table.pages.pointed_out == (Hex(6, 5),)


def test_the_summary_tells_a_charge_from_a_move(sit, enemy):
    enemy += [o.Charge("men", "truck", Hex(6, 9))]
    teams = {"truck": ("truck", 0, 6, 10), "a": ("riflemen", 0, 0, 13)}
    me = sit({**teams, "men": ("riflemen", 1, 6, 8)}, ap=(1, 0), sides=SOLO)
    pass_turn(me)
    told = [news.words for news in me.scene.table.playback.last_turn.news()]
    assert "Enemy Riflemen 1 charged." in told
    assert not any("moved" in words for words in told)


def test_a_lost_platoon_or_commander_is_announced(sit, enemy):
    teams = {"a": ("medium_tank", 0, 6, 10), "b": ("medium_tank", 0, 7, 10), "z": FAR_FOE}
    foes = {"hq": ("truck", 1, 4, 6, {"commander": True}), "y": ("truck", 1, 9, 6)}
    me = sit({**teams, **foes}, "fire", dice=(5, 6, 5, 6), sides=SOLO)
    for team, target, news in (
        ("a", "hq", "Enemy company commander is lost (10.2)."),
        ("b", "y", "The enemy has lost a platoon: y (10.2)."),
    ):
        me.give(o.Fire(team, target, "tank_gun"))
        me.game.step()
        assert list(me.game.app.notices.toasts) == [news], "the last order's has gone"


def test_a_loaded_battle_labels_its_recap(sit, enemy):
    enemy.append(o.Move("z", Hex(13, 3)))
    me = sit({"a": RIFLES, "z": FAR_FOE}, ap=(0, 0), sides=("human", "regular"))
    pass_turn(me)
    me.game.app.change(speed="normal")
    me.game.app.replace(resume(me.game.app, me.scene.venue.match))
    me.game.step()
    assert "RECAP" in me.game.text()
    me.game.settle()
    assert "RECAP" not in me.game.text()


def test_an_enemy_that_is_selected_shows_its_reach_and_targets_and_no_standing_order(sit):
    teams = {"a": (*RIFLES, {"done": Activity(fired=True)})}
    me = sit({**teams, "b": ("riflemen", 0, 0, 13), "z": ("riflemen", 1, 6, 3)})
    me.select("z")
    board, marks = me.mode.board, me.scene.marks()
    fired_on, reached = (region.hexes for region in marks.regions)
    assert [board.has(fired_on, Hex(6, row)) for row in (11, 12)] == [True, False]  # range 8
    assert [board.has(reached, Hex(6, row)) for row in (7, 8)] == [True, False]  # four steps
    assert [ring.at for ring in marks.rings] == [Hex(6, 10)]
    assert "Standing order" not in me.game.names()


def test_a_moves_preview_gives_the_worst_counter_on_its_path(sit):
    foes = {"gun": ("anti_tank_gun", 1, 6, 3), "men": ("riflemen", 1, 8, 4)}
    me = sit({"a": ("truck", 0, 6, 12), **foes})
    me.select("a")
    me.game.hover(me.point(Hex(6, 9)))
    # Column 12, less 1 for the soft top, is held at 10: an E on 7 or more is 21 rolls of the 36.
    card = me.scene.decision_panel.offer()[0][-1]
    assert card.risks.startswith("58% destroyed")
    assert "enemy Anti-tank gun 1" in card.detail


def test_the_panel_keeps_still_as_the_pointer_goes_in_and_out_of_danger(sit):
    me = sit({"a": ("truck", 0, 6, 12), "gun": ("anti_tank_gun", 1, 6, 3)})
    me.select("a")
    places = set()
    for at, words in ((Hex(6, 9), "58% destroyed"), (Hex(6, 3), "Point at a lit hex")):
        me.game.hover(me.point(at))
        assert words in me.game.text()
        places.add(me.game.rect("Worst counter on the way").bottom)
    assert len(places) == 1


def test_one_card_steadies_a_shaken_team_and_gives_each_chance_to_rally(sit):
    me = sit({"a": (*RIFLES, {"points": 3, "state": State.PINNED}), "z": FAR_FOE})
    me.select("a")
    assert "17% to rally" in me.game.text()
    (card,) = [card for card in me.scene.decision_panel.offer()[0] if card.steps]
    assert [step.label for step in card.steps] == ["1 AP: 33%", "2 AP: 50%", "3 AP: 67%"]
    me.game.click("2 AP: 50%")
    assert me.scene.venue.match.journal.battle.world.points("a") == 1


@pytest.mark.parametrize(
    ("land", "words"),
    [
        ("water 4,4; road 4,4", "Bridge over water · hex 4,4"),
        ("water 4,4", "Water · impassable · hex 4,4"),
        ("marsh 4,4; road 4,4", "Marsh · road · rough off the road · hex 4,4"),
        ("burning 4,4", "Open · burning: impassable · blocks sight · hex 4,4"),
    ],
)
def test_a_hex_reads_as_it_plays(land, words):
    assert hex_words(fire(f"a: jeep 1,1; {land}").tabletop, Hex(4, 4)) == words


@pytest.mark.parametrize("seed", [1, 2])
def test_every_turn_of_a_battle_has_an_overview_and_a_log_with_nothing_cut_off(drive, seed):
    match = load_scenario("crossroads").start(seed, ("human", "regular"))
    play_out(match.journal, [make_player("random", seed), make_player("recruit", seed)])
    game, events = drive(), list(match.journal.events())
    game.app.push(scene := open_battle(game.app, match, autosave=False))
    for place in (n for n, event in enumerate(events) if isinstance(event, TurnEnded)):
        scene.table.show(match.journal.first_world, events[:place])
        for scene.table.pages.page in ("Overview", "Log"):
            game.app.redraw()
            game.step(0)
            assert game.faults() == []
