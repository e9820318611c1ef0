import os
import random
import subprocess
import sys

import pygame
import pytest

from game.files.problems import FileError
from game.ui import kit
from game.ui.shell import keys
from game.ui.shell.scene import Scene


class Probe(Scene):
    """Notes everything that reaches it."""

    busy = False
    disk_full = False

    def __init__(self, app):
        super().__init__(app)
        self.seen = []

    def draw(self, ui):
        ui.panel(kit.Box(0, 0, 300, 720))
        kit.button(ui, kit.Box(10, 10, 200, 36), "Go", self.note("go"))
        kit.button(ui, kit.Box(10, 60, 200, 36), "Load", self.load)

    def note(self, what):
        return lambda: self.seen.append(what)

    def actions(self):
        return {name: self.note(name) for name in ("next_team", "end_phase", "zoom_in", "undo")}

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.seen.append(event.pos)

    def load(self):
        raise FileError("map.tmx", "line 3", "it is cut short", "Save it again.")

    def save(self):
        if self.disk_full:
            raise FileError("save.json", "", "the disk is full")
        self.seen.append("saved")

    def dropped(self, path):
        self.seen.append(path.name)
        return True


def test_a_waiting_window_draws_nothing_and_a_busy_one_every_frame(drive):
    game = drive(Probe)
    before = game.app.frames
    for _ in range(5):
        game.step()
    assert game.app.frames == before
    game.scene.busy = True
    for _ in range(5):
        game.step()
    assert game.app.frames == before + 5


def test_a_panel_keeps_clicks_from_the_scene(drive):
    game = drive(Probe)
    for target in ("Go", (100, 400), (600, 400)):
        game.click(target)
    assert game.scene.seen == ["go", (600, 400)]


def test_a_scene_keeps_tab_until_the_buttons_are_given_the_focus(drive):
    game = drive(Probe)
    game.press("tab", "ctrl+z", "f6", "space", "escape", "space")
    assert game.scene.seen == ["next_team", "undo", "go", "end_phase"]


@pytest.mark.parametrize(("action", "times"), [("zoom_in", 3), ("end_phase", 1)])
def test_only_harmless_keys_repeat(drive, action, times):
    game = drive(Probe)
    game.key(pygame.KEYDOWN, action)
    for dt in (0, 0.5, 0.1):
        game.step(dt)
    assert game.scene.seen == [action] * times


def test_a_key_is_held_until_the_window_loses_the_focus(drive):
    game = drive(Probe)
    game.key(pygame.KEYDOWN, "v")
    game.step()
    assert game.app.held("sight")
    game.post(pygame.WINDOWFOCUSLOST)
    game.step()
    assert not game.app.held("sight")


def test_a_file_error_is_a_dialog_and_the_scene_lives_on(drive):
    game = drive(Probe)
    probe = game.scene
    game.click("Load")
    assert "map.tmx, line 3: it is cut short. Save it again." in game.text()
    game.drop("battle.json")
    game.press("return")
    assert game.scene is probe
    assert probe.seen == ["battle.json"]


def test_quitting_saves(drive):
    game = drive(Probe)
    probe = game.scene
    game.post(pygame.QUIT)
    game.app.run()
    assert probe.seen == ["saved"]


def test_a_scene_that_cannot_save_closes_only_if_the_player_says_so(drive):
    game = drive(Probe)
    probe = game.scene
    probe.disk_full = True
    game.post(pygame.QUIT)
    game.step()
    game.click("Cancel")
    assert game.app.running
    assert game.scene is probe
    game.press("escape")
    game.click("Leave anyway")
    assert len(game.app.stack) == 1


def test_an_unexpected_error_is_logged_and_the_game_rescued(drive, home):
    class Broken(Probe):
        def handle(self, event):
            raise ZeroDivisionError

        def rescue(self):
            pygame.event.post(pygame.Event(pygame.QUIT))
            return home / "rescued.json"

    game = drive(Broken)
    told = []
    game.app.tell = lambda title, words: told.append(words)
    game.post(pygame.MOUSEMOTION, pos=(600, 400))
    game.app.run()
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert "rescued.json" in told[0]
    assert log.name in told[0]


def test_the_scale_leaves_at_least_1280_by_720(drive):
    game = drive(Probe, (1920, 1080), 200)
    assert game.rect("Go") == (15, 15, 300, 54)
    game.resize((2560, 1440))
    assert game.rect("Go") == (20, 20, 400, 72)


def test_with_no_display_the_command_points_to_those_that_need_none():
    env = os.environ | {"SDL_VIDEODRIVER": "no-such-driver"}
    run = subprocess.run([sys.executable, "-m", "game"], env=env, capture_output=True, text=True)
    assert run.returncode == 1
    assert "no display" in run.stderr
    assert "simulate" in run.stderr


def test_random_input_never_breaks_the_settings_or_the_keys(drive):
    from game.ui.settings.scene import SettingsScene

    game, chance = drive(), random.Random(1)
    chords = ["tab", "shift+tab", "up", "down", "left", "right", "return", "f2", "escape", "z"]
    assert not set(chords) & set(keys.ACTIONS)
    for _ in range(200):
        if len(game.app.stack) == 1:
            game.app.push(SettingsScene(game.app))
            game.step()
        if chance.random() < 0.5:
            game.press(chance.choice(chords))
        else:
            game.click((chance.randrange(1280), chance.randrange(720)))
        assert game.app.running


def test_esc_still_leads_back_when_its_action_has_another_key(drive):
    game = drive()
    game.app.change(keys={"back": ("b",)})
    game.click("Settings")
    game.press("escape")
    assert len(game.app.stack) == 1


def test_closing_the_window_again_while_a_save_fails_asks_once(drive):
    game = drive(Probe)
    game.scene.disk_full = True
    for _ in range(2):
        game.post(pygame.QUIT)
        game.step()
    game.click("Cancel")
    assert isinstance(game.scene, Probe)
