"""Displays, wheels and input methods."""

import pygame
import pytest

from game.ui import navigation
from game.ui.desktop_scale import x11_scale
from game.ui.kit.fonts import undrawn
from game.ui.lobby.scene import NewBattleScene
from game.ui.menu.scene import ENTRIES


@pytest.mark.parametrize(
    ("resources", "gdk", "height", "percent"),
    [
        ("", "", 1080, 100),
        ("Xft.dpi:\t144\n", "", 1080, 150),
        ("Xft.dpi:\t96\n", "", 2160, 200),
        ("", "2", 1600, 200),
        ("", "1", 2160, 100),
    ],
)
def test_a_linux_desktop_s_scale(resources, gdk, height, percent):
    assert x11_scale(resources, gdk, height) == percent


def test_the_display_s_own_scale_holds_until_the_player_picks_one(drive, monkeypatch):
    monkeypatch.setattr("game.ui.display.desktop_scale", lambda _: 150)
    game = drive(size=(1920, 1080))
    assert game.app.scale == 1.5
    game.app.change(scale=100)
    assert game.app.scale == 1
    assert pygame.display.get_allow_screensaver()


def test_every_screen_fits_a_netbook(drive):
    game = drive(size=(1024, 530))
    for entry in ENTRIES:
        game.app.push(entry.opener(game.app))
        game.step()
        assert game.faults() == [], entry.label
        game.app.to_menu()


def test_the_click_that_comes_with_a_notch_of_the_wheel_draws_nothing(drive):
    game = drive(navigation.settings)
    game.settle()
    frames = game.app.frames
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=(5, 5), button=pygame.BUTTON_WHEELUP)
    game.step()
    assert game.app.frames == frames


def test_a_trackpad_scrolls_by_parts_of_a_notch_and_pans_sideways(drive):
    game = drive(NewBattleScene)
    game.hover("scenario")
    game.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.02, precise_y=-0.25)
    game.step()
    assert game.scene.ui.scrolls["scenario: rows"].offset > 0

    game.app.replace(navigation.sandbox(game.app))
    game.step()
    camera = game.scene.view.map.camera
    game.wheel(camera.viewport.center, 6)
    game.settle()
    (x, y), scale = camera.origin, camera.scale
    game.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.5, precise_y=0.02)
    game.settle()
    assert camera.origin[0] < x and (camera.origin[1], camera.scale) == (y, scale)


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [("\u202a12\u200b3", "123"), ("45\r\n", "45"), ("6" * 50, "6" * 18)],
)
def test_a_paste_is_tidied_not_dropped(drive, monkeypatch, pasted, kept):
    monkeypatch.setattr("game.ui.lobby.scene.SEED_DIGITS", 18)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: pasted)
    game = drive(NewBattleScene)
    game.click("seed")
    game.press("ctrl+v")
    assert game.scene.seed == kept


def test_an_input_method_works_only_in_a_box_and_its_word_is_shown(drive, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(f"pygame.key.{name}_text_input", lambda name=name: calls.append(name))
    game = drive(NewBattleScene)
    game.click("seed")
    game.post(pygame.TEXTEDITING, text="ほへい", start=3, length=0)
    game.press("backspace")
    assert "ほへい" in game.text() and game.scene.seed == ""
    game.type("歩兵")
    assert game.scene.seed == "歩兵"
    game.press("tab")
    assert calls == ["stop", "start", "stop"]


def test_the_typeface_has_the_common_scripts():
    assert undrawn("Рота Ελληνικά 歩兵 ほへい 보병 פלוגה سرية กองร้อย गोरखा Żółć Đại") == ""
    assert undrawn("a🙂") == "🙂"
