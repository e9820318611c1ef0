"""The story is on the map: effects, the words for results, what is left behind, and chances."""

from random import Random

import pygame
import pytest

from game.battle import orders as o
from game.board.hexes import Hex
from game.ui.battle.effects.stage import still_marks
from game.ui.battle.playback.weapons import WeaponClass, class_of
from game.world.components import Activity
from tests.fog_twins import with_other_secrets
from tests.notation import RULES, at, fire, movement
from tests.ui.battle.test_fog import match_at, opened
from tests.ui.player import Person

FAR = ("riflemen", 1, 13, 0)
MOVED = {"done": Activity(moved=True)}


def watch(me, order, **settings):
    """The words that the map shows while an order plays, and the headlines beside it, in turn."""
    me.game.app.change(speed="normal", **settings)
    me.scene.give(order)
    table, words, panel = me.scene.table, {}, []
    while table.playing:
        me.game.step(0.2)
        marks = still_marks(table.playback, me.game.app.palette, moving=False)
        labels = (*marks.labels, *table.map.callouts.labels(rising=False))
        words |= dict.fromkeys((label.at, label.words) for label in labels)
        panel.append(me.game.text())
    return list(words), panel


def duel(sit, dice, firer="machine_gun_team", phase="fire", target=("riflemen", 1, 6, 7)):
    """A second team has yet to act, which keeps the phase open."""
    teams = {"a": (firer, 0, 6, 10), "c": ("riflemen", 0, 4, 10), "b": target, "z": FAR}
    return sit(teams, phase, dice, ap=(9, 0))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_map_tells_who_fired_with_what_and_what_came_of_it(sit, reduced_motion):
    me = duel(sit, [4, 5, 6])
    words, _ = watch(me, o.Suppress("a", "b", "machine_gun"), reduced_motion=reduced_motion)
    assert words == [
        (Hex(6, 10), "Machine gun: suppress"),
        (Hex(6, 7), "+2 suppression"),
        (Hex(6, 7), "+2, pinned"),
    ]


def test_no_effect_is_said_only_once_no_roll_is_left_that_could_harm(sit):
    # Column 4 and a 7 is a suppression roll, which a 6 fails.
    words, panel = watch(duel(sit, [3, 4, 6], "riflemen"), o.Fire("a", "b", "rifles"))
    assert [each for _, each in words[1:]] == ["+1 suppression"]
    assert not any("No effect" in text for text in panel)
    words, panel = watch(duel(sit, [3, 4, 1], "riflemen"), o.Fire("a", "b", "rifles"))
    assert [each for _, each in words[1:]] == ["No effect"]
    assert "No effect on" in panel[-1]


def test_a_drive_never_reads_as_no_effect_while_its_distance_is_rolled(sit):
    _, panel = watch(duel(sit, [6, 6, 1]), o.Drive("a", "b", "machine_gun"))
    assert not any("No effect" in text for text in panel)
    assert "is driven back" in panel[-1]


def test_ordinary_play_cites_no_rule_until_the_dice_are_shown_in_full(sit):
    _, plain = watch(duel(sit, [6, 6, 1]), o.Drive("a", "b", "machine_gun"))
    assert not any(word in text for text in plain for word in ("(8.", "FX", "critical"))
    _, full = watch(duel(sit, [6, 6, 1]), o.Drive("a", "b", "machine_gun"), full_dice=True)
    assert all(word in full[-1] for word in ("(8.7)", "FX roll", "critical"))


def test_a_loss_leaves_a_mark_and_its_word_outlasts_a_skip(sit):
    me = duel(sit, [5, 6], "riflemen", "assault", ("riflemen", 1, 6, 7, {"points": 3}))
    me.game.app.change(speed="normal")
    me.scene.give(o.Charge("a", "b", Hex(6, 8)))
    me.game.click(me.scene.table.map.camera.viewport.center)
    table = me.scene.table
    assert not table.playing
    assert [label.words for label in table.map.callouts.labels(rising=False)] == ["Destroyed"]
    assert [(scar.at, scar.picture) for scar in table.playback.scars] == [(Hex(6, 7), "fallen")]
    me.game.step(5)
    assert not table.map.callouts


def test_a_barrage_leaves_a_crater_in_each_of_its_seven_hexes(drive):
    battle = movement("barrage 10,10; a: riflemen 4,20; B: riflemen 20,2").battle
    me = Person(opened(drive, match := match_at(battle)))
    me.wait()
    me.scene.give(o.EndPhase())
    (landed,) = (it for it in match.journal.events() if type(it).__name__ == "BarrageLanded")
    craters = {scar.at for scar in me.scene.table.playback.scars}
    assert craters == {landed.at, *battle.tabletop.board.neighbours[landed.at]}


def test_each_shipped_weapon_has_the_look_of_its_class():
    classes = {
        key: class_of(RULES, key)
        for key in (
            "rifles",
            "machine_gun",
            "mortar",
            "tank_gun",
            "rocket_launcher",
            "autocannon",
            "flamethrower",
            None,
        )
    }
    assert set(classes.values()) == set(WeaponClass)
    assert classes["rocket_launcher"] is WeaponClass.ROCKET


def every_frame(drive, battle, order):
    game = opened(drive, match_at(battle))
    (me := Person(game)).wait()
    game.settle()
    game.app.change(speed="normal")
    me.scene.table.map.controls.fit()  # a moving view is sharpened by the clock
    game.settle()
    me.scene.give(order)
    frames = []
    while me.scene.table.playing:
        game.step(0.25)
        frames.append(pygame.image.tobytes(game.app.display.surface, "RGB"))
    game.close()
    return frames


@pytest.mark.parametrize(
    ("start", "order"),
    [
        (movement, o.EndPhase()),
        (fire, o.Fire("a", "B", "machine_gun")),
        (fire, o.AreaFire("a", at("1,12"), "machine_gun")),
    ],
)
def test_no_secret_changes_a_frame_of_an_effect(drive, start, order):
    """The barrage falls behind a wood: on hidden men in one battle, and on nobody in its twin."""
    text = "woods 0,9..23,9; barrage 4,6; a: machine_gun_team 4,14; B: truck 4,10 fired"
    text += "; b: mortar 8,20"
    battle = start(f"{text}; C: heavy_tank 4,6; D: riflemen 9,2", fog=True, ap=(9, 0)).battle
    twin = with_other_secrets(battle, Random(1))
    assert twin.world.position != battle.world.position
    ours, theirs = every_frame(drive, battle, order), every_frame(drive, twin, order)
    assert len(set(ours)) > 4
    assert list(map(hash, ours)) == list(map(hash, theirs))


def test_every_target_carries_its_chance_and_a_kind_of_fire_changes_them(sit):
    foes = {"b": ("riflemen", 1, 6, 7, MOVED), "c": ("medium_tank", 1, 9, 9, MOVED)}
    me = sit({"a": ("machine_gun_team", 0, 6, 10), **foes}, "fire")
    me.select("a")

    def chances():
        return {label.at: label.words for label in me.scene.marks().labels}

    # RAT 5 against DEF 3 and 4 needs a 5 and a 6 on two dice.
    me.game.press("card_2")
    assert chances() == {Hex(6, 7): "83% suppress", Hex(9, 9): "72% suppress"}
    me.game.press("card_3")
    assert chances() == {Hex(6, 7): "100% suppress", Hex(9, 9): "97% suppress"}
    me.click_hex(Hex(6, 7))
    me.click_hex(Hex(6, 7))
    assert me.scene.venue.match.journal.entries[0].order == o.Suppress(
        "a", "b", "machine_gun", heavy=True
    )


def test_the_firer_stays_in_view_while_he_aims(sit):
    me = sit({"a": ("mortar", 0, 0, 13), "b": ("riflemen", 1, 13, 0, MOVED)}, "fire")
    camera = me.scene.table.map.camera
    camera.zoom_to(120)
    me.mode.select("a")
    me.mode.pick(target="b")
    me.game.settle()
    assert all(
        camera.viewport.collidepoint(camera.to_screen(at)) for at in me.mode.world.position.values()
    )
